"""The settings that belong to the player rather than to a table."""

from collections.abc import Hashable, Sequence
from functools import partial

from hedgerow.drawing.board import KeyHint
from hedgerow.drawing.canvas import Canvas
from hedgerow.storage.settings import PACES
from hedgerow.tui.dialogs import panel
from hedgerow.tui.parts import Choice, Chooser, key_row
from hedgerow.tui.scene import Scene

_SETTINGS = (("Theme", "theme", ("dark", "light")), ("Pace of bots", "pace", tuple(PACES)))


class Preferences(Scene):
    overlay = True

    def __init__(self) -> None:
        self.chooser = Chooser([])

    def shown(self) -> None:
        self.chooser.choices = [
            Choice(label, partial(self._turn, name, values, 1), f"◄ {getattr(self.shell.settings, name)} ►")
            for label, name, values in _SETTINGS
        ]

    def _turn(self, name: str, values: Sequence[str], step: int) -> None:
        index = values.index(getattr(self.shell.settings, name))
        self.shell.remember(**{name: values[(index + step) % len(values)]})
        self.shown()

    def paint(self, canvas: Canvas) -> None:
        self.chooser.paint(canvas, panel(canvas, "Settings", 36, len(_SETTINGS)))
        key_row(
            canvas, [KeyHint("up-down", "move"), KeyHint("left-right", "change"), KeyHint("escape", "back")]
        )

    def press(self, key: str) -> None:
        if key in ("left", "right", "space"):
            self._turn(*_SETTINGS[self.chooser.index][1:], -1 if key == "left" else 1)
        elif not self.chooser.press(key):
            super().press(key)

    def point(self, target: Hashable, click: bool) -> None:
        self.chooser.point(target, click)
