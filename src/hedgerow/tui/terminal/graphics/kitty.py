"""Tiles by kitty's protocol. Each is sent once, in a strip with others, and then shown by a placeholder."""

from base64 import b64encode
from collections.abc import Callable, Iterator, Sequence
from io import BytesIO
from itertools import count

from hedgerow.drawing.tiles import Tile, Tint
from hedgerow.tui.terminal.graphics.choice import PLACEHOLDER
from hedgerow.tui.terminal.graphics.strips import joined

_NUMBERS = "\u0305\u030d\u030e\u0310\u0312\u033d\u033e\u033f\u0346\u034a\u034b\u034c\u0350\u0351\u0352\u0357"
"""The combining marks by which a placeholder names a row and a column of its image, from 0."""
_CHUNK = 4096
_SPARE_TILES = 4000
"""The terminal is left about this many at most, besides the images that are on the screen."""


class Kitty:
    text_shows_through = False
    scrolls_last_row = False

    def __init__(self) -> None:
        self._images: dict[int, list[tuple[str, Tint]]] = {}
        """By number. Holding a tile keeps its character from being given to another."""
        self._places: dict[tuple[str, Tint], tuple[int, int]] = {}
        """Each tile's image and column."""
        self._limit = _SPARE_TILES

    def draw(self, tiles: Sequence[Tile], tint: Tint, x: int, y: int) -> str:
        new = [each for each in dict.fromkeys(tiles) if (each, tint) not in self._places]
        step = len(_NUMBERS)
        out = [self._send(new[start : start + step], tint) for start in range(0, len(new), step)]
        out.append(f"\x1b[{y + 1};{x + 1}H")
        last = 0
        for each in tiles:
            image, column = self._places[each, tint]
            if image != last:
                out.append("\x1b[38;2;{};{};{}m".format(*image.to_bytes(3)))
            # Every cell is numbered, since its neighbour may later be replaced.
            out.append(PLACEHOLDER + _NUMBERS[0] + _NUMBERS[column])
            last = image
        return "".join(out)

    def trim(self, on_screen: Callable[[], Iterator[tuple[str, Tint]]]) -> str:
        """Once there are too many images, delete the oldest of those that are not on the screen."""
        if len(self._places) <= self._limit:
            return ""
        used = {self._places[each][0] for each in on_screen() if each in self._places}
        spare = [image for image in self._images if image not in used]
        out, kept = [], sum(len(self._images[image]) for image in spare)
        for image in spare:
            if kept > _SPARE_TILES // 2:
                kept -= len(self._images[image])
                out.append(self._delete(image))
        self._limit = len(self._places) + _SPARE_TILES // 2
        return "".join(out)

    def release(self) -> str:
        return "".join(self._delete(image) for image in list(self._images))

    def _send(self, tiles: Sequence[Tile], tint: Tint) -> str:
        image = next(number for number in count(1) if number not in self._images)
        self._images[image] = [(each, tint) for each in tiles]
        self._places |= {each: (image, column) for column, each in enumerate(self._images[image])}
        joined(tiles, tint).save(png := BytesIO(), "PNG")
        data = b64encode(png.getvalue()).decode()
        keys = f"a=T,U=1,f=100,i={image},c={len(tiles)},r=1,"
        *chunks, last = (data[start : start + _CHUNK] for start in range(0, len(data), _CHUNK))
        parts = [*(f"q=2,m=1;{chunk}" for chunk in chunks), f"q=2,m=0;{last}"]
        return f"\x1b_G{keys}" + "\x1b\\\x1b_G".join(parts) + "\x1b\\"

    def _delete(self, image: int) -> str:
        for each in self._images.pop(image):
            del self._places[each]
        return f"\x1b_Ga=d,d=I,q=2,i={image}\x1b\\"
