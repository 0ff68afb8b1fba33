"""A puzzle's code, to pass on."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import Footer, Static

from hedgerow.sessions.commands import ShowCode
from hedgerow.tui.navigation import MenuItem
from hedgerow.tui.screens.base import BACK, BaseScreen
from hedgerow.tui.themes import inked
from hedgerow.tui.widgets.heading import Heading
from hedgerow.tui.widgets.hedge import Hedge

_ADVICE = (
    "A friend can paste it under Solo and puzzles, Type a code. If your terminal doesn't let programs copy, "
    "select it while you hold Shift. It is also printed when you quit from the puzzle."
)


class ShareScreen(BaseScreen[None]):
    """The code stands alone on its row, with no frame to be selected along with it."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("c", "copy", "copy"), BACK]

    def __init__(self, title: str, code: ShowCode) -> None:
        super().__init__()
        self._title = title
        self._code = code.code

    def compose(self) -> ComposeResult:
        yield Heading("Share this puzzle", self._title)
        with Vertical(classes="sheet selectable"):
            yield Static("This word holds the whole position:")
            yield Static(inked([(self._code, "bold gold")]))
            yield Static(_ADVICE, classes="dim")
        yield Hedge()
        yield Footer(compact=True)

    def menu_items(self) -> list[MenuItem]:
        return [MenuItem("Copy the code", self.action_copy, key="c")]

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self._code)
        self.notify("Copied.", timeout=1.5)
