"""The whole log, opened at its end."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Static

from hedgerow.match.log import LogEntry
from hedgerow.tui.screens.base import CLOSE, BaseScreen
from hedgerow.tui.terminal.themes import inked
from hedgerow.tui.widgets.commentary import log_line
from hedgerow.tui.widgets.heading import Heading
from hedgerow.tui.widgets.key_footer import KeyFooter


class _Page(VerticalScroll):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("down", "scroll_down", "scroll", key_display="up-down")]


class LogScreen(BaseScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [CLOSE, Binding("g", "back", show=False)]

    def __init__(self, entries: Sequence[LogEntry]) -> None:
        super().__init__()
        self._entries = entries

    def compose(self) -> ComposeResult:
        yield Heading("Log", "drag over any of it to copy")
        with _Page():
            yield Static(inked(*map(log_line, self._entries)) if self._entries else "No moves yet.")
        yield KeyFooter()

    def on_mount(self) -> None:
        self.query_one(_Page).scroll_end(animate=False)
