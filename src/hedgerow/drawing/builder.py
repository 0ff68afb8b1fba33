"""Putting a scene together: pieces fitted to their room, and words set in theirs."""

from collections.abc import Hashable

from hedgerow.drawing.geometry import Box, Point, Rect
from hedgerow.drawing.scene import Finish, Item, Link, Mark, MarkKind, Panel, Piece, Scene, Words
from hedgerow.drawing.sheets import SHARED_ART
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.drawing.text import Line, plain, spans, width, wrap

MIDDLE, FOOT, LEFT = Point(0.5, 0.5), Point(0.5, 1), Point(0, 0.5)
"""Where a piece stands in its room, as fractions of what is left over."""


_FOR_WORDS = SpriteSizes(SHARED_ART, "glyphs")


class SceneBuilder:
    def __init__(self, area: Rect, sizes: SpriteSizes = _FOR_WORDS) -> None:
        self.area, self.sizes = area, sizes
        self._items: list[Item] = []
        self._targets: list[tuple[Rect, Hashable]] = []
        self._anchors: list[tuple[Rect, Hashable]] = []
        self._cut: list[str] = []

    def done(self, log: Rect | None = None) -> Scene:
        items, targets, anchors = tuple(self._items), tuple(self._targets), tuple(self._anchors)
        return Scene(self.area, self.sizes.art, items, targets, anchors, log, tuple(self._cut))

    def include(self, scene: Scene) -> None:
        self._items += scene.items
        self._targets += scene.targets
        self._anchors += scene.anchors
        self._cut += scene.cut

    # Pictures

    def put(
        self,
        name: str,
        room: Box | Rect,
        at: Point = MIDDLE,
        tint: str = "",
        finish: Finish = Finish.SOLID,
        mirrored: bool = False,
    ) -> Box | None:
        """Stand a piece in its room, as large as fits. Returns its box, unless the painter leaves it out."""
        if not (size := self.sizes.fit(name, room.width, room.height)):
            if self.sizes.smallest(name):
                self._cut.append(name)
            return None
        x, y = room.x + (room.width - size.width) * at.x, room.y + (room.height - size.height) * at.y
        box = self.sizes.snapped(name, Box(x, y, *size))
        self._items.append(Piece(name, box, tint, finish, mirrored))
        return box

    def spread(self, name: str, room: Box | Rect, tint: str = "", finish: Finish = Finish.SOLID) -> None:
        """Fill a room with art that stretches, repeats or can be cropped, such as a sky or a card's face."""
        if self.sizes.smallest(name) and min(room.width, room.height) > 0:
            self._items.append(Piece(name, self.sizes.snapped(name, Box(*room)), tint, finish))

    def link(self, start: Point, end: Point, tint: str, thickness: float = 0.3) -> None:
        self._items.append(Link(start, end, tint, thickness))

    def mark(self, kind: MarkKind, room: Box | Rect) -> None:
        self._items.append(Mark(kind, self.sizes.snapped(kind, Box(*room))))

    def fill(self, area: Rect, background: str = "ground") -> None:
        self._items.append(Panel(area, background))

    # Words

    def write(self, x: int, y: int, line: Line, ink: str = "", room: int | None = None) -> int:
        """Write within `room` cells, and return the next column."""
        wanted, end = width(line), self.area.right if room is None else min(self.area.right, x + room)
        shown = min(wanted, end - x) if self.area.holds(x, y) else 0
        if shown < wanted:
            self._cut.append(plain(line))
        if shown > 0:
            self._items.append(Words(tuple(spans(line, ink)), Rect(x, y, shown, 1)))
        return x + max(shown, 0)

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
            self._cut.append(plain(line))
            rows = rows[: max(area.height, 0)]
        for y, row in enumerate(rows, area.y):
            self.write(area.x, y, row, ink, area.width)
        return area.y + len(rows)

    # Places

    def target(self, area: Rect, target: Hashable) -> None:
        self._targets.append((area, target))

    def anchor(self, area: Rect, thing: Hashable) -> None:
        self._anchors.append((area, thing))
