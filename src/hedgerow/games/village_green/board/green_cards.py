"""A green: as a painting on a card, as a thumbnail, and in words."""

from collections.abc import Sequence
from functools import lru_cache

from hedgerow.drawing.builder import FOOT, MIDDLE, SceneBuilder
from hedgerow.drawing.geometry import Box, Point, Rect
from hedgerow.drawing.scene import Finish, Scene
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.drawing.text import Span, width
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


def green_lines(card: Green) -> Sequence[list[Span]]:
    """The fullest first. The shortest gives the flower's type by its shape, as the card does."""
    if card.flower is None:
        return [[feature(card)]]
    words, rest = [(f"{card.flower}, ", ""), feature(card)], [(" ", ""), feature(card)]
    return [[sign(card), (" ", ""), *words], words, [(f"{card.flower.colour} ", ""), sign(card), *rest]]


@lru_cache(512)
def green_card(
    area: Rect, sizes: SpriteSizes, card: Green, note: Span | None = None, finish: Finish = Finish.SOLID
) -> Scene:
    """`note` goes in the top right corner."""
    flower, framed = card.flower, is_framed(sizes)
    scene = blank(area, sizes, flower.colour if flower and framed else "cream")
    view, name = window(area, sizes), str(flower or feature(card)[0])
    # A preview is sent again at every move of the cursor, and in real pixels scenery costs many bytes.
    if not (flower and finish is Finish.PREVIEW and is_fine(sizes)):
        scene.spread("meadow" if flower else "lawn", view, finish=finish)
    ink = f"bold {flower.colour}" if flower and framed else ""
    # A coarse picture is named too, where that leaves it three rows.
    named = flower and (framed or (not is_fine(sizes) and view.height > 3))
    if named and not framed:
        view = Box(view.x, view.y + 1, view.width, view.height - 1)
    if flower is None or len(name) < area.width:
        caption(scene, area, area.bottom - 1, name, ink)
        bed, beside = _parted(view, sizes)
    else:
        tab = Rect(area.x + framed, area.bottom - 2, len(flower.colour), 1)
        scene.spread("slip", Box(tab.x, tab.y, tab.width + 0.4, 1.2), "cream")
        scene.write(tab.x, tab.y, flower.colour, ink)
        scene.write(tab.x, tab.bottom, flower.kind, ink)
        bed = Box(view.x, view.y, tab.right - view.x, tab.y - view.y)
        beside = Box(tab.right, view.y, view.right - tab.right, view.height)
    if flower:
        # A few faded dots can't be made out, so there only the scenery fades.
        figures = finish if is_fine(sizes) else Finish.SOLID
        _plant(scene, bed, flower, figures)
        stand_features(scene, beside.inset(0, 0.1), card, figures)
    sky = area._replace(width=pin(scene, area.y, note) - area.x) if note else area
    if named and width([words := feature(card)]) < sky.width + framed:
        caption(scene, sky, area.y, [words if framed else (words[0], "")])
    return scene.done()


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


def thumbnail(scene: SceneBuilder, box: Box, card: Green, features: bool) -> None:
    """The painting alone, with no words."""
    scene.spread("meadow" if card.flower else "lawn", box)
    if card.flower:
        across = min(box.width * 0.42, 2 * box.height) if is_fine(scene.sizes) else _BADGE
        bed = box._replace(width=across) if features else box
        scene.put(f"{card.flower.kind}-badge", bed, tint=card.flower.colour)
        if features:
            stand_features(scene, Box(bed.right, box.y, box.width - across, box.height), card)
