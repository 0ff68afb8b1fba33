"""The lanterns, which hang under the pergola's beam."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from hedgerow.drawing.geometry import Box, Point, Rect, Size
from hedgerow.games.pergola.board.garden.plot import Bed, Plot, Shape, fewer, spanning
from hedgerow.games.pergola.board.garden.posts import between_posts, with_posts
from hedgerow.games.pergola.board.garden.scale import Scale, whole
from hedgerow.games.pergola.board.garden.shelves import Shelves, write_notice
from hedgerow.games.pergola.board.pieces import lantern_art
from hedgerow.games.pergola.board.targets import NamedTarget, TargetKind
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import Lantern

_NAME = max(map(len, Lantern))
_ALL_HUNG = 4.5


@dataclass(frozen=True)
class Lanterns(Bed):
    """Where pieces are small, the used ones are only listed."""

    lit: int
    used: tuple[Lantern, ...]

    @classmethod
    def around(cls, gardens: Sequence[Garden]) -> "Lanterns":
        used = gardens[0].arrangement.used_lanterns
        return cls(max(garden.lanterns_gained for garden in gardens) - len(used), used)

    @property
    def crowding(self) -> float:
        return self.lit / 4

    def trimmed(self) -> "Lanterns":
        return replace(self, lit=fewer(self.lit))

    def _listed(self, scale: Scale) -> list[tuple[Lantern | None, str]]:
        if not self.used or not scale.worded or scale.unit >= _ALL_HUNG:
            return []
        counts = Counter(self.used)
        names = [f"{count} {kind}" if count > 1 else kind for kind, count in counts.items()]
        heading = ["used:"] if self.lit else ["used", "lanterns:"]
        phrases = [*(f"{name}," for name in names[:-1]), names[-1]]
        return [*((None, word) for word in heading), *zip(counts, phrases, strict=True)]

    def _forms(self, scale: Scale) -> Iterator[tuple[Shape, Shelves, bool, int]]:
        """Each least room, with its hooks, whether names go beneath lanterns, and the rows of the list."""
        (across, down), listed = map(whole, _size(scale)), self._listed(scale)
        count = self.lit if listed else max(self.lit + len(self.used), scale.worded)
        words = Shelves.of_words(text for _, text in listed)
        for beneath in (True, False) if scale.worded and scale.unit < 3 else (scale.worded,):
            under = 1 + bool(self.used and not listed)
            slot = (
                (max(across, _NAME) + 1, down + under)
                if beneath
                else (across + _NAME * scale.worded + 1, down)
            )
            hooks = Shelves((slot,) * count, 1)
            most = 3 if scale.cramped and scale.worded else (count + 3) // 3
            for (wide, tall), (long, rows) in product(hooks.shapes(most), words.shapes(4)):
                yield (max(wide, long), tall + rows), hooks, beneath, rows

    def shapes(self, scale: Scale) -> Sequence[Shape]:
        return with_posts((shape for shape, *_ in self._forms(scale)), scale)

    def draw(self, plot: Plot, room: Rect, scale: Scale) -> Box:
        inside, listed, size = between_posts(room, scale), self._listed(scale), _size(scale)
        (_, down), hooks, beneath, rows = next(
            form for form in self._forms(scale) if form[0][0] <= inside.width and form[0][1] <= inside.height
        )
        above, below = inside.split_top(int(inside.height - down > 2))[1].split_top(down - rows)
        slots = hooks.places(above, height_at=0)
        hung = [each for each in _hung(plot.garden, plot.before) if not (listed and each.used)]
        plot.left_out += max(0, len(hung) - len(slots))
        for (lantern, used, new), slot in zip(hung, slots, strict=False):
            x = slot.x + (slot.width - 1 if beneath else size.width) / 2
            foot = Point(x, slot.y + whole(size.height))
            if slot.y == slots[0].y:
                hook = Point(x - 0.01, foot.y - size.height + 0.1)
                plot.scene.link(hook._replace(y=room.y - 0.3), hook, "cord", 0.05)
            box = plot.stand(lantern_art(lantern, used).name if lantern else "lantern", size, foot, new=new)
            if lantern and scale.worded:
                left = slot.x + ((slot.width - 1 - _NAME) // 2 if beneath else whole(size.width))
                _name(plot, lantern, used, box, Rect(left, int(foot.y) - (not beneath), _NAME, 1))
        for (lantern, _), box in zip(
            listed, write_notice(plot, below, [text for _, text in listed], 0), strict=True
        ):
            if lantern:
                _place(plot, lantern, box, written=True)
        return Box(*room)


def _name(plot: Plot, lantern: Lantern, used: bool, box: Box, label: Rect) -> None:
    if NamedTarget(TargetKind.LANTERN, lantern) not in plot.places and lantern in plot.view.ready:
        plot.label(label.x, label.y, f"{lantern}!", "bold reverse")
    else:
        plot.label(label.x, label.y, lantern, "text" if used else "bold text")
    if used:
        plot.label(label.x, label.bottom, "used")
    _place(plot, lantern, spanning(box, Box(*label)))


def _place(plot: Plot, lantern: Lantern, box: Box, written: bool = False) -> None:
    """The first of a kind is the one that the cursor rests on, and the next to be used."""
    if (target := NamedTarget(TargetKind.LANTERN, lantern)) in plot.places:
        plot.scene.target(box.cells, target)
    else:
        (plot.place_words if written else plot.place)(target, box)


def _size(scale: Scale) -> Size:
    return scale.size("lantern-drip", 0.65 * scale.unit + 1.4, 2 if scale.cramped else 0.9 * scale.unit + 0.8)


class _Hung(NamedTuple):
    kind: Lantern | None
    """A score pad counts lanterns without saying which they are."""
    used: bool = False
    new: bool = False


def _hung(garden: Garden, before: Garden) -> list[_Hung]:
    """One that a preview would use is still lit."""
    hung = [_Hung(lantern) for lantern in before.lanterns]
    hung += [_Hung(lantern, used=True) for lantern in before.arrangement.used_lanterns]
    gained = Counter[Lantern | None]((*garden.lanterns, *garden.arrangement.used_lanterns))
    gained -= Counter(each.kind for each in hung)
    hung += [_Hung(None)] * (before.lanterns_gained - len(hung))
    return hung + [_Hung(lantern, new=True) for lantern in gained.elements()]
