"""Tips during a game, and judgements after it. Both are the expert's opinion of a player's own view."""

from collections.abc import Container, Mapping, Sequence
from typing import Generic, NamedTuple

from hedgerow.bots.levels import best_of
from hedgerow.bots.strategy import Strategy
from hedgerow.engine.chance import Chance
from hedgerow.engine.game import M, S
from hedgerow.engine.progress import Progress, unwatched

SLIGHT = 0.5
"""The expert's judgement is not fine enough to fault a move that costs fewer points than this."""


class Tip(NamedTuple, Generic[M]):
    move: M
    reason: str


class Followed(NamedTuple, Generic[S, M]):
    """An earlier tip of this turn, which the player took."""

    view: S
    moves: Sequence[M]
    """The tip's move, and all that have been made since."""


class Doubt(NamedTuple, Generic[M]):
    """A move that the expert would not have made. Only play-outs can show that it was a mistake."""

    played: M
    better: M
    cost: float
    """The expert's estimate, in points."""
    reason: str
    """For the better move."""


def last_followed(tips: Container[tuple[S, M]], turn: Sequence[tuple[S, M]]) -> Followed[S, M] | None:
    """The latest tip of this turn that the player took, if any.

    `tips` and `turn` pair each move advised, and each made this turn, with the view before it.
    """
    for start in reversed(range(len(turn))):
        if turn[start] in tips:
            return Followed(turn[start][0], [move for _, move in turn[start:]])
    return None


def tip(
    strategy: Strategy[S, M],
    view: S,
    chance: Chance,
    progress: Progress = unwatched,
    followed: Followed[S, M] | None = None,
) -> Tip[M]:
    """The expert's move. If it departs from the plan of a tip that was followed, the reason says so."""
    move, *others = strategy.choices(view)
    if others:
        move = _advised(strategy, view, strategy.appraise(view, chance, progress), progress)
    change = strategy.change_of_plan(followed.view, followed.moves, view, move) if followed else ""
    return Tip(move, f"{change} {strategy.reason(view, move)} {strategy.passed_over(view, move)}".strip())


def _advised(strategy: Strategy[S, M], view: S, worth: Mapping[M, float], progress: Progress) -> M:
    """The expert's choice, unless it has overlooked points that are certain."""
    missed, choices = strategy.overlooked(view, progress), strategy.choices(view)
    return best_of(choices, {move: worth[move] + missed.get(move, 0) for move in choices})


def doubt(
    strategy: Strategy[S, M], view: S, played: M, chance: Chance, progress: Progress = unwatched
) -> Doubt[M] | None:
    """The expert's move and what missing it seems to cost, unless that is slight.

    Given the chance that a tip would have had, that tip is never faulted.
    """
    choices = strategy.choices(view)
    if list(choices) == [played]:
        return None
    worth = strategy.appraise(view, chance, progress)
    better = best_of(choices, worth)
    cost = worth[better] - worth[played]
    if cost < SLIGHT or played == _advised(strategy, view, worth, progress):
        return None
    return Doubt(played, better, cost, strategy.reason(view, better))


def hunch(strategy: Strategy[S, M], view: S, played: M, progress: Progress = unwatched) -> float:
    """A quick guess at the cost that `doubt` would find."""
    worth = strategy.glance(view, Chance(0), progress)
    return max(worth.values()) - worth[played] if played in worth else 0.0
