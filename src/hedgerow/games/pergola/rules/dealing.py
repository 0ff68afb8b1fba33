"""Setting up the table, masking what nobody may see, and dealing it afresh."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeVar

from hedgerow.engine.chance import Chance
from hedgerow.engine.errors import BadArgument
from hedgerow.engine.game import Deal
from hedgerow.games.pergola.rules.components import Components
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import LEAF_PILES, MASKED_LEAF, Pile, Requirement, Stack, Tool
from hedgerow.games.pergola.rules.state import State

T = TypeVar("T")

_LEAF_PILES = [f"leaves {number}" for number in range(1, LEAF_PILES + 1)]


def tools_needed(players: int, turns: int, spaces: int) -> int:
    """How many tools a game uses: a full row, and what is drawn after every turn but the last."""
    return spaces + (players * turns - 1) * (2 if players == 1 else 1)


def shuffle(components: Components, players: int, chance: Chance) -> Deal:
    kinds = components.tool_order[players]
    tools = [str(tool) for kind in kinds for tool in chance.shuffled(components.tools[kind])]
    leaves = [str(leaf) for leaf in chance.shuffled(components.leaves)]
    return {
        "tools": tools,
        **{name: leaves[index::LEAF_PILES] for index, name in enumerate(_LEAF_PILES)},
        "dragonflies": [str(requirement) for requirement in chance.shuffled(Requirement)],
    }


def start(components: Components, players: int, deal: Deal) -> State:
    names = ["tools", *_LEAF_PILES, "dragonflies"]
    if sorted(deal) != sorted(names):
        raise BadArgument(f"the deal must have just these piles: {', '.join(names)}")
    in_play = [tool for kind in components.tool_order[players] for tool in components.tools[kind]]
    (tools,) = _recognise("tools", in_play, [deal["tools"]])
    if [tool.kind for tool in tools] != [tool.kind for tool in in_play]:
        raise BadArgument("the deal has the kinds of tool in the wrong order")
    leaves = _recognise("leaves", components.leaves, [deal[name] for name in _LEAF_PILES])
    if max(map(len, leaves)) - min(map(len, leaves)) > 1:
        raise BadArgument("the deal's piles of leaves are uneven")
    (requirements,) = _recognise("dragonflies", list(Requirement), [deal["dragonflies"]])
    pond, spaces = components.pond, len(components.actions)
    stacks = zip(pond.dragonfly_lilies, requirements, strict=True)
    return State(
        gardens=(Garden(),) * players,
        row=tuple(reversed(tools[:spaces])),
        tools=Pile(tools[spaces:]),
        leaves=tuple(map(Pile, leaves)),
        stacks=tuple(Stack(lily, requirement, pond.stacks[players]) for lily, requirement in stacks),
        last_turn=players * components.turns,
    )


def _recognise(what: str, pieces: Sequence[T], piles: list[Sequence[str]]) -> list[list[T]]:
    if Counter(str(text) for pile in piles for text in pile) != Counter(map(str, pieces)):
        raise BadArgument(f"the deal's {what} are not the ones in this game's box")
    by_text = {str(piece): piece for piece in pieces}
    return [[by_text[str(text)] for text in pile] for pile in piles]


def masked(state: State) -> State:
    """The state as the players see it.

    A tool's kind shows from the back, and the top of each pile of leaves is face up.
    """
    return state._replace(
        tools=Pile(Tool(tool.kind) for tool in state.tools),
        leaves=tuple(Pile((*pile[:1], *[MASKED_LEAF] * (len(pile) - 1))) for pile in state.leaves),
    )


def redeal(components: Components, view: State, chance: Chance) -> State:
    seen = [*view.gone, *view.row, *view.tools, *(leaf for pile in view.leaves for leaf in pile)]
    tools = {kind: chance.shuffled(_unseen(tools, seen)) for kind, tools in components.tools.items()}
    leaves = chance.shuffled(_unseen(components.leaves, seen))

    def shown(tool: Tool) -> Tool:
        return tool if tool.items else tools[tool.kind].pop()

    return view._replace(
        row=tuple(tool and shown(tool) for tool in view.row),
        tools=Pile(map(shown, view.tools)),
        leaves=tuple(Pile([leaf if leaf.insect else leaves.pop() for leaf in pile]) for pile in view.leaves),
    )


def _unseen(pieces: Iterable[T], seen: Iterable[object]) -> list[T]:
    counts = Counter(seen)
    return [piece for piece, copies in Counter(pieces).items() for _ in range(copies - counts[piece])]
