"""Many games between bots, and what they add up to."""

from collections.abc import Sequence
from fractions import Fraction
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from hedgerow.bots.levels import chance_for, choose
from hedgerow.bots.strategy import Strategy
from hedgerow.engine.game import Game, M, S
from hedgerow.engine.progress import Progress, unwatched

Z = 1.96
"""Standard errors either side, for a 95% interval."""


class PlayerResult(NamedTuple):
    """How one player came out of one game."""

    seat: int
    win: Fraction
    """A shared win is split."""
    points: tuple[int, ...]
    """By the game's categories."""


class SeriesSummary(NamedTuple):
    games: int
    win_rate: float
    win_interval: tuple[float, float]
    mean_score: float
    score_margin: float
    """Half the width of the mean's interval."""
    categories: tuple[float, ...]


def play_out(
    game: Game[S, M], strategy: Strategy[S, M], bots: Sequence[str], seed: int, progress: Progress = unwatched
) -> S:
    """The end of the game that these bots, in turn order, would play at a table with this seed."""
    state, made = game.new(len(bots), seed), 0
    while not game.is_over(state):
        move = game.forced(state)
        if move is None:
            seat = game.to_move(state)
            move = choose(
                bots[seat], game, strategy, game.view(state, seat), chance_for(seed, made), progress
            )
        state, made = game.apply(state, move), made + 1
    return state


def play_numbered(
    game: Game[S, M], strategy: Strategy[S, M], bots: Sequence[str], first_seed: int, number: int
) -> list[PlayerResult]:
    """One game of a series, in which the seats rotate. The results are in the order of `bots`."""
    seats = [(player - number) % len(bots) for player in range(len(bots))]
    seated = [bots[seats.index(seat)] for seat in range(len(bots))]
    state = play_out(game, strategy, seated, first_seed + number)
    scores, winners = game.scores(state), game.winners(state)
    return [
        PlayerResult(
            seat,
            Fraction(seat in winners, len(winners)),
            tuple(
                sum(line.points for line in scores[seat].lines if line.category == category)
                for category in game.categories
            ),
        )
        for seat in seats
    ]


def by_player(series: Sequence[Sequence[PlayerResult]]) -> list[SeriesSummary]:
    return [summarise(results) for results in zip(*series, strict=True)]


def by_seat(series: Sequence[Sequence[PlayerResult]]) -> list[SeriesSummary]:
    return by_player([sorted(results) for results in series])


def summarise(results: Sequence[PlayerResult]) -> SeriesSummary:
    games, totals = len(results), [sum(result.points) for result in results]
    rate = float(sum(result.win for result in results) / games)
    margin = Z * stdev(totals) / sqrt(games) if games > 1 else 0.0
    categories = tuple(map(fmean, zip(*(result.points for result in results), strict=True)))
    return SeriesSummary(games, rate, wilson_interval(rate, games), fmean(totals), margin, categories)


def wilson_interval(rate: float, games: int) -> tuple[float, float]:
    """A confidence interval for a rate, which stays honest near 0 and 1."""
    prior = Z * Z / games
    middle = (rate + prior / 2) / (1 + prior)
    margin = Z * sqrt((rate * (1 - rate) + prior / 4) / games) / (1 + prior)
    return max(0.0, min(rate, middle - margin)), min(1.0, max(rate, middle + margin))
