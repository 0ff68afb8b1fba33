"""Long work on a worker thread that leaves the screen quick, and can be called off."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from textual.widget import Widget
from textual.worker import Worker, WorkerCancelled

from hedgerow.engine.errors import HedgerowError
from hedgerow.engine.progress import Progress

T = TypeVar("T")

SLICE = 0.001
"""Seconds of work between pauses. A busy thread starves the screen of the interpreter unless it sleeps."""
_RIGHT_OF_WAY = 0.025


class Job:
    """Work on a thread.

    One of `done` and `failed` is called on the owner's own loop, unless the job is cancelled first.
    """

    _input_at = 0.0

    def __init__(
        self,
        owner: Widget,
        work: Callable[[Progress], T],
        done: Callable[[T], object],
        failed: Callable[[HedgerowError], object],
    ) -> None:
        def run() -> None:
            with suppress(WorkerCancelled):
                try:
                    owner.call_later(self._unless_cancelled, done, work(self._report))
                except HedgerowError as error:
                    owner.call_later(self._unless_cancelled, failed, error)

        self.share_done = 0.0
        self._paused_at = time.monotonic()
        self._worker: Worker[None] = owner.run_worker(run, thread=True)

    @classmethod
    def give_way(cls) -> None:
        """Input has come: let every job stand still while it is answered."""
        cls._input_at = time.monotonic()

    def cancel(self) -> None:
        self._worker.cancel()

    def _report(self, share_done: float) -> None:
        self.share_done = share_done
        if (now := time.monotonic()) - self._paused_at > SLICE:
            time.sleep(max(0.0001, self._input_at + _RIGHT_OF_WAY - now))
            self._paused_at = time.monotonic()
            if self._worker.is_cancelled:
                raise WorkerCancelled

    def _unless_cancelled(self, then: Callable[[T], object], result: T) -> None:
        if not self._worker.is_cancelled:
            then(result)
