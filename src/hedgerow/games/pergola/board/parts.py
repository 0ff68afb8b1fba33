"""Parts of the board are drawn once and then copied, since a key changes few of them."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVarTuple

from hedgerow.drawing.canvas import Canvas, Rect
from hedgerow.drawing.palette import Look

Facts = TypeVarTuple("Facts")


def stamp(canvas: Canvas, area: Rect, draw: Callable[[Canvas, Rect, *Facts], None], *facts: *Facts) -> None:
    """Do `draw(canvas, area, *facts)`. It must depend on nothing else, and the facts must be hashable."""
    part = _drawn(draw, area.width, area.height, canvas.look, facts)
    canvas.paste(part, part.area, area.x, area.y)
    canvas.cut += part.cut
    for (x, y, across, down), target in part.targets:
        canvas.target(Rect(area.x + x, area.y + y, across, down), target)


@lru_cache(96)
def _drawn(
    draw: Callable[[Canvas, Rect, *Facts], None], across: int, down: int, look: Look, facts: tuple[*Facts]
) -> Canvas:
    canvas = Canvas(across, down, look)
    draw(canvas, canvas.area, *facts)
    return canvas
