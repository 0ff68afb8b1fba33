"""Cells of real pixels that pass for text.

Each distinct cell of a picture is given a private-use character. Textual then composes, scrolls and covers it
like any other, and only as it leaves for the terminal does a run of them become an image.
"""

from collections import Counter
from functools import cached_property, lru_cache
from typing import NamedTuple
from weakref import WeakValueDictionary

FIRST, LAST = 0xF0000, 0xFFFFD

PEN, BACKGROUND = "conceal #000000", "#ffffff"
"""The ink of every tile. Nothing else is concealed, which tells a tile from such a character in a name. What
becomes of the black and the white, as under a dialog, is the `Tint`."""


class Tint(NamedTuple):
    """The RGB that black and white are shown as. Other colours lie in proportion between."""

    black: bytes = b"\x00\x00\x00"
    white: bytes = b"\xff\xff\xff"

    @property
    def table(self) -> list[int]:
        """What each of the 256 reds becomes, then the greens, then the blues."""
        return _table(self)


@lru_cache(16)
def _table(tint: Tint) -> list[int]:
    return [low + (high - low) * part // 255 for low, high in zip(*tint, strict=True) for part in range(256)]


class Tile(str):
    """Its character is its own for as long as a canvas holds it, and is then free for another."""

    pixels: bytes
    """RGB, a column at a time, so that a run of tiles is their bytes joined."""
    size: tuple[int, int]

    @cached_property
    def colour(self) -> str:
        """Its commonest, for the background of a word that is written over it."""
        pixels = self.pixels
        [(commonest, _)] = Counter(pixels[n : n + 3] for n in range(0, len(pixels), 21)).most_common(1)
        return f"#{commonest.hex()}"


_by_pixels: WeakValueDictionary[tuple[bytes, tuple[int, int]], Tile] = WeakValueDictionary()
_by_code: WeakValueDictionary[int, Tile] = WeakValueDictionary()
_code = FIRST


def tile(pixels: bytes, size: tuple[int, int]) -> Tile:
    global _code
    if (found := _by_pixels.get((pixels, size))) is None:
        # In rotation, so that a character that has been let go is not soon taken for another tile.
        for _ in range(LAST - FIRST):
            _code = _code + 1 if _code < LAST else FIRST
            if _code not in _by_code:
                break
        found = _by_pixels[pixels, size] = _by_code[_code] = Tile(chr(_code))
        found.pixels, found.size = pixels, size
    return found


def tile_of(char: str) -> Tile | None:
    return _by_code.get(ord(char))
