"""A cursor move changes few parts of a board, so each is drawn once and copied from then on."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Concatenate, ParamSpec

from hedgerow.drawing.canvas import Canvas
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.palette import Look

P = ParamSpec("P")


def stamped(
    paint: Callable[Concatenate[Canvas, Rect, P], None],
) -> Callable[Concatenate[Canvas, Rect, P], None]:
    """For a painter that keeps within its area and takes only hashable arguments."""

    def drawn(across: int, down: int, look: Look, /, *args: P.args, **kwargs: P.kwargs) -> Canvas:
        stamp = Canvas(across, down, look)
        paint(stamp, stamp.area, *args, **kwargs)
        return stamp

    remembered: Callable[Concatenate[int, int, Hashable, ...], Canvas] = lru_cache(maxsize=128)(drawn)

    def copy(canvas: Canvas, area: Rect, /, *args: P.args, **kwargs: P.kwargs) -> None:
        if canvas.area.holds(area.x, area.y) and canvas.area.holds(area.right - 1, area.bottom - 1):
            stamp = remembered(area.width, area.height, canvas.look, *args, **kwargs)
            canvas.paste(stamp, stamp.area, area.x, area.y)
            canvas.cut += stamp.cut
            for (x, y, across, down), target in stamp.targets:
                canvas.target(Rect(area.x + x, area.y + y, across, down), target)
        else:
            canvas.cut.append("a stamp")

    return copy
