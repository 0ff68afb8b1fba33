"""Every award, on lines whose points were worked out from the printed table."""

import pytest

from hedgerow.games.village_green.wording.awards import describe
from tests.village_green.tables import GAME, table, village

SHORT = {
    "-": None,
    "L": "lawn",
    "S": "red rose structure",
    "P": "red rose pond",
    "b": "red petunia birch",
    "o": "red petunia oak",
    "w": "red petunia willow",
    "bb": "red rose birch birch",
    "oo": "red rose oak oak",
    "ww": "red rose willow willow",
    "bo": "red lilac birch oak",
    "ow": "red lilac oak willow",
    "wb": "red lilac willow birch",
}

CASES = {
    "polychromatism": {
        "red.rose yellow.rose purple.rose": 6,
        "red.rose yellow.lilac red.petunia": 0,
        "red.rose yellow.rose L": 0,
    },
    "floral-variety": {"red.rose red.lilac red.petunia": 6, "red.rose red.lilac yellow.rose": 0, "- - -": 0},
    "tasteful-displays": {
        "red.lilac red.lilac red.petunia": 5,
        "red.rose L -": -8,
        "red.lilac red.petunia red.rose": 1,
        "- - -": -9,
    },
    "colour-combination": {
        "purple.rose purple.lilac yellow.rose": 5,
        "red.rose L -": -8,
        "purple.rose yellow.rose red.rose": 1,
    },
    "ponds": {"P P P": 6, "P S -": 2, "L b -": 0},
    "lawns": {"S - b": -2, "L - -": 1, "L L P": 4, "L L L": 8},
    "structures": {"L - b": -2, "S - -": 1, "S S P": 2, "S S S": 4},
    "man-made-features": {"P - b": -4, "S - -": 2, "S S P": -2, "S S S": 6},
    "trees": {"bb ow b": 5, "S P L": 0},
    "forestry": {
        "- - -": -2,
        "b - -": 4,
        "bb - -": -1,
        "bb o -": -1,
        "bb ow -": -1,
        "bb ow w": 4,
        "bb ow ww": 6,
    },
    "birch-plantation": {"bb bo -": 6, "wb ww o": -4},
    "oak-plantation": {"oo o -": 9, "bo ow -": 3, "bb ww -": -6},
    "symmetrical-forestry": {
        "bb - -": 2,
        "bb b -": 2,
        "bb bb bb": 6,
        "bo ow wb": 6,
        "b o w": 0,
        "bo bo -": 4,
    },
    "wood-diversity": {"S - L": -1, "bb b -": 3, "bo - -": -1, "bo w -": 5},
    "tree-variety": {"S P L": 1, "- - -": -5, "bb S P": -3, "bo L -": 0, "bo w L": 6, "bo w -": 4},
    "use-of-space": {"S P L": 6, "S S bb": 4, "bb - -": 0, "- - -": 0},
    "scope-and-ambition": {"S P L": 3, "S - L": -1, "- - -": -9},
    "natural-habitats": {"L L bb": 8, "S S b": -1, "P - -": 0},
    "consistency": {
        "S S S": 5,
        "S S P": 0,
        "bb b -": 5,
        "bb bb b": 5,
        "oo oo oo": 10,
        "bo bo bo": 10,
        "bb ow -": 0,
    },
    "feature-variety": {"S b P": 6, "S b -": 6, "S b L": 0, "S bb P": 0, "S S b": 0, "S b o": 0, "b P -": 0},
    "integration": {
        "S - -": -2,
        "S P L": -2,
        "S bb -": 4,
        "S b o": 4,
        "S S ow": 6,
        "S b -": 0,
        "S S -": 0,
        "bb - -": 0,
    },
}
for colour, other_colour in (("red", "yellow"), ("yellow", "purple"), ("purple", "red")):
    for kind, other_kind in (("rose", "lilac"), ("petunia", "rose"), ("lilac", "petunia")):
        CASES[f"{colour}-{kind}s"] = {
            f"{colour}.{kind} {colour}.{kind} {colour}.{kind}": 9,
            f"{colour}.{kind} {other_colour}.{kind} {colour}.{other_kind}": 3,
            "L - -": 0,
        }


def spaces(names, line):
    cards = [SHORT.get(word, word.replace(".", " ") + " structure") for word in line.split()]
    return {name: card for name, card in zip(names, cards, strict=True) if card}


@pytest.mark.parametrize(
    ("award", "line", "points"), [(a, *case) for a in CASES for case in CASES[a].items()]
)
def test_an_award_scores_its_column_or_its_row(award, line, points):
    column = village(awards=(None, award), **spaces(["b1", "b2", "b3"], line), a1="red rose oak oak")
    row = village(awards=(*[None] * 5, award), **spaces(["a3", "b3", "c3"], line), c2="lawn")
    assert [score.lines[0].points for score in GAME.scores(table(column, row))] == [points, points]


def test_all_thirty_awards_have_cases():
    assert set(CASES) == set(GAME.components.awards)
    assert len(CASES) == 30


def test_descriptions_come_from_the_terms():
    awards = GAME.components.awards
    assert describe(awards["oak-plantation"]) == "3 per oak; -2 per birch; -1 per willow"
    assert describe(awards["lawns"]) == "0/1/2/3 lawns score -2/1/4/8"
