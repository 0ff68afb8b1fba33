"""All that one player owns."""

from functools import lru_cache
from typing import NamedTuple, TypeVar

from hedgerow.games.pergola.rules.homes import REMEMBERED, Flowers, Home, Levels, Spot, added, after_landing
from hedgerow.games.pergola.rules.pieces import (
    BUDS,
    BUTTERCUPS,
    DRAGONFLIES,
    HOLLYHOCKS,
    INSECTS,
    START,
    Dragonfly,
    Flower,
    Insect,
    Lantern,
    Plant,
    Pot,
    Requirement,
)

W = TypeVar("W", bound=str)


_grown = lru_cache(REMEMBERED)(Levels.grown)


class Piece(NamedTuple):
    """A hollyhock or a magnolia branch."""

    plant: Plant
    level: int


class Arrangement(NamedTuple):
    """The order in which things came. The rules never ask; it keeps the picture from shifting."""

    pieces: tuple[Piece, ...] = ()
    """A level's insects are on its oldest pieces, and its branches on the oldest buds below."""
    buttercups: tuple[Flower, ...] = ()
    pairs: tuple[bool, ...] = ()
    """For each pair of lavender leaves, whether it has a flower rather than a dragonfly."""
    used_lanterns: tuple[Lantern, ...] = ()


class Garden(NamedTuple):
    """All that one player has.

    Tuples of words are sorted, so that gardens which play alike are equal but for their arrangement.
    """

    flowers: Flowers = Flowers()
    hollyhocks: Levels = Levels(Insect.BUTTERFLY)
    magnolia: Levels = Levels(Insect.LADYBUG)
    heights: tuple[int, ...] = (0, 0, 0)
    """Of the columns, in the order of `HOLLYHOCKS`."""
    buds: tuple[int, ...] = (1,)
    """How many more branches each level has room for. The bare ground has room for one."""
    lavender: int = 0
    dragonflies: tuple[int, ...] = (0, 0, 0)
    leaves: tuple[str, ...] = ()
    """The colours in the birdhouse."""
    lanterns: tuple[Lantern, ...] = ()
    """Those not yet used."""
    lanterns_gained: int = 0
    pots: tuple[Pot, ...] = ()
    frog: str | None = None
    caught: tuple[Requirement, ...] = ()
    """The stacks from which a dragonfly has been taken."""
    drops: tuple[str, ...] = (START, START)
    arrangement: Arrangement = Arrangement()

    def home(self, insect: Insect) -> Home:
        return (self.flowers, self.hollyhocks, self.magnolia)[INSECTS.index(insect)]

    def plants(self, requirement: Requirement) -> int:
        match requirement:
            case Requirement.HOLLYHOCKS:
                return sum(self.heights)
            case Requirement.MAGNOLIAS:
                return sum(self.magnolia.pieces)
            case Requirement.BUTTERCUPS:
                return len(self.flowers.of(Flower.SMALL)) + len(self.flowers.of(Flower.LARGE))
            case Requirement.LAVENDER:
                return self.lavender

    def with_plant(self, plant: Plant, level: int = 0) -> "Garden":
        """The garden with one more plant. Only a magnolia branch needs its level."""
        if plant in HOLLYHOCKS:
            return self._with_hollyhock(plant)
        if plant in BUDS:
            return self._with_branch(plant, level)
        if flower := BUTTERCUPS.get(plant):
            arrangement = self.arrangement._replace(buttercups=(*self.arrangement.buttercups, flower))
            return self._replace(flowers=self.flowers.grown(flower), arrangement=arrangement)
        return self._replace(lavender=self.lavender + 1)

    def with_pair(self, flower: bool) -> "Garden":
        """The garden once a pair of lavender leaves has its flower, or else a small dragonfly."""
        arrangement = self.arrangement._replace(pairs=(*self.arrangement.pairs, flower))
        if flower:
            return self._replace(flowers=self.flowers.grown(Flower.LAVENDER), arrangement=arrangement)
        return self.with_dragonfly(Dragonfly.SMALL)._replace(arrangement=arrangement)

    def with_dragonfly(self, size: Dragonfly) -> "Garden":
        return self._replace(dragonflies=added(self.dragonflies, DRAGONFLIES.index(size), 1))

    def with_insect(self, spot: Spot, source: Spot | None = None) -> "Garden":
        """The garden once an insect has landed at the spot: a new one, or the one that leaves `source`."""
        home = after_landing(self.home(spot.insect), spot, source)
        if isinstance(home, Flowers):
            return self._replace(flowers=home)
        if spot.insect is Insect.BUTTERFLY:
            return self._replace(hollyhocks=home)
        return self._replace(magnolia=home)

    def with_lantern(self, lantern: Lantern) -> "Garden":
        return self._replace(lanterns=among(self.lanterns, lantern), lanterns_gained=self.lanterns_gained + 1)

    def using(self, lantern: Lantern) -> "Garden":
        arrangement = self.arrangement._replace(used_lanterns=(*self.arrangement.used_lanterns, lantern))
        return self._replace(lanterns=without(self.lanterns, lantern), arrangement=arrangement)

    def _with_hollyhock(self, colour: Plant) -> "Garden":
        column = HOLLYHOCKS.index(colour)
        level = self.heights[column] + 1
        return self._replace(
            hollyhocks=_grown(self.hollyhocks, level),
            heights=added(self.heights, column, 1),
            arrangement=self._laid(Piece(colour, level)),
        )

    def _with_branch(self, branch: Plant, level: int) -> "Garden":
        return self._replace(
            magnolia=_grown(self.magnolia, level),
            buds=added(added(self.buds, level - 1, -1), level, BUDS[branch]),
            arrangement=self._laid(Piece(branch, level)),
        )

    def _laid(self, piece: Piece) -> Arrangement:
        return self.arrangement._replace(pieces=(*self.arrangement.pieces, piece))


def among(words: tuple[W, ...], word: W) -> tuple[W, ...]:
    return tuple(sorted((*words, word)))


def without(words: tuple[W, ...], word: W) -> tuple[W, ...]:
    index = words.index(word)
    return words[:index] + words[index + 1 :]
