"""What the pond's lilies and the cascade's pools have in common."""

from collections.abc import Mapping

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Box, Rect
from hedgerow.games.pergola.board.marks import Marks, key_ink, place
from hedgerow.games.pergola.board.pieces import Art
from hedgerow.games.pergola.board.targets import NamedTarget, TargetKind
from hedgerow.games.pergola.rules.names import label_of
from hedgerow.games.pergola.rules.pieces import START
from hedgerow.games.pergola.rules.scoring import BONUSES


def put_on(scene: SceneBuilder, art: Art, under: Box, share: float) -> None:
    """A piece in the middle of another, taking this share of it, or more if it has no size so small."""
    least, grain = scene.sizes.smallest(art.name), scene.sizes.grain
    assert least
    across = max(under.width * share // grain.width * grain.width, least.width)
    down = max(under.height * share // grain.height * grain.height, least.height)
    room = under.inset((under.width - across) / 2, (under.height - down) / 2)
    scene.put(art.name, room, tint=art.tint)


def place_spaces(scene: SceneBuilder, marks: Marks, kind: TargetKind, boxes: Mapping[str, Box]) -> None:
    """A lily or a pool has its name at its left, marked if it is the key too. Other keys go on its edge.

    There is no room for a tag of points, which the prompt gives.
    """
    keys = dict(marks.keys)
    for name, box in sorted(boxes.items(), key=lambda pair: NamedTarget(kind, pair[0]) == marks.cursor):
        space = NamedTarget(kind, name)
        label, key, pointed = label_of(name), keys.get(space, ""), space == marks.cursor
        others = ((space, key),) if key != label else ()
        lettered = name != START and name not in BONUSES
        cells, row = box.cells, int(box.middle.y - 0.25)
        key_at = (cells.x, cells.bottom - 2) if name in BONUSES else (max(cells.right - 1, cells.x + 1), row)
        place(scene, Marks(marks.cursor, others), space, box, key_at)
        if lettered:
            ink = key_ink(scene.sizes, pointed) if pointed or key == label else "text"
            scene.write(cells.x - len(label), row, label, ink)


def caption(scene: SceneBuilder, area: Rect, boxes: Mapping[str, Box], words: Mapping[str, str]) -> None:
    """Where insects are only signs, name each beneath, a row lower if its neighbour's name is in the way."""
    taken = [Box(*box.cells).inset(-1, 0) for box in boxes.values()]
    for name, word in words.items() if scene.sizes.in_glyphs("bee") else ():
        under = boxes[name].cells
        x = max(area.x, min(under.centred(len(word), 1).x, area.right - len(word)))
        for room in (Box(x, under.bottom + row, len(word), 1) for row in range(2)):
            if room.within(area) and not any(map(room.overlaps, taken)):
                scene.write(x, room.cells.y, word, "text")
                taken.append(room.inset(-1, 0))
                break
