"""A grid of inked cells. Text written here is never read as markup."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from functools import lru_cache
from itertools import compress, count, pairwise
from operator import ne, or_
from typing import NamedTuple

from rich.segment import Segment

from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.palette import Look, split_ink, styles
from hedgerow.drawing.text import Line, cells, plain, spans, to_ascii, width, wrap
from hedgerow.drawing.tiles import Tile

ROUND = "╭╮╰╯─│"
SQUARE = "┌┐└┘─│"
DOTTED = "╭╮╰╯┄┆"
HEAVY = "┏┓┗┛━┃"
DOUBLE = "╔╗╚╝═║"


class Sprite(NamedTuple):
    rows: Sequence[str]
    """Of pixels, two to a cell's height. One that is not a key of `colours` lets the background through."""
    colours: Mapping[str, str]


class Canvas:
    def __init__(self, width: int, height: int, look: Look) -> None:
        self.area = Rect(0, 0, width, height)
        self.look = look
        self.cut: list[str] = []
        """Text that didn't fit where it was written. Tests hold this empty."""
        self.targets: list[tuple[Rect, Hashable]] = []
        self.anchors: dict[Hashable, Rect] = {}
        """Where things are that move but can't be pointed at."""
        self._chars = [[" "] * width for _ in range(height)]
        self._pens = [[""] * width for _ in range(height)]
        self._backgrounds = [[""] * width for _ in range(height)]

    def write(self, x: int, y: int, line: Line, ink: str = "", room: int | None = None) -> int:
        """Write within `room` cells and return the next column. An ink with no "on" keeps the background."""
        end = self.area.width if room is None else min(self.area.width, x + room)
        if x < 0 or not 0 <= y < self.area.height:
            self.cut.append(plain(line))
            return x
        for text, span_ink in spans(line, ink):
            run = cells(to_ascii(text) if self.look.ascii else text)
            if x + len(run) > end:
                self.cut.append(plain(line))
                run = _cut(run, end - x)
            if run:
                self._put(x, y, run, span_ink)
            x += len(run)
        return x

    def centre(self, area: Rect, y: int, line: Line, ink: str = "") -> None:
        margin = max(0, (area.width - width(line)) // 2)
        self.write(area.x + margin, y, line, ink, area.width - margin)

    def write_right(self, right: int, y: int, line: Line, ink: str = "") -> int:
        """Write up to column `right`, and return the column where the text begins."""
        x = right - width(line)
        self.write(x, y, line, ink)
        return x

    def paragraph(self, area: Rect, line: Line, ink: str = "") -> int:
        """Write wrapped text, and return the next free row."""
        rows = wrap(line, area.width)
        if len(rows) > area.height:
            self.cut.append(plain(line))
            rows = rows[: max(area.height, 0)]
        for y, row in enumerate(rows, area.y):
            self.write(area.x, y, row, ink, area.width)
        return area.y + len(rows)

    def fill(self, area: Rect, background: str = "ground") -> None:
        self._block(area, " ", f"on {background}")

    def frame(self, area: Rect, kind: str = ROUND, ink: str = "", title: Line = "") -> None:
        top_left, top_right, bottom_left, bottom_right, across, down = tuple(kind)
        edge = across * (area.width - 2)
        self.write(area.x, area.y, top_left + edge + top_right, ink)
        for x in (area.x, area.right - 1):
            self._block(Rect(x, area.y + 1, 1, area.height - 2), down, ink)
        self.write(area.x, area.bottom - 1, bottom_left + edge + bottom_right, ink)
        if title:
            self.write(area.x + 1, area.y, [(" ", ""), *spans(title), (" ", "")], ink, area.width - 2)

    def pixels(self, x: int, y: int, rows: Sequence[Sequence[str]], colours: Mapping[str, str]) -> None:
        """A picture with two rows of pixels to a cell, each a key of `colours`."""
        for row, (upper, lower) in enumerate(zip(rows[::2], rows[1::2], strict=True), y):
            end = x + len(upper)
            if x < 0 or end > self.area.width or not 0 <= row < self.area.height:
                self.cut.append("a picture")
                continue
            self._put(x, row, [" " if a == b else "▀" for a, b in zip(upper, lower, strict=True)], "")
            self._pens[row][x:end] = [colours[pixel] for pixel in upper]
            self._backgrounds[row][x:end] = [colours[pixel] for pixel in lower]

    def overlay(self, x: int, y: int, sprite: Sprite) -> None:
        """Over whatever is drawn. `y` counts pixels, and any part that is off the canvas is left out."""
        for down, pixels in enumerate(sprite.rows, y):
            row, lower = divmod(down, 2)
            for column, pixel in enumerate(pixels, x):
                if pixel in sprite.colours and self.area.holds(column, row):
                    behind = self._backgrounds[row][column] or "ground"
                    above = self._pens[row][column] if self._chars[row][column] == "▀" else behind
                    colour = sprite.colours[pixel]
                    self._put(column, row, "▀", f"{above} on {colour}" if lower else f"{colour} on {behind}")

    def paste(self, other: "Canvas", area: Rect, x: int, y: int) -> None:
        """An area of another canvas. Any part that is off either is left out."""
        across, down = x - area.x, y - area.y
        left, right = max(area.x, 0, -across), min(area.right, other.area.width, self.area.width - across)
        bottom = min(area.bottom, other.area.height, self.area.height - down)
        for row in range(max(area.y, 0, -down), bottom):
            if left < right:
                chars = other._chars[row][left:right]
                chars[0] = chars[0] or " "
                if right < other.area.width and not other._chars[row][right]:
                    chars[-1] = " "
                self._put(left + across, row + down, chars, "on ground")
                self._pens[row + down][left + across : right + across] = other._pens[row][left:right]
                self._backgrounds[row + down][left + across : right + across] = other._backgrounds[row][
                    left:right
                ]

    def clone(self) -> "Canvas":
        twin = copy(self)
        grids = self._chars, self._pens, self._backgrounds
        twin._chars, twin._pens, twin._backgrounds = (list(map(list.copy, grid)) for grid in grids)
        twin.cut = []
        return twin

    def share_rows(self, other: "Canvas", rows: Iterable[int]) -> None:
        """Take these rows of another canvas, without copying them."""
        for y in rows:
            self._chars[y], self._pens[y], self._backgrounds[y] = other._row(y)

    def set_cells(
        self, x: int, y: int, chars: Sequence[str], pens: Sequence[str], backgrounds: Sequence[str]
    ) -> None:
        for row, new in zip(self._row(y), (chars, pens, backgrounds), strict=True):
            row[x : x + len(new)] = new

    def char_at(self, x: int, y: int) -> str:
        return self._chars[y][x]

    def target(self, area: Rect, target: Hashable) -> None:
        """Let the mouse point at `target` here. A later target lies over an earlier one."""
        self.targets.append((area, target))

    def target_at(self, x: int, y: int) -> Hashable | None:
        return next((target for area, target in reversed(self.targets) if area.holds(x, y)), None)

    def place_of(self, thing: Hashable) -> Rect | None:
        targets = (area for area, target in reversed(self.targets) if target == thing)
        return self.anchors.get(thing) or next(targets, None)

    def differences(self, other: "Canvas") -> Iterator[Rect]:
        """For each row that differs from the other's, the least stretch that covers the difference."""
        for y in range(self.area.height):
            ours, theirs = self._row(y), other._row(y)
            if ours != theirs:
                changed = [
                    list(map(ne, mine, their))
                    for mine, their in zip(ours, theirs, strict=True)
                    if mine != their
                ]
                left = min(flags.index(True) for flags in changed)
                right = self.area.width - min(flags[::-1].index(True) for flags in changed)
                # Neither end may fall inside a wide character.
                if not self._chars[y][left]:
                    left -= 1
                if right < self.area.width and not self._chars[y][right]:
                    right += 1
                yield Rect(left, y, right - left, 1)

    def _row(self, y: int) -> tuple[list[str], list[str], list[str]]:
        return self._chars[y], self._pens[y], self._backgrounds[y]

    def segments(self, y: int) -> list[Segment]:
        (chars, pens, backgrounds), segment = self._row(y), _segments(self.look)
        breaks = map(or_, map(ne, pens, pens[1:]), map(ne, backgrounds, backgrounds[1:]))
        starts = [0, *compress(count(1), breaks), len(chars)]
        return [segment("".join(chars[x:end]), pens[x], backgrounds[x]) for x, end in pairwise(starts)]

    def __str__(self) -> str:
        rows = ("".join(" " if isinstance(char, Tile) else char for char in row) for row in self._chars)
        return "\n".join(row.rstrip() for row in rows)

    def _block(self, area: Rect, char: str, ink: str) -> None:
        rows = range(area.y, area.bottom)
        if min(area) > 0 and area.right <= self.area.width and area.bottom <= self.area.height:
            # All of it fits, so the checks that `write` makes on every row can be spared.
            run = [to_ascii(char) if self.look.ascii else char] * area.width
            for y in rows:
                self._put(area.x, y, run, ink)
        else:
            for y in rows:
                self.write(area.x, y, char * area.width, ink)

    def _put(self, x: int, y: int, run: Sequence[str], ink: str) -> None:
        chars, end = self._chars[y], x + len(run)
        # Half of a wide character can't be left behind.
        if not chars[x]:
            chars[x - 1] = " "
        if end < len(chars) and not chars[end]:
            chars[end] = " "
        pen, background = split_ink(ink)
        if self.look.cell and not background:
            for column in range(x, end):
                if isinstance(under := chars[column], Tile):
                    self._backgrounds[y][column] = under.colour
        chars[x:end] = run
        self._pens[y][x:end] = [pen] * len(run)
        if background:
            self._backgrounds[y][x:end] = [background] * len(run)


@lru_cache(2)
def _segments(look: Look) -> Callable[[str, str, str], Segment]:
    """Most of a changed row is as it was."""
    style_of = styles(look)
    return lru_cache(4096)(lambda text, pen, background: Segment(text, style_of(pen, background)))


def _cut(run: tuple[str, ...], room: int) -> tuple[str, ...]:
    if room <= 0:
        return ()
    return run[:room] if run[room] else (*run[: room - 1], " ")
