"""pond.yaml and cascade.yaml."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import Annotated

from pydantic import Field

from hedgerow.engine.words import listed, nearest, quoted
from hedgerow.files.schema import Fault, Phrases, Schema, Words, one_of, whole_number
from hedgerow.games.pergola.rules.components import Cascade, Lily, Pond
from hedgerow.games.pergola.rules.pieces import START, Bonus, Dragonfly, Insect, Requirement
from hedgerow.games.pergola.schema.words import (
    INSECTS,
    BonusWord,
    InsectWord,
    Name,
    bad_name,
    by_name,
    repeats,
)

BOTTOM = "bottom"

# The most that the smallest screen can draw.
POND_ROWS, POND_COLUMNS = 5, 11
CASCADE_ROWS, CASCADE_WIDTH = 4, 6

Need = Annotated[int, whole_number(0, 30)]
Sizes = Annotated[Words[Annotated[Dragonfly, one_of(by_name(Dragonfly), "dragonfly")]], Field(max_length=4)]


def _reached(first: Iterable[str], links: Mapping[str, Sequence[str]]) -> set[str]:
    reached: set[str] = set()
    pending = list(first)
    while pending:
        if (name := pending.pop()) not in reached:
            reached.add(name)
            pending += links.get(name, ())
    return reached


class LilyEntry(Schema):
    shows: Annotated[Insect | None, one_of({**INSECTS, "dragonflies": None, "dragonfly": None}, "lily face")]
    row: Annotated[int, whole_number(1, POND_ROWS)]
    column: Annotated[int, whole_number(1, POND_COLUMNS)]
    neighbours: Words[Name] = ()


class Needs(Schema):
    hollyhocks: Need
    magnolias: Need
    buttercups: Need
    lavender: Need


class Stacks(Schema):
    solo: Sizes
    two_players: Sizes
    three_players: Sizes
    four_players: Sizes


class PondFile(Schema):
    needs: Needs
    stacks: Stacks
    lilies: Annotated[dict[str, LilyEntry], Field(max_length=30)]

    def faults(self) -> Iterator[Fault]:
        lilies = self.lilies
        misnamed = [fault for name in lilies for fault in bad_name(("lilies", name), name, "lily")]
        yield from misnamed or (fault for name in lilies for fault in self._neighbour_faults(name))
        for (name, lily), (other_name, other) in combinations(lilies.items(), 2):
            if lily.row == other.row and abs(lily.column - other.column) < 2:
                yield (
                    ("lilies", other_name),
                    f"this lily overlaps {quoted(name)}; keep them two columns apart",
                )
        holders = sum(lily.shows is None for lily in lilies.values())
        if holders != len(Requirement):
            yield (
                ("lilies",),
                f"{holders} lilies show dragonflies; there must be one for each of the 4 stacks",
            )

    def _neighbour_faults(self, name: str) -> Iterator[Fault]:
        place, neighbours = ("lilies", name, "neighbours"), self.lilies[name].neighbours
        yield from repeats(place, neighbours)
        if not self._neighbours(name):
            yield place, f"lily {quoted(name)} has no neighbours, so a frog could never leave; list them"
        for index, other in enumerate(neighbours):
            if other == name:
                yield (*place, index), f"lily {quoted(name)} can't be its own neighbour; remove it"
            elif other not in self.lilies:
                yield (*place, index), f"unknown lily {quoted(other)}; {nearest(other, self.lilies)}"

    def _neighbours(self, name: str) -> tuple[str, ...]:
        """Those that the lily lists, and those that list it. A full list keeps its order."""
        own = self.lilies[name].neighbours
        both = tuple(other for other, lily in self.lilies.items() if other in own or name in lily.neighbours)
        return own if set(both) <= set(own) else both

    def pond(self) -> Pond:
        return Pond(
            lilies={
                name: Lily(lily.shows, self._neighbours(name), lily.row, lily.column)
                for name, lily in self.lilies.items()
            },
            needs={Requirement(name): need for name, need in self.needs},
            stacks={players: sizes for players, (_, sizes) in enumerate(self.stacks, 1)},
        )


class SpaceEntry(Schema):
    shows: InsectWord
    paths: Words[Name] = ()


class CascadeFile(Schema):
    start: Words[Name]
    spaces: Annotated[dict[str, SpaceEntry], Field(max_length=CASCADE_ROWS * CASCADE_WIDTH)]
    bottom: Phrases[BonusWord]

    def faults(self) -> Iterator[Fault]:
        yield from repeats(("bottom",), self.bottom)
        if missing := [bonus for bonus in Bonus if bonus not in self.bottom]:
            yield ("bottom",), f"the bottom lacks {listed(missing)}; list all three, left to right"
        # A fault of one kind would bring others of the next, on lines that are sound.
        misnamed = [fault for name in self.spaces for fault in bad_name(("spaces", name), name, "space")]
        yield from misnamed or [*self._path_faults()] or [*self._route_faults()] or self._size_faults()

    def _links(self) -> dict[str, tuple[str, ...]]:
        return {**{name: space.paths for name, space in self.spaces.items()}, START: self.start}

    def _path_faults(self) -> Iterator[Fault]:
        known = [*self.spaces, BOTTOM]
        for name, paths in self._links().items():
            place = ("start",) if name == START else ("spaces", name, "paths")
            yield from repeats(place, paths)
            if not paths:
                yield place, f"no path leaves {quoted(name)}; list the spaces below it, or {BOTTOM}"
            for index, below in enumerate(paths):
                if below not in known:
                    yield (
                        (*place, index),
                        f"the path to {quoted(below)} leads nowhere; {nearest(below, known)}",
                    )

    def _route_faults(self) -> Iterator[Fault]:
        links = self._links()
        reached = _reached(self.start, links)
        for name in self.spaces:
            if name not in reached:
                yield ("spaces", name), f"no drop can reach {quoted(name)}; give it a path from above"
            if name in _reached(links[name], links):
                yield ("spaces", name), f"the paths from {quoted(name)} come back to it; they must lead down"

    def _size_faults(self) -> Iterator[Fault]:
        rows = self._rows()
        if len(rows) > CASCADE_ROWS or any(len(row) > CASCADE_WIDTH for row in rows):
            most = f"{CASCADE_ROWS} rows of {CASCADE_WIDTH} spaces"
            yield ("spaces",), f"the cascade is too large to draw; keep it within {most}"

    def _rows(self) -> list[tuple[str, ...]]:
        """The spaces by row. Each is one row below the lowest that leads to it."""
        rows, left = [], list(self.spaces)
        while left:
            fed = {below for name in left for below in self.spaces[name].paths}
            rows.append(tuple(name for name in left if name not in fed))
            left = [name for name in left if name in fed]
        return rows

    def cascade(self) -> Cascade:
        bottom = tuple(map(str, self.bottom))
        paths = {
            name: tuple(space for below in paths for space in (bottom if below == BOTTOM else (below,)))
            for name, paths in self._links().items()
        }
        return Cascade(
            paths=paths | dict.fromkeys(bottom, ()),
            insects={name: space.shows for name, space in self.spaces.items()},
            rows=((START,), *self._rows(), bottom),
        )
