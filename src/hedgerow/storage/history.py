"""Putting results and marks into the database, and reading them back.

What the database can't take is left in the `waiting` folder, and taken in when it next can.
"""

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from sqlite3 import Connection

from hedgerow.engine.errors import BadFile
from hedgerow.files.home import data_home
from hedgerow.files.safe import stamp_of, write_atomically
from hedgerow.files.stored import read_stored, validate_stored
from hedgerow.files.text import printable, reason
from hedgerow.storage.database import database_problem, read, write
from hedgerow.storage.old_records import old_records_path, read_old_records
from hedgerow.storage.result import Entries, Mark, Result

_WAITING_FORMAT = 1


def keep(entries: Entries) -> None:
    """Safe to repeat. Raises `BadFile` if they could be written nowhere."""
    take_in()
    write(lambda database: put(database, entries))
    if database_problem():
        content = json.dumps(entries.model_dump(), default=datetime.isoformat).encode()
        try:
            write_atomically(_waiting_folder() / f"{hashlib.sha256(content).hexdigest()[:16]}.json", content)
        except OSError as error:
            raise BadFile(printable(f"Records can't be kept ({reason(error)}), in {data_home()}")) from None


def put(database: Connection, entries: Entries) -> None:
    """A game has one row, which keeps its date and its place. A puzzle keeps its best mark."""
    for result in entries.results:
        known = find_result(database, result.id)
        if known and (result := known.updated(result)) == known:
            continue
        database.execute(
            """INSERT INTO results (id, game, finished, solo, result) VALUES (?, ?, ?, ?, ?)
            ON CONFLICT (id) DO UPDATE
            SET game = excluded.game, solo = excluded.solo, result = excluded.result""",
            [
                printable(result.id),
                printable(result.game),
                result.finished.isoformat(),
                result.solo,
                result.to_json(),
            ],
        )
    database.executemany(
        """INSERT INTO puzzles VALUES (?, ?, ?) ON CONFLICT (key) DO UPDATE
        SET stars = max(stars, excluded.stars), solved = max(solved, excluded.solved)""",
        [(printable(key), mark.stars, mark.solved) for key, mark in entries.puzzles.items()],
    )


def find_result(database: Connection, id: str) -> Result | None:
    row = database.execute("SELECT result FROM results WHERE id = ?", [printable(id)]).fetchone()
    return Result.from_json(row[0]) if row else None


def take_in() -> str:
    """Bring in `records.json` and whatever is waiting. Returns what is wrong with the history, if so."""
    problem = _take_in_file(old_records_path(), read_old_records)
    waiting: list[Path] = []
    with suppress(OSError):
        waiting = sorted(_waiting_folder().glob("*.json"), key=lambda path: path.stat().st_mtime_ns)
    for path in waiting:
        if fault := _take_in_file(path, _read_waiting):
            problem = fault
        elif not database_problem():
            with suppress(OSError):
                path.unlink()
    return database_problem() or problem


def _take_in_file(path: Path, reader: Callable[[Path], Entries]) -> str:
    """Once, and again if the file changes, as it does if an older release is still in use."""
    seen = (printable(path.name), stamp := stamp_of(path))
    asked = "SELECT 1 FROM taken_in WHERE name = ? AND stamp = ?"
    if read(lambda database: database.execute(asked, seen).fetchone()) or not stamp:
        return ""
    try:
        entries = reader(path)
    except BadFile as error:
        fault = error.faults[0].replace(str(path), path.name)
        return printable(f"Some records are left out: {fault}. Mend or move it, in {path.parent}")

    def take(database: Connection) -> None:
        put(database, entries)
        database.execute("INSERT OR REPLACE INTO taken_in VALUES (?, ?)", seen)

    write(take)
    return ""


def _waiting_folder() -> Path:
    return data_home() / "waiting"


def _read_waiting(path: Path) -> Entries:
    return validate_stored(read_stored(path, "a waiting result", _WAITING_FORMAT), path, Entries)


def count_results(game: str | None = None) -> int:
    query = f"SELECT count(*) FROM results {_of(game)}"
    return int(read(lambda database: database.execute(query, {"game": game}).fetchone()[0]))


def read_results(game: str | None = None, start: int = 0, most: int = -1) -> list[Result]:
    """Newest first."""
    clauses = f"{_of(game)} ORDER BY finished DESC, number DESC LIMIT :most OFFSET :start"
    return _select(clauses, game=game, most=most, start=start)


def read_solo_results() -> list[Result]:
    """In the order in which they were recorded, so that a late arrival rewrites no campaign."""
    return _select("WHERE solo ORDER BY number")


def read_marks() -> dict[str, Mark]:
    def work(database: Connection) -> dict[str, Mark]:
        rows = database.execute("SELECT key, stars, solved FROM puzzles")
        return {key: Mark(stars=stars, solved=bool(solved)) for key, stars, solved in rows}

    return read(work)


def _of(game: str | None) -> str:
    return "WHERE game = :game" if game else ""


def _select(clauses: str, **values: object) -> list[Result]:
    query = f"SELECT result FROM results {clauses}"
    return read(lambda database: [Result.from_json(text) for (text,) in database.execute(query, values)])
