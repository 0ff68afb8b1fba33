"""Where insects live: butterflies and ladybugs on levels, bees on flowers.

Only counts are kept, since nothing else can matter to the rules.
"""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from hedgerow.games.pergola.rules.pieces import BEE_SPACES, FLOWERS, Flower, Insect

REMEMBERED = 1 << 13
"""How many answers a cache keeps: plenty for one search, and little memory."""


class Spot(NamedTuple):
    """Any of the places that are all the same to an insect. With neither level nor flower it is loose."""

    insect: Insect
    level: int = 0
    flower: Flower | None = None
    bees: int = 0
    """How many are on that flower before the move."""

    @property
    def loose(self) -> bool:
        return not self.level and not self.flower

    @property
    def place(self) -> str:
        return f"{self.flower} {self.bees}" if self.flower else str(self.level or "loose")

    def once_landed(self) -> "Spot":
        """How the spot is named after an insect has landed there."""
        return self._replace(bees=self.bees + 1) if self.flower else self


def added(counts: tuple[int, ...], index: int, change: int) -> tuple[int, ...]:
    """The counts with one of them changed. The index just past the end starts a new count."""
    if index == len(counts):
        return (*counts, change)
    changed = list(counts)
    changed[index] += change
    return tuple(changed)


class Levels(NamedTuple):
    """The hollyhocks or the magnolia, from the ground up. Each piece has room for one insect."""

    insect: Insect
    pieces: tuple[int, ...] = ()
    landed: tuple[int, ...] = ()
    loose: int = 0

    @property
    def insects(self) -> int:
        return sum(self.landed) + self.loose

    def grown(self, level: int) -> "Levels":
        pieces, landed = added(self.pieces, level - 1, 1), added(self.landed, level - 1, 0)
        return Levels(self.insect, pieces, landed, self.loose)

    def free(self) -> list[Spot]:
        levels = enumerate(zip(self.pieces, self.landed, strict=True), 1)
        return [Spot(self.insect, level) for level, (pieces, landed) in levels if landed < pieces]

    def taken(self) -> list[Spot]:
        return [Spot(self.insect, level) for level, landed in enumerate(self.landed, 1) if landed]

    def insects_at(self, spot: Spot) -> int:
        return sum(self.landed[spot.level - 1 : spot.level]) if spot.level else self.loose

    def changed(self, spot: Spot, change: int) -> "Levels":
        """With an insect more, or one fewer, at the spot."""
        if not spot.level:
            return Levels(self.insect, self.pieces, self.landed, self.loose + change)
        return Levels(self.insect, self.pieces, added(self.landed, spot.level - 1, change), self.loose)


class Flowers(NamedTuple):
    """The bees on each flower, by kind in the order of `FLOWERS`, fullest first."""

    kinds: tuple[tuple[int, ...], ...] = ((), (), ())
    loose: int = 0

    @property
    def insect(self) -> Insect:
        return Insect.BEE

    @property
    def insects(self) -> int:
        return sum(map(sum, self.kinds)) + self.loose

    @property
    def on_buttercups(self) -> int:
        small, large, _ = self.kinds
        return sum(small) + sum(large)

    def of(self, flower: Flower) -> tuple[int, ...]:
        return self.kinds[FLOWERS.index(flower)]

    def grown(self, flower: Flower) -> "Flowers":
        return self._with(flower, (*self.of(flower), 0))

    def free(self) -> list[Spot]:
        return [spot for flower in FLOWERS for spot in self._spots(flower) if spot.bees < BEE_SPACES[flower]]

    def taken(self) -> list[Spot]:
        return [spot for flower in FLOWERS for spot in self._spots(flower) if spot.bees]

    def insects_at(self, spot: Spot) -> int:
        return self.of(spot.flower).count(spot.bees) * spot.bees if spot.flower else self.loose

    def changed(self, spot: Spot, change: int) -> "Flowers":
        """With a bee more, or one fewer, at the spot."""
        if not spot.flower:
            return Flowers(self.kinds, self.loose + change)
        bees = self.of(spot.flower)
        # The first such flower gains and the last loses, so they stay fullest first and none moves.
        index = bees.index(spot.bees) + (0 if change > 0 else bees.count(spot.bees) - 1)
        return self._with(spot.flower, added(bees, index, change))

    def _spots(self, flower: Flower) -> list[Spot]:
        return [Spot(Insect.BEE, 0, flower, bees) for bees in dict.fromkeys(self.of(flower))]

    def _with(self, flower: Flower, bees: tuple[int, ...]) -> "Flowers":
        index = FLOWERS.index(flower)
        return Flowers((*self.kinds[:index], bees, *self.kinds[index + 1 :]), self.loose)


Home: TypeAlias = Levels | Flowers


@lru_cache(REMEMBERED)
def after_landing(home: Home, spot: Spot, source: Spot | None) -> Home:
    """The home once an insect has landed at the spot: a new one, or the one that leaves `source`."""
    if source:
        home = home.changed(source, -1)
    return home.changed(spot, 1)
