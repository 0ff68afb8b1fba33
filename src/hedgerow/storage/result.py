"""What the history holds: the result of a game, and the mark for a puzzle."""

import json
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from functools import cache
from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt, TypeAdapter

from hedgerow.files.schema import Schema

MOST_STARS = 3


class Mark(Schema):
    """The best that has been done at one puzzle."""

    stars: Annotated[StrictInt, Field(ge=0, le=MOST_STARS)]
    solved: StrictBool


@dataclass(frozen=True)
class SeatResult:
    name: str
    """Empty for a solo score from `records.json` whose save is gone."""
    score: int
    won: bool = True
    bot: str | None = None
    points: dict[str, int] = field(default_factory=dict)
    """By category."""
    tips: int = 0
    take_backs: int = 0

    @property
    def aided(self) -> bool:
        return bool(self.tips or self.take_backs)


@dataclass(frozen=True)
class Result:
    id: str
    game: str
    finished: datetime
    """In local time."""
    seats: Annotated[tuple[SeatResult, ...], Field(min_length=1)]
    path: str = ""
    """Its save or score pad, which may since have been deleted."""
    with_box: bool = False
    """Whether it was played with the real box, and only scored here."""
    achievements: dict[str, int] = field(default_factory=dict)
    """All that it met, each with its bonus on that day, so that editing the data rewrites no history."""

    @property
    def date(self) -> str:
        return self.finished.date().isoformat()

    @property
    def solo(self) -> bool:
        """Whether it counts towards the solo bests and a campaign."""
        return len(self.seats) == 1 and not self.seats[0].bot and not self.with_box

    @property
    def tips(self) -> int:
        return sum(seat.tips for seat in self.seats)

    @property
    def take_backs(self) -> int:
        return sum(seat.take_backs for seat in self.seats)

    def updated(self, other: "Result") -> "Result":
        """With another account of the same game. An ending reached after more take-backs is the later one."""
        if other.take_backs < self.take_backs:
            return self
        if other.take_backs == self.take_backs and not other.seats[0].name:
            return self
        return replace(other, finished=self.finished)

    def to_json(self) -> str:
        # Not pydantic's JSON, which refuses the lone surrogates that a file's name may hold.
        return json.dumps(asdict(self), default=datetime.isoformat)

    @staticmethod
    def from_json(text: str) -> "Result":
        return _adapter().validate_python(json.loads(text))


@cache
def _adapter() -> TypeAdapter[Result]:
    return TypeAdapter(Result)


class Entries(Schema):
    """Some results and marks, as one line of the journal holds them."""

    format: Literal[1] = 1
    results: tuple[Result, ...] = ()
    puzzles: dict[str, Mark] = Field(default_factory=dict)
