"""The score pad's logic, and its file."""

import json
import random

import pytest

from hedgerow.cli.options import registry_for
from hedgerow.drawing.board import BoardInput
from hedgerow.engine.errors import BadArgument, BadFile
from hedgerow.games.village_green.wording.awards import short_title
from hedgerow.match.log import headline
from hedgerow.sessions.pad import PadSession
from tests.cli.running import run
from tests.pad.tables import (
    ANSWERS,
    GARDEN,
    GARDEN_POINTS,
    TOTALS,
    VILLAGE,
    VILLAGE_POINTS,
    answer,
    at,
    new_pad,
    total,
)
from tests.support import painted, plugin_of

both_games = pytest.mark.parametrize("game", ANSWERS)


def reopened(game):
    return PadSession.open(registry_for(None), game)


def history():
    return [json.loads(line) for line in run("history", "--json").stdout.splitlines()]


def test_a_village_is_scored_line_by_line():
    pad = answer(new_pad("village-green", "Ann"), *VILLAGE)
    assert {
        line.category: line.points for line in pad.plugin.game.scores(pad.state)[0].lines
    } == VILLAGE_POINTS
    assert pad.reservations() == []


def test_a_garden_is_scored_line_by_line_with_no_warning_on_the_way():
    pad = new_pad("pergola", "Ann")
    for text in GARDEN:
        assert answer(pad, text).doubts(0) == []
    assert [line.points for line in pad.plugin.game.scores(pad.state)[0].lines] == GARDEN_POINTS


def test_every_green_is_picked_by_its_initials():
    pad = at(new_pad("village-green"), "a1")
    for card in pad.plugin.game.components.greens:
        initials = "".join(word[0] for word in card.name.split("-"))
        assert [choice.text for choice in pad.choices(initials)] == [card.name]


def test_every_award_is_picked_by_its_title_and_offered_for_its_last_word():
    pad = at(new_pad("village-green"), "row 1")
    for award in pad.plugin.game.components.awards.values():
        assert [choice.text for choice in pad.choices(short_title(award))] == [award.id]
        word = award.title.removesuffix(" Award").split()[-1]
        assert award.id in [choice.text for choice in pad.choices(word[:4])]


@pytest.mark.parametrize(
    ("field", "text", "first"),
    [
        ("a1", "pond lil red", "red-lilac-pond"),
        ("a1", "RLWB", "red-lilac-birch-willow"),
        ("a1", "blue lily pond", "purple-lilac-pond"),
        ("a1", "yel rose 2 o", "yellow-rose-oak-oak"),
        ("row 1", "rosy redfrod", "red-roses"),
        ("row 1", "purple pet", "purple-petunias"),
        ("village", "d", "face down"),
    ],
)
def test_other_ways_to_pick(field, text, first):
    assert at(new_pad("village-green"), field).choices(text)[0].text == first


@pytest.mark.parametrize(
    ("field", "text", "reason"),
    [
        ("butterflies", "4", "Level 1 has 4 butterflies on 3 hollyhocks"),
        ("hollyhocks", "111", "Level 2 has 1 butterfly on 0 hollyhocks"),
        ("hollyhocks", "1234", "three numbers, for red, yellow and blue"),
        ("magnolias", "1x", "not a row of numbers"),
        ("large buttercups", "23", "from 0 to 2"),
        ("leaf colours", "6", "5 leaves can't have 6 colours"),
        ("leaf colours", "0", "5 leaves can't have 0 colours"),
        ("lanterns", "-1", "out of range"),
        ("honey pots", "5", "none of these: 1 butterflies"),
        ("honey pots", "la", "could be ladybugs or lanterns"),
    ],
)
def test_what_cannot_be_is_refused_and_changes_nothing(field, text, reason):
    pad = at(answer(new_pad("pergola"), *GARDEN), field)
    assert reason in pad.enter(text)
    assert (total(pad), pad.seat, pad.field.name) == (136, 0, field)


def test_any_entry_can_be_corrected_or_cleared():
    pad = answer(new_pad("pergola"), *GARDEN)
    # Five more hollyhocks stand alone on their levels.
    assert total(answer(at(pad, "hollyhocks"), "10 3 2")) == 141
    assert (pad.seat, pad.field.name) == (1, "hollyhocks")
    # The leaves pot and the honey bonus each lose 2.
    assert total(answer(at(pad, "honey pots"), "ladybirds")) == 137
    assert at(pad, "cascade bonuses").clear() == ""
    assert total(pad) == 130


def test_what_is_only_unlikely_is_taken_with_a_warning():
    pad = answer(new_pad("village-green"), *VILLAGE)
    answer(at(pad, "c2"), "rrp")
    assert total(pad) != 16
    assert "Ann, c2: The red rose on c2 shares neither colour nor type" in "\n".join(pad.reservations())
    answer(at(pad, "a1", seat=1), "yrp")
    answer(at(pad, "row 2", seat=1), "use of space")
    assert [doubt.text for doubt in pad.doubts(1)] == [
        "The deck has 1 copy of the yellow rose pond.",
        "The deck has 1 copy of Best Use of Space.",
    ]


