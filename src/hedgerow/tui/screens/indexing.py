"""Reading new saves behind a screen, for as long as it shows."""

from collections.abc import Callable
from functools import partial

from textual.timer import Timer

from hedgerow.engine.progress import Progress
from hedgerow.storage.listing import SaveIndex, indexed_saves
from hedgerow.tui.screens.base import BaseScreen
from hedgerow.tui.work import Job

AT_ONCE = 20
"""So few saves are read in less time than a frame or two."""

_TICK = 0.5  # seconds
_AFTER_FIRST_FRAME = 0.2  # seconds


class Indexing:
    """Reads new saves in the background.

    `show` is called now and then while the work goes on, and once at its end.
    """

    def __init__(self, screen: BaseScreen[None], show: Callable[[], object]) -> None:
        self._screen, self._show = screen, show
        self._running: tuple[Job, Timer] | None = None
        self.problem = ""
        """Why the results that it found couldn't be kept, if so."""

    @property
    def note(self) -> str:
        share = self._running[0].share_done if self._running else 0
        return f"reading saves, {share:.0%}" if share else ""

    def resume(self) -> None:
        """Bring the list up to date: a short one before it shows, and a long one after."""
        if len(indexed_saves()) <= AT_ONCE:
            index = SaveIndex()
            index.update(most=AT_ONCE)
            self._show()
            if index.up_to_date():
                return
        self.start()

    def start(self, index: SaveIndex | None = None) -> None:
        """Begin the work. `index` spares a second look at the files, if there has just been one."""
        self._screen.set_timer(_AFTER_FIRST_FRAME, partial(self._begin, index))

    def _begin(self, index: SaveIndex | None) -> None:
        if self._screen.is_active and not self._running:
            job = Job(self._screen, partial(self._work, index), self._end, self._end)
            self._running = job, self._screen.set_interval(_TICK, self._show)

    def stop(self) -> None:
        if self._running:
            job, timer = self._running
            job.cancel()
            timer.stop()
            self._running = None

    def _work(self, index: SaveIndex | None, progress: Progress) -> str:
        if (index or SaveIndex()).up_to_date():
            return ""
        from hedgerow.sessions.history import index_saves

        return index_saves(self._screen.app.registry, progress)

    def _end(self, problem: object) -> None:
        self.problem = str(problem)
        self.stop()
        self._show()
