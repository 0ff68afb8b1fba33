"""Results made up for a test."""

from datetime import datetime

from hedgerow.storage.result import Result, SeatResult


def result(id, game="pergola", day=1, **scores):
    """The highest scores win."""
    seats = tuple(SeatResult(name, score, score == max(scores.values())) for name, score in scores.items())
    return Result(id, game, datetime(2027, 1, day), seats)
