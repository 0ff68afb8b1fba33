"""Pixels with text over them, and the cursor's marks over both."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from hedgerow.drawing.canvas import Canvas, Rect
from hedgerow.drawing.text import Line, Span, cells, spans, width
from hedgerow.games.pergola.board.art import Sprite, paints
from hedgerow.games.pergola.board.targets import Target

MARK = "bold accent on ground"
CURSOR = "bold reverse accent on ground"


@dataclass(frozen=True)
class Marks:
    cursor: Target | None = None
    keys: Mapping[Target, str] = field(default_factory=dict)
    """The legal targets, each with the key that plays it."""
    tag: str = ""
    """Written by the cursor: the change in points."""


class _Place(NamedTuple):
    area: Rect
    key_at: tuple[int, int]
    painted: bool


class Picture:
    """One part of the board. Nothing reaches the canvas until `finish`.

    Text is placed in the canvas's cells. Pixels have the same x, and two values of y for each row.
    """

    def __init__(self, canvas: Canvas, area: Rect, backdrop: Sequence[str] = ()) -> None:
        self.canvas, self.area = canvas, area
        self.has_pixels = canvas.look.pixels
        self.places: dict[Target, _Place] = {}
        self._pixels = [list(row) for row in backdrop or [" " * area.width] * (2 * area.height)]
        self._lines: list[tuple[int, int, Line, str]] = []
        self._written: dict[tuple[int, int], Span] = {}

    def dot(self, x: int, y: int, paint: str) -> None:
        x, y = x - self.area.x, y - 2 * self.area.y
        if 0 <= x < self.area.width and 0 <= y < 2 * self.area.height:
            self._pixels[y][x] = paint

    def block(self, x: int, y: int, across: int, down: int, paint: str) -> None:
        self.sprite(x, y, (paint * across,) * down)

    def clear(self, area: Rect) -> None:
        """An even sky, for glyphs in the midst of a painting."""
        self.block(area.x, 2 * area.y, area.width, 2 * area.height, "5")

    def sprite(self, x: int, y: int, sprite: Sprite) -> None:
        left, across = x - self.area.x, self.area.width
        for row, paints_ in enumerate(sprite, y - 2 * self.area.y):
            if 0 <= row < len(self._pixels):
                pixels = self._pixels[row]
                for column, paint in enumerate(paints_, left):
                    if paint != "." and 0 <= column < across:
                        pixels[column] = paint

    def stroke(self, start: tuple[int, int], end: tuple[int, int], paint: str, thickness: int = 1) -> None:
        (x, y), (across, down) = start, (end[0] - start[0], end[1] - start[1])
        steps = max(abs(across), abs(down), 1)
        for step in range(steps + 1):
            self.block(x + round(across * step / steps), y + round(down * step / steps), thickness, 1, paint)

    def write(self, x: int, y: int, line: Line, ink: str = "") -> int:
        """Write over the pixels, and return the next column."""
        self._lines.append((x, y, line, ink))
        for text, span_ink in spans(line, ink):
            for cell in cells(text):
                self._written[x, y] = cell, span_ink
                x += 1
        return x

    def centre(self, x: int, room: int, y: int, line: Line, ink: str = "") -> Rect:
        left = x + max(0, (room - width(line)) // 2)
        return Rect(left, y, self.write(left, y, line, ink) - left, 1)

    def place(
        self, target: Target, area: Rect, key_at: tuple[int, int] | None = None, *, painted: bool = False
    ) -> None:
        """The cursor is a frame round a painted place, and reverses the text of any other."""
        self.places[target] = _Place(area, key_at or (area.x - 1, area.y), painted)
        self.canvas.target(area, target)

    def finish(self, marks: Marks) -> None:
        cursor = self.places.get(marks.cursor) if marks.cursor else None
        if cursor:
            self._show_cursor(cursor)
        for target, key in marks.keys.items():
            place = self.places.get(target)
            if place and (place.painted or place is not cursor):
                self.write(*place.key_at, key, CURSOR if place is cursor else MARK)
        if cursor and marks.tag:
            self._show_tag(cursor.area, marks.tag)
        if self.has_pixels:
            self.canvas.pixels(self.area.x, self.area.y, self._pixels, paints(self.canvas.look.theme))
        for x, y, line, ink in self._lines:
            self.canvas.write(x, y, line, ink, self.area.right - x)

    def _show_cursor(self, place: _Place) -> None:
        x, y, across, down = place.area
        if place.painted:
            left, right, top, bottom = x - 1, x + across, 2 * y - 1, 2 * (y + down)
            for column, inward in ((left, 1), (right, -1)):
                for row, onward in ((top, 1), (bottom, -1)):
                    self.stroke((column + inward, row), (column, row), "!")
                    self.dot(column, row + onward, "!")
            return
        for column, row in _cells_of(place.area):
            if (cell := self._written.get((column, row), (" ", ""))[0]) != "":
                self.write(column, row, cell, CURSOR)

    def _show_tag(self, near: Rect, tag: str) -> None:
        size, middle = len(tag), near.x + (near.width - len(tag)) // 2
        beside = [(near.right + 1, near.y), (near.x - size - 1, near.y)]
        for x, y in [*beside, (middle, near.y - 1), (near.right, near.y - 1), (middle, near.bottom)]:
            run = _cells_of(Rect(x, y, size, 1))
            if all(self.area.holds(*cell) and cell not in self._written for cell in run):
                self.write(x, y, tag, f"bold {'bad' if tag.startswith('-') else 'good'} on ground")
                return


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
