"""The eleven rows of the score pad."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from hedgerow.engine.scores import Score, ScoreLine
from hedgerow.engine.words import counted
from hedgerow.games.pergola.rules.components import Rate, Tables
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.homes import REMEMBERED, Flowers, Levels
from hedgerow.games.pergola.rules.pieces import BEE_SPACES, DRAGONFLIES, FLOWERS, Bonus, Flower, Pot

CATEGORIES = (
    "hollyhocks",
    "butterflies",
    "magnolias",
    "ladybugs",
    "buttercups",
    "bees",
    "lavender",
    "dragonflies",
    "leaves",
    "honey pots",
    "cascade",
)

BONUSES: dict[str, Bonus] = {bonus: bonus for bonus in Bonus}
"""The bonus of each space of the cascade that has one."""

COUNTED: dict[Pot | Bonus, tuple[str, str]] = {
    Pot.BUTTERFLIES: ("butterfly", "butterflies"),
    Pot.LADYBUGS: ("ladybug", "ladybugs"),
    Pot.LANTERNS: ("lantern", "lanterns"),
    Pot.LEAVES: ("leaf", "leaves"),
    Bonus.DRAGONFLIES: ("dragonfly", "dragonflies"),
    Bonus.HONEY: ("full pot", "full pots"),
    Bonus.INSECT_SETS: ("insect set", "insect sets"),
}

_THINGS: dict[Pot | Bonus, Callable[[Garden], int]] = {
    Pot.BUTTERFLIES: lambda garden: garden.hollyhocks.insects,
    Pot.LADYBUGS: lambda garden: garden.magnolia.insects,
    Pot.LANTERNS: lambda garden: garden.lanterns_gained,
    Pot.LEAVES: lambda garden: len(garden.leaves),
    Bonus.DRAGONFLIES: lambda garden: sum(garden.dragonflies),
    Bonus.HONEY: lambda garden: len(garden.pots),
    Bonus.INSECT_SETS: lambda garden: min(
        garden.flowers.insects, garden.hollyhocks.insects, garden.magnolia.insects
    ),
}


def things(garden: Garden, prize: Pot | Bonus) -> int:
    """How many the garden has of what a honey pot or a cascade bonus counts."""
    return _THINGS[prize](garden)


def entry(table: tuple[int, ...], number: int) -> int:
    """The table's value for a level or a count."""
    return table[min(number, len(table)) - 1] if number else 0


class Scorer:
    """Scores gardens. The methods named for a category give its terms: a level, or a kind, at a time."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.rates: dict[Pot | Bonus, Rate] = dict([*tables.pots.items(), *tables.bonuses.items()])
        remember = lru_cache(REMEMBERED)
        self._stalks = remember(lambda levels: sum(self.hollyhocks(levels) + self.butterflies(levels)))
        self._tree = remember(lambda levels: sum(self.magnolias(levels) + self.ladybugs(levels)))
        self._flowers = remember(lambda flowers: self.buttercups(flowers) + sum(self.bees(flowers)))
        self._dragonflies = remember(lambda sizes: sum(self.dragonflies(sizes)))

    def hollyhocks(self, levels: Levels) -> list[int]:
        return [entry(self.tables.hollyhock_sets, colours) for colours in levels.pieces]

    def butterflies(self, levels: Levels) -> list[int]:
        return [n * entry(self.tables.butterflies, level) for level, n in enumerate(levels.landed, 1)]

    def magnolias(self, levels: Levels) -> list[int]:
        return [n * entry(self.tables.magnolias, level) for level, n in enumerate(levels.pieces, 1)]

    def ladybugs(self, levels: Levels) -> list[int]:
        return [n * entry(self.tables.ladybugs, n) for n in levels.landed]

    def buttercups(self, flowers: Flowers) -> int:
        return _buttercup_pairs(flowers) * self.tables.buttercup_pair

    def bees(self, flowers: Flowers) -> list[int]:
        return [_full(flowers, kind) * self.tables.full_flowers[kind] for kind in FLOWERS]

    def dragonflies(self, sizes: tuple[int, ...]) -> list[int]:
        return [n * self.tables.dragonflies[size] for size, n in zip(DRAGONFLIES, sizes, strict=True)]

    def prize(self, garden: Garden, prize: Pot | Bonus) -> int:
        """What a pot scores if it is full, or a bonus if a drop is on it."""
        return self.rates[prize].of(_THINGS[prize](garden))

    def total(self, garden: Garden) -> int:
        points = (
            self._stalks(garden.hollyhocks)
            + self._tree(garden.magnolia)
            + self._flowers(garden.flowers)
            + self._dragonflies(garden.dragonflies)
            + garden.lavender * self.tables.lavender_leaf
            + len(set(garden.leaves)) * self.tables.leaf_colour
        )
        for pot in garden.pots:
            points += self.prize(garden, pot)
        for drop in garden.drops:
            if drop in BONUSES:
                points += self.prize(garden, BONUSES[drop])
        return points

    def score(self, garden: Garden) -> Score:
        tables, flowers, colours = self.tables, garden.flowers, len(set(garden.leaves))
        full = [(_full(flowers, kind), f"full {kind}", tables.full_flowers[kind]) for kind in FLOWERS]
        sizes = zip(garden.dragonflies, DRAGONFLIES, strict=True)
        pairs = _buttercup_pairs(flowers)
        rows = (
            _by_level(self.hollyhocks(garden.hollyhocks)),
            _by_level(self.butterflies(garden.hollyhocks)),
            _by_level(self.magnolias(garden.magnolia)),
            _by_level(self.ladybugs(garden.magnolia)),
            _products([(pairs, "pair" if pairs == 1 else "pairs", tables.buttercup_pair)]),
            _products(full),
            _products(
                [(garden.lavender, "leaf" if garden.lavender == 1 else "leaves", tables.lavender_leaf)]
            ),
            _products((n, size, tables.dragonflies[size]) for n, size in sizes),
            _products([(colours, "colour" if colours == 1 else "colours", tables.leaf_colour)]),
            self._prizes(garden, garden.pots),
            self._prizes(garden, [BONUSES[drop] for drop in garden.drops if drop in BONUSES]),
        )
        lines = zip(CATEGORIES, rows, strict=True)
        return Score(tuple(ScoreLine(name, points, working=working) for name, (points, working) in lines))

    def _prizes(self, garden: Garden, prizes: Iterable[Pot | Bonus]) -> tuple[int, str]:
        won = [
            (self.prize(garden, prize), counted(things(garden, prize), *COUNTED[prize])) for prize in prizes
        ]
        return sum(points for points, _ in won), " + ".join(f"{points} for {what}" for points, what in won)


def _buttercup_pairs(flowers: Flowers) -> int:
    return min(len(flowers.of(Flower.SMALL)), len(flowers.of(Flower.LARGE)))


def _full(flowers: Flowers, kind: Flower) -> int:
    return flowers.of(kind).count(BEE_SPACES[kind])


def _by_level(terms: list[int]) -> tuple[int, str]:
    return sum(terms), f"by level, {' + '.join(map(str, terms))}" if any(terms) else ""


def _products(terms: Iterable[tuple[int, str, int]]) -> tuple[int, str]:
    """The sum and its working, for terms of a number of things, their name, and the points for each."""
    present = [term for term in terms if term[0]]
    working = " + ".join(f"{number} {name} x {each}" for number, name, each in present)
    return sum(number * each for number, _, each in present), working
