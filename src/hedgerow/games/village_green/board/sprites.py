"""The pixel art of the cards. Each sheet draws one thing in three sizes, with "." for nothing."""

from collections.abc import Sequence
from typing import TypeAlias

from hedgerow.games.village_green.rules.greens import Colour

Sprite: TypeAlias = Sequence[str]

PIXELS = {
    "S": "#afd7ff",  # sky
    "C": "#ffffff",  # cloud, paint and birch bark
    "G": "#5faf5f",  # grass
    "M": "#87d75f",  # mown grass
    "B": "#005f00",  # the leaves of a flower bed
    "d": "#005f00",  # oak leaves in shade
    "o": "#008700",  # oak leaves
    "l": "#afd700",  # birch leaves
    "L": "#87af00",
    "w": "#5faf87",  # willow leaves
    "W": "#00875f",
    "t": "#875f00",  # bark
    "k": "#444444",
    "b": "#0087d7",  # water
    "c": "#87d7ff",
    "r": "#af5f00",  # roofs
    "R": "#d7875f",
    "s": "#bcbcbc",  # stone
    "e": "#d7d7af",
    "y": "#ffd700",
    "Y": "#d7af00",
    "A": "#5f0087",  # an award's purple
}
MUTED = {
    "S": "#878787",
    "C": "#a8a8a8",
    "G": "#5f5f5f",
    "s": "#bcbcbc",
    "e": "#a8a8a8",
    "k": "#3a3a3a",
    "r": "#4e4e4e",
    "t": "#4e4e4e",
}
"""For a village whose card is face down."""
PETALS = {
    Colour.RED: {"f": "#ff0000", "F": "#ff8787"},
    Colour.YELLOW: {"f": "#ffd700", "F": "#ffffaf"},
    Colour.PURPLE: {"f": "#af5fff", "F": "#d7afff"},
}

_SHEETS = {
    "oak": """
                       ..oooo..
                       .oooooo.
                       oooooodd
               .ooo.   ooooddod
               ooood   oododddd
        .oo.   ooodd   .dddddd.
        oood   .ddd.   ...tt...
        oddd   ..t..   ...tt...
        .tt.   ..t..   ..tttt..
    """,
    "birch": """
                      ...l...
                      ..lll..
                      .llllL.
              ..l..   .lLlLL.
              .llL.   .llCLL.
        .l.   .lLL.   ..LCL..
        llL   ..C..   ...k...
        .C.   ..k..   ...C...
        .C.   ..C..   ...C...
    """,
    "willow": """
                       ..wwww..
                       .wwwwww.
                       wwWwwWww
               .www.   WwWttWwW
               wwwwW   WwWttWwW
        .ww.   WwtwW   W.WttW.W
        WwwW   W.t.W   W.WttW.W
        WttW   W.t.W   W..tt..W
        W..W   ..t..   ...tt...
    """,
    "pond": """
                                t............
                                o.t.....CC...
                                o.obbbbbCy...
                                obbbbCCCCbbb.
        .bbbbbb.   ..bbbbbb..   bbccbbCCbbbbb
        bbccbbbb   bbccbbbCbb   bbbbbbbbbccbb
        .bbbbcb.   .bbbbccbb.   ..bbbbbbbbb..
    """,
    "structure": """
                              ......y......
                              .....rRr.....
                              ...rrRrRrr...
                  ...rrr...   .rrRRrrrRRrr.
                  .rrRrRrr.   CCCCCCCCCCCCC
        ..rrr..   rrRrrrRrr   .C...C.C...C.
        rrrrrrr   .C..C..C.   .C...C.C...C.
        .C.C.C.   .C..C..C.   .CeCeC.CeCeC.
        .CCCCC.   .sssssss.   sssssssssssss
    """,
    "village": """
                             ..k............
                             ..k............
                             .kkk...........
                             .sss.......s...
                .k........   .sCs.....rrrrr.
                .k....rrr.   .ssskkkkrrrrrrr
        .k...   sss..rrrrr   .ssssssk.ekeke.
        sssrr   sksss.eke.   .sksksks.eeeee.
        sksee   sssks.eee.   .sksssss.eetee.
    """,
    "cup": """
                           ..yyyyyyy..
                           yyyCyyyYyyy
                           y.yCyyyYy.y
                 .yyyyy.   .yyyyyyYyy.
                 yyCyYyy   ...yyyYY...
        yCyYy    y.yyY.y   ....yyY....
        .yyY.    ..yyY..   .....y.....
        ..y..    ...y...   ....yyY....
        .RRR.    .RRRRR.   ...RRRRR...
    """,
    "rose": """
                  .ff.
        ff   fF   fFFf
        fF   ff   .ff.
    """,
    "petunia": """
                    ..f..
        .F.   .F.   .fFf.
        fff   fff   fffff
    """,
    "lilac": """
                    .f.
        .f.   .f.   fFf
        fFf   fFf   fFf
        .f.   .f.   .f.
    """,
}


def _cut_out(sheet: str) -> tuple[Sprite, ...]:
    """Smaller sprites are shorter, so a row's words belong to the last few."""
    rows = [row.split() for row in sheet.strip().splitlines()]
    return tuple([row[size] for row in rows if len(row) >= -size] for size in (-3, -2, -1))


SPRITES = {name: _cut_out(sheet) for name, sheet in _SHEETS.items()}
