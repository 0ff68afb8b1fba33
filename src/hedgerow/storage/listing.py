"""Finding the saved games, and saying enough about each to choose among them.

The database's index spares reading them all. The files are the truth, and it is brought into line with them.
"""

import heapq
import json
import os
import stat
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from hedgerow.engine.errors import BadFile
from hedgerow.engine.progress import Progress, unwatched
from hedgerow.files.safe import stamp
from hedgerow.storage.database import read, write
from hedgerow.storage.elsewhere import saves_elsewhere
from hedgerow.storage.history import find_result, put
from hedgerow.storage.result import Entries, Result
from hedgerow.storage.saves import read_save, saves_folder

_BATCH = 200


@dataclass(frozen=True)
class SaveSummary:
    path: Path
    modified: float
    game: str = ""
    id: str = ""
    names: Sequence[str] = ()
    scores: Sequence[int] = ()
    """Empty while a table that hides its running scores plays on."""
    moves: int = 0
    take_backs: int = 0
    over: bool = False
    problem: str = ""
    """Why it can't be opened."""

    @property
    def when(self) -> datetime:
        return datetime.fromtimestamp(self.modified)

    @property
    def unfinished(self) -> bool:
        return not self.over and not self.problem


class _File(NamedTuple):
    modified: float
    path: bytes
    """As the system has it, since a name needn't be UTF-8, and a `Path` for each of thousands is slow."""
    stamp: str
    regular: bool


class SaveIndex:
    """The index, compared with the files as they are now. None is opened until it is needed."""

    def __init__(self) -> None:
        known = read(lambda database: dict(database.execute("SELECT path, stamp FROM saves")))
        found = _look()
        if gone := known.keys() - found.keys():
            rows = [(path,) for path in gone]
            write(lambda database: database.executemany("DELETE FROM saves WHERE path = ?", rows))
        self.stale = sorted(
            _File(status.st_mtime, path, now, stat.S_ISREG(status.st_mode))
            for path, status in found.items()
            if known.get(path) != (now := stamp(status))
        )
        """The files that are new or changed, oldest first."""

    def update(self, progress: Progress = unwatched, most: int | None = None) -> None:
        """Read the stale files, or the newest `most` of them."""
        self._read(len(self.stale), progress, most)

    def latest_unfinished(self, most: int | None = None) -> SaveSummary | None:
        """If it takes reading more than `most` files to be sure, this is the latest that is known of."""
        known = self._latest_known()
        newer = sum(not known or file.modified >= known.modified for file in self.stale)
        self._read(newer, unwatched, most, until_unfinished=True)
        return self._latest_known() if newer else known

    def _latest_known(self) -> SaveSummary | None:
        stale = {file.path for file in self.stale}
        saves = indexed_unfinished(len(stale) + 1)
        return next((save for save in saves if os.fsencode(save.path) not in stale), None)

    def _read(
        self, wanted: int, progress: Progress, most: int | None, until_unfinished: bool = False
    ) -> None:
        total = wanted if most is None else min(most, wanted)
        batch: list[tuple[_File, SaveSummary]] = []
        try:
            for done in range(total):
                progress(done / total)
                file = self.stale.pop()
                batch.append((file, summary := _summary(file)))
                if until_unfinished and summary.unfinished:
                    break
                if len(batch) == _BATCH:
                    _store(batch)
                    batch = []
        finally:
            _store(batch)


def latest_unfinished() -> SaveSummary | None:
    return SaveIndex().latest_unfinished()


def saved_games() -> Iterator[SaveSummary]:
    """Newest first. One that the index lacks is read only when asked for."""
    stale = SaveIndex().stale
    paths = {file.path for file in stale}
    fresh = (save for save in indexed_saves() if os.fsencode(save.path) not in paths)
    return heapq.merge(fresh, map(_summary, reversed(stale)), key=lambda save: save.modified, reverse=True)


def count_indexed() -> int:
    return int(read(lambda database: database.execute("SELECT count(*) FROM saves").fetchone()[0]))


def indexed_saves(start: int = 0, most: int = -1) -> list[SaveSummary]:
    """Newest first, as the index has them."""
    return _select("ORDER BY modified DESC, path DESC LIMIT ? OFFSET ?", most, start)


def indexed_unfinished(most: int) -> list[SaveSummary]:
    return _select("WHERE unfinished ORDER BY modified DESC, path DESC LIMIT ?", most)


def forget_save(path: Path) -> None:
    write(lambda database: database.execute("DELETE FROM saves WHERE path = ?", [os.fsencode(path)]))


def unrecorded_saves(most: int = -1) -> list[SaveSummary]:
    """The finished ones whose results the history lacks, oldest first."""
    return _select("WHERE unrecorded ORDER BY modified, path LIMIT ?", most)


def note_recorded(saves: Sequence[SaveSummary], results: Sequence[Result]) -> None:
    """In one transaction, so that a kill can't leave a save ticked off without its result."""

    def work(database: Connection) -> None:
        put(database, Entries(results=tuple(results)))
        rows = [(os.fsencode(save.path), save.modified) for save in saves]
        database.executemany("UPDATE saves SET unrecorded = 0 WHERE path = ? AND modified = ?", rows)

    if saves:
        write(work)


def _look() -> dict[bytes, os.stat_result]:
    found = {}
    for path in saves_elsewhere():
        with suppress(OSError, ValueError):
            found[os.fsencode(os.path.realpath(path))] = path.stat()
    with suppress(OSError), os.scandir(os.fsencode(os.path.realpath(saves_folder()))) as entries:
        for entry in entries:
            if entry.name.endswith(b".json"):
                try:
                    found[os.path.realpath(entry.path) if entry.is_symlink() else entry.path] = entry.stat()
                except OSError:
                    continue
    return found


def _summary(file: _File) -> SaveSummary:
    path = Path(os.fsdecode(file.path))
    if not file.regular:
        return SaveSummary(path, file.modified, problem=f"{path}: this is not an ordinary file")
    try:
        save, _ = read_save(path)
    except BadFile as error:
        return SaveSummary(path, file.modified, problem=error.faults[0])
    shown = (save.over or save.options.running_scores) and len(save.scores) == len(save.seats)
    return SaveSummary(
        path,
        file.modified,
        save.game,
        save.id,
        names=[seat.name for seat in save.seats],
        scores=save.scores if shown else [],
        moves=len(save.moves),
        take_backs=len(save.take_backs),
        over=save.over,
    )


def _store(batch: Sequence[tuple[_File, SaveSummary]]) -> None:
    def work(database: Connection) -> None:
        for file, save in batch:
            about = {key: value for key, value in asdict(save).items() if key not in ("path", "modified")}
            unrecorded = save.over and not _tells_of(find_result(database, save.id), save)
            database.execute(
                "INSERT OR REPLACE INTO saves VALUES (?, ?, ?, ?, ?, ?)",
                [file.path, file.stamp, file.modified, save.unfinished, unrecorded, json.dumps(about)],
            )

    if batch:
        write(work)


def _tells_of(result: Result | None, save: SaveSummary) -> bool:
    return result is not None and (result.path, result.take_backs) == (str(save.path), save.take_backs)


def _select(clauses: str, *values: int) -> list[SaveSummary]:
    query = f"SELECT path, modified, summary FROM saves {clauses}"
    return read(
        lambda database: [
            SaveSummary(Path(os.fsdecode(path)), modified, **json.loads(about))
            for path, modified, about in database.execute(query, values)
        ]
    )
