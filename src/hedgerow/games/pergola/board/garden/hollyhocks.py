"""Three stalks, and the butterflies on them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from hedgerow.drawing.geometry import Box, Point, Rect
from hedgerow.games.pergola.board.garden import levels
from hedgerow.games.pergola.board.garden.levels import Bloom, LevelGrid
from hedgerow.games.pergola.board.garden.plot import Bed, Plot, Shape, fewer
from hedgerow.games.pergola.board.garden.scale import Scale, whole
from hedgerow.games.pergola.board.targets import Perch
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import HOLLYHOCKS, Insect, Plant


@dataclass(frozen=True)
class Hollyhocks(Bed):
    height: int
    shown: int
    """The levels that there is room for."""

    @classmethod
    def around(cls, gardens: Sequence[Garden]) -> "Hollyhocks":
        height = max(max(garden.heights) for garden in gardens)
        return cls(height, max(height, levels.FEWEST_LEVELS))

    @property
    def crowding(self) -> float:
        return self.shown / 12 if self.shown > 1 else 0

    def trimmed(self) -> "Hollyhocks":
        return replace(self, shown=fewer(self.shown))

    def in_miniature(self, garden: Garden) -> "Hollyhocks":
        return replace(self, shown=max(self.height, 1))

    def shapes(self, scale: Scale) -> Sequence[Shape]:
        bloom = _bloom(scale)
        across = levels.ruler_width(scale, self.height) + len(HOLLYHOCKS) * bloom.columns
        return [(across, whole(self.shown * bloom.pitch) + scale.lettered)]

    def draw(self, plot: Plot, room: Rect, scale: Scale) -> Box:
        bloom, digits = _bloom(scale), levels.ruler_width(scale, self.height)
        spacing = min((room.width - digits) // len(HOLLYHOCKS), bloom.columns + 1)
        margin = min(1, room.width - digits - spacing * len(HOLLYHOCKS))
        bed = room.centred(digits + margin + spacing * len(HOLLYHOCKS), room.height)
        bed, names = bed.split_top(bed.height - scale.lettered)
        shown = levels.levels_in_view(plot, Insect.BUTTERFLY, self.height, self.shown)
        bloom = bloom.taller(scale, bed.height / self.shown)
        tip = min(scale.unit / 4, bed.height - self.shown * bloom.pitch)
        beneath_tip = Box(bed.x, bed.y + tip, bed.width, bed.height - tip)
        grid = levels.level_grid(beneath_tip, scale, shown, bloom.pitch, scale.unit / 6)
        levels.draw_ruler(plot, grid, max(plot.garden.heights), bed._replace(width=digits), bloom)
        left = bed.x + digits + margin + bloom.flower.width / 2
        stalks = {colour: left + n * spacing for n, colour in enumerate(HOLLYHOCKS)}
        for x, height in zip(stalks.values(), plot.garden.heights, strict=True):
            if height < levels.FEWEST_LEVELS <= self.shown and not scale.cramped:
                _draw_cane(plot, scale, Point(x, bed.bottom), grid.foot(levels.FEWEST_LEVELS))
            if not height:
                plot.stand("soil", scale.size("soil", bloom.flower.width, scale.unit), Point(x, bed.bottom))
            elif height >= shown.start:
                top = Point(x, grid.foot(min(height, shown[-1])) - bloom.flower.height)
                _draw_stalk(plot, scale, bed, top, bloom.flower.width)
        if names.height:
            _write_names(plot, names, stalks)
        _draw_flowers(plot, scale, grid, bloom, stalks)
        top_level = max(bed.y, grid.foot(min(max(self.height, 1), shown[-1]) + 1) - tip)
        return Box(bed.x, top_level, bed.width, room.bottom - top_level)


def _bloom(scale: Scale) -> Bloom:
    return levels.bloom(scale, "hollyhock", scale.unit + 0.7 + scale.lettered, Insect.BUTTERFLY, 0.33, 0)


def _write_names(plot: Plot, row: Rect, stalks: Mapping[Plant, float]) -> None:
    """There may be no colour to see."""
    names = [span for colour in HOLLYHOCKS for span in ((" ", ""), (colour.value, colour.value))][1:]
    if len(" ".join(HOLLYHOCKS)) <= row.width:
        plot.scene.centre(row, row.y, names)
        return
    for colour, x in stalks.items():
        plot.scene.write(int(x), row.y, colour[0].upper(), colour)


def _draw_cane(plot: Plot, scale: Scale, foot: Point, top: float) -> None:
    """It shows where a young stalk will climb."""
    across = 0.25 + scale.unit / 16
    plot.scene.spread("cane", Box(foot.x - across / 2, top, across, foot.y - top))


def _draw_stalk(plot: Plot, scale: Scale, bed: Rect, top: Point, across: float) -> None:
    foot = Point(top.x, bed.bottom - 0.01 * (not scale.lettered))
    plot.scene.link(foot, Point(top.x, top.y + 0.2), "stem", scale.unit / 16)
    if tip := scale.sizes.fit("hollyhock-tip", across, min(top.y - bed.y, across / 4)):
        plot.stand("hollyhock-tip", tip, top)


def _draw_flowers(
    plot: Plot, scale: Scale, grid: LevelGrid, bloom: Bloom, stalks: Mapping[Plant, float]
) -> None:
    """Oldest first, which is the order in which a level's flowers take butterflies."""
    counted: Counter[int] = Counter()
    flowers = []
    for colour, level in plot.garden.arrangement.pieces:
        if colour not in stalks:
            continue
        perch = Perch(Insect.BUTTERFLY, level, order=counted[level])
        counted[level] += 1
        if level in grid.shown:
            new = level > plot.before.heights[HOLLYHOCKS.index(colour)]
            foot = Point(stalks[colour], grid.foot(level))
            flowers.append((perch, plot.stand("hollyhock", bloom.flower, foot, colour, new)))
        else:
            plot.left_out += 1
    for perch, box in flowers:
        levels.draw_insect(plot, perch, box, bloom, drop=0)
