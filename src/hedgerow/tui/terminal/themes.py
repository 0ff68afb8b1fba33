"""Our themes, and the palette's inks under any theme. An ink is `$ink-NAME` in the stylesheet."""

from collections.abc import Iterator
from dataclasses import replace

from rich.segment import Segment
from textual.color import Color
from textual.content import Content
from textual.filter import LineFilter
from textual.theme import BUILTIN_THEMES, Theme

from hedgerow.drawing.palette import ATTRIBUTES, COLOURS, HIGHLIGHTER, Look, shade, split_ink
from hedgerow.drawing.text import Line, spans, to_ascii

OURS = ("dark", "light")


def themes(terminal: Look) -> list[Theme]:
    """The themes that this terminal can show."""
    if terminal.colours != "full":
        return [_basic_theme(name) for name in OURS]
    ours = [_full_theme(Look("dark")), _full_theme(Look("light"))]
    return [*ours, *(theme for theme in BUILTIN_THEMES.values() if not theme.ansi)]


def look_under(theme: Theme, terminal: Look) -> Look:
    """How boards look under a theme. Under one of Textual's, they take its backgrounds."""
    look = replace(terminal, theme="dark" if theme.dark else "light")
    if theme.name in OURS:
        return look
    colours = theme.to_color_system().generate()
    ground, text, primary = (Color.parse(colours[name]) for name in ("background", "foreground", "primary"))
    shades = {
        "ground": ground,
        "card": ground.blend(text, 0.08),
        "bar": ground.blend(text, 0.12),
        "chosen": ground.blend(text, 0.22),
        "hedge": ground.blend(primary, 0.35),
    }
    return replace(look, shades=tuple((name, colour.hex6) for name, colour in shades.items()))


def ink_variables(look: Look) -> dict[str, str]:
    if look.colours == "full":
        shades = {name: shade(look, name) for name in COLOURS}
    else:
        shades = {name: f"ansi_{colour.basic or 'default'}" for name, colour in COLOURS.items()}
    shades["highlighter"] = HIGHLIGHTER if (look.colours, look.theme) == ("full", "light") else "transparent"
    return {f"ink-{name}": each for name, each in shades.items()}


def inked(*lines: Line) -> Content:
    """Inked text for a widget. It is never read as markup, and follows the theme."""
    rows = (Content.assemble(*((text, " ".join(_style(ink))) for text, ink in spans(line))) for line in lines)
    return Content("\n").join(rows)


def _style(ink: str) -> Iterator[str]:
    pen, background = split_ink(ink)
    yield from (word if word in ATTRIBUTES or word[0] == "#" else f"$ink-{word}" for word in pen.split())
    if background:
        yield f"on $ink-{background}"
    elif "yellow" in pen.split():
        yield "on $ink-highlighter"


class AsciiFilter(LineFilter):
    """Turns all output to ASCII: borders, scrollbars and names too."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [each if each.text.isascii() else each._replace(text=to_ascii(each.text)) for each in segments]


def _full_theme(look: Look) -> Theme:
    variables = {
        "border": "green",
        "border-blurred": "faint",
        "block-cursor-background": "hedge",
        "block-cursor-foreground": "text",
        "block-cursor-blurred-background": "chosen",
        "block-hover-background": "chosen",
        "input-selection-background": "hedge",
        "screen-selection-background": "accent",
        "screen-selection-foreground": "ground",
        "scrollbar": "green",
        "scrollbar-hover": "good",
        "scrollbar-active": "gold",
        "scrollbar-background": "bar",
        "scrollbar-background-hover": "bar",
        "scrollbar-background-active": "bar",
        "link-color": "accent",
        "text-muted": "dim",
    }
    return Theme(
        name=look.theme,
        dark=look.theme == "dark",
        primary=shade(look, "green"),
        secondary=shade(look, "purple"),
        accent=shade(look, "accent"),
        warning=shade(look, "gold"),
        error=shade(look, "bad"),
        success=shade(look, "good"),
        foreground=shade(look, "text"),
        background=shade(look, "ground"),
        surface=shade(look, "card"),
        panel=shade(look, "bar"),
        variables={name: shade(look, ink) for name, ink in variables.items()},
    )


def _basic_theme(name: str) -> Theme:
    """The terminal's own colours. With no backgrounds to be had, a cursor is reversed text."""
    theme = BUILTIN_THEMES[f"ansi-{name}"]
    variables = {**theme.variables, "block-cursor-blurred-text-style": "bold"}
    for cursor in ("block-cursor", "input-cursor"):
        variables |= {f"{cursor}-{part}": "ansi_default" for part in ("foreground", "background")}
    # An OptionList ignores "reverse".
    variables |= {"block-cursor-text-style": "bold underline reverse", "input-cursor-text-style": "reverse"}
    return replace(theme, name=name, primary="ansi_green", variables=variables)
