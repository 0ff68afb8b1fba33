"""Pieces drawn in characters, for `--ascii` and terminals without colour."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from math import floor

from hedgerow.drawing import sheets
from hedgerow.drawing.canvas import Canvas
from hedgerow.drawing.geometry import Box
from hedgerow.drawing.palette import COLOURS
from hedgerow.drawing.scene import Finish, Link, Piece
from hedgerow.drawing.sizes import SpriteSizes


def paint_piece(canvas: Canvas, sizes: SpriteSizes, piece: Piece) -> None:
    left, top = round(piece.box.x), round(piece.box.y)
    for x, y, text, ink in _runs(sizes, piece._replace(box=Box(0, 0, *piece.box[2:]))):
        canvas.write(left + x, top + y, text, ink)


@lru_cache(1024)
def _runs(sizes: SpriteSizes, piece: Piece) -> list[tuple[int, int, str, str]]:
    """Each stretch of one ink, and where it begins. A space lets what is behind show."""
    sprite, runs = sizes.sprite(piece.name, piece.box), []
    for y, (row, keys) in enumerate(zip(sprite.rows, sprite.keys, strict=True)):
        inks = (
            None if char == " " else sprite.paints.get(key, sprite.paints[""])
            for char, key in zip(row, keys, strict=True)
        )
        x = 0
        for ink, same in groupby(inks):
            end = x + len(list(same))
            if ink is not None:
                runs.append((x, y, row[x:end], _finished(_tinted(sizes, ink, piece.tint), piece.finish)))
            x = end
    return runs


def _tinted(sizes: SpriteSizes, ink: str, tint: str) -> str:
    own = sheets.tints(sizes.art).get(tint, {}).get("ink", tint if tint in COLOURS else "text")
    return re.sub(r"\bmain\b", own, ink)


def _finished(ink: str, finish: Finish) -> str:
    return {Finish.SOLID: ink, Finish.PREVIEW: f"underline {ink}", Finish.SPENT: "faint"}[finish]


def paint_link(canvas: Canvas, sizes: SpriteSizes, link: Link) -> None:
    for x, y, char in _steps(link):
        canvas.write(x, y, char, _tinted(sizes, "main", link.tint))


def _steps(link: Link) -> Iterator[tuple[int, int, str]]:
    """The cells between its two ends, which are left to what it joins."""
    (x, y), (end_x, end_y) = ((floor(x), floor(y)) for x, y in (link.start, link.end))
    across, down = end_x - x, end_y - y
    char = "─" if not down else "│" if abs(across) < 2 else "╲" if across * down > 0 else "╱"
    steps = abs(down) or abs(across)
    for step in range(1, steps):
        yield x + round(across * step / steps), y + round(down * step / steps), char
