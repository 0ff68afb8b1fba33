"""Tips during a game, and judgements after it. Both are the expert's opinion of a player's own view."""

from collections.abc import Container, Sequence
from typing import Generic, NamedTuple

from hedgerow.bots.levels import best_of, choose
from hedgerow.bots.strategy import Strategy
from hedgerow.engine.chance import Chance
from hedgerow.engine.game import Game, M, S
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
    game: Game[S, M],
    strategy: Strategy[S, M],
    view: S,
    chance: Chance,
    progress: Progress = unwatched,
    followed: Followed[S, M] | None = None,
) -> Tip[M]:
    """The expert's move. If it departs from the plan of a tip that was followed, the reason says so."""
    move = choose("expert", game, strategy, view, chance, progress)
    change = strategy.change_of_plan(followed.view, followed.moves, view, move) if followed else ""
    return Tip(move, f"{change} {strategy.reason(view, move)}".lstrip())


def doubt(
    strategy: Strategy[S, M], view: S, played: M, chance: Chance, progress: Progress = unwatched
) -> Doubt[M] | None:
    """The expert's move and what missing it seems to cost, unless that is slight.

    Given the chance that a tip would have had, the better move is that tip, which is never faulted.
    """
    choices = strategy.choices(view)
    if list(choices) == [played]:
        return None
    worth = strategy.appraise(view, chance, progress)
    better = best_of(choices, worth)
    cost = worth[better] - worth[played]
    return Doubt(played, better, cost, strategy.reason(view, better)) if cost >= SLIGHT else None


def hunch(strategy: Strategy[S, M], view: S, played: M, progress: Progress = unwatched) -> float:
    """A quick guess at the cost that `doubt` would find."""
    worth = strategy.glance(view, Chance(0), progress)
    return max(worth.values()) - worth[played] if played in worth else 0.0
