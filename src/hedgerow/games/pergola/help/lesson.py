"""A first game of six turns, with the tools and the leaves in a fixed order."""

from pathlib import Path

from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.pieces import Insect, Leaf, Pile, Tool
from hedgerow.games.pergola.rules.state import State
from hedgerow.help.lesson import Lesson
from hedgerow.help.templates import read_cues

_TURNS = 6
_ROW = ("small+bee", "red+butterfly", "yellow+double", "double+lavender")
# The rival always takes the newest tool, so every second one of these is the learner's to choose from.
_TO_COME = (
    "blue+lavender",
    "red+single",
    "large+twin",
    "lavender+drip",
    "large+bee",
    "yellow+small",
    "lavender+bee",
    "single+lavender",
    "blue+double",
    "large+lavender",
    "red+large",
)
_TOP_LEAVES = (Leaf("green", Insect.BEE), Leaf("red", Insect.LADYBUG), Leaf("yellow", Insect.BUTTERFLY, True))


def _start(game: Pergola) -> State:
    components = game.components
    tools: dict[str, Tool] = {
        "+".join(tool.items): tool for kind in components.tool_order[2] for tool in components.tools[kind]
    }
    under = [leaf for leaf in components.leaves if leaf not in _TOP_LEAVES]
    state = game.new(players=2, seed=1)
    state = state._replace(
        row=tuple(tools[name] for name in _ROW),
        tools=Pile(tools[name] for name in _TO_COME),
        leaves=tuple(Pile([top, *under[n :: len(_TOP_LEAVES)]]) for n, top in enumerate(_TOP_LEAVES)),
        last_turn=2 * _TURNS,
    )
    for move in ("take 1", "plant small", "land bee small 0", "end"):
        state = game.apply(state, game.parse_move(move))
    return state


def lesson(game: Pergola) -> Lesson[State]:
    values = {"components": game.components, "tables": game.components.tables, "turns": _TURNS}
    return Lesson(_start(game), read_cues(Path(__file__).with_suffix(".yaml"), values))
