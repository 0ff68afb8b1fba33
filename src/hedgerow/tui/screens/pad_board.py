"""The village or garden that is being entered, with the field's place marked on it."""

from dataclasses import dataclass
from typing import Generic

from textual import events
from textual.message import Message

from hedgerow.drawing.board import Board, Sight
from hedgerow.drawing.canvas import HEAVY, Canvas, Rect
from hedgerow.drawing.text import cells
from hedgerow.engine.game import M, S
from hedgerow.pad.support import Field
from hedgerow.sessions.pad import PadSession
from hedgerow.tui.widgets.canvas_view import CanvasView

_MARK = "bold accent"
_LIGHT_LINES = ("─", "┄")


class PadBoard(CanvasView, Generic[S, M]):
    @dataclass
    class Pointed(Message):
        field: Field

    def __init__(self, pad: PadSession[S, M]) -> None:
        super().__init__()
        self._pad = pad
        self.board = self._board(pad.state)

    def _board(self, state: S) -> Board[S, M]:
        return self._pad.plugin.board(Sight(state, self._pad.names, self._pad.seat, active=False), None)

    def show(self, state: S) -> None:
        self.board = self._board(state)
        self.repaint()

    def size_in(self, width: int, height: int) -> tuple[int, int] | None:
        """That of the largest portrait that fits."""
        sizes = self.board.portrait_sizes(self.app.look)
        return next(((w, h) for w, h in reversed(sizes) if w <= width and h <= height), None)

    def paint(self, canvas: Canvas) -> None:
        if not (size := self.size_in(canvas.area.width, canvas.area.height)):
            canvas.centre(
                canvas.area, canvas.area.height // 2, "Too large to draw here, but it adds up.", "dim"
            )
            return
        pad, area = self._pad, canvas.area.centred(*size)
        self.board.paint_portrait(canvas, area)
        places = {field: place for field in pad.fields if (place := pad.support.place(field, canvas, area))}
        # Where fields share a place, a click finds the first.
        for field, place in reversed(places.items()):
            canvas.target(place, field)
        if pad.field in places:
            _mark(canvas, places[pad.field])

    def on_click(self, event: events.Click) -> None:
        if isinstance(field := self.canvas.target_at(event.x, event.y), Field):
            self.post_message(self.Pointed(field))


def _mark(canvas: Canvas, place: Rect) -> None:
    """A heavy frame, which leaves a card the words along its top and bottom."""
    if place.height == 1:
        for x, arrow in ((place.x - 1, "►"), (place.right, "◄")):
            if canvas.area.holds(x, place.y):
                canvas.write(x, place.y, arrow, f"{_MARK} on ground")
        return
    top_left, top_right, bottom_left, bottom_right, across, down = tuple(HEAVY)
    rows = str(canvas).split("\n")
    for y in (place.y, place.bottom - 1):
        for x, char in enumerate(cells(rows[y])[place.x : place.right], place.x):
            if char in _LIGHT_LINES:
                canvas.write(x, y, across, _MARK)
    sides = down * (place.height - 2)
    for x, top, bottom in ((place.x, top_left, bottom_left), (place.right - 1, top_right, bottom_right)):
        for y, char in enumerate(top + sides + bottom, place.y):
            canvas.write(x, y, char, _MARK)
