"""A job that the player asked for and is waiting on, with words on how far it has got."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from textual.timer import Timer
from textual.widget import Widget

from hedgerow.drawing.text import Line
from hedgerow.engine.errors import HedgerowError
from hedgerow.engine.progress import Progress
from hedgerow.tui.work import Job

T = TypeVar("T")

_TICK = 0.5


class Wait:
    """One job at a time. `show` is called now and then while it runs."""

    def __init__(self, owner: Widget, show: Callable[[], None]) -> None:
        self._owner, self._show = owner, show
        self._running: tuple[Job, Timer] | None = None
        self.doing = ""
        """What is being waited for, if anything."""

    @property
    def line(self) -> Line:
        if not self._running:
            return ""
        share = self._running[0].share_done
        return [(f"{self.doing}…" + (f" {share:.0%}" if share >= 0.01 else ""), "accent")]

    def begin(
        self,
        doing: str,
        work: Callable[[Progress], T],
        done: Callable[[T], object],
        failed: Callable[[HedgerowError], object],
    ) -> None:
        self.cancel()
        job = Job(self._owner, work, partial(self._ended, done), partial(self._ended, failed))
        self.doing, self._running = doing, (job, self._owner.set_interval(_TICK, self._show))

    def cancel(self) -> None:
        if self._running:
            job, ticker = self._running
            job.cancel()
            ticker.stop()
        self.doing, self._running = "", None

    def _ended(self, then: Callable[[T], object], result: T) -> None:
        self.cancel()
        then(result)
