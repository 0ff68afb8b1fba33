"""Choosing where each bed goes, and how large its pieces can be."""

from bisect import bisect_left
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from hedgerow.drawing.geometry import Box, Rect
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.games.pergola.board.garden.birdhouse import Birdhouse, Leaves
from hedgerow.games.pergola.board.garden.buttercups import Buttercups
from hedgerow.games.pergola.board.garden.hollyhocks import Hollyhocks
from hedgerow.games.pergola.board.garden.lanterns import Lanterns
from hedgerow.games.pergola.board.garden.lavender import Lavender
from hedgerow.games.pergola.board.garden.loose_insects import LooseInsects
from hedgerow.games.pergola.board.garden.magnolia import Magnolia
from hedgerow.games.pergola.board.garden.packing import Group, Shapes, fits, rooms, row, stack
from hedgerow.games.pergola.board.garden.plot import Bed, Plot, Shape
from hedgerow.games.pergola.board.garden.pots import Pots
from hedgerow.games.pergola.board.garden.scale import Scale
from hedgerow.games.pergola.rules.garden import Garden

_UNITS = (2, 2.5, 3, 3.5, 4, 4.5, 5, 5.6, 6.3, 7, 8, 9, 10.5, 12)
_MINIATURE_UNITS = (1.5, 1.75, *_UNITS)
_LEAD = 3
"""How many sizes larger than the smallest a bed's pieces may be."""
NOTE = len("99 more")
"""The columns for saying how many pieces a bed leaves out."""


@dataclass(frozen=True)
class Terrace(Bed):
    """The edge of the ground that an upper tier of beds stands on."""

    def shapes(self, scale: Scale) -> Sequence[Shape]:
        return [(1, 1)]

    def draw(self, plot: Plot, room: Rect, scale: Scale) -> Box:
        plot.scene.spread("terrace", room._replace(height=1))
        return Box(*room)


_PERGOLA, _HOUSE = stack(Buttercups, Lanterns, Pots), stack(Birdhouse, Leaves)
_PLANTS, _LOW_HOUSE = row(Hollyhocks, Magnolia), row(Leaves, Birdhouse)
_OVER_HOLLYHOCKS = row(stack(LooseInsects, Hollyhocks), Magnolia)
_OVER_MAGNOLIA = row(Hollyhocks, stack(LooseInsects, Magnolia))
ARRANGEMENTS = (
    row(Hollyhocks, Magnolia, _PERGOLA, stack(LooseInsects, Lavender), _HOUSE),
    row(_OVER_HOLLYHOCKS, _PERGOLA, stack(_HOUSE, Lavender)),
    row(_OVER_MAGNOLIA, _PERGOLA, stack(_HOUSE, Lavender)),
    row(_OVER_HOLLYHOCKS, _PERGOLA, stack(_LOW_HOUSE, Lavender)),
    row(stack(row(LooseInsects, _LOW_HOUSE), _PLANTS), _PERGOLA, Lavender),
    stack(row(_OVER_HOLLYHOCKS, _HOUSE), Terrace, row(_PERGOLA, Lavender)),
    stack(row(_OVER_MAGNOLIA, _HOUSE), Terrace, row(_PERGOLA, Lavender)),
    row(stack(LooseInsects, _PLANTS, Terrace, Lavender), stack(_LOW_HOUSE, _PERGOLA)),
    row(stack(_OVER_HOLLYHOCKS, Terrace, row(Lavender, _LOW_HOUSE)), _PERGOLA),
    row(_OVER_HOLLYHOCKS, stack(_PERGOLA, Terrace, row(Lavender, _LOW_HOUSE))),
    row(stack(row(LooseInsects, _LOW_HOUSE), _PLANTS), stack(_PERGOLA, Terrace, Lavender)),
    row(stack(LooseInsects, Hollyhocks), stack(_LOW_HOUSE, Magnolia), stack(_PERGOLA, Terrace, Lavender)),
)
"""The handsomest first."""


