"""What an action can bring, with its lanterns, leaving aside where the insects land."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple, TypeAlias

from hedgerow.games.pergola.rules.components import Components
from hedgerow.games.pergola.rules.garden import among, without
from hedgerow.games.pergola.rules.homes import REMEMBERED, added
from hedgerow.games.pergola.rules.pieces import INSECTS, Dragonfly, Insect, Leaf

InsectCounts: TypeAlias = tuple[int, ...]
"""So many of each insect, in the order of `INSECTS`."""

NO_INSECTS: InsectCounts = (0, 0, 0)


class Gain(NamedTuple):
    insects: InsectCounts = NO_INSECTS
    flutters: int = 0
    dragonflies: tuple[Dragonfly, ...] = ()
    leaf: str | None = None
    drops: tuple[str, ...] | None = None
    """Where the drops end up, if they have moved."""

    def with_insect(self, insect: Insect) -> "Gain":
        return self._replace(insects=added(self.insects, INSECTS.index(insect), 1))


NOTHING = Gain()


class ActionGains:
    """What each action could bring. Each answer includes stopping early, which can only raise a bound."""

    def __init__(self, components: Components) -> None:
        self.components = components
        self.flights = lru_cache(REMEMBERED)(self._flights)
        self.jumps = lru_cache(REMEMBERED)(self._jumps)
        self.drips = lru_cache(REMEMBERED)(self._drips)

    def _flights(self, tops: tuple[Leaf, ...]) -> Sequence[Gain]:
        if not tops:
            return [NOTHING.with_insect(insect) for insect in INSECTS]
        return [
            Gain(flutters=leaf.flutter, leaf=leaf.colour).with_insect(leaf.insect)
            for leaf in tops
            if leaf.insect
        ]

    def _jumps(
        self, frog: str | None, shut: tuple[str, ...], waiting: tuple[tuple[str, Dragonfly], ...], jumps: int
    ) -> Sequence[Gain]:
        """What the frog could gain in so many jumps.

        `waiting` is the dragonfly that the frog would win on each lily that has one for it.
        """
        lilies, gains = self.components.pond.lilies, [NOTHING]
        for lily in (lilies[frog].neighbours if frog else lilies) if jumps else ():
            if lily in shut:
                continue
            insect, won = lilies[lily].insect, tuple(size for at, size in waiting if at == lily)
            for later in self.jumps(
                lily, shut, tuple(each for each in waiting if each[0] != lily), jumps - 1
            ):
                gain = later._replace(dragonflies=tuple(sorted(later.dragonflies + won)))
                gains.append(gain.with_insect(insect) if insect else gain)
        return _distinct(gains)

    def _drips(self, drops: tuple[str, ...], drips: int) -> Sequence[Gain]:
        cascade, gains = self.components.cascade, [Gain(drops=drops)]
        steps = [
            (among(without(drops, source), space), cascade.insects.get(space))
            for source in drops
            for space in cascade.paths[source]
            if space not in drops
        ]
        for moved, shown in (steps or [(drops, None)]) if drips else ():
            gifts = (shown,) if shown else INSECTS
            gains += [later.with_insect(gift) for later in self.drips(moved, drips - 1) for gift in gifts]
        return _distinct(gains)


def _distinct(gains: Iterable[Gain]) -> Sequence[Gain]:
    return tuple(dict.fromkeys(gains))


@lru_cache(REMEMBERED)
def twinned(gained: InsectCounts, just_landed: InsectCounts, twins: int) -> Sequence[InsectCounts]:
    """Every way to spend some twin lanterns on the kinds of insect that this turn brings."""
    extras = [range(twins + 1 if new or old else 1) for new, old in zip(gained, just_landed, strict=True)]
    return [plus(gained, extra) for extra in product(*extras) if sum(extra) <= twins]


def plus(first: InsectCounts, second: InsectCounts) -> InsectCounts:
    return (first[0] + second[0], first[1] + second[1], first[2] + second[2])
