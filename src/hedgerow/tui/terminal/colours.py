"""Which terminals have true colour, and colour codes as each kind should be sent them."""

from collections.abc import Mapping
from functools import cache, lru_cache
from math import cbrt, dist
from typing import Literal, NamedTuple, TypeAlias

from rich.color import Color

from hedgerow.tui.terminal.graphics.choice import Graphics, Replies

Depth: TypeAlias = Literal["true", "sixel", "256"]
"""Sixel's colours are whole percentages, and the cells beside an image must match it."""

_TRUE_COLOUR = ("alacritty", "contour", "foot", "ghostty", "iterm", "kitty", "konsole", "vte", "wezterm")
_XTERM_SINCE = (331,)
_HUE_WEIGHT = 2.5


def colour_depth(graphics: Graphics, replies: Replies, environ: Mapping[str, str]) -> Depth:
    if graphics.protocol != "blocks":
        return "sixel" if graphics.protocol == "sixel" else "true"
    # tmux converts true colour for a terminal without it. screen garbles it, yet passes COLORTERM on.
    if environ.get("TMUX") or environ.get("STY"):
        return "true" if environ.get("TMUX") else "256"
    # ssh drops COLORTERM, so a terminal's name counts too.
    names = " ".join([replies.program, environ.get("TERM", ""), environ.get("TERM_PROGRAM", "")]).lower()
    known = (
        environ.get("COLORTERM") in ("truecolor", "24bit")
        or "WT_SESSION" in environ
        or any(name in names for name in (*_TRUE_COLOUR, "-direct"))
        or (replies.program == "xterm" and replies.version >= _XTERM_SINCE)
    )
    return "true" if known else "256"


class Pen(NamedTuple):
    """The parameters of a "select graphic rendition" code, by what they set."""

    attributes: str = ""
    colour: str = "39"
    background: str = "49"


@lru_cache(4096)
def read_pen(parameters: str, depth: Depth) -> Pen:
    attributes, colours = [], {"3": "39", "4": "49"}
    codes = iter(parameters.split(";"))
    for code in codes:
        if code in ("38", "48"):
            values = [int(next(codes)) for _ in range(3 if next(codes) == "2" else 1)]
            colours[code[0]] = f"{code};{_colour(values, depth)}"
        elif code and int(code) >= 30 and int(code) // 10 != 5:
            colours["3" if code[0] in "39" else "4"] = code
        elif code:
            attributes.append(code)
    return Pen(";".join(attributes), colours["3"], colours["4"])


def _colour(values: list[int], depth: Depth) -> str:
    if len(values) == 1:
        return f"5;{values[0]}"
    if depth == "256":
        return f"5;{_nearest_of_256(*values)}"
    if depth == "sixel":
        values = [round(round(part / 2.55) * 2.55) for part in values]
    return "2;{};{};{}".format(*values)


@lru_cache(2048)
def _nearest_of_256(red: int, green: int, blue: int) -> int:
    """To the eye. Rounding each of the three, as Rich does, turns wood pink and a pale sky lilac."""
    wanted = _seen(red, green, blue)
    return min((dist(wanted, each), number) for number, each in _fixed_colours().items())[1]


@cache
def _fixed_colours() -> dict[int, tuple[float, float, float]]:
    """The first sixteen are left out, as they are whatever the terminal's owner likes."""
    return {number: _seen(*Color.from_ansi(number).get_truecolor()) for number in range(16, 256)}


def _seen(*rgb: int) -> tuple[float, float, float]:
    """In the Oklab colour space, with lightness counting for less."""
    red, green, blue = ((part / 255) ** 2.2 for part in rgb)
    long = cbrt(0.4122 * red + 0.5363 * green + 0.0514 * blue)
    medium = cbrt(0.2119 * red + 0.6807 * green + 0.1074 * blue)
    short = cbrt(0.0883 * red + 0.2817 * green + 0.6300 * blue)
    return (
        (0.2105 * long + 0.7936 * medium - 0.0041 * short) / _HUE_WEIGHT,
        1.9780 * long - 2.4286 * medium + 0.4506 * short,
        0.0259 * long + 0.7828 * medium - 0.8087 * short,
    )
