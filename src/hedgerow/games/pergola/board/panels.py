"""What goes with each action: a reminder for the flutter, the leaves, the pond and the cascade."""

from functools import lru_cache

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.scene import Scene
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.games.pergola.board.cascade import lay_out_cascade
from hedgerow.games.pergola.board.entries import lay_out_entries
from hedgerow.games.pergola.board.leaves import lay_out_leaves
from hedgerow.games.pergola.board.marks import Marks
from hedgerow.games.pergola.board.offers import flutter_entries, offered_entries
from hedgerow.games.pergola.board.pond import lay_out_pond
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.names import action_name
from hedgerow.games.pergola.rules.pieces import Action
from hedgerow.games.pergola.rules.state import State


@lru_cache(16)
def lay_out_panel(
    area: Rect,
    sizes: SpriteSizes,
    game: Pergola,
    action: Action,
    state: State,
    seat: int,
    marks: Marks,
    points: bool,
    names: tuple[str, ...] = (),
) -> Scene:
    scene = SceneBuilder(area, sizes)
    match action:
        case Action.FLUTTER:
            lay_out_entries(scene, "Flutter two insects", flutter_entries(game.components.tables), marks)
        case Action.BIRD:
            lay_out_leaves(scene, state, seat, game.components.leaf_colours, marks)
        case Action.JUMP:
            lay_out_pond(scene, game.components, state, seat, names, marks, points)
        case Action.DRIP:
            lay_out_cascade(scene, game, state.gardens[seat], names[seat] if names else "", marks, points)
    return scene.done()


@lru_cache(8)
def lay_out_offers(
    area: Rect, sizes: SpriteSizes, game: Pergola, action: Action, state: State, seat: int, points: bool
) -> Scene:
    """Always a list on the same paper, so that little changes as the cursor crosses the tools."""
    if action in (Action.FLUTTER, Action.BIRD):
        return lay_out_panel(area, sizes, game, action, state, seat, Marks(), points)
    scene = SceneBuilder(area, sizes)
    title = f"{action_name(action).capitalize()} offers"
    lay_out_entries(scene, title, offered_entries(game, state._replace(turn=seat), action, points), Marks())
    return scene.done()
