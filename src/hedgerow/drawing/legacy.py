"""Boards that still paint for themselves, shown as scenes until each has its own layout."""

from collections.abc import Callable
from typing import Any

from hedgerow.drawing.canvas import Canvas
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.palette import Look
from hedgerow.drawing.scene import Scene, Words
from hedgerow.drawing.sizes import SpriteSizes


def legacy(paint: Callable[[Canvas, Rect], Any], area: Rect, sizes: SpriteSizes) -> Scene:
    canvas = Canvas(area.right, area.bottom, Look(colours="none" if sizes.painter == "glyphs" else "full"))
    log = paint(canvas, area)
    items = []
    for y in range(area.y, area.bottom):
        cells = list(zip(*canvas._row(y), strict=True))[area.x :]
        spans = tuple((char, f"{pen} on {behind or 'ground'}") for char, pen, behind in cells if char)
        items.append(Words(spans, Rect(area.x, y, area.width, 1)))
    anchors = tuple((place, thing) for thing, place in canvas.anchors.items())
    return Scene(area, sizes.art, tuple(items), tuple(canvas.targets), anchors, log, tuple(canvas.cut))
