"""Pictures in half blocks, two dots to a cell, for any terminal with colour."""

from collections.abc import Sequence
from math import floor

from PIL import Image, ImageDraw

from hedgerow.drawing import sheets
from hedgerow.drawing.palette import Look, shade
from hedgerow.drawing.scene import Link, Piece
from hedgerow.drawing.sizes import SpriteSizes

CELL = (1, 2)


def draw_piece(piece: Piece, size: tuple[int, int], sizes: SpriteSizes, look: Look) -> Image.Image:
    sprite, tint = sizes.sprite(piece.name, piece.box), sheets.tints(sizes.art).get(piece.tint, {})
    dots = "".join(sprite.rows)
    paints = {key: sprite.paints[key] for key in set(dots) - {".", " "}}
    colours = {
        key: bytes.fromhex(shade(look, tint.get(paint, paint))[1:].ljust(8, "f"))
        for key, paint in paints.items()
    }
    return Image.frombytes("RGBA", size, b"".join(colours.get(dot, bytes(4)) for dot in dots))


def draw_link(link: Link, place: tuple[int, int, int, int], sizes: SpriteSizes, look: Look) -> Image.Image:
    left, top, *size = place
    image = Image.new("RGBA", (size[0], size[1]))
    ends = [(floor(x * CELL[0]) - left, floor(y * CELL[1]) - top) for x, y in (link.start, link.end)]
    ImageDraw.Draw(image).line(ends, sheets.tints(sizes.art)[link.tint]["main"])
    return image


def cut(band: Image.Image) -> tuple[Sequence[str], Sequence[str], Sequence[str]]:
    """A row of cells, as their characters, pens and backgrounds."""
    dots = [f"#{each}" for each in band.tobytes().hex(" ", 3).split()]
    upper, lower = dots[: band.width], dots[band.width :]
    # The lower half, since in many fonts the upper one stops short of the top of its cell.
    chars = [" " if a == b else "▄" for a, b in zip(upper, lower, strict=True)]
    return chars, lower, upper
