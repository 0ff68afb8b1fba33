"""The ways in which a garden's beds can lie: on one lawn, or with some on a terrace."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass

from hedgerow.drawing.geometry import Box, Rect
from hedgerow.games.pergola.board.garden.birdhouse import Birdhouse
from hedgerow.games.pergola.board.garden.buttercups import Buttercups
from hedgerow.games.pergola.board.garden.hollyhocks import Hollyhocks
from hedgerow.games.pergola.board.garden.lanterns import Lanterns
from hedgerow.games.pergola.board.garden.lavender import Lavender
from hedgerow.games.pergola.board.garden.loose_insects import LooseInsects
from hedgerow.games.pergola.board.garden.magnolia import Magnolia
from hedgerow.games.pergola.board.garden.packing import Group, row, stack
from hedgerow.games.pergola.board.garden.plot import Bed, Plot, Shape
from hedgerow.games.pergola.board.garden.pots import Pots
from hedgerow.games.pergola.board.garden.scale import Scale


@dataclass(frozen=True)
class Terrace(Bed):
    """The edge of the ground that an upper tier of beds stands on."""

    def shapes(self, scale: Scale) -> Sequence[Shape]:
        return [(1, 1)]

    def draw(self, plot: Plot, room: Rect, scale: Scale) -> Box:
        plot.scene.spread("terrace", room._replace(height=1))
        return Box(*room)


def _over(above: Hashable, plants: Hashable) -> Group:
    return stack(above, plants, favoured=1)


def _terraced(back: Hashable, front: Hashable) -> Group:
    return stack(back, Terrace, front, favoured=0)


_PERGOLA, _CORNER = stack(Buttercups, Lanterns, Pots), _over(Birdhouse, Lavender)
_PLANTS, _BORDER = row(Hollyhocks, Magnolia), row(Lavender, Birdhouse)
_OVER_HOLLYHOCKS = row(_over(LooseInsects, Hollyhocks), Magnolia)
_OVER_MAGNOLIA = row(Hollyhocks, _over(LooseInsects, Magnolia))
_OVER_BOTH = _over(row(LooseInsects, Birdhouse), _PLANTS)
_LEVEL = {
    row(Hollyhocks, Magnolia, _PERGOLA, stack(LooseInsects, Lavender), Birdhouse): 0,
    row(_OVER_HOLLYHOCKS, _PERGOLA, _CORNER): 0.02,
    row(_OVER_MAGNOLIA, _PERGOLA, _CORNER): 0.03,
    row(Hollyhocks, Magnolia, _over(LooseInsects, _PERGOLA), _CORNER): 0.03,
    row(_over(LooseInsects, _PLANTS), _PERGOLA, _CORNER): 0.1,
    row(_OVER_BOTH, _PERGOLA, Lavender): 0.2,
}
_TERRACED = {
    _terraced(row(_OVER_HOLLYHOCKS, Birdhouse), row(_PERGOLA, Lavender)): 0,
    _terraced(row(Hollyhocks, Magnolia, _over(LooseInsects, Birdhouse)), row(_PERGOLA, Lavender)): 0,
    _terraced(_OVER_HOLLYHOCKS, row(_PERGOLA, _CORNER)): 0.03,
    row(_terraced(_OVER_HOLLYHOCKS, _BORDER), _PERGOLA): 0.15,
    row(_terraced(_PLANTS, _BORDER), _over(LooseInsects, _PERGOLA)): 0.15,
    row(_terraced(_OVER_HOLLYHOCKS, Lavender), _over(Birdhouse, _PERGOLA)): 0.15,
    row(_OVER_BOTH, _terraced(_PERGOLA, Lavender)): 0.2,
    row(_terraced(_over(LooseInsects, Hollyhocks), Lavender), Magnolia, _over(Birdhouse, _PERGOLA)): 0.2,
}
_NARROW = 2.8
"""A room with fewer columns than this to a row looks better terraced."""
_UNSUITED = 0.2


def arrangements(room: Rect, worded: bool) -> tuple[Mapping[Group, float], Mapping[Group, float]]:
    """Those that suit the room's shape, and the last resorts, which a miniature does without.

    Each has a cost: the share by which its pieces must be larger to make up for its looks.
    """
    suited, others = (_TERRACED, _LEVEL) if room.width < _NARROW * room.height else (_LEVEL, _TERRACED)
    return suited, {arrangement: cost + _UNSUITED for arrangement, cost in others.items() if worded}
