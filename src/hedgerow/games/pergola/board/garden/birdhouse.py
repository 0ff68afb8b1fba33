"""The birdhouse, and the leaves that the bird has brought to it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from hedgerow.drawing.geometry import Box, Point, Rect, Size
from hedgerow.games.pergola.board.garden.plot import Bed, Plot, Shape, fewer, spanning
from hedgerow.games.pergola.board.garden.scale import Scale, whole
from hedgerow.games.pergola.board.garden.shelves import Slots, shelf_shapes, shelved
from hedgerow.games.pergola.board.pieces import leaf_art
from hedgerow.games.pergola.rules.garden import Garden


@dataclass(frozen=True)
class Birdhouse(Bed):
    def shapes(self, scale: Scale) -> Sequence[Shape]:
        size = _house(scale)
        return [(scale.spaced(size.width), whole(size.height))]

    def draw(self, plot: Plot, room: Rect, scale: Scale) -> Box:
        house = plot.stand("birdhouse", _house(scale), Point(pole_at(room, scale), room.bottom))
        bird = scale.sizes.fit("bird", 0.7 * house.width, min(house.y - room.y, 0.5 * house.height))
        if bird and bird.height >= 1:
            return spanning(house, plot.stand("bird", bird, Point(house.middle.x, house.y + scale.down(0.1))))
        return house


def pole_at(room: Rect, scale: Scale) -> float:
    """The middle of the house."""
    across = _house(scale).width
    return room.x + scale.across((room.width - across) / 2) + across / 2


def _house(scale: Scale) -> Size:
    dots = 1.2 * scale.unit + 2.6 * scale.worded
    return scale.size("birdhouse", dots, dots)


@dataclass(frozen=True)
class Leaves(Bed):
    count: int

    @classmethod
    def around(cls, gardens: Sequence[Garden]) -> "Leaves":
        return cls(max(len(garden.leaves) for garden in gardens))

    @property
    def crowding(self) -> float:
        return self.count / 5

    def trimmed(self) -> "Leaves":
        return replace(self, count=fewer(self.count))

    def _slots(self, scale: Scale) -> Slots:
        size = _leaf(scale)
        return ((scale.spaced(size.width), whole(size.height)),) * self.count

    def shapes(self, scale: Scale) -> Sequence[Shape]:
        return shelf_shapes(self._slots(scale), 4)

    def draw(self, plot: Plot, room: Rect, scale: Scale) -> Box:
        slots, size = shelved(self._slots(scale), room, height_at=0, gap=0), _leaf(scale)
        # One of each colour comes first, since that is what scores.
        colours = list(dict.fromkeys(plot.before.leaves))
        held = [*colours, *(Counter(plot.before.leaves) - Counter(colours)).elements()]
        leaves = [*held, *(Counter(plot.garden.leaves) - Counter(held)).elements()]
        plot.left_out += max(0, len(leaves) - self.count)
        known = (*plot.view.leaf_colours, *plot.garden.leaves)
        for index, (colour, slot) in enumerate(zip(leaves, slots, strict=False)):
            foot = Point(slot.x + (slot.width - scale.sizes.grain.width) / 2, slot.bottom)
            name, tint = leaf_art(colour, known)
            plot.stand(name, size, foot, tint, new=index >= len(held))
        return spanning(*(Box(*slot) for slot in slots)) if slots else Box(room.x, room.y, 0, 0)


def _leaf(scale: Scale) -> Size:
    return scale.size("leaf-1", 0.75 * scale.unit + 0.4, 0.75 * scale.unit + 0.4)
