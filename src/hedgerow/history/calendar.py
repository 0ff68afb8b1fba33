"""One game's daily puzzles, day by day."""

from calendar import Calendar, monthrange
from datetime import date, timedelta
from itertools import count
from typing import NamedTuple

from hedgerow.engine.words import counted
from hedgerow.puzzles.puzzle import daily_level
from hedgerow.storage.history import load_history
from hedgerow.storage.result import Mark


def daily_key(game: str, day: date, late: bool = False) -> str:
    """What a daily puzzle is marked under. One that was opened `late`, after its day, mends no streak."""
    return f"{game} {day.isoformat()}{' late' if late else ''}"


def months_on(day: date, months: int) -> date:
    """The same day of another month, or that month's last."""
    year, month = divmod(12 * day.year + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


class DailyResult(NamedTuple):
    mark: Mark
    """The best that was done, on the day or after it."""
    on_time: bool
    """Whether it was solved on its own day."""


class DailyCalendar:
    def __init__(self, game: str, today: date) -> None:
        self.game = game
        self.today = today
        self._history = load_history()

    @property
    def streak(self) -> int:
        """Daily puzzles solved on successive days. Today's, while it waits, doesn't break the run."""
        last = self.today if self.result(self.today).on_time else self.today - timedelta(1)
        return next(days for days in count() if not self.result(last - timedelta(days)).on_time)

    def result(self, day: date) -> DailyResult:
        prompt, late = (self._history.mark(daily_key(self.game, day, late)) for late in (False, True))
        return DailyResult(prompt.best_with(late), prompt.solved)

    def weeks(self, month: date) -> list[list[date]]:
        """From Monday to Sunday, so the first and last may reach into other months."""
        return Calendar().monthdatescalendar(month.year, month.month)

    def recent(self, days: int) -> list[date]:
        """Today first."""
        return [self.today - timedelta(back) for back in range(days)]

    def streak_note(self) -> str:
        return f"{counted(self.streak, 'day')} running" if self.streak else "no streak yet"

    def month_note(self, month: date) -> str:
        days = [day for week in self.weeks(month) for day in week if day.month == month.month]
        marks = [self.result(day).mark for day in days if day <= self.today]
        solved, stars = sum(mark.solved for mark in marks), sum(mark.stars for mark in marks)
        return f"{solved} of {len(marks)} solved, {counted(stars, 'star')}"

    def day_note(self, day: date) -> str:
        mark, on_time = self.result(day)
        if mark.solved:
            state = "solved" if on_time else "solved late"
        else:
            state = "not solved yet" if day == self.today else "missed"
        stars = f", {counted(mark.stars, 'star')}" if mark.stars else ""
        return f"{day:%A} {day.day} {day:%B}: {daily_level(day)}, {state}{stars}"
