"""Pictures in real pixels, from SVG."""

import re
from collections.abc import Sequence
from io import BytesIO

from PIL import Image

from hedgerow.drawing import sheets
from hedgerow.drawing.palette import Look, shade
from hedgerow.drawing.scene import Link, Piece
from hedgerow.drawing.sizes import NOMINAL_CELL, SpriteSizes
from hedgerow.drawing.tiles import BACKGROUND, PEN, tile

_VARIABLE = re.compile(r"var\(--([\w-]+)\)")


def draw_piece(piece: Piece, size: tuple[int, int], sizes: SpriteSizes, look: Look) -> Image.Image:
    art, tint = sizes.drawing(piece.name), sheets.tints(sizes.art).get(piece.tint, {})
    assert isinstance(art, sheets.Svg)
    source = _VARIABLE.sub(lambda found: tint.get(found[1]) or shade(look, found[1]), art.source)
    if not art.shape:
        across, down = (cells * pixels for cells, pixels in zip(piece.box[2:], NOMINAL_CELL, strict=True))
        return _rendered(source, size, f'viewBox="0 0 {across} {down}" preserveAspectRatio="none"')
    if not art.repeat:
        return _rendered(source, size)
    scale = size[1] / art.shape.height if art.repeat == "across" else size[0] / art.shape.width
    one = _rendered(source, (round(art.shape.width * scale) or 1, round(art.shape.height * scale) or 1))
    image = Image.new("RGBA", size)
    for x in range(0, size[0], one.width):
        for y in range(0, size[1], one.height):
            image.paste(one, (x, y))
    return image


def draw_link(link: Link, place: tuple[int, int, int, int], sizes: SpriteSizes, look: Look) -> Image.Image:
    """A curve that leaves and arrives upright, as a branch grows and water falls."""
    assert look.cell
    (across, down), (left, top, *size), tint = look.cell, place, sheets.tints(sizes.art)[link.tint]
    (x, y), (end_x, end_y) = ((x * across - left, y * down - top) for x, y in (link.start, link.end))
    middle = (y + end_y) / 2
    curve = f'd="M{x} {y}C{x} {middle} {end_x} {middle} {end_x} {end_y}" fill="none" stroke-linecap="round"'
    strokes = "".join(
        f'<path {curve} stroke="{tint[part]}" stroke-width="{(link.thickness + extra) * across}"/>'
        for part, extra in (("dark", 0.15), ("main", 0))
    )
    return _rendered(f'<svg xmlns="http://www.w3.org/2000/svg">{strokes}</svg>', (size[0], size[1]))


def _rendered(source: str, size: tuple[int, int], attributes: str = "") -> Image.Image:
    from resvg_py import svg_to_bytes

    sized = source.replace("<svg", f'<svg width="{size[0]}" height="{size[1]}" {attributes}', 1)
    return Image.open(BytesIO(svg_to_bytes(svg_string=sized, skip_system_fonts=True))).convert("RGBA")


def cut(band: Image.Image, width: int) -> tuple[Sequence[str], Sequence[str], Sequence[str]]:
    """A row of cells, as their characters, pens and backgrounds. A cell of one colour needs no tile."""
    # On its side, each cell is one stretch of bytes.
    pixels, cell = band.transpose(Image.Transpose.TRANSPOSE).tobytes(), (band.width // width, band.height)
    step = len(pixels) // width
    chars, backgrounds = [], []
    for start in range(0, len(pixels), step):
        own = pixels[start : start + step]
        flat = own[3:] == own[:-3]
        chars.append(" " if flat else tile(own, cell))
        backgrounds.append(f"#{own[:3].hex()}" if flat else BACKGROUND)
    return chars, ["" if char == " " else PEN for char in chars], backgrounds
