"""Frames as they leave for the terminal, decoded again."""

from random import Random

import pytest
from PIL import Image, ImageChops, ImageStat

from hedgerow.drawing.tiles import tile
from hedgerow.tui.terminal.frames import FrameWriter
from hedgerow.tui.terminal.graphics import kitty
from hedgerow.tui.terminal.graphics.choice import Graphics
from tests.pixel_terminal import PixelScreen
from tests.terminal import Emulator

BOTH = pytest.mark.parametrize("protocol", ["sixel", "kitty"])
AS_TILES = "8;38;2;0;0;0;48;2;255;255;255"


class Wire:
    def __init__(self, protocol="blocks", cell=(10, 20), depth="true", width=80):
        self.writer, self.far_end = (
            FrameWriter(Graphics(protocol, "", cell), depth),
            PixelScreen(Emulator(width, 24), cell),
        )
        self.writer.forget(24)

    def send(self, *segments, x=0, y=0):
        sent = self.writer.rewrite(frame(segments, x, y))
        self.far_end.feed(sent.encode())
        return sent


def frame(segments, x, y):
    """As Textual writes one."""
    styled = "".join(f"\x1b[{style}m{''.join(text)}\x1b[0m" for text, style in segments)
    return f"\x1b[{y + 1};{x + 1}H{styled}\x1b[1;1H"


def speckled(seed, cell=(10, 20), colours=((255, 0, 0), (0, 102, 51), (204, 255, 255))):
    """A picture in colours that sixel has exactly, and its tile."""
    pixels = b"".join(map(bytes, Random(seed).choices(colours, k=cell[0] * cell[1])))
    picture = Image.frombytes("RGB", cell, pixels)
    return picture, tile(picture.transpose(Image.Transpose.TRANSPOSE).tobytes(), cell)


def test_the_screen_ends_up_as_if_every_frame_had_been_sent_whole():
    chance, wire, direct = Random(1), Wire(), PixelScreen()
    styles = ["1", "31;49", "4;7;92;104", "38;5;200", "38;2;1;2;3;48;2;4;5;6", "1;38;2;1;2;3;48;2;9;9;9"]

    def seen(screen):
        cells = [screen.buffer[y][x] for y in range(3) for x in range(30)]
        return [each.bg if each.data == " " and not each.reverse else each for each in cells]

    for _ in range(300):
        segments = [(chance.choice(["ab", " ", "▀▀", "a  ", "é"]), chance.choice(styles)) for _ in range(4)]
        x, y = chance.randrange(8), chance.randrange(3)
        wire.send(*segments, x=x, y=y)
        direct.feed(frame(segments, x, y).encode())
        assert seen(wire.far_end.screen) == seen(direct.screen)


def test_only_what_differs_is_sent_until_the_screen_is_forgotten():
    wire = Wire()
    wire.send(("庭園 same", "1"), ("old", "4"))
    sent = wire.send(("庭園 same", "1"), ("new", "4"))
    assert "same" not in sent
    assert "\x1b[1;10H\x1b[0;4mnew" in sent
    wire.writer.forget(24)
    assert "same" in wire.send(("庭園 same", "1"), ("new", "4"))


@pytest.mark.parametrize(
    ("depth", "codes"),
    [
        ("true", "48;2;28;28;28;38;2;135;215;255"),
        ("256", "48;5;234;38;5;117"),
        ("sixel", "48;2;28;28;28;38;2;135;214;255"),
    ],
)
def test_colours_are_sent_as_the_terminal_has_them(depth, codes):
    assert f"\x1b[{codes}mx" in Wire(depth=depth).send(("x", "38;2;135;215;255;48;2;28;28;28"))


def test_among_256_colours_wood_is_brown_and_a_dull_dark_green_is_not_a_bright_one():
    assert "48;5;236;38;5;94m" in Wire(depth="256").send(("x", "38;2;138;90;43;48;2;42;53;42"))


