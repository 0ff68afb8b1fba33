"""What the expert notices about a garden.

Each method is one group of the network's inputs, and takes only what it needs so that its share can be
cached. Points come from the tables in use, never from the printed game.
"""

from collections.abc import Hashable
from itertools import accumulate

from hedgerow.games.pergola.rules.components import Components
from hedgerow.games.pergola.rules.homes import Flowers, Levels
from hedgerow.games.pergola.rules.pieces import (
    BEE_SPACES,
    FLOWERS,
    HOLLYHOCKS,
    Bonus,
    Flower,
    Lantern,
    Pot,
    Requirement,
    Stack,
)
from hedgerow.games.pergola.rules.scoring import entry
from hedgerow.games.pergola.rules.state import State

GROUPS = ("clock", "hollyhocks", "magnolia", "flowers", "lanterns", "prizes", "pond")

LONGEST = 15
"""The weights were fitted on games of this many turns. A longer wait is judged as this one."""

_REQUIREMENTS = tuple(Requirement)


def turns_left(state: State) -> int:
    """For the seat to move, after this one."""
    return (state.last_turn - state.turn - 1) // len(state.gardens)


def parts(state: State) -> tuple[tuple[Hashable, ...], ...]:
    """The arguments of each method of `Features` for the mover's garden, in the order of `GROUPS`."""
    garden = state.garden
    flowers, hollyhocks, magnolia = garden.flowers, garden.hollyhocks, garden.magnolia
    small, large, _ = flowers.kinds
    plants = (sum(garden.heights), sum(magnolia.pieces), len(small) + len(large), garden.lavender)
    insects = (flowers.insects, hollyhocks.insects, magnolia.insects)
    return (
        (turns_left(state), len(state.gardens)),
        (hollyhocks,),
        (magnolia, garden.buds),
        (flowers, garden.lavender, len(garden.pots)),
        (garden.lanterns, garden.leaves),
        (garden.pots, garden.drops, insects, garden.lanterns_gained, len(garden.leaves), garden.dragonflies),
        (garden.frog, garden.caught, plants, state.stacks),
    )


def _largest(values: list[int], count: int) -> list[int]:
    return [*sorted(values, reverse=True), *[0] * count][:count]


