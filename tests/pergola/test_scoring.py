"""The score pad, and positions typed to be scored."""

import pytest

from hedgerow.engine.errors import BadFile
from hedgerow.files.document import read_document
from tests.pergola.support import GAME, PLUGIN, points, table

EXAMPLE = """\
game: pergola
hollyhocks: {red: 5, yellow: 3, blue: 2}
butterflies: [2, 1, 1, 0, 1]
magnolias: [1, 2, 4, 2, 1, 1]
ladybugs: [1, 2, 4]
small_buttercups: [1, 1, 0]
large_buttercups: [2, 2]
lavender_leaves: 7
lavender_flowers: [3]
dragonflies: {small: 2, medium: 2, large: 1}
loose: {bee: 1, butterfly: 0, ladybug: 1}
leaves: [green, green, red, brown, yellow]
lanterns: 3
honey_pots: [ladybugs, leaves]
cascade_bonuses: [honey, insect-sets]
"""


@pytest.fixture
def score(tmp_path):
    def score(text):
        path = tmp_path / "garden.yaml"
        path.write_text(text)
        return PLUGIN.score_position(read_document(path))

    return score


def test_the_example_scores_136(score):
    scored = score(EXAMPLE)
    assert [(line.label, line.points) for line in scored.score.lines] == [
        ("hollyhocks", 17),
        ("butterflies", 9),
        ("magnolias", 17),
        ("ladybugs", 17),
        ("buttercups", 6),
        ("bees", 20),
        ("lavender", 14),
        ("dragonflies", 13),
        ("leaves", 4),
        ("honey pots", 10),
        ("cascade", 9),
    ]
    assert (scored.score.total, scored.warnings) == (136, [])


@pytest.mark.parametrize(
    ("category", "expected", "position"),
    [
        ("hollyhocks", 6 + 3 + 1, {"hollyhocks": {"red": 1, "yellow": 3, "blue": 2}}),
        ("butterflies", 1 + 2 + 3 + 3, {"hollyhocks": {"red": 5}, "butterflies": [1, 1, 0, 1, 1]}),
        ("magnolias", 1 + 1 + 1 + 2 + 3 + 3, {"magnolias": [1] * 6}),
        ("ladybugs", 1 + 4 + 9 + 12, {"magnolias": [1, 2, 3, 4], "ladybugs": [1, 2, 3, 4]}),
        ("buttercups", 3, {"small_buttercups": [0, 0, 0], "large_buttercups": [0]}),
        (
            "bees",
            2 + 4 + 8,
            {"small_buttercups": [1], "large_buttercups": [2, 1], "lavender_flowers": [3, 2]},
        ),
        ("lavender", 6, {"lavender_leaves": 3}),
        ("dragonflies", 1 + 3 + 5, {"dragonflies": {"small": 1, "medium": 1, "large": 1}}),
        ("leaves", 2, {"leaves": ["red", "red", "brown"]}),
        ("honey pots", 1, {"honey_pots": ["leaves"], "leaves": ["red"] * 3}),
        ("honey pots", 3, {"honey_pots": ["lanterns"], "lanterns": 3, "unused": "swap"}),
        ("cascade", 3, {"cascade_bonuses": ["dragonflies"], "dragonflies": {"small": 2, "large": 1}}),
        ("cascade", 4, {"cascade_bonuses": ["honey"], "honey_pots": ["leaves", "lanterns"]}),
    ],
)
def test_each_category(category, expected, position):
    state = table(**position)
    assert points(state)[category] == expected
    assert GAME.total(state, 0) == sum(points(state).values())


def test_ruling_a_butterfly_on_level_three_scores_two():
    assert points(table(hollyhocks={"red": 3}, butterflies=[0, 0, 1]))["butterflies"] == 2


def test_loose_insects_score_only_through_pots_and_sets():
    loose = {"bee": 2, "butterfly": 3, "ladybug": 4}
    assert GAME.total(table(loose=loose), 0) == 0
    state = table(loose=loose, honey_pots=["butterflies", "ladybugs"], cascade_bonuses=["insect-sets"])
    assert (points(state)["honey pots"], points(state)["cascade"]) == (7, 2)


def test_a_position_reads_the_same_however_it_is_spelled(score):
    untidy = (
        EXAMPLE.replace("ladybug", "Ladybird").replace("insect-sets", "Insect Sets").replace("red", "RED")
    )
    assert score(untidy.replace("_leaves: 7", " leaves: '07'")).score.total == 136


def test_a_key_left_out_or_blank_means_none(score):
    assert score("game: pergola\nhollyhocks:\nleaves:\n").score.total == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("magnolias: [1, 2]\nladybugs: [0, 4]", ":3: level 2 has 4 ladybugs on 2 magnolia pieces"),
        ("butterflies: [1]", ":2: level 1 has 1 butterfly on 0 hollyhocks"),
        ("large_buttercups: [3]", "from 0 to 2"),
        ("leaves: [gren]", "did you mean 'green'"),
        ("honey_pots: [leaves, leaves]", "listed 2 times"),
        ("lanterns: 1000000", "out of range"),
        ("hollyhocks: {purple: 1}", "unknown key 'purple'"),
        ("ladybugs: []\nladybirds: []", "unknown key 'ladybirds'"),
    ],
)
def test_nonsense_is_refused(score, text, message):
    with pytest.raises(BadFile, match=message):
        score(f"game: pergola\n{text}\n")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("magnolias: [1, 3]", "room for 2 at most"),
        ("magnolias: [1, 0, 1]", "room for 0 at most"),
        ("hollyhocks: {red: 30}", "all the tools together show only"),
        ("leaves: [red, red, red, red, red, red, red]", "the set in use has 6"),
        ("lavender_leaves: 1\nlavender_flowers: [0]", "0 pairs"),
        ("dragonflies: {large: 1}", "meets 0 of the pond's requirements"),
        ("large_buttercups: [2, 2]", "4 bees on buttercups fill 1"),
        ("honey_pots: [leaves]", "could have filled 0 at most"),
        ("cascade_bonuses: [honey, dragonflies, insect-sets]", "only two drops"),
    ],
)
def test_what_could_not_arise_is_scored_with_a_warning(score, text, message):
    (warning,) = score(f"game: pergola\n{text}\n").warnings
    assert message in warning
    assert "garden.yaml:" in warning
