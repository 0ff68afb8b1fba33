"""Three stalks, and the butterflies on them."""

from collections import Counter
from collections.abc import Iterator

from hedgerow.drawing.geometry import Rect
from hedgerow.games.pergola.board import art
from hedgerow.games.pergola.board.levels import RULER, ladder, level_rows, write_ruler
from hedgerow.games.pergola.board.picture import Picture, cells_under
from hedgerow.games.pergola.board.targets import Perch
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import HOLLYHOCKS, Insect, Plant

WIDTHS = (14, 17, 23, 29)
"""The room that the bed would like, for ever larger sprites."""
_SEEDLING = art.sprite("_._ .G. .G.")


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


def write_hollyhocks(picture: Picture, area: Rect, garden: Garden) -> None:
    """The stalks stand on the area's last row, and their letters go in the row below."""
    spacing = min(6, (area.width - RULER) // len(HOLLYHOCKS))
    stalks = {colour: area.x + RULER + 1 + spacing * n for n, colour in enumerate(HOLLYHOCKS)}
    for colour, x in stalks.items():
        picture.write(x, area.bottom, colour[0].upper(), art.GLYPHS[colour][1])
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


def paint_hollyhocks(picture: Picture, area: Rect, garden: Garden, watched: int) -> None:
    spacing, ground = min(9, (area.width - RULER) // len(HOLLYHOCKS)), 2 * area.bottom
    rungs = ladder(area, max(garden.heights), 6 if spacing >= 8 and area.height > 12 else 4, watched, 1)
    room = max(spacing - 2, 3) if spacing > 3 else 2
    flowers = {
        colour: art.largest(sizes, room, max(2, rungs.pitch - 1)) for colour, sizes in art.HOLLYHOCKS.items()
    }
    across, tall = len(flowers[Plant.RED][0]), len(flowers[Plant.RED])
    wingspan = max(spacing - 2, min(spacing - 1, 3))
    butterfly = art.largest(art.insect_sizes(Insect.BUTTERFLY), wingspan, min(rungs.pitch - 1, spacing - 2))
    left = area.x + (area.width - RULER - spacing * len(HOLLYHOCKS)) // 2
    stalks = {colour: left + RULER + across // 2 + spacing * n for n, colour in enumerate(HOLLYHOCKS)}
    for (colour, x), height in zip(stalks.items(), garden.heights, strict=True):
        picture.write(x, area.bottom, colour[0].upper(), f"bold {art.LIGHT_INK}")
        top = rungs.foot(min(height, rungs.shown.stop - 1)) - tall - 1 if height else ground
        picture.block(x, top, 1, ground - top, "G")
        picture.sprite(x - 1, ground - (2 if height else 3), _SEEDLING)
    write_ruler(picture, left, {level: (rungs.foot(level) - tall // 2 - 1) // 2 for level in rungs.shown})
    for colour, perch, taken in _flowers(garden):
        if perch.level not in rungs.shown:
            continue
        x, top = stalks[colour] - across // 2, rungs.foot(perch.level) - tall
        if rungs.pitch > tall and across > 3:
            picture.sprite(stalks[colour] - 1, top + tall, (".G_",) if perch.level % 2 else ("_G.",))
        picture.sprite(x, top, flowers[colour])
        if taken:
            shift = min(spacing - len(butterfly[0]), across - 2 if across > 3 else across - 1)
            picture.sprite(x + shift, top - int(rungs.pitch > 3), butterfly)
        key_at = (x if taken else stalks[colour], (top + tall // 2) // 2)
        picture.place(perch, cells_under(x, top, min(across + 1, spacing), tall), key_at, painted=True)
