"""A game's board, and the mouse on it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from textual import events
from textual.message import Message

from hedgerow.drawing.canvas import Canvas
from hedgerow.tui.widgets.canvas_view import CanvasView


class BoardView(CanvasView):
    @dataclass
    class Pointed(Message):
        target: Hashable
        click: bool

    def __init__(self, paint: Callable[[Canvas], None]) -> None:
        super().__init__()
        self._paint = paint
        self._pointed: Hashable = None

    def paint(self, canvas: Canvas) -> None:
        self._paint(canvas)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        # A mouse that only jitters must not pull the cursor back from where the keys took it.
        target, before = self.canvas.target_at(event.x, event.y), self._pointed
        self._pointed = target
        if target is not None and target != before:
            self.post_message(self.Pointed(target, click=False))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.button == 1:
            self._pointed = self.canvas.target_at(event.x, event.y)
            self.post_message(self.Pointed(self._pointed, click=True))
