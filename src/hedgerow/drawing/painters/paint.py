"""Drawing a scene on a canvas: its picture first, and then the words and glyphs over that."""

from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from hedgerow.drawing.canvas import Canvas
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.painters import glyphs
from hedgerow.drawing.palette import Look
from hedgerow.drawing.scene import Item, Link, Mark, Panel, Piece, Scene, Words
from hedgerow.drawing.sizes import SpriteSizes


class _Placed(NamedTuple):
    item: Piece | Link | Panel | Words
    cells: Rect
    """All that it may touch."""
    pictured: bool
    written: bool
    """Over the picture. A panel is both, as it covers both."""


class _Painting(NamedTuple):
    sizes: SpriteSizes
    placed: dict[Item, _Placed]
    order: list[_Placed]
    picture: Canvas | None
    canvas: Canvas


class Repainter:
    """Paints one scene after another, each only where it differs from the last."""

    def __init__(self) -> None:
        self._last: _Painting | None = None

    def paint(self, scene: Scene, look: Look) -> Canvas:
        """The canvas shares rows with the next, so nothing more may be written on it."""
        sizes, whole = SpriteSizes(scene.art, look.painter), Rect(0, 0, scene.area.right, scene.area.bottom)
        last = self._last
        if last and (last.sizes, last.canvas.look, last.canvas.area) != (sizes, look, whole):
            last = None
        known = last.placed if last else {}
        order = [known.get(item) or _place(item, sizes) for item in scene.items]
        has_picture = any(each.pictured and not each.written for each in order)
        if last and bool(last.picture) == has_picture:
            changed = _changes(last.order, order)
        else:
            last, changed = None, [_Placed(Panel(whole, "ground"), whole, True, True)]

        picture = None
        if has_picture:
            picture = last.picture if last and last.picture else Canvas(whole.width, whole.height, look)
            _paint_picture(picture, sizes, order, _merged(each.cells for each in changed if each.pictured))
        canvas = picture.clone() if picture else Canvas(whole.width, whole.height, look)
        rows = {y for each in changed for y in range(each.cells.y, each.cells.bottom)}
        for item, (_, y, _, height), _, written in order:
            if written and not rows.isdisjoint(range(y, y + height)):
                _write(canvas, item, sizes, picture)
        if last:
            canvas.share_rows(last.canvas, set(range(whole.height)) - rows)
        canvas.cut = list(scene.cut)
        self._last = _Painting(sizes, dict(zip(scene.items, order, strict=True)), order, picture, canvas)
        return canvas


def paint(scene: Scene, look: Look) -> Canvas:
    return Repainter().paint(scene, look)


def _place(each: Item, sizes: SpriteSizes) -> _Placed:
    item = Piece(each.kind, each.box) if isinstance(each, Mark) else each
    if isinstance(item, Panel | Words):
        return _Placed(item, item.area, isinstance(item, Panel), True)
    if isinstance(item, Link):
        box, written = item.reach, sizes.painter == "glyphs"
    else:
        box, written = item.box, sizes.in_glyphs(item.name)
    return _Placed(item, box.cells, not written, written)


def _changes(old: list[_Placed], new: list[_Placed]) -> list[_Placed]:
    """What has come, gone, or changed its place in the order. An item that stays has the same `_Placed`."""
    edits = SequenceMatcher(None, list(map(id, old)), list(map(id, new)), autojunk=False).get_opcodes()
    return [each for kind, a, b, c, d in edits if kind != "equal" for each in old[a:b] + new[c:d]]


def _merged(areas: Iterable[Rect]) -> list[Rect]:
    """Rectangles that cover all these, and don't overlap."""
    merged: list[Rect] = []
    for area in areas:
        while other := next((each for each in merged if each.overlaps(area)), None):
            merged.remove(other)
            area = area.union(other)
        merged.append(area)
    return merged


def _paint_picture(
    picture: Canvas, sizes: SpriteSizes, order: Sequence[_Placed], parts: Sequence[Rect]
) -> None:
    # Pillow takes a twentieth of a second to import, which the menu mustn't wait for.
    from hedgerow.drawing.painters.picture import paint_part

    for part in (each.intersection(picture.area) for each in parts if each.overlaps(picture.area)):
        there = (item for item, cells, pictured, _ in order if pictured and cells.overlaps(part))
        paint_part(picture, sizes, tuple(item for item in there if not isinstance(item, Words)), part)


def _write(canvas: Canvas, item: Item, sizes: SpriteSizes, picture: Canvas | None) -> None:
    match item:
        case Words(spans, area):
            canvas.write(area.x, area.y, spans, room=area.width)
        case Panel(area, _) if picture:
            canvas.restore(picture, area)
        case Panel(area, background):
            canvas.fill(area, background)
        case Piece():
            glyphs.paint_piece(canvas, sizes, item)
        case Link():
            glyphs.paint_link(canvas, sizes, item)
