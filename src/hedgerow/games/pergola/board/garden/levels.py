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
    """The sizes of a flower and of the insect that lands on it."""

    flower: Size
    insect: Size
    overhang: float
    """How far the insect sticks out to the right."""

    @property
    def columns(self) -> int:
        return whole(self.flower.width + self.overhang)


def bloom(scale: Scale, flower: Size, insect: Insect, overhang: float) -> Bloom:
    """`overhang` is a share of the insect's width."""
    size = scale.insect(insect)
    return Bloom(flower, size, -scale.across(-overhang * size.width))


class LevelGrid(NamedTuple):
    shown: range
    pitch: float
    base: float

    def foot(self, level: int) -> float:
        return self.base - (level - self.shown.start) * self.pitch

    @property
    def top(self) -> float:
        return self.foot(self.shown.stop)


def level_grid(room: Rect, scale: Scale, shown: range, least: float, stem: float) -> LevelGrid:
    """Levels are `least` rows apart. Spare rows go to a bare `stem` beneath them, and then between them."""
    stem = scale.down(min(stem, room.height - least * len(shown)))
    pitch = scale.down(min((room.height - stem) / len(shown), max(1.6 * least, 2)))
    return LevelGrid(shown, pitch, room.bottom - stem)


def levels_in_view(plot: Plot, insect: Insect, levels: int, room_for: int) -> range:
    """The top ones, or those from the cursor's up."""
    watched, first = plot.view.watched, levels - room_for + 1
    if watched and watched.insect is insect and watched.level:
        first = min(first, watched.level)
    return range(first, first + room_for)


def ruler_width(scale: Scale, levels: int) -> int:
    return len(str(levels)) if scale.worded else 0


def draw_ruler(plot: Plot, across: Rect, grid: LevelGrid, digits: int, flower: Size) -> None:
    """A stake with the levels' numbers, and a pale band behind every other level."""
    if not digits:
        return
    rows = {level: int(grid.foot(level) - flower.height / 2 - 0.01) for level in grid.shown}
    top, margin = min(rows.values()), (grid.pitch - flower.height) / 2
    for level in (level for level in grid.shown if level % 2 == 0):
        y = max(grid.foot(level + 1) + margin, across.y)
        plot.scene.spread("level-band", Box(across.x, y, across.width, grid.foot(level) + margin - y))
    plot.scene.spread("label", Rect(across.x, top, digits, across.bottom - top))
    for level, y in rows.items():
        plot.scene.write_right(across.x + digits, y, str(level), "dim")


def draw_insect(plot: Plot, perch: Perch, flower: Box, sizes: Bloom, height_at: float) -> None:
    """Make a flower a perch, with its insect if it has one."""
    across, down = sizes.insect
    x, y = flower.right + sizes.overhang - across, flower.y + (flower.height - down) * height_at
    own, taken = Box(x, y, across, down), _is_taken(plot.garden, perch)
    if taken:
        plot.stand(
            perch.insect, sizes.insect, Point(own.middle.x, own.bottom), new=not _is_taken(plot.before, perch)
        )
    box = spanning(flower, own)
    plot.place(perch, box, Point(box.x if taken else box.right - 0.6, box.middle.y - 0.01))


def _is_taken(garden: Garden, perch: Perch) -> bool:
    return perch.order < garden.home(perch.insect).insects_at(Spot(perch.insect, perch.level))
