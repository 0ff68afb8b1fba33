"""Held keys and double clicks stop at a turn, a curtain or a question, and nowhere else."""

import pytest

from hedgerow.tui.app import HedgerowApp
from tests.screen import Screen, at_table
from tests.storage.results import keep, result

# Seconds to the first repeat, and between the rest: X11's and others' defaults, and the ends of their ranges.
KEYBOARDS = [(0.25, 0.03), (0.66, 0.04), (0.5, 0.083), (0.5, 0.18), (0.25, 0.4), (1.0, 0.4)]


@pytest.fixture(autouse=True)
def lasting_notices(monkeypatch):
    """Keys run on stamped time but a notice on the clock, so a busy machine could lose it unseen."""
    notify = HedgerowApp.notify
    monkeypatch.setattr(
        HedgerowApp, "notify", lambda app, text, **options: notify(app, text, **options | {"timeout": 600})
    )


def turn(screen):
    match = screen.top.match
    return match.game.turn(match.state)


def made(screen):
    return [str(step.move) for step in screen.app.screen_stack[1].match.steps]


@pytest.mark.parametrize(
    ("game", "players"), [("pergola", "Ann,Ben"), ("pergola", "Ann"), ("village-green", "Ann")]
)
def test_a_held_enter_plays_one_turn_at_any_rate_and_the_screen_says_to_let_go(game, players):
    screen = at_table(game, players)
    match = screen.top.match
    for turns, (delay, every) in enumerate(KEYBOARDS, 1):
        screen.call(screen.app.clear_notifications)
        screen.hold("enter", 16, every, delay)
        assert (turn(screen), match.turn_start) == (turns, len(match.steps))
        screen.wait_for("Let go of Enter")


def test_a_held_enter_waits_out_a_bots_turn_and_begins_no_other():
    screen = at_table("pergola", "Ann,bot:random").hold("enter", 16).settle()
    screen.gap = 0.4
    screen.press("enter", "enter")
    assert (turn(screen), screen.top.match.turn_start) == (2, len(made(screen)))


@pytest.mark.parametrize(("delay", "every"), KEYBOARDS[::5])
def test_a_held_space_that_ends_a_bots_turn_does_not_lift_the_curtain(delay, every):
    screen = at_table("village-green", "bot:random,Ann,Ben", pace="slow").press("space").settle()
    for screen.gap in (delay, every, every):
        screen.press("space")
    assert "Ann's turn. Press Space" in screen.text
    assert "Hand" not in screen.text
    screen.gap = 0.6
    assert "Hand" in screen.press("space").text


def test_a_held_space_lifts_the_curtain_and_does_no_more():
    screen = at_table("village-green").hold("space", 3)
    assert "Draw a green" in screen.text


@pytest.mark.parametrize(
    ("players", "before", "key", "question"),
    [
        ("Ann,Ben", "space 4 enter escape down down", "enter", "Take it back?"),
        ("Ann,Ben", "space space down down", "enter", "Refresh: the row goes under"),
        ("Ann", "", "space", "Your village card can"),
    ],
)
def test_a_held_key_does_not_answer_the_question_that_it_raised(players, before, key, question):
    screen = at_table("village-green", players).press(*before.split())
    moves = made(screen)
    assert question in screen.hold(key, 3, 0.4, 1.0).prose
    assert made(screen) == moves


def test_a_held_enter_does_not_accept_the_text_that_a_question_offers():
    keep(result("game", Ann=1))
    screen = Screen().press("y", "ctrl+p").type("import").hold("enter", 2)
    assert type(screen.top).__name__ == "TextQuestion"
    screen.wait_for("Let go of Enter")


@pytest.mark.parametrize(("between", "pause"), [([], 1.2), (["right", "left"], 0.05)])
def test_the_key_counts_again_after_a_pause_or_another_key(between, pause):
    screen = at_table("pergola")
    while turn(screen) == 0:
        screen.press("enter")
    moves, screen.gap = made(screen), pause
    screen.press(*between, "enter")
    assert len(made(screen)) > len(moves)


@pytest.mark.parametrize("gap", [0.05, 0.45])
def test_a_double_click_does_not_lift_the_curtain_but_a_later_click_does(gap):
    screen = at_table("village-green").press("space", "enter")
    x, y = screen.find("Enter place")
    screen.click_at(x, y).gap = gap
    screen.click_at(x + 1, y)
    assert "Hand" not in screen.text
    screen.wait_for("Let go of the mouse")
    screen.gap = 0.4
    assert "Hand" in screen.click("lift the curtain").text


def test_a_double_click_does_not_answer_the_question_that_it_raised():
    screen = at_table("village-green").press("space", "4", "enter", "u")
    answer = screen.find("Yes")
    screen.press("escape")
    # Whatever the first click was on, it lay where the answer then appears.
    screen.click_at(*answer).call(screen.top.action_command, "undo")
    screen.gap = 0.1
    assert "Take it back?" in screen.click_at(*answer).text
    screen.gap = 0.4
    assert "Take it back?" not in screen.click_at(*answer).text


@pytest.mark.parametrize("gap", [0, 0.03, 0.4])
def test_quick_tabs_and_enters_on_the_pad_each_move_a_field(gap):
    screen = Screen().press("p", "2", "a", "enter")
    pad, screen.gap = screen.top.pad, gap
    screen.press(*["tab"] * 4)
    assert pad.field == pad.fields[4]
    screen.press(*["enter"] * 3)
    assert pad.field == pad.fields[7]


def test_commands_repeat_freely_as_a_turn_begins():
    screen = at_table("pergola", "Ann,Ben")
    while turn(screen) == 0:
        screen.press("enter")
    screen.press("enter")
    screen.gap = 0.03
    moves = made(screen)
    assert len(made(screen.press("u"))) < len(moves)
    assert made(screen.press("r")) == moves
    for seat in (0, 1, 0):
        assert screen.press("v").top.inputs.seat == seat


@pytest.mark.parametrize("gap", [0.1, 0.4])
def test_steady_clicks_on_one_spot_all_count(gap):
    screen = at_table("pergola", "Ann,Ben")
    screen.gap, spot = gap, screen.find("Enter choose")
    for clicks in range(1, 4):
        before = len(made(screen))
        assert len(made(screen.click_at(*spot))) > before, clicks
