"""Terminals that answer queries as real ones do, and decode sixel and kitty's images back into pixels."""

import re
from base64 import b64decode
from io import BytesIO
from typing import NamedTuple

import pyte
from PIL import Image

from tests.terminal import Emulator, Terminal, WarmTerminal


class Model(NamedTuple):
    """What a terminal replies to each query, less the escape that begins it."""

    name: str = ""
    colours: str = ""
    cell: str = ""
    kitty: str = ""
    features: str = ""
    window_cell: tuple[int, int] = (10, 20)


_OK = "_Gi=31;OK\x1b\\"
_XTERM, _VT340 = "P>|XTerm(379)\x1b\\", "[?63;1;2;4;6;9;15;16;22;28c"

MODELS = {
    # As measured.
    "xterm": Model(_XTERM, "[?1;3S", features="[?64;1;2;6;9;15;16;17;18;21;22;28c"),
    "sixel": Model(_XTERM, "[?1;0;256S", features=_VT340),
    "sixel-16": Model(_XTERM, "[?1;0;16S", features=_VT340),
    "kitty": Model("P>|kitty(0.41.1)\x1b\\", "", "[6;20;10t", _OK, "[?62;c"),
    "old-kitty": Model("P>|kitty(0.26.5)\x1b\\", "", "[6;20;10t", _OK, "[?62;c"),
    # As expected, and not measured.
    "ghostty": Model("P>|ghostty 1.1.3\x1b\\", "", "[6;20;10t", _OK, "[?62;22c"),
    "konsole": Model("P>|Konsole 24.12.3\x1b\\", "[?1;0;256S", "[6;20;10t", _OK, "[?62;1;4c"),
    "wezterm": Model("P>|WezTerm 20240203-110809\x1b\\", "[?1;0;65536S", "[6;20;10t", _OK, "[?65;4;6;18;22c"),
    "foot": Model("P>|foot(1.21.0)\x1b\\", "[?1;0;1024S", "[6;20;10t", features="[?62;4;22;28c"),
    "iterm2": Model("P>|iTerm2 3.5.11\x1b\\", "[?1;0;256S", features="[?64;1;2;4;6;17;18;21;22c"),
    "warp": Model("P>|Warp(v0.2025.03.05)\x1b\\", kitty=_OK, features="[?62c"),
    "windows": Model(cell="[6;20;10t", features="[?61;4;6;7;14;21;22;23;24;28;32;42c", window_cell=(0, 0)),
    "tmux": Model("P>|tmux 3.5a\x1b\\", "[?1;0;1024S", "[6;20;10t", features="[?1;2;4c"),
    "vt100": Model(features="[?1;2c", window_cell=(0, 0)),
    "silent": Model(),
}

_QUERIES = {"[>q": "name", "[?1;1;0S": "colours", "[16t": "cell", "a=q": "kitty", "[c": "features"}
_QUERY = re.compile(rb"\x1b(\[>q|\[\?1;1;0S|\[16t|\[c)|\x1b_G[^;\x1b]*(a=q)[^\x1b]*\x1b\\")
_IMAGE = re.compile(rb"\x1b([P_])([^\x1b]*)\x1b\\")
_UNFINISHED = re.compile(rb"\x1b(?:[P_][^\x1b]*\x1b?)?\Z")
_SIXEL = re.compile(r"#(\d+)(?:;2;(\d+);(\d+);(\d+))?|(?:!(\d+))?([?-~])|([$-])")
_NUMBERS = "\u0305\u030d\u030e\u0310\u0312\u033d\u033e\u033f\u0346\u034a\u034b\u034c\u0350\u0351\u0352\u0357"
_SIXEL_CELL, PLACEHOLDER = "\ufffc", "\U0010eeee"


def replies(model, sent):
    """To the queries among these bytes."""
    answers = (getattr(model, _QUERIES[(one or other).decode()]) for one, other in _QUERY.findall(sent))
    return "".join(f"\x1b{answer}" for answer in answers if answer).encode()


