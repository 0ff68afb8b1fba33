"""The sky, hills, hedge and ground behind a garden."""

from functools import lru_cache
from math import sin

from hedgerow.engine.chance import Chance
from hedgerow.games.pergola.board.art import Sprite, sprite

SOIL_ROWS = 2

_MOON = sprite(".(((. (((.. ((... (((.. .(((.")
_SUN = sprite(".(((. ((((( ((((( ((((( .(((.")
_CLOUD = sprite("...****..... .********... ************")


@lru_cache(8)
def plain_backdrop(across: int, rows: int) -> Sprite:
    """Even tints in whole rows, so that glyphs stay easy to read: sky, a glow on the horizon, and lawn."""
    sky = rows - SOIL_ROWS - 1
    bands = "5" * (sky - sky // 3) + "6" * (sky // 3) + "@" + "_" * SOIL_ROWS
    return tuple(paint * across for paint in bands for _ in range(2))


@lru_cache(8)
def landscape(across: int, rows: int, theme: str) -> Sprite:
    ground = 2 * (rows - SOIL_ROWS - 1)
    pixels = [[_sky(x, y, ground) for x in range(across)] for y in range(ground)]
    chance = Chance(across)

    def stamp(left: int, top: int, picture: Sprite) -> None:
        for y, row in enumerate(picture, top):
            for x, paint in enumerate(row, left):
                if paint != "." and x < across:
                    pixels[y][x] = paint

    if theme == "dark":
        for _ in range(across // 9):
            pixels[chance.below(ground // 3)][chance.below(across)] = "*"
    else:
        for left in range(across // 6, across, 37):
            stamp(left, 4 + chance.below(ground // 4), _CLOUD)
    stamp(across * 10 // 21, ground // 9, _MOON if theme == "dark" else _SUN)
    for x in range(across):
        hill = round(ground * (0.34 + 0.06 * sin(x / 11 + 1) + 0.03 * sin(x / 4.7)))
        hedge = round(ground * 0.17 + 1.6 * abs(sin(x / 3.1)))
        for y in range(ground - hill, ground):
            pixels[y][x] = "#" if y >= ground - hedge else "^"
        if chance.below(5) == 0:
            pixels[-1][x] = "&"
    lawn = ("&" * across, "%" * across)
    return (*map("".join, pixels), *lawn, *("_" * across,) * (2 * SOIL_ROWS))


def _sky(x: int, y: int, ground: int) -> str:
    band = (y + 0.9 * sin(x / 9 + y / 5)) / ground
    return "01234"[sum(band > edge for edge in (0.24, 0.42, 0.54, 0.63))]
