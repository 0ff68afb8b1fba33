"""How long work stays in touch with whoever is waiting for it."""

from collections.abc import Callable
from typing import TypeAlias

Progress: TypeAlias = Callable[[float], None]
"""Called at least every millisecond or so with the share of the work done, from 0 to 1.

It is cheap to call, never affects the result, and stops the work by raising.
"""


def unwatched(done: float) -> None:
    """Ignore a report of progress."""
