"""The picture on a card, at any size: in pixels where the terminal can, and in characters where not."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from hedgerow.drawing.canvas import Canvas
from hedgerow.drawing.geometry import Rect
from hedgerow.games.village_green.board.sprites import MUTED, PETALS, PIXELS, SPRITES, Sprite
from hedgerow.games.village_green.rules.awards import Award
from hedgerow.games.village_green.rules.greens import LAWN, Colour, Green, Tree
from hedgerow.games.village_green.wording.awards import SHAPES, rewarded

Pixels: TypeAlias = list[list[str]]

_SKETCHES: dict[str, tuple[Sprite, Sprite]] = {
    "oak": (("(@@)", " || "), (" .-. ", "(@@@)", " |#| ")),
    "birch": (("/\\", "!!"), ("  ^  ", " /:\\ ", "  !  ")),
    "willow": (("/TT\\", ";||;"), (" .-. ", "//|\\\\", ";;|;;")),
    "pond": ((" .--. ", "(~~~~)"), (" .-----. ", "( ~~ ~~ )", " '-----' ")),
    "structure": (("/^^^\\", "|_|_|"), ("  _.^._  ", " /_____\\ ", " |_|_|_| ")),
    "village": ((" A  /\\", "|_| []"), (" +       ", " A   /^\\ ", "|_|  |_| ")),
}


def _things(card: Green | None) -> tuple[str, ...]:
    if card is None:
        return ("village",)
    return () if card is LAWN else (card.feature,) if card.feature else card.trees


def paint_scene(canvas: Canvas, area: Rect, card: Green | None, muted: bool = False) -> None:
    """A green's picture, or with None the village's own."""
    if canvas.look.pictures:
        petals = PETALS[card.flower.colour] if card and card.flower else {}
        colours = PIXELS | (MUTED if muted else petals)
        canvas.pixels(area.x, area.y, _scene(card, area.width, 2 * area.height), colours)
    else:
        _sketch(canvas, area, card)


@lru_cache(maxsize=256)
def _scene(card: Green | None, width: int, height: int) -> Pixels:
    size = 2 if width >= 16 and height >= 12 else 1 if height >= (8 if card else 6) else 0
    bed = (2 if height >= 6 else 0, 2, 3)[size] if card and card.flower else 0
    sprites = [SPRITES[thing][size] for thing in _things(card)]
    foot = height - bed - (size > 0 and height - bed > max(map(len, sprites), default=0))
    horizon = (
        (foot - (3 if _things(card) == ("pond",) else 2), foot - 3, foot - 4)[size]
        if sprites
        else height // 3
    )
    if _things(card) == ("pond",) and size:
        horizon = max(1, foot - len(sprites[0]) - (size == 1))
    grid = [["S" if y < horizon else "G"] * width for y in range(height)]
    if card is LAWN:
        for y in range(horizon, height):
            grid[y] = ["MG"[(x + y - horizon) // (2 + size) % 2] for x in range(width)]
    if size and horizon > 3:
        _stamp(
            grid, (".CC.", "CCCC"), width - 5 if len(sprites) < 2 else width // 2 - 2, 3 - (len(sprites) > 1)
        )
    # On the smallest cards the flower stands beside the feature, having no room in front.
    left = 4 if card and card.flower and not bed else 0
    for x, sprite in zip(_spread(left, width, [len(each[0]) for each in sprites]), sprites, strict=True):
        _stamp(grid, sprite, x, foot)
    if card and card.flower:
        bloom = SPRITES[card.flower.kind][size]
        if bed:
            grid[height - bed :] = [["B"] * width for _ in range(bed)]
            count = (width + 1) // (len(bloom[0]) + 1)
            for x in _spread(0, width, [len(bloom[0])] * count):
                _stamp(grid, bloom, x, height - (len(bloom) <= bed and size == 1 and height > 8))
        else:
            _stamp(grid, ("B", "B"), 1, height)
            _stamp(grid, bloom, 0 if len(bloom[0]) > 2 else 1, height - 1)
    return grid


def paint_emblem(canvas: Canvas, area: Rect, award: Award) -> None:
    """What the award counts, on its purple. One that counts no single thing has a cup."""
    things = rewarded(award)
    name = things.pop().name if len(things) == 1 else ""
    colour, _, kind = name.rpartition(" ")
    height = 2 * area.height
    if colour and kind in SHAPES:
        sprites, colours = [SPRITES[kind][-1]] * 3, PIXELS | PETALS[Colour(colour)]
        sprites = sprites[: (area.width + 1) // (len(sprites[0][0]) + 1)]
    else:
        names = list(Tree) if name in ("tree", "tree species") else [name if name in _SKETCHES else "cup"]
        sizes = ([SPRITES[each][size] for each in names] for size in (2, 1, 0))
        fitting = (each for each in sizes if len(each[0]) <= height and _span(each) <= area.width)
        sprites, colours = next(fitting, []), PIXELS
    grid = [["A"] * area.width for _ in range(height)]
    for x, sprite in zip(_spread(0, area.width, [len(each[0]) for each in sprites]), sprites, strict=True):
        _stamp(grid, sprite, x, (height + len(sprite) + 1) // 2)
    canvas.pixels(area.x, area.y, grid, colours)


def _span(sprites: Sequence[Sprite]) -> int:
    return sum(len(sprite[0]) for sprite in sprites)


def _spread(left: int, right: int, widths: Sequence[int]) -> list[int]:
    """Where things of these widths begin, when spaced evenly."""
    spare, gaps = right - left - sum(widths), len(widths)
    return [left + sum(widths[:n]) + (spare * (2 * n + 1) + gaps - 1) // (2 * gaps) for n in range(gaps)]


def _stamp(grid: Pixels, sprite: Sprite, left: int, foot: int) -> None:
    for y, row in enumerate(sprite, foot - len(sprite)):
        for x, pixel in enumerate(row, left):
            if pixel != "." and 0 <= y < len(grid) and 0 <= x < len(grid[0]):
                grid[y][x] = pixel


def _sketch(canvas: Canvas, area: Rect, card: Green | None) -> None:
    tall = area.height >= 4
    if card is LAWN:
        for y in range(area.y + area.height // 3, area.bottom):
            canvas.write(area.x, y, ("'' ,, " * area.width)[y % 2 * 3 :][: area.width], "green")
        return
    flower = card.flower if card else None
    foot = area.bottom - (tall and flower is not None)
    things = _things(card)
    sketches = [_SKETCHES[thing][tall] for thing in things]
    lefts = _spread(
        area.x + (3 if flower and not tall else 0), area.right, [len(each[0]) for each in sketches]
    )
    for thing, sketch, x in zip(things, sketches, lefts, strict=True):
        ink = {"pond": "water", "structure": "text", "village": "text"}.get(thing, "green")
        for y, row in enumerate(sketch, foot - len(sketch)):
            canvas.write(x, y, row, ink)
    if flower and tall:
        canvas.centre(area, foot, " ".join(SHAPES[flower.kind] * (area.width // 2)), flower.colour)
    elif flower:
        canvas.write(area.x, foot - 2, f"{SHAPES[flower.kind]} {SHAPES[flower.kind]}", flower.colour)
        canvas.write(area.x, foot - 1, "\\|/", "green")
