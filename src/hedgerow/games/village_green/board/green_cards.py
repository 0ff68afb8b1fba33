"""A green: as a painting on a card, as a thumbnail, and in words."""

from functools import lru_cache

from hedgerow.drawing.builder import FOOT, MIDDLE, SceneBuilder
from hedgerow.drawing.geometry import Box, Point, Rect
from hedgerow.drawing.scene import Finish, Scene
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.drawing.text import Span, width, wrap
from hedgerow.games.village_green.board.stock import blank, caption, is_fine, is_framed, pin, window
from hedgerow.games.village_green.rules.greens import Feature, Flower, Green, Kind
from hedgerow.games.village_green.wording.awards import SHAPES

_FEATURE_INKS = {Feature.POND: "water", Feature.STRUCTURE: "brown", Feature.LAWN: "green", None: "green"}
_STRUCTURES = {kind: f"structure-{number}" for number, kind in enumerate(Kind, 1)}
_BADGE, _LARGE_BADGE = 5, 7
"""The dots across a badge in half blocks."""


def sign(card: Green) -> Span:
    """The shape of its flower, in the flower's colour."""
    return (SHAPES[card.flower.kind], f"bold {card.flower.colour}") if card.flower else ("", "")


def feature(card: Green) -> Span:
    """At most twelve cells."""
    text = card.feature or " ".join(card.trees)
    if len(card.trees) == 2 and card.trees[0] == card.trees[1]:
        text = f"2 {card.trees[0]}{'es' if card.trees[0].endswith('ch') else 's'}"
    return (text, _FEATURE_INKS[card.feature])


def flower_name(card: Green) -> Span:
    return (str(card.flower), card.flower.colour) if card.flower else feature(card)


@lru_cache(512)
def green_card(
    area: Rect, sizes: SpriteSizes, card: Green, note: Span | None = None, finish: Finish = Finish.SOLID
) -> Scene:
    """`note` goes in the top right corner."""
    flower, framed, fine = card.flower, is_framed(sizes), is_fine(sizes)
    # Half blocks leave no gap under a card, so there a dark foot parts it from the next one's sky.
    scene = blank(
        area, sizes, "cream" if fine else "hedge" if not framed else flower.colour if flower else "cream"
    )
    rows = wrap(str(flower or feature(card)[0]), area.width - 1)
    view = window(area, sizes, len(rows))
    # A preview is sent again at every move of the cursor, and in real pixels scenery costs many bytes.
    if not (flower and finish is Finish.PREVIEW and fine):
        scene.spread("meadow" if flower else "lawn", view, finish=finish)
    for y, row in enumerate(rows, area.bottom - len(rows)):
        caption(scene, area, y, row, f"bold {flower.colour}" if flower and framed else "")
    sky = area._replace(width=pin(scene, area.y, note) - area.x + 1) if note else area
    if flower and fine:
        _stand(scene, view, card, finish)
    elif flower:
        # Coarse pictures are hard to tell apart, so the feature is named. Faded, they would be lost.
        text, ink = feature(card)
        text *= width(text) < sky.width
        if framed or view.height > 2:
            caption(scene, sky, area.y, text, ink * framed)
            _stand(scene, view if framed else Box(view.x, view.y + 1, view.width, view.height - 1), card)
        else:
            _stand_low(scene, view, card, text, sky.right - 1)
    return scene.done()


def _stand(scene: SceneBuilder, view: Box, card: Green, finish: Finish = Finish.SOLID) -> None:
    assert card.flower
    bed, beside = _parted(view, scene.sizes)
    _plant(scene, bed, card.flower, finish)
    stand_features(scene, beside.inset(0, 0.1 * is_fine(scene.sizes)), card, finish)


