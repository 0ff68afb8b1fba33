"""A game's board, and the mouse on it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from textual import events
from textual.message import Message

from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.palette import Painter
from hedgerow.drawing.scene import Scene
from hedgerow.tui.widgets.scene_view import SceneView


class BoardView(SceneView):
    @dataclass
    class Pointed(Message):
        target: Hashable
        click: bool

    def __init__(self, lay_out: Callable[[Rect, Painter], Scene]) -> None:
        super().__init__()
        self._lay_out = lay_out
        self._pointed: Hashable = None

    def lay_out(self, area: Rect, painter: Painter) -> Scene:
        return self._lay_out(area, painter)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        # A mouse that only jitters must not pull the cursor back from where the keys took it.
        target, before = self.scene.target_at(event.x, event.y), self._pointed
        self._pointed = target
        if target is not None and target != before:
            self.post_message(self.Pointed(target, click=False))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.button == 1:
            self._pointed = self.scene.target_at(event.x, event.y)
            self.post_message(self.Pointed(self._pointed, click=True))
