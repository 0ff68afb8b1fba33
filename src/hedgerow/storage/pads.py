"""The files of score pads. One that is being filled in moves out of `unfinished/` when it is finished."""

import os
from contextlib import suppress
from datetime import date
from pathlib import Path
from secrets import token_hex
from typing import Annotated

from pydantic import Field, NonNegativeInt

from hedgerow.engine.errors import BadFile
from hedgerow.files.home import data_home
from hedgerow.files.safe import locked, write_atomically
from hedgerow.files.schema import Schema
from hedgerow.files.stored import encode, read_stored, validate_stored
from hedgerow.storage.path_lists import RECENT, put_first

UNFINISHED = Path("pads", "unfinished")
FORMAT = 2
"""Format 2 adds `day`. A pad without one is written in format 1."""


class Sheet(Schema):
    """One player's share of a pad."""

    name: str
    position: dict[str, object]
    """As it would be typed for `score`. The game's own schema checks it."""
    entered: tuple[str, ...] = ()
    """The fields that have been answered."""


class StoredPad(Schema):
    format: int
    game: Annotated[str, Field(pattern=r"^[a-z-]+$")]
    id: Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]
    sheets: Annotated[list[Sheet], Field(min_length=1)]
    seat: NonNegativeInt
    field: str
    """With `seat`, where the cursor is."""
    components: dict[str, object]
    day: date | None = None
    """When the game was played, if that was given."""


def finished_pads(folder: Path) -> dict[str, Path]:
    """Those in a data folder, by id."""
    with suppress(OSError):
        return {path.stem.rpartition("-")[2]: path for path in (folder / "pads").glob("*.json")}
    return {}


def read_pad(path: Path) -> StoredPad:
    return validate_stored(read_stored(path, "a score pad", FORMAT), path, StoredPad)


class PadFile:
    """Where one pad is kept. It never replaces anything but what it last wrote or read."""

    def __init__(self, game: str, id: str = "") -> None:
        self.game, self.id = game, id or token_hex(8)
        self.known: tuple[bool, StoredPad | None] | None = None
        """Whether it was unfinished when it was last written or read, and its content."""

    @property
    def finished(self) -> Path:
        return data_home() / "pads" / f"{self.game}-{self.id}.json"

    @property
    def unfinished(self) -> Path:
        return data_home() / UNFINISHED / self.finished.name

    def _now(self) -> tuple[bool, StoredPad | None] | None:
        for path in filter(os.path.lexists, (self.unfinished, self.finished)):
            with suppress(BadFile):
                return path == self.unfinished, read_pad(path)
            return True, None
        return None

    def write(self, pad: StoredPad, finishing: bool = False) -> bool:
        """Returns whether it had to take a new id, as another copy had written. Raises `OSError`."""
        with locked():
            now = self._now()
            # Two windows that finish with the same entries have scored one game.
            agreed = finishing and now and now[1] and (now[1].sheets, now[1].day) == (pad.sheets, pad.day)
            if parted := now is not None and now != self.known and not agreed:
                self.id = token_hex(8)
            pad = pad.model_copy(update={"id": self.id})
            put_first(RECENT, self.unfinished)
            content = pad.model_dump(mode="json", exclude=None if pad.day else {"day"})
            write_atomically(self.unfinished, encode(content))
            self.known = True, pad
            return parted

    def finish(self) -> None:
        """Call it once the result is recorded. If it fails, the pad just carries on."""
        with locked(), suppress(OSError):
            put_first(RECENT, self.finished)
            self.unfinished.replace(self.finished)
            self.known = self.known and (False, self.known[1])

    def discard(self) -> None:
        with locked(), suppress(OSError):
            if self._now() == self.known:
                self.unfinished.unlink()
        self.known = None
