"""How each piece looks: a glyph for every terminal, and sprites where there are pixels.

A sprite is rows of paints, one letter to a pixel. A full stop lets what is behind show through.
"""

from functools import cache
from typing import TypeAlias

from hedgerow.drawing import canvas
from hedgerow.drawing.palette import COLOURS
from hedgerow.drawing.text import Span
from hedgerow.games.pergola.rules.pieces import Dragonfly, Insect, Item, Lantern, Plant

Sprite: TypeAlias = tuple[str, ...]

_PIECES = {
    "k": "#121212",  # black
    "w": "#ffffff",  # white
    "e": "#8a8a8a",  # grey
    "E": "#585858",
    "r": "#ff5f5f",  # red
    "R": "#d70000",
    "Q": "#ff0000",
    "o": "#ffaf5f",  # orange
    "O": "#ff8700",
    "y": "#ffff5f",  # yellow
    "Y": "#ffd700",
    "h": "#d78700",  # honey
    "g": "#87d75f",  # green
    "G": "#5faf00",
    "c": "#87ffff",  # cyan
    "C": "#00afaf",
    "u": "#87afff",  # blue
    "U": "#5f5fff",
    "v": "#af87ff",  # violet
    "V": "#875fd7",
    "p": "#ffd7ff",  # pink
    "P": "#ff87d7",
    "b": "#af875f",  # brown
    "B": "#875f00",
    "t": "#d7af87",  # timber
    "s": "#87af87",  # sage
}

# The dark theme is the garden at dusk, and the light theme at noon.
_SCENERY = {
    "0": ("#00005f", "#87d7ff"),  # the sky, from the top down
    "1": ("#000087", "#afd7ff"),
    "2": ("#5f5faf", "#afd7ff"),
    "3": ("#875faf", "#d7ffff"),
    "4": ("#875f87", "#ffffd7"),
    "5": ("#00005f", "#d7ffff"),  # a sky behind glyphs
    "6": ("#000087", "#ffffd7"),
    "*": ("#8787d7", "#ffffff"),  # stars and clouds
    "(": ("#ffffd7", "#ffff87"),  # the moon or the sun
    "^": ("#005f87", "#afd7d7"),  # hills
    "#": ("#005f5f", "#87d7af"),  # the hedge
    "%": ("#005f00", "#5faf5f"),  # foliage
    "&": ("#008700", "#87af5f"),
    "_": ("#303030", "#d7d7af"),  # soil
    "~": ("#005f87", "#afd7ff"),  # water
    "-": ("#0087af", "#d7ffff"),
    "=": ("#00afd7", "#5fafff"),
    "@": ("#005f00", "#afd787"),  # a lily
    "x": ("#3a3a3a", "#d0d0d0"),  # stone
    "X": ("#4e4e4e", "#bcbcbc"),
    "!": ("#00ffff", "#000087"),  # the cursor
    "l": ("#d7afff", "#af5fff"),  # lavender
    "W": ("#ffffff", "#d7d7ff"),  # white that shows on a card
    "m": ("#ffffff", "#af5fff"),  # a butterfly's wings
    "M": ("#d75fff", "#ffffff"),
    "p": ("#ffd7ff", "#ffafd7"),
    "P": ("#ff87d7", "#d75faf"),
    "y": ("#ffff5f", "#ffd700"),
    "Y": ("#ffd700", "#ffaf00"),
    "u": ("#87afff", "#5f87ff"),
    "U": ("#5f5fff", "#005fd7"),
    "c": ("#87ffff", "#00afd7"),
    "C": ("#00afaf", "#005f87"),
    "t": ("#d7af87", "#af875f"),
    "b": ("#af875f", "#875f5f"),
}


@cache
def paints(theme: str) -> dict[str, str]:
    scenery = {paint: shades[theme == "light"] for paint, shades in _SCENERY.items()}
    return {**_PIECES, **scenery, " ": "ground", "[": "card", "]": "chosen", "+": "hedge"}


def sprite(rows: str) -> Sprite:
    return tuple(rows.split())


def flying(picture: Sprite) -> canvas.Sprite:
    return canvas.Sprite(picture, paints("light"))


def repainted(picture: Sprite, old: str, new: str) -> Sprite:
    return tuple(row.translate(str.maketrans(old, new)) for row in picture)


GLYPHS: dict[Item, Span] = {
    Plant.RED: ("❀", "bold red"),
    Plant.YELLOW: ("❀", "bold yellow"),
    Plant.BLUE: ("❀", "bold blue"),
    Plant.SINGLE: ("✿", "pink"),
    Plant.DOUBLE: ("✿", "bold pink"),
    Plant.SMALL: ("❁", "yellow"),
    Plant.LARGE: ("❁", "bold yellow"),
    Plant.LAVENDER: ("Ψ", "purple"),
    Insect.BEE: ("¤", "bold orange"),
    Insect.BUTTERFLY: ("Ж", "bold text"),
    Insect.LADYBUG: ("●", "bold red"),
    Lantern.DRIP: ("♦", "water"),
    Lantern.JUMP: ("♦", "good"),
    Lantern.TWIN: ("♦", "orange"),
    Lantern.SWAP: ("♦", "pink"),
}
FREE: Span = ("·", "dim")
DRAGONFLY: Span = ("‡", "bold water")
DROP: Span = ("▼", "bold accent")


