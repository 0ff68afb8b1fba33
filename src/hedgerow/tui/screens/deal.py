"""The daily deal in play: the usual table, with par worked out behind it."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType

from hedgerow.drawing.text import Line
from hedgerow.engine.game import M, S
from hedgerow.history.calendar import DealCalendar
from hedgerow.history.wording import against_par, deal_to_share
from hedgerow.sessions.deal import DealSession
from hedgerow.sessions.deal_source import daily_deal
from hedgerow.tui.base_app import BaseApp
from hedgerow.tui.navigation import MenuItem, Open
from hedgerow.tui.screens.dialogs import ask, report, reporting_errors, wait_for
from hedgerow.tui.screens.share import ResultShareScreen
from hedgerow.tui.screens.table.screen import TableScreen
from hedgerow.tui.work import Job


def open_deal(app: BaseApp, game: str, day: date) -> None:
    """Play that day's deal. If it is done, offer its result first."""

    def play() -> None:
        with reporting_errors(app):
            app.post_message(Open(daily_deal(app.registry, game, day)))

    days, title = DealCalendar(game, date.today()), f"Daily deal {day}"
    if result := days.counting(day):
        page = partial(ResultShareScreen, title, deal_to_share(app.registry.title(game), result))
        choices = [
            MenuItem("Copy the result", lambda: app.push_screen(page()), key="c"),
            MenuItem(f"{'Carry on' if days.begun(day) else 'Play it again'}, for practice", play, key="n"),
        ]
        ask(app, title, f"Done: {against_par(result)}.", choices)
    else:
        play()


class DealScreen(TableScreen[S, M]):
    KEYS: ClassVar[dict[str, str]] = TableScreen.KEYS | {"share": "c"}
    BINDINGS: ClassVar[list[BindingType]] = [Binding("c", "command('share')", priority=True)]

    session: DealSession[S, M]

    def __init__(self, session: DealSession[S, M], news: str = "") -> None:
        super().__init__(session, news)
        self._opened_at = session.match.state
        self._par_job: Job | None = None

    def on_mount(self) -> None:
        if self.session.daily.par is None:
            self._par_job = Job(self, self.session.par_search(), self._par_found, partial(report, self.app))

    def _par_found(self, par: int) -> None:
        self.session.keep_par(par)
        self.redraw()

    def banner(self) -> Sequence[Line]:
        if self.match.state is self._opened_at and not self.match.over and not self.message:
            return [[(self.session.stakes(), "bold gold")]]
        return super().banner()

    def finish(self) -> None:
        def found(par: int) -> None:
            self._par_found(par)
            self.finish()

        if self.session.daily.par is not None:
            super().finish()
            return
        if self._par_job:
            self._par_job.cancel()
        wait_for(self.app, "Working out par", self.session.par_search(), found)

    def onward(self) -> list[MenuItem]:
        """There is one deal a day, so its result to share takes the place of a rematch."""
        others = [item for item in super().onward() if item.label != "Rematch"]
        return [MenuItem("Share", partial(self.action_command, "share"), key="c"), *others]
