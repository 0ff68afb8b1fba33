"""Solo scores and puzzles' stars, as the history holds them."""

from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import NamedTuple

from hedgerow.engine.errors import BadFile
from hedgerow.storage.database import database_problem
from hedgerow.storage.history import import_results, keep, read_marks, read_solo_results
from hedgerow.storage.result import MOST_STARS, Entries, Mark, Result

__all__ = ["MOST_STARS", "Mark", "Played", "Records", "daily_key", "load_records", "record_puzzle"]


class Played(NamedTuple):
    """A person's finished solo game."""

    id: str
    game: str
    score: int
    date: str
    take_back: bool
    achievements: dict[str, int]
    name: str = ""
    tips: int = 0

    @staticmethod
    def of(result: Result) -> "Played":
        seat = result.seats[0]
        return Played(
            result.id,
            result.game,
            seat.score,
            result.date,
            bool(seat.take_backs),
            result.achievements,
            seat.name,
            seat.tips,
        )

    @property
    def aided(self) -> bool:
        return self.take_back or bool(self.tips)


@dataclass
class Records:
    """The games and marks, indexed for the questions that are asked of them."""

    games: dict[str, Played] = field(default_factory=dict)
    """By the match's id, oldest first."""
    puzzles: dict[str, Mark] = field(default_factory=dict)
    """By code, or for a daily puzzle by `daily_key`."""
    problem: str = ""
    """What couldn't be read or written."""

    def played(self, game: str) -> list[Played]:
        return [each for each in self.games.values() if each.game == game]

    def bests(self, game: str) -> list[Played]:
        """Highest first, and then earliest, but every unaided game comes before any aided one."""
        return sorted(self.played(game), key=lambda each: (each.aided, -each.score))

    def mark(self, key: str) -> Mark:
        return self.puzzles.get(key) or Mark(stars=0, solved=False)

    def streak(self, game: str, today: date) -> int:
        """Daily puzzles solved on successive days. Today's, while it waits, doesn't break the run."""
        day = today if self.mark(daily_key(game, today)).solved else today - timedelta(1)
        days = 0
        while self.mark(daily_key(game, day - timedelta(days))).solved:
            days += 1
        return days


def daily_key(game: str, day: date) -> str:
    return f"{game} {day.isoformat()}"


def load_records() -> Records:
    """Never raises: it gives what can be read, and the `problem` with the rest."""
    problem = import_results()
    games, marks = {result.id: Played.of(result) for result in read_solo_results()}, read_marks()
    return Records(games, marks, database_problem() or problem)


def record_puzzle(keys: list[str], mark: Mark) -> Records:
    try:
        keep(Entries(puzzles=dict.fromkeys(keys, mark)))
    except BadFile as error:
        return replace(load_records(), problem=str(error))
    return load_records()
