"""Places on the screen, measured in cells. A cell is about twice as tall as it is wide."""

from math import ceil, floor
from typing import NamedTuple

_SLACK = 1e-6
"""Sums of tenths are not exact."""


class Size(NamedTuple):
    width: float
    height: float


class Point(NamedTuple):
    x: float
    y: float


class Rect(NamedTuple):
    """Whole cells, as words and the mouse need."""

    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        """The first column past the rectangle."""
        return self.x + self.width

    @property
    def bottom(self) -> int:
        """The first row past the rectangle."""
        return self.y + self.height

    def inset(self, across: int, down: int) -> "Rect":
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, across: int, down: int) -> "Rect":
        return Rect(self.x + across, self.y + down, self.width, self.height)

    def centred(self, width: int, height: int) -> "Rect":
        return Rect(self.x + (self.width - width) // 2, self.y + (self.height - height) // 2, width, height)

    def split_top(self, rows: int) -> "tuple[Rect, Rect]":
        """The first rows, and the rest."""
        return self._replace(height=rows), Rect(self.x, self.y + rows, self.width, self.height - rows)

    def split_left(self, columns: int, gap: int = 0) -> "tuple[Rect, Rect]":
        """The first columns, and what lies beyond the gap."""
        rest = Rect(self.x + columns + gap, self.y, self.width - columns - gap, self.height)
        return self._replace(width=columns), rest

    def overlaps(self, other: "Rect") -> bool:
        (x, y, width, height), (left, top, across, down) = self, other
        return y < top + down and top < y + height and x < left + across and left < x + width

    def intersection(self, other: "Rect") -> "Rect":
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Rect(x, y, min(self.right, other.right) - x, min(self.bottom, other.bottom) - y)

    def union(self, other: "Rect") -> "Rect":
        """The least rectangle that holds both."""
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Rect(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom


class Box(NamedTuple):
    """Any fraction of a cell, as pictures may take."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> Point:
        return Point(self.x + self.width / 2, self.y + self.height / 2)

    @property
    def cells(self) -> Rect:
        """All those that it touches."""
        x, y = floor(self.x + _SLACK), floor(self.y + _SLACK)
        return Rect(x, y, ceil(self.right - _SLACK) - x, ceil(self.bottom - _SLACK) - y)

    def inset(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.width, self.height)

    def part(self, left: float, top: float, right: float, bottom: float) -> "Box":
        """The part between these fractions of its width and height."""
        x, y, across, down = self
        return Box(x + left * across, y + top * down, (right - left) * across, (bottom - top) * down)

    def within(self, other: "Box | Rect") -> bool:
        margins = self.x - other.x, self.y - other.y, other.right - self.right, other.bottom - self.bottom
        return min(margins) > -_SLACK

    def overlaps(self, other: "Box | Rect") -> bool:
        across = min(self.right, other.right) - max(self.x, other.x)
        return min(across, min(self.bottom, other.bottom) - max(self.y, other.y)) > _SLACK
