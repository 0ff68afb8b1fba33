"""Tips during a game, and the review after it. Both are the expert's opinion of a player's own view."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from hedgerow.bots.levels import best_of, choose
from hedgerow.bots.strategy import Strategy
from hedgerow.engine.chance import Chance
from hedgerow.engine.game import Game, M, S
from hedgerow.engine.progress import Progress, unwatched

LAPSES = 3
SLIGHT = 0.5
"""The expert's judgement is not fine enough to fault a turn that costs fewer points than this."""


class Tip(NamedTuple, Generic[M]):
    move: M
    reason: str


@dataclass(frozen=True)
class Lapse(Generic[M]):
    index: int
    """Into the game's moves: the decision at fault."""
    better: M
    cost: float
    """In points."""
    reason: str


def tip(
    game: Game[S, M], strategy: Strategy[S, M], view: S, chance: Chance, progress: Progress = unwatched
) -> Tip[M]:
    move = choose("expert", game, strategy, view, chance, progress)
    return Tip(move, strategy.reason(view, move))


def review(
    game: Game[S, M],
    strategy: Strategy[S, M],
    start_state: S,
    moves: Sequence[M],
    seats: Iterable[int],
    progress: Progress = unwatched,
) -> dict[int, list[Lapse[M]]]:
    """For each seat, the worst decision of each of the turns that cost it most, the costliest first."""
    worst: dict[int, dict[int, Lapse[M]]] = {seat: {} for seat in seats}
    for index, state in enumerate(_states(game, start_state, moves)):
        seat, turn = game.to_move(state), game.turn(state)
        if seat not in worst:
            continue
        lapse = _lapse(
            strategy, game.view(state, seat), index, moves[index], _at(progress, index / len(moves))
        )
        if lapse and (turn not in worst[seat] or lapse.cost > worst[seat][turn].cost):
            worst[seat][turn] = lapse
    return {
        seat: sorted(turns.values(), key=lambda lapse: -lapse.cost)[:LAPSES] for seat, turns in worst.items()
    }


def _states(game: Game[S, M], state: S, moves: Sequence[M]) -> Iterator[S]:
    """The state before each move."""
    for move in moves:
        yield state
        state = game.advance(state, move)


def _at(progress: Progress, done: float) -> Progress:
    return lambda _: progress(done)


def _lapse(strategy: Strategy[S, M], view: S, index: int, made: M, progress: Progress) -> Lapse[M] | None:
    choices = strategy.choices(view)
    if list(choices) == [made]:
        return None
    worth = strategy.appraise(view, Chance(index), progress)
    better = best_of(choices, worth)
    cost = worth[better] - worth[made]
    return Lapse(index, better, cost, strategy.reason(view, better)) if cost >= SLIGHT else None
