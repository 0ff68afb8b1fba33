"""Three stalks, and the butterflies on them."""

from collections import Counter
from collections.abc import Sequence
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

    @classmethod
    def around(cls, gardens: Sequence[Garden]) -> "Hollyhocks":
        height = max(levels.FEWEST_LEVELS, *(max(garden.heights) for garden in gardens))
        return cls(height, height)

    @property
    def crowding(self) -> float:
        return self.shown / 10 if self.shown > 1 else 0

    def trimmed(self) -> "Hollyhocks":
        return replace(self, shown=fewer(self.shown))

    def shapes(self, scale: Scale) -> Sequence[Shape]:
        bloom = _bloom(scale)
        across = levels.ruler_width(scale, self.height) + len(HOLLYHOCKS) * bloom.columns
        return [(across, whole(self.shown * bloom.flower.height) + _lettered(scale))]

    def draw(self, plot: Plot, room: Rect, scale: Scale) -> Box:
        bloom, digits = _bloom(scale), levels.ruler_width(scale, self.height)
        spacing = min((room.width - digits) // len(HOLLYHOCKS), bloom.columns + 1)
        margin = min(1, room.width - digits - spacing * len(HOLLYHOCKS))
        bed = room.centred(digits + margin + spacing * len(HOLLYHOCKS), room.height)
        bed, foot = bed.split_top(bed.height - _lettered(scale))
        shown = levels.levels_in_view(plot, Insect.BUTTERFLY, self.height, self.shown)
        tip = scale.size("hollyhock-tip", scale.unit, 0.6 * scale.unit)
        headroom = min(whole(tip.height), bed.height - whole(self.shown * bloom.flower.height))
        grid = levels.level_grid(
            bed.split_top(headroom)[1], scale, shown, bloom.flower.height, scale.unit / 8
        )
        if any(plot.garden.heights):
            levels.draw_ruler(plot, bed, grid, digits, bloom.flower)
        left = bed.x + digits + margin + bloom.flower.width / 2
        stalks = {colour: left + n * spacing for n, colour in enumerate(HOLLYHOCKS)}
        for (colour, x), height in zip(stalks.items(), plot.garden.heights, strict=True):
            if foot.height:
                name = colour.value if spacing > len("yellow") - 2 else colour[0].upper()
                plot.scene.write(int(x) - (len(name) - 1) // 2, foot.y, name, colour)
            if height < shown.start:
                if not height:
                    shoot = scale.size("hollyhock-shoot", 0.8 * scale.unit, 0.8 * scale.unit)
                    plot.stand("hollyhock-shoot", shoot, Point(x, bed.bottom), colour)
                continue
            top = grid.foot(min(height, shown[-1])) - bloom.flower.height
            plot.scene.link(
                Point(x, bed.bottom - 0.01 * (not foot.height)), Point(x, top + 0.2), "stem", scale.unit / 16
            )
            if top - tip.height >= bed.y:
                plot.stand("hollyhock-tip", tip, Point(x, top), colour)
        _draw_flowers(plot, grid, bloom, stalks)
        top = max(room.y, grid.top - tip.height)
        return Box(bed.x, top, bed.width, room.bottom - top)


def _bloom(scale: Scale) -> Bloom:
    return levels.bloom(
        scale,
        scale.size("hollyhock", max(scale.unit, 2.6 * _lettered(scale) + 0.4), scale.unit),
        Insect.BUTTERFLY,
        0.35,
    )


def _lettered(scale: Scale) -> bool:
    """Whether each stalk has its colour written beneath it, as there may be no colour to see."""
    return scale.worded and scale.sizes.painter == "glyphs"


def _draw_flowers(plot: Plot, grid: LevelGrid, bloom: Bloom, stalks: dict[Plant, float]) -> None:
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
        levels.draw_insect(plot, perch, box, bloom, height_at=0)