def leaf_glyph(colour: str) -> Span:
    return "♣", colour if colour in COLOURS and COLOURS[colour].basic else "green"


def leaf_paint(colour: str) -> str:
    return {"yellow": "Y", "orange": "O", "red": "R", "brown": "b", "purple": "V", "blue": "U"}.get(
        colour, "G"
    )


INSECTS = {
    Insect.BEE: sprite("..ww. .OkOk kOkO."),
    Insect.BUTTERFLY: sprite("mm.mm mMkMm .mkm. .m.m."),
    Insect.LADYBUG: sprite(".QQ.. QkQQk QQkQk"),
}
SMALL_INSECTS = {
    Insect.BEE: sprite(".ww OkO"),
    Insect.BUTTERFLY: sprite("m.m MkM m.m"),
    Insect.LADYBUG: sprite("QQ. kQk"),
}
DRAGONFLIES = {
    Dragonfly.SMALL: sprite("c.c .c. uuC"),
    Dragonfly.MEDIUM: sprite(".c.c. ..cc. uUuCC"),
    Dragonfly.LARGE: sprite("..cc.cc ...ccc. uUuUuCC"),
}

_HOLLYHOCK = sprite(".rrr. rrRrr rRyRr rrRrr .rrr.")
_SMALL_HOLLYHOCK = sprite(".rrr. rryrr .RRR.")
_PETALS = {Plant.RED: "rRy", Plant.YELLOW: "yYh", Plant.BLUE: "uUw"}
HOLLYHOCKS = {colour: repainted(_HOLLYHOCK, "rRy", petals) for colour, petals in _PETALS.items()}
SMALL_HOLLYHOCKS = {colour: repainted(_SMALL_HOLLYHOCK, "rRy", petals) for colour, petals in _PETALS.items()}

BLOSSOM = sprite("w.w.w pwpwp PpppP .PPP.")
SMALL_BLOSSOM = sprite("w.w ppp .P.")
BUD = sprite("P g")
SMALL_BUTTERCUP = sprite("yyy .Y. .G.")
LARGE_BUTTERCUP = sprite("yyyyyyy .yYYYy. ..YYY..")
LAVENDER_LEAVES = (sprite("v.. s.. .s. .s."), sprite("v.v s.s .s. .s."))
LAVENDER_TUFT = sprite(".l. lvl vlv VvV")

_LANTERN = sprite(".E. OyO OyO .E.")
LANTERNS = {
    lantern: repainted(_LANTERN, "Oy", glow)
    for lantern, glow in {
        Lantern.DRIP: "Cc",
        Lantern.JUMP: "Gy",
        Lantern.TWIN: "Oy",
        Lantern.SWAP: "Pp",
    }.items()
}
SPENT_LANTERN = repainted(_LANTERN, "Oy", "Ee")
FULL_POT = sprite(".bbb. YYYYY hhhhh hhhhh hhhhh .hhh.")
EMPTY_POT = sprite(".bbb. .e.e. e...e e...e e...e .eee.")
BIRDHOUSE = sprite("...R... ..RRR.. .RRtRR. RRtttRR .ttktt. .ttttt. .bbbbb.")
BIRD = sprite(".uu. Ouuu .rru")
FROG = sprite("wk.wk ggggg gGGGg G.g.G")
WATER_DROP = sprite("..c.. .ccc. cwccc .ccc.")
LEAF = sprite("..GGG .GGGG GGgGG GgGG. g....")

ITEMS: dict[Item, Sprite] = {
    **{colour: (*picture, ".gG..") for colour, picture in HOLLYHOCKS.items()},
    Plant.SINGLE: (*repainted(BLOSSOM, "w", "W"), "..b..", "..b.."),
    Plant.DOUBLE: sprite("W.W...W.W pWp...pWp .P.....P. ..bb.bb.. ....b.... ....b...."),
    Plant.SMALL: sprite("y.y yyy .Y. gG."),
    Plant.LARGE: sprite("y..y..y yyyyyyy .yYYYy. ..YYY.. .g.G.g. ..gGg.."),
    Plant.LAVENDER: sprite("..v.. .vVv. ..V.. s.s.s .sss. ..s.."),
    Insect.BEE: sprite("..WW... ..WWW.. .OkOkOO EOkOkOk .OkOkO."),
    Insect.BUTTERFLY: sprite("mm...mm mMmkmMm mmMkMmm .mmkmm. .mM.Mm."),
    Insect.LADYBUG: sprite("..QQQ.. .QkQQQ. QQQQkQe QkQQQQe .e.e.e."),
    **{
        lantern: repainted(sprite("..e.. .eee. OOyOO OyyyO OOyOO .eee."), "Oy", picture[1][:2])
        for lantern, picture in LANTERNS.items()
    },
}
