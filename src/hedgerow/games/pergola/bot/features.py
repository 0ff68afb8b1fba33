"""What the expert notices about a garden.

Each method of `Features` is one group of the network's inputs, and takes only what it needs so that its
share can be cached. Points come from the tables in use, never from the printed game.
"""

from collections.abc import Hashable
from itertools import accumulate

from hedgerow.bots.network import Inputs, numbered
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
_OFFERS = tuple(f"for_{requirement}" for requirement in Requirement)
_POTS = {f"{pot}_pot": pot for pot in Pot}
_BONUSES = {f"{bonus.name.lower()}_bonus": bonus for bonus in Bonus}


def turns_left(state: State) -> int:
    """How many turns the seat to move has after this one."""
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

    def of(self, state: State) -> dict[str, Inputs]:
        """Every group, for the mover's garden."""
        return {group: getattr(self, group)(*part) for group, part in zip(GROUPS, parts(state), strict=True)}

    def clock(self, left: int, players: int) -> Inputs:
        left = min(left, LONGEST)
        return {
            **{f"turns_left_up_to_{most}": min(left, most) for most in (2, 3, 5, 8, LONGEST)},
            "turns_left_solo": left if players == 1 else 0,
            "turns_left_at_large_table": left if players > 2 else 0,
        }

    def hollyhocks(self, levels: Levels) -> Inputs:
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
        return {
            **numbered("height", heights),
            **numbered("set_gain", [entry(sets, colours + 1) - entry(sets, colours) for colours in above]),
            "next_space_points": sum(entry(table, height + 1) for height in heights),
            "free_spaces": len(free),
            "free_space_points": sum(free),
            **numbered("best_free_space", _largest(free, 3)),
            "loose": levels.loose,
            "loose_with_room": min(levels.loose, len(free)),
            "butterflies": levels.insects,
            "gain_by_fluttering": sum(_largest(spaces, levels.insects)) - sum(taken),
        }

    def magnolia(self, levels: Levels, buds: tuple[int, ...]) -> Inputs:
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
        one_more = [crowd(landed + 1) - crowd(landed) for pieces, landed in counts if landed < pieces]
        two_more = [crowd(landed + 2) - crowd(landed) for pieces, landed in counts if landed + 1 < pieces]
        on_buds = [
            crowd(landed + 1) - crowd(landed)
            for landed, room in zip(levels.landed, buds, strict=False)
            if room
        ]
        higher = [entry(self.tables.magnolias, len(buds) + above) for above in range(4)]
        return {
            "branches": sum(levels.pieces),
            **numbered("higher_branch_points", higher),
            "next_level": min(len(buds), 5),
            "top_buds": buds[-1],
            "open_buds": len(open_levels),
            "widest_reach": min(max(reach), 4),
            "levels_that_can_hold_three": sum(room >= 3 for room in reach),
            "levels_of_three": sum(pieces >= 3 for pieces in levels.pieces),
            "levels_of_two": sum(pieces == 2 for pieces in levels.pieces),
            "free_spaces": sum(levels.pieces) - sum(levels.landed),
            **numbered("best_free_space", _largest(one_more, 2)),
            "best_two_spaces": max(two_more, default=0),
            "best_bud": max(on_buds, default=0),
            "gain_if_full": sum(map(crowd, levels.pieces)) - now,
            "gain_by_fluttering": gathered - now,
            "loose": levels.loose,
            "ladybugs": levels.insects,
        }

    def flowers(self, flowers: Flowers, lavender: int, pots: int) -> Inputs:
        tables = self.tables
        small, large = len(flowers.of(Flower.SMALL)), len(flowers.of(Flower.LARGE))
        room = small * BEE_SPACES[Flower.SMALL] + large * BEE_SPACES[Flower.LARGE]
        due = tables.honey_thresholds[pots : pots + 1]
        # What the flowers that are not full would score, by the kind and the bees that each lacks.
        waiting = {
            f"{kind}_with_{bees}_bees": flowers.of(kind).count(bees) * tables.full_flowers[kind]
            for kind in FLOWERS
            for bees in range(BEE_SPACES[kind])
        }
        return {
            "small": small,
            "large": large,
            **{
                f"unpaired_{size}_up_to_{most}": min(max(spare, 0), most) * tables.buttercup_pair
                for size, spare in (("small", small - large), ("large", large - small))
                for most in (1, 3)
            },
            "lavender_leaves": lavender,
            "odd_lavender_leaf": lavender % 2,
            **waiting,
            "has_empty_lavender": min(flowers.of(Flower.LAVENDER).count(0), 1),
            "loose": flowers.loose,
            "bees": flowers.insects,
            "bees_on_buttercups": flowers.on_buttercups,
            "room_on_buttercups": room - flowers.on_buttercups,
            "landings_short_of_honey": sum(max(0, bees - flowers.on_buttercups) for bees in due),
            "one_short_of_honey": sum(bees - flowers.on_buttercups == 1 for bees in due),
            "room_short_of_honey": sum(max(0, bees - room) for bees in due),
            "bees_short_of_honey": sum(max(0, bees - flowers.insects) for bees in due),
            "pots_left": len(tables.honey_thresholds) - pots,
        }

    def lanterns(self, lanterns: tuple[Lantern, ...], leaves: tuple[str, ...]) -> Inputs:
        colours_left = len(self.components.leaf_colours) - len(set(leaves))
        return {
            **{f"{lantern}_lanterns": lanterns.count(lantern) for lantern in Lantern},
            "leaves": len(leaves),
            "odd_leaf": len(leaves) % 2,
            "new_colour_points": colours_left * self.tables.leaf_colour,
        }

    def prizes(
        self,
        pots: tuple[Pot, ...],
        drops: tuple[str, ...],
        insects: tuple[int, int, int],
        lanterns: int,
        leaves: int,
        dragonflies: tuple[int, ...],
    ) -> Inputs:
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
        unfilled = [tables.pots[pot].of(count) for pot, count in in_pots.items() if pot not in pots]
        return {
            **{name: tables.pots[pot].points if pot in pots else 0 for name, pot in _POTS.items()},
            **numbered("best_empty_pot", _largest(unfilled, 3)),
            **{name: tables.bonuses[each].points if each in drops else 0 for name, each in _BONUSES.items()},
            **numbered("best_open_bonus", _largest(sorted(unwon, reverse=True)[: len(falling)], 2)),
            "bonus_one_drip_away": max(unwon, default=0) if 1 in drips else 0,
            **numbered("drips_left", drips),
            "drips_to_next_bonus": min(falling, default=0),
            "lanterns": lanterns,
            "dragonflies": sum(dragonflies),
            **numbered("fewest_insects", sorted(insects)[:2]),
        }

    def pond(
        self,
        frog: str | None,
        caught: tuple[Requirement, ...],
        plants: tuple[int, ...],
        stacks: tuple[Stack, ...],
    ) -> Inputs:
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
        return {
            **numbered("lacking", by_lack[1:]),
            **dict(zip(_OFFERS, by_plant, strict=True)),
            **numbered("ready_in_jumps", ready),
            "near_and_lacking_one": nearly,
            "caught": len(caught),
            "off_pond": frog is None,
        }
