"""Reading the results and marks of the first two releases. Their files are never written."""

import json
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from datetime import date, datetime, time
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from pydantic import StrictBool, StrictInt

from hedgerow.engine.errors import BadFile
from hedgerow.files.schema import Schema
from hedgerow.files.stored import read_stored, validate_stored
from hedgerow.files.text import reason
from hedgerow.storage.result import Mark, PuzzleMark, Result, SeatResult


class _SoloGame(Schema):
    id: str
    game: str
    score: StrictInt
    date: date
    take_back: StrictBool
    achievements: dict[str, StrictInt]


class _Batch(Schema):
    """`records.json` has games, and a line of the journal has results."""

    format: int = 1
    games: tuple[_SoloGame, ...] = ()
    results: tuple[Result, ...] = ()
    puzzles: dict[str, Mark] = {}  # noqa: RUF012 (pydantic copies it)


def _database(path: Path) -> Iterator[_Batch]:
    # SQLite would wait for a lock on the file itself, and write to it to undo a killed transaction.
    with TemporaryDirectory() as folder:
        copy = shutil.copyfile(path, Path(folder, "copy"))
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{path}-journal", f"{copy}-journal")
        with closing(sqlite3.connect(copy)) as database:
            if database.execute("SELECT 1 FROM sqlite_master").fetchall():
                for key, stars, solved in database.execute("SELECT key, stars, solved FROM puzzles"):
                    yield _Batch(puzzles={key: {"stars": stars, "solved": bool(solved)}})  # type: ignore[dict-item]
                for (text,) in database.execute("SELECT result FROM results ORDER BY number"):
                    yield _Batch(results=(json.loads(str(text)),))


def _journal(path: Path) -> Iterator[_Batch]:
    for line in path.read_bytes().splitlines():
        # A kill could cut a line short.
        with suppress(ValueError, RecursionError):
            yield _Batch.model_validate(json.loads(line))


def _records(path: Path) -> Iterator[_Batch]:
    yield validate_stored(read_stored(path, "a records file", 1), path, _Batch)


READERS = {"history.sqlite3": _database, "records.json": _records, "history.jsonl": _journal}
"""The database is first, since a campaign follows its order."""


def old_files(folder: Path) -> dict[str, str]:
    """The names of those that are there, each with its size and time."""
    found = {name: (folder / name).stat() for name in READERS if os.path.isfile(folder / name)}
    return {name: f"{status.st_size} {status.st_mtime_ns}" for name, status in found.items()}


def old_entries(path: Path) -> Iterator[Result | PuzzleMark]:
    """All that can be read of one of them. If that isn't all, `BadFile` follows."""
    pads: dict[str, Result] = {}
    try:
        for batch in READERS[path.name](path):
            yield from (PuzzleMark(key, mark) for key, mark in batch.puzzles.items())
            for game in batch.games:
                seats = (SeatResult("", game.score, take_backs=int(game.take_back)),)
                finished = datetime.combine(game.date, time())
                yield Result(game.id, game.game, finished, seats, achievements=game.achievements)
            for old in batch.results:
                result = replace(old, path=_relative(old.path, path.parent))
                if before := pads.get(result.id):
                    result = replace(result, finished=before.finished, corrections=before.corrections + 1)
                if result.with_box:
                    pads[result.id] = result
                yield result
    except OSError as error:
        raise BadFile(f"{path}: can't be read: {reason(error)}") from None
    except (sqlite3.DatabaseError, ValueError, RecursionError):
        raise BadFile(f"{path}: the file is damaged") from None


def _relative(path: str, folder: Path) -> str:
    """The old paths are absolute, and the folder may have moved since, even from another system."""
    inner = "/".join(PureWindowsPath(path).parts[-2:])
    ours = os.path.exists(folder / inner) or not os.path.exists(path)
    return inner if ours and inner.startswith(("saves/", "pads/")) else path
