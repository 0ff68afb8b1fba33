"""Putting results and marks into the database and the journal, and reading them back."""

from collections.abc import Callable
from sqlite3 import Connection
from typing import TypeVar

from hedgerow.engine.errors import BadFile
from hedgerow.files.home import data_home
from hedgerow.files.safe import stamp_of
from hedgerow.files.text import printable, reason
from hedgerow.storage import journal
from hedgerow.storage.database import database_problem, read, write
from hedgerow.storage.old_records import old_records_path, read_old_records
from hedgerow.storage.result import Entries, Mark, Result

T = TypeVar("T")


def keep(entries: Entries, only_copy: bool = False) -> None:
    """Safe to repeat. Raises `BadFile` if they could be written nowhere.

    What the database already has isn't journalled again, unless it is about to be the `only_copy`.
    """

    def change(database: Connection) -> bool:
        before = database.total_changes
        put(database, entries)
        return database.total_changes != before

    import_results()
    if write(change) or only_copy or database_problem():
        try:
            journal.append(entries)
        except OSError as error:
            if database_problem():
                problem = f"Records can't be kept ({reason(error)}), in {data_home()}"
                raise BadFile(printable(problem)) from None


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
        SET stars = max(stars, excluded.stars), solved = max(solved, excluded.solved)
        WHERE excluded.stars > stars OR excluded.solved > solved""",
        [(printable(key), mark.stars, mark.solved) for key, mark in entries.puzzles.items()],
    )


def find_result(database: Connection, id: str) -> Result | None:
    row = database.execute("SELECT result FROM results WHERE id = ?", [printable(id)]).fetchone()
    return Result.from_json(row[0]) if row else None


def import_results() -> str:
    """Bring in what is new in `records.json` and the journal. Returns what is wrong, if anything."""
    seen = read(_taken_in)
    batches: list[Entries] = []
    reached, problem = dict(seen), ""
    # It changes if the first release is still in use.
    if (stamp := stamp_of(path := old_records_path())) and stamp != seen.get("records"):
        try:
            batches.append(read_old_records(path))
            reached["records"] = stamp
        except BadFile as error:
            fault = error.faults[0].replace(str(path), path.name)
            problem = printable(f"Some records are left out: {fault}. Mend or move it, in {path.parent}")
    start = seen.get("journal", "")
    lines, end = journal.read_from(int(start) if start.isdecimal() else 0)
    if lines:
        reached["journal"] = str(end)

    def take(database: Connection) -> None:
        for entries in (*batches, *lines):
            put(database, entries)
        # An empty stand-in may have taken over since, and it has not had the earlier lines.
        if _taken_in(database) == seen:
            database.executemany("INSERT OR REPLACE INTO taken_in VALUES (?, ?)", reached.items())

    if batches or lines:
        write(take)
    return database_problem() or problem


def _taken_in(database: Connection) -> dict[str, str]:
    return {name: str(stamp) for name, stamp in database.execute("SELECT name, stamp FROM taken_in")}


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

    return _read_whole(work)


def _of(game: str | None) -> str:
    return "WHERE game = :game" if game else ""


def _select(clauses: str, **values: object) -> list[Result]:
    query = f"SELECT result FROM results {clauses}"
    return _read_whole(
        lambda database: [Result.from_json(text) for (text,) in database.execute(query, values)]
    )


def _read_whole(work: Callable[[Connection], T]) -> T:
    """If this very reading finds the damage, the stand-in is empty until it has taken everything in."""
    found = read(work)
    if not database_problem():
        return found
    import_results()
    return read(work)
