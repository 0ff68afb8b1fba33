"""How each piece looks: a glyph for every terminal, and sprites where there are pixels.

A sprite is rows of paints, one letter to a pixel. A full stop lets what is behind show through.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, TypeAlias

from hedgerow.drawing import canvas
from hedgerow.drawing.text import Span
from hedgerow.games.pergola.rules.pieces import Dragonfly, Insect, Item, Lantern, Plant, Pot

Sprite: TypeAlias = tuple[str, ...]

# It is daylight in either theme, so only the last three follow the theme.
PAINTS = {
    "k": "#121212",  # black
    "w": "#ffffff",  # white
    "e": "#bcbcbc",  # grey
    "E": "#6c6c6c",
    "r": "#ff5f5f",  # red
    "R": "#d70000",
    "q": "#870000",
    "o": "#ffaf5f",  # orange
    "O": "#ff8700",
    "y": "#ffff5f",  # yellow
    "Y": "#ffd700",
    "h": "#d78700",  # honey
    "H": "#ffaf00",
    "g": "#87d75f",  # green
    "G": "#008700",
    "s": "#5f875f",  # sage
    "c": "#00d7d7",  # cyan
    "C": "#008787",
    "l": "#afd7ff",  # blue
    "u": "#5f87ff",
    "U": "#005fff",
    "n": "#0000af",
    "v": "#af87ff",  # lavender
    "V": "#875fd7",
    "m": "#8700d7",  # a butterfly's wings
    "M": "#d75fff",
    "p": "#ffd7ff",  # pink
    "P": "#ff87d7",
    "i": "#d75faf",
    "t": "#d7af87",  # timber
    "b": "#af875f",
    "T": "#af5f00",
    "B": "#875f00",
    "0": "#87d7ff",  # the sky, from the top down
    "1": "#afffff",
    "2": "#d7ffff",
    "*": "#eeeeee",  # a cloud's shade
    "(": "#ffffaf",  # the sun
    "^": "#d7ffd7",  # hills
    "#": "#afd7af",  # a far hedge
    "&": "#5faf5f",  # foliage
    "%": "#005f00",
    "_": "#5faf00",  # the lawn
    "~": "#0087af",  # water
    "-": "#00afd7",
    "=": "#5fd7ff",
    ":": "#d7ffff",  # a pool
    "@": "#afd787",  # a lily
    "$": "#ffffd7",  # a bright one, and the bench that the tools lie on
    "x": "#878787",  # stone
    "X": "#9e9e9e",
    "!": "#005f87",  # behind the cursor
    " ": "ground",
    "[": "card",
    "]": "chosen",
}
DARK_INK, LIGHT_INK, FAINT_INK = "#121212", "#ffffff", "#005f5f"
"""For words on a picture."""


def sprite(rows: str) -> Sprite:
    return tuple(rows.split())


@cache
def repainted(picture: Sprite, old: str, new: str) -> Sprite:
    return tuple(row.translate(str.maketrans(old, new)) for row in picture)


def flying(picture: Sprite) -> canvas.Sprite:
    return canvas.Sprite(picture, PAINTS)


def largest(sprites: Iterable[Sprite], across: int, down: int) -> Sprite:
    """The first that fits, or else the last."""
    *others, last = sprites
    return next((each for each in others if len(each[0]) <= across and len(each) <= down), last)


GLYPHS: dict[Item, Span] = {
    Plant.RED: ("@", "bold red"),
    Plant.YELLOW: ("@", "bold yellow"),
    Plant.BLUE: ("@", "bold blue"),
    Plant.SINGLE: ("♣", "pink"),
    Plant.DOUBLE: ("♣", "bold pink"),
    Plant.SMALL: ("u", "bold pink"),
    Plant.LARGE: ("U", "bold blue"),
    Plant.LAVENDER: ("Ψ", "purple"),
    Insect.BEE: ("¤", "bold orange"),
    Insect.BUTTERFLY: ("Ж", "bold purple"),
    Insect.LADYBUG: ("●", "bold red"),
    Lantern.DRIP: ("♦", "water"),
    Lantern.JUMP: ("♦", "good"),
    Lantern.TWIN: ("♦", "orange"),
    Lantern.SWAP: ("♦", "pink"),
}
FREE: Span = ("·", "dim")
DRAGONFLY: Span = ("‡", "bold water")
DROP: Span = ("▼", "bold accent")


class Tint(NamedTuple):
    paint: str
    ink: str


_LEAF_TINTS = {
    "green": Tint("G", "green"),
    "yellow": Tint("Y", "yellow"),
    "orange": Tint("O", "orange"),
    "red": Tint("R", "red"),
    "brown": Tint("B", "brown"),
    "purple": Tint("m", "purple"),
    "blue": Tint("U", "blue"),
    "pink": Tint("P", "pink"),
    "teal": Tint("C", "water"),
    "white": Tint("w", "text"),
    "grey": Tint("E", "dim"),
}


@cache
def leaf_tints(colours: tuple[str, ...]) -> dict[str, Tint]:
    """A colour whose name means nothing to us takes a tint that no other has."""
    spare = (tint for name, tint in _LEAF_TINTS.items() if name not in colours)
    return {colour: _LEAF_TINTS.get(colour) or next(spare) for colour in dict.fromkeys(colours)}


INSECTS = {
    Insect.BEE: sprite(".ww.. YkYkk YkYk."),
    Insect.BUTTERFLY: sprite("mm.mm mMkMm .mkm. .M.M."),
    Insect.LADYBUG: sprite(".RRR. RkRRk RRkRk"),
}
_MIDDLING_INSECTS = {
    Insect.BEE: sprite(".ww. YkYk YkYk"),
    Insect.BUTTERFLY: sprite("m.m MmM .k."),
    Insect.LADYBUG: sprite(".RR. RkRk RRRk"),
}
SMALL_INSECTS = {
    Insect.BEE: sprite(".w. YkY"),
    Insect.BUTTERFLY: sprite("m.m mMm"),
    Insect.LADYBUG: sprite("Rk RR"),
}
TINY_INSECTS = {Insect.BEE: sprite("Yk"), Insect.BUTTERFLY: sprite("mM"), Insect.LADYBUG: sprite("Rk")}
DRAGONFLIES = {
    Dragonfly.SMALL: sprite("CnC .n."),
    Dragonfly.MEDIUM: sprite("C.n.C .CnC. c.n.c ..n.."),
    Dragonfly.LARGE: sprite("CC.n.CC .CCnCC. cc.n.cc ...n..."),
}


def insect_sizes(insect: Insect) -> tuple[Sprite, ...]:
    return INSECTS[insect], _MIDDLING_INSECTS[insect], SMALL_INSECTS[insect], TINY_INSECTS[insect]


# Each plant's sprites, largest first.
_HOLLYHOCKS = (
    sprite(".rrr. rrRrr rRwRr rrRrr .rrr."),
    sprite(".rrr. rrwrr .RRR."),
    sprite("rRr RwR rRr"),
    sprite("rwr RRR"),
    sprite("rr RR"),
)
HOLLYHOCKS = {
    colour: tuple(repainted(each, "rRw", petals) for each in _HOLLYHOCKS)
    for colour, petals in {Plant.RED: "rRp", Plant.YELLOW: "YHB", Plant.BLUE: "uUw"}.items()
}
BLOSSOMS = (sprite(".pwp. ppwpp PpppP .PiP."), sprite(".p. pwp PPP"), sprite("ppp .P."), sprite("pp PP"))
BUD = sprite("i")

LANTERN_PAINTS = {Lantern.DRIP: "=", Lantern.JUMP: "g", Lantern.TWIN: "o", Lantern.SWAP: "P"}
POT_LABELS = {Pot.BUTTERFLIES: "bfly", Pot.LADYBUGS: "lady", Pot.LANTERNS: "lamp", Pot.LEAVES: "leaf"}
FROG = sprite("wk.wk _____ _%%%_ G___G")
WATER_DROP = sprite("..U.. .UUU. UwUUU .UUU.")
LEAF = sprite("..GGG .GGGG GGGG. B....")

ITEMS: dict[Item, Sprite] = {
    **{colour: sizes[0] for colour, sizes in HOLLYHOCKS.items()},
    Plant.SINGLE: sprite("..P.. .PpP. PPpPP .iii. ..B.."),
    Plant.DOUBLE: sprite(".P...P. PpP.PpP iii.iii .B...B. ..BBB.."),
    Plant.SMALL: sprite("P.P PPP .i. .G."),
    Plant.LARGE: sprite("u..u..u uuuuuuu .UUUUU. ...G... ..GG..."),
    Plant.LAVENDER: sprite("..v.. .vVv. s.V.s .sss. ..s.."),
    Insect.BEE: sprite("..ll.. ..ll.. HkHkHk HkHkHk"),
    Insect.BUTTERFLY: sprite("mm...mm mMmkmMm .mMkMm. .mmkmm. .M...M."),
    Insect.LADYBUG: sprite(".RRRR. RkRRRk RRRkRk .k.k.."),
    **{
        lantern: repainted(sprite("..E.. .EEE. ooyoo ooyoo .EEE."), "o", paint)
        for lantern, paint in LANTERN_PAINTS.items()
    },
}
