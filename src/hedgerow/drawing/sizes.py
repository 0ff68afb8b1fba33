"""How large each piece can be under one painter. It is all that a layout is told of the painter."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import floor
from pathlib import Path
from typing import NamedTuple

from hedgerow.drawing import sheets
from hedgerow.drawing.geometry import Box, Size
from hedgerow.drawing.palette import Painter
from hedgerow.drawing.sheets import Sprite, Svg

NOMINAL_CELL = (10, 20)
"""In pixels. Layouts assume it, so that a scene is the same at any size of font."""

_STEPS = {"pixels": NOMINAL_CELL, "blocks": (1, 2), "glyphs": (1, 1)}
"""How many places there are for a piece across a cell, and down it."""
_FEWEST_PIXELS = 10
_SLACK = 1e-6


class SpriteSizes(NamedTuple):
    art: Path
    painter: Painter

    @property
    def grain(self) -> Size:
        """The smallest step by which a piece can move."""
        across, down = _STEPS[self.painter]
        return Size(1 / across, 1 / down)

    def fit(self, name: str, width: float, height: float) -> Size | None:
        """The largest that a piece can be in this room, if it can be drawn there."""
        return _fit(self, name, width, height)

    def smallest(self, name: str) -> Size | None:
        """None if this painter leaves the piece out."""
        found = self.drawing(name)
        if not isinstance(found, Svg):
            return found[0].size if found else None
        across, down = found.shape or (1, 1)
        scale = _FEWEST_PIXELS / max(across, down)
        return Size(across * scale / NOMINAL_CELL[0], down * scale / NOMINAL_CELL[1])

    def drawing(self, name: str) -> Svg | Sequence[Sprite]:
        """A painter with no art of its own for a piece uses the glyphs', as for an arrow or a frame."""
        return _drawing(self, name)

    def sprite(self, name: str, box: Box) -> Sprite:
        """The size of a piece to draw in its box, made to fill it."""
        found = self.drawing(name)
        assert not isinstance(found, Svg)
        sprite = _largest(found, box.width, box.height) or found[0]
        return sprite.filling(round(box.width), round(box.height * sprite.rows_a_cell))

    def in_glyphs(self, name: str) -> bool:
        found = self.drawing(name)
        return not isinstance(found, Svg) and all(sprite.rows_a_cell == 1 for sprite in found)

    def snapped(self, name: str, box: Box) -> Box:
        """With each edge where the painter can put it."""
        across, down = _STEPS["glyphs" if self.in_glyphs(name) else self.painter]
        left, right = (floor(x * across + 0.5 - 100 * _SLACK) for x in (box.x, box.right))
        top, bottom = (floor(y * down + 0.5 - 100 * _SLACK) for y in (box.y, box.bottom))
        return Box(left / across, top / down, (right - left) / across, (bottom - top) / down)


@cache
def _drawing(sizes: SpriteSizes, name: str) -> Svg | Sequence[Sprite]:
    art, painter = sizes
    own = sheets.svg(art, name) if painter == "pixels" else sheets.sprites(art, painter).get(name)
    if own is not None:
        return own
    glyphs = sheets.sprites(art, "glyphs").get(name)
    if glyphs is None and not sheets.svg(art, name) and name not in sheets.sprites(art, "blocks"):
        raise LookupError(f"there is no art named {name}")
    return glyphs or ()


@lru_cache(2048)
def _fit(sizes: SpriteSizes, name: str, width: float, height: float) -> Size | None:
    found = sizes.drawing(name)
    if not isinstance(found, Svg):
        sprite = _largest(found, width, height)
        return sprite.size if sprite else None
    across, down = NOMINAL_CELL
    room = Size(floor(width * across + _SLACK), floor(height * down + _SLACK))
    if min(room) <= 0:
        return None
    shape = found.shape or room
    scale = min(room.width / shape.width, room.height / shape.height)
    pixels = Size(round(shape.width * scale), round(shape.height * scale))
    return Size(pixels.width / across, pixels.height / down) if max(pixels) >= _FEWEST_PIXELS else None


def _largest(sprites: Sequence[Sprite], width: float, height: float) -> Sprite | None:
    fitting = (each for each in reversed(sprites) if each.size.width <= width + _SLACK)
    return next((each for each in fitting if each.size.height <= height + _SLACK), None)
