"""The honey pots on their bench, each with a picture of what it counts, and the hive beside them."""

from collections.abc import Sequence
from dataclasses import dataclass

from hedgerow.drawing.geometry import Box, Point, Rect, Size
from hedgerow.games.pergola.board.garden.plot import Bed, Plot, Shape
from hedgerow.games.pergola.board.garden.posts import between_posts, with_posts
from hedgerow.games.pergola.board.garden.scale import Scale, whole
from hedgerow.games.pergola.board.garden.shelves import Shelves, write_notice
from hedgerow.games.pergola.board.targets import NamedTarget, TargetKind
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import Pot

_SUBJECTS = dict(zip(Pot, ("butterfly", "ladybug", "lantern", "leaf"), strict=True))
_LETTERED = 3.5
"""From this size a pot in glyphs is named."""
_NAMED = 5
_GAP = 2
"""Between the names in a list."""


@dataclass(frozen=True)
class Pots(Bed):
    """Where they would be blobs, there is only a list of the full ones, or of those on offer."""

    full: tuple[Pot, ...]
    offered: tuple[Pot, ...]

    @classmethod
    def around(cls, gardens: Sequence[Garden]) -> "Pots":
        full, later = gardens[0].pots, {pot for garden in gardens for pot in garden.pots}
        return cls(full, tuple(pot for pot in Pot if pot in later and pot not in full))

    def _drawn(self, scale: Scale) -> Sequence[Pot]:
        return tuple(Pot) if scale.worded else self.full

    @property
    def _phrases(self) -> list[str]:
        if self.offered:
            return ["fill a pot:", *(f"{pot} " for pot in self.offered)]
        return ["full pots:", *self.full] if self.full else ["no full pot"]

    def _shelves(self, scale: Scale, named: bool = False) -> Shelves:
        size = _size(scale)
        rows = whole(size.height + _bench(scale, named))
        widths = (max(scale.spaced(size.width), (len(pot) + 1) * named) for pot in self._drawn(scale))
        return Shelves(tuple((across, rows) for across in widths), int(scale.gap.width))

    def shapes(self, scale: Scale) -> Sequence[Shape]:
        if scale.coarse and not scale.packed:
            return with_posts(Shelves.of_words(self._phrases, _GAP).shapes(len(self._phrases)), scale)
        named = scale.worded and not scale.vivid and scale.unit >= (_LETTERED if scale.lettered else _NAMED)
        shapes = self._shelves(scale, named).shapes(1 + (scale.cramped or named))
        # The pergola keeps its proportions, even in a miniature with no pots.
        least = 11 if scale.worded else whole(2 * scale.unit)
        return with_posts(((max(across, least), max(down, 1)) for across, down in shapes), scale)

    def draw(self, plot: Plot, room: Rect, scale: Scale) -> Box:
        inside = between_posts(room, scale)
        if scale.coarse and not scale.packed:
            art = "honey" if self.full and not self.offered else "notice"
            heading, *boxes = write_notice(plot, inside, self._phrases, 1, _GAP, art)
            # The cursor can still ask about a pot that isn't listed.
            listed = dict(zip(self.offered or self.full, boxes, strict=True))
            for pot in Pot:
                plot.place_words(NamedTarget(TargetKind.POT, pot), listed.get(pot, heading))
            return Box(*room)
        named = scale.worded and not scale.vivid and self._shelves(scale, named=True).fit(inside, 2)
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
        for pot, slot in zip(self._drawn(scale), slots, strict=True):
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
    if not scale.worded:
        return scale.size("pot-full", scale.unit + 1, scale.unit + 0.5)
    across = max(3 * scale.gap.width, 0.7 * scale.unit + 1.9 - 0.4 * scale.cramped)
    return scale.size("pot-full", across, 0.8 * scale.unit + 2.4)


def _bench(scale: Scale, named: bool) -> float:
    """Its height. Cramped pots stand on the ground."""
    if named:
        return 1 + scale.down(0.5)
    return 0 if scale.cramped else scale.down(min(scale.unit / 6 + 0.1, 1.2))
