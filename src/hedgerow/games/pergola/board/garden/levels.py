"""The levels of the hollyhocks and the magnolia: where each is, its number, and its insects."""

from typing import NamedTuple

from hedgerow.drawing.geometry import Box, Point, Rect, Size
from hedgerow.games.pergola.board.garden.plot import Plot, spanning
from hedgerow.games.pergola.board.garden.scale import Scale, whole
from hedgerow.games.pergola.board.targets import Perch
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.homes import Spot
from hedgerow.games.pergola.rules.pieces import Insect

FEWEST_LEVELS = 3
"""Room is kept for these from the start, so that a young garden's pieces don't shrink every turn."""


class Bloom(NamedTuple):
    """A flower and the insect that lands on it."""

    names: tuple[str, str]
    flower: Size
    insect: Size
    overhang: float
    """How far the insect sticks out to the right."""
    columns: int
    pitch: float
    """The fewest rows from one level to the next."""

    def taller(self, scale: Scale, pitch: float) -> "Bloom":
        """No wider, but as tall as levels `pitch` rows apart allow. Half blocks gain much by it."""
        pitch = _even(scale, pitch)
        flower = scale.size(self.names[0], self.flower.width, 2 * (pitch - scale.gap.height))
        if not scale.blocky or flower.height <= self.flower.height or flower.width < self.flower.width:
            return self
        insect = _insect(scale, self.names[1], flower)
        return self._replace(flower=flower, insect=insect, pitch=_even(scale, flower.height + 0.5, up=True))


def bloom(scale: Scale, name: str, across: float, insect: Insect, overhang: float, bare: float) -> Bloom:
    """The flower is at most `across` dots wide, with at least `bare` rows of stem beneath it.

    `overhang` is a share of the insect's width.
    """
    flower = scale.size(name, across, scale.unit - 2 * scale.gap.height)
    size = _insect(scale, insect, flower)
    sticks_out = -scale.across(-overhang * size.width)
    if scale.blocky:
        sticks_out = -((flower.width - size.width) // 2)
    gap = scale.gap.width * ((scale.blocky and not scale.packed) or scale.unit > 4)
    pitch = _even(scale, flower.height + scale.gap.height + scale.down(bare), up=True)
    return Bloom(
        (name, insect), flower, size, sticks_out, whole(flower.width + max(0, sticks_out) + gap), pitch
    )


def _insect(scale: Scale, name: str, flower: Size) -> Size:
    """In half blocks it keeps within its flower, so that the clear dots round that stay clear."""
    if not scale.blocky:
        return scale.insect(name)
    if flower.height < 1:
        return scale.size(name, flower.width - 1, 1)
    return scale.size(name, min(flower.width, max(3, flower.width - 2)), 2 * flower.height - 1)


def _even(scale: Scale, pitch: float, up: bool = False) -> float:
    """Rounded so that the levels' numbers, which are in whole rows, come at even steps."""
    if not scale.worded:
        return pitch if up else scale.down(pitch)
    step = 0.5 if pitch < 2 and scale.gap.height else 1
    return step * (whole(pitch / step) if up else -whole(-pitch / step))


class LevelGrid(NamedTuple):
    shown: range
    pitch: float
    base: float

    def foot(self, level: int) -> float:
        return self.base - (level - self.shown.start) * self.pitch


def level_grid(room: Box, scale: Scale, shown: range, pitch: float, stem: float) -> LevelGrid:
    """Spare rows go to a bare `stem` beneath the levels, and then to more than the least `pitch`."""
    stem = scale.down(min(stem, room.height - pitch * len(shown)))
    pitch = _even(scale, min((room.height - stem) / len(shown), max(1.75 * pitch, 2)))
    return LevelGrid(shown, pitch, room.bottom - stem)


def levels_in_view(plot: Plot, insect: Insect, levels: int, room_for: int) -> range:
    """The top ones, or those from the cursor's up."""
    watched, first = plot.view.watched, max(1, levels - room_for + 1)
    if watched and watched.insect is insect and watched.level:
        first = min(first, watched.level)
    return range(first, first + room_for)


def ruler_width(scale: Scale, levels: int) -> int:
    return len(str(levels)) if scale.worded else 0


def draw_ruler(plot: Plot, grid: LevelGrid, levels: int, stake: Rect, bloom: Bloom) -> None:
    """A stake in the plant's colour with the levels' numbers.

    Levels that are a row and a half apart are numbered by twos.
    """
    grown = [level for level in grid.shown if level <= levels]
    if not stake.width or not grown:
        return
    numbered = grown[::-2] if grid.pitch % 1 else grown
    rows = {level: int(grid.foot(level) - bloom.flower.height / 2 - 0.01) for level in numbered}
    first = min(rows.values())
    plot.scene.spread("stake", stake.split_top(first - stake.y)[1], f"stake-{bloom.names[0]}")
    for level, y in rows.items():
        plot.scene.write_right(stake.right, y, str(level), "text")


def draw_insect(plot: Plot, perch: Perch, flower: Box, sizes: Bloom, drop: float) -> None:
    """Make a flower a perch, with any insect that it has `drop` rows below its top."""
    across, down = sizes.insect
    x, y = flower.right + sizes.overhang - across, flower.y + drop
    own, taken = Box(x, y, across, down), _is_taken(plot.garden, perch)
    if taken:
        new = not _is_taken(plot.before, perch)
        own = plot.stand(perch.insect, sizes.insect, Point(own.middle.x, own.bottom), new=new)
    box = spanning(flower, own)
    plot.place(perch, box, Point(box.x if taken else box.right - 0.6, box.middle.y - 0.01))


def _is_taken(garden: Garden, perch: Perch) -> bool:
    return perch.order < garden.home(perch.insect).insects_at(Spot(perch.insect, perch.level))
