"""Textual's frames, cut down to what the terminal isn't showing yet, and with tiles turned into images."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Protocol, TypeAlias

from hedgerow.drawing.text import cells
from hedgerow.drawing.tiles import Tile, Tint, tile_of
from hedgerow.tui.terminal.colours import Depth, Pen, read_pen
from hedgerow.tui.terminal.graphics.choice import PLACEHOLDER, Graphics

_MOVE = re.compile(r"\x1b\[(\d+);(\d+)H")
_SEGMENT = re.compile(r"\x1b\[([\d;]*)m([^\x1b\n]*)(?:\x1b\[0m)?|\x1b][^\x1b]*\x1b\\|([^\x1b\n]+)")
_TILE_STYLE = re.compile(r"8;38;2;(\d+);(\d+);(\d+);48;2;(\d+);(\d+);(\d+)|8;.*")
"""See `tiles.PEN`. In any other style, a private-use character is somebody's text."""

_Cell: TypeAlias = tuple[str, str | Tint]
"""A character and its style's parameters, or a tile and its tint."""
_UNKNOWN: _Cell = ("?", "unknown")


class Images(Protocol):
    """A way to send tiles."""

    text_shows_through: bool
    scrolls_last_row: bool

    def draw(self, tiles: Sequence[Tile], tint: Tint, x: int, y: int) -> str:
        """The codes that show these tiles.

        It may leave the cursor anywhere, and change the colour of text.
        """

    def trim(self, on_screen: Callable[[], Iterator[tuple[str, Tint]]]) -> str:
        """Keep what the terminal stores within bounds."""

    def release(self) -> str:
        """Free all that the terminal stores."""


class FrameWriter:
    """Cuts each frame down to what has changed.

    Textual sends a changed row from its widget's left edge, and the whole screen for a dialog.
    """

    def __init__(self, graphics: Graphics, depth: Depth) -> None:
        self.graphics, self.depth = graphics, depth
        self._images: Images | None = None
        self._rows: defaultdict[int, list[_Cell]] = defaultdict(list)
        self._last_row = 0
        self._out: list[str] = []
        self._pen, self._cursor = Pen(), (-1, -1)

    def forget(self, height: int) -> None:
        """Assume nothing more about what is on the screen, which now has this many rows."""
        self._rows.clear()
        self._last_row = height - 1

    def release(self) -> str:
        """The codes that free the terminal's images."""
        self._rows.clear()
        return self._images.release() if self._images else ""

    def rewrite(self, data: str) -> str:
        """What to send in place of this output. Anything but a frame passes as it is."""
        if not _MOVE.match(data):
            return data
        self._out, self._pen, self._cursor = [], Pen(), (-1, -1)
        _, *parts = _MOVE.split(data)
        for row, column, text in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
            self._stretch(text, int(column) - 1, int(row) - 1)
        if self._images:
            self._out.append(self._images.trim(self._tiles_on_screen))
        return f"{''.join(self._out)}\x1b[0m\x1b[{parts[-3]};{parts[-2]}H"

    def _stretch(self, text: str, x: int, y: int) -> None:
        row = self._rows[y]
        for style, styled, bare in _SEGMENT.findall(text):
            tint = _tint(style) if style.startswith("8;") else None
            new = [(tile_of(char) or " ", tint) for char in styled] if tint else _cells(styled or bare, style)
            end = x + len(new)
            if end > len(row):
                row += [_UNKNOWN] * (end - len(row))
            if (old := row[x:end]) != new:
                row[x:end] = new
                if tint:
                    self._tiles(old, new, tint, x, y)
                else:
                    self._text(styled or bare, len(new), style, x, y)
            x = end

    def _text(self, text: str, width: int, style: str, x: int, y: int) -> None:
        pen, last = read_pen(style, self.depth), self._pen
        if self._cursor != (x, y):
            ahead = x - self._cursor[0] if y == self._cursor[1] else 0
            self._out.append(f"\x1b[{ahead}C" if ahead > 0 else f"\x1b[{y + 1};{x + 1}H")
        codes = []
        if pen.attributes != last.attributes:
            codes.append(f"0;{pen.attributes}" if pen.attributes else "0")
            last = Pen()
        if pen.background != last.background:
            codes.append(pen.background)
        if pen.colour != last.colour:
            if pen.attributes or text.strip(" "):
                codes.append(pen.colour)
            else:
                pen = Pen("", last.colour, pen.background)
        text = text.replace(PLACEHOLDER, "\ufffd")  # or kitty would show a picture in somebody's name
        self._out.append(f"\x1b[{';'.join(codes)}m{text}" if codes else text)
        # Terminals disagree about the width of wide and combining characters.
        self._pen, self._cursor = pen, (x + width, y) if width == len(text) else (-1, -1)

    def _tiles(self, old: Sequence[_Cell], new: Sequence[_Cell], tint: Tint, x: int, y: int) -> None:
        images, cell = self._protocol(), self.graphics.cell
        drawable = images is not None and not (images.scrolls_last_row and y >= self._last_row)

        def is_image(char: str) -> bool:
            return drawable and isinstance(char, Tile) and char.size == cell

        for (changed, image), run in groupby(
            range(len(new)), lambda n: (old[n] != new[n], is_image(new[n][0]))
        ):
            places = list(run)
            if changed and image and images:
                tiles = [char for n in places if isinstance(char := new[n][0], Tile)]
                if images.text_shows_through and any(_is_writing(old[n]) for n in places):
                    self._text(" " * len(tiles), len(tiles), _flat(tiles[0], tint), x + places[0], y)
                if self._pen.attributes:
                    self._out.append("\x1b[0m")
                    self._pen = Pen()
                self._out.append(images.draw(tiles, tint, x + places[0], y))
                self._pen, self._cursor = self._pen._replace(colour="unknown"), (-1, -1)
            elif changed:
                for n in places:
                    self._text(" ", 1, _flat(new[n][0], tint), x + n, y)

    def _protocol(self) -> Images | None:
        # Pillow must not be imported before the menu.
        if self._images is None and self.graphics.protocol == "sixel":
            from hedgerow.tui.terminal.graphics.sixel import Sixel

            self._images = Sixel()
        elif self._images is None and self.graphics.protocol == "kitty":
            from hedgerow.tui.terminal.graphics.kitty import Kitty

            self._images = Kitty()
        return self._images

    def _tiles_on_screen(self) -> Iterator[tuple[str, Tint]]:
        return ((char, tint) for row in self._rows.values() for char, tint in row if isinstance(tint, Tint))


@lru_cache(1024)
def _cells(text: str, style: str) -> list[_Cell]:
    return [(char, style) for char in cells(text)]


@lru_cache(16)
def _tint(style: str) -> Tint:
    found = _TILE_STYLE.fullmatch(style)
    if not found or not found[1]:
        return Tint()
    values = bytes(map(int, found.groups()))
    return Tint(values[:3], values[3:])


def _is_writing(cell: _Cell) -> bool:
    return cell[0] != " " and not isinstance(cell[0], Tile)


def _flat(char: str, tint: Tint) -> str:
    """The style of a blank that stands in for a tile."""
    parts = bytes.fromhex(char.colour[1:]) if isinstance(char, Tile) else bytes(3)
    table = tint.table
    return "48;2;{};{};{}".format(*(table[256 * channel + part] for channel, part in enumerate(parts)))
