"""The pad and files take the same words, and neither guesses."""

import json
from pathlib import Path

import pytest

from hedgerow.cli.options import registry_for
from hedgerow.engine.errors import BadFile
from hedgerow.files.document import Document
from hedgerow.games.village_green.wording.awards import nickname, short_title
from hedgerow.match.seats import join_names, split_names
from hedgerow.sessions.pad import PadSession
from tests.cli.running import run
from tests.pad.tables import ANSWERS, GARDEN, answer, at, new_pad, total
from tests.support import plugin_of

CARDS = plugin_of("village-green").game.components
NOTHINGS = (
    "0",
    "0 0",
    "00",
    "0,0",
    "none",
    "None.",
    "no",
    "nil",
    "n/a",
    "na",
    "-",
    "--",
    ".",
    "empty",
    "zero",
)
RELEASED_PADS = Path(__file__).parent.parent / "fixtures/folders/second-release/hedgerow/pads"


def on_pad(pad, text):
    """The table after this answer, or None if it is refused or asked about."""
    trial = pad.trial(text)
    return None if trial.refusal or pad.must_ask(text) else trial.state


def in_file(pad, **keys):
    try:
        return pad.support.finished([Document(pad.sheets[0].position | keys, {(): "file"})])
    except BadFile:
        return None


@pytest.mark.parametrize("game", ANSWERS)
def test_a_word_for_nothing_empties_the_field_or_is_not_taken(game):
    pad = answer(new_pad(game, "Ann"), *ANSWERS[game])
    for field in pad.fields:
        pad.go_to(0, field)
        assert on_pad(pad, "") == pad.state
        for text in NOTHINGS:
            if on_pad(pad, text):
                assert pad.support.shown(pad.trial(text).sheets[0].position)[field] == "", (field.name, text)


@pytest.mark.parametrize(("game", "points"), [("village-green", 1), ("pergola", 0)])
def test_a_table_with_nothing_on_it_can_be_entered_in_any_of_those_words(game, points):
    pad = new_pad(game, "Ann")
    for field in pad.fields[game == "village-green" :]:
        pad.go_to(0, field)
        for text in NOTHINGS:
            if "0" in text and field.name.endswith(("buttercups", "flowers")):
                assert pad.must_ask(text)
                assert "none" in [choice.text for choice in pad.choices(text)]
            else:
                assert pad.plugin.game.total(on_pad(pad, text), 0) == points, (field.name, text)


def test_a_stored_nought_is_still_a_flower(home):
    stored = json.loads(next(RELEASED_PADS.glob("unfinished/*.json")).read_text(encoding="utf-8"))
    stored["sheets"][1]["position"] |= {"small_buttercups": [0], "large_buttercups": [0]}
    (home / "pads/unfinished").mkdir(parents=True)
    (home / f"pads/unfinished/pergola-{stored['id']}.json").write_text(json.dumps(stored))
    pad = PadSession.open(registry_for(None), "pergola")
    assert [total(pad, seat) for seat in (0, 1)] == [17 + 9 + 17, 3]


def test_every_award_means_the_same_on_the_pad_and_in_a_file():
    pad = at(new_pad("village-green", "Ann"), "row 1")
    for award in CARDS.awards.values():
        words = award.id.replace("-", " ")
        other = words.replace("purple", "blue").replace("lilacs", "lily").replace("roses", "rose")
        for text in {award.id, award.title, short_title(award), nickname(award), words.upper(), other}:
            assert on_pad(pad, text).villages[0].awards[3] == award.id, text
            assert in_file(pad, row_awards=[text, None, None]) == on_pad(pad, text)
    for word in {word for award in CARDS.awards.values() for word in award.title.split()}:
        assert in_file(pad, row_awards=[word, None, None]) == on_pad(pad, word), word


def test_every_green_means_the_same_on_the_pad_and_in_a_file():
    pad = at(new_pad("village-green", "Ann"), "a1")
    for card in set(CARDS.greens):
        words = card.name.split("-")
        other = " ".join(reversed(words)).replace("purple", "blue").replace("lilac", "lily")
        other = other.replace("structure", "gazebo").replace("lawn", "grass")
        for text in ("".join(word[0] for word in words), " ".join(word[:2] for word in words), other):
            assert on_pad(pad, text).villages[0].greens[0] is card, text
            assert in_file(pad, greens=[[text, None, None], None, "none"]) == on_pad(pad, text)