@BOTH
@pytest.mark.parametrize("cell", [(10, 20), (7, 13), (18, 36)], ids=str)
def test_a_row_of_tiles_decodes_to_its_picture(protocol, cell):
    wire, (pictures, tiles) = (
        Wire(protocol, cell),
        zip(*(speckled(n % 50, cell) for n in range(78)), strict=True),
    )
    wire.send(("a", "1"), (tiles, AS_TILES), ("z", "4"), y=5)
    assert wire.far_end.pictures == {(x, 5): picture for x, picture in enumerate(pictures, 1)}
    assert [wire.far_end.screen.buffer[5][x].data for x in (0, 79)] == ["a", "z"]


def test_sixel_keeps_broad_colours_exactly_among_hundreds_of_others():
    picture = Image.merge("RGB", [Image.linear_gradient("L").rotate(turn) for turn in (0, 90, 0)]).resize(
        (10, 20)
    )
    picture.paste((153, 204, 102), (0, 0, 10, 3))
    wire, own = Wire("sixel"), tile(picture.transpose(Image.Transpose.TRANSPOSE).tobytes(), (10, 20))
    wire.send(([own], AS_TILES))
    decoded = wire.far_end.picture_at(0, 0)
    assert decoded.crop((0, 0, 10, 3)).getcolors() == [(30, (153, 204, 102))]
    assert max(ImageStat.Stat(ImageChops.difference(decoded, picture)).mean) < 16


@BOTH
def test_a_tile_on_the_screen_is_not_sent_again(protocol):
    wire, tiles, (picture, other) = Wire(protocol), [speckled(n)[1] for n in range(40)], speckled(40)
    whole = wire.send((tiles, AS_TILES))
    tiles[20] = other
    assert len(wire.send((tiles, AS_TILES))) < len(whole) / 10
    assert wire.far_end.picture_at(20, 0) == picture


@BOTH
def test_a_tile_is_dimmed_as_its_black_and_white_were(protocol):
    wire, (_, own) = Wire(protocol), speckled(1, colours=[(255, 0, 0), (0, 255, 255)])
    wire.send(([own], AS_TILES))
    wire.send(([own], "8;38;2;51;0;0;48;2;153;102;102"))
    assert {colour for _, colour in wire.far_end.picture_at(0, 0).getcolors()} == {
        (153, 0, 0),
        (51, 102, 102),
    }


@BOTH
def test_private_use_characters_in_a_name_stay_text(protocol):
    wire, (_, own) = Wire(protocol), speckled(1)
    wire.send((f"A{own}\U0010eeee", "38;2;0;0;0;48;2;255;255;255"))
    assert wire.far_end.screen.display[0].rstrip() == f"A{own}\ufffd"


@pytest.mark.parametrize(
    ("protocol", "cell", "y"), [("sixel", (10, 20), 23), ("blocks", None, 0), ("kitty", (8, 16), 0)], ids=str
)
def test_a_tile_that_cannot_be_drawn_is_a_blank_of_its_colour(protocol, cell, y):
    wire, own = Wire(protocol, cell), tile(b"\x00\x66\x33" * 199 + b"\xff\x00\x00", (10, 20))
    assert wire.send(([own, "\U000ffff0"], AS_TILES), y=y).isascii()
    assert wire.far_end.pictures == {}
    assert wire.far_end.screen.buffer[y][0].bg == "006633"


def test_kitty_is_left_few_images_besides_those_on_the_screen_and_none_at_the_end(monkeypatch):
    monkeypatch.setattr(kitty, "_SPARE_TILES", 40)
    wire, (picture, lasting) = Wire("kitty"), speckled(0)
    wire.send(([lasting], AS_TILES), y=1)
    for turn in [*range(1, 30), 1]:
        pictures, tiles = zip(*(speckled(10 * turn + n) for n in range(10)), strict=True)
        wire.send((tiles, AS_TILES))
        assert sum(columns for _, columns in wire.far_end.images.values()) <= 11 + 40 + 10
        assert list(wire.far_end.pictures.values()) == [*pictures, picture]
    wire.far_end.feed(wire.writer.release().encode())
    assert wire.far_end.images == {}
