"""One game's daily puzzles or daily deals, day by day."""

from abc import ABC, abstractmethod
from calendar import Calendar, monthrange
from collections import defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import count
from typing import ClassVar

from hedgerow.drawing.text import Line, plain
from hedgerow.engine.words import counted
from hedgerow.history.wording import against_par, stars
from hedgerow.puzzles.puzzle import daily_level
from hedgerow.storage.history import load_history
from hedgerow.storage.result import LatestTry, Mark, Result


def daily_key(game: str, day: date, late: bool = False) -> str:
    """What a day's puzzle or deal is kept under. A puzzle opened `late`, after its day, mends no streak."""
    return f"{game} {day.isoformat()}{' late' if late else ''}"


def months_on(day: date, months: int) -> date:
    """The same day of another month, or that month's last."""
    year, month = divmod(12 * day.year + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


class DailyCalendar(ABC):
    NOUN: ClassVar[str]
    COMMAND: ClassVar[str]
    """The one that plays it."""
    IF_LATE: ClassVar[str]
    """What a missed day is still worth."""

    def __init__(self, game: str, today: date) -> None:
        self.game = game
        self.today = today
        self._history = load_history()

    @abstractmethod
    def done(self, day: date) -> bool:
        """Whether it has been done, on the day or after it."""

    @abstractmethod
    def on_time(self, day: date) -> bool:
        """Whether it counts for the streak."""

    @abstractmethod
    def badge(self, day: date) -> Line:
        """How well it went, in seven cells or fewer."""

    @abstractmethod
    def status(self) -> Line:
        """How today's stands, in a few words."""

    @abstractmethod
    def _state(self, day: date) -> str: ...

    @abstractmethod
    def _tally(self, days: Sequence[date]) -> str: ...

    def level(self, day: date) -> str:
        return ""

    @property
    def streak(self) -> int:
        """Successive days that were done on time. Today's, while it waits, doesn't break the run."""
        last = self.today if self.on_time(self.today) else self.today - timedelta(1)
        return next(days for days in count() if not self.on_time(last - timedelta(days)))

    def weeks(self, month: date) -> list[list[date]]:
        """From Monday to Sunday, so the first and last may reach into other months."""
        return Calendar().monthdatescalendar(month.year, month.month)

    def recent(self, days: int) -> list[date]:
        """Today first."""
        return [self.today - timedelta(back) for back in range(days)]

    def streak_note(self) -> str:
        return f"{counted(self.streak, 'day')} running" if self.streak else "no streak yet"

    def today_note(self) -> str:
        return plain(self.status()) + (f"; {self.streak_note()}" if self.streak else "")

    def month_note(self, month: date) -> str:
        days = [day for week in self.weeks(month) for day in week if day.month == month.month]
        return self._tally([day for day in days if day <= self.today])

    def day_note(self, day: date) -> str:
        return f"{day:%A} {day.day} {day:%B}: {self._state(day)}"


class PuzzleCalendar(DailyCalendar):
    NOUN = COMMAND = "puzzle"
    IF_LATE = "For stars, but not the streak."

    def _mark(self, day: date) -> Mark:
        prompt, late = (self._history.mark(daily_key(self.game, day, late)) for late in (False, True))
        return prompt.best_with(late)

    def done(self, day: date) -> bool:
        return self._mark(day).solved

    def on_time(self, day: date) -> bool:
        return self._history.mark(daily_key(self.game, day)).solved

    def level(self, day: date) -> str:
        return daily_level(day)

    def badge(self, day: date) -> Line:
        return stars(won) if (won := self._mark(day).stars) else ""

    def status(self) -> Line:
        if self.done(self.today):
            return [(f"solved, {counted(self._mark(self.today).stars, 'star')}", "good")]
        return [(f"{self.level(self.today)}, unsolved", "gold")]

    def _state(self, day: date) -> str:
        if self.done(day):
            state = "solved" if self.on_time(day) else "solved late"
        else:
            state = "not solved yet" if day == self.today else "missed"
        won = self._mark(day).stars
        return f"{self.level(day)}, {state}" + (f", {counted(won, 'star')}" if won else "")

    def _tally(self, days: Sequence[date]) -> str:
        won = sum(self._mark(day).stars for day in days)
        return f"{sum(map(self.done, days))} of {len(days)} solved, {counted(won, 'star')}"


class DealCalendar(DailyCalendar):
    NOUN = "deal"
    COMMAND = "play"
    IF_LATE = "For a score, but not the streak."

    def __init__(self, game: str, today: date) -> None:
        super().__init__(game, today)
        self._finished: dict[date, list[Result]] = defaultdict(list)
        """Each day's tries. After an import, two may have the same number."""
        for result in self._history.results.values():
            if result.daily and result.game == game:
                self._finished[result.daily.day].append(result)

    def counting(self, day: date) -> Result | None:
        """The first unaided try to have been finished."""
        return min(
            (each for each in self._finished[day] if not each.player.aided), key=_try_number, default=None
        )

    def shown(self, day: date) -> Result | None:
        """The try that counts or, failing that, the first aided one."""
        return self.counting(day) or next(iter(self._finished[day]), None)

    def begun(self, day: date) -> LatestTry | None:
        """The latest try, if it is unfinished and its save is still there."""
        latest = self._history.latest_tries.get(daily_key(self.game, day))
        if not latest or latest.id in self._history.results or latest.id in self._history.deleted:
            return None
        return latest if latest.file else None

    def tries(self, day: date) -> int:
        """How many have been begun."""
        latest = self._history.latest_tries.get(daily_key(self.game, day))
        return max([latest.number if latest else 0, *map(_try_number, self._finished[day])])

    def par(self, day: date) -> int | None:
        return next((each.par for each in self._finished[day] if each.par is not None), None)

    def done(self, day: date) -> bool:
        return self.counting(day) is not None

    def on_time(self, day: date) -> bool:
        return bool((result := self.counting(day)) and result.daily and not result.daily.late)

    def _margin(self, day: date) -> int | None:
        result = self.counting(day)
        return result.player.score - result.par if result and result.par is not None else None

    def badge(self, day: date) -> Line:
        if (margin := self._margin(day)) is not None:
            return [(f"par{margin:+}" if margin else "par", "bold gold" if margin >= 0 else "")]
        if self.done(day):
            return "done"
        return [("begun" if self.begun(day) else "aided" if self.shown(day) else "", "dim")]

    def status(self) -> Line:
        if result := self.counting(self.today):
            par = "" if result.par is None else f", par {result.par}"
            return [(f"scored {result.player.score}{par}", "good")]
        if self.begun(self.today):
            return [("begun: carry on", "gold")]
        return [("aided: try again" if self.shown(self.today) else "not played yet", "gold")]

    def _state(self, day: date) -> str:
        if self.begun(day) and not self.done(day):
            return "begun"
        if not (result := self.shown(day)):
            return "not played yet" if day == self.today else "missed"
        return against_par(result) + ("" if self.on_time(day) else ", late" if self.done(day) else ", aided")

    def _tally(self, days: Sequence[date]) -> str:
        made = sum(margin is not None and margin >= 0 for margin in map(self._margin, days))
        return f"{sum(map(self.done, days))} of {len(days)} played, {made} at par or better"


def _try_number(result: Result) -> int:
    return result.daily.number if result.daily else 0


CALENDARS = (PuzzleCalendar, DealCalendar)
