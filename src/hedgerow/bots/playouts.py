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
HORIZON, DISCOUNT = 2, 0.75
"""What comes after this many more of the mover's turns is mostly luck. This share of it is taken out."""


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
    luck: float = 0.0
    """How much of the loss came late and was not forecast. It averages about zero."""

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
        return Mean.of([pair.loss - DISCOUNT * pair.luck for pair in self.pairs])

    @property
    def cost(self) -> float:
        """The loss, a little less: one picked for being high owes some to luck. Below zero it is a gain."""
        value, error = self.loss
        return value * max(0.0, 1 - (error / value) ** 2) if value else 0.0

    @cached_property
    def parts(self) -> dict[str, float]:
        """The cost by the row of the score pad, and in `RIVALS`."""
        rows = self.pairs[0].losses
        return self.shared_out({row: Mean.of([pair.losses[row] for pair in self.pairs]) for row in rows})

    def shared_out(self, means: Mapping[str, Mean]) -> dict[str, float]:
        """The parts of the plain mean loss, made to add up to the cost. The noisiest give way most."""
        noise = sum(error**2 for _, error in means.values())
        excess = sum(value for value, _ in means.values()) - self.cost
        return {
            name: value - excess * (error**2 / noise if noise else 1 / len(means))
            for name, (value, error) in means.items()
        }

    @property
    def margin(self) -> float:
        """A mean loss within this of zero may be noise."""
        return _errors_needed(len(self.pairs)) * self.loss.error

    @property
    def clear(self) -> bool:
        borne_out = self.cost * fmean(pair.loss for pair in self.pairs) > 0
        return borne_out and abs(self.loss.value) > self.margin and round(abs(self.cost), 1) >= 1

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
        this, other = (_play_out(game, plan, future, _while_legal(game, future, run)) for run in moves)
        ours, theirs = _margins(game, this.end, seat), _margins(game, other.end, seat)
        losses = {row: theirs[row] - ours[row] for row in ours}
        our_luck, their_luck = _luck(game, strategy, this), _luck(game, strategy, other)
        luck = 0.0 if our_luck is None or their_luck is None else their_luck - our_luck
        yield Pair(this, other, losses, len(plans) - before, luck)


def _while_legal(game: Game[S, M], state: S, moves: Sequence[M]) -> Sequence[M]:
    """A run may place a card that was drawn blind, and in this future is another."""
    for made, move in enumerate(moves):
        if move not in game.legal_moves(state):
            return moves[:made]
        state = game.advance(state, move)
    return moves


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


def _luck(game: Game[S, M], strategy: Strategy[S, M], line: PlayOut[S, M]) -> float | None:
    """How far the final lead beats the forecast at the horizon, if there was one."""
    seat, totals = game.to_move(line.start), [score.total for score in game.scores(line.end)]
    horizon = game.turn(line.start) + HORIZON * len(totals)
    lead = totals.pop(seat) - max(totals, default=0)
    for before, _, after in line.steps(game):
        if game.turn(after) > horizon:
            forecast = strategy.forecast(game.view(before, seat), game.view(after, seat))
            return None if forecast is None else lead - forecast
    return None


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
