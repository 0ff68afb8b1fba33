"""Sharing a room among things that can each take several shapes."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from hedgerow.drawing.geometry import Rect
from hedgerow.games.pergola.board.garden.plot import Shape

Shapes: TypeAlias = tuple[Shape, ...]


@dataclass(frozen=True)
class Group:
    members: tuple[Hashable, ...]
    """Each is another group, or else the name of a thing."""
    upright: bool


def row(*members: Hashable) -> Group:
    return Group(members, upright=False)


def stack(*members: Hashable) -> Group:
    """From the top down."""
    return Group(members, upright=True)


def fits(group: Group, shapes: Mapping[Hashable, Shapes], room: Rect) -> bool:
    return any(across <= room.width and down <= room.height for across, down in _shapes(group, shapes))


def rooms(group: Hashable, shapes: Mapping[Hashable, Shapes], room: Rect) -> Iterator[tuple[Hashable, Rect]]:
    """Each thing's share of a room that fits. What is spare goes to each in proportion to its need."""
    if not isinstance(group, Group):
        yield group, room
        return
    length, breadth = (room.height, room.width) if group.upright else (room.width, room.height)
    needs = [_least(_shapes(member, shapes), group.upright, breadth) for member in group.members]
    spare, total = length - sum(needs), sum(needs) or 1
    shares = [need + spare * need // total for need in needs]
    shares[needs.index(max(needs))] += length - sum(shares)
    for member, share in zip(group.members, shares, strict=True):
        own, room = room.split_top(share) if group.upright else room.split_left(share)
        yield from rooms(member, shapes, own)


def _shapes(group: Hashable, shapes: Mapping[Hashable, Shapes]) -> Shapes:
    if not isinstance(group, Group):
        return shapes[group]
    return _joined(tuple([_shapes(member, shapes) for member in group.members]), group.upright)


@lru_cache(2048)
def _joined(members: Sequence[Shapes], upright: bool) -> Shapes:
    """For each breadth that all the members can keep to, the least length that they come to."""
    narrowest = max(min(shape[not upright] for shape in shapes) for shapes in members)
    breadths = {shape[not upright] for shapes in members for shape in shapes}
    lengths = {
        sum(_least(shapes, upright, breadth) for shapes in members): breadth
        for breadth in sorted(breadths, reverse=True)
        if breadth >= narrowest
    }
    return tuple((breadth, length) if upright else (length, breadth) for length, breadth in lengths.items())


def _least(shapes: Shapes, upright: bool, breadth: int) -> int:
    return min(shape[upright] for shape in shapes if shape[not upright] <= breadth)
