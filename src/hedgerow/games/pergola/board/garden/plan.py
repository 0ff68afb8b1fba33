"""Choosing where each bed goes, and how large its pieces can be."""

from bisect import bisect_left
from collections.abc import Hashable, Iterable, Iterator, Mapping
from functools import lru_cache
from math import log
from typing import NamedTuple

from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.games.pergola.board.garden.arrangements import Terrace, arrangements
from hedgerow.games.pergola.board.garden.birdhouse import Birdhouse
from hedgerow.games.pergola.board.garden.buttercups import Buttercups
from hedgerow.games.pergola.board.garden.hollyhocks import Hollyhocks
from hedgerow.games.pergola.board.garden.lanterns import Lanterns
from hedgerow.games.pergola.board.garden.lavender import Lavender
from hedgerow.games.pergola.board.garden.loose_insects import LooseInsects
from hedgerow.games.pergola.board.garden.magnolia import Magnolia
from hedgerow.games.pergola.board.garden.packing import Group, Packing, Shapes
from hedgerow.games.pergola.board.garden.plot import Bed
from hedgerow.games.pergola.board.garden.pots import Pots
from hedgerow.games.pergola.board.garden.scale import Scale
from hedgerow.games.pergola.rules.garden import Garden

_UNITS = (1.5, 1.75, 2, 2.3, 2.6, 3, 3.5, 4, 4.5, 5, 5.6, 6.3, 7, 8, 9, 10.5, 12)
_LEAD = 4
"""How many sizes larger than the smallest a bed's pieces may be."""
_NOTE = len("99 more")
"""The columns for saying how many pieces a bed leaves out."""
_WEIGHTS: Mapping[Hashable, float] = {
    Hollyhocks: 0.25,
    Magnolia: 0.25,
    Buttercups: 0.15,
    Lavender: 0.1,
    Pots: 0.1,
    Lanterns: 0.08,
    LooseInsects: 0.04,
    Birdhouse: 0.03,
}
"""How much the size of each bed's pieces matters."""


class Sited(NamedTuple):
    bed: Bed
    room: Rect
    scale: Scale
    trimmed: bool
    """Whether it has no room for all its pieces. Its first row then says how many are left out."""

    @property
    def for_pieces(self) -> Rect:
        return self.room.split_top(self.trimmed and self.scale.worded)[1]


Plan = Mapping[Hashable, Sited]
"""By the class of each bed."""


@lru_cache(32)
def beds_for(gardens: tuple[Garden, ...]) -> tuple[Bed, ...]:
    """With room for all that any of the gardens has. The first have first claim to larger pieces."""
    kinds = (Hollyhocks, Magnolia, Buttercups, Lavender, Pots, Lanterns, LooseInsects, Birdhouse)
    return *(bed.around(gardens) for bed in kinds), Terrace()


@lru_cache(64)
def has_room(beds: tuple[Bed, ...], room: Rect, sizes: SpriteSizes, worded: bool = True) -> bool:
    """Whether nothing need be left out."""
    return _Search(beds, room, sizes, worded).fits_at_all()


@lru_cache(32)
def plan(beds: tuple[Bed, ...], room: Rect, sizes: SpriteSizes, *, worded: bool) -> Plan:
    """Empty if the room is too small even for a bare garden."""
    search = _Search(beds, room, sizes, worded)
    while not search.fits_at_all():
        if not search.trim():
            return {}
    _, arrangement, common, steps = max(search.options(), key=lambda option: option.worth)
    return {
        kind: Sited(search.beds[kind], share, search.scales[steps[kind]], kind in search.trimmed)
        for kind, share in search.packing(common, steps).rooms(arrangement, search.within(common))
    }


class _Option(NamedTuple):
    worth: float
    arrangement: Group
    common: int
    """The step that all its beds reach."""
    steps: Mapping[Hashable, int]


