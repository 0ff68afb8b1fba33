"""How the levels of the hollyhocks and the magnolia are fitted into the room that there is."""

from typing import NamedTuple

from hedgerow.drawing.geometry import Rect
from hedgerow.games.pergola.board.art import FAINT_INK
from hedgerow.games.pergola.board.picture import Picture

RULER = 2
"""Columns for the numbers of the levels."""


class Ladder(NamedTuple):
    """Where the levels are in pixels."""

    shown: range
    pitch: int
    base: int

    def foot(self, level: int) -> int:
        """The pixel just under a level."""
        return self.base - (level - self.shown.start) * self.pitch


def ladder(area: Rect, levels: int, pitch: int, watched: int, headroom: int = 0) -> Ladder:
    """At most `pitch` pixels to a level, and at least two. A plant that is still too tall is shown from
    the top down, or else from the `watched` level up."""
    room = 2 * area.height - headroom
    pitch = max(2, min(pitch, room // max(levels, 1)))
    count = min(levels, room // pitch)
    first = min(levels - count + 1, watched or levels + 1)
    stem = min(pitch, room - count * pitch) // 2 * 2
    return Ladder(range(first, first + count), pitch, 2 * area.bottom - stem)


def level_rows(area: Rect, levels: int) -> dict[int, int]:
    """The row of each level when drawn in glyphs. Spare rows go between the lowest levels.

    A plant taller than the area is shown from the top down.
    """
    first = max(1, levels - area.height + 1)
    spare, y, rows = area.height - levels, area.bottom, {}
    for level in range(first, levels + 1):
        y -= 2 if level <= spare else 1
        rows[level] = y
    return rows


def write_ruler(picture: Picture, x: int, rows: dict[int, int]) -> None:
    """Number the levels. An arrow says that lower ones are out of sight."""
    for level, y in rows.items():
        label = "↓" if level > 1 and level - 1 not in rows else str(level)
        picture.write(x + RULER - len(label), y, label, FAINT_INK if picture.has_pixels else "dim")
