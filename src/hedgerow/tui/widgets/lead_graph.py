"""A graph of one player's lead after each round: up when ahead, and down when behind."""

from collections.abc import Sequence

from hedgerow.drawing.canvas import Canvas, Rect
from hedgerow.drawing.text import shorten, width
from hedgerow.sessions.review import Turn, standing
from hedgerow.tui.widgets.canvas_view import CanvasView

_GUTTER = 5
"""For the scale."""
_WIDEST_BAR = 6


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
    plot = Rect(area.x + _GUTTER, area.y + 1, area.width - _GUTTER, area.height - 2)
    _paint_bars(canvas, plot, leads, chosen)
    opening = f"After turn {chosen + 1}: "
    room = area.width - width(f"{opening} ahead by 000")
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


def _paint_bars(canvas: Canvas, plot: Rect, leads: Sequence[int], chosen: int) -> None:
    high, low = max(0, *leads), max(0, -min(leads))
    rows = plot.height - 1
    above = round(rows * high / (high + low)) if high + low else rows // 2
    above = min(max(above, 1 if high else 0), rows - 1 if low else rows)
    axis = plot.y + above
    points_a_row = max(high / max(above, 1), low / max(rows - above, 1)) or 1
    # A game with more rounds than there are columns shares them out, and the last of each share is drawn.
    pitch = min(max(plot.width // len(leads), 1), _WIDEST_BAR)
    columns = min(pitch * len(leads), plot.width)
    across = pitch - 1 if pitch > 2 else pitch

    def left(index: int) -> int:
        return plot.x + index * columns // len(leads)

    def halves(lead: int) -> int:
        return max(1, round(2 * abs(lead) / points_a_row)) if lead else 0

    canvas.write(plot.x, axis, "─" * columns, "faint")
    for x, lead in {left(index): lead for index, lead in enumerate(leads)}.items():
        whole, half = divmod(halves(lead), 2)
        step, ink, tip = (-1, "green", "▄") if lead > 0 else (1, "orange", "▀")
        for distance, block in enumerate("█" * whole + tip * half, 1):
            canvas.write(x, axis + step * distance, block * across, "accent" if x == left(chosen) else ink)
    canvas.write(left(chosen), axis, "━" * across, "bold accent")
    for lead, y in ((high, axis - (halves(high) + 1) // 2), (-low, axis + (halves(low) + 1) // 2), (0, axis)):
        canvas.write_right(plot.x - 1, y, str(lead), "dim")
