"""Gardens and boards drawn for the pages. The engine grows the gardens and scores them."""

from collections.abc import Sequence
from itertools import groupby

from hedgerow.drawing.canvas import Canvas, Rect
from hedgerow.engine.words import counted
from hedgerow.games.pergola.board.garden import SMALLEST_GARDEN, draw_garden
from hedgerow.games.pergola.board.panels import draw_panel
from hedgerow.games.pergola.board.picture import Marks
from hedgerow.games.pergola.board.tools import FRAMED_ROWS, draw_tools
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.garden import Garden, among
from hedgerow.games.pergola.rules.moves import Fill, Grow, Hang, Land, Pair, parse_move
from hedgerow.games.pergola.rules.pieces import Action, Bonus, Dragonfly, Pot
from hedgerow.games.pergola.rules.scoring import COUNTED
from hedgerow.games.pergola.rules.state import State
from hedgerow.help.blocks import Block, Cell, Figure, Grid, Heading, Run, grid, text
from hedgerow.help.topics import Topic

_GARDEN_SIZES = ((SMALLEST_GARDEN[0] + 2, SMALLEST_GARDEN[1] + 1), (92, 21))
_PANEL_SIZES = ((44, 13), (56, 13))

HOLLYHOCKS = "plant red, plant red, plant red, plant red, plant yellow, plant yellow, plant blue"
BUTTERFLIES = "land butterfly 1, land butterfly 1, land butterfly 2, land butterfly 4"
MAGNOLIA = (
    "plant double 1, plant double 2, plant single 2, plant single 3, plant single 3, plant single 3, "
    "plant single 4, plant single 5"
)
LADYBUGS = "land ladybug 2, land ladybug 2, land ladybug 3, land ladybug 3, land ladybug 3, land ladybug 5"
BUTTERCUPS = "plant small, plant large, plant large"
BEES = "land bee small 0, land bee large 0, land bee large 1, land bee large 0"
LAVENDER = (
    "plant lavender, plant lavender, pair flower, plant lavender, plant lavender, pair dragonfly, "
    "plant lavender"
)
LAVENDER_BEES = "land bee lavender 0, land bee lavender 1, land bee lavender 2"


def grown(*parts: str) -> Garden:
    """A garden from moves in notation, with commas between them."""
    garden = Garden()
    for move in map(parse_move, ", ".join(parts).split(", ")):
        match move:
            case Grow(plant, level):
                garden = garden.with_plant(plant, level)
            case Land(spot):
                garden = garden.with_insect(spot)
            case Pair(flower):
                garden = garden.with_pair(flower)
            case Hang(lantern):
                garden = garden.with_lantern(lantern)
            case Fill(pot):
                garden = garden._replace(pots=among(garden.pots, pot))
    return garden


def whole_garden(game: Pergola) -> Garden:
    plants = (HOLLYHOCKS, MAGNOLIA, BUTTERCUPS, LAVENDER)
    insects = (BUTTERFLIES, LADYBUGS, BEES, LAVENDER_BEES, "land ladybug loose")
    garden = grown(*plants, *insects, "hang twin, hang jump, fill ladybugs").with_dragonfly(Dragonfly.LARGE)
    colours = game.components.leaf_colours
    return garden._replace(
        leaves=tuple(sorted([colours[0], *colours[:3]])), drops=(Bonus.HONEY, Bonus.INSECT_SETS)
    )


def garden_figure(game: Pergola, garden: Garden, caption: str) -> Figure:
    return Figure(lambda canvas, area: draw_garden(canvas, area, game.scorer, garden), _GARDEN_SIZES, caption)


def worked(game: Pergola, garden: Garden, category: str, caption: str) -> list[Block]:
    """The garden drawn, and one row of its score pad."""
    line = next(line for line in game.scorer.score(garden).lines if line.category == category)
    working = f": {line.working}." if line.working else "."
    return [
        Heading("An example"),
        garden_figure(game, garden, caption),
        text(f"*{counted(line.points, 'point')}*", Run(working)),
    ]


def score_pad(game: Pergola, garden: Garden) -> Grid:
    score = game.scorer.score(garden)
    rows: list[tuple[Cell, ...]] = [
        (Run(line.category, link=line.category.removesuffix(" pots")), line.points, line.working)
        for line in score.lines
    ]
    return grid((), [*rows, (Run("total", "bold"), Run(str(score.total), "bold"), "")])


def _table(game: Pergola) -> State:
    """A table that has nothing to do with any game in play."""
    return game.view(game.new(players=2, seed=1))


def board_figure(game: Pergola, action: Action, caption: str) -> Figure:
    def paint(canvas: Canvas, area: Rect) -> None:
        draw_panel(canvas, area, game, action, _table(game), 0, Marks(), False)

    return Figure(paint, _PANEL_SIZES, caption)


def tools_figure(game: Pergola) -> Figure:
    actions = game.components.actions

    def paint(canvas: Canvas, area: Rect) -> None:
        abreast = len(actions) * FRAMED_ROWS // area.height
        across = area.width // abreast
        places = {
            action: Rect(
                area.x + n % abreast * across, area.y + n // abreast * FRAMED_ROWS, across, FRAMED_ROWS
            )
            for n, action in enumerate(actions)
        }
        draw_tools(canvas, places, _table(game), Marks(), {})

    return Figure(
        paint, ((44, 2 * FRAMED_ROWS), (88, FRAMED_ROWS)), "The row of four tools, each on its action."
    )


def points_by(what: str, table: Sequence[int], scores: str) -> Grid:
    """A table whose last entry holds for all beyond, with runs of equal entries on one row."""
    rows = []
    for points, run in groupby(enumerate(table, 1), key=lambda entry: entry[1]):
        first, *later = (number for number, _ in run)
        last = max([first, *later])
        span = f"{first} or more" if last == len(table) else f"{first} to {last}" if later else str(first)
        rows.append((span, points))
    return grid((what, scores), rows)


def rate(game: Pergola, prize: Pot | Bonus) -> str:
    (points, per), (one, many) = game.scorer.rates[prize], COUNTED[prize]
    return f"{points} for each {one}" if per == 1 else f"{points} for every {per} {many}"


def entry_row(entry: Topic) -> tuple[Cell, Cell]:
    return Run(entry.title, link=entry.name), entry.gist
