"""The games with friends elsewhere: whose turn it is in each, and the way in for a code."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from hedgerow.sessions.away import AwaySession
from hedgerow.sessions.registry import TableRequest
from hedgerow.storage.index import SaveSummary
from hedgerow.tui.navigation import MenuItem, SetUp
from hedgerow.tui.screens.code_entry import CodeEntryScreen
from hedgerow.tui.screens.dialogs import reporting_errors
from hedgerow.tui.screens.saves import SavesScreen
from hedgerow.tui.screens.share import MessageScreen


class FriendsScreen(SavesScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("p", "paste", "paste a code"),
        Binding("n", "new", "new game"),
        Binding("c", "code", "last code"),
    ]
    HEADING = "Friends elsewhere"

    @property
    def takes_codes(self) -> bool:
        return True

    def listed(self) -> list[SaveSummary]:
        """Those in which it is your turn come first, and the finished ones last."""
        saves = (save for save in super().listed() if save.by_code)
        return sorted(saves, key=lambda save: (save.over, bool(save.waiting_for)))

    def when_empty(self) -> str:
        return (
            "Play a friend on another machine: after each turn you send a short code, by any chat.\n"
            "Press n to begin a game, or paste a code that you were sent."
        )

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
