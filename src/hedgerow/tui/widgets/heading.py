"""The bar along the top of a screen."""

from textual.content import Content
from textual.widget import Widget

from hedgerow.drawing.text import Line, shorten, spans, width
from hedgerow.tui.terminal.themes import inked


class Heading(Widget):
    ALLOW_SELECT = False

    def __init__(self, title: str = "", note: str = "") -> None:
        super().__init__()
        self._parts: tuple[str, str, Line] = (title, note, "")

    def show(self, title: str, note: str = "", right: Line = "") -> None:
        if self._parts != (title, note, right):
            self._parts = (title, note, right)
            self.refresh()

    def render(self) -> Content:
        title, note, right = self._parts
        room = self.size.width - width(title) - width(right)
        note = shorten(f"  {note}", room) if note else ""
        return inked([(title, "bold"), (note + " " * (room - width(note)), ""), *spans(right)])
