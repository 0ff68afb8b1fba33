"""A code or a result, to pass on."""

from collections.abc import Hashable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import Static

from hedgerow.sessions.away import TRUST
from hedgerow.sessions.commands import ShowMessage
from hedgerow.tui.navigation import MenuItem
from hedgerow.tui.screens.base import CLOSE, BaseScreen
from hedgerow.tui.terminal.themes import inked
from hedgerow.tui.widgets.heading import Heading
from hedgerow.tui.widgets.hedge import Hedge
from hedgerow.tui.widgets.key_footer import KeyFooter


class _CopyScreen(BaseScreen[None]):
    """Shows text to copy. It stands alone on its rows, with no frame to be selected along with it."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("c", "copy", "copy"), CLOSE]
    HEADING: ClassVar[str]
    LEAD: str
    ADVICE: str

    def __init__(self, title: str, text: str) -> None:
        super().__init__()
        self._title = title
        self._text = text
        self._outcome = Static()

    def compose(self) -> ComposeResult:
        yield Heading(self.HEADING, self._title)
        with Vertical(classes="sheet"):
            yield Static(inked(self.LEAD))
            rows = self._text.splitlines()
            yield from (Static(inked([(row, "bold gold")]), classes="to-copy") for row in rows[:-1])
            # Broken at a space, a command would lose its code.
            yield Static(inked([("".join(rows[-1:]), "bold gold")]), classes="command")
            yield Static(self.ADVICE, classes="dim")
            yield self._outcome
        yield Hedge()
        yield KeyFooter()

    def on_screen_resume(self) -> None:
        # One would cover the text.
        self.app.clear_notifications()

    def menu_items(self) -> list[MenuItem]:
        return [MenuItem("Copy", self.action_copy, key="c")]

    def action_copy(self) -> None:
        self.app.copy(self._text, self._outcome.update)


class ShareScreen(_CopyScreen):
    HEADING = "Share this puzzle"
    LEAD = "This word holds the whole position:"
    ADVICE = "A friend can paste it into the main menu. It is also printed when you quit from the puzzle."


class ResultShareScreen(_CopyScreen):
    HEADING = "Share your result"
    LEAD = "Your result, to paste in a chat:"
    ADVICE = "It gives nothing away."

    def on_mount(self) -> None:
        self.action_copy()


class MessageScreen(_CopyScreen):
    """What passes on the turn, in a game by codes. The reply can be pasted straight in."""

    HEADING = "Send this code"

    def __init__(self, title: str, message: ShowMessage, advice: str = "") -> None:
        super().__init__(title, message.text)
        self.LEAD = message.about
        self.ADVICE = advice or f"The next code can be pasted here, into the main menu or a shell.\n{TRUST}"

    @property
    def takes_codes(self) -> bool:
        return True

    def boundary(self, key: str) -> Hashable:
        """Keep a held key that ended the turn from closing the message."""
        return "message"

    def on_mount(self) -> None:
        if self._text:
            self.action_copy()
