"""Bringing in the results of another data folder, of this release or an earlier one. It is only read."""

import os
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from hedgerow.engine.errors import BadFile
from hedgerow.engine.progress import Progress, unwatched
from hedgerow.engine.words import counted, listed
from hedgerow.files.home import data_home
from hedgerow.files.safe import write_atomically
from hedgerow.files.text import printable, reason
from hedgerow.sessions.history import index_saves, part, results_in
from hedgerow.sessions.registry import GameRegistry
from hedgerow.storage.history import NAME, History, editing
from hedgerow.storage.migration import READERS
from hedgerow.storage.pads import finished_pads, read_pad
from hedgerow.storage.path_lists import ELSEWHERE, read_paths
from hedgerow.storage.result import PuzzleMark, Result
from hedgerow.storage.saves import read_save

_SIGNS = (NAME, *READERS, ELSEWHERE, "saves", "pads")


def check_data_folder(folder: Path) -> None:
    if not os.path.isdir(folder):
        raise BadFile(f"{folder}: there is no such folder")
    if not any(os.path.lexists(folder / name) for name in _SIGNS):
        raise BadFile(f"{folder}: this is not a data folder; name the one that holds saves/ or {NAME}")


def import_results(registry: GameRegistry, folder: Path, progress: Progress = unwatched) -> str:
    """Add its results and stars to ours, with their boards. Returns what was done. Raises `BadFile`."""
    check_data_folder(folder)
    index_saves(registry, part(progress, 0, 0.1))
    theirs = _whole_history(registry, folder, part(progress, 0.1, 0.7))
    boards: list[tuple[Path, Result]] = []
    new = changed = 0
    with editing() as ours:
        better = [key for key, mark in theirs.marks.items() if ours.add(PuzzleMark(key, mark))]
        for result in theirs.results.values():
            source, before = folder / result.path, ours.results.get(result.id)
            path = _place_for(result) if os.path.isfile(source) else ""
            ours.add(replace(result, path=path))
            if after := ours.results.get(result.id):
                later = before is not None and after.revision > before.revision
                new, changed = new + (before is None), changed + later
                if path and after.path == path and (not after.file or (later and after.with_box)):
                    boards.append((source, after))
    # A daily puzzle is marked under its date as well as its code.
    dated = sum(" " in key for key in better)
    puzzles = max(dated, len(better) - dated)
    told = [_tally(new, changed, puzzles), *(f"Left out: {fault}." for fault in theirs.faults)]
    try:
        for done, (source, result) in enumerate(boards):
            progress(0.7 + 0.3 * done / len(boards))
            _copy(source, result)
    except OSError as error:
        told.append(f"Not all their boards could be copied ({reason(error)}). Import again to get the rest.")
    return printable("\n".join(told))


def _whole_history(registry: GameRegistry, folder: Path, progress: Progress) -> History:
    """A folder's history, with the finished games that it lacks.

    The first release kept results only for solo play.
    """
    history = History.read(folder)
    named = {folder / result.path for result in history.results.values()}
    files = [
        *(folder / "saves").glob("*.json"),
        *(folder / path for path in read_paths(ELSEWHERE, folder)),
        *finished_pads(folder).values(),
    ]
    files = sorted(filter(os.path.isfile, set(files) - named), key=lambda path: (path.stat().st_mtime, path))
    for result in results_in(registry, files, progress):
        history.add(replace(result, path=str(data_home().absolute() / result.path)))
    return history


def _place_for(result: Result) -> str:
    name = re.sub("[^a-z0-9-]", "_", f"{result.game}-{result.id}")[:80]
    return f"pads/{name}.json" if result.with_box else f"saves/{name}-{result.take_backs}.json"


def _copy(source: Path, result: Result) -> None:
    """Copy a result's save or pad, if the file holds that game. The copy is dated as the game is."""
    with suppress(BadFile):
        if result.with_box:
            sound = read_pad(source).id == result.id
        else:
            sound = (save := read_save(source)[0]).over and save.id == result.id
        if sound:
            write_atomically(target := data_home() / result.path, source.read_bytes(), tidy=False)
            with suppress(OSError, OverflowError, ValueError):
                os.utime(target, (result.finished.timestamp(),) * 2)


def _tally(new: int, changed: int, marks: int) -> str:
    parts = [
        *([counted(new, "new result")] if new else []),
        *([f"changes to {counted(changed, 'game')}"] if changed else []),
        *([f"stars for {counted(marks, 'puzzle')}"] if marks else []),
    ]
    return f"Imported {listed(parts)}." if parts else "There was nothing new to import."
