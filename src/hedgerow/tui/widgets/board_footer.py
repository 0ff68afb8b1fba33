"""The footer beneath a board, whose bindings change as the cursor moves."""

from functools import lru_cache
from typing import Any

from textual.app import ComposeResult
from textual.content import Content
from textual.screen import Screen
from textual.style import Style
from textual.widgets import Footer, Static

from hedgerow.tui.terminal.themes import inked


class BoardFooter(Footer):
    """A board's keys, all in one child. Mounting one for each would double the time to repaint."""

    def __init__(self) -> None:
        super().__init__()
        self._keys = Static()
        self._keys.auto_links = False

    def compose(self) -> ComposeResult:
        yield self._keys

    def bindings_changed(self, screen: Screen[Any]) -> None:
        bindings = (each.binding for each in screen.active_bindings.values())
        hints = tuple((self.app.get_key_display(each), each.description, each.action) for each in bindings)
        self._keys.update(_row(hints), layout=False)


@lru_cache(32)
def _row(hints: tuple[tuple[str, str, str], ...]) -> Content:
    return Content("  ").join(
        inked([(key, "bold accent"), (f" {description}".rstrip(), "dim")]).stylize(
            Style.from_meta({"@click": action})
        )
        for key, description, action in hints
    )
