"""What flies over the beds: loose insects, and the dragonflies from the pond."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from hedgerow.drawing.geometry import Box, Point, Rect, Size
from hedgerow.games.pergola.board.garden.lavender import clumps
from hedgerow.games.pergola.board.garden.plot import Bed, Plot, Shape, spanning
from hedgerow.games.pergola.board.garden.scale import Scale, whole
from hedgerow.games.pergola.board.garden.shelves import Shelves
from hedgerow.games.pergola.board.pieces import dragonfly_art
from hedgerow.games.pergola.board.targets import Perch, part
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import DRAGONFLIES, Dragonfly, Insect

Kind: TypeAlias = Dragonfly | Insect

_KINDS: tuple[Kind, ...] = (*reversed(DRAGONFLIES), Insect.BUTTERFLY, Insect.LADYBUG, Insect.BEE)
_WINGSPANS = {Dragonfly.SMALL: 0.8, Dragonfly.MEDIUM: 1.0, Dragonfly.LARGE: 1.2}
_COUNTABLE = 3
"""More of a kind than this are drawn as one and a number."""


def in_the_air(garden: Garden, kind: Kind) -> int:
    if isinstance(kind, Insect):
        return garden.home(kind).loose
    on_lavender = sum(clump.dragonfly for clump in clumps(garden)) if kind is Dragonfly.SMALL else 0
    return garden.dragonflies[DRAGONFLIES.index(kind)] - on_lavender


class _Flock(NamedTuple):
    kind: Kind
    most: int
    scale: Scale

    @property
    def art(self) -> str:
        return dragonfly_art(self.kind).name if isinstance(self.kind, Dragonfly) else self.kind

    @property
    def size(self) -> Size:
        if isinstance(self.kind, Insect):
            return self.scale.size(self.art, 0.55 * self.scale.unit + 1.9, 0.55 * self.scale.unit + 0.9)
        dots = _WINGSPANS[self.kind] * self.scale.unit + 0.6
        return self.scale.size(self.art, dots + 1.4, 2 if self.scale.cramped else dots)

    @property
    def drawn(self) -> int:
        """How many there is room to draw."""
        countable = self.most <= _COUNTABLE and not self.scale.cramped
        return self.most if countable or not self.scale.worded else 1

    def caption(self, count: int) -> str:
        name = self.kind if isinstance(self.kind, Dragonfly) else ""
        return name + (f"×{count}" if count > self.drawn else "") if self.scale.worded else ""

    @property
    def beneath(self) -> bool:
        """Whether its caption goes beneath it, rather than beside."""
        return isinstance(self.kind, Dragonfly) and self.size.height > 1 and self.scale.worded

    @property
    def across(self) -> int:
        """The columns for those that are drawn."""
        return (self.drawn - 1) * self.scale.spaced(self.size.width) + whole(self.size.width)

    @property
    def slot(self) -> Shape:
        words, gap = len(self.caption(self.most)), 0 if self.scale.cramped else self.scale.gap.height
        if self.beneath:
            return max(self.across, words) + 1, whole(self.size.height) + 1
        return self.across + words + 1, whole(self.size.height + gap)


@dataclass(frozen=True)
class LooseInsects(Bed):
    flocks: tuple[tuple[Kind, int], ...]

    @classmethod
    def around(cls, gardens: Sequence[Garden]) -> "LooseInsects":
        counts = ((kind, max(in_the_air(garden, kind) for garden in gardens)) for kind in _KINDS)
        return cls(tuple((kind, count) for kind, count in counts if count))

    def _shelves(self, scale: Scale) -> Shelves:
        return Shelves(tuple(_Flock(*each, scale).slot for each in self.flocks), last_gap=1)

    def shapes(self, scale: Scale) -> Sequence[Shape]:
        return self._shelves(scale).shapes(len(_KINDS))

    def draw(self, plot: Plot, room: Rect, scale: Scale) -> Box:
        flocks = [_Flock(*each, scale) for each in self.flocks]
        slots = self._shelves(scale).places(room, height_at=0.6, spread=2)
        for flock, slot in zip(flocks, slots, strict=True):
            _draw_flock(plot, flock, slot)
        return spanning(*(Box(*slot) for slot in slots)) if slots else Box(room.x, room.y, 0, 0)


def _draw_flock(plot: Plot, flock: _Flock, slot: Rect) -> None:
    count, earlier = in_the_air(plot.garden, flock.kind), in_the_air(plot.before, flock.kind)
    size, step = flock.size, flock.scale.spaced(flock.size.width)
    left = slot.x + (slot.width - 1 - flock.across) // 2 * flock.beneath
    for index in range(min(count, flock.drawn)):
        foot = Point(left + index * step + size.width / 2, slot.bottom - flock.beneath)
        plot.stand(flock.art, size, foot, new=index >= earlier, mirrored=index % 2 == 1)
    if count and (caption := flock.caption(count)):
        x = slot.x + ((slot.width - 1 - len(caption)) // 2 if flock.beneath else flock.across)
        plot.scene.write(x, slot.bottom - 1, caption, "text")
    box = slot._replace(width=slot.width - 1)
    if isinstance(flock.kind, Dragonfly):
        plot.scene.target(box, part("dragonflies"))
    elif earlier:
        # The first of a kind to fly loose is chosen by a button.
        plot.place(Perch(flock.kind), box)
