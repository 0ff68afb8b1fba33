"""Work that happens later, or on another thread, and can be called off."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from hedgerow.engine.progress import Progress


@dataclass(eq=False)
class Job:
    work: Callable[[Progress], Any]
    done: Callable[[Any], None]
    """Called with the result, on the screen's own thread, unless the job was cancelled."""
    failed: Callable[[], None] | None = None
    """Called likewise if the work raised one of our errors, before that is shown."""
    progress: float = 0.0
    cancelled: bool = False

    def cancel(self) -> None:
        self.cancelled = True


class Runner(Protocol):
    """What the shell needs of whatever is running it."""

    def start_job(self, job: Job) -> None:
        """Do the work on a thread, and then call `Shell.finish_job`."""

    def delay_job(self, job: Job, seconds: float) -> None:
        """Call `Shell.finish_job` after a while."""

    def stop(self) -> None: ...
