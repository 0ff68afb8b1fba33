"""The best way to finish a turn, by a beam search."""

from collections.abc import Hashable
from operator import attrgetter
from typing import NamedTuple

from hedgerow.games.pergola.rules.moves import END, End, Move
from hedgerow.games.pergola.rules.state import State
from hedgerow.games.pergola.strategy.judge import Judge
from hedgerow.search.pulse import Pulse


class Plan(NamedTuple):
    worth: float
    moves: tuple[Move, ...]
    state: State
    """After the moves, which stop short of ending the turn."""


_WORTH = attrgetter("worth")


def plan_after(judge: Judge, state: State, move: Move, width: int, pulse: Pulse) -> Plan:
    """The best plan that begins with the move."""
    if isinstance(move, End):
        return Plan(judge.worth(state), (), state)
    worth, moves, end = best_plan(judge, judge.game.advance(state, move), width, pulse)
    return Plan(worth, (move, *moves), end)


def best_plan(judge: Judge, state: State, width: int, pulse: Pulse) -> Plan:
    """Only plans with the same steps still owed can be compared, so `width` of each such sort go on."""
    game = judge.game
    finished: list[Plan] = []
    beam: list[tuple[tuple[Move, ...], State]] = [((), state)]
    while beam:
        sorts: dict[Hashable, dict[Hashable, tuple[tuple[Move, ...], State]]] = {}
        for moves, here in beam:
            pulse(0.0)
            for move in game.list_moves(here):
                if move is END:
                    finished.append(Plan(judge.worth(here), moves, here))
                    continue
                after = game.advance(here, move)
                # Which insect has fluttered hardly matters, and would make a sort of every flutter.
                sort = tuple([(step.task, step.items, step.flutters) for step in after.owed])
                sorts.setdefault(sort, {}).setdefault(after.garden[:-1], ((*moves, move), after))
        beam = []
        for plans in sorts.values():
            pulse(0.0)
            if len(plans) <= width:
                beam += plans.values()
            else:
                beam += sorted(plans.values(), key=lambda plan: -judge.worth(plan[1]))[:width]
    return max(finished, key=_WORTH)
