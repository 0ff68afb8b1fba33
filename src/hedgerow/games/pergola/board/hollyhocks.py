"""Three stalks, and the butterflies on them."""

from collections import Counter
from collections.abc import Iterator

from hedgerow.drawing.canvas import Rect
from hedgerow.games.pergola.board import art
from hedgerow.games.pergola.board.levels import (
    LARGE_PITCH,
    RULER,
    SMALLEST_PITCH,
    level_rows,
    pixel_pitch,
    write_ruler,
)
from hedgerow.games.pergola.board.picture import Picture, cells_under
from hedgerow.games.pergola.board.targets import Perch
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import HOLLYHOCKS, Insect, Plant

_SEEDLING = art.sprite("g.g .G.")


def can_paint_hollyhocks(area: Rect, garden: Garden) -> bool:
    return pixel_pitch(area, max(garden.heights)) >= SMALLEST_PITCH


def draw_hollyhocks(picture: Picture, area: Rect, garden: Garden, painted: bool) -> None:
    """The stalks stand on the area's last row, and their letters go in the row below."""
    spacing = min(8 if painted else 6, (area.width - RULER) // len(HOLLYHOCKS))
    stalks = {colour: area.x + RULER + 1 + painted + spacing * n for n, colour in enumerate(HOLLYHOCKS)}
    (_paint if painted else _write)(picture, area, garden, stalks)
    for colour, x in stalks.items():
        picture.write(x, area.bottom, colour[0].upper(), "bold text" if painted else art.GLYPHS[colour][1])


def _flowers(garden: Garden) -> Iterator[tuple[Plant, Perch, bool]]:
    """Each flower's colour and perch, and whether a butterfly is on it."""
    counted: Counter[int] = Counter()
    for plant, level in garden.arrangement.pieces:
        if plant in HOLLYHOCKS:
            order = counted[level]
            counted[level] += 1
            yield (
                plant,
                Perch(Insect.BUTTERFLY, level, order=order),
                order < garden.hollyhocks.landed[level - 1],
            )


def _write(picture: Picture, area: Rect, garden: Garden, stalks: dict[Plant, int]) -> None:
    rows = level_rows(area, max(garden.heights))
    write_ruler(picture, area.x, rows)
    for x, height in zip(stalks.values(), garden.heights, strict=True):
        if not height:
            picture.write(x, area.bottom - 1, "„", "green")
        for y in range(rows.get(height, area.bottom) + 1, area.bottom):
            if y not in rows.values():
                leftward = (x + y // 2) % 2
                picture.write(x - leftward, y, "╲│" if leftward else "│╱", "green")
    for colour, perch, taken in _flowers(garden):
        if perch.level in rows:
            x, y = stalks[colour], rows[perch.level]
            glyph, ink = art.GLYPHS[colour]
            picture.write(
                x - 1, y, [(f"({glyph})", ink), art.GLYPHS[Insect.BUTTERFLY] if taken else art.FREE]
            )
            picture.place(perch, Rect(x - 1, y, 4, 1), (x if taken else x + 2, y))


def _paint(picture: Picture, area: Rect, garden: Garden, stalks: dict[Plant, int]) -> None:
    pitch = pixel_pitch(area, max(garden.heights))
    ground, large = 2 * area.bottom, pitch >= LARGE_PITCH - 1
    flowers, butterfly = (
        (art.HOLLYHOCKS, art.INSECTS[Insect.BUTTERFLY])
        if large
        else (art.SMALL_HOLLYHOCKS, art.SMALL_INSECTS[Insect.BUTTERFLY])
    )
    for x, height in zip(stalks.values(), garden.heights, strict=True):
        top = ground - height * pitch - 2
        picture.block(x, top, 1, ground - top, "G")
        picture.sprite(x - 1, top if not height else ground - 2, _SEEDLING)
        for level in range(1, height + 1):
            picture.dot(x + (1 if level % 2 else -1), ground - level * pitch - 2, "g")
    tops = {level: ground - level * pitch - 1 for level in range(1, max(garden.heights) + 1)}
    write_ruler(picture, area.x, {level: (top + 2) // 2 for level, top in tops.items()})
    placed = [(stalks[colour], colour, perch, taken) for colour, perch, taken in _flowers(garden)]
    for x, colour, perch, _ in placed:
        picture.sprite(x - 2, tops[perch.level], flowers[colour])
    for x, colour, perch, taken in placed:
        top = tops[perch.level]
        if taken:
            picture.sprite(x + (not large), top - large, butterfly)
        under = cells_under(x - 2, top, 6, len(flowers[colour]))
        picture.place(
            perch, under, (x - 1 if taken else x, (top + len(flowers[colour]) // 2) // 2), painted=True
        )
