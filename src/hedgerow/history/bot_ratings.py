"""The scale of ratings, and each bot's fixed point on it, fitted to the results in data/ratings."""

from collections.abc import Sequence
from functools import cache
from math import exp, log

from hedgerow.files.data import built_in
from hedgerow.files.document import read_built_in
from hedgerow.files.schema import Schema, validate
from hedgerow.match.seats import BOTS

SCALE = 400 / log(10)
"""As in chess, a lead of 400 makes the odds ten to one."""
MIDDLE = 1500
"""The greedy bot's rating, and where a person starts."""

_SWEEPS = 100


class Series(Schema):
    """What `hedgerow simulate` reported of two bots."""

    bots: tuple[str, str]
    games: int
    seed: int
    win_rate: float
    """The first bot's."""


class _Measured(Schema):
    series: tuple[Series, ...]


def win_chance(lead: float) -> float:
    """In a game of two, for the player who is rated that much higher. A shared win is half of one."""
    return 1 / (1 + exp(-lead / SCALE))


def read_series(game: str) -> tuple[Series, ...]:
    return validate(read_built_in(built_in() / "ratings" / f"{game}.yaml"), _Measured).series


@cache
def bot_ratings(game: str) -> dict[str, int]:
    """By level, weakest first."""
    return fit(read_series(game))


def fit(measured: Sequence[Series]) -> dict[str, int]:
    """The ratings that make these results likeliest, by Newton's method on each bot in turn."""
    ratings = dict.fromkeys(BOTS, float(MIDDLE))
    for bot in [level for level in BOTS if level != "greedy"] * _SWEEPS:
        surprise = information = 0.0
        for series in measured:
            if bot in series.bots:
                first, second = series.bots
                # One drawn game is added, or a clean sweep would put two bots infinitely far apart.
                games, wins = series.games + 1, series.games * series.win_rate + 0.5
                chance = win_chance(ratings[first] - ratings[second])
                surprise += (wins - games * chance) * (1 if bot == first else -1)
                information += games * chance * (1 - chance)
        ratings[bot] += SCALE * surprise / information
    return {bot: round(rating) for bot, rating in ratings.items()}
