"""Tiles as sixel images. The terminal keeps nothing, so a tile is sent each time that it appears."""

import re
from collections.abc import Sequence
from functools import cache
from math import dist
from typing import cast

from cachetools import LRUCache, cached
from PIL import Image

from hedgerow.drawing.tiles import Tile, Tint
from hedgerow.tui.terminal.graphics.strips import joined

_WIDEST = 480
"""In pixels. xterm crops an image at 1,000, and a narrower one needs fewer colours."""
_EXACT_COLOURS, _BLENDED_COLOURS = 48, 24
_WORTH_A_COLOUR = 200
"""Each colour costs bytes, so it must save this much error: its pixels times its distance from any other."""
_REPEATED = re.compile(rb"([?-~])\1{3,}")
_PRINTABLE = bytes((value + ord("?")) % 256 for value in range(256))
_NO_PIXEL = b"\xff"
_ANY = b"1" * 255 + b"0"


class Sixel:
    text_shows_through = True
    scrolls_last_row = True

    def draw(self, tiles: Sequence[Tile], tint: Tint, x: int, y: int) -> str:
        # Terminals differ on where an image leaves the cursor, so each is placed afresh.
        step = _WIDEST // tiles[0].size[0]
        return "".join(
            f"\x1b[{y + 1};{x + start + 1}H{_encoded(tuple(tiles[start : start + step]), tint)}"
            for start in range(0, len(tiles), step)
        )

    def trim(self, on_screen: object) -> str:
        return ""

    def release(self) -> str:
        return ""


def _weight(encoded: str) -> int:
    return len(encoded) + 2000


@cached(LRUCache(1_000_000, _weight))
def _encoded(tiles: tuple[Tile, ...], tint: Tint) -> str:
    image = _paletted(joined(tiles, tint))
    (width, height), pixels, palette = image.size, image.tobytes(), image.getpalette() or []
    bands = -(-height // 6)
    # A byte for each bit of the output, so that one colour's sixels can be read off as a binary number.
    bits = bytearray(_NO_PIXEL * (8 * width * bands))
    for y in range(height):
        band, bit = divmod(y, 6)
        bits[8 * width * band + 7 - bit : 8 * width * (band + 1) : 8] = pixels[y * width : (y + 1) * width]
    passes: list[list[bytes]] = [[] for _ in range(bands)]
    registers = []
    for register, (_, index) in enumerate(sorted(image.getcolors() or [], reverse=True)):
        assert isinstance(index, int)
        red, green, blue = (round(part / 2.55) for part in palette[3 * index : 3 * index + 3])
        registers.append(b"#%d;2;%d;%d;%d" % (register, red, green, blue))
        # The commonest colour goes under all the others, which makes it one long repeat.
        chosen = bits.translate(_only(index) if register else _ANY)
        sixels = int(chosen, 2).to_bytes(width * bands).translate(_PRINTABLE)
        for band, own in enumerate(passes):
            if row := sixels[band * width : (band + 1) * width].rstrip(b"?"):
                own.append(b"#%d%s" % (register, row))
    body = _REPEATED.sub(_counted, b"-".join(b"$".join(own) for own in passes))
    # "0;1" leaves unset pixels alone, as the last band usually reaches into the row below.
    return f'\x1bP0;1q"1;1;{width};{height}{b"".join(registers).decode()}{body.decode()}\x1b\\'


def _paletted(image: Image.Image) -> Image.Image:
    """The image in few colours.

    Colours that cover an area are kept exactly, or there would be a seam where two images meet.
    """
    counted = sorted(image.getcolors(image.width * image.height) or [], reverse=True)
    kept = [
        cast(Sequence[int], colour) for count, colour in counted[:_EXACT_COLOURS] if count >= image.height
    ]
    blended = image.quantize(_BLENDED_COLOURS, Image.Quantize.FASTOCTREE)
    parts = blended.getpalette() or []
    for count, index in sorted(cast(list[tuple[int, int]], blended.getcolors()), reverse=True):
        colour = parts[3 * index : 3 * index + 3]
        if all(count * dist(colour, other) > _WORTH_A_COLOUR for other in kept):
            kept.append(colour)
    palette = Image.new("P", (1, 1))
    palette.putpalette([part for colour in kept for part in colour])
    return image.quantize(palette=palette, dither=Image.Dither.NONE)


@cache
def _only(index: int) -> bytes:
    return b"0" * index + b"1" + b"0" * (255 - index)


def _counted(repeat: re.Match[bytes]) -> bytes:
    return b"!%d%s" % (len(repeat[0]), repeat[1])
