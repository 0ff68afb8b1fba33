"""The best way to finish a turn, by a beam search."""

from collections.abc import Hashable
from operator import attrgetter
from typing import NamedTuple

from hedgerow.engine.progress import Progress
from hedgerow.games.pergola.bot.evaluator import Evaluator
from hedgerow.games.pergola.rules.moves import END, End, Move
from hedgerow.games.pergola.rules.state import State


class Plan(NamedTuple):
    worth: float
    moves: tuple[Move, ...]
    state: State
    """After the moves, which stop short of ending the turn."""


_WORTH = attrgetter("worth")


def plan_after(evaluator: Evaluator, state: State, move: Move, width: int, progress: Progress) -> Plan:
    """The best plan that begins with the move."""
    if isinstance(move, End):
        return Plan(evaluator.worth(state), (), state)
    worth, moves, end = best_plan(evaluator, evaluator.game.advance(state, move), width, progress)
    return Plan(worth, (move, *moves), end)


def best_plan(evaluator: Evaluator, state: State, width: int, progress: Progress) -> Plan:
    """The best way to finish the turn, by beam search.

    Only plans with the same decisions still owed can be compared, so `width` of each such sort go on.
    """
    game = evaluator.game
    finished: list[Plan] = []
    beam: list[tuple[tuple[Move, ...], State]] = [((), state)]
    while beam:
        sorts: dict[Hashable, dict[Hashable, tuple[tuple[Move, ...], State]]] = {}
        for moves, here in beam:
            progress(0.0)
            for move in game.list_moves(here):
                if move is END:
                    finished.append(Plan(evaluator.worth(here), moves, here))
                    continue
                after = game.advance(here, move)
                # Which insect has fluttered hardly matters, and would make a sort of every flutter.
                sort = tuple([(pending.task, pending.items, pending.flutters) for pending in after.owed])
                sorts.setdefault(sort, {}).setdefault(after.garden[:-1], ((*moves, move), after))
        beam = []
        for plans in sorts.values():
            progress(0.0)
            if len(plans) <= width:
                beam += plans.values()
            else:
                beam += sorted(plans.values(), key=lambda plan: -evaluator.worth(plan[1]))[:width]
    return max(finished, key=_WORTH)
