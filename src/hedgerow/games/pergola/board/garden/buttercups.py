"""The pergola's frame, and the buttercups that stand on its beams."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from hedgerow.drawing.geometry import Box, Point, Rect, Size
from hedgerow.games.pergola.board.garden.bees import draw_space
from hedgerow.games.pergola.board.garden.plot import Bed, Plot, Shape, fewer
from hedgerow.games.pergola.board.garden.scale import Scale, whole
from hedgerow.games.pergola.board.garden.shelves import Slots, shelf_shapes, shelved
from hedgerow.games.pergola.board.targets import Perch
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import BEE_SPACES, Flower, Insect


@dataclass(frozen=True)
class Buttercups(Bed):
    """Those that one beam has no room for stand on another above it."""

    flowers: tuple[Flower, ...]

    @classmethod
    def around(cls, gardens: Sequence[Garden]) -> "Buttercups":
        places = zip_longest(*(garden.arrangement.buttercups for garden in gardens))
        return cls(tuple(Flower.LARGE if Flower.LARGE in each else Flower.SMALL for each in places))

    @property
    def crowding(self) -> float:
        return len(self.flowers) / 12

    def trimmed(self) -> "Buttercups":
        return replace(self, flowers=self.flowers[: fewer(len(self.flowers))])

    def _slots(self, scale: Scale) -> Slots:
        bee, beam = scale.insect(Insect.BEE), _beam(scale)
        cups = {flower: _cup(scale, flower) for flower in (Flower.SMALL, Flower.LARGE)}
        rows = whole(beam + max(cup.height for cup in cups.values()) + bee.height - _sunk(scale))
        widths = {flower: scale.spaced(max(cup.width, _bees(scale, flower))) for flower, cup in cups.items()}
        return tuple((widths[flower], rows) for flower in self.flowers or [Flower.SMALL])

    def shapes(self, scale: Scale) -> Sequence[Shape]:
        return shelf_shapes(self._slots(scale), 4 if scale.unit < 3 else 2)

    def draw(self, plot: Plot, room: Rect, scale: Scale) -> Box:
        slots = shelved(self._slots(scale), room, height_at=1, upwards=True)
        beam, grown = _beam(scale), plot.garden.arrangement.buttercups
        for bottom in {slot.bottom for slot in slots}:
            plot.scene.spread("pergola-beam", Box(room.x, bottom - beam, room.width, beam))
        counted: Counter[Flower] = Counter()
        for flower, slot in zip(grown[: len(self.flowers)], slots, strict=False):
            _draw_cup(plot, scale, flower, counted[flower], slot)
            counted[flower] += 1
        plot.left_out += max(0, len(grown) - len(self.flowers))
        return Box(room.x, slots[-1].y, room.width, room.bottom - slots[-1].y)

    def top_beam(self, room: Rect, scale: Scale) -> float:
        return shelved(self._slots(scale), room, height_at=1, upwards=True)[-1].bottom - _beam(scale) / 2


def post_width(scale: Scale) -> int:
    return 1 if scale.unit < 4 else 2 if scale.unit < 8 else 3


def _beam(scale: Scale) -> float:
    return max(scale.down(min(1.5, scale.unit / 4 - 0.05)), scale.sizes.grain.height)


def _cup(scale: Scale, flower: Flower) -> Size:
    unit = scale.unit
    if flower is Flower.SMALL:
        return scale.size("buttercup-small", unit, 1.2 * unit)
    return scale.size("buttercup-large", 1.4 * unit + 1.2, 1.3 * unit)


def _bees(scale: Scale, flower: Flower) -> float:
    """The width of all that a flower can hold, with the least gap between them."""
    gap = scale.sizes.grain.width
    return BEE_SPACES[flower] * (scale.insect(Insect.BEE).width + gap) - gap


def _sunk(scale: Scale) -> float:
    """How far a bee's foot is below the top of its flower."""
    return scale.down(0.7 * scale.insect(Insect.BEE).height)


def _draw_cup(plot: Plot, scale: Scale, flower: Flower, order: int, slot: Rect) -> None:
    x, new = slot.x + (slot.width - scale.sizes.grain.width) / 2, order >= len(plot.before.flowers.of(flower))
    cup = plot.stand(
        f"buttercup-{flower}", _cup(scale, flower), Point(x, slot.bottom - _beam(scale)), new=new
    )
    bee = scale.insect(Insect.BEE).width
    for space in range(BEE_SPACES[flower]):
        at = x - _bees(scale, flower) / 2 + bee / 2 + space * (bee + scale.sizes.grain.width)
        foot, aside = Point(at, cup.y + _sunk(scale)), Point(at - 0.01, slot.bottom - 1)
        draw_space(plot, scale, Perch(Insect.BEE, 0, flower, order, space), foot, aside)
