"""A graph of one player's lead after each round: up when ahead, and down when behind."""

from collections.abc import Sequence

from hedgerow.drawing.bars import paint_bars
from hedgerow.drawing.canvas import Canvas, Rect
from hedgerow.drawing.text import shorten, width
from hedgerow.sessions.review import Turn, standing
from hedgerow.tui.widgets.canvas_view import CanvasView


class LeadGraph(CanvasView):
    def __init__(self, rounds: Sequence[Turn], names: Sequence[str], seat: int) -> None:
        super().__init__()
        self._rounds, self._names, self._seat = rounds, names, seat
        self._chosen = 0

    def choose(self, number: int) -> None:
        self._chosen = number - 1
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        paint_leads(canvas, self._rounds, self._names, self._seat, self._chosen)


def paint_leads(canvas: Canvas, rounds: Sequence[Turn], names: Sequence[str], seat: int, chosen: int) -> None:
    """A key on the first row, the chosen round's standing on the last, and the bars between."""
    area = canvas.area.inset(1, 0)
    _paint_key(canvas, area, names, seat)
    leads = [turn.lead(seat) for turn in rounds]
    paint_bars(canvas, area.inset(0, 1), leads, chosen)
    opening = f"After turn {chosen + 1}: "
    room = area.width - width(opening + standing(rounds[chosen], [""] * len(names)))
    caption = standing(rounds[chosen], [shorten(name, room) for name in names])
    canvas.write(area.x, area.bottom - 1, [(opening, "dim"), (caption, "bold")], room=area.width)


def _paint_key(canvas: Canvas, area: Rect, names: Sequence[str], seat: int) -> None:
    if len(names) == 1:
        canvas.write(area.x, area.y, "Score, turn by turn", "bold")
        return
    opening = "Ahead:  "
    room = (area.width - width(f"{opening}▲    ▼ ")) // 2
    rival = names[1 - seat] if len(names) == 2 else "a rival"
    up, down = f"▲ {shorten(names[seat], room)}", f"▼ {shorten(rival, room)}"
    canvas.write(area.x, area.y, [(opening, "bold"), (up, "green"), ("   ", ""), (down, "orange")])
