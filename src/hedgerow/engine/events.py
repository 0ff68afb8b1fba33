"""What happened when a move was made. The log and the undo rule both follow from this."""

from dataclasses import dataclass
from typing import ClassVar, Self


@dataclass(frozen=True)
class Event:
    seat: int

    reveals: ClassVar[bool] = False
    """Whether anyone learned something that was hidden. Undoing such a move is a take-back."""

    def public(self) -> Self:
        """The event as the whole table sees it."""
        return self
