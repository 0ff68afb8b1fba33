"""The lavender bed: leaves in pairs, each pair under a flower or a small dragonfly."""

from collections.abc import Iterator
from typing import NamedTuple

from hedgerow.drawing.geometry import Rect
from hedgerow.games.pergola.board import art
from hedgerow.games.pergola.board.picture import Picture, cells_under
from hedgerow.games.pergola.board.targets import Perch, part
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import BEE_SPACES, Dragonfly, Flower, Insect

WRITTEN_ROWS = 4


class _Style(NamedTuple):
    spacing: int
    leaves: tuple[art.Sprite, art.Sprite]
    """One, and a pair."""
    tuft: art.Sprite
    bee: art.Sprite

    @property
    def height(self) -> int:
        return len(self.leaves[0]) + BEE_SPACES[Flower.LAVENDER] * len(self.tuft)


_LEAVES = (art.sprite("%.. %.. .%."), art.sprite("%.% %.% .%."))
_BEE, _DRAGONFLY = art.SMALL_INSECTS[Insect.BEE], art.DRAGONFLIES[Dragonfly.SMALL]
_STYLES = (
    _Style(5, _LEAVES, art.sprite(".v. vVv VvV .V."), _BEE),
    _Style(4, _LEAVES, art.sprite(".v. vVv .V."), ("YkY",)),
    _Style(4, _LEAVES, art.sprite("vVv .V."), ("Yk",)),
    _Style(3, (art.sprite("%. s."), art.sprite("%% s.")), art.sprite("vv VV"), ("Yk",)),
)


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


def widths(garden: Garden) -> tuple[int, ...]:
    """The room that the bed would like, for ever larger sprites."""
    clumps = (garden.lavender + 1) // 2
    return max(8, 3 * -(-clumps // 2)), max(8, 3 * clumps), max(12, 4 * clumps), max(14, 5 * clumps)


def captions(garden: Garden) -> tuple[str, ...]:
    """Longest first. Leaves are too small to count at a glance."""
    leaves = garden.lavender
    return (f"lavender ×{leaves}", f"lav. ×{leaves}", f"×{leaves}") if leaves else ()


def write_lavender(picture: Picture, area: Rect, garden: Garden) -> None:
    clumps = list(_clumps(garden))
    spacing = max(1, min(area.width // max(len(clumps), 1), 3))
    for x, clump in zip(range(area.x, area.right - 1, spacing), clumps, strict=False):
        _write(picture, x, area.bottom - 1, clump)


def _write(picture: Picture, x: int, y: int, clump: _Clump) -> None:
    picture.write(x, y, "╲╱"[: clump.leaves], "green")
    if clump.dragonfly:
        picture.write(x, y - 1, [art.DRAGONFLY])
        picture.canvas.target(Rect(x, y - 1, 1, 1), part("dragonflies"))
    for row, (perch, taken) in enumerate(clump.perches, 1):
        picture.write(x, y - row, [("▒", "purple"), art.GLYPHS[Insect.BEE] if taken else art.FREE])
        picture.place(perch, Rect(x, y - row, 2, 1), (x if taken else x + 1, y - row))


def _style(area: Rect, clumps: int) -> _Style:
    """The largest that fits in one row, under the birdhouse."""
    fitting = (s for s in _STYLES if s.spacing * clumps <= area.width and s.height + 10 <= 2 * area.height)
    return next(fitting, _STYLES[-1])


def painted_height(area: Rect, garden: Garden) -> int:
    """In pixels."""
    clumps = (garden.lavender + 1) // 2
    style = _style(area, clumps)
    return style.height * (1 if style.spacing * clumps <= area.width else 2)


def paint_lavender(picture: Picture, area: Rect, garden: Garden) -> None:
    """What doesn't fit in one row goes on a terrace behind."""
    clumps = list(_clumps(garden))
    style = _style(area, len(clumps))
    abreast = max(area.width // style.spacing, -(-len(clumps) // 2), 1)
    for index, clump in enumerate(clumps):
        terrace, column = divmod(index, abreast)
        x = area.x + column * max(1, min(style.spacing, area.width // abreast))
        _paint(picture, x, 2 * area.bottom - terrace * style.height, clump, style)


def _paint(picture: Picture, x: int, ground: int, clump: _Clump, style: _Style) -> None:
    top, across, tall = ground - len(style.leaves[0]), len(style.tuft[0]), len(style.tuft)
    picture.sprite(x, top, style.leaves[clump.leaves - 1])
    if clump.dragonfly:
        picture.sprite(x, top - 3, _DRAGONFLY)
        picture.canvas.target(cells_under(x, top - 3, across, 2), part("dragonflies"))
    for perch, taken in clump.perches:
        top -= tall
        picture.sprite(x, top, style.tuft)
        if taken:
            picture.sprite(x, top, style.bee)
        key_at = (x + across if taken else x + across // 2, top // 2)
        picture.place(perch, cells_under(x, top, across, tall), key_at, painted=True)
