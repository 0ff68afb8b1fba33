"""What the history holds: a game's result, a puzzle's mark, a deal's latest try, and a deletion."""

import os
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Literal, TypeAlias

from pydantic import Field, NaiveDatetime, StrictBool, StrictInt

from hedgerow.files.home import data_home
from hedgerow.match.daily import DailyTry

MOST_STARS = 3


def _file(stored: str) -> Path | None:
    return data_home() / stored if os.path.isfile(data_home() / stored) else None


@dataclass(frozen=True, slots=True)
class Mark:
    """The best that has been done at one puzzle."""

    stars: Annotated[StrictInt, Field(ge=0, le=MOST_STARS)]
    solved: StrictBool

    def best_with(self, other: "Mark") -> "Mark":
        return Mark(max(self.stars, other.stars), self.solved or other.solved)


@dataclass(frozen=True, slots=True)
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
    played_as: str = ""
    """The name in the save or pad, if the player has since been renamed."""
    kinds: dict[str, int] = field(default_factory=dict)
    """The points by kind, where a game's kinds are not its categories. Earlier releases kept none."""

    @property
    def by_kind(self) -> dict[str, int]:
        return self.kinds or self.points

    @property
    def aided(self) -> bool:
        return bool(self.tips or self.take_backs)

    def renamed(self, name: str) -> "SeatResult":
        return self if name == self.name else replace(self, name=name, played_as=self.played_as or self.name)


@dataclass(frozen=True, slots=True)
class Result:
    id: str
    game: str
    finished: NaiveDatetime
    """In local time."""
    seats: Annotated[tuple[SeatResult, ...], Field(min_length=1)]
    path: str = ""
    """Its save or score pad, as `stored_path` gives it. That may since have been deleted."""
    with_box: bool = False
    """Whether it was played with the real box, and only scored here."""
    achievements: dict[str, int] = field(default_factory=dict)
    """All that it met, each with its bonus on that day, so that editing the data rewrites no history."""
    corrections: int = 0
    """How often its pad has been finished again, or its date changed."""
    daily: DailyTry | None = None

    @property
    def date(self) -> str:
        return self.finished.date().isoformat()

    @property
    def file(self) -> Path | None:
        """Its save or score pad, if that is still there."""
        return _file(self.path)

    @property
    def solo(self) -> bool:
        """Whether it counts towards the solo bests and a campaign. A deal that was seen before doesn't."""
        if self.daily and self.daily.number > 1:
            return False
        return len(self.seats) == 1 and not self.player.bot and not self.with_box

    @property
    def player(self) -> SeatResult:
        """That of a solo game."""
        return self.seats[0]

    @property
    def par(self) -> int | None:
        return self.daily.par if self.daily else None

    def with_par(self, par: int | None) -> "Result":
        return replace(self, daily=replace(self.daily, par=par)) if self.daily and self.par is None else self

    @property
    def tips(self) -> int:
        return sum(seat.tips for seat in self.seats)

    @property
    def take_backs(self) -> int:
        return sum(seat.take_backs for seat in self.seats)

    @property
    def revision(self) -> tuple[int, bool]:
        """Higher for the later account of a game, or else for the one with names. No clock has a say."""
        return self.take_backs + self.corrections, bool(self.player.name)

    def updated(self, other: "Result") -> "Result":
        """With another account of the same game. Renamed players stay so, and only a pad changes the date."""
        if other.revision <= self.revision:
            moved = other.revision == self.revision and other.path and not self.file
            kept = replace(self, path=other.path) if moved else self
            return kept.with_par(other.par)._with_kinds_of(other)
        names = {seat.played_as: seat.name for seat in self.seats if seat.played_as}
        seats = tuple(seat.renamed(names.get(seat.played_as or seat.name, seat.name)) for seat in other.seats)
        return replace(other, seats=seats, finished=(other if other.with_box else self).finished)

    def _with_kinds_of(self, other: "Result") -> "Result":
        """With any points by kind that it lacks, from an account that has the same points by category."""
        if [seat.points for seat in self.seats] != [seat.points for seat in other.seats]:
            return self
        pairs = zip(self.seats, other.seats, strict=True)
        return replace(
            self, seats=tuple(replace(ours, kinds=ours.kinds or theirs.kinds) for ours, theirs in pairs)
        )


@dataclass(frozen=True, slots=True)
class Deleted:
    """It takes a result's place, so that neither a save nor an import brings the result back."""

    id: str
    deleted: Literal[True]


@dataclass(frozen=True, slots=True)
class PuzzleMark:
    puzzle: str
    """Its code, or a daily puzzle's game and date."""
    mark: Mark


@dataclass(frozen=True, slots=True)
class LatestTry:
    """The try at a day's deal that was last begun. It outlasts its save, so no later one passes for it."""

    deal: str
    """Its game and date."""
    number: StrictInt
    id: str
    path: str
    """Its save, as `stored_path` gives it."""

    @property
    def file(self) -> Path | None:
        return _file(self.path)


Entry: TypeAlias = Result | Deleted | PuzzleMark | LatestTry