def decode_sixel(text):
    head = re.match(r'0;1q"1;1;(\d+);(\d+)', text)
    width, height = map(int, head.groups())
    assert width <= 1000, "xterm would crop it"
    pixels, registers, x, top = [None] * (width * height), {}, 0, 0
    assert not _SIXEL.sub("", text[head.end() :])
    for register, red, green, blue, count, sixel, move in _SIXEL.findall(text, head.end()):
        if red:
            assert int(register) < 256
            registers[register] = bytes(round(int(part) * 2.55) for part in (red, green, blue))
        if register:
            colour = registers[register]
        elif move:
            x, top = 0, top + 6 * (move == "-")
        else:
            count = int(count or 1)
            for y in (top + bit for bit in range(6) if (ord(sixel) - 63) >> bit & 1):
                assert y < height and x + count <= width, "it spills into another cell"
                pixels[y * width + x : y * width + x + count] = [colour] * count
            x += count
    return Image.frombytes("RGB", (width, height), b"".join(pixels))


class PixelScreen:
    """An emulator's screen, with the images on it."""

    def __init__(self, screen=None, cell=(10, 20)):
        self.screen, self.cell = screen or Emulator(80, 24), cell
        self.images = {}
        """Those that are stored by kitty's protocol, and how many cells wide each is."""
        self._stream = pyte.ByteStream(self.screen)
        self._sixels, self._rest, self._chunks = {}, b"", []

    def feed(self, data):
        data = self._rest + data
        end = found.start() if (found := _UNFINISHED.search(data)) else len(data)
        first, *parts = _IMAGE.split(data[:end])
        self._rest = data[end:]
        self._stream.feed(first)
        for kind, body, text in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
            (self._sixel if kind == b"P" else self._kitty)(body.decode())
            self._stream.feed(text)

    def _sixel(self, body):
        image, screen, across = decode_sixel(body), self.screen, self.cell[0]
        left, y = screen.cursor.x, screen.cursor.y
        assert y < screen.lines - 1, "the screen would scroll"
        for x in range(left, left + image.width // across):
            screen.buffer[y][x] = screen.buffer[y][x]._replace(data=_SIXEL_CELL)
            self._sixels[x, y] = image.crop(((x - left) * across, 0, (x - left + 1) * across, image.height))
        screen.dirty.add(y)
        screen.cursor_position(y + 2, 1)  # terminals differ, so nothing may rely on it

    def _kitty(self, body):
        keys, _, data = body.removeprefix("G").partition(";")
        assert len(data) <= 4096
        self._chunks.append((dict(pair.split("=") for pair in keys.split(",")), data))
        if self._chunks[-1][0].get("m") == "1":
            return
        keys, data, self._chunks = self._chunks[0][0], "".join(part for _, part in self._chunks), []
        assert keys["a"] == "q" or keys["q"] == "2", "the terminal would reply"
        if keys["a"] == "T":
            assert (keys["U"], keys["f"], keys["r"]) == ("1", "100", "1")
            self.images[int(keys["i"])] = Image.open(BytesIO(b64decode(data))).convert("RGB"), int(keys["c"])
        elif keys["a"] == "d":
            assert keys["d"] == "I", "a small letter would not free it"
            del self.images[int(keys["i"])]

    def picture_at(self, x, y):
        """The cell's pixels, unless it holds text."""
        char = self.screen.buffer[y][x]
        if not char.data.startswith(PLACEHOLDER):
            return self._sixels[x, y] if char.data == _SIXEL_CELL else None
        if int(char.fg, 16) not in self.images:  # deleted, and not yet painted over: kitty shows a blank
            return None
        (image, columns), (row, column) = self.images[int(char.fg, 16)], map(_NUMBERS.index, char.data[1:])
        assert row == 0 and column < columns
        across = image.width // columns
        return image.crop((column * across, 0, (column + 1) * across, image.height))

    @property
    def pictures(self):
        cells = ((x, y) for y in range(self.screen.lines) for x in range(self.screen.columns))
        return {cell: picture for cell in cells if (picture := self.picture_at(*cell))}


class AnsweringTerminal(Terminal):
    def __init__(self, model, command, size=(80, 24), env=None):
        self.model = MODELS[model] if isinstance(model, str) else model
        self.cell = self.model.window_cell
        super().__init__(command, size, env)
        self._stream = self.pixels = PixelScreen(self.screen, self.cell)

    def change_font(self, cell):
        """The rows and columns stay as they are."""
        self.cell = self.pixels.cell = cell
        if self.model.cell:
            self.model = self.model._replace(cell=f"[6;{cell[1]};{cell[0]}t")
        self.resize(self.screen.columns, self.screen.lines)

    def receive(self, seconds):
        data = super().receive(seconds)
        if answer := replies(self.model, data):
            self.send(answer)
        return data


class WarmAnsweringTerminal(AnsweringTerminal, WarmTerminal):
    pass
