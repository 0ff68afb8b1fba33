"""Sharing a room among things that can each take several shapes."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from hedgerow.drawing.geometry import Rect
from hedgerow.games.pergola.board.garden.plot import Shape

Shapes: TypeAlias = tuple[Shape, ...]


@dataclass(frozen=True, eq=False)
class Group:
    members: tuple[Hashable, ...]
    """Each is another group, or else the name of a thing."""
    upright: bool
    favoured: int | None = None
    """The member that gains most from spare room."""


def row(*members: Hashable) -> Group:
    return Group(members, upright=False)


def stack(*members: Hashable, favoured: int | None = None) -> Group:
    """From the top down."""
    return Group(members, upright=True, favoured=favoured)


class Packing(NamedTuple):
    shapes: Mapping[Hashable, Shapes]
    """Those that each thing can take."""
    gutter: int
    """The columns between the members of a row."""

    def fits(self, group: Group, room: Rect) -> bool:
        return any(across <= room.width and down <= room.height for across, down in self._shapes(group))

    def rooms(self, group: Hashable, room: Rect) -> Iterator[tuple[Hashable, Rect]]:
        """Each thing's share of a room that fits. What is spare goes to each in proportion to its need."""
        if not isinstance(group, Group):
            yield group, room
            return
        gutter = 0 if group.upright else self.gutter
        length, breadth = (room.height, room.width) if group.upright else (room.width, room.height)
        length -= gutter * (len(group.members) - 1)
        needs = [_least(self._shapes(member), group.upright, breadth) for member in group.members]
        claims = [need * (4 if index == group.favoured else 1) for index, need in enumerate(needs)]
        spare, claimed = length - sum(needs), sum(claims) or 1
        shares = [need + spare * claim // claimed for need, claim in zip(needs, claims, strict=True)]
        shares[claims.index(max(claims))] += length - sum(shares)
        for member, share in zip(group.members, shares, strict=True):
            own, room = room.split_top(share) if group.upright else room.split_left(share, gutter)
            yield from self.rooms(member, own)

    def _shapes(self, group: Hashable) -> Shapes:
        if not isinstance(group, Group):
            return self.shapes[group]
        members = tuple([self._shapes(member) for member in group.members])
        return _joined(members, group.upright, 0 if group.upright else self.gutter * (len(members) - 1))


@lru_cache(2048)
def _joined(members: Sequence[Shapes], upright: bool, gutters: int) -> Shapes:
    """For each breadth that all the members can keep to, the least length that they come to."""
    narrowest = max(min(shape[not upright] for shape in shapes) for shapes in members)
    breadths = {shape[not upright] for shapes in members for shape in shapes}
    lengths = {
        gutters + sum(_least(shapes, upright, breadth) for shapes in members): breadth
        for breadth in sorted(breadths, reverse=True)
        if breadth >= narrowest
    }
    return tuple((breadth, length) if upright else (length, breadth) for length, breadth in lengths.items())


def _least(shapes: Shapes, upright: bool, breadth: int) -> int:
    return min(shape[upright] for shape in shapes if shape[not upright] <= breadth)
