"""The lanterns, which hang under the pergola's beam."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from hedgerow.drawing.geometry import Box, Point, Rect, Size
from hedgerow.games.pergola.board.garden.plot import Bed, Plot, Shape, fewer, spanning
from hedgerow.games.pergola.board.garden.posts import between_posts, with_posts
from hedgerow.games.pergola.board.garden.scale import Scale, whole
from hedgerow.games.pergola.board.garden.shelves import Shelves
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

    def _shelves(self, scale: Scale, beneath: bool) -> Shelves:
        """A lantern's name goes `beneath` it, or else beside it."""
        across, down = map(whole, _size(scale))
        slot = (max(across, _NAME) + 1, down + 1) if beneath else (across + _NAME * scale.worded + 1, down)
        return Shelves((slot,) * max(self.count, scale.worded), 1)

    def shapes(self, scale: Scale) -> Sequence[Shape]:
        shapes = self._shelves(scale, beneath=scale.worded).shapes(self._most(scale))
        if scale.cramped:
            shapes += self._shelves(scale, beneath=False).shapes(self._most(scale))
        return with_posts(shapes, scale)

    def _most(self, scale: Scale) -> int:
        return 3 if scale.cramped and scale.worded else (self.count + 3) // 3

    def draw(self, plot: Plot, room: Rect, scale: Scale) -> Box:
        inside, hung = between_posts(room, scale), _hung(plot.garden, plot.before)
        beneath = scale.worded and self._shelves(scale, beneath=True).fit(inside, self._most(scale))
        slots, size = self._shelves(scale, beneath).places(inside, height_at=0), _size(scale)
        spare = room.bottom - max((slot.bottom for slot in slots), default=0)
        slots = [slot.moved(0, int(spare > 2)) for slot in slots]
        plot.left_out += max(0, len(hung) - self.count)
        for index, ((lantern, used), slot) in enumerate(zip(hung[: self.count], slots, strict=False)):
            x = slot.x + (slot.width - 1 if beneath else size.width) / 2
            foot, name = (
                Point(x, slot.bottom - beneath),
                lantern_art(lantern, used).name if lantern else "lantern",
            )
            if slot.y == slots[0].y:
                hook = Point(x - 0.01, foot.y - size.height + 0.1)
                plot.scene.link(hook._replace(y=room.y - 0.3), hook, "cord", 0.05)
            box = plot.stand(name, size, foot, new=index >= plot.before.lanterns_gained)
            if lantern and scale.worded:
                left = slot.x + ((slot.width - 1 - _NAME) // 2 if beneath else whole(size.width))
                label = Rect(left, slot.bottom - 1, _NAME, 1)
                _name(plot, lantern, used, box, label)
                if used and beneath and spare > 0 and slot.y == slots[-1].y:
                    plot.label(left, label.bottom, "used", "dim")
        return Box(*room)


def _name(plot: Plot, lantern: Lantern, used: bool, box: Box, label: Rect) -> None:
    """The first of a kind is the one that the cursor rests on, and the next to be used."""
    target, both = NamedTarget(TargetKind.LANTERN, lantern), spanning(box, Box(*label))
    first = target not in plot.places
    if first and lantern in plot.view.ready:
        plot.label(label.x, label.y, f"{lantern}!", "bold reverse")
    else:
        plot.label(label.x, label.y, lantern, "italic dim" if used else "bold text")
    if first:
        plot.place(target, both)
    else:
        plot.scene.target(both.cells, target)


def _size(scale: Scale) -> Size:
    return scale.size("lantern-drip", 0.65 * scale.unit + 1.4, 2 if scale.cramped else 0.9 * scale.unit + 0.8)


def _hung(garden: Garden, before: Garden) -> list[tuple[Lantern | None, bool]]:
    """Each one's kind and whether it is used. One that a preview would use is still lit.

    A score pad counts lanterns without saying which they are.
    """
    hung: list[tuple[Lantern | None, bool]] = [(lantern, False) for lantern in before.lanterns]
    hung += [(lantern, True) for lantern in before.arrangement.used_lanterns]
    gained = Counter[Lantern | None]((*garden.lanterns, *garden.arrangement.used_lanterns))
    gained -= Counter(lantern for lantern, _ in hung)
    hung += [(None, False)] * (before.lanterns_gained - len(hung))
    return hung + [(lantern, False) for lantern in gained.elements()]
