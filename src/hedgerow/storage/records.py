"""Solo scores and puzzles' stars. Each change rereads the file under the lock, so running copies merge."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, timedelta
from pathlib import Path
from typing import Annotated

from pydantic import Field, StrictBool, StrictInt

from hedgerow.engine.errors import BadFile
from hedgerow.files.home import data_home
from hedgerow.files.safe import locked, write_atomically
from hedgerow.files.schema import Schema
from hedgerow.files.stored import encode, read_stored, validate_stored
from hedgerow.files.text import printable, reason

FORMAT = 1
MOST_STARS = 3


class Played(Schema):
    """A finished solo game, as the records hold it."""

    id: str
    game: str
    score: StrictInt
    date: Annotated[str, Field(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$")]
    take_back: StrictBool
    achievements: dict[str, StrictInt]
    """All that it met, each with its bonus on that day, so that editing the data rewrites no history."""


class Mark(Schema):
    """The best that has been done at one puzzle."""

    stars: Annotated[StrictInt, Field(ge=0, le=MOST_STARS)]
    solved: StrictBool


class _RecordsFile(Schema):
    format: int
    games: list[Played]
    puzzles: dict[str, Mark]


@dataclass
class Records:
    """The games and marks, indexed for the questions that are asked of them."""

    games: dict[str, Played] = field(default_factory=dict)
    """By the match's id, oldest first."""
    puzzles: dict[str, Mark] = field(default_factory=dict)
    """By code, or for a daily puzzle by `daily_key`."""
    problem: str = ""
    """Why the file couldn't be read or written."""

    def played(self, game: str) -> list[Played]:
        return [each for each in self.games.values() if each.game == game]

    def bests(self, game: str) -> list[Played]:
        """Highest first. Among equals, one without a take-back leads, and then the earliest."""
        return sorted(self.played(game), key=lambda each: (-each.score, each.take_back))

    def mark(self, key: str) -> Mark:
        return self.puzzles.get(key) or Mark(stars=0, solved=False)

    def streak(self, game: str, today: date) -> int:
        """Daily puzzles solved on successive days. Today's, while it waits, doesn't break the run."""
        day = today if self.mark(daily_key(game, today)).solved else today - timedelta(1)
        days = 0
        while self.mark(daily_key(game, day - timedelta(days))).solved:
            days += 1
        return days


def daily_key(game: str, day: date) -> str:
    return f"{game} {day.isoformat()}"


def records_path() -> Path:
    return data_home() / "records.json"


def load_records() -> Records:
    """Never raises: a file that can't be used gives empty records, with their `problem`."""
    path = records_path()
    try:
        if not path.exists():
            return Records()
        stored = validate_stored(read_stored(path, "a records file", FORMAT), path, _RecordsFile)
    except BadFile as error:
        # The folder comes last, since a small screen may have to cut the sentence short.
        fault = error.faults[0].replace(str(path), path.name)
        return Records(
            problem=printable(f"Records can't be kept: {fault}. Mend or move it, in {path.parent}")
        )
    except OSError as error:
        return Records(problem=_unwritable(error))
    return Records({game.id: game for game in stored.games}, dict(stored.puzzles))


def record_game(played: Played) -> Records:
    """A game has one entry. If it is taken back and ended again, the entry changes but keeps its place."""

    def change(records: Records) -> None:
        known = records.games.get(played.id, played)
        records.games[played.id] = played.model_copy(
            update={"date": known.date, "take_back": played.take_back or known.take_back}
        )

    return _update(change)


def record_puzzle(keys: list[str], mark: Mark) -> Records:
    def change(records: Records) -> None:
        for key in keys:
            known = records.mark(key)
            records.puzzles[key] = Mark(
                stars=max(mark.stars, known.stars), solved=mark.solved or known.solved
            )

    return _update(change)


def _update(change: Callable[[Records], None]) -> Records:
    with locked():
        records = load_records()
        before = _content(records)
        change(records)
        if not records.problem and (content := _content(records)) != before:
            try:
                write_atomically(records_path(), content)
            except OSError as error:
                records.problem = _unwritable(error)
    return records


def _content(records: Records) -> bytes:
    stored = _RecordsFile(format=FORMAT, games=list(records.games.values()), puzzles=records.puzzles)
    return encode(stored.model_dump())


def _unwritable(error: OSError) -> str:
    return printable(f"Records can't be kept ({reason(error)}). File: {records_path()}")
