"""The history's SQLite database, and the one in memory that stands in while that can't be used."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Lock
from typing import TypeVar

from hedgerow.files.home import data_home
from hedgerow.files.safe import stamp_of
from hedgerow.files.text import printable, reason

T = TypeVar("T")

FORMAT = 1

_PATIENCE = 3  # seconds; a copy that was suspended in a transaction must not stop this one
_SCHEMA = (
    """CREATE TABLE results (
        number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, game TEXT NOT NULL, finished TEXT NOT NULL,
        solo INTEGER NOT NULL, result TEXT NOT NULL)""",
    "CREATE INDEX results_by_time ON results (finished)",
    "CREATE INDEX results_by_game ON results (game, finished)",
    "CREATE TABLE puzzles (key TEXT PRIMARY KEY, stars INTEGER NOT NULL, solved INTEGER NOT NULL)",
    "CREATE TABLE taken_in (name TEXT PRIMARY KEY, stamp TEXT NOT NULL)",
    """CREATE TABLE saves (
        path BLOB PRIMARY KEY, stamp TEXT NOT NULL, modified REAL NOT NULL, unfinished INTEGER NOT NULL,
        unrecorded INTEGER NOT NULL, summary TEXT NOT NULL)""",
    "CREATE INDEX saves_by_time ON saves (modified, path)",
    "CREATE INDEX saves_unfinished ON saves (modified, path) WHERE unfinished",
    "CREATE INDEX saves_unrecorded ON saves (modified, path) WHERE unrecorded",
    f"PRAGMA user_version = {FORMAT}",
)
# SQLite notices damage to its pages, but damage inside a row shows only when the row is parsed.
_FAILURES = (sqlite3.Error, OSError, ValueError, TypeError)


class _NewerFormat(sqlite3.DatabaseError):
    pass


@dataclass
class _StandIn:
    connection: sqlite3.Connection
    problem: str
    stamp: str
    """The file's, when it failed. Once that changes, the file is tried again."""


_stand_ins: dict[Path, _StandIn] = {}
_one_thread = Lock()


def database_path() -> Path:
    return data_home() / "history.sqlite3"


def database_problem() -> str:
    """Why the last transaction didn't reach the file, if it didn't."""
    stand_in = _stand_ins.get(database_path())
    return stand_in.problem if stand_in else ""


def read(work: Callable[[sqlite3.Connection], T]) -> T:
    return _transact(work, writes=False)


def write(work: Callable[[sqlite3.Connection], T]) -> T:
    """All of it happens or none. `work` may be run again on the stand-in, so it must do nothing else."""
    return _transact(work, writes=True)


def _transact(work: Callable[[sqlite3.Connection], T], writes: bool) -> T:
    path = database_path()
    with _one_thread:
        if path in _stand_ins and _stand_ins[path].stamp != stamp_of(path):
            _stand_ins.pop(path).connection.close()
        if path not in _stand_ins:
            try:
                with closing(_connect(path, create=writes)) as connection:
                    return _run(connection, work, writes)
            except _FAILURES as error:
                _stand_ins[path] = _StandIn(_copy_of(path), _explain(error, path), stamp_of(path))
        stand_in = _stand_ins[path]
        try:
            return _run(stand_in.connection, work, writes)
        except _FAILURES:
            # The copy has the file's own fault.
            stand_in.connection.close()
            stand_in.connection = _in_memory()
            return _run(stand_in.connection, work, writes)


def _connect(path: Path, create: bool) -> sqlite3.Connection:
    if not create and not path.exists():
        return _in_memory()
    path.parent.mkdir(parents=True, exist_ok=True)
    return sqlite3.connect(path, timeout=_PATIENCE, isolation_level=None)


def _in_memory() -> sqlite3.Connection:
    return sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)


def _copy_of(path: Path) -> sqlite3.Connection:
    """A full disk can still be read. If the file can't, the copy is empty."""
    copy = _in_memory()
    with suppress(*_FAILURES):
        if path.is_file():
            with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as source:
                # Take the read lock first, since `backup` would wait for it without end.
                source.execute("BEGIN")
                _format(source)
                source.backup(copy)
    return copy


def _format(connection: sqlite3.Connection) -> int:
    found: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if found > FORMAT:
        raise _NewerFormat(found)
    return found


def _run(connection: sqlite3.Connection, work: Callable[[sqlite3.Connection], T], writes: bool) -> T:
    with connection:
        connection.execute("BEGIN IMMEDIATE" if writes or not _format(connection) else "BEGIN")
        # Asked again under the lock, as another copy may have just made the tables.
        if not _format(connection):
            for statement in _SCHEMA:
                connection.execute(statement)
        return work(connection)


def _explain(error: Exception, path: Path) -> str:
    """The folder comes last, since a small screen may have to cut the sentence short."""
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR)
    if isinstance(error, _NewerFormat):
        fault = "was written by a newer Hedgerow. Upgrade to use it. It is"
    elif isinstance(error, OSError):
        fault = f"can't be written ({reason(error)}). It belongs"
    elif isinstance(error, sqlite3.OperationalError) and code != sqlite3.SQLITE_ERROR:
        fault = f"can't be written ({error}). It is"
    else:
        fault = "is damaged. Move it away, and it is rebuilt. It is"
    return printable(f"The history, {path.name}, {fault} in {path.parent}")