def _stand_low(scene: SceneBuilder, view: Box, card: Green, name: str, right: int) -> None:
    """In only two rows, the feature stands beside its name if it can, and otherwise beneath."""
    assert card.flower
    area, least = scene.area, 3 + (card.flower.kind is Kind.ROSE)
    name *= area.x + least + len(name) <= right
    start, wanted = right - len(name), 3 * len(card.trees) or _BADGE
    across = max(min(start - area.x - wanted - 1, _BADGE), least)
    x = area.x + across
    scene.write(start, area.y, name)
    _plant(scene, Box(area.x, view.y, across, view.height), card.flower, Finish.SOLID)
    beside = Box(x, view.y, start - x, view.height)
    fits = start - x >= wanted
    stand_features(scene, beside if fits else Box(x, view.y + 1, area.right - 1 - x, 1), card)


def _parted(view: Box, sizes: SpriteSizes) -> tuple[Box, Box]:
    """The flower's part of a painting, and the feature's."""
    # A spare column keeps the badge clear of the cursor's ring.
    roomy = view.width > 17 and view.height > 3
    coarse = _LARGE_BADGE + 1 if roomy else min(_BADGE + 1, view.width - 7 - (view.width > 12))
    across = view.width * 0.38 if is_fine(sizes) else coarse
    return view._replace(width=across), Box(view.x + across, view.y, view.width - across, view.height)


def _plant(scene: SceneBuilder, bed: Box, flower: Flower, finish: Finish) -> None:
    """The badge that gives its type, and the flower itself if there is room."""
    name, tint = f"{flower.kind}-badge", flower.colour
    if is_fine(scene.sizes):
        side = min(max(bed.height * 0.4, 1.4), bed.width * 0.36)
        scene.put(flower.kind, bed.part(0.16, 0.3, 1.08, 0.98), Point(1, 1), tint, finish)
        scene.put(name, Box(bed.x + 0.1, bed.y + 0.05, 2 * side, side), MIDDLE, tint, finish)
        return
    framed, size = is_framed(scene.sizes), scene.sizes.fit(name, bed.width, bed.height)
    gap = 0 if framed else 0.5
    plant = size and scene.sizes.fit(flower.kind, bed.width, bed.height - size.height - gap)
    below = plant.height if plant else 0
    at = FOOT if framed else Point(1, 0.3 if bed.height > 3 else 1)
    scene.put(name, bed._replace(height=bed.height - below), at, tint, finish)
    if plant:
        scene.put(flower.kind, Box(bed.x, bed.bottom - below, bed.width, below), Point(at.x, 1), tint, finish)


def stand_features(scene: SceneBuilder, room: Box, card: Green, finish: Finish = Finish.SOLID) -> None:
    assert card.flower
    small = room.height < 1.6 and is_fine(scene.sizes)
    if not is_fine(scene.sizes):
        room = scene.sizes.snapped("oak", room)
    if card.feature:
        own = _STRUCTURES[card.flower.kind] if card.feature is Feature.STRUCTURE else "pond"
        scene.put(f"icon-{card.feature}" if small else own, room, FOOT, finish=finish)
    # Two coarse trees need a gap to be counted.
    count, gap = len(card.trees), 0 if is_fine(scene.sizes) else 1
    for index, tree in enumerate(card.trees):
        step = (room.width + gap) / count
        scene.put(tree, Box(room.x + index * step, room.y, step - gap, room.height), FOOT, finish=finish)


def thumbnail(scene: SceneBuilder, area: Rect, card: Green, features: bool) -> None:
    """The painting, with no words but the first letter of its flower's colour."""
    fine = is_fine(scene.sizes)
    box = Box(
        area.x,
        area.y,
        area.width - (0.3 if fine else 1),
        area.height - (0.1 if fine else 0.5 * (area.height > 2)),
    )
    scene.spread("meadow" if card.flower else "lawn", box)
    if card.flower:
        scene.spread("slip", box._replace(width=1), "cream")
        scene.write(area.x, area.y, card.flower.colour[0].upper(), "bold")
        across = min(box.width * 0.35, 2 * box.height) if fine else 4 + (area.width > 11)
        bed = Box(box.x + 1, box.y, across, box.height)
        scene.put(f"{card.flower.kind}-badge", bed, tint=card.flower.colour)
        if features:
            stand_features(scene, Box(bed.right, box.y, box.right - bed.right, box.height), card)
