"""Gardens and boards drawn for the pages. The engine grows the gardens and scores them."""

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.canvas import Canvas
from hedgerow.drawing.geometry import Rect
from hedgerow.engine.scores import ScoreLine
from hedgerow.games.pergola.art import ART
from hedgerow.games.pergola.board.garden.layout import SMALLEST_GARDEN, GardenMarks, lay_out_garden
from hedgerow.games.pergola.board.marks import Marks
from hedgerow.games.pergola.board.panels import draw_panel
from hedgerow.games.pergola.board.tools import FRAMED_ROWS, draw_tools
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.garden import Garden, among
from hedgerow.games.pergola.rules.moves import Fill, Grow, Hang, Land, Pair, parse_move
from hedgerow.games.pergola.rules.pieces import Action, Bonus, Dragonfly
from hedgerow.games.pergola.rules.state import State
from hedgerow.help.passages import Figure, legacy_figure

_GARDEN_SIZES = ((SMALLEST_GARDEN[0] + 4, SMALLEST_GARDEN[1] + 2), (76, 15), (92, 18))
_PANEL_SIZES = ((44, 13), (56, 13))

HOLLYHOCKS = "plant red, plant red, plant red, plant red, plant yellow, plant yellow, plant blue"
BUTTERFLIES = "land butterfly 1, land butterfly 1, land butterfly 2, land butterfly 4"
MAGNOLIA = (
    "plant double 1, plant double 2, plant single 2, plant single 3, plant single 3, plant single 3, "
    "plant single 4, plant single 5"
)
LADYBUGS = "land ladybug 2, land ladybug 2, land ladybug 3, land ladybug 3, land ladybug 3, land ladybug 5"
BUTTERCUPS = "plant small, plant large, plant large"
BEES = "land bee small 0, land bee large 0, land bee large 1, land bee large 0, fill ladybugs"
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
    garden = grown(*plants, *insects, "hang twin, hang jump").with_dragonfly(Dragonfly.LARGE)
    colours = game.components.leaf_colours
    return garden._replace(
        leaves=tuple(sorted([colours[0], *colours[:3]])), drops=(Bonus.HONEY, Bonus.INSECT_SETS)
    )


def garden_figure(game: Pergola, garden: Garden) -> Figure:
    marks = GardenMarks(leaf_colours=game.components.leaf_colours)

    def fill(scene: SceneBuilder) -> None:
        scene.include(lay_out_garden(scene.area, scene.sizes, game.scorer, garden, marks))

    return Figure(ART, fill, _GARDEN_SIZES)


def score_line(game: Pergola, garden: Garden, category: str) -> ScoreLine:
    return next(line for line in game.scorer.score(garden).lines if line.category == category)


def _table(game: Pergola) -> State:
    """A table that has nothing to do with any game in play."""
    return game.view(game.new(players=2, seed=1))


def board_figure(game: Pergola, action: Action) -> Figure:
    def paint(canvas: Canvas, area: Rect) -> None:
        draw_panel(canvas, area, game, action, _table(game), 0, Marks(), False)

    return legacy_figure(paint, _PANEL_SIZES)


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

    return legacy_figure(paint, ((44, 2 * FRAMED_ROWS), (88, FRAMED_ROWS)))
