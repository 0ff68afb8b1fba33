"""Finding the saved games, and saying enough about each to choose among them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from hedgerow.engine.errors import BadFile
from hedgerow.storage.elsewhere import saves_elsewhere
from hedgerow.storage.saves import read_save, saves_folder


@dataclass(frozen=True)
class SaveSummary:
    path: Path
    when: datetime
    game: str = ""
    names: tuple[str, ...] = ()
    moves: int = 0
    over: bool = False
    problem: str = ""
    """Why it can't be opened."""


def saved_games() -> Iterator[SaveSummary]:
    """Newest first. Each is read only when asked for, so that the latest is quick to find."""
    paths = saves_elsewhere()
    with suppress(OSError):
        paths += saves_folder().glob("*.json")
    times = {}
    for path in paths:
        with suppress(OSError, ValueError):
            times[path.resolve()] = path.stat().st_mtime
    for path in sorted(times, key=lambda path: (times[path], path), reverse=True):
        yield _summary(path, datetime.fromtimestamp(times[path]))


def latest_unfinished() -> SaveSummary | None:
    return next((save for save in saved_games() if not save.over and not save.problem), None)


def _summary(path: Path, when: datetime) -> SaveSummary:
    try:
        save, _ = read_save(path)
    except BadFile as error:
        return SaveSummary(path, when, problem=error.faults[0])
    names = tuple(seat.name for seat in save.seats)
    return SaveSummary(path, when, save.game, names, len(save.moves), save.over)
