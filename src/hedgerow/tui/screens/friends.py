"""The games with friends elsewhere: whose turn it is in each, and the way in for a code."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import Static

from hedgerow.drawing.text import Line, shorten
from hedgerow.sessions.away import TRUST, AwaySession
from hedgerow.sessions.registry import TableRequest
from hedgerow.storage.index import SaveSummary
from hedgerow.tui.navigation import MenuItem, SetUp
from hedgerow.tui.screens.code_entry import CodeEntryScreen
from hedgerow.tui.screens.dialogs import reporting_errors
from hedgerow.tui.screens.saves import SavesScreen
from hedgerow.tui.screens.share import MessageScreen
from hedgerow.tui.terminal.themes import inked

_STATE_WIDTH = 22
_OTHER_COLUMNS = 33 + _STATE_WIDTH
_HOW: list[Line] = [
    [("Play a friend who isn't in the room", "bold gold")],
    "",
    "After your turn you send a short code, by any chat. Your friend",
    "pastes it, watches your move, plays, and sends the next one back.",
    "",
    [("n", "bold accent"), ("  begins a game", "")],
    [("p", "bold accent"), ("  opens a code that you were sent. Or just paste it", "")],
]


class FriendsScreen(SavesScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("p", "paste", "paste"),
        Binding("n", "new", "new"),
        Binding("c", "code", "code"),
    ]
    HEADING = "Friends elsewhere"
    COLUMNS = ("Game", "Players", "State", "Since")

    @property
    def takes_codes(self) -> bool:
        return True

    def listed(self) -> list[SaveSummary]:
        """Those in which it is your turn come first, and the finished ones last."""
        saves = (save for save in super().listed() if save.by_code)
        return sorted(saves, key=lambda save: (save.over, bool(save.waiting_for)))

    def row(self, save: SaveSummary) -> tuple[Line, ...]:
        names = shorten(", ".join(save.names), self.app.size.width - _OTHER_COLUMNS)
        state = shorten(save.state, _STATE_WIDTH), "" if save.over or save.waiting_for else "bold gold"
        return self.app.registry.title(save.game), names, [state], f"{save.when:%Y-%m-%d}"

    def when_empty(self) -> str:
        return TRUST

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield Vertical(Static(inked(*_HOW), classes="panel"), classes="page")

    def on_paged_table_moved(self) -> None:
        self._table.display, self.query_one(".page").display = bool(self.saves), not self.saves
        self.set_focus(self._table if self.saves else None)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self.saves) if action == "code" else super().check_action(action, parameters)

    def menu_items(self) -> list[MenuItem]:
        code = [MenuItem("The last code", self.action_code, key="c")] if self.saves else []
        return [MenuItem("Paste a code", self.action_paste, key="p"), *code, *super().menu_items()]

    def action_paste(self) -> None:
        self.app.push_screen(CodeEntryScreen())

    def action_new(self) -> None:
        self.app.post_message(SetUp(TableRequest(by_code=True)))

    def action_code(self) -> None:
        with reporting_errors(self.app):
            save = self._table.chosen
            if save and isinstance(session := self.app.registry.resume(save.path), AwaySession):
                self.app.push_screen(MessageScreen(session.match.game.title, session.show_message()))
