"""What the pond's lilies and the cascade's pools have in common."""

from collections.abc import Mapping
from math import ceil

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Box, Rect
from hedgerow.drawing.text import width
from hedgerow.games.pergola.board.marks import Marks, key_ink, place
from hedgerow.games.pergola.board.pieces import Art, item_art
from hedgerow.games.pergola.board.targets import NamedTarget, TargetKind
from hedgerow.games.pergola.rules.names import label_of
from hedgerow.games.pergola.rules.pieces import INSECTS, START
from hedgerow.games.pergola.rules.scoring import BONUSES


def put_on(scene: SceneBuilder, art: Art, under: Box, share: float) -> None:
    """A piece in the middle of another, taking this share of it, or more if it has no size so small."""
    least, grain = scene.sizes.smallest(art.name), scene.sizes.grain
    assert least
    across = max(ceil(under.width * share / grain.width) * grain.width, least.width)
    down = max(ceil(under.height * share / grain.height) * grain.height, least.height)
    room = under.inset((under.width - across) / 2, (under.height - down) / 2)
    scene.put(art.name, room, tint=art.tint)


def middle_row(box: Box) -> int:
    return int(box.middle.y - 0.25)


def right_edge(box: Box) -> tuple[int, int]:
    """A cell that leaves what is on the space in sight, however small it is."""
    return max(box.cells.right - 1, box.cells.x + 1), middle_row(box)


def place_spaces(scene: SceneBuilder, marks: Marks, kind: TargetKind, boxes: Mapping[str, Box]) -> None:
    """A lily or a pool has its name at its left, marked if it is the key too. Other keys go right or above.

    There is no tag of points, since what a dragonfly or a bonus is worth is always written.
    """
    keys = dict(marks.keys)
    for name, box in sorted(boxes.items(), key=lambda pair: NamedTarget(kind, pair[0]) == marks.cursor):
        space = NamedTarget(kind, name)
        label, key, pointed = label_of(name), keys.get(space, ""), space == marks.cursor
        others = ((space, key),) if key != label else ()
        lettered = name != START and name not in BONUSES
        key_at = right_edge(box)
        if name in BONUSES:
            key_at = (int(box.middle.x), box.cells.y - 1)
        place(scene, Marks(marks.cursor, others), space, box, key_at)
        if lettered:
            ink = key_ink(scene.sizes, pointed) if pointed or key == label else "text"
            scene.write(box.cells.x - len(label), middle_row(box), label, ink)


def explain_signs(scene: SceneBuilder, area: Rect) -> Rect:
    """Where insects are only signs, name them in the last row. Returns the room that is left."""
    if not scene.sizes.in_glyphs(INSECTS[0]):
        return area
    rest, row = area.split_top(area.height - 1)
    x = row.centred(sum(width(insect) + 3 for insect in INSECTS) - 1, 1).x
    for insect in INSECTS:
        scene.put(item_art(insect).name, Rect(x, row.y, 1, 1))
        x = scene.write(x + 2, row.y, insect, "dim") + 1
    return rest
