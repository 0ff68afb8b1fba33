"""Gardens and boards drawn for the pages. The engine grows the gardens and scores them."""

from hedgerow.drawing import sheets
from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.text import Span
from hedgerow.engine.scores import ScoreLine
from hedgerow.games.pergola.art import ART
from hedgerow.games.pergola.board.garden.layout import SMALLEST_GARDEN, GardenMarks, lay_out_garden
from hedgerow.games.pergola.board.marks import Marks
from hedgerow.games.pergola.board.panels import lay_out_panel
from hedgerow.games.pergola.board.pieces import Art, item_art
from hedgerow.games.pergola.board.tally import lay_out_tally, tally_rows
from hedgerow.games.pergola.board.tools import abreast, lay_out_tools
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.garden import Garden, among
from hedgerow.games.pergola.rules.moves import Fill, Grow, Hang, Land, Pair, parse_move
from hedgerow.games.pergola.rules.pieces import Action, Bonus, Dragonfly, Insect, Item, Lantern, Plant
from hedgerow.games.pergola.rules.state import State
from hedgerow.help.passages import Figure

_GARDEN_SIZES = ((SMALLEST_GARDEN[0] + 4, SMALLEST_GARDEN[1] + 5), (78, 17), (92, 20))
_PANEL_SIZES = ((36, 14), (48, 17))
_TOOL_ROWS = 6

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
    def fill(scene: SceneBuilder) -> None:
        picture, tally = scene.area.split_top(scene.area.height - tally_rows(scene.area.width))
        marks = GardenMarks(leaf_colours=game.components.leaf_colours)
        scene.include(lay_out_garden(picture, scene.sizes, game.scorer, garden, marks))
        scene.include(lay_out_tally(tally, scene.sizes, game.scorer, garden))

    return Figure(ART, fill, _GARDEN_SIZES)


def sign(piece: Item | str) -> Span:
    """The smallest glyph of an item, or of the art of this name."""
    name, tint = item_art(piece) if isinstance(piece, Plant | Insect | Lantern) else Art(piece)
    sprite = sheets.sprites(ART, "glyphs")[name][0]
    return sprite.rows[0], sprite.paints[""].replace("main", tint or "text")


def score_line(game: Pergola, garden: Garden, category: str) -> ScoreLine:
    return next(line for line in game.scorer.score(garden).lines if line.category == category)


def _table(game: Pergola) -> State:
    """A table that has nothing to do with any game in play."""
    return game.view(game.new(players=2, seed=1))


def board_figure(game: Pergola, action: Action) -> Figure:
    def fill(scene: SceneBuilder) -> None:
        scene.include(lay_out_panel(scene.area, scene.sizes, game, action, _table(game), 0, Marks(), False))

    return Figure(ART, fill, _PANEL_SIZES)


def tools_figure(game: Pergola) -> Figure:
    """Four abreast, or two and two."""
    actions = game.components.actions

    def fill(scene: SceneBuilder) -> None:
        rows = [row for row in scene.area.split_top(_TOOL_ROWS) if row.height]
        places = [place for row in rows for place in abreast(row, len(actions) // len(rows))]
        lay_out_tools(scene, places, actions, _table(game), Marks(), {})

    return Figure(ART, fill, ((44, 2 * _TOOL_ROWS), (88, _TOOL_ROWS)))