def test_players_are_renamed_reordered_added_and_dropped():
    pad = answer(new_pad("pergola"), *GARDEN)
    pad.name_players("Ben, Anne, Cy")
    assert [total(pad, seat) for seat in range(3)] == [0, 136, 0]
    assert (pad.dropped_by("Ben, Cy"), pad.dropped_by("Anne"), pad.dropped_by("Jo")) == (
        ["Anne"],
        [],
        ["Anne"],
    )
    for names in ("", "Ann, ann", "a,b,c,d,e"):
        with pytest.raises(BadArgument):
            pad.name_players(names)
    assert pad.names == ("Ben", "Anne", "Cy")


@both_games
def test_a_pad_left_after_any_entry_carries_on(game):
    pad = new_pad(game)
    for number, text in enumerate(ANSWERS[game]):
        answer(pad, text)
        if number % 5 == 0:
            left, pad = pad, reopened(game)
            assert (pad.state, pad.seat, pad.field) == (left.state, left.seat, left.field)
    assert total(pad) == TOTALS[game]
    pad.discard()
    assert reopened(game).sheets == []


@pytest.mark.parametrize("damage", [("{", ""), ('"red": 5', '"red": "many"'), ('"Ben"', '"Ann"')])
def test_a_damaged_pad_is_passed_over_and_left_alone(home, damage):
    answer(new_pad("pergola"), "532")
    (path,) = home.glob("pads/unfinished/*")
    path.write_text(damaged := path.read_text().replace(*damage, 1))
    pad = reopened("pergola")
    assert pad.sheets == []
    assert f"Passed over {path}" in pad.take_news()
    pad.name_players("Cy")
    assert path.read_text() == damaged
    with pytest.raises(BadFile):
        PadSession.read(registry_for(None), path)


def test_two_copies_do_not_overwrite_each_other(home):
    one = new_pad("pergola")
    two = reopened("pergola")
    answer(one, "100")
    answer(two, "200")
    assert "new file" in two.take_news()
    assert sorted(total(PadSession.read(registry_for(None), path)) for path in home.glob("pads/*/*")) == [
        1,
        2,
    ]


@pytest.mark.parametrize("entry", ["100", None], ids=["enters more", "finishes at once"])
def test_a_second_window_does_not_overwrite_a_pad_that_the_first_has_finished(home, entry):
    one = new_pad("pergola", "Ann")
    two = reopened("pergola")
    answer(one, "300").finish()
    if entry:
        answer(two, entry)
    two.finish()
    assert "new file" in two.take_news()
    totals = sorted(total(PadSession.read(registry_for(None), path)) for path in home.glob("pads/*.json"))
    assert totals == sorted(each["scores"][0] for each in history()) == [1 if entry else 0, 3]


def test_a_second_window_that_has_the_same_entries_scores_the_same_game():
    one = answer(new_pad("pergola", "Ann"), "300")
    two, three = reopened("pergola"), reopened("pergola")
    one.finish(), two.finish()
    assert [each["scores"] for each in history()] == [[3]]
    answer(at(three, "hollyhocks"), "100").finish()
    assert [each["scores"] for each in history()] == [[3], [1]]


def test_a_second_window_wipes_no_entry_that_it_has_not_seen():
    one = new_pad("pergola")
    two = reopened("pergola")
    answer(one, "300")
    two.discard()
    assert total(reopened("pergola")) == 3


def test_a_pad_that_cannot_be_saved_says_so_once_and_adds_up(home):
    home.mkdir()
    (home / "pads").touch()
    pad = new_pad("pergola")
    assert "can't be saved" in pad.take_news()
    assert (total(answer(pad, "111")), pad.take_news()) == (6, "")
    assert "could not be saved" in pad.farewell()


def test_the_tie_break_decides_and_no_ending_is_made_up():
    pad = answer(at(new_pad("village-green"), "b2", seat=1), "l")
    session = pad.finish()
    assert headline(session.match) == "Ben wins with 1 point"
    why, rated = session.remarks()
    assert why == "A tie on points goes to the most green cards: Ann has 0 and Ben has 1."
    assert rated.startswith("Provisional ratings: Ann 14")
    assert session.match.over
    assert session.match.undo_point is None


@both_games
def test_a_finished_pad_is_in_the_history_once_however_often_it_is_corrected(home, game):
    pad = new_pad(game)
    pad.finish()
    answer(at(pad, pad.fields[0].name), *ANSWERS[game]).finish()
    (entry,) = history()
    assert (entry["game"], entry["players"], entry["scores"][0]) == (game, ["Ann", "Ben"], TOTALS[game])
    assert reopened(game).sheets == []
    (path,) = home.glob("pads/*.json")
    assert PadSession.read(registry_for(None), path).game().match.state == pad.state


@both_games
def test_any_text_is_taken_or_refused_and_the_board_can_be_drawn(game):
    rng, pad = random.Random(1), new_pad(game)
    for _ in range(150):
        pad.step(1)
        text = "".join(rng.choices("0011223 ,-rypl[(²٣李", k=rng.randrange(1, 5)))
        choices = pad.choices(text)
        pad.sheets = pad.trial(choices[0].text if choices else text).sheets
    assert total(pad) > 1
    assert str(
        painted(plugin_of(game).board(BoardInput(pad.state, pad.names, 0, active=False), None))
    ).strip()
