"""Inked text measured in terminal cells, and its ASCII form."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import TypeAlias

from rich.cells import cell_len, chop_cells, set_cell_size, split_graphemes

Span: TypeAlias = tuple[str, str]
"""Text and its ink."""
Line: TypeAlias = str | Sequence[Span]

_PLAIN = {
    "-": "─┄╌–—−▁▔╴╶",
    "=": "━═╸╺",
    "|": "│║╎▏▕▎▊▌▐",
    ":": "┆░",
    "#": "┃█▓▒■▀▄▂▃▅▆▇┏┓┗┛",
    "+": "╦┌┐└┘├┤┬┴┼╔╗╚╝",
    ".": "╭╮·",
    "'": "╰╯‘’",
    '"': "“”",
    "/": "╱",
    "\\": "╲",
    "o": "●○",
    "^": "°▲△↑",
    "v": "▼↓✓",
    "*": "❁◆◇★•✿❀",
    ">": "►▸→›",
    "<": "◄◂←‹",
    "x": "✗×",
    "~": "…≈",
    "l": "ł",
    "%": "¤",
    "W": "Ж",
    "Y": "Ψ",
    "T": "‡",
    "t": "†",
    "&": "♣",
    "@": "⌂",
    ",": "„",
    "$": "♦◊",
}
_ASCII = str.maketrans({char: plain for plain, chars in _PLAIN.items() for char in chars})


def to_ascii(text: str) -> str:
    """The text in ASCII and just as wide. What has no likeness there becomes question marks."""
    text = text.translate(_ASCII)
    if text.isascii():
        return text
    return "".join(_without_accent(char) for char in text)


def _without_accent(char: str) -> str:
    base = unicodedata.normalize("NFKD", char)[0]
    return base if base.isascii() and (char == base or cell_len(char) == 1) else "?" * cell_len(char)


@lru_cache(maxsize=4096)
def cells(text: str) -> tuple[str, ...]:
    """One entry a cell. A wide character is followed by an empty entry."""
    if text.isascii():
        return tuple(text)
    graphemes, _ = split_graphemes(text)
    return tuple(
        cell for start, end, size in graphemes if size for cell in (text[start:end], *[""] * (size - 1))
    )


def spans(line: Line, ink: str = "") -> Sequence[Span]:
    """The line's spans, each written over `ink`."""
    if isinstance(line, str):
        return ((line, ink),)
    return [(text, own or ink) for text, own in line]


def plain(line: Line) -> str:
    return "".join(text for text, _ in spans(line))


def width(line: Line) -> int:
    return sum(len(cells(text)) for text, _ in spans(line))


def shorten(text: str, room: int) -> str:
    """For text that may rightly be cut, such as a long name."""
    if cell_len(text) <= room:
        return text
    return set_cell_size(text, room - 1).rstrip() + "…" if room > 0 else ""


def shorten_name(name: str, room: int) -> str:
    """A number at its end is kept, since that may be all that tells two players apart."""
    stem, _, number = name.rpartition(" ")
    if cell_len(name) > room and number.isdecimal() and room > len(number):
        return shorten(stem, room - len(number)) + number
    return shorten(name, room)


def wrap(line: Line, room: int) -> list[list[Span]]:
    """Break at spaces, never at a no-break space, and inside a word only if it is longer than a row."""
    return [list(row) for row in _wrapped(tuple(spans(line)), room)]


@lru_cache(maxsize=1024)
def _wrapped(line: tuple[Span, ...], room: int) -> list[list[Span]]:
    rows: list[list[Span]] = [[]]
    used = 0
    for text, ink in line:
        for word in re.findall(r" +|[^ ]+", text):
            for piece in chop_cells(word, max(room, 2)) if cell_len(word) > room else (word,):
                size = cell_len(piece)
                if used + size > room and piece.strip(" "):
                    rows.append([])
                    used = 0
                rows[-1].append((piece.replace("\u00a0", " "), ink))
                used += size
    for row in rows:
        while row and not row[-1][0].strip():
            row.pop()
    return [
        [("".join(text for text, _ in run), ink) for ink, run in groupby(row, itemgetter(1))] for row in rows
    ]


def hanging(line: Line, room: int) -> list[list[Span]]:
    """Wrapped, with every row but the first indented."""
    if width(line) <= room:
        return [list(spans(line))]
    return [[("  " if later else "", ""), *row] for later, row in enumerate(wrap(line, room - 2))]
