"""The shape of a magnolia, whose branches fork as they were played."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from hedgerow.games.pergola.board.targets import Perch
from hedgerow.games.pergola.rules.garden import Garden, Piece
from hedgerow.games.pergola.rules.pieces import BUDS, Insect, Plant

FEWEST_COLUMNS = 3
_LEANS = {None: (), Plant.SINGLE: (0,), Plant.DOUBLE: (-1, 1)}


class Twig(NamedTuple):
    """A branch, or an open bud where it would grow."""

    perch: Perch
    column: int
    """Counted from the trunk."""
    parent: int
    """The column that it grows from."""
    branch: Plant | None


def grow(garden: Garden, before: Garden | None = None) -> Sequence[Twig]:
    """No two branches cross, but that a preview's new buds go round those of the garden `before` it."""
    settled = _grown(_branches(before), ()) if before else ()
    return _grown(_branches(garden), settled)


def _branches(garden: Garden) -> tuple[Piece, ...]:
    return tuple(piece for piece in garden.arrangement.pieces if piece.plant in BUDS)


@lru_cache(64)
def _grown(pieces: tuple[Piece, ...], settled: tuple[Twig, ...]) -> tuple[Twig, ...]:
    branches: defaultdict[int, list[Plant]] = defaultdict(list)
    for plant, level in pieces:
        branches[level].append(plant)
    counts = [max(len(branches[at + 1]), sum(BUDS[each] for each in branches[at])) for at in list(branches)]
    columns = columns_of(max([FEWEST_COLUMNS, *counts, *map(len, branches.values())]))
    kept, twigs, buds = {twig.perch: twig.column for twig in settled}, list[Twig](), [(0, 0)]
    for level in range(1, max((piece.level for piece in pieces), default=0) + 2):
        # A typed position may have a branch that no bud led to.
        buds += [(0, 0)] * (len(branches[level]) - len(buds))
        perches = [Perch(Insect.LADYBUG, level, order=order) for order in range(len(buds))]
        taken, above = {kept[perch] for perch in perches if perch in kept}, []
        for perch, (parent, _), wanted in zip(perches, buds, _untangled(buds, columns), strict=True):
            free = sorted(set(columns) - taken, key=lambda at: (abs(at - wanted), at))
            column = kept[perch] if perch in kept else free[0]
            taken.add(column)
            branch = branches[level][perch.order] if perch.order < len(branches[level]) else None
            twigs.append(Twig(perch, column, parent, branch))
            above += [(column, lean) for lean in _LEANS[branch]]
        buds = above
    return tuple(twigs)


def _untangled(buds: Sequence[tuple[int, int]], columns: range) -> list[int]:
    """A column for each parent and lean: in the parents' order, and as near as can be to where it points."""
    ranked = sorted(range(len(buds)), key=buds.__getitem__)
    # Where the row would begin, were it packed round each bud in turn.
    starts = [buds[index][0] + 0.6 * buds[index][1] - rank for rank, index in enumerate(ranked)]
    found = {}
    for rank, index in enumerate(ranked):
        start = round((max(starts[: rank + 1]) + min(starts[rank:])) / 2)
        found[index] = rank + max(columns.start, min(start, columns.stop - len(buds)))
    return [found[index] for index in range(len(buds))]


def columns_of(count: int) -> range:
    """Those that a level with so many twigs may use."""
    return range(-((count - 1) // 2), count // 2 + 1)
