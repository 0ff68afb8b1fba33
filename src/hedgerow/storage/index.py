"""`index.sqlite3`, which carries the saves' summaries from one run to the next. Nothing rests on it."""

import re
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from hedgerow.files.home import data_home
from hedgerow.files.text import CONTROL, printable

NAME = "index.sqlite3"

_PATIENCE = 0.2  # seconds; doing without the index is better than waiting for another copy
_PASSING = ("BUSY", "LOCKED", "READONLY", "FULL", "IOERR", "CANTOPEN", "PERM")


class SaveSummary(NamedTuple):
    """A row of the index. It is flat, since thousands are loaded at once."""

    key: str
    """The file, as `stored_path` gives it."""
    modified: float
    version: str
    problem: str = ""
    """Why it can't be opened."""
    game: str = ""
    id: str = ""
    name_lines: str = ""
    score_words: str = ""
    moves: int = 0
    take_backs: int = 0
    over: int = 0

    @property
    def path(self) -> Path:
        return data_home() / self.key

    @property
    def names(self) -> list[str]:
        return self.name_lines.split("\n")

    @property
    def scores(self) -> list[int]:
        """Empty while a table that hides its running scores plays on."""
        return [int(score) for score in re.findall("-?[0-9]+", self.score_words)]

    @property
    def when(self) -> datetime:
        return datetime.fromtimestamp(self.modified)

    @property
    def unfinished(self) -> bool:
        return not self.over and not self.problem


def read_index(home: Path) -> dict[str, SaveSummary]:
    rows, types = _execute(home, "SELECT {columns} FROM saves"), tuple(SaveSummary.__annotations__.values())
    return {row[0]: SaveSummary._make(row) for row in rows if tuple(map(type, row)) == types}


def add_to_index(saves: Sequence[SaveSummary]) -> None:
    """A problem may pass, and SQLite takes no name that isn't UTF-8, so those files are read in each run."""
    if rows := [save for save in saves if not save.problem and not CONTROL.search(save.key)]:
        _execute(data_home(), "INSERT OR REPLACE INTO saves ({columns}) VALUES ({marks})", rows)


def drop_from_index(keys: Sequence[str]) -> None:
    if keys:
        _execute(data_home(), "DELETE FROM saves WHERE key = ?", [(printable(key),) for key in keys])


def _execute(home: Path, statement: str, rows: Sequence[Sequence[object]] = ()) -> list[Any]:
    path, columns = home / NAME, ", ".join(SaveSummary._fields)
    statement = statement.format(columns=columns, marks=", ".join("?" * len(SaveSummary._fields)))
    try:
        with closing(sqlite3.connect(path, timeout=_PATIENCE)) as index, index:
            index.execute(f"CREATE TABLE IF NOT EXISTS saves ({columns}, PRIMARY KEY (key))")
            return (index.executemany(statement, rows) if rows else index.execute(statement)).fetchall()
    except sqlite3.ProgrammingError:
        raise
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        # Otherwise it is damaged, or has another release's columns.
        if not any(word in getattr(error, "sqlite_errorname", "") for word in _PASSING):
            with suppress(OSError):
                path.unlink()
        return []
