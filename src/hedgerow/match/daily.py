"""What marks a solo game as a try at a day's deal."""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True, slots=True)
class DailyTry:
    day: date
    number: int = 1
    """Among the tries at that deal."""
    late: bool = False
    """Whether it was opened, unfinished, after its day."""
    par: int | None = None
    """The expert's score on the deal, once that has been worked out."""
