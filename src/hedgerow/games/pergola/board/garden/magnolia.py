"""The magnolia, and the ladybugs on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from hedgerow.drawing.geometry import Box, Point, Rect, Size
from hedgerow.games.pergola.board.garden import levels
from hedgerow.games.pergola.board.garden.levels import Bloom, LevelGrid
from hedgerow.games.pergola.board.garden.plot import Bed, Plot, Shape, fewer
from hedgerow.games.pergola.board.garden.scale import Scale, whole
from hedgerow.games.pergola.board.garden.twigs import FEWEST_COLUMNS, Twig, columns_of, grow
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import Insect

_TALL, _BROAD = 14, 11
_LOST_AMONG_BRANCHES = 1.5
"""In rows. In half blocks, a blossom no taller than this merges with the branches around it."""


@dataclass(frozen=True)
class Magnolia(Bed):
    height: int
    """With its top buds."""
    shown: int
    """The levels that there is room for."""
    breadth: int
    reach: int
    """The rightmost column in use."""

    @classmethod
    def around(cls, gardens: Sequence[Garden]) -> "Magnolia":
        twigs = [twig for garden in gardens for twig in grow(garden, gardens[0])]
        height, breadth = max(each.perch.level for each in twigs), max(each.perch.order + 1 for each in twigs)
        reach = max(twig.column for twig in twigs)
        return cls(height, max(height, levels.FEWEST_LEVELS), max(breadth, FEWEST_COLUMNS), reach)

    @property
    def crowding(self) -> float:
        return max(self.shown / _TALL, self.breadth / _BROAD) if self.shown * self.breadth > 1 else 0

    def trimmed(self) -> "Magnolia":
        if self.shown > 1 and self.shown / _TALL >= self.breadth / _BROAD:
            return replace(self, shown=fewer(self.shown))
        return replace(self, breadth=fewer(self.breadth))

    def in_miniature(self, garden: Garden) -> "Magnolia":
        forks = any(twig.column for twig in grow(garden))
        return replace(self, shown=self.height, breadth=self.breadth if forks else 1)

    def shapes(self, scale: Scale) -> Sequence[Shape]:
        bloom = _bloom(scale)
        across = self._ruler(scale) + self.breadth * bloom.columns
        return [(across, whole(self.shown * bloom.pitch - self._spare(scale, bloom)))]

    def draw(self, plot: Plot, room: Rect, scale: Scale) -> Box:
        bloom, digits = _bloom(scale), self._ruler(scale)
        spacing = min((room.width - digits) // self.breadth, bloom.columns + 2)
        margin = min(2, room.width - digits - spacing * self.breadth)
        bed = room.centred(digits + margin + spacing * self.breadth, room.height)
        taller = bloom.taller(scale, bed.height / (self.shown - 0.5 * self._topped))
        if self.shown * taller.pitch - self._spare(scale, taller) <= bed.height:
            bloom = taller
        grid, columns = self._grid(plot, bed, scale, bloom), columns_of(self.breadth)
        left = bed.x + margin // 2 + (spacing - bloom.columns) // 2 + bloom.flower.width / 2

        def foot(column: int, level: int) -> Point:
            return Point(left + (column - columns.start) * spacing, grid.foot(level))

        twigs, ground = grow(plot.garden, plot.before), Point(foot(0, 1).x, bed.bottom)
        top = max(bed.y, grid.foot(min(self.height, grid.shown[-1]) + 1))
        if any(twig.branch for twig in twigs):
            seen = [twig for twig in twigs if twig.perch.level in grid.shown and twig.column in columns]
            feet = {twig: foot(twig.column, twig.perch.level) for twig in seen}
            plot.left_out += sum(bool(twig.branch) for twig in twigs if twig not in feet)
            # On the far side from the hollyhocks, lest it be taken for theirs.
            _, stake = bed.split_left(bed.width - digits - spacing * max(0, columns[-1] - self.reach))
            stake = stake._replace(width=levels.ruler_width(scale, self.height - 1))
            levels.draw_ruler(plot, grid, len(plot.garden.magnolia.pieces), stake, bloom)
            if scale.blocky and bloom.flower.height <= _LOST_AMONG_BRANCHES:
                _draw_crown(plot, bed, grid, bloom, feet)
            else:
                for twig, at in feet.items():
                    if twig.perch.level > grid.shown.start and twig.parent in columns:
                        fork = foot(twig.parent, twig.perch.level - 1)
                        fork = fork._replace(y=fork.y - bloom.flower.height + 0.25)
                        _draw_branch(plot, scale, fork, at, twig)
            _draw_trunk(plot, scale, grid, ground)
            _draw_twigs(plot, scale, bloom, feet)
        else:
            rows = min(bed.height, 2 * bloom.pitch)
            sapling = scale.size("sapling", 0.7 * bloom.flower.width * self.breadth, 2 * rows)
            plot.place(twigs[0].perch, plot.stand("sapling", sapling, ground))
        return Box(bed.x, top, bed.width, bed.bottom - top)

    def _ruler(self, scale: Scale) -> int:
        """Its columns, and one to part its numbers from the next bed's words."""
        return levels.ruler_width(scale, self.height - 1) + (scale.worded and not scale.packed)

    @property
    def _topped(self) -> bool:
        """Whether the highest level in view is sure to have only buds."""
        return self.shown >= max(self.height, 2)

    def _spare(self, scale: Scale, bloom: Bloom) -> float:
        """The rows that the top buds don't need."""
        return bloom.pitch - _bud(scale, bloom).height if self._topped else 0

    def _grid(self, plot: Plot, bed: Rect, scale: Scale, bloom: Bloom) -> LevelGrid:
        shown = levels.levels_in_view(plot, Insect.LADYBUG, self.height, self.shown)
        spare = self._spare(scale, bloom)
        room = Box(bed.x, bed.y - spare, bed.width, bed.height + spare)
        return levels.level_grid(room, scale, shown, bloom.pitch, max(1, scale.unit / 3))


