"""Boards in real pixels, decoded from what the real program sends."""

import shlex
import sys

import pytest
from PIL import Image, ImageChops, ImageStat

from hedgerow.drawing.palette import Look
from hedgerow.drawing.tiles import FIRST, tile_of
from tests.pixel_terminal import AnsweringTerminal, WarmAnsweringTerminal
from tests.screen import at_table
from tests.terminal import LEAVE_SCREEN, WATCHED
from tests.tui.playing import command

BOTH = pytest.mark.parametrize("protocol", ["sixel", "kitty"])
ERROR = {"sixel": 14, "kitty": 0}
"""The most that a cell's pixels may be out, as a mean. A sixel image has few colours."""


def meant(screen):
    """The cells of pixels that the same game has with no terminal."""
    rows = enumerate(screen.strips)
    tiles = {
        (x, y): tile for y, strip in rows for x, char in enumerate(strip.text) if (tile := tile_of(char))
    }
    return {
        place: Image.frombytes("RGB", tile.size[::-1], tile.pixels).transpose(Image.Transpose.TRANSPOSE)
        for place, tile in tiles.items()
    }


def error(shown, expected):
    return max(ImageStat.Stat(ImageChops.difference(shown, expected)).mean)


def wait_for_picture(terminal, expected, most):
    def matches():
        shown = terminal.catch_up().pixels.pictures
        return shown.keys() == expected.keys() and all(
            shown[place].size == picture.size and error(shown[place], picture) <= most
            for place, picture in expected.items()
        )

    assert len(expected) > 100
    terminal.wait_until(matches)


def has_a_raw_tile(text):
    return any(FIRST <= ord(char) < 0x100000 for char in text)


@pytest.mark.parametrize(("protocol", "game"), [("sixel", "pergola"), ("kitty", "village-green")])
def test_what_is_sent_is_the_picture_through_moves_a_resize_and_a_change_of_font(protocol, game, save):
    twin = at_table(game, "Ann", look=Look(cell=(10, 20)))
    with WarmAnsweringTerminal(protocol, command(save, game, "Ann", program=WATCHED)) as terminal:
        wait_for_picture(terminal.wait_for("? help"), meant(twin), ERROR[protocol])
        whole = len(terminal.raw)
        wait_for_picture(terminal.send("\x1b[C"), meant(twin.press("right")), ERROR[protocol])
        assert len(terminal.raw) - whole < whole / 4
        terminal.resize(84, 25)
        wait_for_picture(terminal, meant(twin.resize(84, 25)), ERROR[protocol])
        terminal.change_font((6, 13))
        twin = at_table(game, "Ann", size=(84, 25), look=Look(cell=(6, 13))).press("right")
        wait_for_picture(terminal, meant(twin), ERROR[protocol])
        assert terminal.send("q").finish() == 0
        assert terminal.pixels.images == {}
        assert not has_a_raw_tile(terminal.raw.decode())


@BOTH
def test_a_dialog_dims_the_picture_as_it_does_the_rest_and_the_setting_acts_at_once(protocol, save):
    def settings():
        return terminal.send("\x10").wait_for("Type a command").send("settings\r").wait_for("Own components")

    with WarmAnsweringTerminal(protocol, command(save, "pergola", "Ann", program=WATCHED)) as terminal:
        bright = terminal.wait_for("Pick a tool").catch_up().pixels.pictures
        dimmed, ground = settings().catch_up().pixels.pictures, Image.new("RGB", (10, 20), "#1c1c1c")
        assert 20 < len(dimmed) < len(bright)
        for place, picture in dimmed.items():
            assert error(picture, Image.blend(bright[place], ground, 0.6)) <= ERROR[protocol] + 2
        terminal.send("\t\t\t\x1b[D").wait_for("drawn with blocks").catch_up()
        assert (terminal.pixels.pictures, terminal.pixels.images) == ({}, {})
        wait_for_picture(terminal.send("\x1b[C\x1b[27u"), bright, ERROR[protocol])


def test_ctrl_z_frees_the_images_and_fg_sends_them_again(save):
    with AnsweringTerminal("kitty", ["/bin/sh", "-i"], env={"PS1": "ready> "}) as terminal:
        terminal.wait_for("ready>").send(shlex.join(map(str, command(save, "pergola", "Ann"))) + "\n")
        before = terminal.wait_for("Pick a tool").settle().pixels.pictures
        assert before
        assert terminal.send("\x1a").wait_for("Stopped").pixels.images == {}
        terminal.screen.reset()
        terminal.send("fg\n").wait_until(lambda: terminal.pixels.pictures == before)
        terminal.send("q").wait_for("Saved in")


def test_a_crash_leaves_no_image_and_no_tile(save):
    program = """
from hedgerow.cli.main import main
from hedgerow.tui.screens.table.screen import TableScreen
def fail(self, event):
    raise KeyError(self.view.render_line(5).text)
TableScreen.on_key = fail
main()
"""
    arguments = command(save, "pergola", "Ann", program=[sys.executable, "-c", program])
    with WarmAnsweringTerminal("kitty", arguments) as terminal:
        assert terminal.wait_for("Pick a tool").pixels.images
        assert terminal.send("x").finish() == 1
        assert terminal.pixels.images == {}
        assert b"KeyError" in terminal.raw.rpartition(LEAVE_SCREEN)[2]
        assert not has_a_raw_tile(terminal.raw.decode())


def test_the_flag_gives_pixels_in_a_terminal_that_says_nothing(save):
    with WarmAnsweringTerminal(
        "silent", [*command(save, "pergola", "Ann"), "--graphics", "kitty"]
    ) as terminal:
        assert terminal.wait_for("Pick a tool").pixels.pictures


def test_neither_a_screenshot_nor_a_canvas_as_text_has_a_tile():
    screen = at_table("pergola", "Ann", look=Look(cell=(10, 20)))
    assert has_a_raw_tile(screen.text)
    assert not has_a_raw_tile(screen.call(screen.app.export_screenshot))
    assert not has_a_raw_tile(str(screen.top.view.canvas))


def test_the_menu_comes_before_the_libraries_for_pictures():
    program = (
        "import sys; sys.modules.update(PIL=None, resvg_py=None); from hedgerow.cli.main import main; main()"
    )
    with AnsweringTerminal("kitty", [sys.executable, "-c", program]) as terminal:
        assert terminal.wait_for("New game").send("o").wait_for("drawn with kitty").send("\x03").finish() == 0
