"""The most that a garden can still score, once the last turn has begun."""

from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from itertools import permutations, product

from hedgerow.games.pergola.puzzles.action_gains import (
    NO_INSECTS,
    NOTHING,
    ActionGains,
    Gain,
    InsectCounts,
    plus,
    twinned,
)
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.homes import REMEMBERED, Flowers, Home, Spot
from hedgerow.games.pergola.rules.legality import flutters, shortfall
from hedgerow.games.pergola.rules.pieces import (
    BUDS,
    INSECTS,
    Action,
    Bonus,
    Insect,
    Item,
    Lantern,
    Plant,
    Pot,
)
from hedgerow.games.pergola.rules.scoring import BONUSES
from hedgerow.games.pergola.rules.state import Pending, State, Task

_SHARES = [[split for split in product(range(3), repeat=3) if sum(split) == total] for total in range(3)]
"""The ways to share none, one or two flutters among the three kinds of insect."""

_SPRAWLING = 48
"""With more flutters than this for one kind of insect, the bound is more work than a node should be."""


class PergolaBound:
    """A ceiling on what a garden can still score.

    Bees, butterflies and ladybugs never get in each other's way, so the bound settles each kind by
    itself and remembers the answer. It is generous in three ways: an insect may stay loose or flutter
    twice, any decision may be skipped, and honey is had whenever enough bees could be on buttercups.
    """

    def __init__(self, game: Pergola) -> None:
        self.game = game
        self.components = game.components
        self.action_gains = ActionGains(game.components)
        self._settled = lru_cache(4 * REMEMBERED)(self._settle)

    def turns_left(self, state: State) -> int:
        return state.last_turn - state.turn

    def key(self, state: State) -> Hashable:
        return self.game.key(state)

    def ceiling(self, state: State) -> int | None:
        if self.turns_left(state) > 1 or any(len(flutters(home)) > _SPRAWLING for home in state.garden[:3]):
            return None
        if state.owed and state.owed[0].task is Task.PICK:
            return max(
                self._rest_of_turn(self.game.advance(state, take)) for take in self.game.legal_moves(state)
            )
        return self._rest_of_turn(state)

    def _rest_of_turn(self, state: State) -> int:
        items: list[Item] = []
        gifts, just_landed, action, pair = [NO_INSECTS], NO_INSECTS, None, False
        for pending in state.owed:
            if pending.task is Task.ENRICH:
                items += pending.items
            elif pending.task is Task.GAIN:
                gifts = [_counted([insect]) for insect in pending.items]
            elif pending.task is Task.TWIN:
                just_landed = _counted(pending.items)
            elif pending.task is Task.PAIR:
                pair = True
            elif pending.task is not Task.HONEY:
                action = pending
        brought = _counted(items)
        gardens = list(_planted(state.garden, [item for item in items if not isinstance(item, Insect)], pair))
        twins = gardens[0].lanterns.count(Lantern.TWIN)
        ends = [
            (gained, insects)
            for gained in (self._action(state, gardens[0], action) if action else [NOTHING])
            for gift in gifts
            for insects in twinned(plus(plus(brought, gift), gained.insects), just_landed, twins)
        ]
        return max(self._most(garden, ends) for garden in gardens)

    def _action(self, state: State, garden: Garden, pending: Pending) -> Iterator[Gain]:
        swap = pending.swappable and Lantern.SWAP in garden.lanterns
        first = not pending.optional or swap
        for action in Action if swap else (pending.task,):
            if action is Action.FLUTTER:
                yield Gain(flutters=2 if swap else pending.flutters)
            elif action is Action.BIRD:
                yield from self.action_gains.flights(tuple([pile[0] for pile in state.leaves if pile]))
            elif action is Action.DRIP:
                yield from self.action_gains.drips(garden.drops, first + garden.lanterns.count(Lantern.DRIP))
            else:
                stacks = [stack for stack in state.stacks if stack.dragonflies]
                yield from self.action_gains.jumps(
                    garden.frog,
                    tuple([s.lily for s in stacks if shortfall(self.components, state, garden, s.lily)]),
                    tuple([(s.lily, s.dragonflies[0]) for s in stacks if s.requirement not in garden.caught]),
                    first + garden.lanterns.count(Lantern.JUMP),
                )

    def _most(self, garden: Garden, ends: Sequence[tuple[Gain, InsectCounts]]) -> int:
        """The best score of a planted garden, over all that the turn could bring."""
        settled, tables = self._settled, self.components.tables
        flowers, stalks, tree = garden[:3]
        planted = (
            garden.lavender * tables.lavender_leaf
            + sum(self.game.scorer.dragonflies(garden.dragonflies))
            + len(set(garden.leaves)) * tables.leaf_colour
        )
        totals = []
        for gained, insects in ends:
            bees, butterflies, ladybugs = insects
            total = max(
                [
                    settled(flowers, bees, a) + settled(stalks, butterflies, b) + settled(tree, ladybugs, c)
                    for a, b, c in _SHARES[gained.flutters]
                ]
            )
            for size in gained.dragonflies:
                total += tables.dragonflies[size]
            if gained.leaf and gained.leaf not in garden.leaves:
                total += tables.leaf_colour
            totals.append(total + self._prizes(garden, gained, insects))
        return planted + max(totals)

    def _prizes(self, garden: Garden, gained: Gain, insects: InsectCounts) -> int:
        """The most points from honey pots and the bottom of the cascade."""
        flowers, filled = garden.flowers, len(garden.pots)
        drawn = _most_on_buttercups(flowers, insects[0], gained.flutters)
        due = len([need for need in self.components.tables.honey_thresholds[filled:] if need <= drawn])
        bonuses = [BONUSES[drop] for drop in gained.drops or garden.drops if drop in BONUSES]
        if not (filled or due or bonuses):
            return 0
        bees, butterflies, ladybugs = plus(
            insects, (flowers.insects, garden.hollyhocks.insects, garden.magnolia.insects)
        )
        things: dict[Pot | Bonus, int] = {
            Pot.BUTTERFLIES: butterflies,
            Pot.LADYBUGS: ladybugs,
            Pot.LANTERNS: garden.lanterns_gained,
            Pot.LEAVES: len(garden.leaves) + bool(gained.leaf),
            Bonus.DRAGONFLIES: sum(garden.dragonflies) + len(gained.dragonflies),
            Bonus.HONEY: filled,
            Bonus.INSECT_SETS: min(bees, butterflies, ladybugs),
        }
        rates = self.game.scorer.rates
        won: list[Pot | Bonus] = [*garden.pots, *bonuses]
        now = sum([rates[prize].of(things[prize]) for prize in won])
        if not due:
            return now
        empty = sorted((rates[pot].of(things[pot]) for pot in Pot if pot not in garden.pots), reverse=True)
        honey = rates[Bonus.HONEY].of if Bonus.HONEY in bonuses else lambda _: 0
        return now + max(sum(empty[:more]) + honey(filled + more) - honey(filled) for more in range(due + 1))

    def _settle(self, home: Home, gained: int, moves: int) -> int:
        """The most that a home and its insects score, after so many more arrive and so many flutters."""
        if gained:
            spots = (*home.free(), Spot(home.insect))
            return max(self._settled(home.changed(spot, 1), gained - 1, moves) for spot in spots)
        if moves:
            moved = [home.changed(move.source, -1).changed(move.spot, 1) for move in flutters(home)]
            return max(self._settled(each, 0, moves - 1) for each in (home, *moved))
        scorer = self.game.scorer
        if isinstance(home, Flowers):
            return scorer.buttercups(home) + sum(scorer.bees(home))
        if home.insect is Insect.BUTTERFLY:
            return sum(scorer.hollyhocks(home) + scorer.butterflies(home))
        return sum(scorer.magnolias(home) + scorer.ladybugs(home))


