"""The pergola's beams, and the buttercups that stand on them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from hedgerow.drawing.geometry import Box, Point, Rect, Size
from hedgerow.games.pergola.board.garden.bees import draw_space
from hedgerow.games.pergola.board.garden.plot import Bed, Plot, Shape, fewer
from hedgerow.games.pergola.board.garden.scale import Scale, whole
from hedgerow.games.pergola.board.garden.shelves import Shelves
from hedgerow.games.pergola.board.targets import Perch
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import BEE_SPACES, BUTTERCUPS, Flower, Insect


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
        return len(self.flowers) / 16

    def trimmed(self) -> "Buttercups":
        return replace(self, flowers=self.flowers[: fewer(len(self.flowers))])

    def _shelves(self, scale: Scale) -> Shelves:
        cups = {flower: _cup(scale, flower) for flower in BUTTERCUPS.values()}
        tallest = max(cup.height for cup in cups.values())
        rows = whole(
            _beam(scale)
            + tallest
            + _bee(scale).height
            - _sunk(scale)
            + 0.5 * scale.coarse * (not scale.cramped)
        )
        widths = {flower: scale.spaced(max(cup.width, _bees(scale, flower))) for flower, cup in cups.items()}
        slots = tuple((widths[flower], rows) for flower in self.flowers or [Flower.SMALL])
        return Shelves(slots, int(scale.gap.width))

    def shapes(self, scale: Scale) -> Sequence[Shape]:
        return self._shelves(scale).shapes(
            5 if scale.cramped and scale.worded else (len(self.flowers) + 4 + scale.blocky) // 4
        )

    def _places(self, room: Rect, scale: Scale) -> list[Rect]:
        return self._shelves(scale).places(room, height_at=1, upwards=True)

    def draw(self, plot: Plot, room: Rect, scale: Scale) -> Box:
        slots, beam, grown = self._places(room, scale), _beam(scale), plot.garden.arrangement.buttercups
        for bottom in {slot.bottom for slot in slots}:
            plot.scene.spread("pergola-beam", Box(room.x, bottom - beam, room.width, beam))
        counted: Counter[Flower] = Counter()
        for flower, slot in zip(grown[: len(self.flowers)], slots, strict=False):
            _draw_cup(plot, scale, flower, counted[flower], slot)
            counted[flower] += 1
        plot.left_out += max(0, len(grown) - len(self.flowers))
        top = slots[-1].y if self.flowers else room.bottom - beam
        return Box(room.x, top, room.width, room.bottom - top)

    def top_beam(self, room: Rect, scale: Scale) -> float:
        """Where the posts reach to."""
        return self._places(room, scale)[-1].bottom - _beam(scale) / 2


def _beam(scale: Scale) -> float:
    return max(scale.down(min(1.4, scale.unit / 6 + 0.1)), scale.sizes.grain.height)


def _cup(scale: Scale, flower: Flower) -> Size:
    unit = scale.unit
    if flower is Flower.SMALL:
        return scale.size("buttercup-small", unit, 1.15 * unit)
    return scale.size("buttercup-large", 1.5 * unit + 1, 1.25 * unit)


def _bee(scale: Scale) -> Size:
    """No wider than a small buttercup, which it would hide."""
    across, down = scale.insect(Insect.BEE)
    return scale.size(Insect.BEE, min(across, _cup(scale, Flower.SMALL).width), 2 * down)


def _bees(scale: Scale, flower: Flower) -> float:
    """The width of all that a flower can hold."""
    across = _bee(scale).width
    gap = min(scale.gap.width, scale.across(across / 3))
    return BEE_SPACES[flower] * (across + gap) - gap


def _sunk(scale: Scale) -> float:
    """How far a bee's foot is below the top of its flower."""
    return 0 if scale.coarse and not scale.cramped else scale.down(0.6 * _bee(scale).height)


def _draw_cup(plot: Plot, scale: Scale, flower: Flower, order: int, slot: Rect) -> None:
    foot = Point(scale.middle(slot), slot.bottom - _beam(scale))
    new = order >= len(plot.before.flowers.of(flower))
    cup = plot.stand(f"buttercup-{flower}", _cup(scale, flower), foot, new=new)
    bee, span = _bee(scale), _bees(scale, flower)
    for space in range(BEE_SPACES[flower]):
        room = Box(foot.x - span / 2 + space * (span - bee.width), cup.y + _sunk(scale) - bee.height, *bee)
        beneath = Point(room.middle.x - 0.01, slot.bottom - 1)
        draw_space(plot, scale, Perch(Insect.BEE, 0, flower, order, space), room, beneath)
