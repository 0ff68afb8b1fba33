"""A picture as plain data: which piece stands in which box, and the words. Any painter can draw it."""

from collections.abc import Hashable
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple, TypeAlias

from hedgerow.drawing.geometry import Box, Point, Rect
from hedgerow.drawing.text import Span


class Finish(StrEnum):
    SOLID = "solid"
    PREVIEW = "preview"
    """Not there yet, but the cursor's move would put it there."""
    SPENT = "spent"


class MarkKind(StrEnum):
    """Each is drawn by the art of that name."""

    CURSOR = "cursor"
    PICKED = "picked"


class Piece(NamedTuple):
    name: str
    """Of its art."""
    box: Box
    tint: str = ""
    """For a piece that comes in colours, a name in the art's `tints.yaml`."""
    finish: Finish = Finish.SOLID
    mirrored: bool = False


class Mark(NamedTuple):
    """A ring just inside its box."""

    kind: MarkKind
    box: Box


class Link(NamedTuple):
    """A branch or a path."""

    start: Point
    end: Point
    tint: str
    thickness: float = 0.3
    """In cells' widths. Only real pixels can show it."""

    @property
    def box(self) -> Box:
        (left, right), (top, bottom) = (sorted(ends) for ends in zip(self.start, self.end, strict=True))
        return Box(left, top, right - left, bottom - top)

    @property
    def reach(self) -> Box:
        """Its box, with room for its thickness."""
        return self.box.inset(-1, -0.5)


class Panel(NamedTuple):
    """One of the theme's backgrounds. It hides all that came before it, words too."""

    area: Rect
    background: str

    @property
    def box(self) -> Box:
        return Box(*self.area)


class Words(NamedTuple):
    """One row of the terminal's own text. It lies over every piece, on the colour that it finds there."""

    spans: tuple[Span, ...]
    area: Rect

    @property
    def box(self) -> Box:
        return Box(*self.area)

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.spans)


Item: TypeAlias = Piece | Mark | Link | Panel | Words


class Scene(NamedTuple):
    area: Rect
    art: Path
    items: tuple[Item, ...] = ()
    """From the back to the front."""
    targets: tuple[tuple[Rect, Hashable], ...] = ()
    """What the mouse can point at. A later one lies over an earlier one."""
    anchors: tuple[tuple[Rect, Hashable], ...] = ()
    """Where things are that move but can't be pointed at."""
    log: Rect | None = None
    """Room left for the log."""
    cut: tuple[str, ...] = ()
    """Words and pieces that didn't fit where they were put. Tests hold this empty."""

    def target_at(self, x: int, y: int) -> Hashable | None:
        return next((target for area, target in reversed(self.targets) if area.holds(x, y)), None)

    def place_of(self, thing: Hashable) -> Rect | None:
        return next((area for area, each in reversed(self.targets + self.anchors) if each == thing), None)