class Features:
    def __init__(self, components: Components) -> None:
        self.components = components
        self.tables = components.tables
        rows = components.cascade.rows
        self._drips_left = {space: depth for depth, row in enumerate(reversed(rows)) for space in row}

    def clock(self, left: int, players: int) -> list[int]:
        left = min(left, LONGEST)
        return [
            *(min(left, most) for most in (2, 3, 5, 8, LONGEST)),
            left * (players == 1),
            left * (players > 2),
        ]

    def hollyhocks(self, levels: Levels) -> list[int]:
        sets, table = self.tables.hollyhock_sets, self.tables.butterflies
        heights = [sum(colours > column for colours in levels.pieces) for column in range(len(HOLLYHOCKS))]
        above = [(*levels.pieces, 0)[height] for height in heights]
        spaces = [entry(table, level) for level, count in enumerate(levels.pieces, 1) for _ in range(count)]
        taken = [entry(table, level) for level, count in enumerate(levels.landed, 1) for _ in range(count)]
        free = [
            entry(table, level)
            for level, (pieces, landed) in enumerate(zip(levels.pieces, levels.landed, strict=True), 1)
            for _ in range(pieces - landed)
        ]
        return [
            *heights,
            *[entry(sets, colours + 1) - entry(sets, colours) for colours in above],
            sum(entry(table, height + 1) for height in heights),
            len(free),
            sum(free),
            *_largest(free, 3),
            levels.loose,
            min(levels.loose, len(free)),
            levels.insects,
            sum(_largest(spaces, levels.insects)) - sum(taken),
        ]

    def magnolia(self, levels: Levels, buds: tuple[int, ...]) -> list[int]:
        table = self.tables.ladybugs

        def crowd(ladybugs: int) -> int:
            return ladybugs * entry(table, ladybugs)

        counts = list(zip(levels.pieces, levels.landed, strict=True))
        now = sum(map(crowd, levels.landed))
        widest = sorted(levels.pieces, reverse=True)
        gathered = sum(
            crowd(max(0, min(pieces, levels.insects - before)))
            for pieces, before in zip(widest, accumulate([0, *widest]), strict=False)
        )
        open_levels = [level for level, room in enumerate(buds, 1) for _ in range(room)]
        reach = [pieces + room for pieces, room in zip((*levels.pieces, 0), buds, strict=True)]
        return [
            sum(levels.pieces),
            *[entry(self.tables.magnolias, len(buds) + higher) for higher in range(4)],
            min(len(buds), 5),
            buds[-1],
            len(open_levels),
            min(max(reach), 4),
            sum(room >= 3 for room in reach),
            sum(pieces >= 3 for pieces in levels.pieces),
            sum(pieces == 2 for pieces in levels.pieces),
            sum(levels.pieces) - sum(levels.landed),
            *_largest([crowd(landed + 1) - crowd(landed) for pieces, landed in counts if landed < pieces], 2),
            max(
                [crowd(landed + 2) - crowd(landed) for pieces, landed in counts if landed + 1 < pieces] or [0]
            ),
            max(
                [
                    crowd(landed + 1) - crowd(landed)
                    for (pieces, landed), room in zip(counts, buds, strict=False)
                    if room
                ]
                or [0]
            ),
            sum(map(crowd, levels.pieces)) - now,
            gathered - now,
            levels.loose,
            levels.insects,
        ]

    def flowers(self, flowers: Flowers, lavender: int, pots: int) -> list[int]:
        tables = self.tables
        small, large = len(flowers.of(Flower.SMALL)), len(flowers.of(Flower.LARGE))
        room = small * BEE_SPACES[Flower.SMALL] + large * BEE_SPACES[Flower.LARGE]
        due = tables.honey_thresholds[pots : pots + 1]
        # What the flowers that are not full would score, by the kind and the bees that each lacks.
        waiting = [
            flowers.of(kind).count(bees) * tables.full_flowers[kind]
            for kind in FLOWERS
            for bees in range(BEE_SPACES[kind])
        ]
        return [
            small,
            large,
            *[
                min(max(spare, 0), most) * tables.buttercup_pair
                for spare in (small - large, large - small)
                for most in (1, 3)
            ],
            lavender,
            lavender % 2,
            *waiting,
            min(flowers.of(Flower.LAVENDER).count(0), 1),
            flowers.loose,
            flowers.insects,
            flowers.on_buttercups,
            room - flowers.on_buttercups,
            sum(max(0, bees - flowers.on_buttercups) for bees in due),
            sum(bees - flowers.on_buttercups == 1 for bees in due),
            sum(max(0, bees - room) for bees in due),
            sum(max(0, bees - flowers.insects) for bees in due),
            len(tables.honey_thresholds) - pots,
        ]

    def lanterns(self, lanterns: tuple[Lantern, ...], leaves: tuple[str, ...]) -> list[int]:
        colours_left = len(self.components.leaf_colours) - len(set(leaves))
        return [
            *map(lanterns.count, Lantern),
            len(leaves),
            len(leaves) % 2,
            colours_left * self.tables.leaf_colour,
        ]

    def prizes(
        self,
        pots: tuple[Pot, ...],
        drops: tuple[str, ...],
        insects: tuple[int, int, int],
        lanterns: int,
        leaves: int,
        dragonflies: tuple[int, ...],
    ) -> list[int]:
        tables = self.tables
        _, butterflies, ladybugs = insects
        in_pots = {
            Pot.BUTTERFLIES: butterflies,
            Pot.LADYBUGS: ladybugs,
            Pot.LANTERNS: lanterns,
            Pot.LEAVES: leaves,
        }
        below = {Bonus.DRAGONFLIES: sum(dragonflies), Bonus.HONEY: len(pots), Bonus.INSECT_SETS: min(insects)}
        unwon = [tables.bonuses[bonus].of(count) for bonus, count in below.items() if bonus not in drops]
        drips = sorted(self._drips_left[drop] for drop in drops)
        falling = [left for left in drips if left]
        return [
            *[tables.pots[pot].points * (pot in pots) for pot in Pot],
            *_largest([tables.pots[pot].of(count) for pot, count in in_pots.items() if pot not in pots], 3),
            *[tables.bonuses[bonus].points * (bonus in drops) for bonus in Bonus],
            *_largest(sorted(unwon, reverse=True)[: len(falling)], 2),
            max(unwon, default=0) * (1 in drips),
            *drips,
            min(falling, default=0),
            lanterns,
            sum(dragonflies),
            *sorted(insects)[:2],
        ]

    def pond(
        self,
        frog: str | None,
        caught: tuple[Requirement, ...],
        plants: tuple[int, ...],
        stacks: tuple[Stack, ...],
    ) -> list[int]:
        """The points of the dragonflies still to be had, by the plants lacking and the jumps needed."""
        pond = self.components.pond
        near = pond.lilies[frog].neighbours if frog else tuple(pond.lilies)
        within_two = {far for lily in near for far in pond.lilies[lily].neighbours}
        by_lack, by_plant, ready, nearly = [0] * 4, [0] * len(_REQUIREMENTS), [0] * 3, 0
        for lily, requirement, dragonflies in stacks:
            if dragonflies and requirement not in caught:
                points, index = self.tables.dragonflies[dragonflies[0]], _REQUIREMENTS.index(requirement)
                lack = max(0, pond.needs[requirement] - plants[index])
                by_lack[min(lack, 3)] += points
                by_plant[index] = points
                if lack == 0:
                    ready[0 if lily in near else 1 if lily in within_two else 2] += points
                elif lack == 1 and lily in near:
                    nearly += points
        return [*by_lack[1:], *by_plant, *ready, nearly, len(caught), frog is None]
