"""The lanterns, which hang under the pergola's beam."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from hedgerow.drawing.geometry import Box, Point, Rect, Size
from hedgerow.games.pergola.board.garden.buttercups import post_width
from hedgerow.games.pergola.board.garden.plot import Bed, Plot, Shape, fewer
from hedgerow.games.pergola.board.garden.scale import Scale, whole
from hedgerow.games.pergola.board.garden.shelves import Slots, shelf_shapes, shelved
from hedgerow.games.pergola.board.pieces import lantern_art
from hedgerow.games.pergola.board.targets import NamedTarget, TargetKind
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import Lantern

_NAME = max(map(len, Lantern))


@dataclass(frozen=True)
class Lanterns(Bed):
    count: int

    @classmethod
    def around(cls, gardens: Sequence[Garden]) -> "Lanterns":
        return cls(max(garden.lanterns_gained for garden in gardens))

    @property
    def crowding(self) -> float:
        return self.count / 4

    def trimmed(self) -> "Lanterns":
        return replace(self, count=fewer(self.count))

    def _slots(self, scale: Scale) -> Slots:
        size = _size(scale)
        slot = scale.spaced(max(size.width, _NAME * scale.worded)), whole(size.height) + scale.worded
        return (slot,) * max(self.count, scale.worded)

    def shapes(self, scale: Scale) -> Sequence[Shape]:
        shapes = shelf_shapes(self._slots(scale), 3 if scale.unit < 3 else 2)
        return [(across + 2 * post_width(scale) - 1, down) for across, down in shapes]

    def draw(self, plot: Plot, room: Rect, scale: Scale) -> Box:
        inside = room.inset(post_width(scale), 0)
        slots = shelved(self._slots(scale), inside._replace(width=inside.width + 1), height_at=0)
        hung = _hung(plot.garden, plot.before)
        plot.left_out += max(0, len(hung) - self.count)
        spare = room.bottom - max((slot.bottom for slot in slots), default=0)
        for index, ((lantern, used), slot) in enumerate(zip(hung[: self.count], slots, strict=False)):
            slot, size = slot.moved(0, int(spare > 2)), _size(scale)
            name = lantern_art(lantern, used).name if lantern else "lantern"
            x, foot = slot.x + (slot.width - 1 * scale.worded) / 2, slot.bottom - scale.worded
            if slot.y - room.y <= 1 and foot - size.height > room.y:
                plot.scene.link(
                    Point(x - 0.01, room.y - 0.1), Point(x - 0.01, foot - size.height + 0.1), "cord", 0.05
                )
            box = plot.stand(name, size, Point(x, foot), new=index >= plot.before.lanterns_gained)
            if not lantern or not scale.worded:
                continue
            left, target = slot.x + (slot.width - 1 - _NAME) // 2, NamedTarget(TargetKind.LANTERN, lantern)
            first = target not in plot.places
            if first and lantern in plot.view.ready:
                plot.label(left, foot, f"{lantern}!", "bold reverse")
            else:
                plot.label(left, foot, lantern, "faint" if used else "bold text")
            if used and spare > 0 and slot.y >= slots[-1].y:
                plot.label(left, foot + 1, "used", "faint")
            if first:
                plot.place(target, box)
            else:
                plot.scene.target(box.cells, target)
        return Box(*room)


def _size(scale: Scale) -> Size:
    return scale.size("lantern-drip", 0.85 * scale.unit + 0.6, 1.15 * scale.unit)


def _hung(garden: Garden, before: Garden) -> list[tuple[Lantern | None, bool]]:
    """Each one's kind and whether it is used, in an order that no preview changes.

    A score pad counts lanterns without saying which they are.
    """
    used, earlier = garden.arrangement.used_lanterns, before.arrangement.used_lanterns
    gained = Counter((*garden.lanterns, *used)) - Counter((*before.lanterns, *earlier))
    using = Counter(used[len(earlier) :])
    hung: list[tuple[Lantern | None, bool]] = []
    for lantern in before.lanterns:
        hung.append((lantern, using[lantern] > 0))
        using[lantern] -= 1
    hung += [(lantern, True) for lantern in earlier]
    hung += [(None, False)] * (before.lanterns_gained - len(hung))
    return hung + [(lantern, False) for lantern in gained.elements()]
