"""A game by codes: the usual table, with the message to send when the turn passes to a friend."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from hedgerow.engine.game import M, S
from hedgerow.sessions.away import AwaySession
from hedgerow.tui.navigation import MenuItem
from hedgerow.tui.screens.code_entry import CodeEntryScreen
from hedgerow.tui.screens.share import MessageScreen
from hedgerow.tui.screens.table.screen import TableScreen


class AwayScreen(TableScreen[S, M]):
    KEYS: ClassVar[dict[str, str]] = {**TableScreen.KEYS, "code": "c"}
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("c", "code", priority=True),
        Binding("p", "paste", priority=True),
    ]

    session: AwaySession[S, M]

    def __init__(self, session: AwaySession[S, M], news: str = "", watched: bool = False) -> None:
        """`news` is what came of opening a code, whose moves may just have been `watched`."""
        super().__init__(session, "" if watched and session.match.over else news)
        self._count_up |= watched

    @property
    def takes_codes(self) -> bool:
        """Not while a bot moves, which would write to the save that the code is set against."""
        return not self.bots.busy

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """During a turn, these keys are the board's."""
        if action in ("code", "paste"):
            return self.match.waiting or self.match.over
        return super().check_action(action, parameters)

    def commands(self) -> list[MenuItem]:
        items = super().commands()
        if self.match.waiting:
            return [MenuItem("Paste a code", self.action_paste, "paste", "p"), *items]
        return [item._replace(key="") if item.key == "c" and not self.match.over else item for item in items]

    def action_code(self) -> None:
        self.respond(self.session.show_message())

    def action_paste(self) -> None:
        self.app.push_screen(CodeEntryScreen())

    def finish(self) -> None:
        """Show a new code. The last comes before the result, so that it isn't forgotten."""
        unsent, self.session.unsent = self.session.unsent, False
        show_result = super().finish
        if unsent and self.match.over:
            advice = "Then press Escape for the final count."
            screen = MessageScreen(self.match.game.title, self.session.show_message(), advice)
            self.app.push_screen(screen, lambda _: show_result())
        elif unsent:
            self.action_code()
        elif self.match.over:
            show_result()