class _Search:
    """A step is a place in `scales`."""

    def __init__(self, beds: Iterable[Bed], room: Rect, sizes: SpriteSizes, worded: bool) -> None:
        self.beds: dict[Hashable, Bed] = {type(bed): bed for bed in beds}
        self.room, self.trimmed = room, set[Hashable]()
        largest = max(3, min(room.height / 2, room.width / 9))
        scales = (Scale(sizes, unit, worded) for unit in _UNITS if unit <= largest)
        self.scales = [scale for scale in scales if _legible(scale)]
        self._families = arrangements(room, worded)
        self._shapes: dict[int, dict[Hashable, Shapes]] = {}

    def _all_at(self, step: int) -> dict[Hashable, Shapes]:
        if step not in self._shapes:
            beds, scale = self.beds.items(), self.scales[step]
            self._shapes[step] = {kind: _shapes(bed, scale, kind in self.trimmed) for kind, bed in beds}
        return self._shapes[step]

    def packing(self, common: int, steps: Mapping[Hashable, int] | None = None) -> Packing:
        """With every bed at the common step, or else each at its own."""
        shapes = {kind: self._all_at(step)[kind] for kind, step in steps.items()} if steps else None
        scale = self.scales[common]
        return Packing(shapes or self._all_at(common), (scale.unit >= 3) + (scale.unit >= 5))

    def within(self, common: int) -> Rect:
        """Large pieces keep off the edges."""
        unit = self.scales[common].unit
        sides, top = int(unit >= 3.5) + int(unit >= 6), int(unit >= 5)
        return self.room.inset(sides, 0).split_top(top)[1]

    def _fits(self, arrangement: Group, common: int, steps: Mapping[Hashable, int] | None = None) -> bool:
        return self.packing(common, steps).fits(arrangement, self.within(common))

    def fits_at_all(self) -> bool:
        return any(self._fits(arrangement, 0) for family in self._families for arrangement in family)

    def trim(self) -> bool:
        """Leave something out of a bed that is too tall by itself, or else of the most crowded."""

        def claim(kind: Hashable) -> tuple[bool, float]:
            too_tall = min(down for _, down in self._all_at(0)[kind]) > self.room.height
            return too_tall, self.beds[kind].crowding

        kind = max((kind for kind, bed in self.beds.items() if bed.crowding), key=claim, default=None)
        if kind is None:
            return False
        self.beds[kind] = self.beds[kind].trimmed()
        self.trimmed.add(kind)
        self._shapes.clear()
        return True

    def options(self) -> Iterator[_Option]:
        """The few most promising arrangements, with their beds as large as they can be."""
        found: list[tuple[Group, int, float]] = []
        for costs in self._families:
            reached = ((arrangement, self._common(arrangement), cost) for arrangement, cost in costs.items())
            found += [each for each in reached if each[1] >= 0]
            if any(not self.scales[common].cramped for _, common, _ in found):
                break
        found.sort(key=lambda each: each[2] - log(self.scales[each[1]].unit))
        for arrangement, common, cost in found[:3]:
            steps = self._grown(arrangement, common)
            worth = sum(weight * _worth(self.scales[steps[kind]]) for kind, weight in _WEIGHTS.items())
            yield _Option(worth - cost, arrangement, common, steps)

    def _common(self, arrangement: Group) -> int:
        """The last step at which all the beds fit, or -1."""
        steps = range(len(self.scales))
        return bisect_left(steps, True, key=lambda step: not self._fits(arrangement, step)) - 1

    def _grown(self, arrangement: Group, common: int) -> dict[Hashable, int]:
        """Each bed in turn takes the next step, for as long as there is room."""
        steps = dict.fromkeys(self.beds, common)
        for step in range(common + 1, min(common + _LEAD + 1, len(self.scales))):
            for kind in [kind for kind in steps if steps[kind] == step - 1]:
                outgrows = kind is LooseInsects and step > min(steps[Hollyhocks], steps[Magnolia])
                if not outgrows and self._fits(arrangement, common, {**steps, kind: step}):
                    steps[kind] = step
            if step > max(steps[Hollyhocks], steps[Magnolia]) + 1:
                break
        return steps


def _worth(scale: Scale) -> float:
    return log(scale.unit) - 0.2 * scale.cramped - 2 * (scale.packed and scale.worded)


def _legible(scale: Scale) -> bool:
    """Words need a row to each level. Without them, half blocks need larger pieces to be told apart."""
    return scale.unit >= 2 if scale.worded else not (scale.blocky and scale.cramped)


@lru_cache(2048)
def _shapes(bed: Bed, scale: Scale, trimmed: bool) -> Shapes:
    if trimmed and scale.worded:
        return tuple((max(across, _NOTE), down + 1) for across, down in bed.shapes(scale))
    return tuple(bed.shapes(scale))
