"""The lavender: leaves in pairs, and the flowers that grow from them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import NamedTuple

from hedgerow.drawing.geometry import Box, Point, Rect, Size
from hedgerow.games.pergola.board.garden.bees import draw_space
from hedgerow.games.pergola.board.garden.plot import Bed, Plot, Shape, fewer, spanning
from hedgerow.games.pergola.board.garden.scale import Scale, whole
from hedgerow.games.pergola.board.garden.shelves import Shelves
from hedgerow.games.pergola.board.targets import Perch
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import BEE_SPACES, Flower, Insect


class Clump(NamedTuple):
    leaves: int = 0
    flower: bool = False


def clumps(garden: Garden) -> list[Clump]:
    """A typed position may have flowers with no leaves."""
    pairs = garden.arrangement.pairs
    flowers = [*pairs, *[True] * (len(garden.flowers.of(Flower.LAVENDER)) - sum(pairs))]
    leaves = [min(2, left) for left in range(garden.lavender, 0, -2)]
    return [Clump(count or 0, bool(flower)) for count, flower in zip_longest(leaves, flowers)]


class _Sizes(NamedTuple):
    leaf: Size
    flower: Size
    parting: float
    """Between a pair's leaves, for the stalk."""
    stalk: float
    """From the ground to the foot of a flower."""


def _sizes(scale: Scale) -> _Sizes:
    unit = scale.unit
    leaf = scale.size("lavender-sprig", 0.45 * unit + 0.3, 0.6 * unit + 0.9)
    flower = scale.size("lavender-flower", 0.6 * unit + 1.2, 1.9 * unit + 2.3)
    parting = 0 if scale.cramped or not scale.gap.height else scale.gap.width
    return _Sizes(leaf, flower, parting, leaf.height - scale.down(0.12 * flower.height))


@dataclass(frozen=True)
class Lavender(Bed):
    """What one row has no room for grows on a stand behind it."""

    count: int
    flowering: bool

    @classmethod
    def around(cls, gardens: Sequence[Garden]) -> "Lavender":
        return cls(
            max(len(clumps(garden)) for garden in gardens),
            any(garden.flowers.of(Flower.LAVENDER) for garden in gardens),
        )

    @property
    def crowding(self) -> float:
        return self.count / 10

    def trimmed(self) -> "Lavender":
        return replace(self, count=fewer(self.count))

    def _shelves(self, scale: Scale) -> Shelves:
        leaf, flower, parting, stalk = _sizes(scale)
        across = scale.spaced(max(2 * leaf.width + parting, flower.width))
        slot = across, whole(stalk + flower.height if self.flowering else leaf.height + scale.gap.height)
        return Shelves((slot,) * max(self.count, scale.worded), int(scale.gap.width))

    def shapes(self, scale: Scale) -> Sequence[Shape]:
        return self._shelves(scale).shapes(4 if scale.cramped and scale.worded else 1 + (self.count > 3))

    def draw(self, plot: Plot, room: Rect, scale: Scale) -> Box:
        slots = self._shelves(scale).places(room, height_at=1, upwards=True)
        grown, earlier = clumps(plot.garden), clumps(plot.before)
        plot.left_out += sum(clump.leaves for clump in grown[self.count :])
        kept = spanning(*(Box(*slot) for slot in slots)) if slots else Box(room.x, room.bottom, 0, 0)
        for bottom in sorted({slot.bottom for slot in slots} - {room.bottom}):
            plot.scene.spread(
                "stand", Box(kept.x, bottom, kept.width - scale.gap.width, room.bottom - bottom)
            )
        for index, (clump, slot) in enumerate(zip(grown[: self.count], slots, strict=False)):
            was = earlier[index] if index < len(earlier) else Clump()
            _draw_clump(plot, scale, slot, clump, was, sum(each.flower for each in grown[:index]))
        return kept


def _draw_clump(plot: Plot, scale: Scale, slot: Rect, clump: Clump, was: Clump, order: int) -> None:
    (leaf, flower, parting, stalk), x = _sizes(scale), scale.middle(slot)
    if clump.flower and parting:
        top = Point(x - 0.01, slot.bottom - stalk - 0.2)
        plot.scene.link(top._replace(y=slot.bottom - 0.2), top, "sage", scale.unit / 24)
    for index in range(clump.leaves):
        foot = Point(x + (leaf.width + parting) * (index - 0.5), slot.bottom)
        plot.stand("lavender-sprig", leaf, foot, new=index >= was.leaves, mirrored=bool(index))
    if clump.flower:
        box = plot.stand("lavender-flower", flower, Point(x, slot.bottom - stalk), new=not was.flower)
        _draw_bees(plot, scale, slot, box, order)


def _draw_bees(plot: Plot, scale: Scale, slot: Rect, flower: Box, order: int) -> None:
    """From the bottom up, with some of the flower showing between them."""
    spaces = BEE_SPACES[Flower.LAVENDER]
    step = max(scale.down(0.3 * flower.height), scale.down(min(1, flower.height / spaces)))
    across = min(slot.width - scale.gap.width, 1.3 * flower.width)
    rows = step / 2 if scale.coarse else step - scale.gap.height
    bee = scale.size(Insect.BEE, across, 2 * min(rows, scale.insect(Insect.BEE).height))
    lean = scale.across(min(0.2 * bee.width, (slot.width - scale.gap.width - bee.width) / 2))
    for space in range(spaces):
        x = flower.middle.x + lean * (-1) ** space - bee.width / 2
        room = Box(x, flower.y + (spaces - 1 - space) * step, *bee)
        beside = Point(room.cells.right, room.middle.y)
        draw_space(plot, scale, Perch(Insect.BEE, 0, Flower.LAVENDER, order, space), room, beside)
