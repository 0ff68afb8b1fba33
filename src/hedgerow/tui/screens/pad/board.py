"""The village or garden that is being entered, with the field's place marked on it."""

from dataclasses import dataclass
from typing import Generic

from textual import events
from textual.message import Message

from hedgerow.drawing.board import Board, BoardInput
from hedgerow.drawing.canvas import HEAVY, Canvas, Rect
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
        return self._pad.plugin.board(BoardInput(state, self._pad.names, self._pad.seat, active=False), None)

    def show(self, state: S) -> None:
        self.board = self._board(state)
        self.repaint()

    def sizes_within(self, width: int, height: int) -> list[tuple[int, int]]:
        """Those of the portrait that fit, smallest first."""
        sizes = self.board.portrait_sizes(self.app.look)
        return [(across, down) for across, down in sizes if across <= width and down <= height - self._margin]

    @property
    def _margin(self) -> int:
        """A frame would spoil a picture, so its parts are pointed at from the row beneath."""
        return 0 if self._pad.support.has_cards else 1

    def paint(self, canvas: Canvas) -> None:
        pad, whole = self._pad, canvas.area
        if not self.sizes_within(whole.width, whole.height):
            canvas.centre(whole, whole.height // 2, "Too large to draw here, but it adds up.", "dim")
            return
        room = whole._replace(height=whole.height - self._margin)
        across, down = self.board.portrait_sizes(canvas.look)[-1]
        area = room.centred(min(across, room.width), min(down, room.height))
        self.board.paint_portrait(canvas, area)
        places = {field: place for field in pad.fields if (place := pad.support.place(field, canvas))}
        by_size = sorted(places, key=lambda field: places[field].width * places[field].height)
        # A click finds the smallest place, and of fields that share one, the first.
        for field in reversed(by_size):
            canvas.target(places[field], field)
        if pad.support.has_cards:
            _frame(canvas, places[pad.field])
        else:
            _bracket(canvas, places.get(pad.field, area), area.bottom, pad.field.name)

    def on_click(self, event: events.Click) -> None:
        if isinstance(field := self.canvas.target_at(event.x, event.y), Field):
            self.post_message(self.Pointed(field))


def _bracket(canvas: Canvas, place: Rect, y: int, name: str) -> None:
    label = f" ▲ {name} ".center(place.width, "━")
    x = place.x + (place.width - len(label)) // 2
    canvas.write(max(0, min(x, canvas.area.width - len(label))), y, label, _MARK)


def _frame(canvas: Canvas, place: Rect) -> None:
    """It leaves a card the words along its top and bottom."""
    top_left, top_right, bottom_left, bottom_right, across, down = tuple(HEAVY)
    for y in (place.y, place.bottom - 1):
        for x in range(place.x, place.right):
            if canvas.char_at(x, y) in _LIGHT_LINES:
                canvas.write(x, y, across, _MARK)
    sides = down * (place.height - 2)
    for x, top, bottom in ((place.x, top_left, bottom_left), (place.right - 1, top_right, bottom_right)):
        for y, char in enumerate(top + sides + bottom, place.y):
            canvas.write(x, y, char, _MARK)
