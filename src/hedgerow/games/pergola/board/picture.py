"""Pixels with text over them, and the cursor's marks over both."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from hedgerow.drawing.canvas import Canvas
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.text import Line, cells, spans, width
from hedgerow.games.pergola.board.art import PAINTS, Sprite
from hedgerow.games.pergola.board.marks import Marks
from hedgerow.games.pergola.board.targets import Target

MARK = "bold underline accent on ground"
CURSOR = "bold reverse accent on ground"
_PAINTED_MARK = "bold #ffffff on #00005f"
PAINTED_CURSOR = "bold #121212 on #ffd700"


class _Place(NamedTuple):
    area: Rect
    key_at: tuple[int, int]
    painted: bool


@lru_cache(1024)
def _runs(sprite: Sprite) -> list[tuple[int, int, str]]:
    """Each unbroken stretch of paint, with how far across and down it begins."""
    runs = []
    for y, row in enumerate(sprite):
        x = 0
        for run in row.split("."):
            if run:
                runs.append((x, y, run))
            x += len(run) + 1
    return runs


class Picture:
    """One part of the board. Nothing reaches the canvas until `finish`.

    Text is placed in the canvas's cells. Pixels have the same x, and two values of y for each row.
    """

    def __init__(self, canvas: Canvas, area: Rect, backdrop: Sequence[str] = ()) -> None:
        self.canvas, self.area = canvas, area
        self.has_pixels = canvas.look.pictures
        self.places: dict[Target, _Place] = {}
        self._pixels = [list(row) for row in backdrop or [" " * area.width] * (2 * area.height)]
        self._covered = [0] * len(self._pixels)
        """For each row of pixels, a bit for each that no longer shows the backdrop."""
        self._lines: list[tuple[int, int, Line, str]] = []
        self._written: dict[tuple[int, int], str] = {}

    def _run(self, x: int, y: int, paints: str) -> None:
        x, y = x - self.area.x, y - 2 * self.area.y
        if x < 0:
            x, paints = 0, paints[-x:]
        if 0 <= y < len(self._pixels) and x < self.area.width:
            paints = paints[: self.area.width - x]
            self._pixels[y][x : x + len(paints)] = paints
            self._covered[y] |= ((1 << len(paints)) - 1) << x

    def block(self, x: int, y: int, across: int, down: int, paint: str) -> None:
        for row in range(y, y + down):
            self._run(x, row, paint * across)

    def sprite(self, x: int, y: int, sprite: Sprite) -> None:
        for across, down, run in _runs(sprite):
            self._run(x + across, y + down, run)

    def stroke(self, start: tuple[int, int], end: tuple[int, int], paint: str) -> None:
        (x, y), (across, down) = start, (end[0] - start[0], end[1] - start[1])
        steps = max(abs(across), abs(down), 1)
        for step in range(steps + 1):
            self._run(x + round(across * step / steps), y + round(down * step / steps), paint)

    def reserve(self, area: Rect) -> None:
        """Keep `room` from offering these cells."""
        top = 2 * (area.y - self.area.y)
        for y in range(max(top, 0), min(top + 2 * area.height, len(self._covered))):
            self._covered[y] |= ((1 << area.width) - 1) << max(area.x - self.area.x, 0)

    def is_clear(self, x: int, y: int, across: int, down: int) -> bool:
        mask, top = ((1 << across) - 1) << max(x - self.area.x, 0), y - 2 * self.area.y
        return not any(bits & mask for bits in self._covered[top : top + down])

    def room(self, across: int, rows: int, near: int, above: int) -> Rect | None:
        """Empty cells with a column clear on each side, high up and close to the column `near`."""
        left, mask, found = self.area.x, (1 << across + 2) - 1, []
        for y in range(above - self.area.y - rows + 1):
            covered = 0
            for bits in self._covered[2 * y : 2 * (y + rows)]:
                covered |= bits << 1
            free = (x for x in range(self.area.width - across + 1) if not covered >> x & mask)
            if (x := min(free, key=lambda x: abs(left + x - near), default=None)) is not None:
                found.append(
                    (abs(left + x - near) + (6 * y or 9), Rect(left + x, self.area.y + y, across, rows))
                )
            if found and min(found)[0] <= 6 * (y + 1):
                break
        return min(found)[1] if found else None

    def write(self, x: int, y: int, line: Line, ink: str = "") -> int:
        """Write over the pixels, and return the next column."""
        self._lines.append((x, y, line, ink))
        self.reserve(Rect(x, y, width(line), 1))
        for text, _ in spans(line):
            for cell in cells(text):
                self._written[x, y] = cell
                x += 1
        return x

    def centre(self, x: int, room: int, y: int, line: Line, ink: str = "") -> Rect:
        left = x + max(0, (room - width(line)) // 2)
        return Rect(left, y, self.write(left, y, line, ink) - left, 1)

    def place(
        self, target: Target, area: Rect, key_at: tuple[int, int] | None = None, *, painted: bool = False
    ) -> None:
        """The cursor shades the backdrop round a painted place, and reverses the text of any other."""
        self.places[target] = _Place(area, key_at or (area.x - 1, area.y), painted)
        self.canvas.target(area, target)

    def finish(self, marks: Marks) -> None:
        cursor = self.places.get(marks.cursor) if marks.cursor else None
        mark, lit = (_PAINTED_MARK, PAINTED_CURSOR) if self.has_pixels else (MARK, CURSOR)
        if cursor:
            self._show_cursor(cursor, lit)
        for target, key in marks.keys:
            place = self.places.get(target)
            if place and (place.painted or place is not cursor):
                x, y = place.key_at
                self.write(max(x, self.area.x), y, key, lit if place is cursor else mark)
        if cursor and (marks.tag or cursor.painted):
            self._show_tag(cursor, marks.tag, lit)
        if self.has_pixels:
            self.canvas.pixels(self.area.x, self.area.y, self._pixels, PAINTS)
        for x, y, line, ink in self._lines:
            self.canvas.write(x, y, line, ink, self.area.right - x)

    def _show_cursor(self, place: _Place, ink: str) -> None:
        if not place.painted:
            for column, row in _cells_of(place.area):
                if cell := self._written.get((column, row), " "):
                    self.write(column, row, cell, ink)
            return
        left, top = place.area.x - self.area.x - 1, 2 * (place.area.y - self.area.y) - 1
        right, bottom = left + place.area.width + 1, top + 2 * place.area.height + 1
        for y in range(max(top, 0), min(bottom + 1, len(self._pixels))):
            corner = int(y in (top, bottom))
            for x in range(max(left + corner, 0), min(right + 1 - corner, self.area.width)):
                if self._pixels[y][x] in _BEHIND:
                    self._pixels[y][x] = _BEHIND[self._pixels[y][x]]

    def _show_tag(self, place: _Place, tag: str, ink: str) -> None:
        near, y = place.area, place.area.y + (place.area.height - 1) // 2
        if not tag and (place.key_at in self._written or near.height > 2):
            return
        above = near.x + (near.width - len(tag)) // 2
        for x, row, text in (
            (near.right, y, f"◄{tag}"),
            (near.x - len(tag) - 2, y, f"{tag}►"),
            (above, near.y - 1, tag or "▼"),
            (above, near.bottom, tag or "▲"),
        ):
            run = _cells_of(Rect(x, row, len(text), 1))
            if all(self.area.holds(*cell) and cell not in self._written for cell in run):
                self.write(x, row, text, ink)
                return


_BEHIND = {**dict.fromkeys("012^#&", "!"), **dict.fromkeys("~-xX", "Y")}
"""What the cursor makes of the scenery: shade in the garden, and a glint on water."""


def _cells_of(area: Rect) -> Iterator[tuple[int, int]]:
    return ((x, y) for y in range(area.y, area.bottom) for x in range(area.x, area.right))


def cells_under(x: int, y: int, across: int, down: int) -> Rect:
    """The cells that hold a block of pixels."""
    return Rect(x, y // 2, across, (y + down + 1) // 2 - y // 2)


_JOINTS = {
    "ns": "│",
    "ew": "─",
    "en": "╰",
    "nw": "╯",
    "es": "╭",
    "sw": "╮",
    "ens": "├",
    "nsw": "┤",
    "enw": "┴",
    "esw": "┬",
    "ensw": "┼",
}


def write_joints(picture: Picture, y: int, links: Sequence[tuple[int, int]], ink: str) -> None:
    """Lines in row `y`, each from a column of the row above to a column of the row below."""
    sides: dict[int, set[str]] = {}
    for above, below in links:
        sides.setdefault(above, set()).add("n")
        sides.setdefault(below, set()).add("s")
        for x in range(min(above, below), max(above, below)):
            sides.setdefault(x, set()).add("e")
            sides.setdefault(x + 1, set()).add("w")
    for x, joined in sides.items():
        picture.write(x, y, _JOINTS["".join(sorted(joined))], ink)
