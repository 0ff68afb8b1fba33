"""A line for each result and mark, only ever added to, from which a lost database is rebuilt."""

import errno
import json
import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from hedgerow.files.home import data_home
from hedgerow.storage.result import Entries


def journal_path() -> Path:
    return data_home() / "history.jsonl"


def append(entries: Entries) -> None:
    """Raises `OSError`."""
    path = journal_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.is_fifo():
        raise OSError(errno.EINVAL, f"{path.name} is a named pipe")
    # The first newline ends any line that a kill cut short. One write keeps two copies' lines apart.
    line = f"\n{json.dumps(entries.model_dump(), default=datetime.isoformat)}\n"
    with path.open("ab") as file:
        file.write(line.encode())
        file.flush()
        os.fsync(file.fileno())


def read_from(start: int) -> tuple[list[Entries], int]:
    """The whole lines after that many bytes, and where they end. A damaged one costs no other."""
    path, raw = journal_path(), b""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                if start > path.stat().st_size:
                    start = 0
                file.seek(start)
                raw = file.read()
    whole, found = raw[: raw.rfind(b"\n") + 1], []
    for line in filter(None, whole.splitlines()):
        with suppress(ValueError, RecursionError):
            found.append(Entries.model_validate(json.loads(line)))
    return found, start + len(whole)
