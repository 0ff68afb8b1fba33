"""What either front end does with the history: bring it up to date, open a past game, delete a save."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from hedgerow.engine.errors import BadFile
from hedgerow.engine.progress import Progress, unwatched
from hedgerow.files.document import Document
from hedgerow.history.gaps import comparable, expert_figures
from hedgerow.history.results import on_day, result_of
from hedgerow.plugin import AnyPlugin
from hedgerow.sessions.deal import find_par
from hedgerow.sessions.game import AnySession
from hedgerow.sessions.pad import AnyPad, PadSession
from hedgerow.sessions.registry import GameRegistry
from hedgerow.storage.history import load_history, record
from hedgerow.storage.index import SaveSummary
from hedgerow.storage.listing import SaveIndex, unrecorded_files
from hedgerow.storage.pads import PadFile
from hedgerow.storage.result import Result
from hedgerow.storage.saves import delete_save

_BATCH = 200
_INDEXING_SHARE = 0.2


def index_saves(registry: GameRegistry, progress: Progress = unwatched) -> str:
    """Read new saves, and record each finished game that has no result or par.

    If stopped, it keeps what it did. Returns why the results couldn't be kept, if so.
    """
    SaveIndex().update(lambda share: progress(_INDEXING_SHARE * share))
    batch: list[Result] = []
    files = list(dict.fromkeys([*unrecorded_files(), *_files_without_kinds()]))
    try:
        for result in results_in(registry, files, part(progress, _INDEXING_SHARE, 1)):
            batch.append(result)
            if len(batch) == _BATCH:
                if record(batch):
                    break
                batch = []
    finally:
        problem = record(batch) if batch else ""
    return problem or _find_pars(registry, progress)


def _find_pars(registry: GameRegistry, progress: Progress) -> str:
    for result in load_history().lacking_par():
        if result.daily and result.game in registry.names:
            par = find_par(registry.built_in(result.game), result.daily.day, progress)
            if problem := record([result.with_par(par)]):
                return problem
    return ""


def _files_without_kinds() -> Iterator[Path]:
    """The saves and pads whose results were recorded before points were kept by kind."""
    for result in load_history().results.values():
        expert = expert_figures(result.game).get(len(result.seats))
        if expert and not comparable(result.player, expert) and (file := result.file):
            yield file


def part(progress: Progress, start: float, end: float) -> Progress:
    """The progress of one stage of longer work."""
    return lambda share: progress(start + (end - start) * share)


def results_in(
    registry: GameRegistry, files: Sequence[Path], progress: Progress = unwatched
) -> Iterator[Result]:
    """Work out the result of each of these saves and pads that holds a finished game."""
    plugins: dict[str, AnyPlugin] = {}

    # Most files carry the same components, which take longer to check than a game does to replay.
    def load(game: str, components: Document | None) -> AnyPlugin:
        if (key := json.dumps([game, components and components.data])) not in plugins:
            plugins[key] = registry.load(game, components)
        return plugins[key]

    opener = replace(registry, load=load)
    for done, path in enumerate(files):
        progress(done / len(files))
        with suppress(BadFile):
            if (session := opener.resume(path)).match.over:
                yield result_of(session.match, path, session.plugin.campaign)
            continue
        with suppress(BadFile):
            pad = PadSession.read(opener, path)
            yield on_day(result_of(pad.game().match, path, with_box=True), pad.day)


def delete_game(registry: GameRegistry, save: SaveSummary) -> None:
    """Delete the save and keep its result. Raises `BadFile`, and then the save is still there."""
    if save.over and (problem := record(list(results_in(registry, [save.path])))):
        raise BadFile(problem)
    delete_save(save.path)
    SaveIndex()  # which notices that it is gone


def why_no_boards(result: Result) -> str:
    kept = result.file or (result.with_box and PadFile(result.game, result.id).unfinished.is_file())
    return "" if kept else "Its save is gone, so only the scores are kept."


def why_no_review(result: Result) -> str:
    if result.with_box:
        return "A game with the real box has no moves to review."
    return why_no_boards(result)


def _file_of(result: Result) -> Path:
    if not (file := result.file):
        raise BadFile(why_no_boards(result))
    return file


def open_pad_of(registry: GameRegistry, result: Result, finished: bool = False) -> AnyPad:
    """Open a result's pad: as it was `finished`, or with any correction begun. Raises `BadFile`."""
    correction = PadFile(result.game, result.id).unfinished
    begun = correction.is_file() and not (finished and result.file)
    pad = PadSession.read(registry, correction if begun else _file_of(result))
    if not (pad.unfinished and pad.day):
        pad.day = result.finished.date()
    return pad


def open_result(registry: GameRegistry, result: Result) -> AnySession:
    """Open the game behind a result. Raises `BadFile` if its file no longer holds it."""
    session = registry.resume(file := _file_of(result))
    if session.match.id != result.id:
        raise BadFile(f"{file}: this file now holds another game")
    if not session.match.over:
        raise BadFile("This game's ending was taken back. Finish it from Saved games.")
    return session
