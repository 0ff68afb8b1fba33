"""The row of keys at the foot of a screen."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Footer


class KeyFooter(Footer):
    """The keys that work now.

    Textual's own is rebuilt, and the screen laid out again, whenever the focus moves.
    """

    def __init__(self, show_command_palette: bool = True) -> None:
        super().__init__(compact=True, show_command_palette=show_command_palette)
        self._shown: list[tuple[Binding, bool]] | None = None

    def compose(self) -> ComposeResult:
        for key in super().compose():
            # Or it would add this class once it is mounted, and be styled a second time.
            yield key.set_class(True, "-compact", update=False)

    async def recompose(self) -> None:
        # A covered screen announces its bindings again when it comes back.
        if not (self.is_attached and self.screen.is_current):
            return
        shown = [
            (each.binding, each.enabled)
            for key, each in self.screen.active_bindings.items()
            if each.binding.show or key == self.app.COMMAND_PALETTE_BINDING
        ]
        if shown != self._shown:
            self._shown = shown
            await super().recompose()