class Sited(NamedTuple):
    bed: Bed
    room: Rect
    scale: Scale
    trimmed: bool
    """Whether it has no room for all its pieces. Its first row then says how many are left out."""


Plan = Mapping[Hashable, Sited]
"""By the class of each bed."""


@lru_cache(32)
def beds_for(gardens: tuple[Garden, ...]) -> tuple[Bed, ...]:
    """With room for all that any of the gardens has. The first have first claim to larger pieces."""
    growing = (Hollyhocks, Magnolia, Buttercups, Lavender, Lanterns, LooseInsects, Leaves)
    return *(bed.around(gardens) for bed in growing), Pots(), Birdhouse(), Terrace()


def has_room(beds: Sequence[Bed], room: Rect, sizes: SpriteSizes, worded: bool = True) -> bool:
    """Whether nothing need be left out."""
    return _Search(beds, room, sizes, worded).fits_at_all()


@lru_cache(32)
def plan(beds: tuple[Bed, ...], room: Rect, sizes: SpriteSizes, worded: bool = True) -> Plan:
    """Empty if the room is too small even for a bare garden."""
    search = _Search(beds, room, sizes, worded)
    while not search.fits_at_all():
        if not search.trim():
            return {}
    reached = {arrangement: search.common_step(arrangement) for arrangement in ARRANGEMENTS}
    best = max(reached.values())
    # One size smaller is a fair price for a handsomer garden, once pieces are large.
    arrangement = next(each for each, step in reached.items() if step >= best - (best > 4))
    steps = search.grown(arrangement, reached[arrangement])
    shares = rooms(arrangement, search.shapes(steps), room)
    return {
        kind: Sited(search.beds[kind], share, search.scales[steps[kind]], kind in search.trimmed)
        for kind, share in shares
    }


class _Search:
    def __init__(self, beds: Iterable[Bed], room: Rect, sizes: SpriteSizes, worded: bool) -> None:
        self.beds: dict[Hashable, Bed] = {type(bed): bed for bed in beds}
        self.room, self.trimmed = room, set[Hashable]()
        largest = max(3, min(room.height / 2, room.width / 8))
        units = _UNITS if worded else _MINIATURE_UNITS
        self.scales = [Scale(sizes, unit, worded) for unit in units if unit <= largest]
        self._level: dict[int, dict[Hashable, Shapes]] = {}

    def _all_at(self, step: int) -> dict[Hashable, Shapes]:
        if step not in self._level:
            scale = self.scales[step]
            self._level[step] = {
                kind: _shapes(bed, scale, kind in self.trimmed) for kind, bed in self.beds.items()
            }
        return self._level[step]

    def shapes(self, steps: Mapping[Hashable, int]) -> dict[Hashable, Shapes]:
        return {kind: self._all_at(step)[kind] for kind, step in steps.items()}

    def fits_at_all(self) -> bool:
        return any(fits(arrangement, self._all_at(0), self.room) for arrangement in ARRANGEMENTS)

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
        self._level.clear()
        return True

    def common_step(self, arrangement: Group) -> int:
        """The largest size at which all the beds fit, or -1."""
        steps = range(len(self.scales))
        return (
            bisect_left(steps, True, key=lambda step: not fits(arrangement, self._all_at(step), self.room))
            - 1
        )

    def grown(self, arrangement: Group, common: int) -> dict[Hashable, int]:
        """Each bed in turn takes the next size, for as long as there is room."""
        steps = dict.fromkeys(self.beds, common)
        for step in range(common + 1, min(common + _LEAD + 1, len(self.scales))):
            for kind in [kind for kind in steps if steps[kind] == step - 1]:
                if fits(arrangement, self.shapes({**steps, kind: step}), self.room):
                    steps[kind] = step
        return steps


@lru_cache(2048)
def _shapes(bed: Bed, scale: Scale, trimmed: bool) -> Shapes:
    if trimmed and scale.worded:
        return tuple((max(across, NOTE), down + 1) for across, down in bed.shapes(scale))
    return tuple(bed.shapes(scale))
