"""Composing a scene's picture, which real pixels and half blocks do alike."""

from collections.abc import Sequence

from cachetools import LRUCache, cached
from PIL import Image

from hedgerow.drawing.canvas import Canvas
from hedgerow.drawing.geometry import Box, Rect
from hedgerow.drawing.painters import blocks, pixels
from hedgerow.drawing.palette import Look, shade
from hedgerow.drawing.scene import Finish, Link, Panel, Piece
from hedgerow.drawing.sizes import SpriteSizes

_PREVIEW_OPACITY = 0.65
_SPRITES: LRUCache[object, Image.Image] = LRUCache(6_000_000, lambda image: 2000 + image.width * image.height)
"""Bounded in pixels, as a sky is a thousand times a bee."""


def paint_part(
    canvas: Canvas, sizes: SpriteSizes, items: tuple[Piece | Link | Panel, ...], part: Rect
) -> None:
    for y, row in enumerate(_rows(items, part, sizes, canvas.look), part.y):
        canvas.set_cells(part.x, y, *row)


@cached(LRUCache(12_000, lambda rows: 50 + len(rows) * len(rows[0][0])))
def _rows(
    items: Sequence[Piece | Link | Panel], part: Rect, sizes: SpriteSizes, look: Look
) -> list[tuple[Sequence[str], Sequence[str], Sequence[str]]]:
    """Remembered up to a number of cells, as a cursor often goes back to where it was."""
    image = compose(items, Box(*part), sizes, look)
    down = image.height // part.height
    bands = (image.crop((0, y, image.width, y + down)) for y in range(0, image.height, down))
    return [pixels.cut(band, part.width) if look.cell else blocks.cut(band) for band in bands]


def compose(items: Sequence[Piece | Link | Panel], part: Box, sizes: SpriteSizes, look: Look) -> Image.Image:
    """The picture of one part of a scene."""
    cell = look.cell or blocks.CELL
    x, y, across, down = _in_pixels(part, cell)
    image = Image.new("RGB", (across, down), shade(look, "ground"))
    for item in items:
        left, top, across, down = _in_pixels(_reach(item), cell)
        place = (left - x, top - y, left - x + across, top - y + down)
        if isinstance(item, Panel):
            image.paste(shade(look, item.background), place)
        elif across and down:
            if isinstance(item, Piece):
                sprite = _piece(item._replace(box=Box(0, 0, *item.box[2:])), (across, down), sizes, look)
            else:
                sprite = _link(item, (left, top, across, down), sizes, look)
            image.paste(sprite, place, sprite)
    return image


def _reach(item: Piece | Link | Panel) -> Box:
    return item.reach if isinstance(item, Link) else item.box


def _in_pixels(box: Box, cell: tuple[int, int]) -> tuple[int, int, int, int]:
    """By its edges, so that boxes which touch leave no seam."""
    left, top = round(box.x * cell[0]), round(box.y * cell[1])
    return left, top, round(box.right * cell[0]) - left, round(box.bottom * cell[1]) - top


@cached(_SPRITES)
def _piece(piece: Piece, size: tuple[int, int], sizes: SpriteSizes, look: Look) -> Image.Image:
    image = (pixels.draw_piece if look.cell else blocks.draw_piece)(piece, size, sizes, look)
    if piece.mirrored:
        image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    if piece.finish is Finish.PREVIEW:
        image.putalpha(image.getchannel("A").point(lambda alpha: round(alpha * _PREVIEW_OPACITY)))
    elif piece.finish is Finish.SPENT:
        image = image.convert("LA").convert("RGBA")
    return image


@cached(_SPRITES)
def _link(link: Link, place: tuple[int, int, int, int], sizes: SpriteSizes, look: Look) -> Image.Image:
    return (pixels.draw_link if look.cell else blocks.draw_link)(link, place, sizes, look)
