"""The honey pots on their bench, each with a picture of what it counts, and the hive beside them."""

from collections.abc import Sequence
from dataclasses import dataclass

from hedgerow.drawing.geometry import Box, Point, Rect, Size
from hedgerow.games.pergola.board.garden.buttercups import post_width
from hedgerow.games.pergola.board.garden.plot import Bed, Plot, Shape
from hedgerow.games.pergola.board.garden.scale import Scale, whole
from hedgerow.games.pergola.board.garden.shelves import Slots, fit, shelf_shapes, shelved
from hedgerow.games.pergola.board.targets import NamedTarget, TargetKind
from hedgerow.games.pergola.rules.pieces import Pot

_SUBJECTS = {
    Pot.BUTTERFLIES: "butterfly",
    Pot.LADYBUGS: "ladybug",
    Pot.LANTERNS: "lantern",
    Pot.LEAVES: "leaf",
}


@dataclass(frozen=True)
class Pots(Bed):
    pots: tuple[Pot, ...] = tuple(Pot)

    def _slots(self, scale: Scale, named: bool = False) -> Slots:
        size = _size(scale)
        rows = whole(size.height + _bench(scale)) + named
        return tuple((scale.spaced(max(size.width, len(pot) * named)), rows) for pot in self.pots)

    def shapes(self, scale: Scale) -> Sequence[Shape]:
        shapes = shelf_shapes(self._slots(scale), 2)
        return [(across + 2 * post_width(scale) - 1, down) for across, down in shapes]

    def draw(self, plot: Plot, room: Rect, scale: Scale) -> Box:
        inside = room.inset(post_width(scale), 0)
        inside = inside._replace(width=inside.width + 1)
        named = scale.worded and fit(self._slots(scale, named=True), inside)
        wanted = self._slots(scale, named)
        hive = scale.size("beehive", 1.5 * scale.unit, min(1.8 * scale.unit, 2 * room.height))
        if (
            hive.width
            and hive.height <= room.height
            and sum(across for across, _ in wanted) + hive.width + 2 <= inside.width
        ):
            beside, inside = inside.split_left(whole(hive.width) + 1)
            plot.stand("beehive", hive, Point(beside.right - hive.width / 2, room.bottom))
        slots, size = shelved(wanted, inside, height_at=1), _size(scale)
        tops = {slot.bottom: slot.bottom - named - _bench(scale) for slot in slots}
        for bottom, top in tops.items():
            shelf = [slot for slot in slots if slot.bottom == bottom]
            plot.scene.spread(
                "bench",
                Box(shelf[0].x, top, shelf[-1].right - shelf[0].x - scale.sizes.grain.width, bottom - top),
            )
        for pot, slot in zip(self.pots, slots, strict=True):
            full, x = pot in plot.garden.pots, slot.x + (slot.width - scale.sizes.grain.width) / 2
            new = full and pot not in plot.before.pots
            box = plot.stand("pot-full" if full else "pot-empty", size, Point(x, tops[slot.bottom]), new=new)
            subject = scale.size(
                _SUBJECTS[pot], max(0.62 * size.width, 3 * (size.width >= 3)), 1.15 * size.height
            )
            middle = box.y + 0.62 * box.height
            plot.stand(
                _SUBJECTS[pot], subject, Point(box.middle.x, min(box.bottom, middle + subject.height / 2))
            )
            if named:
                plot.label(
                    slot.x + (slot.width - 1 - len(pot)) // 2,
                    slot.bottom - 1,
                    pot,
                    "bold text" if full else "dim",
                )
            plot.place(
                NamedTarget(TargetKind.POT, pot), box, Point(box.middle.x - 0.01, max(box.cells.y - 1, 0))
            )
        return Box(*room)


def _size(scale: Scale) -> Size:
    return scale.size(
        "pot-full", max(3, scale.unit + 1) if scale.worded else scale.unit + 1, scale.unit + 2 * scale.worded
    )


def _bench(scale: Scale) -> float:
    return scale.down(min(scale.unit - 2, scale.unit / 2, 3) / 2) if scale.unit > 2 else 0
