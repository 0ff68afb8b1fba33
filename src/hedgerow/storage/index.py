"""`index.json`, which carries the saves' summaries from one run to the next. Nothing rests on it."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter
from pydantic_core import to_json

from hedgerow.engine.errors import BadFile
from hedgerow.engine.words import counted
from hedgerow.files.home import data_home
from hedgerow.files.safe import write_atomically
from hedgerow.files.stored import read_stored_bytes
from hedgerow.files.text import CONTROL, MEGABYTE

NAME = "index.json"


class SaveSummary(NamedTuple):
    key: str
    """The file, as `stored_path` gives it."""
    modified: float
    version: str
    problem: str = ""
    """Why it can't be opened."""
    game: str = ""
    id: str = ""
    names: tuple[str, ...] = ()
    scores: tuple[int, ...] = ()
    """Empty while a table that hides its running scores plays on."""
    moves: int = 0
    take_backs: int = 0
    over: bool = False
    code_id: str = ""
    """What its codes call it, if it is played by codes."""
    waiting_for: str = ""
    """Who is to move, if they are away."""
    daily: str = ""
    """The date of its deal, if it is a daily one."""
    solo_seed: str = ""
    """Its seed, if one person plays it alone."""

    @property
    def by_code(self) -> bool:
        return bool(self.code_id)

    @property
    def state(self) -> str:
        """How far it has come, for a list."""
        if self.over:
            return "finished"
        if self.waiting_for:
            return f"waiting for {self.waiting_for}"
        if self.daily:
            return "daily deal"
        return "your turn" if self.by_code else counted(self.moves, "move")

    @property
    def path(self) -> Path:
        return data_home() / self.key

    @property
    def when(self) -> datetime:
        return datetime.fromtimestamp(self.modified)

    @property
    def unfinished(self) -> bool:
        return not self.over and not self.problem


def read_index(home: Path) -> dict[str, SaveSummary]:
    """The summaries by key, or none if the index is missing, damaged or of another release."""
    with suppress(BadFile, ValueError):
        raw = read_stored_bytes(home / NAME, 100 * MEGABYTE)
        fields, saves = TypeAdapter(tuple[tuple[str, ...], list[SaveSummary]]).validate_json(raw)
        if fields == SaveSummary._fields:
            return {save.key: save for save in saves}
    return {}


def write_index(saves: Iterable[SaveSummary]) -> None:
    """Replace the index, if it can be written. It needs no lock, as any copy's will do."""
    # A problem may pass, and a file's name may not be UTF-8, so those files are read in each run.
    rows = [save for save in saves if not save.problem and not CONTROL.search(save.key)]
    with suppress(OSError):
        write_atomically(data_home() / NAME, to_json([SaveSummary._fields, rows]))
