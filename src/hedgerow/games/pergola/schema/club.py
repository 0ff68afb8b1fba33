"""The 1000 Point Club: what its achievements can count in a finished garden, and its data file."""

from collections.abc import Callable, Iterator
from typing import Annotated, NamedTuple

from pydantic import Field

from hedgerow.engine.words import listed, nearest, quoted, slug
from hedgerow.files.schema import Fault, Schema, short_text, whole_number
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import BEE_SPACES, HOLLYHOCKS, INSECTS, Bonus, Flower, Requirement
from hedgerow.games.pergola.rules.scoring import BONUSES, Scorer, things
from hedgerow.games.pergola.rules.state import State
from hedgerow.history.campaign import Achievement, Campaign, CampaignProgress


class Measure(NamedTuple):
    words: str
    """To follow a number."""
    of: Callable[[Garden], int]


def _full(garden: Garden, *kinds: Flower) -> int:
    return sum(garden.flowers.of(kind).count(BEE_SPACES[kind]) for kind in kinds)


COUNTS = {
    "hollyhock-height": Measure("hollyhocks in one column", lambda g: max(g.heights)),
    "hollyhock-sets": Measure(
        "levels of all three hollyhocks", lambda g: g.hollyhocks.pieces.count(len(HOLLYHOCKS))
    ),
    "butterflies": Measure("butterflies on hollyhocks", lambda g: sum(g.hollyhocks.landed)),
    "magnolia-height": Measure("levels of magnolia", lambda g: len(g.magnolia.pieces)),
    "ladybugs-together": Measure("ladybugs on one level", lambda g: max(g.magnolia.landed, default=0)),
    "buttercups": Measure("buttercups", lambda g: g.plants(Requirement.BUTTERCUPS)),
    "full-buttercups": Measure("buttercups full of bees", lambda g: _full(g, Flower.SMALL, Flower.LARGE)),
    "lavender-leaves": Measure("lavender leaves", lambda g: g.lavender),
    "full-lavender": Measure("lavender flowers full of bees", lambda g: _full(g, Flower.LAVENDER)),
    "honey-pots": Measure("full honey pots", lambda g: len(g.pots)),
    "pond-dragonflies": Measure("dragonflies from the pond", lambda g: len(g.caught)),
    "leaf-colours": Measure("colours of leaf in the birdhouse", lambda g: len(set(g.leaves))),
    "lanterns-used": Measure("lanterns used", lambda g: g.lanterns_gained - len(g.lanterns)),
    "drops-at-bottom": Measure("drops at the bottom", lambda g: sum(drop in BONUSES for drop in g.drops)),
    "insect-sets": Measure("sets of bee, butterfly and ladybug", lambda g: things(g, Bonus.INSECT_SETS)),
    "insects": Measure("insects", lambda g: sum(g.home(insect).insects for insect in INSECTS)),
    "loose-insects": Measure("loose insects", lambda g: sum(g.home(insect).loose for insect in INSECTS)),
}
_POINTS = "points"

Limits = dict[str, Annotated[int, whole_number(0, 999)]]


class AchievementEntry(Schema):
    title: Annotated[str, short_text(20)]
    bonus: Annotated[int, whole_number(0, 999)]
    at_least: Limits = Field(default_factory=dict)
    at_most: Limits = Field(default_factory=dict)

    def faults(self) -> Iterator[Fault]:
        if not self.at_least and not self.at_most:
            yield (), f"{quoted(self.title)} has no condition; give it 'at_least' or 'at_most'"
        for key, limits in (("at_least", self.at_least), ("at_most", self.at_most)):
            for name in limits:
                if slug(name) not in (known := [*COUNTS, _POINTS]):
                    yield (key, name), f"{quoted(name)} can't be counted; {nearest(slug(name), known)}"

    def achievement(self, scorer: Scorer) -> Achievement[State]:
        counts = {**COUNTS, _POINTS: Measure("points", scorer.total)}
        least = [(counts[slug(name)], number) for name, number in self.at_least.items()]
        most = [(counts[slug(name)], number) for name, number in self.at_most.items()]

        def met(state: State) -> bool:
            garden = state.garden
            return all(c.of(garden) >= n for c, n in least) and all(c.of(garden) <= n for c, n in most)

        def progress(state: State) -> CampaignProgress:
            garden = state.garden
            shares = [min(1, c.of(garden) / n) if n else 1 for c, n in least]
            words = [f"{min(c.of(garden), n)} of {n} {c.words}" for c, n in least]
            words += [f"{c.of(garden) - n} too many {c.words}" for c, n in most if c.of(garden) > n]
            return CampaignProgress(min(shares, default=0), listed(words))

        wanted = [f"{number} {count.words}" for count, number in least]
        wanted += [f"{f'at most {number}' if number else 'no'} {count.words}" for count, number in most]
        return Achievement(self.title, self.bonus, listed(wanted), met, progress)


class ClubFile(Schema):
    goal: Annotated[int, whole_number(1, 99_999)]
    achievements: Annotated[tuple[AchievementEntry, ...], Field(max_length=30)]

    def faults(self) -> Iterator[Fault]:
        titles = [entry.title for entry in self.achievements]
        for index, title in enumerate(titles):
            if title in titles[:index]:
                yield ("achievements", index), f"{quoted(title)} is repeated; give each its own title"

    def campaign(self, scorer: Scorer) -> Campaign[State]:
        return Campaign(
            f"{self.goal} Point Club",
            self.goal,
            "These solo rules and the club are Hedgerow's own, not the published ones.",
            [entry.achievement(scorer) for entry in self.achievements],
        )
