"""A move seen to happen: pieces travel between two scenes of a board, and its points pop up."""

from collections.abc import Sequence

from hedgerow.drawing.board import Flight
from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Box, Point, Rect, Size
from hedgerow.drawing.scene import Finish, Item, Link, Mark, Panel, Piece, Scene, Words
from hedgerow.drawing.sizes import SpriteSizes

SECONDS = 0.3
_TRAVELLING = 0.6
"""The share of the time that pieces are on their way. The points have the rest."""
_FLYING = Size(6, 3)
"""The most room that a named piece takes on its way."""


def in_motion(
    before: Scene, after: Scene, flights: Sequence[Flight], points: int, share: float, sizes: SpriteSizes
) -> Scene:
    """One moment between the two scenes. `share` runs from 0 to 1."""
    gone = 1 - (1 - min(1, share / _TRAVELLING)) ** 2
    items, over, end = list(after.items), SceneBuilder(after.area, sizes), None
    for flight in flights:
        source = before.place_of(flight.source) or after.place_of(flight.source)
        destination = after.place_of(flight.destination) or before.place_of(flight.destination)
        end = destination or end
        if source and destination and gone < 1:
            arriving = _standing(after, destination)
            items = [item for item in items if item not in arriving] + _standing(before, destination)
            start, finish = Box(*source).middle, Box(*destination).middle
            at = Point(*(a + (b - a) * gone for a, b in zip(start, finish, strict=True)))
            if flight.name and sizes.fit(flight.name, *_FLYING):
                hop = 8 * gone * (1 - gone)
                room = Box(at.x - _FLYING.width / 2, at.y - _FLYING.height / 2 - hop, *_FLYING)
                over.put(flight.name, room, tint=flight.tint)
            else:
                over.include(_carried(after, arriving, destination, at))
    if points and end and gone == 1:
        _pop_up(over, end, points, risen=share > (1 + _TRAVELLING) / 2)
    return after._replace(items=(*items, *over.done().items))


def _standing(scene: Scene, place: Rect) -> list[Item]:
    """What is really there, without the cursor and its preview."""
    within = (item for item in scene.items if not isinstance(item, Mark | Link) and item.box.within(place))
    return [item for item in within if not (isinstance(item, Piece) and item.finish is Finish.PREVIEW)]


def _carried(scene: Scene, items: Sequence[Item], place: Rect, middle: Point) -> Scene:
    """By whole cells, as words must go, and never off the scene."""
    area = scene.area
    across = max(area.x, min(round(middle.x - place.width / 2), area.right - place.width)) - place.x
    down = max(area.y, min(round(middle.y - place.height / 2), area.bottom - place.height)) - place.y
    moved: list[Item] = []
    for item in (Panel(place, "ground"), *items):
        if isinstance(item, Piece):
            moved.append(item._replace(box=item.box.moved(across, down)))
        elif isinstance(item, Panel | Words):
            moved.append(item._replace(area=item.area.moved(across, down)))
    return Scene(area, scene.art, tuple(moved))


def _pop_up(scene: SceneBuilder, place: Rect, points: int, risen: bool) -> None:
    """In the colours of the boxes' own badges."""
    text = f" {points:+} "
    x = max(0, min(place.centred(len(text), 1).x, scene.area.right - len(text)))
    y = max(scene.area.y, place.y + (place.height - 1) // 2 - (2 if risen else 1))
    badge = f"bold #ffffff on {'#8700af' if points > 0 else '#d75f00'}"
    scene.write(x, y, text, "bold reverse" if scene.sizes.painter == "glyphs" else badge)
