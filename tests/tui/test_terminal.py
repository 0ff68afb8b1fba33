"""The real program in a real pseudo-terminal."""

import re
import shlex
import signal
import subprocess
import sys

import pytest

from tests.screen import at_table
from tests.terminal import HEDGEROW, WATCHED, Terminal, WarmTerminal
from tests.tui.playing import CURTAIN, command, moves


@pytest.mark.parametrize(
    ("stop", "status"), [("q", 0), ("\x03", 0), (signal.SIGTERM, 143), (signal.SIGHUP, 129)], ids=str
)
def test_every_way_out_restores_the_terminal_and_says_where_the_game_is(save, stop, status):
    with Terminal(command(save)) as terminal:
        terminal.wait_for(CURTAIN).send(" \r").wait_for("discard")
        terminal.send(stop) if isinstance(stop, str) else terminal.process.send_signal(stop)
        assert terminal.finish() == status
        assert terminal.restored
        assert f"Saved in {save}".encode() in terminal.raw
    assert len(moves(save)) == 1


@pytest.mark.parametrize(
    "launcher", [[], [sys.executable, "-c", "import subprocess as s, sys; s.run(sys.argv[1:])"]]
)
def test_ctrl_z_and_fg_bring_the_screen_back_even_under_a_launcher(save, launcher):
    with Terminal(["/bin/sh", "-i"], env={"PS1": "ready> "}) as terminal:
        terminal.wait_for("ready>").send(shlex.join(map(str, launcher + command(save))) + "\n").wait_for(
            CURTAIN
        )
        terminal.send("\x1a").wait_for("Stopped")
        terminal.screen.reset()
        terminal.send("fg\n").wait_for(CURTAIN, "Village Green").send(" ").wait_for("Draw a green")
        terminal.send("q").wait_for("Saved in")


@pytest.mark.parametrize(
    ("how", "cause"),
    [
        ({"stdin": subprocess.DEVNULL}, b"standard input is not a terminal"),
        ({"stderr": subprocess.PIPE}, b"standard error is not a terminal"),
        ({"env": {"TERM": "dumb"}}, b"can't draw a screen (see TERM)"),
    ],
    ids=["stdin", "stderr", "TERM"],
)
def test_without_a_usable_terminal_it_points_to_plain(save, how, cause):
    with Terminal(command(save), **how) as terminal:
        assert terminal.finish() == 2
        said = terminal.process.communicate()[1] or terminal.raw
    assert cause + b"; add --plain" in said
    assert not save.exists()


def test_closing_the_window_ends_the_program(save):
    with Terminal(command(save)) as terminal:
        terminal.wait_for(CURTAIN).send(" \r").wait_for("discard").hang_up()
        assert terminal.process.wait(40) != 0
    assert len(moves(save)) == 1


def colours_in(raw):
    codes = [code for codes in re.findall(rb"\x1b\[([\d;]*)m", raw) for code in codes.split(b";") if code]
    return {int(code) for code in codes} & {*range(30, 39), *range(40, 49), *range(90, 108)}


@pytest.mark.parametrize("game", ["village-green", "pergola"])
def test_no_color_sends_no_colour(save, game):
    with Terminal(command(save, game, "Ann"), env={"NO_COLOR": "1"}) as terminal:
        terminal.wait_for("? help", "►")
        assert colours_in(terminal.raw) == set()


@pytest.mark.parametrize("env", [{"TERM": "linux"}, {"LC_ALL": "C"}, {"LANG": "POSIX"}], ids=str)
def test_a_console_or_an_ascii_locale_gets_ascii(save, env):
    with Terminal(command(save, "pergola", "Zoë"), env=env) as terminal:
        terminal.wait_for("? help", "Zoe")
        assert terminal.raw.isascii()
        assert (38 in colours_in(terminal.raw)) == ("TERM" not in env)


def test_the_theme_changes_at_once_and_is_remembered():
    def is_light():
        return "e0" <= terminal.screen.buffer[0][0].bg[:2] <= "ff"

    with Terminal(HEDGEROW) as terminal:
        assert terminal.wait_for("New game", "Enter choose").screen.buffer[0][0].bg == "1c1c1c"
        terminal.send("o\r").wait_until(is_light)
    with Terminal(HEDGEROW) as terminal:
        terminal.wait_for("New game")
        assert is_light()


def test_a_resize_keeps_the_game_behind_the_curtain_and_in_mid_turn(save):
    # Exported sizes must not freeze the screen either.
    with Terminal(command(save, program=WATCHED), env={"COLUMNS": "80", "LINES": "24"}) as terminal:
        for keys, words in (("", CURTAIN), (" \r\t", "discard")):
            before = terminal.send(keys).wait_for(words, "? help").catch_up().settle().text
            terminal.resize(40, 10)
            terminal.wait_for("80x24", "40x10").send(" \r\r").catch_up()
            terminal.resize(80, 24)
            terminal.wait_until(lambda before=before: terminal.text == before)
        terminal.resize(140, 42)
        terminal.wait_for("1 fits")
    assert len(moves(save)) == 1


@pytest.mark.parametrize("game", ["village-green", "pergola"])
def test_a_burst_of_keys_does_just_what_the_same_keys_do_slowly(save, game):
    names = {" ": "space", "\r": "enter", "\t": "tab", "E": "escape"}
    # `z` does nothing. Without it, a second Enter at a turn's end would be taken for a held one.
    burst = " 2\rj\t\rz\rz\rgE\rgjgEEE 3\rlgE2\rz\rz\rz\r" * 4
    slowly = at_table(game)
    match = slowly.top.match
    slowly.press(*(names.get(key, key) for key in burst))
    assert len(match.steps) > 15
    with WarmTerminal(command(save, game)) as terminal:
        # A bare Escape would be read with the next key as Alt. This is the code that leaves no doubt.
        assert terminal.wait_for("? help").send(burst.replace("E", "\x1b[27u") + "\x03").finish() == 0
    assert moves(save) == [str(step.move) for step in match.steps]


def test_the_mouse_plays(save):
    with WarmTerminal(command(save)) as terminal:
        terminal.wait_for("Press Space", "? help").click("Press Space")
        # The deck shows behind the curtain too, but moves when the hand is laid out.
        terminal.wait_for("Draw a green")
        for words in ("36 cards", "Enter draw ", "c3"):
            terminal.wait_for(words, "? help").click(words)
        terminal.wait_until(lambda: len(moves(save)) == 2)
    assert moves(save)[0] == "draw green"
    assert moves(save)[1].endswith("c3")


def test_a_crash_shows_no_hand_and_says_where_the_save_is(save):
    program = """
from hedgerow.cli.main import main
from hedgerow.tui.screens.table.screen import TableScreen
def fail(self, moves):
    hand = self.match.state.village.hand
    raise KeyError(hand)
TableScreen.play = fail
main()
"""
    with Terminal([sys.executable, "-c", program, *command(save)[3:]]) as terminal:
        assert terminal.wait_for(CURTAIN).send(" \r").finish() == 1
        report = terminal.raw.rpartition(b"\x1b[?1049l")[2].decode()
        assert terminal.restored
    assert "KeyError" in report
    assert str(save) in report
    assert not any(word in report for word in ("rose", "lilac", "petunia", "lawn"))


def test_bots_play_while_the_screen_stays_alive(save):
    with WarmTerminal(command(save, "pergola", "bot:greedy,bot:random")) as terminal:
        terminal.wait_for("is playing").send("g").wait_for("Log").send("g ").wait_for("final scores")
        assert terminal.send("q").finish() == 0
