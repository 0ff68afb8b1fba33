"""The finished villages or gardens, as many side by side as fit."""

from collections.abc import Sequence

from hedgerow.drawing.canvas import Canvas, Rect
from hedgerow.drawing.plaque import Plaque
from hedgerow.tui.widgets.canvas_view import CanvasView

_GAP = 2
_LARGEST = (104, 38)


class Gallery(CanvasView):
    def __init__(self, plaques: Sequence[Plaque]) -> None:
        super().__init__()
        self.plaques = plaques
        self._first = 0

    @property
    def grid(self) -> tuple[int, int]:
        """How many there is room for, across and down."""
        across, down = (max(each.smallest[n] for each in self.plaques) for n in (0, 1))
        columns = max(1, min(len(self.plaques), (self.size.width + _GAP) // (across + _GAP)))
        down += 2 + len(self.plaques[0].tally_rows(across))
        rows = max(1, min(-(-len(self.plaques) // columns), (self.size.height + 1) // down))
        return min(columns, -(-len(self.plaques) // rows)), rows

    @property
    def shows_all(self) -> bool:
        columns, rows = self.grid
        return columns * rows >= len(self.plaques)

    def begin_with(self, seat: int) -> None:
        """It matters only if they don't all fit."""
        self._first = seat % len(self.plaques)
        self.repaint()

    def turn(self, step: int) -> None:
        self.begin_with(self._first + step)

    def paint(self, canvas: Canvas) -> None:
        (columns, rows), first = self.grid, 0 if self.shows_all else self._first
        across = min(_LARGEST[0], (canvas.area.width + _GAP) // columns - _GAP)
        down = min(_LARGEST[1], (canvas.area.height + 1) // rows - 1)
        whole = canvas.area.centred(columns * (across + _GAP) - _GAP, rows * (down + 1) - 1)
        for place, plaque in enumerate([*self.plaques[first:], *self.plaques[:first]][: columns * rows]):
            row, column = divmod(place, columns)
            plaque.paint(
                canvas, Rect(whole.x + column * (across + _GAP), whole.y + row * (down + 1), across, down)
            )
