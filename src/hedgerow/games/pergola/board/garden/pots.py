"""The honey pots on their bench, each with a picture of what it counts, and the hive beside them."""

from collections.abc import Sequence
from dataclasses import dataclass

from hedgerow.drawing.geometry import Box, Point, Rect, Size
from hedgerow.games.pergola.board.garden.plot import Bed, Plot, Shape
from hedgerow.games.pergola.board.garden.posts import between_posts, with_posts
from hedgerow.games.pergola.board.garden.scale import Scale, whole
from hedgerow.games.pergola.board.garden.shelves import Shelves
from hedgerow.games.pergola.board.targets import NamedTarget, TargetKind
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import Pot

_SUBJECTS = dict(zip(Pot, ("butterfly", "ladybug", "lantern", "leaf"), strict=True))
_CLEAR = 3.5
"""From this size a pot in half blocks looks like one, and a pot in glyphs is named."""
_NAMED = 5


@dataclass(frozen=True)
class Pots(Bed):
    pots: tuple[Pot, ...] = tuple(Pot)

    def in_miniature(self, garden: Garden) -> "Pots":
        return Pots(garden.pots)

    def _shelves(self, scale: Scale, named: bool = False) -> Shelves:
        size = _size(scale)
        rows = whole(size.height + _bench(scale, named))
        widths = (max(scale.spaced(size.width), (len(pot) + 1) * named) for pot in self.pots)
        return Shelves(tuple((across, rows) for across in widths), int(scale.gap.width))

    def shapes(self, scale: Scale) -> Sequence[Shape]:
        named = scale.worded and scale.unit >= (_CLEAR if scale.lettered else _NAMED)
        shapes = self._shelves(scale, named).shapes(1 + (scale.cramped or named))
        # The pergola keeps its proportions, even in a miniature with no pots.
        least = 11 if scale.worded else whole(2 * scale.unit)
        return with_posts(((max(across, least), max(down, 1)) for across, down in shapes), scale)

    def draw(self, plot: Plot, room: Rect, scale: Scale) -> Box:
        inside = between_posts(room, scale)
        clearer = scale._replace(unit=max(scale.unit, _CLEAR))
        if scale.blocky and scale.worded and self._shelves(clearer).fit(inside, 2):
            scale = clearer
        named = scale.worded and self._shelves(scale, named=True).fit(inside, 2)
        shelves, size = self._shelves(scale, named), _size(scale)
        hive = scale.sizes.fit("beehive", inside.width - shelves.shapes(1)[0][0] - 2, 1.4 * size.height)
        if hive and scale.worded and size.height <= hive.height <= room.height:
            beside, inside = inside.split_left(whole(hive.width) + 1)
            plot.stand("beehive", hive, Point(beside.right - hive.width / 2, room.bottom))
        slots, legs = shelves.places(inside, height_at=1), _bench(scale, named)
        if slots:
            left, right = min(slot.x for slot in slots), max(slot.right for slot in slots) - scale.gap.width
            for top in sorted({slot.bottom - legs for slot in slots} - {room.bottom}):
                plot.scene.spread("bench", Box(left, top, right - left, room.bottom - top))
        for pot, slot in zip(self.pots, slots, strict=True):
            _draw_pot(plot, scale, pot, Point(scale.middle(slot), slot.bottom - legs))
            if named:
                ink = "bold text" if pot in plot.garden.pots else "dim"
                plot.label(slot.x + (slot.width - 1 - len(pot)) // 2, slot.bottom - 1, pot, ink)
        return Box(*room)


def _draw_pot(plot: Plot, scale: Scale, pot: Pot, foot: Point) -> None:
    full = pot in plot.garden.pots
    new = full and pot not in plot.before.pots
    box = plot.stand("pot-full" if full else "pot-empty", _size(scale), foot, new=new)
    # The narrowest pot in half blocks is all label.
    across = box.width if scale.blocky and box.width <= 3 else 0.66 * box.width
    subject = scale.size(_SUBJECTS[pot], across, 1.15 * box.height)
    middle = box.y + 0.6 * box.height
    plot.stand(_SUBJECTS[pot], subject, Point(box.middle.x, min(box.bottom, middle + subject.height / 2)))
    plot.place(NamedTarget(TargetKind.POT, pot), box, Point(box.x, box.y + 0.25))


def _size(scale: Scale) -> Size:
    """Half blocks need three dots for a pot's picture, and five to show the pot round it."""
    if not scale.worded:
        return scale.size("pot-full", scale.unit + 1, scale.unit + 0.5)
    least = scale.gap.width * (5 if scale.unit >= _CLEAR else 3)
    across = max(least, 0.7 * scale.unit + 1.9 - 0.4 * scale.cramped)
    return scale.size("pot-full", across, 0.8 * scale.unit + 2.4)


def _bench(scale: Scale, named: bool) -> float:
    """Its height. Cramped pots stand on the ground."""
    if named:
        return 1 + scale.down(0.5)
    return 0 if scale.cramped else scale.down(min(scale.unit / 6 + 0.1, 1.2))
