"""The sky, hills and lawn behind a garden. They are pale, so that the pieces stand out."""

from functools import lru_cache
from math import sin

from hedgerow.drawing.geometry import Rect
from hedgerow.games.pergola.board.art import Sprite, sprite
from hedgerow.games.pergola.board.picture import Picture

_SUN = sprite(".(((. ((((( ((((( ((((( .(((.")
_CLOUDS = (sprite("...www..... .wwwwwwww.. wwwwwwwwwww .*********."), sprite("..www... wwwwwww. .*******"))


@lru_cache(16)
def landscape(across: int, rows: int, lawn: int) -> Sprite:
    """The last `lawn` rows are grass."""
    ground = 2 * (rows - lawn)
    pixels = [["012"[(y > ground * 0.42) + (y > ground * 0.56)]] * across for y in range(ground)]
    for x in range(across):
        hill = round(ground * (0.28 + 0.07 * sin(x / 8 + 1)))
        hedge = round(ground * (0.1 + 0.06 * abs(sin(x / 3.2))))
        for y in range(ground - hill, ground):
            pixels[y][x] = "#" if y >= ground - hedge else "^"
    grass = ["_" * across] * (2 * lawn)
    if lawn > 1:
        grass[-2:] = "".join("G" if x * x % 7 == 1 else "_" for x in range(across)), "G" * across
    return *map("".join, pixels), *grass


def paint_weather(picture: Picture, sky: Rect) -> None:
    """Last, and only where the sky is clear, so that no piece has to be made out against a cloud."""
    things = [(sky.width * 2 // 7, 1, _SUN)]
    lefts = range(sky.width // 11, sky.width - 8, 27)
    things += [(x, 3 + n * 5 % max(1, sky.height // 3), _CLOUDS[n % 2]) for n, x in enumerate(lefts)]
    for x, y, thing in things:
        if picture.is_clear(sky.x + x - 1, 2 * sky.y + y - 1, len(thing[0]) + 2, len(thing) + 2):
            picture.sprite(sky.x + x, 2 * sky.y + y, thing)
