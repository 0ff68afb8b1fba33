"""Finding the saved games. A file is read only if the index lacks it or it has changed."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from operator import attrgetter
from pathlib import Path

from hedgerow.engine.errors import BadFile
from hedgerow.engine.progress import Progress, unwatched
from hedgerow.files.home import data_home, stored_path
from hedgerow.files.safe import file_version
from hedgerow.files.text import CONTROL, printable
from hedgerow.storage.history import load_history
from hedgerow.storage.index import SaveSummary, read_index, write_index
from hedgerow.storage.pads import finished_pads
from hedgerow.storage.path_lists import ELSEWHERE, latest_first, read_paths
from hedgerow.storage.saves import read_save, saves_folder

_load = lru_cache(maxsize=1)(read_index)
"""The saves that have been read in a data folder, by key."""


class SaveIndex:
    """The saves that have been read, compared with the files as they are now."""

    def __init__(self) -> None:
        self._known = _load(data_home())
        self._files = {key: (status.st_mtime, file_version(status)) for key, status in _look()}
        for key, save in (before := self._known.copy()).items():
            if (save.modified, save.version) != self._files.get(key):
                self._known.pop(key, None)
        if not before.keys() <= self._files.keys():
            write_index(self._known.copy().values())

    def up_to_date(self) -> bool:
        """Whether every save has been read, and every finished game has its result, and any par."""
        read = self._files.keys() <= self._known.keys()
        return read and not unrecorded_files() and not load_history().lacking_par()

    def update(self, progress: Progress = unwatched, most: int | None = None) -> None:
        """Read the files that are new or changed, or the latest `most` of them."""
        stale = self._latest_first(self._files.keys() - self._known.keys())[:most]
        for done, _ in enumerate(self._summaries(stale)):
            progress(done / len(stale))

    def __iter__(self) -> Iterator[SaveSummary]:
        """The last played first. A new or changed file is read only when it is reached."""
        return self._summaries(self._latest_first(self._files))

    def _latest_first(self, keys: Iterable[str]) -> list[str]:
        return latest_first({key: self._files[key][0] for key in keys})

    def _summaries(self, keys: list[str]) -> Iterator[SaveSummary]:
        learnt = False
        try:
            for key in keys:
                if not (save := self._known.get(key)):
                    save = self._known[key] = _read(SaveSummary(key, *self._files[key]))
                    learnt |= not save.problem
                yield save
        finally:
            if learnt:
                write_index(self._known.copy().values())


def to_continue(saves: Iterable[SaveSummary]) -> SaveSummary | None:
    """The first game that can be played on, or else the first that waits for a friend."""
    waiting = None
    for save in saves:
        if save.unfinished and not save.waiting_for:
            return save
        waiting = waiting or (save if save.unfinished else None)
    return waiting


def latest_unfinished() -> SaveSummary | None:
    return to_continue(SaveIndex())


def indexed_saves() -> list[SaveSummary]:
    """Those that have been read, newest first."""
    return sorted(_load(data_home()).copy().values(), key=attrgetter("modified"), reverse=True)


def latest_indexed() -> SaveSummary | None:
    """The latest unfinished one of those that have been read."""
    saves = {save.key: save for save in indexed_saves() if save.unfinished}
    return to_continue(
        saves[key] for key in latest_first({key: save.modified for key, save in saves.items()})
    )


def unrecorded_files() -> list[Path]:
    """The finished saves and pads whose results the history lacks, or has lost track of. Oldest first."""
    history = load_history()

    def lacking(save: SaveSummary) -> bool:
        if not (known := history.results.get(save.id)):
            return save.id not in history.deleted
        if (revision := (save.take_backs, True)) != known.revision:
            return revision > known.revision
        return known.path != save.key and not known.file

    pads = finished_pads(data_home())
    return [
        *(save.path for save in reversed(indexed_saves()) if save.over and lacking(save)),
        *(pads[id] for id in pads if id not in history.results and id not in history.deleted),
    ]


def _look() -> Iterator[tuple[str, os.stat_result]]:
    for path in read_paths(ELSEWHERE):
        with suppress(OSError, ValueError):
            yield stored_path(data_home() / path), (data_home() / path).stat()
    folder = stored_path(saves_folder())
    with suppress(OSError), os.scandir(saves_folder()) as entries:
        for entry in entries:
            if entry.name.endswith(".json"):
                with suppress(OSError):
                    key = stored_path(Path(entry)) if entry.is_symlink() else f"{folder}/{entry.name}"
                    yield key, entry.stat()


def _read(file: SaveSummary) -> SaveSummary:
    if not os.path.isfile(file.path):
        return file._replace(problem=f"{file.path}: this is not an ordinary file")
    try:
        save, _ = read_save(file.path)
    except BadFile as error:
        return file._replace(problem=error.faults[0])
    shown = (save.over or save.options.running_scores) and len(save.scores) == len(save.seats)
    names = tuple(CONTROL.sub("?", seat.name) for seat in save.seats)
    awaited = save.by_code.waiting_for if save.by_code else None
    return file._replace(
        game=printable(save.game),
        id=printable(save.id),
        names=names,
        scores=tuple(save.scores) if shown else (),
        moves=len(save.moves),
        take_backs=len(save.take_backs),
        over=save.over,
        daily=str(save.daily.day) if save.daily else "",
        code_id=save.by_code.id if save.by_code else "",
        waiting_for=names[awaited] if awaited is not None and awaited < len(names) else "",
        solo_seed=str(save.seed) if [seat.bot for seat in save.seats] == [None] else "",
    )
