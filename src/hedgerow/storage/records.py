"""Solo scores and puzzles' stars, as the history holds them."""

from dataclasses import dataclass
from datetime import date, timedelta

from hedgerow.storage.history import load_history
from hedgerow.storage.result import Mark, Result


@dataclass
class Records:
    """The solo results and the marks, and the questions that are asked of them."""

    games: dict[str, Result]
    """By the match's id, oldest first."""
    puzzles: dict[str, Mark]
    """By code, or for a daily puzzle by `daily_key`."""
    problem: str
    """What couldn't be read."""

    def played(self, game: str) -> list[Result]:
        return [each for each in self.games.values() if each.game == game]

    def bests(self, game: str) -> list[Result]:
        """Highest first, and then earliest, but every unaided game comes before any aided one."""
        return sorted(self.played(game), key=lambda each: (each.player.aided, -each.player.score))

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
    history = load_history()
    games = {id: result for id, result in history.results.items() if result.solo}
    return Records(games, history.marks, history.problem)
