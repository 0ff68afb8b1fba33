"""What decided each row of a finished garden's score."""

from hedgerow.bots.strategy import Fact, Source
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.names import flower_name, space_name
from hedgerow.games.pergola.rules.pieces import (
    BEE_SPACES,
    DRAGONFLIES,
    FLOWERS,
    HOLLYHOCKS,
    Bonus,
    Flower,
    Pot,
)
from hedgerow.games.pergola.rules.scoring import COUNTED, things


def sources(game: Pergola, garden: Garden) -> dict[str, Source]:
    facts = _facts(garden)
    return {
        f"in {'the ' * (line.category == 'cascade')}{line.category}": Source(
            line.points, facts[line.category]
        )
        for line in game.scorer.score(garden).lines
    }


def _facts(garden: Garden) -> dict[str, dict[Fact, int]]:
    stalks, tree, flowers = garden.hollyhocks, garden.magnolia, garden.flowers
    full = {kind: flowers.of(kind).count(BEE_SPACES[kind]) for kind in reversed(FLOWERS)}
    highest = max((level for level, landed in enumerate(stalks.landed, 1) if landed), default=0)
    caught = reversed([*zip(DRAGONFLIES, garden.dragonflies, strict=True)])
    return {
        "hollyhocks": {
            Fact("you", "complete", "three-colour level"): stalks.pieces.count(len(HOLLYHOCKS)),
            Fact("you", "plant", "hollyhock"): sum(stalks.pieces),
            Fact("you", "end with", "one-colour level", worth=-1): stalks.pieces.count(1),
        },
        "butterflies": {
            Fact("you", "end with", "loose butterfly", "loose butterflies", worth=-1): stalks.loose,
            Fact("you", "land", "butterfly", "butterflies"): sum(stalks.landed),
            Fact("your highest butterfly", "climbs", "level"): highest,
        },
        "magnolias": {
            Fact("your magnolia", "grows", "branch", "branches"): sum(tree.pieces),
            Fact("your magnolia", "reaches", "level"): len(tree.pieces),
        },
        "ladybugs": {
            Fact("you", "end with", "loose ladybug", worth=-1): tree.loose,
            Fact("your fullest level", "holds", "ladybug"): max(tree.landed, default=0),
            Fact("you", "land", "ladybug"): sum(tree.landed),
            Fact("you", "end with", "lone ladybug", worth=-1): tree.landed.count(1),
        },
        "buttercups": {
            Fact("you", "make", "pair"): min(len(flowers.of(Flower.SMALL)), len(flowers.of(Flower.LARGE)))
        },
        "bees": {
            Fact("a lavender flower", "stays unfilled", worth=-1): (
                len(flowers.of(Flower.LAVENDER)) > full[Flower.LAVENDER]
            ),
            **{Fact("you", "fill", flower_name(kind)): count for kind, count in full.items()},
        },
        "lavender": {Fact("you", "grow", "lavender leaf", "lavender leaves"): garden.lavender},
        "dragonflies": {
            Fact("your frog", "catches", "dragonfly", "dragonflies"): len(garden.caught),
            **{Fact("you", "get", f"{size} dragonfly", f"{size} dragonflies"): n for size, n in caught},
        },
        "leaves": {Fact("your birdhouse", "gets", "colour"): len(set(garden.leaves))},
        "honey pots": {
            Fact("you", "fill", "pot"): len(garden.pots),
            **{Fact(f"the {pot} pot", "stays empty", worth=-1): pot not in garden.pots for pot in Pot},
            **{Fact(f"the {pot} pot", "counts", *COUNTED[pot]): things(garden, pot) for pot in garden.pots},
        },
        "cascade": {
            **{
                Fact("your drops", f"miss {space_name(each)}", worth=-1): each not in garden.drops
                for each in Bonus
            },
            **{
                Fact(space_name(each), "counts", *COUNTED[each]): things(garden, each)
                for each in Bonus
                if each in garden.drops
            },
        },
    }
