"""The shape of a magnolia, whose branches fork as they were played."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from hedgerow.games.pergola.board.targets import Perch
from hedgerow.games.pergola.rules.garden import Garden, Piece
from hedgerow.games.pergola.rules.pieces import BUDS, Insect, Plant

FEWEST_COLUMNS = 3


class Twig(NamedTuple):
    """A branch, or an open bud where it would grow."""

    perch: Perch
    column: int
    """Counted from the trunk."""
    parent: int
    """The column that it grows from."""
    branch: Plant | None


def grow(garden: Garden) -> Sequence[Twig]:
    """Each branch takes the free column nearest to where its bud points, and so never has to move."""
    return _grown(tuple(piece for piece in garden.arrangement.pieces if piece.plant in BUDS))


@lru_cache(64)
def _grown(pieces: tuple[Piece, ...]) -> Sequence[Twig]:
    buds: defaultdict[int, list[tuple[int, int]]] = defaultdict(list, {1: [(0, 0)]})
    used: defaultdict[int, set[int]] = defaultdict(set)
    twigs = []

    def sprout(level: int, branch: Plant | None) -> int:
        # A typed position may have a branch that no bud led to.
        parent, lean = buds[level].pop(0) if buds[level] else (0, 0)
        order = len(used[level])
        free = set(columns_of(max(order + 1, FEWEST_COLUMNS))) - used[level]
        column = min(free, key=lambda at: (abs(at - parent - lean), abs(at - parent), abs(at), at))
        twigs.append(Twig(Perch(Insect.LADYBUG, level, order=order), column, parent, branch))
        used[level].add(column)
        return column

    for plant, level in pieces:
        column = sprout(level, plant)
        leans = (0,) if plant is Plant.SINGLE else (-1, 1) if level % 2 else (1, -1)
        buds[level + 1] += [(column, lean) for lean in leans]
    for level in sorted(buds):
        while buds[level]:
            sprout(level, None)
    return twigs


def columns_of(count: int) -> range:
    """Those that a level with so many twigs may use."""
    return range(-((count - 1) // 2), count // 2 + 1)
