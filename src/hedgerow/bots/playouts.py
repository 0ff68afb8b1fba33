"""How two moves compare: both are played to the end of the game, on the same redealt futures."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from math import sqrt
from statistics import fmean, stdev
from typing import Generic, NamedTuple

from hedgerow.bots.strategy import Strategy
from hedgerow.engine.chance import Chance
from hedgerow.engine.game import Game, M, S
from hedgerow.engine.progress import Progress, unwatched

RIVALS = "rivals"
"""The part of a cost that is the rivals' gain, averaged over them."""
FEWEST, ENOUGH, MOST = 8, 24, 64
"""Pairs: before any verdict, before one that is only just clear, and at all."""
WORK = 1000
"""How many quick plans, each about a turn, one comparison may make once it has its fewest pairs."""


class PlayOut(NamedTuple, Generic[S, M]):
    start: S
    moves: tuple[M, ...]
    end: S

    def steps(self, game: Game[S, M]) -> Iterator[tuple[S, M, S]]:
        """Each move, between the states before and after it."""
        state = self.start
        for move in self.moves:
            before, state = state, game.advance(state, move)
            yield before, move, state


class Pair(NamedTuple, Generic[S, M]):
    """One future, after the move in question and after the other."""

    this: PlayOut[S, M]
    other: PlayOut[S, M]
    losses: Mapping[str, float]
    """How much worse `this` ends for the mover, by the row of the score pad, and in `RIVALS`."""
    work: int

    @property
    def loss(self) -> float:
        return sum(self.losses.values())


class Mean(NamedTuple):
    value: float
    error: float
    """The standard error."""

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Mean":
        return cls(fmean(samples), stdev(samples) / sqrt(len(samples)))


@dataclass(frozen=True)
class Comparison(Generic[S, M]):
    """What a move costs against another, in points of lead over the average rival, or solo in points."""

    view: S
    pairs: Sequence[Pair[S, M]]

    @cached_property
    def loss(self) -> Mean:
        return Mean.of([pair.loss for pair in self.pairs])

    @property
    def trust(self) -> float:
        """The share of the mean loss that is claimed. One picked for being high owes some to luck."""
        value, error = self.loss
        return max(0.0, 1 - (error / value) ** 2) if value else 0.0

    @property
    def cost(self) -> float:
        """Below zero, the move is the better one."""
        return self.trust * self.loss.value

    @property
    def parts(self) -> dict[str, float]:
        """The cost by the row of the score pad, and in `RIVALS`. They add up to it."""
        rows = self.pairs[0].losses
        return {row: self.trust * fmean(pair.losses[row] for pair in self.pairs) for row in rows}

    @property
    def margin(self) -> float:
        """A mean loss within this of zero may be noise."""
        return _errors_needed(len(self.pairs)) * self.loss.error

    @property
    def clear(self) -> bool:
        return abs(self.loss.value) > self.margin and round(abs(self.cost), 1) >= 1

    @property
    def work(self) -> int:
        return sum(pair.work for pair in self.pairs)

    @property
    def typical(self) -> Pair[S, M]:
        """The pair that is nearest to the mean, in all and row by row."""
        parts, cost = self.parts, self.cost

        def distance(pair: Pair[S, M]) -> float:
            return 3 * abs(pair.loss - cost) + sum(abs(pair.losses[row] - parts[row]) for row in parts)

        return min(self.pairs, key=distance)


def compare(
    game: Game[S, M],
    strategy: Strategy[S, M],
    view: S,
    moves: tuple[Sequence[M], Sequence[M]],
    seed: str,
    progress: Progress = unwatched,
    work: int = WORK,
    only_losses: bool = False,
) -> Comparison[S, M]:
    """What the first run of `moves` costs against the second, by as many pairs as it takes to tell.

    It stops once the answer is plain, or `work` could not make it so. With `only_losses`, a gain is none.
    """
    pairs: list[Pair[S, M]] = []
    done = 0.0
    futures = paired(game, strategy, view, moves, seed, lambda _: progress(done))
    while True:
        pairs.append(next(futures))
        found, played = Comparison(view, pairs), len(pairs)
        most = max(FEWEST, min(MOST, played * work // max(1, found.work)))
        done = min(1.0, found.work / work)
        if played >= most or (played >= FEWEST and not played % 4 and _settled(found, most, only_losses)):
            return found


def paired(
    game: Game[S, M],
    strategy: Strategy[S, M],
    view: S,
    moves: tuple[Sequence[M], Sequence[M]],
    seed: str,
    progress: Progress = unwatched,
) -> Iterator[Pair[S, M]]:
    """Pair after pair, without end. Every seat plays quickly, and from its own view."""
    player, seat = strategy.quick_player(view, progress), game.to_move(view)
    plans: dict[S, Sequence[M]] = {}

    def plan(seen: S) -> Sequence[M]:
        if seen not in plans:
            plans[seen] = player(seen)
        return plans[seen]

    for number in count():
        future, before = game.redeal(view, Chance(f"{seed}/{number}")), len(plans)
        this, other = (_play_out(game, plan, future, opening) for opening in moves)
        ours, theirs = _margins(game, this.end, seat), _margins(game, other.end, seat)
        yield Pair(this, other, {row: theirs[row] - ours[row] for row in ours}, len(plans) - before)


def _play_out(
    game: Game[S, M], plan: Callable[[S], Sequence[M]], start: S, moves: Sequence[M]
) -> PlayOut[S, M]:
    state, made = start, list[M]()
    while True:
        for move in moves:
            state = game.advance(state, move)
        made += moves
        if game.is_over(state):
            return PlayOut(start, tuple(made), state)
        moves = plan(game.view(state, game.to_move(state)))


def _margins(game: Game[S, M], end: S, seat: int) -> dict[str, float]:
    scores = list(game.scores(end))
    own = scores.pop(seat)
    rows: dict[str, float] = {row: own.points_for(row) for row in game.categories}
    return {**rows, RIVALS: -fmean(score.total for score in scores)} if scores else rows


def _errors_needed(pairs: int) -> float:
    """More than the usual two: few pairs misjudge their own spread, and the answer is looked at often."""
    return 2 + FEWEST / pairs


def _settled(found: Comparison[S, M], most: int, only_losses: bool) -> bool:
    (value, error), played = found.loss, len(found.pairs)
    size = value if only_losses else abs(value)
    if found.clear:
        return played >= ENOUGH or size < 0 or (played > FEWEST and size > 2 * found.margin)
    needed = max(1.0, _errors_needed(most) * error * sqrt(played / most))
    # Someone who asked is owed a narrow margin, even if the answer is that there is nothing in it.
    return size + error / 2 < needed and (only_losses or played >= ENOUGH)
