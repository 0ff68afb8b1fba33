"""The questions that change the history: deleting, dating, renaming, merging and importing."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from hedgerow.engine.errors import BadArgument
from hedgerow.engine.progress import Progress, unwatched
from hedgerow.engine.words import counted
from hedgerow.history.editing import check_rename, date_result, delete_result, games_of, rename_player
from hedgerow.history.wording import summary
from hedgerow.sessions.history import index_saves, why_no_boards
from hedgerow.sessions.importing import check_data_folder, import_results
from hedgerow.sessions.pad import parse_day
from hedgerow.storage.history import read_results
from hedgerow.storage.listing import SaveIndex
from hedgerow.storage.result import Result
from hedgerow.tui.base_app import BaseApp
from hedgerow.tui.navigation import MenuItem
from hedgerow.tui.screens.dialogs import ask, ask_for_text, wait_for


class HistoryEdits:
    def __init__(self, app: BaseApp, changed: Callable[[], object]) -> None:
        self._app, self._changed = app, changed

    def delete(self, result: Result) -> None:
        def delete() -> None:
            delete_result(result.id)
            self._changed()

        title = self._app.registry.title(result.game)
        text = f"{result.date}, {title}\n{summary(result)}\nThis can't be undone."
        if result.daily:
            text += " It leaves the calendar and the streak."
        if not result.with_box and not why_no_boards(result):
            text += " Its save stays in Saved games."
        choices = [MenuItem("Keep it", lambda: None), MenuItem("Delete it", delete, key="y")]
        ask(self._app, "Delete this result?", text, choices)

    def date(self, result: Result) -> None:
        def take(text: str) -> Callable[[], object]:
            date_result(result.id, parse_day(text))
            return self._changed

        ask_for_text(self._app, "Change the date", "On which day was it played?", result.date, take)

    def rename(self, old: str) -> None:
        def take(new: str) -> Callable[[], object]:
            games = check_rename(old, new, results := read_results())
            if others := [game for game in games_of(new, results) if not games_of(old, [game])]:
                return partial(self._ask_to_merge, old, new, len(games), len(others))
            return partial(self._rename, old, new)

        question = (
            f"What should {old} be called, in every finished game?\nAnother player's name merges the two."
        )
        ask_for_text(self._app, "Rename a player", question, old, take)

    def _ask_to_merge(self, old: str, new: str, games: int, others: int) -> None:
        text = (
            f"{old} has {counted(games, 'game')} in all, and {new} has {others}. "
            f"They will be one player, {new}. This can't be undone."
        )
        merge = MenuItem("Merge them", partial(self._rename, old, new), key="y")
        ask(self._app, "Merge two players?", text, [MenuItem("Keep them apart", lambda: None), merge])

    def _rename(self, old: str, new: str) -> None:
        def work(progress: Progress) -> int:
            index_saves(self._app.registry, progress)
            return rename_player(old, new)

        def done(games: int) -> None:
            self._changed()
            self._app.notify(f"{old} is now {new} in {counted(games, 'game')}.", markup=False)

        if SaveIndex().up_to_date():
            done(work(unwatched))
        else:
            wait_for(self._app, "Reading saves", work, done)

    def import_folder(self) -> None:
        app = self._app

        def take(text: str) -> Callable[[], object]:
            # A folder that is dragged onto a terminal comes in quotes.
            if not (text := text.strip("'\"")):
                raise BadArgument("type the folder's path")
            check_data_folder(folder := Path(os.path.expanduser(text)))  # noqa: PTH111 (Path's can raise)
            return partial(wait_for, app, "Importing", partial(import_results, app.registry, folder), done)

        def done(report: str) -> None:
            self._changed()
            ask(app, "Import", report, [MenuItem("Close", lambda: None)])

        question = (
            "Where is the other machine's data folder, or a copy of it?\n"
            "Its results and stars join yours. It is only read."
        )
        ask_for_text(app, "Import results", question, "", take)
