"""A grid of inked cells. Text written here is never read as markup."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from functools import lru_cache
from itertools import compress, count, pairwise
from operator import ne, or_

from rich.segment import Segment

from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.palette import Look, split_ink, styles
from hedgerow.drawing.text import Line, cells, plain, spans, to_ascii
from hedgerow.drawing.tiles import Tile


class Canvas:
    def __init__(self, width: int, height: int, look: Look) -> None:
        self.area = Rect(0, 0, width, height)
        self.look = look
        self.cut: list[str] = []
        """Text that didn't fit where it was written. Tests hold this empty."""
        self._chars = [[" "] * width for _ in range(height)]
        self._pens = [[""] * width for _ in range(height)]
        self._backgrounds = [[""] * width for _ in range(height)]

    def write(self, x: int, y: int, line: Line, ink: str = "", room: int | None = None) -> None:
        """Write within `room` cells. An ink with no "on" keeps the background."""
        end = self.area.width if room is None else min(self.area.width, x + room)
        if x < 0 or not 0 <= y < self.area.height:
            self.cut.append(plain(line))
            return
        for text, span_ink in spans(line, ink):
            run = cells(to_ascii(text) if self.look.ascii else text)
            if x + len(run) > end:
                self.cut.append(plain(line))
                run = _cut(run, end - x)
            if run:
                self._put(x, y, run, span_ink)
            x += len(run)

    def fill(self, area: Rect, background: str) -> None:
        for y in range(area.y, area.bottom):
            self.write(area.x, y, " " * area.width, f"on {background}")

    def restore(self, picture: "Canvas", area: Rect) -> None:
        """Put back an area of the picture that this canvas was cloned from, over all that was written."""
        if area.overlaps(self.area):
            x, top, across, down = area.intersection(self.area)
            for y in range(top, top + down):
                self._put(x, y, " " * across, "on ground")
                self.set_cells(x, y, *(row[x : x + across] for row in picture._row(y)))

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
