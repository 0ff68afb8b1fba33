"""A move seen to happen: pieces travel between two pictures of a board, and its points pop up."""

from collections.abc import Sequence

from hedgerow.drawing.board import Flight
from hedgerow.drawing.canvas import Canvas, Rect

SECONDS = 0.3
_TRAVELLING = 0.6
"""The share of the time that pieces are on their way. The points have the rest."""


def paint_motion(
    canvas: Canvas, before: Canvas, flights: Sequence[Flight], points: int, share: float
) -> None:
    """Over a canvas that shows the board after the move. `share` runs from 0 to 1."""
    after, end = canvas.clone(), None
    gone = 1 - (1 - min(1, share / _TRAVELLING)) ** 2
    routes = []
    for flight in flights:
        source = before.place_of(flight.source) or after.place_of(flight.source)
        destination = after.place_of(flight.destination) or before.place_of(flight.destination)
        end = destination or end
        if source and destination and gone < 1:
            canvas.paste(before, destination, destination.x, destination.y)
            routes.append((flight, source, destination))
    for flight, source, destination in routes:
        x, y = (a + (b - a) * gone for a, b in zip(_middle(source), _middle(destination), strict=True))
        if flight.sprite and canvas.look.pixels:
            across, down = len(flight.sprite.rows[0]), len(flight.sprite.rows)
            # Small things hop, in pixels, which are two to a row.
            hop = 16 * gone * (1 - gone)
            canvas.overlay(round(x - across / 2), round(2 * y - down / 2 - hop), flight.sprite)
        else:
            canvas.paste(
                after, destination, round(x - destination.width / 2), round(y - destination.height / 2)
            )
    if points and end and gone == 1:
        _paint_points(canvas, end, points, risen=share > (1 + _TRAVELLING) / 2)


def _middle(area: Rect) -> tuple[float, float]:
    return area.x + area.width / 2, area.y + area.height / 2


def _paint_points(canvas: Canvas, place: Rect, points: int, risen: bool) -> None:
    """In the colours of the boxes' own badges."""
    text = f" {points:+} "
    x = max(0, min(place.centred(len(text), 1).x, canvas.area.width - len(text)))
    y = max(0, place.y + (place.height - 1) // 2 - (2 if risen else 1))
    badge = f"bold #ffffff on {'#8700af' if points > 0 else '#d75f00'}"
    canvas.write(x, y, text, badge if canvas.look.colours == "full" else "bold reverse")
