"""Inks, and what each looks like on this terminal.

An ink is words such as "bold red on card": any of `ATTRIBUTES`, a colour, and "on" a colour. The colours
are all among the 256 that most terminals have, so that none shifts when true colour is missing.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Literal, NamedTuple, TypeAlias

from rich.style import Style

Painter: TypeAlias = Literal["pixels", "blocks", "glyphs"]

ATTRIBUTES = ("bold", "italic", "underline", "reverse", "conceal")


class _Colour(NamedTuple):
    dark: str
    light: str
    basic: str | None = None
    """The nearest of sixteen colours, for text. None is the terminal's own."""


COLOURS = {
    "text": _Colour("#e4e4e4", "#262626"),
    "dim": _Colour("#a8a8a8", "#585858"),
    "faint": _Colour("#6c6c6c", "#949494", "bright_black"),
    "accent": _Colour("#87d7ff", "#005faf", "cyan"),
    "good": _Colour("#87d787", "#005f00", "green"),
    "bad": _Colour("#ff8787", "#af0000", "red"),
    "gold": _Colour("#d7af5f", "#875f00", "yellow"),
    "red": _Colour("#ff5f5f", "#d70000", "red"),
    "orange": _Colour("#ffaf5f", "#d75f00", "yellow"),
    "yellow": _Colour("#ffd75f", "#5f5f00", "yellow"),
    "yellow-line": _Colour("#ffd75f", "#d7af00", "yellow"),
    "green": _Colour("#87af5f", "#008700", "green"),
    "blue": _Colour("#5fafff", "#005fd7", "blue"),
    "purple": _Colour("#d787ff", "#8700d7", "magenta"),
    "pink": _Colour("#ffafd7", "#d70087", "magenta"),
    "brown": _Colour("#af875f", "#875f5f", "yellow"),
    "water": _Colour("#5fd7d7", "#005f87", "cyan"),
    # Backgrounds.
    "ground": _Colour("#1c1c1c", "#eeeeee"),
    "card": _Colour("#303030", "#ffffff"),
    "bar": _Colour("#303030", "#d0d0d0"),
    "chosen": _Colour("#4e4e4e", "#d7ffff"),
    "hedge": _Colour("#005f00", "#afd787"),
}

HIGHLIGHTER = "#ffff5f"
"""Behind yellow text on a light theme, where any yellow dark enough to read looks brown."""


@dataclass(frozen=True)
class Look:
    """What the terminal can show, and how the player likes it."""

    theme: Literal["dark", "light"] = "dark"
    colours: Literal["full", "basic", "none"] = "full"
    ascii: bool = False
    shades: tuple[tuple[str, str], ...] = ()
    """Colours that stand in for those of `COLOURS`, by name."""
    cell: tuple[int, int] | None = None
    """A cell's width and height in pixels, if the terminal shows real ones."""

    @property
    def pictures(self) -> bool:
        """Whether pictures can be shown, if only in half blocks."""
        return self.colours == "full" and not self.ascii

    @property
    def painter(self) -> Painter:
        return "glyphs" if not self.pictures else "pixels" if self.cell else "blocks"


@lru_cache(4096)
def split_ink(ink: str) -> tuple[str, str]:
    """The ink's pen and its background, either of which may be empty."""
    pen, _, background = f" {ink}".partition(" on ")
    return pen.strip(), background


@lru_cache(8)
def styles(look: Look) -> Callable[[str, str], Style]:
    """The style for a pen and a background."""
    return lru_cache(4096)(partial(_style, look))


def pen_style(look: Look, pen: str) -> Style:
    """For text on a background that is not the canvas's."""
    style = styles(look)(pen, "")
    return style.without_color + Style(color=style.color)


def _style(look: Look, pen: str, background: str) -> Style:
    """Below full colour there are no backgrounds, and a `#rrggbb` pen is left to the terminal."""
    words = pen.split()
    colour = next((word for word in reversed(words) if word not in ATTRIBUTES), "text")
    marks = Style.parse(" ".join(word for word in words if word in ATTRIBUTES) or "none")
    if look.colours == "full":
        if background.startswith("#") and colour in COLOURS:
            look, colour = _legible(look, colour, background)
        if colour == "yellow" and look.theme == "light":
            background = HIGHLIGHTER
        return marks + Style(color=shade(look, colour), bgcolor=shade(look, background or "ground"))
    if look.colours == "basic" and colour in COLOURS:
        return marks + Style(color=COLOURS[colour].basic)
    return marks


def _legible(look: Look, colour: str, background: str) -> tuple[Look, str]:
    """Words on a picture take the shades of whichever theme suits it, or else the plainest ink."""
    behind = _luminance(background)
    look = replace(look, theme="light" if behind > 0.2 else "dark", shades=())
    dimmer, brighter = sorted((behind, _luminance(shade(look, colour))))
    return look, colour if (brighter + 0.05) / (dimmer + 0.05) >= (2 if colour == "faint" else 3) else "text"


def _luminance(colour: str) -> float:
    red, green, blue = (float((part / 255) ** 2.2) for part in bytes.fromhex(colour[1:]))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def shade(look: Look, colour: str) -> str:
    if colour.startswith("#"):
        return colour
    usual = COLOURS[colour].dark if look.theme == "dark" else COLOURS[colour].light
    return dict(look.shades).get(colour, usual)
