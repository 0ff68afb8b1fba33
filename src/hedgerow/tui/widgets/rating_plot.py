"""One person's rating, game by game, against the bots' fixed lines."""

from collections.abc import Mapping, Sequence

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.palette import Painter
from hedgerow.drawing.scene import Scene
from hedgerow.history.ratings import Rating
from hedgerow.tui.widgets.scene_view import SceneView

BOT_INKS = {"random": "dim", "beginner": "green", "greedy": "gold", "skilled": "orange", "expert": "pink"}

_THIN, _THICK, _DOUBLE = "─│╯╭╮╰", "━┃┛┏┓┗", "═║╝╔╗╚"
"""Pens. The double one has the better likeness in ASCII."""
_SCALE, _LABELS = 5, 9
"""The columns to the left and right of the plot."""
_NEAR = 450
"""The farthest that the scale is stretched to take in the next bot up or down."""


class RatingPlot(SceneView):
    def __init__(self, bots: Mapping[str, int]) -> None:
        super().__init__()
        self._bots = bots
        self.ratings: Sequence[Rating] = ()

    def lay_out(self, area: Rect, painter: Painter) -> Scene:
        return lay_out_ratings(area, self.ratings, self._bots, _DOUBLE if painter == "glyphs" else _THICK)


def lay_out_ratings(
    area: Rect, ratings: Sequence[Rating], bots: Mapping[str, int], pen: str = _THICK
) -> Scene:
    """The line runs from where everyone starts, and is thin for as long as the rating is provisional."""
    scene = SceneBuilder(area)
    plot = Rect(area.x + _SCALE, area.y, area.width - _SCALE - _LABELS, area.height - 1)
    shown, fixed_points = [Rating(), *ratings], list(bots.values())
    low, high = _bounds([each.points for each in shown] if ratings else fixed_points, fixed_points)

    def row(points: float) -> int:
        return plot.y + round((high - points) / (high - low) * (plot.height - 1))

    cells: dict[tuple[int, int], tuple[str, str]] = {}
    scale = {row(points): (points, "faint") for points in (low, high)}
    lines = {row(fixed): bot for bot, fixed in bots.items() if low <= fixed <= high}
    for y, bot in lines.items():
        cells |= {(x, y): ("·", BOT_INKS[bot]) for x in range(plot.x, plot.right)}
        scale[y] = bots[bot], BOT_INKS[bot]
        scene.write(plot.right + 1, y, bot, BOT_INKS[bot])
    if ratings:
        y = row(shown[0].points)
        for column in range(plot.width):
            place = column * (len(shown) - 1) / (plot.width - 1)
            left, right = shown[int(place)], shown[min(int(place) + 1, len(shown) - 1)]
            to = row(left.points + (right.points - left.points) * (place % 1))
            for at, stroke in _strokes(y, to, _THIN if right.provisional else pen).items():
                cells[plot.x + column, at] = stroke, "accent"
            y = to
        cells[plot.right - 1, y] = "●", "bold accent"
        scale[y] = shown[-1].points, "bold accent"
        scene.write(plot.x, plot.bottom, "start", "dim")
        scene.write_right(plot.right, plot.bottom, f"game {len(ratings)}", "dim")
    for (x, y), (character, ink) in cells.items():
        scene.write(x, y, character, ink)
    for y, (points, ink) in scale.items():
        scene.write_right(plot.x - 1, y, str(points), ink)
    return scene.done()


def _bounds(points: Sequence[int], bots: Sequence[int]) -> tuple[int, int]:
    low, high = min(points), max(points)
    below = max((bot for bot in bots if low - _NEAR <= bot < low), default=low)
    above = min((bot for bot in bots if high < bot <= high + _NEAR), default=high)
    return below, max(above, below + 1)


def _strokes(start: int, end: int, pen: str) -> dict[int, str]:
    """One column of the line, by row. It comes in from the left at `start`, and leaves at `end`."""
    level, upright, *corners = list(pen)
    if start == end:
        return {end: level}
    come, go = corners[:2] if end < start else corners[2:]
    return {**dict.fromkeys(range(min(start, end), max(start, end)), upright), start: come, end: go}
