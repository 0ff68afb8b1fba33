"""The lavender: leaves in pairs, each pair under a flower or a small dragonfly."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import NamedTuple

from hedgerow.drawing.geometry import Box, Point, Rect, Size
from hedgerow.games.pergola.board.garden.bees import draw_space
from hedgerow.games.pergola.board.garden.plot import Bed, Plot, Shape, fewer, spanning
from hedgerow.games.pergola.board.garden.scale import Scale, whole
from hedgerow.games.pergola.board.garden.shelves import Slots, shelf_shapes, shelved
from hedgerow.games.pergola.board.targets import Perch, part
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import BEE_SPACES, DRAGONFLIES, Dragonfly, Flower, Insect


class Clump(NamedTuple):
    leaves: int = 0
    flower: bool = False
    dragonfly: bool = False


def clumps(garden: Garden) -> list[Clump]:
    """A typed position may have flowers with no leaves, and pairs with nothing on them."""
    pairs, dragonflies = garden.arrangement.pairs, garden.dragonflies[DRAGONFLIES.index(Dragonfly.SMALL)]
    flowers = [*pairs, *[True] * (len(garden.flowers.of(Flower.LAVENDER)) - sum(pairs))]
    leaves = [min(2, left) for left in range(garden.lavender, 0, -2)]
    found = []
    for count, flower in zip_longest(leaves, flowers):
        found.append(Clump(count or 0, bool(flower), flower is False and dragonflies > 0))
        dragonflies -= found[-1].dragonfly
    return found


class _Sizes(NamedTuple):
    leaf: Size
    flower: Size
    dragonfly: Size
    stalk: float
    """From the ground to the foot of a flower."""


def _sizes(scale: Scale) -> _Sizes:
    unit = scale.unit
    leaf = scale.size("lavender-sprig", 0.5 * unit + 0.5, 0.7 * unit + 0.9)
    flower = scale.size("lavender-flower", 0.6 * unit + 1.2, 2 * unit + 2 * scale.worded)
    dragonfly = scale.size("dragonfly-small", unit + 0.3, unit)
    return _Sizes(leaf, flower, dragonfly, leaf.height - scale.down(min(0.16 * flower.height, leaf.height)))


@dataclass(frozen=True)
class Lavender(Bed):
    count: int

    @classmethod
    def around(cls, gardens: Sequence[Garden]) -> "Lavender":
        return cls(max(len(clumps(garden)) for garden in gardens))

    @property
    def crowding(self) -> float:
        return self.count / 7

    def trimmed(self) -> "Lavender":
        return replace(self, count=fewer(self.count))

    def _slots(self, scale: Scale) -> Slots:
        leaf, flower, dragonfly, stalk = _sizes(scale)
        across = scale.spaced(max(2 * leaf.width + _parting(scale, leaf), flower.width))
        slot = max(across, whole(dragonfly.width)), whole(stalk + flower.height)
        return (slot,) * max(self.count, scale.worded)

    def shapes(self, scale: Scale) -> Sequence[Shape]:
        return shelf_shapes(self._slots(scale), 3 if scale.unit < 3 else 2)

    def draw(self, plot: Plot, room: Rect, scale: Scale) -> Box:
        slots = shelved(self._slots(scale), room, height_at=1, upwards=True)
        grown, earlier = clumps(plot.garden), clumps(plot.before)
        plot.left_out += sum(clump.leaves for clump in grown[self.count :])
        for bottom in {slot.bottom for slot in slots} - {room.bottom}:
            shelf = spanning(*(Box(*slot) for slot in slots if slot.bottom == bottom))
            plot.scene.spread("soil", Box(shelf.x, bottom - 0.5, shelf.width, 0.5))
        for index, (clump, slot) in enumerate(zip(grown[: self.count], slots, strict=False)):
            was = earlier[index] if index < len(earlier) else Clump()
            _draw_clump(plot, scale, slot, clump, was, sum(each.flower for each in grown[:index]))
        return spanning(*(Box(*slot) for slot in slots)) if slots else Box(*room)


def _parting(scale: Scale, leaf: Size) -> float:
    """Between a pair's leaves, for the stalk."""
    return min(scale.sizes.grain.width, scale.across(leaf.width / 2))


def _draw_clump(plot: Plot, scale: Scale, slot: Rect, clump: Clump, was: Clump, order: int) -> None:
    leaf, flower, dragonfly, stalk = _sizes(scale)
    x, aside = slot.x + (slot.width - scale.sizes.grain.width) / 2, (leaf.width + _parting(scale, leaf)) / 2
    if clump.flower and _parting(scale, leaf):
        top = Point(x, slot.bottom - stalk - 0.2)
        plot.scene.link(Point(x, slot.bottom - 0.2), top, "sage", scale.unit / 24)
    for index in range(clump.leaves):
        foot = Point(x + aside * (2 * index - 1), slot.bottom)
        plot.stand("lavender-sprig", leaf, foot, new=index >= was.leaves, mirrored=bool(index))
    if clump.dragonfly:
        foot = Point(
            max(x, slot.x + dragonfly.width / 2), slot.bottom - leaf.height - scale.down(scale.unit / 12)
        )
        box = plot.stand("dragonfly-small", dragonfly, foot, new=not was.dragonfly)
        plot.scene.target(box.cells, part("dragonflies"))
    if clump.flower:
        box = plot.stand("lavender-flower", flower, Point(x, slot.bottom - stalk), new=not was.flower)
        spaces, bee = BEE_SPACES[Flower.LAVENDER], scale.insect(Insect.BEE)
        step = min(max(scale.down(0.27 * box.height), 1), (box.height - bee.height) / (spaces - 1))
        for space in range(spaces):
            lean = scale.across(0.2 * bee.width) * (-1) ** space
            foot = Point(x + lean, box.y + bee.height + (spaces - 1 - space) * step)
            beside = Point(max(slot.x, x - bee.width / 2 - 1), foot.y - bee.height / 2)
            draw_space(plot, scale, Perch(Insect.BEE, 0, Flower.LAVENDER, order, space), foot, beside)
