"""What flies over the beds: dragonflies, and loose insects."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from hedgerow.drawing.geometry import Box, Point, Rect, Size
from hedgerow.games.pergola.board.garden.plot import Bed, Plot, Shape, spanning
from hedgerow.games.pergola.board.garden.scale import Scale, whole
from hedgerow.games.pergola.board.garden.shelves import Shelves
from hedgerow.games.pergola.board.pieces import dragonfly_art
from hedgerow.games.pergola.board.targets import Perch, part
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import DRAGONFLIES, Dragonfly, Insect

Kind: TypeAlias = Dragonfly | Insect

_PLURALS = {Insect.BUTTERFLY: "butterflies", Insect.LADYBUG: "ladybugs", Insect.BEE: "bees"}
_LISTS: dict[str, tuple[Kind, ...]] = {"dragonflies": DRAGONFLIES[::-1], "loose": tuple(_PLURALS)}
_MOST_DRAWN = 3
_WINGSPANS = {Dragonfly.SMALL: 0.8, Dragonfly.MEDIUM: 1.0, Dragonfly.LARGE: 1.2}


def _count(garden: Garden, kind: Kind) -> int:
    return (
        garden.home(kind).loose if isinstance(kind, Insect) else garden.dragonflies[DRAGONFLIES.index(kind)]
    )


class _Flock(NamedTuple):
    """One line of a list: a picture, and how many there are."""

    kind: Kind
    most: int
    scale: Scale

    @property
    def art(self) -> str:
        return dragonfly_art(self.kind).name if isinstance(self.kind, Dragonfly) else self.kind

    @property
    def size(self) -> Size:
        unit = self.scale.unit
        if self.scale.worded and (self.scale.cramped or self.scale.coarse) and not self.scale.packed:
            return Size(0, 0)
        dots = 0.55 * unit + 0.9 if isinstance(self.kind, Insect) else _WINGSPANS[self.kind] * unit + 0.4
        return self.scale.size(self.art, dots + 1.4, 2 if self.scale.worded and unit < 3 else dots)

    @property
    def counted(self) -> bool:
        """Whether a number stands for them, rather than each being drawn."""
        return self.scale.worded and not (self.scale.vivid and self.most <= _MOST_DRAWN)

    @property
    def drawn(self) -> int:
        return bool(self.size.width) if self.counted else self.most

    def caption(self, count: int) -> str:
        """That of loose insects ends with room for a key."""
        if not self.scale.worded or not (count or self.counted):
            return ""
        number = f"{count} " * self.counted
        if isinstance(self.kind, Dragonfly):
            return f"{number}{self.kind}"
        listed = not (self.scale.packed or self.scale.vivid)
        return f"{number}{(_PLURALS[self.kind] if count != 1 else self.kind) if listed else 'loose'} "

    @property
    def across(self) -> int:
        """The columns for those that are drawn."""
        if self.scale.packed and self.scale.worded and not self.scale.lettered:
            return whole(self.size.width)
        return self.drawn * self.scale.spaced(self.size.width)

    @property
    def rows(self) -> int:
        return max(1, whole(self.size.height + 0.5 * self.scale.blocky * (not self.scale.cramped)))


@dataclass(frozen=True)
class LooseInsects(Bed):
    flocks: tuple[tuple[Kind, int], ...]

    @classmethod
    def around(cls, gardens: Sequence[Garden]) -> "LooseInsects":
        kinds = (kind for kinds in _LISTS.values() for kind in kinds)
        counts = ((kind, max(_count(garden, kind) for garden in gardens)) for kind in kinds)
        return cls(tuple((kind, count) for kind, count in counts if count))

    def _lists(self, scale: Scale) -> list[tuple[str, list[_Flock]]]:
        """Each has a heading, unless pictures are vivid or there is no room, when each flock flies alone."""
        flocks = [_Flock(*each, scale) for each in self.flocks]
        if scale.packed or scale.vivid or not scale.worded:
            return [("", [flock]) for flock in flocks]
        lists = ((name, [flock for flock in flocks if flock.kind in kinds]) for name, kinds in _LISTS.items())
        return [(name, own) for name, own in lists if own]

    def _shelves(self, scale: Scale) -> Shelves:
        slots = []
        for heading, flocks in self._lists(scale):
            across = max(each.across for each in flocks) + max(
                len(each.caption(count)) for each in flocks for count in (0, each.most)
            )
            slots.append((max(across, len(heading)) + 1, bool(heading) + sum(each.rows for each in flocks)))
        return Shelves(tuple(slots), last_gap=1)

    def shapes(self, scale: Scale) -> Sequence[Shape]:
        return self._shelves(scale).shapes(len(self.flocks))

    def draw(self, plot: Plot, room: Rect, scale: Scale) -> Box:
        slots = self._shelves(scale).places(room, height_at=0.3, spread=2)
        if len(slots) == 2 and slots[0].bottom <= slots[1].y:
            both = slots[0].union(slots[1])
            slots = [slot._replace(x=both.x, width=both.width) for slot in slots]
        for (heading, flocks), slot in zip(self._lists(scale), slots, strict=True):
            title, rest = slot._replace(width=slot.width - 1).split_top(bool(heading))
            if not any(_count(garden, each.kind) for each in flocks for garden in (plot.garden, plot.before)):
                continue
            if scale.worded and not scale.vivid:
                plot.scene.spread("notice", title.union(rest))
                plot.scene.write(title.x, title.y, heading, "bold text")
            for flock in flocks:
                line, rest = rest.split_top(flock.rows)
                _draw_flock(plot, flock, line, max(each.across for each in flocks))
        return spanning(*(Box(*slot) for slot in slots)) if slots else Box(room.x, room.y, 0, 0)


def _draw_flock(plot: Plot, flock: _Flock, line: Rect, indent: int) -> None:
    count, earlier = _count(plot.garden, flock.kind), _count(plot.before, flock.kind)
    size, step = flock.size, flock.scale.spaced(flock.size.width)
    for index in range(min(count, flock.drawn)):
        x = line.x + (indent - flock.across) // 2 + index * step + size.width / 2
        plot.stand(flock.art, size, Point(x, line.y + (line.height + size.height) / 2), new=index >= earlier)
    ink = "italic text" if count != earlier else "text" if count else "dim"
    plot.scene.write(line.x + indent, line.y + (line.height - 1) // 2, flock.caption(count).rstrip(), ink)
    if isinstance(flock.kind, Dragonfly):
        plot.scene.target(line, part("dragonflies"))
    elif earlier:
        # The first of a kind to fly loose is chosen by a button.
        plot.place_words(Perch(flock.kind), line)
