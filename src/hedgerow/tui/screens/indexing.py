"""Reading new saves behind a screen, for as long as it shows."""

from collections.abc import Callable

from textual.timer import Timer

from hedgerow.engine.progress import Progress
from hedgerow.storage.listing import SaveIndex, count_indexed, unrecorded_saves
from hedgerow.tui.screens.base import BaseScreen
from hedgerow.tui.work import Job

AT_ONCE = 20
"""So few saves are read in less time than a frame or two."""

_TICK = 0.5  # seconds
_AFTER_FIRST_FRAME = 0.2  # seconds


class Indexing:
    """`show` is called now and then while the work goes on, and once at its end."""

    def __init__(self, screen: BaseScreen[None], show: Callable[[], object]) -> None:
        self._screen, self._show = screen, show
        self._running: tuple[Job, Timer] | None = None

    @property
    def note(self) -> str:
        share = self._running[0].share_done if self._running else 0
        return f"reading saves, {share:.0%}" if share else ""

    def resume(self) -> None:
        """A short list is brought up to date before it shows, and a long one after."""
        if count_indexed() <= AT_ONCE:
            index = SaveIndex()
            index.update(most=AT_ONCE)
            self._show()
            if not index.stale and not unrecorded_saves(1):
                return
        self._screen.set_timer(_AFTER_FIRST_FRAME, self.start)

    def start(self) -> None:
        if self._screen.is_active and not self._running:
            job = Job(self._screen, self._work, self._end, self._end)
            self._running = job, self._screen.set_interval(_TICK, self._show)

    def stop(self) -> None:
        if self._running:
            job, timer = self._running
            job.cancel()
            timer.stop()
            self._running = None

    def _work(self, progress: Progress) -> None:
        from hedgerow.sessions.history import index_saves

        index_saves(self._screen.app.registry, progress)

    def _end(self, outcome: object) -> None:
        self.stop()
        self._show()
