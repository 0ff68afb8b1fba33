"""Writing, reading and deleting the file of one save."""

from datetime import datetime
from pathlib import Path
from secrets import token_hex

from hedgerow.engine.errors import BadFile
from hedgerow.engine.game import M, S
from hedgerow.files.home import data_home
from hedgerow.files.safe import locked, write_atomically
from hedgerow.files.stored import encode, parse_stored, read_stored_bytes, validate_stored
from hedgerow.files.text import reason
from hedgerow.match.match import Match
from hedgerow.storage.path_lists import ELSEWHERE, RECENT, put_first
from hedgerow.storage.save_format import FORMAT, Save, checksum


def saves_folder() -> Path:
    return data_home() / "saves"


def fresh_path(match: Match[S, M]) -> Path:
    return saves_folder() / f"{match.game.name}-{datetime.now():%Y%m%d-%H%M}-{match.id[:8]}.json"


def read_save(path: Path) -> tuple[Save, bytes]:
    """A save that is whole and unedited, and the bytes that it was read from."""
    raw = read_stored_bytes(path)
    content = parse_stored(raw, path, "a save", FORMAT)
    # The checksum comes before the shape, since an edit is the cause of whatever else is wrong.
    if "checksum" not in content:
        raise BadFile(f"{path}: the file is not a save: it has no checksum")
    if content["checksum"] != checksum(content):
        raise BadFile(f"{path}: the save was edited or damaged: its checksum doesn't match")
    return validate_stored(content, path, Save), raw


def delete_save(path: Path) -> None:
    try:
        with locked():
            path.unlink(missing_ok=True)
    except OSError as error:
        raise BadFile(f"{path}: the save can't be deleted ({reason(error)})") from None


class SaveFile:
    """Where one match is kept. It never replaces anything but what it last wrote or read."""

    def __init__(self, path: Path, known: bytes | None = None) -> None:
        self.path = path
        self.failing = False
        """Whether the last write failed."""
        self._known = known
        self._first = True

    def write(self, match: Match[S, M], components: object) -> str | None:
        """Save the match. Returns any news for the players. A lasting fault is told once."""
        news = None
        try:
            with locked():
                if self.path.exists() and (not self.path.is_file() or self.path.read_bytes() != self._known):
                    match.id = token_hex(8)
                    self.path, self._known = fresh_path(match), None
                    news = "Something else has written to this game's save, so it goes on in a new file."
                # The lists come first, so that a kill leaves no save that can't be found.
                unlisted = self._first and self.path.parent != saves_folder()
                if unlisted and (fault := put_first(ELSEWHERE, self.path)):
                    news = f"The game won't be listed until this file is mended or removed. {fault}"
                raw = encode(Save.of(match, components).content())
                if raw != self._known or not self.path.exists():
                    put_first(RECENT, self.path)
                    write_atomically(self.path, raw, tidy=self._first)
                self._known, self.failing, self._first = raw, False, False
        except OSError as error:
            if not self.failing:
                news = f"The game can't be saved ({reason(error)}), but play goes on."
            self.failing = True
        return news
