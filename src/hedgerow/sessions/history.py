"""What either front end does with the history: bring it up to date, open a past game, delete a save."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from hedgerow.engine.errors import BadFile
from hedgerow.engine.progress import Progress, unwatched
from hedgerow.files.document import Document
from hedgerow.history.results import result_of
from hedgerow.plugin import AnyPlugin
from hedgerow.sessions.game import AnySession
from hedgerow.sessions.pad import AnyPad, PadSession
from hedgerow.sessions.registry import GameRegistry
from hedgerow.storage.history import import_results, keep
from hedgerow.storage.listing import SaveIndex, SaveSummary, forget_save, note_recorded, unrecorded_saves
from hedgerow.storage.pads import unfinished_path
from hedgerow.storage.result import Entries, Result
from hedgerow.storage.saves import delete_save

_BATCH = 50
_INDEXING_SHARE = 0.2


def index_saves(registry: GameRegistry, progress: Progress = unwatched) -> None:
    """Index the saves, and replay each finished one that has no result. If stopped, it keeps what it did."""
    import_results()
    SaveIndex().update(lambda share: progress(_INDEXING_SHARE * share))
    saves = unrecorded_saves()
    registry = replace(registry, load=_loading_once(registry))
    for start in range(0, len(saves), _BATCH):
        done: list[SaveSummary] = []
        results: list[Result] = []
        try:
            for save in saves[start : start + _BATCH]:
                progress(_INDEXING_SHARE + (1 - _INDEXING_SHARE) * (start + len(done)) / len(saves))
                results += _results(registry, save.path)
                done.append(save)
        finally:
            note_recorded(done, results)


def _loading_once(registry: GameRegistry) -> Callable[[str, Document | None], AnyPlugin]:
    """Most saves carry the same components, which take longer to check than a game does to replay."""
    plugins: dict[str, AnyPlugin] = {}

    def load(game: str, components: Document | None) -> AnyPlugin:
        if (key := json.dumps([game, components and components.data])) not in plugins:
            plugins[key] = registry.load(game, components)
        return plugins[key]

    return load


def _results(registry: GameRegistry, path: Path) -> list[Result]:
    """One, or none if the save isn't of a finished game."""
    with suppress(BadFile):
        session = registry.resume(path)
        if session.match.over:
            return [result_of(session.match, path, session.plugin.campaign)]
    return []


def delete_game(registry: GameRegistry, save: SaveSummary) -> None:
    """Delete the save and keep its result. Raises `BadFile`, and then the save is still there."""
    if save.over and (results := _results(registry, save.path)):
        keep(Entries(results=tuple(results)), only_copy=True)
    delete_save(save.path)
    forget_save(save.path)


def why_no_boards(result: Result) -> str:
    gone = not result.path or not Path(result.path).is_file()
    return "Its save is gone, so only the scores are kept." if gone else ""


def why_no_review(result: Result) -> str:
    if result.with_box:
        return "A game with the real box has no moves to review."
    return why_no_boards(result)


def _file_of(result: Result) -> Path:
    if refusal := why_no_boards(result):
        raise BadFile(refusal)
    return Path(result.path)


def open_pad_of(registry: GameRegistry, result: Result) -> AnyPad:
    """For a game with the real box, with any correction that was begun. Raises `BadFile`."""
    correction = unfinished_path(result.game, result.id)
    return PadSession.read(registry, correction if correction.is_file() else _file_of(result))


def open_result(registry: GameRegistry, result: Result) -> AnySession:
    """For a game that was played here. Raises `BadFile` if its file no longer holds it."""
    session = registry.resume(_file_of(result))
    if session.match.id != result.id:
        raise BadFile(f"{result.path}: this file now holds another game")
    if not session.match.over:
        raise BadFile("This game's ending was taken back. Finish it from Saved games.")
    return session
