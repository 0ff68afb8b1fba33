"""The footer beneath a board, whose bindings change as the cursor moves."""

from textual.app import ComposeResult
from textual.content import Content
from textual.screen import Screen
from textual.style import Style
from textual.widgets import Footer, Static

from hedgerow.tui.terminal.themes import inked


class BoardFooter(Footer):
    """It shows all the bindings in one child. Mounting one for each would double the time to repaint."""

    def compose(self) -> ComposeResult:
        keys = Static()
        keys.auto_links = False
        yield keys

    def bindings_changed(self, screen: Screen[object]) -> None:
        hints = (
            inked(
                [
                    (self.app.get_key_display(binding), "bold accent"),
                    (f" {binding.description}".rstrip(), "dim"),
                ]
            ).stylize(Style.from_meta({"@click": binding.action}))
            for _, binding, *_ in screen.active_bindings.values()
        )
        self.query_one(Static).update(Content("  ").join(hints), layout=False)
