"""A puzzle in progress, as a small file of its own. The folder is apart from that of the games' saves."""

import hashlib
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Annotated

from pydantic import Field, StrictBool, StrictInt

from hedgerow.engine.errors import BadFile
from hedgerow.files.home import data_home
from hedgerow.files.safe import locked, write_atomically
from hedgerow.files.schema import Schema
from hedgerow.files.stored import encode, read_stored, validate_stored
from hedgerow.files.text import printable, reason
from hedgerow.storage.path_lists import RECENT, latest_files, put_first

FORMAT = 1


class Origin(Schema):
    """What a puzzle was asked for by, which its code doesn't say."""

    day: date | None = None
    level: str | None = None
    seed: StrictInt | None = None


class PuzzleSave(Schema):
    format: int = FORMAT
    code: str
    title: str
    origin: Origin
    moves: list[str]
    """A person's, without the forced ones."""
    over: StrictBool
    helped: Annotated[StrictInt, Field(ge=0)]
    """The furthest step of any hint taken."""


def puzzles_folder() -> Path:
    return data_home() / "puzzles"


class PuzzleFile:
    """Where one puzzle is kept, however it was opened. A file that can't be read is never replaced."""

    def __init__(self, game: str, code: str) -> None:
        # A code can be longer than a file's name may be.
        self.path = puzzles_folder() / f"{game}-{hashlib.sha256(code.encode()).hexdigest()[:16]}.json"
        self.problem = ""
        """Why the last write failed, if it did."""

    def read(self) -> PuzzleSave | None:
        """Never raises: the next write says what is wrong with the file."""
        with suppress(BadFile, OSError):
            return _read(self.path)
        return None

    def write(self, save: PuzzleSave) -> int:
        """Returns the help taken so far, which includes any that another running copy has taken."""
        try:
            with locked():
                if known := _read(self.path):
                    save = save.model_copy(update={"helped": max(save.helped, known.helped)})
                if save.helped or (save.moves and not save.over):
                    put_first(RECENT, self.path)
                    write_atomically(self.path, encode(save.model_dump(mode="json", exclude_none=True)))
                elif known:
                    self.path.unlink()
            self.problem = ""
        except BadFile as error:
            # The folder comes last, since a small screen may have to cut the sentence short.
            fault = error.faults[0].replace(str(self.path), self.path.name)
            self.problem = printable(f"The puzzle can't be saved: {fault}. Move it from {self.path.parent}")
        except OSError as error:
            self.problem = f"The puzzle can't be saved ({reason(error)}), but play goes on."
        return save.helped


def latest_puzzle(game: str) -> PuzzleSave | None:
    """The one that was last left unfinished."""
    for path in latest_files(puzzles_folder(), game):
        with suppress(BadFile, OSError):
            if (save := _read(path)) and not save.over:
                return save
    return None


def _read(path: Path) -> PuzzleSave | None:
    if not path.exists():
        return None
    return validate_stored(read_stored(path, "a saved puzzle", FORMAT), path, PuzzleSave)
