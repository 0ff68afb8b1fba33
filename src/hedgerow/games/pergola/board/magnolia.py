"""The magnolia, whose branches fork as they were played, and the ladybugs on it."""

from collections import defaultdict
from typing import NamedTuple

from hedgerow.drawing.geometry import Rect
from hedgerow.games.pergola.board import art
from hedgerow.games.pergola.board.levels import RULER, ladder, level_rows, write_ruler
from hedgerow.games.pergola.board.picture import Picture, cells_under, write_joints
from hedgerow.games.pergola.board.targets import Perch
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import BUDS, Insect, Plant

_FOLIAGE = (
    art.sprite(
        "...&&&&&... .&&&&&&&&&. &&&&&&&&&&& &&&&&&&&&&& &&&&&&&&&&& &&&&&&&&&&& .&&&&&&&&&. ...&&&&&..."
    ),
    art.sprite("..&&&&&.. .&&&&&&&. &&&&&&&&& &&&&&&&&& .&&&&&&&. ..&&&&&.."),
    art.sprite(".&&&&&. &&&&&&& &&&&&&& .&&&&&."),
)
_SAPLING = art.sprite("&&.&& .&B&. ..B.. ..B..")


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


class Outline(NamedTuple):
    """The room that a tree takes."""

    left: int
    right: int
    """Its outermost columns."""
    levels: int

    @property
    def columns(self) -> range:
        return range(min(self.left, -1), max(self.right, 1) + 1)


def outline(*gardens: Garden) -> Outline:
    """Round all their trees. With one for each choice of bud, the picture stays still during the choice."""
    columns = [twig.column for garden in gardens for twig in grow(garden)]
    return Outline(min(columns), max(columns), max(len(garden.magnolia.pieces) for garden in gardens))


def widths(tree: Outline) -> tuple[int, ...]:
    """The room that it would like, for ever larger sprites."""
    return tuple(RULER + spacing * len(tree.columns) + (2 if spacing > 4 else 0) for spacing in (3, 4, 5, 7))


def _spread(area: Rect, tree: Outline, widest: int) -> dict[int, int]:
    """The x of each column."""
    columns, room = tree.columns, area.width - RULER
    spacing = max(1, min(room // len(columns), 4), min((room - 2) // len(columns), widest))
    left = area.x + RULER + (room - spacing * len(columns)) // 2 + (spacing - 1) // 2
    return {column: left + n * spacing for n, column in enumerate(columns)}


def _taken(garden: Garden, twig: Twig) -> bool:
    return twig.branch is not None and twig.perch.order < garden.magnolia.landed[twig.perch.level - 1]


def write_magnolia(picture: Picture, area: Rect, garden: Garden, tree: Outline) -> None:
    twigs = grow(garden)
    xs = _spread(area, tree, 4)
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


def paint_magnolia(picture: Picture, area: Rect, garden: Garden, tree: Outline, watched: int) -> None:
    twigs, ground, levels = grow(garden), 2 * area.bottom, tree.levels
    xs = _spread(area, tree, 8)
    spacing = xs[1] - xs[0]
    rungs = ladder(area, levels, 6 if spacing >= 6 and area.height > 12 else 4, watched, 2)
    blossom = art.largest(art.BLOSSOMS, spacing - 1, rungs.pitch - 1 if rungs.pitch > 2 else 2)
    across, tall = len(blossom[0]), len(blossom)
    foliage = art.largest(_FOLIAGE, across + 6, 2 * tall)
    ladybug = art.largest(art.insect_sizes(Insect.LADYBUG), across - 1, max(2, tall - 1))
    twigs = [
        twig for twig in twigs if rungs.shown.start <= twig.perch.level < rungs.shown.stop + (not twig.branch)
    ]

    for drop, leaves in ((1, art.repainted(foliage, "&", "G")), (0, foliage)):
        for twig in twigs:
            if twig.branch:
                top = rungs.foot(twig.perch.level) - (tall + len(leaves)) // 2 + drop
                picture.sprite(xs[twig.column] - len(leaves[0]) // 2, top, leaves)
    for twig in twigs:
        level = twig.perch.level
        fork = rungs.foot(level - 1) - tall if level > rungs.shown.start else ground
        picture.stroke((xs[twig.parent], fork), (xs[twig.column], rungs.foot(level) - 1), "B")
    if levels:
        picture.block(xs[0] - 1, rungs.base, 3, ground - rungs.base, "B")
        picture.block(xs[0] - 1, rungs.base, 1, ground - rungs.base, "b")
        picture.sprite(xs[0] - 2, ground, ("bbBBB",))
    else:
        picture.sprite(xs[0] - 2, ground - len(_SAPLING), _SAPLING)
    for twig in twigs:
        x, foot = xs[twig.column], rungs.foot(twig.perch.level)
        if twig.branch is None:
            picture.sprite(x, foot - 2, art.BUD)
            picture.place(twig.perch, Rect(x, (foot - 2) // 2, 1, 1), (x, (foot - 2) // 2), painted=True)
            continue
        left, top, taken = x - (across - 1) // 2, foot - tall, _taken(garden, twig)
        picture.sprite(left, top, blossom)
        if taken:
            shift = min(spacing - len(ladybug[0]), (across + 1) // 2)
            picture.sprite(left + shift, foot - len(ladybug) + int(rungs.pitch > tall), ladybug)
        key_at = (left - 1 if taken else x, (foot - 2) // 2)
        picture.place(twig.perch, cells_under(left, top, across, tall), key_at, painted=True)
    edge = max(area.x, xs[tree.left] - len(foliage[0]) // 2 - RULER)
    write_ruler(picture, edge, {level: (rungs.foot(level) - 2) // 2 for level in rungs.shown})