def _bloom(scale: Scale) -> Bloom:
    """Where pieces are large, their branches show between them."""
    bare = 0 if scale.blocky else max(0, scale.unit - 2) / 8
    return levels.bloom(scale, "magnolia", 1.1 * scale.unit + 0.4, Insect.LADYBUG, 0.05, bare)


def _bud(scale: Scale, bloom: Bloom) -> Size:
    down = 2 * bloom.flower.height
    return scale.size("magnolia-bud", 0.6 * bloom.flower.width, min(down, 0.5 * down + 1))


def _draw_branch(plot: Plot, scale: Scale, fork: Point, end: Point, twig: Twig) -> None:
    thickness = scale.unit / (3 + 2 * min(twig.perch.level, 5)) * (1 if twig.branch else 0.7)
    plot.scene.link(fork, end._replace(y=end.y - 0.2), "twig" if scale.coarse else "bark", thickness)


def _draw_crown(plot: Plot, bed: Rect, grid: LevelGrid, bloom: Bloom, feet: Mapping[Twig, Point]) -> None:
    """Plain foliage behind each level, against which the smallest blossoms can be counted."""
    reach, beneath = bloom.flower.width / 2 + 1, None
    for level in sorted({twig.perch.level for twig in feet}):
        own = [at.x for twig, at in feet.items() if twig.perch.level == level]
        # It reaches back to the level beneath, so that no part of the tree floats.
        columns = [min(*own, max(beneath or own)), max(*own, min(beneath or own))]
        left, right = max(bed.x, min(columns) - reach), min(bed.right, max(columns) + reach)
        top = max(bed.y, grid.foot(level + 1) - 0.5)
        plot.backdrop.spread("foliage", Box(left, top, right - left, grid.foot(level) - top))
        beneath = own


def _draw_trunk(plot: Plot, scale: Scale, grid: LevelGrid, ground: Point) -> None:
    if size := scale.sizes.fit("magnolia-trunk", max(3, 1.2 * scale.unit), ground.y - grid.base):
        start, end = ground._replace(y=ground.y - 0.3), ground._replace(y=grid.base - 0.2)
        plot.scene.link(start, end, "bark", size.width / 6)
        plot.stand("magnolia-trunk", size, ground)


def _draw_twigs(plot: Plot, scale: Scale, bloom: Bloom, feet: Mapping[Twig, Point]) -> None:
    earlier, blossoms = {twig.perch: twig.branch for twig in grow(plot.before)}, []
    for twig, at in feet.items():
        if twig.branch:
            new = not earlier.get(twig.perch)
            blossoms.append((twig.perch, plot.stand("magnolia", bloom.flower, at, new=new)))
        else:
            box = plot.stand("magnolia-bud", _bud(scale, bloom), at, new=twig.perch not in earlier)
            plot.place(twig.perch, box, Point(box.cells.right, box.middle.y - 0.01))
    drop = scale.down((bloom.flower.height - bloom.insect.height) / (1 + scale.blocky))
    for perch, box in blossoms:
        levels.draw_insect(plot, perch, box, bloom, drop=drop)
