"""Slips of the hand and odd keyboards, through a real pseudo-terminal."""

import sys

import pytest

from tests.terminal import HEDGEROW, WATCHED, WarmTerminal
from tests.tui.playing import CURTAIN, command, moves, saved_match


def turns(save):
    match = saved_match(save)
    return match.game.turn(match.state)


@pytest.mark.parametrize("batched", [False, True])
def test_a_held_enter_finishes_one_turn_and_counts_again_after_another_key(save, batched):
    with WarmTerminal(command(save, "pergola", program=WATCHED)) as terminal:
        terminal.wait_for("? help")
        terminal.send("\r" * 200) if batched else terminal.hold("\r", 1.5)
        terminal.catch_up().wait_for("Let go of Enter")
        assert (turns(save), moves(save)[-1]) == (1, "end")
        made = len(moves(save))
        terminal.send("\r").wait_until(lambda: len(moves(save)) > made)


def test_a_double_click_does_one_thing(save):
    with WarmTerminal(command(save, program=WATCHED)) as terminal:
        terminal.wait_for(CURTAIN).send(" \r").wait_for("Enter place").catch_up().settle()
        assert "Hand" not in terminal.click("Enter place", times=2).wait_for(CURTAIN).catch_up().text
        assert "Ben's turn" in terminal.text
    assert [move.split()[0] for move in moves(save)] == ["take", "place"]


def test_keys_do_not_restart_a_bots_search(save, tmp_path):
    searches = tmp_path / "searches"
    program = f"""
import time
from hedgerow.cli.main import main
from hedgerow.sessions.game import GameSession
quick = GameSession.bot_move
def slow(session):
    work, number = quick(session), len(session.match.steps)
    def think(progress):
        with open({str(searches)!r}, "a") as file:
            print(number, file=file)
        for _ in range(300):
            progress(0)
            time.sleep(0.001)
        return work(progress)
    return think
GameSession.bot_move = slow
main()
"""
    arguments = command(save, players="bot:greedy,Ann")[3:]
    with WarmTerminal([sys.executable, "-c", program, *arguments]) as terminal:
        terminal.wait_for("? help").hold("\r", 2.5, first_repeat=0.1).wait_for("Draw a green")
        terminal.send("q").finish()
    begun = searches.read_text().split()
    assert len(begun) == len(set(begun)) > 0
    assert {step.seat for step in saved_match(save).steps} == {0}


@pytest.mark.parametrize(("tip", "log", "quit"), ["TGQ", "епй", "ЕПЙ"])
def test_keys_work_by_position_whatever_the_layout_or_caps_lock(save, tip, log, quit):
    with WarmTerminal(command(save, players="Ann")) as terminal:
        terminal.wait_for("? help").send(tip).wait_for("Tip:").send(log).wait_for("No moves yet")
        assert terminal.send(log + quit).finish() == 0


@pytest.mark.parametrize("ctrl_c", ["\x03", "\x1b[1089;5u"])
def test_another_alphabet_brings_a_hint_and_ctrl_c_still_quits(save, ctrl_c):
    with WarmTerminal(command(save)) as terminal:
        assert terminal.wait_for(CURTAIN).send("א").wait_for("Latin letters").send(ctrl_c).finish() == 0


def test_a_bare_shift_does_nothing_in_a_lesson():
    with WarmTerminal(WATCHED) as terminal:
        terminal.wait_for("Learn to play").send("t\r").wait_for("(1 of").send("\x1b[57441;2u\x1b[57442;5u")
        assert "(1 of" in terminal.catch_up().text
        terminal.send("\r").wait_for("(2 of")


def test_a_byte_that_is_not_utf8_is_said_and_play_goes_on():
    with WarmTerminal(HEDGEROW) as terminal:
        terminal.wait_for("New game").send("n\rZo").wait_for("Zo").send(b"\xebe").wait_for("not UTF-8")
        terminal.send("e\r\r\r\r").wait_for("Zoe's turn")
        assert terminal.send("q").finish() == 0


def test_left_and_alt_backspace_edit_a_name():
    with WarmTerminal(HEDGEROW) as terminal:
        terminal.wait_for("New game").send("n\rAn Lee\x1b\x7f\x7f\x1b[Dn\r\r\r\r").wait_for("Ann's turn")


def test_names_typed_ahead_through_the_menu_and_the_form_all_arrive():
    with WarmTerminal(HEDGEROW) as terminal:
        terminal.wait_for("New game").send("n\rJo\rAl\r\r\r ").wait_for("► Jo: ", "Al: ", "Draw a green")


def test_a_capital_chooses_the_lily_of_that_name_and_is_otherwise_its_small_letter(save):
    with WarmTerminal([*command(save, "pergola", "Ann,Ben"), "--seed", "8"]) as terminal:
        terminal.wait_for("? help").send("G").wait_for("No moves yet").send("G3").wait_for("Shift+letter")
        assert terminal.send("Gq").finish() == 0
    assert "jump g" in moves(save)
