"""What every screen has in common."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

from textual import events, getters
from textual.binding import Binding
from textual.geometry import Offset
from textual.screen import Screen, ScreenResultType
from textual.widget import Widget
from textual.widgets import Input, Static

from hedgerow.drawing.board import ROOMY, SMALLEST
from hedgerow.tui.base_app import BaseApp
from hedgerow.tui.navigation import MenuItem

if TYPE_CHECKING:
    from hedgerow.sessions.game import AnySession

_TALL = 30

CLOCK_CHECK = 5.0
"""Seconds between looks at the date, for a screen that is left open over midnight."""

BACK = Binding("escape", "back", "back")
CLOSE = Binding("escape,q", "back", "back")
"""For a screen where nothing is typed or lost."""


class BaseScreen(Screen[ScreenResultType]):
    app = getters.app(BaseApp)

    session: "AnySession | None" = None
    """What would be left if this screen were closed."""

    @property
    def typing(self) -> bool:
        """Whether letters are text now. If not, they arrive small and Latin, and `h j k l` as arrows."""
        return isinstance(self.focused, Input)

    @property
    def takes_codes(self) -> bool:
        """Whether what is pasted now is opened as a code."""
        return False

    def boundary(self, key: str) -> Hashable:
        """The turn, curtain or question that this key, or `CLICK`, would answer now.

        When it changes, a held key or a double click stops. With None, nothing is held back.
        """
        return None

    def get_widget_and_offset_at(self, x: int, y: int) -> tuple[Widget | None, Offset | None]:
        """Pass over a widget that has been removed since the last layout, or a click on it would crash."""
        widget, offset = super().get_widget_and_offset_at(x, y)
        return (widget, offset) if widget is not None and widget.is_attached else (None, None)

    def menu_items(self) -> list[MenuItem]:
        """What the command palette offers here, besides the menu's commands."""
        return []

    def farewell(self) -> str:
        """What to print if the program ends with this screen open."""
        return self.session.farewell() if self.session else ""

    def action_back(self) -> None:
        self.dismiss()

    async def on_resize(self, event: events.Resize) -> None:
        width, height = event.size
        self.set_class(width >= ROOMY[0] and height >= ROOMY[1], "-roomy")
        self.set_class(height >= _TALL, "-tall")
        await self.query("#too-small").remove()
        if self.app.too_small:
            need = f"Hedgerow needs {SMALLEST[0]}x{SMALLEST[1]}. This window is {width}x{height}."
            await self.mount(Static(f"{need} Enlarge it, and play goes on.", id="too-small"))
