"""What is behind a garden's pieces. It is pale, so that they stand out."""

from collections.abc import Sequence

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Box, Rect
from hedgerow.games.pergola.board.garden.arrangements import Terrace
from hedgerow.games.pergola.board.garden.birdhouse import Birdhouse
from hedgerow.games.pergola.board.garden.buttercups import Buttercups
from hedgerow.games.pergola.board.garden.lavender import Lavender
from hedgerow.games.pergola.board.garden.plan import Plan
from hedgerow.games.pergola.board.garden.posts import post_width
from hedgerow.games.pergola.board.garden.pots import Pots

_SUNS = ((0.02, 0.1), (0.98, 0.1), (0.3, 0.05), (0.6, 0.05))
_CLOUDS = (
    (0.3, 0.15),
    (0.7, 0.05),
    (0.12, 0.5),
    (0.5, 0.3),
    (0.92, 0.35),
    (0.05, 0.05),
    (0.4, 0.7),
    (0.58, 0),
    (0.2, 0),
)
"""How far across the sky and down it each would like to be."""


def draw_landscape(scene: SceneBuilder, field: Rect, plan: Plan, kept: Sequence[Box]) -> None:
    """`field` is all that is above the lawn, and `kept` are the parts of it that the beds fill."""
    horizon = plan[Terrace].room.y if Terrace in plan else field.bottom
    sky, meadow = field.split_top(horizon - field.y)
    clear, hills = sky.split_top((sky.height + 1) // 2)
    scene.spread("sky", sky)
    _draw_weather(scene, clear, kept)
    if not any(each.scale.coarse for each in plan.values()):
        scene.spread("hills", hills)
    scene.spread("meadow", meadow)
    scene.spread("grass", Box(field.x, field.bottom - 0.5, field.width, 0.5))


def _draw_weather(scene: SceneBuilder, sky: Rect, kept: Sequence[Box]) -> None:
    """Only where the sky is clear, so that no piece has to be made out against a cloud."""
    taken, rows = (
        [box.inset(-0.5, -0.5) for box in kept if box.height],
        min(max(2.5, sky.height / 2.5), 4.5, sky.height),
    )

    def put(name: str, x: float, y: float, share: float) -> bool:
        if not (size := scene.sizes.fit(name, sky.width / 3, rows * share)):
            return False
        box = Box(sky.x + (sky.width - size.width) * x, sky.y + (sky.height - size.height) * y, *size)
        if any(map(box.overlaps, taken)):
            return False
        scene.put(name, box)
        taken.append(box.inset(-3, -0.5))
        return True

    any(put("sun", x, y, 1) for x, y in _SUNS)
    for x, y in _CLOUDS:
        any(put("cloud", x, y, share) for share in (0.9, 0.6))


def draw_posts(scene: SceneBuilder, plan: Plan) -> None:
    """They run behind three beds, from the top beam to the ground."""
    cups, pots = plan[Buttercups], plan[Pots]
    assert isinstance(cups.bed, Buttercups)
    top, across = cups.bed.top_beam(cups.for_pieces, cups.scale), post_width(pots.scale)
    inset = pots.scale.across(0.4)
    for x in (pots.room.x + inset, pots.room.right - inset - across):
        scene.spread("pergola-post", Box(x, top, across, pots.room.bottom - top))


def draw_pole(scene: SceneBuilder, field: Rect, plan: Plan) -> None:
    """The birdhouse stands on it. Over flowers it hangs instead."""
    own = plan[Birdhouse]
    assert isinstance(own.bed, Birdhouse)
    house, _ = own.bed.parts(own.for_pieces, own.scale)
    x, across = house.middle.x, max(own.scale.across(house.width / 8), own.scale.gap.width)
    beneath = (each for each in plan.values() if each.room.y >= own.room.bottom)
    in_the_way = [
        each
        for each in beneath
        if each.room.x <= x < each.room.right and (not isinstance(each.bed, Lavender) or each.bed.flowering)
    ]
    first = min(in_the_way, key=lambda each: each.room.y, default=None)
    if first and not isinstance(first.bed, Terrace):
        scene.spread("birdhouse-cord", Box(x - across / 2, own.room.y, across, house.middle.y - own.room.y))
    else:
        top, bottom = house.bottom - 0.5, first.room.y if first else field.bottom
        scene.spread("birdhouse-pole", Box(x - across / 2, top, across, bottom - top))
