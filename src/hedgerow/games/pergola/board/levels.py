"""How the levels of the hollyhocks and the magnolia are fitted into the room that there is."""

from hedgerow.drawing.canvas import Rect
from hedgerow.games.pergola.board.picture import Picture

RULER = 2
"""Columns for the numbers of the levels."""
LARGE_PITCH, SMALLEST_PITCH = 6, 3
"""Pixels to a level: enough for the large sprites, and for the small ones."""


def pixel_pitch(area: Rect, levels: int) -> int:
    return min(LARGE_PITCH, (2 * area.height - 1) // max(levels, 1))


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
        picture.write(x + RULER - len(label), y, label, "text" if picture.has_pixels else "dim")
