"""The cards that the player to move has not seen yet."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Static

from hedgerow.drawing.listing import Section
from hedgerow.drawing.text import width
from hedgerow.tui.screens.base import CLOSE, BaseScreen
from hedgerow.tui.terminal.themes import inked
from hedgerow.tui.widgets.heading import Heading
from hedgerow.tui.widgets.key_footer import KeyFooter

_WIDEST_NAME = 32


class _Page(VerticalScroll):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("down", "scroll_down", "scroll", key_display="up-down")]


class UnseenScreen(BaseScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [CLOSE, Binding("s", "back", show=False)]

    def __init__(self, title: str, sections: Sequence[Section]) -> None:
        super().__init__()
        self._title, self._sections = title, sections

    def compose(self) -> ComposeResult:
        yield Heading(self._title, "")
        with _Page():
            for section in self._sections:
                across = min(max((width(entry.name) for entry in section.entries), default=0), _WIDEST_NAME)
                box = Vertical(classes="section")
                box.border_title = inked([(section.title, "bold"), (f" · {section.note}", "dim")])
                with box:
                    for entry in section.entries:
                        name = Static(inked(entry.name))
                        name.styles.width = across
                        yield Horizontal(name, Static(inked(entry.detail), classes="detail"))
        yield KeyFooter()
