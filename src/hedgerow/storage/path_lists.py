"""Two short lists of files, the latest first: the saves outside the saves folder, and all that was played.

The second says what to carry on with. The files' own times can't: a clock may be set back or tick coarsely,
and copying a folder loses them.
"""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from pydantic import ConfigDict, OnErrorOmit

from hedgerow.engine.errors import BadFile
from hedgerow.files.home import data_home, stored_path
from hedgerow.files.safe import write_atomically
from hedgerow.files.schema import Schema
from hedgerow.files.stored import encode, read_stored, validate_stored

FORMAT = 1
ELSEWHERE, RECENT = "elsewhere.json", "recent.json"

_MOST_KEPT = 100


class _PathList(Schema):
    model_config = ConfigDict(extra="allow")

    format: int = FORMAT
    paths: tuple[OnErrorOmit[str], ...] = ()


def _read(path: Path) -> _PathList:
    content = read_stored(path, "a list of saves", FORMAT) if path.exists() else {}
    return validate_stored(content, path, _PathList)


def read_paths(name: str, folder: Path | None = None) -> tuple[str, ...]:
    """As `stored_path` gives them. A list that can't be read is empty."""
    with suppress(BadFile, OSError):
        return _read((folder or data_home()) / name).paths
    return ()


def put_first(name: str, file: Path) -> str:
    """Call it under the lock. Returns the fault in a list that can't be read, which is left as it is."""
    try:
        # A failed write loses no game and leaves nothing to mend, so it is not worth a warning.
        with suppress(OSError):
            known = _read(data_home() / name)
            if (paths := tuple(dict.fromkeys([stored_path(file), *known.paths]))[:_MOST_KEPT]) != known.paths:
                write_atomically(data_home() / name, encode(known.model_dump() | {"paths": paths}))
    except BadFile as error:
        return error.faults[0]
    return ""


def latest_first(times: Mapping[str, float]) -> list[str]:
    """Stored paths, with the last played first. Any that aren't on the list follow, by their files' times."""
    ranks = {path: rank for rank, path in enumerate(reversed(read_paths(RECENT)), 1)}
    return sorted(times, key=lambda path: (ranks.get(path, 0), times[path], path), reverse=True)


def latest_files(folder: Path, game: str) -> list[Path]:
    """That game's pads or puzzles, with the last played first."""
    times = {}
    with suppress(OSError):
        for file in filter(Path.exists, folder.glob(f"{game}-*.json")):
            times[stored_path(file)] = file.stat().st_mtime
    return [data_home() / path for path in latest_first(times)]