def _counted(items: Sequence[Item]) -> InsectCounts:
    return tuple(map(items.count, INSECTS))


@lru_cache(REMEMBERED)
def _most_on_buttercups(flowers: Flowers, gained: int, moves: int) -> int:
    small, large, _ = flowers.kinds
    return min(flowers.on_buttercups + gained + moves, flowers.insects + gained, len(small) + 2 * len(large))


def _planted(garden: Garden, items: Sequence[Item], pair: bool) -> Iterator[Garden]:
    """The garden after every way of placing a tool's plants and lanterns, and finishing a lavender pair."""
    if pair:
        for flower in (True, False):
            yield from _planted(garden.with_pair(flower), items, pair=False)
    elif not items:
        yield garden
    else:
        # Only one branch can make room for another, so no other order matters.
        for item, *rest in permutations(items) if all(item in BUDS for item in items) else [items]:
            if isinstance(item, Lantern):
                yield from _planted(garden.with_lantern(item), rest, pair=False)
            elif isinstance(item, Plant):
                levels = [level for level, room in enumerate(garden.buds, 1) if room] if item in BUDS else [0]
                paired = item is Plant.LAVENDER and garden.lavender % 2 == 1
                for level in levels:
                    yield from _planted(garden.with_plant(item, level), rest, paired)
