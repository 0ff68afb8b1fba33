"""The sky, hills and lawn behind a garden. They are pale, so that the pieces stand out."""

from functools import lru_cache
from math import sin

from hedgerow.games.pergola.board.art import Sprite, sprite

_SUN = sprite(".((((. (((((( (((((( (((((( .((((.")
_CLOUDS = (sprite("...www..... .wwwwwwww.. wwwwwwwwwww .*********."), sprite("..www... wwwwwww. .*******"))


@lru_cache(16)
def landscape(across: int, rows: int, lawn: int) -> Sprite:
    """The last `lawn` rows are grass."""
    ground = 2 * (rows - lawn)
    pixels = [["012"[(y > ground * 0.3) + (y > ground * 0.52)]] * across for y in range(ground)]

    def lay(left: int, top: int, picture: Sprite) -> None:
        for y, row in enumerate(picture, top):
            for x, paint in enumerate(row, left):
                if paint != "." and x < across:
                    pixels[y][x] = paint

    if ground >= 20:
        lay(across * 5 // 7, 1, _SUN)
        for n, left in enumerate(range(across // 7, across, 29)):
            lay(left, 2 + n * 5 % (ground // 6), _CLOUDS[n % 2])
    for x in range(across):
        far = round(ground * (0.31 + 0.06 * sin(x / 9 + 1)))
        near = round(ground * (0.17 + 0.05 * sin(x / 13 + 4)))
        for y in range(ground - far, ground):
            pixels[y][x] = "#" if y >= ground - near else "^"
    grass = ["_" * across] * (2 * lawn)
    if lawn > 1:
        grass[-2:] = "".join("G" if x * x % 7 == 1 else "_" for x in range(across)), "G" * across
    return *map("".join, pixels), *grass
