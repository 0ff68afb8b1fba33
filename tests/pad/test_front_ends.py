"""The score pad at the screen and by lines."""

import re

import pytest
from textual.events import Key

from hedgerow.drawing.palette import Look
from hedgerow.sessions.registry import PadRequest, TableRequest
from tests.cli.running import run
from tests.pad.tables import ANSWERS, GARDEN, TOTALS, VILLAGE, answer, at, new_pad, total
from tests.screen import Screen
from tests.support import plugin_of


def plain(game, *typed):
    result = run("pad", game, "--plain", typed=typed)
    assert result.exit_code == 0
    return result.stdout


@pytest.mark.parametrize(("game", "most"), [("village-green", 50), ("pergola", 60)])
def test_one_player_takes_few_keys_and_ends_on_the_result(game, most):
    keys = [key for text in ANSWERS[game] for key in (*text, "enter")]
    assert len(keys) <= most
    screen = Screen(PadRequest(game)).type("A").press("enter")
    screen.send(*(Key(key, key if len(key) == 1 else None) for key in keys[:-1]))
    assert screen.cut == []
    screen.press("enter")
    assert type(screen.top).__name__ == "ResultsScreen"
    assert f"A scores {TOTALS[game]} points" in screen.press("s", "escape").prose
    assert "take back" not in screen.text


def test_enter_asks_before_it_takes_one_of_several_choices():
    at(answer(new_pad("pergola", "Ann"), *GARDEN), "small buttercups").clear()
    screen = Screen(PadRequest("pergola")).press("0", "tab")
    assert "Which?" in screen.prose
    without = total(screen.top.pad)
    # It makes a pair with a large one.
    assert total(screen.press("down", "enter").top.pad) == without + 3
    for entry in ("magnolias +1 2 4 2 1 1", "small buttercups 1 flower", "cascade bonuses hon"):
        assert re.search(entry, screen.text)
    assert screen.cut == []


def test_a_list_of_names_in_one_seat_of_the_set_up_is_given_a_seat_each():
    screen = Screen(TableRequest("pergola", None, None)).type("A, B and C").press("enter")
    assert re.search(r"Seat 1 +A .*\n.*Seat 2 +B .*\n.*Seat 3 +C +person", screen.text)


def test_by_lines_noughts_and_slips_bring_a_question():
    said = plain("pergola", "Ann and Ben", "change small", "0", "1", "0", "2", "change Ben")
    assert "small buttercups: none. Ann has 0 points." in said
    assert "large buttercups: 1 flower (no bees). Ann has 0 points." in said
    assert "Ben, hollyhocks." in said
    said = plain("village-green", "Ann", "u", "rosy redfrod", "no")
    assert "1. Rosie Redford Award" in said
    assert "column a: " not in said


def test_correcting_by_arrows_and_mouse_with_no_colour():
    answer(new_pad("village-green", "[/]"), *VILLAGE)
    screen = Screen(PadRequest("village-green"), look=Look(colours="none", ascii=True))
    screen.press("up", "r", "r", "down")
    assert "red rose structure (2 of 5)" in screen.prose
    screen.press("enter", "enter")
    assert "shares neither colour nor type" in screen.prose
    assert "[/]: 16" in screen.press("c", "delete").text
    screen.click("face up").press("d")
    assert "16 > 15" in screen.text
    assert screen.text.isascii()


def test_a_refusal_holds_the_cursor_and_starting_afresh_asks_first():
    answer(new_pad("pergola"), "100")
    screen = Screen(PadRequest("pergola")).press("2", "tab")
    assert "Level 1 has 2 butterflies on 1 hollyhock" in screen.prose
    assert "▲ butterflies" in screen.text
    assert "Ann: 1" in screen.press("escape", "escape", "a", "enter").text
    assert "Who played?" in screen.press("escape", "a", "y").text


def test_the_next_answer_replaces_one_that_was_refused():
    new_pad("pergola")
    screen = Screen(PadRequest("pergola")).press("x", "enter", "1", "1", "1", "enter")
    assert "Ann: 6" in screen.text


@pytest.mark.parametrize("game", ANSWERS)
def test_every_question_fits_the_narrowest_screen(game):
    assert max(len(f"{field.name}. {field.question}") for field in plugin_of(game).pad.fields) <= 78


def test_the_space_being_entered_is_framed():
    at(new_pad("village-green"), "b2").clear()
    assert re.search("┗━+ b2 ━+┛", Screen(PadRequest("village-green"), look=Look(colours="none")).text)


def test_by_lines_a_pad_is_left_carried_on_and_corrected():
    said = plain("pergola", "", "Ann, Ben", *GARDEN[:3], "9", "quit")
    assert "empty name" in said
    assert "Level 1 has 9 ladybugs" in said
    assert "Carry on with: hedgerow pad pergola" in said
    said = plain("pergola", *GARDEN[3:], "111", *[""] * 14, "change Ben's hollyhocks", "222", "")
    assert "Ann wins with 136 points" in said
    assert said.index("Ben has 6 points") < said.index("Game over") < said.index("Ben has 12 points")
    assert "Who played?" in plain("pergola")


def test_by_lines_letters_that_fit_several_cards_bring_a_question():
    said = plain("village-green", "Ann", "change a1", "rr", "1", "result", "no", "look", "afresh", "yes")
    assert "  2. red rose structure" in said
    assert "a1: red rose pond. Ann has 3 points." in said
    assert "nothing is entered for village and 14 more" in said
    assert "Game over" not in said
    assert said.count("Who played?") == 2
