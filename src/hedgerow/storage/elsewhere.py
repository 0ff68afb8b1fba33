"""The list of saves outside the saves folder, kept so that they can be continued too."""

import os
from contextlib import suppress
from pathlib import Path

from pydantic import ConfigDict, OnErrorOmit

from hedgerow.engine.errors import BadFile
from hedgerow.files.home import data_home
from hedgerow.files.safe import write_atomically
from hedgerow.files.schema import Schema
from hedgerow.files.stored import encode, read_stored, validate_stored
from hedgerow.files.text import printable

FORMAT = 1
_MOST_KEPT = 100


class _Elsewhere(Schema):
    model_config = ConfigDict(extra="allow")

    format: int = FORMAT
    paths: tuple[OnErrorOmit[str], ...] = ()
    """Newest first."""


def _path() -> Path:
    return data_home() / "elsewhere.json"


def _read() -> _Elsewhere:
    if not _path().exists():
        return _Elsewhere()
    return validate_stored(read_stored(_path(), "a list of saves", FORMAT), _path(), _Elsewhere)


def saves_elsewhere() -> list[Path]:
    try:
        return [Path(path) for path in _read().paths]
    except (BadFile, OSError):
        return []


def note_elsewhere(save: Path) -> str | None:
    """Put a save first on the list. Call it under the lock. Returns what the players must mend, if so."""
    try:
        # A failed write loses no game and leaves nothing to mend, so it is not worth a warning.
        with suppress(OSError):
            known = _read()
            paths = tuple(dict.fromkeys([os.path.realpath(save), *known.paths]))[:_MOST_KEPT]
            write_atomically(_path(), encode(known.model_copy(update={"paths": paths}).model_dump()))
    except BadFile as error:
        return printable(
            f"The game is saved, but won't be listed until this file is mended or removed. {error.faults[0]}"
        )
    return None
