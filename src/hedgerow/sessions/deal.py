"""The daily deal: a solo game that is the same for everyone, with the expert's score as par."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import cached_property, partial
from itertools import count
from typing import Any, TypeAlias

from hedgerow.bots.simulation import play_out
from hedgerow.engine.game import M, S
from hedgerow.engine.progress import Progress, unwatched
from hedgerow.engine.words import sentence
from hedgerow.files.home import stored_path
from hedgerow.history.calendar import DealCalendar, daily_key
from hedgerow.history.results import result_of
from hedgerow.history.wording import deal_to_share, margin
from hedgerow.match.daily import DailyTry
from hedgerow.plugin import GamePlugin
from hedgerow.sessions.commands import Command, Confirm, Response, ShowResult
from hedgerow.sessions.game import GameSession
from hedgerow.sessions.solo import SoloGoals
from hedgerow.storage.history import record
from hedgerow.storage.result import LatestTry, Result

_USUAL_REPORTS = 10_000
_COST = "this try won't count for the calendar or the streak, and its result will say why."


def daily_seed(day: date) -> int:
    return 10_000 * day.year + 100 * day.month + day.day


def find_par(plugin: GamePlugin[S, M], day: date, progress: Progress = unwatched) -> int:
    """The expert's score on the day's deal. It plays from its own view, as at any table."""
    reports = count()

    def report(_: float) -> None:
        # Nobody knows how long its game will be, so the bar only ever nears its end.
        progress(1 - _USUAL_REPORTS / (_USUAL_REPORTS + next(reports)))

    return plugin.game.total(play_out(plugin.game, plugin.strategy, ["expert"], daily_seed(day), report), 0)


class DealSession(GameSession[S, M]):
    """A try at a day's deal. The first to be finished without a tip or a take-back counts."""

    @property
    def daily(self) -> DailyTry:
        assert self.match.daily is not None
        return self.match.daily

    @property
    def key(self) -> str:
        return daily_key(self.plugin.game.name, self.daily.day)

    @property
    def title(self) -> str:
        return f"Daily deal {self.daily.day}"

    def _days(self) -> DealCalendar:
        return DealCalendar(self.plugin.game.name, date.today())

    @property
    def counting(self) -> Result | None:
        """The finished try that counts for the day."""
        return self._days().counting(self.daily.day)

    @property
    def counts(self) -> bool:
        """Whether this is the day's try that counts, or will be if it ends unaided."""
        other = self.counting
        return not self.match.aided and (other is None or other.id == self.match.id)

    def stakes(self) -> str:
        """What this try is played for."""
        if other := self.counting:
            return f"This try is practice: your {other.player.score} stands."
        if self.match.aided:
            return "This try is aided, so it won't count. Finish it to try again."
        if self.daily.late:
            return "Its day is past: with no tip or take-back it counts, but not for the streak."
        when = "today" if self.daily.day == date.today() else "by its day"
        return f"Finish it {when}, with no tip or take-back, and it counts for your streak."

    @cached_property
    def solo_goals(self) -> SoloGoals[S] | None:
        return SoloGoals(self.plugin) if self.daily.number == 1 else None

    @property
    def goals(self) -> str:
        par = f"par {'…' if self.daily.par is None else self.daily.par}"
        kind = "Aided" if self.match.aided else "Daily deal"
        return f"{super().goals if self.match.challengers else kind}, {par}"

    # Par

    def par_search(self) -> Callable[[Progress], int]:
        """The work of finding par, which a thread may run. Give what it returns to `keep_par`."""
        return partial(find_par, self.plugin, self.daily.day)

    def keep_par(self, par: int) -> None:
        self.match.daily = replace(self.daily, par=par)
        self.save()

    # Commands

    def commands(self) -> list[Command[S, M]]:
        if not self.match.over:
            return super().commands()
        final = "A finished deal is final. For another ending, play on from its review."
        others = (
            replace(each, refusal=final) if each.name == "undo" else each for each in super().commands()
        )
        return [Command("share", "Copy the result", self._share, label="copy result"), *others]

    def _share(self) -> Response[S, M]:
        return ShowResult(self.title, self.result_to_share())

    def _tip(self) -> Response[S, M]:
        if not self.counts:
            return super()._tip()
        return Confirm(
            "Take a tip?", f"With a tip, {_COST}", "Yes, give me a tip", "No, play on", super()._tip
        )

    def _ask_take_back(self) -> Response[S, M]:
        if not self.counts:
            return super()._ask_take_back()
        text = f"You have seen something hidden since that move. With a take-back, {_COST}"
        return Confirm("Take it back?", text, "Yes, take it back", "No, play on", self._undo)

    # What there is to tell

    def result_to_share(self) -> str:
        assert self.file is not None
        return deal_to_share(self.plugin.game.title, result_of(self.match, self.file.path))

    def remarks(self) -> list[str]:
        days, daily = self._days(), self.daily
        if not self.counts:
            worth = "practice" if days.done(daily.day) else "aided, so it doesn't count"
        elif daily.day == days.today:
            worth = days.streak_note()
        else:
            worth = "late for the streak" if daily.late else "it counts"
        score = self.plugin.game.total(self.match.state, 0)
        against = self.title if daily.par is None else margin(score, daily.par)
        # The headline may give a challenger's score.
        whose = f"Your {score}: " if self.match.challengers else ""
        return [sentence(f"{whose}{against}; {worth}"), *self._verdict(), *self._standing]

    def farewell(self) -> str:
        at_stake = not self.match.over and not self.daily.late and self.counts
        note = f"\nFor the streak, finish it by the end of {self.daily.day}." if at_stake else ""
        return super().farewell() + note

    # Saving

    def open(self) -> None:
        days, daily = self._days(), self.daily
        late = daily.late or (days.today > daily.day and not self.match.over)
        self.match.daily = replace(
            daily, late=late, par=days.par(daily.day) if daily.par is None else daily.par
        )
        super().open()
        if self.file and not self.match.over:
            problem = record([LatestTry(self.key, daily.number, self.match.id, stored_path(self.file.path))])
            self._warning = self._warning or problem


AnyDealSession: TypeAlias = DealSession[Any, Any]
