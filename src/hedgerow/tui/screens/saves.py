"""Every saved game, to open or delete."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from hedgerow.drawing.text import Line, shorten
from hedgerow.engine.words import counted
from hedgerow.files.text import printable
from hedgerow.storage.history import load_history
from hedgerow.storage.index import SaveSummary
from hedgerow.storage.listing import indexed_saves
from hedgerow.storage.saves import saves_folder
from hedgerow.tui.navigation import MenuItem
from hedgerow.tui.screens.base import CLOSE
from hedgerow.tui.screens.dialogs import ask, reporting_errors
from hedgerow.tui.screens.game_list import GameListScreen
from hedgerow.tui.widgets.heading import Heading
from hedgerow.tui.widgets.key_footer import KeyFooter
from hedgerow.tui.widgets.paged_table import PagedTable
from hedgerow.tui.widgets.score_list import score_list

_OTHER_COLUMNS, _OTHER_ROWS = 48, 8


class SavesScreen(GameListScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("d,delete", "delete", "delete"), CLOSE]
    HEADING = "Saved games"
    COLUMNS: ClassVar[tuple[str, ...]] = ("Last played", "Game", "Players and scores", "State")

    def __init__(self) -> None:
        super().__init__()
        self._table = PagedTable(self.COLUMNS, self.listed, self.row, _OTHER_ROWS)

    def listed(self) -> list[SaveSummary]:
        return indexed_saves()

    def when_empty(self) -> str:
        return f"None yet. Every game is saved after every move, in {saves_folder()}"

    @property
    def saves(self) -> list[SaveSummary]:
        """The saves that show."""
        return self._table.page

    def compose(self) -> ComposeResult:
        yield Heading(self.HEADING)
        yield self._table
        yield Static(classes="note")
        yield KeyFooter()

    def reload(self) -> None:
        self._table.reload()

    def row(self, save: SaveSummary) -> tuple[Line, ...]:
        when, room = f"{save.when:%Y-%m-%d %H:%M}", self.app.size.width - _OTHER_COLUMNS
        if save.problem:
            return when, "", shorten(printable(save.path.name), room), "unusable"
        return (
            when,
            self.app.registry.title(save.game),
            score_list(save.names, save.scores, room),
            "waiting" if save.waiting_for else save.state,
        )

    def on_paged_table_moved(self) -> None:
        table = self._table
        right = self._indexing.note or table.page_note
        self.query_one(Heading).show(self.HEADING, counted(table.total, "game"), right)
        if save := table.chosen:
            note = save.problem or f"{_players(save)}\n{save.path}"
        else:
            note = self.when_empty()
        self.query_one(".note", Static).update(Content(printable(note)))
        self.refresh_bindings()

    def on_data_table_row_selected(self) -> None:
        from hedgerow.tui.screens.playing import screen_for

        if save := self._table.chosen:
            with reporting_errors(self.app):
                self.app.push_screen(screen_for(self.app.registry.resume(save.path)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "delete" or bool(self.saves)

    def menu_items(self) -> list[MenuItem]:
        return [MenuItem("Delete this game", self.action_delete, key="d")] if self.saves else []

    def action_delete(self) -> None:
        if not (save := self._table.chosen):
            return
        choices = [
            MenuItem("Keep it", lambda: None),
            MenuItem("Delete it", partial(self._delete, save), key="y"),
        ]
        about = save.path.name if save.problem else f"{self.app.registry.title(save.game)}: {_players(save)}"
        kept = save.over and save.id not in load_history().deleted
        cost = "Its result stays in the history, but not its boards." if kept else "This can't be undone."
        if save.daily and not save.over:
            cost += " It still counts as a try at that day's deal."
        ask(self.app, "Delete this game?", printable(f"{save.when:%Y-%m-%d %H:%M}, {about}\n{cost}"), choices)

    def _delete(self, save: SaveSummary) -> None:
        from hedgerow.sessions.history import delete_game

        delete_game(self.app.registry, save)
        self._table.reload()


def _players(save: SaveSummary) -> str:
    scored = (f"{name} {score}" for name, score in zip(save.names, save.scores, strict=False))
    return ", ".join(scored if save.scores else save.names)