@pytest.mark.parametrize(
    ("field", "text"),
    [
        *(("row 1", text) for text in ("lily", "variety", "3", "rosy redfrod", "the")),
        *(("a1", text) for text in ("rlo", "red rose", "red pet oak oak", "R▲ rose oak", "!")),
        ("village", "f"),
    ],
)
def test_a_card_is_never_guessed(field, text):
    pad = at(new_pad("village-green", "Ann"), field)
    assert pad.enter(text)


GARDEN_WORDS = {
    "hollyhocks": ("5 3 2", "red 5, yellow 3 and blue 2", "2b 3y 5r", "R5Y3B2", "5/3/2", "[5, 3, 2]"),
    "butterflies": ("2, 1, 1, 0, 1", "211010", "2-1-1-0-1"),
    "small buttercups": ("0 1 1", "[1,1,0]"),
    "dragonflies": ("2 small, 2 medium, 1 large", "l1 m2 s2", "1 big 2 med 2 small"),
    "loose": ("1 bee and 1 ladybird", "bees: 1, ladybugs: 1"),
    "leaves": ("5 in 4 colours", "green green yellow orange red", "green, green, yellow, orange, red"),
    "lanterns": ("03", "3 lanterns"),
    "lavender leaves": ("7 leaves",),
    "leaf colours": ("4 colours",),
    "honey pots": ("ladybird and leaf", "lad lea", "ladybug pot, leaf pot", "4, 2"),
    "cascade bonuses": ("honey pots, insect sets", "sets & honey", "h i"),
}


@pytest.mark.parametrize("name", GARDEN_WORDS)
def test_a_garden_is_worded_alike_on_the_pad_and_in_a_file(name):
    pad = at(answer(new_pad("pergola", "Ann"), *GARDEN), name)
    for text in (*GARDEN_WORDS[name], GARDEN[pad.fields.index(pad.field)]):
        keys = {name.replace(" ", "_"): text} | (
            {"leaf_colours": None} if name == "leaves" and text != "5" else {}
        )
        assert on_pad(pad, text) == in_file(pad, **keys) == pad.state, text


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("hollyhocks", "10"),
        ("hollyhocks", "red 5 red 3"),
        ("dragonflies", "3"),
        ("loose", "2 b"),
        ("leaves", "lots"),
        ("leaves", "purple pink"),
        ("lavender flowers", "0"),
        ("honey pots", "2 pots"),
        ("honey pots", "-1"),
    ],
)
def test_a_count_is_never_guessed(name, text):
    pad = at(new_pad("pergola", "Ann"), name)
    assert on_pad(pad, text) is in_file(pad, **{name.replace(" ", "_"): text}) is None


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("Ann and Ben", ["Ann", "Ben"]),
        ("Ann&Ben", ["Ann", "Ben"]),
        ("Ann, Ben AND Cat,", ["Ann", "Ben", "Cat"]),
        ("Sandy, Andy, and Mary Ann", ["Sandy", "Andy", "Mary Ann"]),
        ('"Mum and Dad" & Jo "Ace" Lee', ["Mum and Dad", 'Jo "Ace" Lee']),
        ("Ann,,Ben", ["Ann", "", "Ben"]),
    ],
)
def test_a_list_of_players_is_split(line, names):
    assert split_names(line) == split_names(join_names(names)) == names


def test_a_typed_list_of_players_is_split_but_the_flag_keeps_a_name_whole():
    run("play", "pergola", "--plain", typed=["Ann & Ben", "quit"])
    assert "takes Ann, Ben." in run("pad", "pergola", "--plain", typed=["quit"]).stdout
    run("play", "pergola", "--plain", "--players", "Ann and Ben", typed=["quit"])
    assert "Ann and Ben, hollyhocks" in run("pad", "pergola", "--plain", typed=["", "quit"]).stdout
