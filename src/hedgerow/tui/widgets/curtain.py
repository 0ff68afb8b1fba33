"""The band that hangs over the table between two people's turns."""

from textual.content import Content
from textual.widget import Widget

from hedgerow.drawing.text import width
from hedgerow.tui.terminal.themes import inked


class Curtain(Widget):
    ALLOW_SELECT = False

    _call = ""

    def show(self, call: str) -> None:
        """Show the curtain with these words, or with none hide it."""
        if call != self._call:
            self._call, self.display = call, bool(call)
            self.refresh()

    def render(self) -> Content:
        folds = max(0, self.size.width - width(self._call) - 4)
        left, right = "▒" * (folds // 2), "▒" * (folds - folds // 2)
        return inked(
            [(left, "green"), (f"  {self._call}  ", "bold reverse gold on ground"), (right, "green")]
        )

    def on_click(self) -> None:
        self.app.simulate_key("space")
