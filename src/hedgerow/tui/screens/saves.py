"""Every saved game, to open or delete."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Footer, Static

from hedgerow.drawing.text import shorten
from hedgerow.engine.words import counted
from hedgerow.files.text import printable
from hedgerow.storage.listing import SaveSummary, saved_games
from hedgerow.storage.saves import delete_save, saves_folder
from hedgerow.tui.navigation import MenuItem, Open
from hedgerow.tui.screens.base import BACK, BaseScreen
from hedgerow.tui.screens.dialogs import ask, reporting_errors
from hedgerow.tui.widgets.heading import Heading
from hedgerow.tui.widgets.row_table import RowTable

_OTHER_COLUMNS = 55


class SavesScreen(BaseScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("d,delete", "delete", "delete"), BACK]

    def __init__(self) -> None:
        super().__init__()
        self.saves = list(saved_games())

    def compose(self) -> ComposeResult:
        yield Heading()
        yield RowTable()
        yield Static(classes="note selectable")
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self._list()

    def _list(self) -> None:
        self.query_one(Heading).show("Saved games", counted(len(self.saves), "game"))
        self.query_one(RowTable).show(("Last played", "Game", "Players", "State"), map(self._row, self.saves))
        self._describe()
        self.refresh_bindings()

    def _row(self, save: SaveSummary) -> tuple[str, str, str, str]:
        when, room = f"{save.when:%Y-%m-%d %H:%M}", self.app.size.width - _OTHER_COLUMNS
        if save.problem:
            return when, "", shorten(printable(save.path.name), room), "can't be opened"
        state = "finished" if save.over else counted(save.moves, "move")
        return (
            when,
            self.app.registry.title(save.game),
            shorten(printable(", ".join(save.names)), room),
            state,
        )

    @property
    def _chosen(self) -> SaveSummary:
        return self.saves[min(self.query_one(RowTable).cursor_row, len(self.saves) - 1)]

    def on_data_table_row_highlighted(self) -> None:
        self._describe()

    def _describe(self) -> None:
        if self.saves:
            note = self._chosen.problem or str(self._chosen.path)
        else:
            note = f"None yet. Every game is saved after every move, in {saves_folder()}"
        self.query_one(".note", Static).update(Content(printable(note)))

    def on_data_table_row_selected(self) -> None:
        with reporting_errors(self.app):
            self.app.post_message(Open(self.app.registry.resume(self._chosen.path)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "delete" or bool(self.saves)

    def menu_items(self) -> list[MenuItem]:
        return [MenuItem("Delete this game", self.action_delete, key="d")] if self.saves else []

    def action_delete(self) -> None:
        save = self._chosen
        choices = [
            MenuItem("Keep it", lambda: None),
            MenuItem("Delete it", partial(self._delete, save), key="y"),
        ]
        about = ", ".join(filter(None, self._row(save)))
        ask(self.app, "Delete this game?", f"{about}\nThis can't be undone.", choices)

    def _delete(self, save: SaveSummary) -> None:
        delete_save(save.path)
        self.saves.remove(save)
        self._list()
