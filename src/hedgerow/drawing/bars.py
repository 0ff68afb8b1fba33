"""A bar chart that rises and falls from zero."""

from collections.abc import Sequence

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Rect

_GUTTER = 5
"""For the scale."""
_WIDEST_BAR = 6


def lay_out_bars(scene: SceneBuilder, area: Rect, values: Sequence[int], chosen: int) -> None:
    """The chosen bar stands out. The area needs three rows."""
    plot = area._replace(x=area.x + _GUTTER, width=area.width - _GUTTER)
    high, low = max(0, *values), max(0, -min(values))
    rows = plot.height - 1
    above = round(rows * high / (high + low)) if high + low else rows // 2
    above = min(max(above, 1 if high else 0), rows - 1 if low else rows)
    axis = plot.y + above
    points_a_row = max(high / max(above, 1), low / max(rows - above, 1)) or 1
    # More values than there are columns share them out, and the last of each share is drawn.
    pitch = min(max(plot.width // len(values), 1), _WIDEST_BAR)
    columns = min(pitch * len(values), plot.width)
    across = pitch - 1 if pitch > 2 else pitch

    def left(index: int) -> int:
        return plot.x + index * columns // len(values)

    def halves(value: int) -> int:
        return max(1, round(2 * abs(value) / points_a_row)) if value else 0

    scene.write(plot.x, axis, "─" * columns, "faint")
    for x, value in {left(index): value for index, value in enumerate(values)}.items():
        whole, half = divmod(halves(value), 2)
        step, ink, tip = (-1, "green", "▄") if value > 0 else (1, "orange", "▀")
        for distance, block in enumerate("█" * whole + tip * half, 1):
            scene.write(x, axis + step * distance, block * across, "accent" if x == left(chosen) else ink)
    scene.write(left(chosen), axis, "━" * across, "bold accent")
    for value, y in (
        (high, axis - (halves(high) + 1) // 2),
        (-low, axis + (halves(low) + 1) // 2),
        (0, axis),
    ):
        scene.write_right(plot.x - 1, y, str(value), "dim")
