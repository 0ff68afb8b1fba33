"""The hedgerow along the foot of a screen, and the name above the menu."""

from functools import lru_cache

from hedgerow.drawing.canvas import Canvas
from hedgerow.engine.chance import Chance
from hedgerow.tui.widgets.canvas_view import CanvasView

_COLOURS = {
    " ": "ground",
    "d": "#005f00",
    "g": "#008700",
    "l": "#5faf00",
    "s": "#87af5f",
    "t": "#875f00",
    "w": "#ffffd7",
    "r": "#ff5f5f",
    "y": "#ffd700",
    "p": "#af87ff",
    "k": "#ffafd7",
    "n": "green",
}

_LETTERS = {
    "H": ("n   n", "n   n", "n   n", "nnnnn", "n   n", "n   n", "n   n", "", "", ""),
    "e": ("", "", " nnn ", "n   n", "nnnnn", "n    ", " nnnn", "", "", ""),
    "d": ("    n", "    n", " nnnn", "n   n", "n   n", "n   n", " nnnn", "", "", ""),
    "g": ("", "", " nnnn", "n   n", "n   n", "n   n", " nnnn", "    n", " nnn ", ""),
    "r": ("", "", "n nnn", "nn   ", "n    ", "n    ", "n    ", "", "", ""),
    "o": ("", "", " rrr ", "rrrrr", "rryrr", "rrrrr", " rrr ", "  l l", "  ll ", "  l  "),
    "w": ("", "", "n   n", "n   n", "n n n", "n n n", " n n ", "", "", ""),
}

_PLAIN_NAME = (
    r" _   _          _                              ",
    r"| | | | ___  __| | __ _  ___ _ __ _____      __",
    r"| |_| |/ _ \/ _` |/ _` |/ _ \ '__/ _ \ \ /\ / /",
    r"|  _  |  __/ (_| | (_| |  __/ | | (_) \ V  V / ",
    r"|_| |_|\___|\__,_|\__, |\___|_|  \___/ \_/\_/  ",
)
_PLAIN_HEDGE = (
    ("        .--.              .-.         ", "green"),
    ("  .--.-(    ).--.    .--.(   )-.--.   ", "green"),
    ("-(  *     o      )--(   o    *     )--", "green"),
    ("    @      @   @       @     @    @   ", "red"),
    (r".,.\|/.,,.\|/.\|/,..,.\|/,.,\|/,.\|/,.", "green"),
)


class Logo(CanvasView):
    def paint(self, canvas: Canvas) -> None:
        if canvas.look.pixels:
            rows = [" ".join(_LETTERS[letter][row].ljust(5) for letter in "Hedgerow") for row in range(10)]
            canvas.pixels(canvas.area.centred(len(rows[0]), 1).x, 0, rows, _COLOURS)
            return
        for y, text in enumerate(_PLAIN_NAME):
            canvas.centre(canvas.area, y, text, "bold green")


class Hedge(CanvasView):
    def paint(self, canvas: Canvas) -> None:
        _, _, width, height = canvas.area
        if canvas.look.pixels:
            canvas.pixels(0, 0, _grown(width, 2 * height), _COLOURS)
            return
        for y, (text, ink) in zip(reversed(range(height)), reversed(_PLAIN_HEDGE), strict=False):
            canvas.write(0, y, (text * (width // len(text) + 1))[:width], ink)


@lru_cache(maxsize=4)
def _grown(width: int, height: int) -> list[list[str]]:
    """Round bushes lit from the upper left, some in blossom, behind a verge of flowers."""
    chance = Chance(11)
    grid = [[" "] * width for _ in range(height)]
    verge = height - 2
    centre = -2
    while centre < width + 6:
        radius = max(3, height * (35 + chance.below(22)) // 100)
        middle = max(radius - 1, verge - radius + 2 + chance.below(2))
        blossom = chance.choice("wwkgg")
        for y in range(max(0, middle - radius), verge):
            for x in range(max(0, centre - 2 * radius), min(width, centre + 2 * radius)):
                across, down = (x - centre) / 1.25, y - middle
                if (
                    across * across + min(down, down / 2) ** 2 * (1 if down < 0 else 0.5)
                    < radius * radius - 1
                ):
                    light = -(across + 1.5 * down) / radius + chance.fraction() * 0.5
                    leaf = "l" if light > 1.0 else "g" if light > -0.1 else "d"
                    grid[y][x] = blossom if leaf != "d" and chance.below(16) == 0 else leaf
        centre += radius + 3 + chance.below(4)
    grid[verge:] = [["s"] * width for _ in range(2)]
    x = 2
    while x < width - 1:
        petal, top = chance.choice("ryp"), verge - 2 - chance.below(2)
        for y in range(top, verge):
            grid[y][x] = "s"
        for across, down in ((0, -1), (-1, 0), (1, 0), (0, 1)):
            grid[top + down][x + across] = petal
        grid[top][x] = "t" if petal == "y" else "y"
        x += 6 + chance.below(7)
    return grid
