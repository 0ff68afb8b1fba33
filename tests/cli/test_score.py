"""`score` takes what people type, and sets files side by side."""

import json
import re
import textwrap

import pytest

from hedgerow.drawing.text import to_ascii
from hedgerow.games.village_green.board.green_cards import feature, sign
from hedgerow.games.village_green.schema.words import read_award, read_green
from hedgerow.games.village_green.wording.awards import short_title
from hedgerow.games.village_green.wording.pieces import award_words, green_words
from tests.cli.running import run
from tests.support import plugin_of

CARDS = plugin_of("village-green").game.components
GAP = "[empty, empty, empty]"
POT = "honey_pots: [leaves]\nlarge_buttercups: [2, 2]\n"


@pytest.fixture
def score(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def score(*options, **files):
        for stem, text in files.items():
            (tmp_path / f"{stem}.yaml").write_text(text, encoding="utf-8")
        return run("score", *(f"{stem}.yaml" for stem in files), *options)

    return score


def village(row, name=""):
    return f"game: village-green\nname: {name}\nvillage: face up\ngreens: [[{row}], {GAP}, {GAP}]"


def test_every_green_reads_as_the_screen_and_the_log_put_it():
    for card in CARDS.greens:
        flower, shape, rest = card.flower, sign(card)[0], feature(card)[0]
        lines = (
            [f"{flower}, {rest}", f"{shape} {flower}, {rest}", f"{flower.colour} {shape} {rest}"]
            if flower
            else [rest]
        )
        for text in (*lines, *map(to_ascii, lines), green_words(card), f"the {green_words(card)}"):
            assert read_green(text) is card, text


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("red rose 2 birches", "red-rose-birch-birch"),
        ("Red Rose, oak x2", "red-rose-oak-oak"),
        ("two willow trees blue rose", "purple-rose-willow-willow"),
        ("R▲ oak", "red-petunia-oak"),
        ("Y◆ lilac bir wil", "yellow-lilac-birch-willow"),
    ],
)
def test_other_ways_to_word_a_green(text, name):
    assert read_green(text).name == name


@pytest.mark.parametrize(
    "text", ["red rose 3 oaks", "red rose 2 ponds", "R▲ rose oak", "R▲", "red rose 12 oaks"]
)
def test_a_green_that_is_no_card_is_refused(text):
    with pytest.raises(ValueError, match=r"unknown word|needs one feature|more than one"):
        read_green(text)


def test_every_award_reads_as_the_screen_and_the_log_put_it():
    for award in CARDS.awards.values():
        short = short_title(award)
        spelled_out = short.replace("&", "and").replace("Colour", "Color")
        for text in (
            award.title,
            short,
            short.removesuffix(" Award"),
            spelled_out,
            award_words(CARDS, award.id),
        ):
            assert read_award(text, CARDS.awards.values()) == award.id, text


@pytest.mark.parametrize(
    ("text", "colours", "pot"),
    [
        ("leaves: [purple, Light Green, green, light-green]", 3, 0),
        (f"{POT}leaves: [gray, grey, pink, pink]", 2, 2),
        ("leaves: 4 colours", 4, 0),
        ("leaves: 7 different colors", 7, 0),
        ("leaf_colours: 4", 4, 0),
        ("leaves: 1", 1, 0),
        (f"{POT}leaves: 0", 0, 0),
        (f"{POT}leaves: 7 in 4 colours", 4, 3),
        (f"{POT}leaves: 8 leaves, 1 colour", 1, 4),
        (f"{POT}leaves: 7\nleaf colors: 4", 4, 3),
    ],
)
def test_leaves_in_any_colours_or_by_number(score, text, colours, pot):
    result = score("--json", garden=f"game: pergola\n{text}")
    points = {line["label"]: line["points"] for line in json.loads(result.stdout)["lines"]}
    assert (points["leaves"], points["honey pots"], result.stderr) == (colours, pot, "")


@pytest.mark.parametrize(
    ("text", "status", "message"),
    [
        ("leaves: 4", 0, "is 4 the number of different colours"),
        ("leaves: [purple, purpel]", 0, "'purple' and 'purpel' count as two colours"),
        (f"{POT}leaves: 4", 1, "is 4 the number of leaves, or of different colours?"),
        ("leaves: 7", 1, "is 7 the number of leaves, or of different colours?"),
        (f"{POT}leaves: 4 colours", 1, "the leaves pot counts every leaf"),
        ("leaves: 4 leaves", 1, "each colour scores"),
        ("leaves: 2 in 3 colours", 1, "2 leaves can't have 3 colours"),
        ("leaves: [4]", 1, "'4' is not a colour"),
        ("leaves: [two red]", 1, "'two red' is not a colour"),
        ("leaves: [red]\nleaf_colours: 2", 1, "keep one"),
    ],
)
def test_leaves_are_never_guessed_in_silence(score, text, status, message):
    result = score(garden=f"game: pergola\n{text}")
    assert result.exit_code == status
    assert message in result.stderr


def test_files_are_set_side_by_side_and_end_with_the_winner(score):
    said = score(a=village("R● pond, lawn, empty", "Ann"), ben=village("empty, empty, empty")).stdout
    assert re.search(r"Ann +ben\n.*ponds +2 +0\n.*total +3 +1\nAnn wins with 3 points.\n$", said, re.DOTALL)


def test_a_tie_is_broken_or_shared_as_each_game_says(score):
    said = score(
        a=village("lawn, empty, empty", "Ann"),
        c="game: pergola\nname: Cy",
        b=village("lawn, lawn, empty", "Ben"),
        d="game: pergola\nname: Di",
    ).stdout
    assert (
        "Ben wins with 1 point. A tie on points goes to the most green cards: Ann has 1 and Ben has 2" in said
    )
    assert "Cy and Di share the win" in said


def test_nobody_wins_while_a_file_is_refused(score):
    result = score(a="game: pergola\nleaves: 1", b="game: pergola", c="game: pergola\nlanterns: lots")
    assert result.exit_code == 1
    assert "wins" not in result.stdout
    assert "no result" in result.stdout


def test_json_stays_one_object_a_file(score):
    lines = score("--json", a="game: pergola\nname: Ann\nleaves: 1", b="game: pergola").stdout.splitlines()
    assert [(each.get("name"), each["total"]) for each in map(json.loads, lines)] == [("Ann", 1), (None, 0)]


def test_the_examples_in_the_help_score_without_a_warning(score):
    examples = re.findall(r"    game: .*?\n\n", run("score", "--help").stdout, re.DOTALL)
    results = [score(example=textwrap.dedent(example)) for example in examples]
    assert [(result.exit_code, result.stderr) for result in results] == [(0, "")] * 2
