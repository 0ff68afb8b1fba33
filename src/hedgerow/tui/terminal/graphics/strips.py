"""A run of tiles as one image."""

from collections.abc import Sequence

from PIL import Image

from hedgerow.drawing.tiles import Tile, Tint


def joined(tiles: Sequence[Tile], tint: Tint) -> Image.Image:
    """The tiles, which are all of one size, from left to right."""
    width, height = tiles[0].size
    on_its_side = Image.frombytes(
        "RGB", (height, width * len(tiles)), b"".join(each.pixels for each in tiles)
    )
    image = on_its_side.transpose(Image.Transpose.TRANSPOSE)
    return image if tint == Tint() else image.point(tint.table)
