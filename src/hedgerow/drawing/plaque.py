"""One player's village or garden on show, between their name and what each part of it scores."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.scene import Scene
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.drawing.text import Line, Span, shorten, width

_POINTS = 4
_GAP = 2


@dataclass(frozen=True)
class Plaque:
    name: str
    art: Path
    portrait: Callable[[Rect, SpriteSizes], Scene]
    shapes: Sequence[tuple[int, int]]
    """The portrait needs the room of any one of these."""
    parts: Sequence[tuple[str, int | None]] = ()
    """Each row of the score pad, with None until it has been counted."""
    won: bool = False
    note: str = ""
    """It follows the score, if there is room."""

    def least_rows(self, across: int) -> int | None:
        """Those that the portrait needs at this width, if it can be drawn so narrow."""
        return min((down for wide, down in self.shapes if wide <= across), default=None)

    def tally_rows(self, across: int) -> list[Line]:
        """In columns if that takes no more rows, and otherwise run together."""
        widest = max((len(label) for label, _ in self.parts), default=0) + _POINTS + _GAP
        rows = len(self._rows(across, 0))
        # A margin is kept where it costs no row.
        layouts = (self._rows(room, least) for least in (widest, 0) for room in (across - 2, across))
        return next(layout for layout in layouts if len(layout) == rows)

    def _rows(self, across: int, least: int) -> list[Line]:
        rows: list[list[Span]] = []
        for label, points in self.parts:
            ink = "faint" if not points else "bold purple" if points > 0 else "bold orange"
            # The sign keeps points from being taken for a count of pieces.
            number = "  " if points is None else f"{points:+}" if points else " 0"
            part = [(f"{label} ", "dim" if points else "faint"), (number, ink)]
            if not rows or width(rows[-1]) + width(part) > across:
                rows.append([])
            rows[-1] += [*part, (" " * max(_GAP, least - width(part)), "")]
        return [row[:-1] for row in rows]

    def lay_out(self, scene: SceneBuilder, area: Rect) -> None:
        """Where rows are short the portrait comes first, and then the name."""
        least = self.least_rows(area.width)
        spare, tally = area.height - (least or 0), self.tally_rows(area.width)
        tally = tally if spare > len(tally) else []
        top = area.y + min(1, max(0, spare))
        if spare > 0:
            self._lay_out_name(scene, area._replace(height=1))
        if spare >= 0 and least:
            room = Rect(area.x, top, area.width, area.bottom - top - len(tally))
            scene.include(self.portrait(room, scene.sizes))
        if tally:
            foot = Rect(area.x, area.bottom - len(tally), area.width, len(tally))
            scene.fill(foot, "card")
            left = foot.centred(max(map(width, tally)), 1).x
            for y, row in enumerate(tally, foot.y):
                scene.write(left, y, row)

    def _lay_out_name(self, scene: SceneBuilder, row: Rect) -> None:
        scene.fill(row, "card")
        total = sum(points or 0 for _, points in self.parts)
        score = f"   {total} point{'' if total == 1 else 's'}" if self.parts else ""
        name = f"{'★ ' if self.won else ''}{shorten(self.name, row.width - len(score) - 2)}"
        line = [(name, "bold gold" if self.won else "bold"), (score, "bold purple")]
        noted = [*line, (f"   {self.note}", "dim")]
        scene.centre(row, row.y, noted if self.note and width(noted) <= row.width else line)
