"""The hedgerow along the foot of a screen, and the name above the menu."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.palette import Painter
from hedgerow.drawing.scene import Scene
from hedgerow.drawing.text import Line, Span
from hedgerow.engine.chance import Chance
from hedgerow.tui.widgets.scene_view import SceneView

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


class Logo(SceneView):
    def lay_out(self, area: Rect, painter: Painter) -> Scene:
        scene = SceneBuilder(area)
        dots = [" ".join(_LETTERS[letter][row].ljust(5) for letter in "Hedgerow") for row in range(10)]
        lines: Iterable[Line] = _PLAIN_NAME if painter == "glyphs" else _half_blocks(dots)
        for y, line in enumerate(lines):
            scene.centre(area, y, line, "bold green")
        return scene.done()


class Hedge(SceneView):
    def lay_out(self, area: Rect, painter: Painter) -> Scene:
        scene, (_, _, width, height) = SceneBuilder(area), area
        if painter == "glyphs":
            for y, (text, ink) in zip(reversed(range(height)), reversed(_PLAIN_HEDGE), strict=False):
                scene.write(0, y, (text * (width // len(text) + 1))[:width], ink)
        else:
            for y, line in enumerate(_half_blocks(_grown(width, 2 * height))):
                scene.write(0, y, line)
        return scene.done()


def _half_blocks(dots: Sequence[Sequence[str]]) -> Iterator[list[Span]]:
    """Two rows of dots to a line of text. As pieces they would make the menu wait for Pillow."""
    for upper, lower in zip(dots[::2], dots[1::2], strict=True):
        line = []
        for (above, below), run in groupby(zip(upper, lower, strict=True)):
            # As a pen, the ground would be changed for a colour that can be read.
            half, pen, paper = ("▀", above, below) if below == " " else ("▄", below, above)
            line.append(
                ((" " if above == below else half) * len(list(run)), f"{_COLOURS[pen]} on {_COLOURS[paper]}")
            )
        yield line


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
