"""Setting things side by side, on as many shelves as they need."""

from collections.abc import Sequence
from functools import lru_cache

from hedgerow.drawing.geometry import Rect
from hedgerow.games.pergola.board.garden.plot import Shape

Slots = tuple[Shape, ...]


def _filled(slots: Slots, width: int) -> list[list[Shape]]:
    shelves: list[list[Shape]] = [[]]
    used = 0
    for slot in slots:
        if used + slot[0] > width:
            shelves.append([])
            used = 0
        shelves[-1].append(slot)
        used += slot[0]
    return shelves


@lru_cache(512)
def shelf_shapes(slots: Slots, most: int) -> Sequence[Shape]:
    """The least room on one shelf, on two, and so on up to `most`."""
    if not slots:
        return [(0, 0)]
    widths, shapes = [across for across, _ in slots], []
    for count in range(1, min(most, len(slots)) + 1):
        width = max(*widths, -(-sum(widths) // count))
        while len(shelves := _filled(slots, width)) > count:
            width += 1
        shapes.append((width, sum(max(down for _, down in shelf) for shelf in shelves)))
    return shapes


def shelved(slots: Slots, room: Rect, height_at: float, upwards: bool = False, gap: int = 1) -> list[Rect]:
    """Each slot's place, on the fewest shelves that fit. Spare columns go between them, `gap` at most.

    `height_at` is the share of the spare rows that goes above them.
    """
    if not slots:
        return []
    width, height = next(shape for shape in shelf_shapes(slots, len(slots)) if shape[0] <= room.width)
    shelves, places = _filled(slots, width), []
    gap = min(gap, (room.width - width) // max(map(len, shelves)))
    top = room.y + int((room.height - height) * height_at)
    y = top + height if upwards else top
    for shelf in shelves:
        tall = max(down for _, down in shelf)
        y -= tall * upwards
        x = room.x + (room.width - sum(across + gap for across, _ in shelf) + gap + 1) // 2
        for across, down in shelf:
            places.append(Rect(x, y + tall - down, across, down))
            x += across + gap
        y += tall * (not upwards)
    return places


def fit(slots: Slots, room: Rect) -> bool:
    return any(across <= room.width and down <= room.height for across, down in shelf_shapes(slots, 2))
