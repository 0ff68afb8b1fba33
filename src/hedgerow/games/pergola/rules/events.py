"""What happened when a move was made."""

from collections.abc import Iterator
from dataclasses import dataclass

from hedgerow.engine.events import Event
from hedgerow.games.pergola.rules.effects import leaving
from hedgerow.games.pergola.rules.moves import Drip, End, Fly, Jump, Move, Pass, Take
from hedgerow.games.pergola.rules.pieces import Dragonfly, Leaf, Tool
from hedgerow.games.pergola.rules.state import State


@dataclass(frozen=True)
class Made(Event):
    """A move that says all there is to say."""

    move: Move
    by_lantern: bool = False


@dataclass(frozen=True)
class TookTool(Event):
    tool: Tool


@dataclass(frozen=True)
class TookLeaf(Event):
    leaf: Leaf


@dataclass(frozen=True)
class Caught(Event):
    dragonfly: Dragonfly


@dataclass(frozen=True)
class Uncovered(Event):
    leaf: Leaf

    reveals = True


@dataclass(frozen=True)
class Removed(Event):
    """The tool that leaves a solo game unused."""

    tool: Tool


@dataclass(frozen=True)
class Drew(Event):
    tool: Tool

    reveals = True


@dataclass(frozen=True)
class LastRound(Event):
    pass


def events(state: State, move: Move, after: State) -> Iterator[Event]:
    seat = state.seat
    match move:
        case Take(space) if tool := state.row[space - 1]:
            yield TookTool(seat, tool)
        case Fly(int(pile)):
            yield TookLeaf(seat, state.leaves[pile - 1][0])
            yield from (Uncovered(seat, leaf) for leaf in after.leaves[pile - 1][:1])
        case Jump() | Drip():
            yield Made(seat, move, by_lantern=state.owed[0].optional)
            changed = (stack for stack in state.stacks if stack not in after.stacks)
            yield from (Caught(seat, stack.dragonflies[0]) for stack in changed)
        case End() if not after.over:
            yield from (Removed(seat, tool) for tool in leaving(state)[1:])
            yield from (Drew(seat, tool) for tool in state.tools[: len(state.tools) - len(after.tools)])
            if after.last_turn - after.turn == len(after.gardens):
                yield LastRound(seat)
        case End() | Pass():
            pass
        case _:
            yield Made(seat, move)
