"""The lavender bed: leaves in pairs, each pair under a flower or a small dragonfly."""

from collections.abc import Iterator
from typing import NamedTuple

from hedgerow.drawing.canvas import Rect
from hedgerow.games.pergola.board import art
from hedgerow.games.pergola.board.picture import Picture, cells_under
from hedgerow.games.pergola.board.targets import Perch, part
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import BEE_SPACES, Dragonfly, Flower, Insect

WRITTEN_ROWS, PAINTED_ROWS = 4, 8


class _Clump(NamedTuple):
    leaves: int
    dragonfly: bool
    perches: list[tuple[Perch, bool]]
    """The flower's, from the bottom up, and whether each has its bee."""


def _clumps(garden: Garden) -> Iterator[_Clump]:
    flowers, pairs = enumerate(garden.flowers.of(Flower.LAVENDER)), garden.arrangement.pairs
    for flower in pairs:
        if flower:
            order, bees = next(flowers)
            spaces = range(BEE_SPACES[Flower.LAVENDER])
            yield _Clump(
                2, False, [(Perch(Insect.BEE, 0, Flower.LAVENDER, order, n), n < bees) for n in spaces]
            )
        else:
            yield _Clump(2, True, [])
    if leaves := garden.lavender - 2 * len(pairs):
        yield _Clump(leaves, False, [])


def draw_lavender(picture: Picture, area: Rect, garden: Garden, painted: bool) -> None:
    clumps = list(_clumps(garden))
    spacing = area.width // max(len(clumps), 1)
    if painted and spacing < 4:
        painted = False
        picture.clear(Rect(area.x, area.bottom - WRITTEN_ROWS, area.width, WRITTEN_ROWS))
    spacing = max(1, min(spacing, 5 if painted else 3))
    for x, clump in zip(range(area.x + painted, area.right - 1, spacing), clumps, strict=False):
        if painted:
            _paint(picture, x, 2 * area.bottom, clump)
        else:
            _write(picture, x, area.bottom - 1, clump)


def _write(picture: Picture, x: int, y: int, clump: _Clump) -> None:
    picture.write(x, y, "╲╱"[: clump.leaves], "green")
    if clump.dragonfly:
        picture.write(x, y - 1, [art.DRAGONFLY])
        picture.canvas.target(Rect(x, y - 1, 1, 1), part("dragonflies"))
    for row, (perch, taken) in enumerate(clump.perches, 1):
        picture.write(x, y - row, [("▒", "purple"), art.GLYPHS[Insect.BEE] if taken else art.FREE])
        picture.place(perch, Rect(x, y - row, 2, 1), (x if taken else x + 1, y - row))


def _paint(picture: Picture, x: int, ground: int, clump: _Clump) -> None:
    picture.sprite(x, ground - 4, art.LAVENDER_LEAVES[clump.leaves - 1])
    if clump.dragonfly:
        picture.sprite(x, ground - 7, art.DRAGONFLIES[Dragonfly.SMALL])
        picture.canvas.target(cells_under(x, ground - 8, 3, 4), part("dragonflies"))
    for row, (perch, taken) in enumerate(clump.perches, 2):
        top = ground - 4 * row
        picture.sprite(x, top, art.LAVENDER_TUFT)
        if taken:
            picture.sprite(x, top + 1, art.SMALL_INSECTS[Insect.BEE])
        picture.place(perch, cells_under(x, top, 3, 4), (x + 3 * taken + (not taken), top // 2), painted=True)
