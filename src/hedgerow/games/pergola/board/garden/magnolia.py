"""The magnolia, whose branches fork as they were played, and the ladybugs on it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from hedgerow.drawing.geometry import Box, Point, Rect
from hedgerow.games.pergola.board.garden import levels
from hedgerow.games.pergola.board.garden.levels import Bloom, LevelGrid
from hedgerow.games.pergola.board.garden.plot import Bed, Plot, Shape, fewer
from hedgerow.games.pergola.board.garden.scale import Scale, whole
from hedgerow.games.pergola.board.targets import Perch
from hedgerow.games.pergola.rules.garden import Garden, Piece
from hedgerow.games.pergola.rules.pieces import BUDS, Insect, Plant

_FEWEST_COLUMNS = 3


class Twig(NamedTuple):
    """A branch, or an open bud where it would grow."""

    perch: Perch
    column: int
    """Counted from the trunk."""
    parent: int
    """The column that it grows from."""
    branch: Plant | None


def grow(garden: Garden) -> Sequence[Twig]:
    """Each branch takes the free column nearest to where its bud points, and so never has to move."""
    return _grown(tuple(piece for piece in garden.arrangement.pieces if piece.plant in BUDS))


@lru_cache(64)
def _grown(pieces: tuple[Piece, ...]) -> Sequence[Twig]:
    buds: defaultdict[int, list[tuple[int, int]]] = defaultdict(list, {1: [(0, 0)]})
    used: defaultdict[int, set[int]] = defaultdict(set)
    twigs = []

    def sprout(level: int, branch: Plant | None) -> int:
        # A typed position may have a branch that no bud led to.
        parent, lean = buds[level].pop(0) if buds[level] else (0, 0)
        order = len(used[level])
        free = set(_columns(max(order + 1, _FEWEST_COLUMNS))) - used[level]
        column = min(free, key=lambda at: (abs(at - parent - lean), abs(at - parent), abs(at), at))
        twigs.append(Twig(Perch(Insect.LADYBUG, level, order=order), column, parent, branch))
        used[level].add(column)
        return column

    for plant, level in pieces:
        column = sprout(level, plant)
        leans = (0,) if plant is Plant.SINGLE else (-1, 1) if level % 2 else (1, -1)
        buds[level + 1] += [(column, lean) for lean in leans]
    for level in sorted(buds):
        while buds[level]:
            sprout(level, None)
    return twigs


def _columns(count: int) -> range:
    return range(-((count - 1) // 2), count // 2 + 1)


@dataclass(frozen=True)
class Magnolia(Bed):
    height: int
    """With its top buds."""
    shown: int
    breadth: int

    @classmethod
    def around(cls, gardens: Sequence[Garden]) -> "Magnolia":
        perches = [twig.perch for garden in gardens for twig in grow(garden)]
        height = max(levels.FEWEST_LEVELS, *(perch.level for perch in perches))
        return cls(height, height, max(_FEWEST_COLUMNS, *(perch.order + 1 for perch in perches)))

    @property
    def crowding(self) -> float:
        return max(self.shown / 12, self.breadth / 9) if self.shown * self.breadth > 1 else 0

    def trimmed(self) -> "Magnolia":
        if self.shown > 1 and self.shown / 12 >= self.breadth / 9:
            return replace(self, shown=fewer(self.shown))
        return replace(self, breadth=fewer(self.breadth))

    def shapes(self, scale: Scale) -> Sequence[Shape]:
        bloom = _bloom(scale)
        across = levels.ruler_width(scale, self.height) + self.breadth * bloom.columns
        return [(across, whole(self.shown * _pitch(scale, bloom)))]

    def draw(self, plot: Plot, room: Rect, scale: Scale) -> Box:
        bloom, digits = _bloom(scale), levels.ruler_width(scale, self.height)
        spacing = min((room.width - digits) // self.breadth, bloom.columns + 2)
        margin = min(whole(scale.unit / 4), room.width - digits - spacing * self.breadth)
        bed = room.centred(digits + margin + spacing * self.breadth, room.height)
        shown = levels.levels_in_view(plot, Insect.LADYBUG, self.height, self.shown)
        grid = levels.level_grid(bed, scale, shown, _pitch(scale, bloom), max(1, scale.unit / 3))
        columns, twigs = _columns(self.breadth), grow(plot.garden)
        left = bed.x + digits + (spacing - bloom.columns) // 2 + bloom.flower.width / 2
        # Levels lean left and right by turns, so that blossoms one above another stay apart.
        sway = min(margin, scale.across(0.5 * bloom.flower.width))

        def foot(column: int, level: int) -> Point:
            return Point(left + (column - columns.start) * spacing + sway * (level % 2), grid.foot(level))

        seen = [twig for twig in twigs if twig.perch.level in shown and twig.column in columns]
        plot.left_out += sum(bool(twig.branch) for twig in twigs) - sum(bool(twig.branch) for twig in seen)
        feet = {twig: foot(twig.column, twig.perch.level) for twig in seen}
        ground = Point(foot(0, 1).x, bed.bottom)
        if not any(twig.branch for twig in twigs):
            sapling = plot.stand("sprout", scale.size("sprout", 1.2 * scale.unit, scale.unit), ground)
            plot.place(twigs[0].perch, sapling)
            return Box(bed.x, grid.top, bed.width, bed.bottom - grid.top)
        levels.draw_ruler(plot, bed, grid, digits, bloom.flower)
        _draw_leaves(plot, room, scale, bloom, [at for twig, at in feet.items() if twig.branch])
        for twig, at in feet.items():
            level = twig.perch.level
            if level > shown.start and twig.parent in columns:
                below = foot(twig.parent, level - 1)
                start = Point(below.x, below.y - bloom.flower.height / 2)
                plot.scene.link(start, Point(at.x, at.y - 0.2), "bark", scale.unit / (6 + 2 * min(level, 5)))
        _draw_trunk(plot, scale, grid, ground)
        _draw_twigs(plot, scale, bloom, feet)
        return Box(bed.x, grid.top, bed.width, bed.bottom - grid.top)


def _bloom(scale: Scale) -> Bloom:
    return levels.bloom(scale, scale.size("magnolia", 1.25 * scale.unit, scale.unit), Insect.LADYBUG, 0.05)


def _pitch(scale: Scale, bloom: Bloom) -> float:
    """Where pieces are large, their branches show between them."""
    return bloom.flower.height + scale.down(min(0.25 * bloom.flower.height, max(scale.unit - 2, 0) / 4))


def _draw_leaves(plot: Plot, room: Rect, scale: Scale, bloom: Bloom, feet: Sequence[Point]) -> None:
    for x, y in feet:
        middle = y - bloom.flower.height / 2
        across = min(bloom.flower.width / 2 + max(1, scale.unit / 3), x - room.x, room.right - x)
        down = min(bloom.flower.height / 2 + max(0.5, scale.unit / 8), middle - room.y, room.bottom - middle)
        if size := scale.sizes.fit("magnolia-leaves", 2 * across, 2 * down):
            plot.stand("magnolia-leaves", size, Point(x, middle + size.height / 2))


def _draw_trunk(plot: Plot, scale: Scale, grid: LevelGrid, ground: Point) -> None:
    if size := scale.sizes.fit("magnolia-trunk", max(3, 1.2 * scale.unit), ground.y - grid.base):
        plot.scene.link(
            Point(ground.x, ground.y - 0.3), Point(ground.x, grid.base - 0.2), "bark", scale.unit / 7
        )
        plot.stand("magnolia-trunk", size, ground)


def _draw_twigs(plot: Plot, scale: Scale, bloom: Bloom, feet: dict[Twig, Point]) -> None:
    earlier = {twig.perch: twig.branch for twig in grow(plot.before)}
    bud, blossoms = scale.size("magnolia-bud", 0.5 * scale.unit + 0.3, 0.55 * scale.unit + 0.9), []
    for twig, at in feet.items():
        if twig.branch:
            new = not earlier.get(twig.perch)
            blossoms.append((twig.perch, plot.stand("magnolia", bloom.flower, at, new=new)))
        else:
            box = plot.stand("magnolia-bud", bud, at, new=twig.perch not in earlier)
            plot.place(twig.perch, box, Point(box.cells.right, box.middle.y - 0.01))
    for perch, box in blossoms:
        levels.draw_insect(plot, perch, box, bloom, height_at=0.9)
