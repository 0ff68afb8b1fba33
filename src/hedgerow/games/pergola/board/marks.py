"""The cursor's ring, the keys of the legal targets and the tag of points, wherever they are on the table."""

from collections.abc import Callable
from typing import NamedTuple

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Box, Rect
from hedgerow.drawing.scene import MarkKind, Piece, Words
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.games.pergola.board.targets import Target

LIT = "bold reverse #ffd700 on #121212"
"""For words under the cursor. It is reversed so that it shows without colour too."""
_RING = 0.35
"""In cells' widths, where the painter can draw so finely."""


class Marks(NamedTuple):
    cursor: Target | None = None
    keys: tuple[tuple[Target, str], ...] = ()
    """The legal targets, each with the key that plays it."""
    tag: str = ""
    """Written by the cursor: the change in points."""

    def only(self, wanted: Callable[[Target], bool]) -> "Marks":
        """Those for one part of the board, which then needn't be laid out again when the others change."""
        keys = tuple(pair for pair in self.keys if wanted(pair[0]))
        return self._replace(keys=keys) if self.cursor and wanted(self.cursor) else Marks(keys=keys)


def key_ink(sizes: SpriteSizes, pointed: bool = False) -> str:
    if pointed:
        return LIT
    return "bold underline accent" if sizes.painter == "glyphs" else "bold #ffffff on #00005f"


def place(
    scene: SceneBuilder,
    marks: Marks,
    target: Target,
    box: Box | Rect,
    key_at: tuple[int, int] | None = None,
    ringed: bool = True,
) -> None:
    """Make a piece's box a target, and give it the marks that it has.

    The ring goes just outside the box. The key goes at `key_at`, or else to the box's left.
    The tag keeps clear of what is written already, so draw the pieces first and place the cursor's last.
    """
    box = Box(*box)
    cells, pointed = box.cells, target == marks.cursor
    scene.target(cells, target)
    middle = _middle_row(box)
    if pointed and ringed:
        scene.mark(MarkKind.CURSOR, ring_round(scene, box))
    if key := dict(marks.keys).get(target):
        x, y = key_at or (cells.x - len(key), middle)
        x = max(scene.area.x, min(x, scene.area.right - len(key)))
        scene.write(x, y, key, key_ink(scene.sizes, pointed))
    if pointed and marks.tag:
        _tag(scene, cells, middle, marks.tag)


def _middle_row(box: Box) -> int:
    return min(int(box.middle.y - 0.25), box.cells.bottom - 1)


def ring_round(scene: SceneBuilder, box: Box) -> Box:
    """A ring of glyphs would hide the piece's neighbours, so it is only an arrow on each side."""
    if scene.sizes.in_glyphs(MarkKind.CURSOR):
        ring = Box(box.cells.x - 1, _middle_row(box), box.cells.width + 2, 1)
    else:
        across = max(_RING, scene.sizes.grain.width)
        ring = box.inset(-across, -across / 2)
    x, y = max(ring.x, scene.area.x), max(ring.y, scene.area.y)
    return Box(x, y, min(ring.right, scene.area.right) - x, min(ring.bottom, scene.area.bottom) - y)


def _tag(scene: SceneBuilder, near: Rect, middle: int, tag: str) -> None:
    """Beside the piece, or over or under it. With no room it is left to the prompt, which says it too."""
    written = [
        item.box
        for item in scene.done().items
        if isinstance(item, Words) or (isinstance(item, Piece) and scene.sizes.in_glyphs(item.name))
    ]
    centre, gap = near.centred(len(tag), 1).x, int(scene.sizes.in_glyphs(MarkKind.CURSOR))
    beside = (near.right + gap, middle), (near.x - len(tag) - 1, middle)
    for x, y in (*beside, (centre, near.y - 1), (centre, near.bottom)):
        box = Box(x, y, len(tag), 1)
        if box.within(scene.area) and not any(map(box.overlaps, written)):
            scene.write(x, y, tag, LIT)
            return
