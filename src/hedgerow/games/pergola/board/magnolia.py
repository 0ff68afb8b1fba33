"""The magnolia, whose branches fork as they were played, and the ladybugs on it."""

from collections import defaultdict
from typing import NamedTuple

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
from hedgerow.games.pergola.board.picture import Picture, cells_under, write_joints
from hedgerow.games.pergola.board.targets import Perch
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import BUDS, Insect, Plant

_FOLIAGE = art.sprite("..%%%%%.. .%%&%%%%. %%%%%%%&% %&%%%%%%% .%%%%%&%. ...%%%...")
_SMALL_FOLIAGE = art.sprite(".%%%%. %&%%%% %%%%&% ..%%..")


class Twig(NamedTuple):
    """A branch, or an open bud where it would grow."""

    perch: Perch
    column: int
    """Counted from the trunk."""
    parent: int
    """The column that it grows from."""
    branch: Plant | None


def grow(garden: Garden) -> list[Twig]:
    """Each branch takes the free column nearest to where its bud points, and so never has to move."""
    breadth = max(
        [5, *(n + bool(buds) for n, buds in zip(garden.magnolia.pieces, garden.buds, strict=False))]
    )
    columns = range(-((breadth - 1) // 2), breadth // 2 + 1)
    buds: defaultdict[int, list[tuple[int, int]]] = defaultdict(list, {1: [(0, 0)]})
    used: defaultdict[int, list[int]] = defaultdict(list)
    twigs = []

    def sprout(level: int, branch: Plant | None) -> int:
        # A typed position may have a branch that no bud led to.
        parent, lean = buds[level].pop(0) if buds[level] else (0, 0)
        free = (column for column in columns if column not in used[level])
        column = min(free, key=lambda at: (abs(at - parent - lean), abs(at - parent), abs(at)))
        twigs.append(Twig(Perch(Insect.LADYBUG, level, order=len(used[level])), column, parent, branch))
        used[level].append(column)
        return column

    for plant, level in garden.arrangement.pieces:
        if plant in BUDS:
            column = sprout(level, plant)
            leans = (0,) if plant is Plant.SINGLE else (-1, 1) if level % 2 else (1, -1)
            buds[level + 1] += [(column, lean) for lean in leans]
    for level in sorted(buds):
        while buds[level] and len(used[level]) < breadth:
            sprout(level, None)
    return twigs


def _columns(twigs: list[Twig]) -> range:
    return range(min(-2, *(twig.column for twig in twigs)), max(2, *(twig.column for twig in twigs)) + 1)


def _pitch(area: Rect, garden: Garden) -> int:
    # A row is kept for the trunk and the topmost buds.
    return pixel_pitch(area._replace(height=area.height - 1), len(garden.magnolia.pieces))


def can_paint_magnolia(area: Rect, garden: Garden) -> bool:
    return _pitch(area, garden) >= SMALLEST_PITCH and area.width - RULER >= 4 * len(_columns(grow(garden)))


def draw_magnolia(picture: Picture, area: Rect, garden: Garden, painted: bool) -> None:
    twigs = grow(garden)
    columns, room = _columns(twigs), area.width - RULER
    spacing = max(1, min(room // len(columns), 7 if painted else 4))
    left = area.x + RULER + (room - spacing * len(columns)) // 2 + (spacing - 1) // 2
    xs = {column: left + n * spacing for n, column in enumerate(columns)}
    (_paint if painted else _write)(picture, area, garden, twigs, xs)


def _taken(garden: Garden, twig: Twig) -> bool:
    return twig.branch is not None and twig.perch.order < garden.magnolia.landed[twig.perch.level - 1]


def _write(picture: Picture, area: Rect, garden: Garden, twigs: list[Twig], xs: dict[int, int]) -> None:
    levels = max(twig.perch.level for twig in twigs)
    if levels > area.height:
        # The trunk gives up its row in the lawn.
        area = area._replace(height=area.height + 1)
    else:
        picture.write(xs[0] - 1, area.bottom, "╱┃╲", "brown")
    rows = level_rows(area, levels)
    write_ruler(picture, area.x, rows)
    for level, y in rows.items():
        if y + 1 < area.bottom:
            links = [(xs[twig.column], xs[twig.parent]) for twig in twigs if twig.perch.level == level]
            write_joints(picture, y + 1, links, "brown")
    for twig in twigs:
        if twig.perch.level not in rows:
            continue
        x, y, taken = xs[twig.column], rows[twig.perch.level], _taken(garden, twig)
        if twig.branch is None:
            picture.write(x, y, "°", "green")
            picture.place(twig.perch, Rect(x, y, 1, 1), (x, y))
        else:
            insect = art.GLYPHS[Insect.LADYBUG] if taken else art.FREE
            picture.write(x, y, [art.GLYPHS[twig.branch], insect])
            picture.place(twig.perch, Rect(x, y, 2, 1), (x if taken else x + 1, y))


def _paint(picture: Picture, area: Rect, garden: Garden, twigs: list[Twig], xs: dict[int, int]) -> None:
    ground, pitch = 2 * area.bottom, _pitch(area, garden)
    large = pitch >= LARGE_PITCH - 1 and xs[1] - xs[0] >= 5
    blossom, foliage, insects = (
        (art.BLOSSOM, _FOLIAGE, art.INSECTS)
        if large
        else (art.SMALL_BLOSSOM, _SMALL_FOLIAGE, art.SMALL_INSECTS)
    )
    tall, half = len(blossom), len(blossom[0]) // 2

    def foot(level: int) -> int:
        """The pixel just under a level's blossoms."""
        return ground - 3 - (level - 1) * pitch if level else ground

    branches = [twig for twig in twigs if twig.branch]
    for twig in branches:
        picture.sprite(xs[twig.column] - len(foliage[0]) // 2, foot(twig.perch.level) - tall - 1, foliage)
    for twig in twigs:
        level = twig.perch.level
        fork = foot(level - 1) - (tall // 2 if level > 1 else 0)
        picture.stroke((xs[twig.parent], fork), (xs[twig.column], foot(level)), "b" if twig.branch else "B")
    if branches:
        picture.sprite(xs[0] - 2, ground - 3, art.sprite(".bbB. .bbB. bbbBB"))
    for twig in twigs:
        x, y = xs[twig.column], foot(twig.perch.level)
        if twig.branch is None:
            picture.sprite(x, y - 2, art.BUD)
            picture.place(twig.perch, cells_under(x - 1, y - 2, 3, 2), (x, (y - 2) // 2), painted=True)
            continue
        picture.sprite(x - half, y - tall, blossom)
        key_at = (x - half if _taken(garden, twig) else x, (y - 2) // 2)
        picture.place(twig.perch, cells_under(x - half, y - tall, 2 * half + 1, tall), key_at, painted=True)
    for twig in branches:
        if _taken(garden, twig):
            picture.sprite(xs[twig.column] + (not large), foot(twig.perch.level) - 2, insects[Insect.LADYBUG])
    levels = range(1, len(garden.magnolia.pieces) + 1)
    write_ruler(picture, area.x, {level: (foot(level) - 2) // 2 for level in levels})
