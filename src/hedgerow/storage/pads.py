"""The files of score pads. One that is being filled in moves out of `unfinished/` when it is finished."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from pydantic import Field, NonNegativeInt

from hedgerow.engine.errors import BadFile
from hedgerow.files.home import data_home
from hedgerow.files.safe import write_atomically
from hedgerow.files.schema import Schema
from hedgerow.files.stored import encode, read_stored, validate_stored

FORMAT = 1


class Sheet(Schema):
    """One player's share of a pad."""

    name: str
    position: dict[str, object]
    """As it would be typed for `score`. The game's own schema checks it."""
    entered: tuple[str, ...] = ()
    """The fields that have been answered."""


class StoredPad(Schema):
    format: int = FORMAT
    game: Annotated[str, Field(pattern=r"^[a-z-]+$")]
    id: Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]
    sheets: Annotated[list[Sheet], Field(min_length=1)]
    seat: NonNegativeInt
    field: str
    """With `seat`, where the cursor is."""
    components: dict[str, object]


def finished_path(game: str, pad_id: str) -> Path:
    return data_home() / "pads" / f"{game}-{pad_id}.json"


def unfinished_path(game: str, pad_id: str) -> Path:
    return data_home() / "pads" / "unfinished" / f"{game}-{pad_id}.json"


def unfinished_pads(game: str) -> Iterator[Path]:
    """The latest first."""
    pattern = unfinished_path(game, "*")
    with suppress(OSError):
        yield from sorted(pattern.parent.glob(pattern.name), key=lambda path: -path.stat().st_mtime_ns)


def read_pad(path: Path) -> StoredPad:
    return validate_stored(read_stored(path, "a score pad", FORMAT), path, StoredPad)


def holds_other_than(path: Path, pad: StoredPad) -> bool:
    try:
        return read_pad(path) != pad
    except BadFile:
        return os.path.lexists(path)


def write_pad(path: Path, pad: StoredPad) -> None:
    """Raises `OSError`."""
    write_atomically(path, encode(pad.model_dump()))
