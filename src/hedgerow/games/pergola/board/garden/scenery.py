"""What is behind a garden's pieces. It is pale, so that they stand out."""

from collections.abc import Sequence

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Box, Rect
from hedgerow.games.pergola.board.garden.birdhouse import Birdhouse, pole_at
from hedgerow.games.pergola.board.garden.buttercups import Buttercups, post_width
from hedgerow.games.pergola.board.garden.hollyhocks import Hollyhocks
from hedgerow.games.pergola.board.garden.magnolia import Magnolia
from hedgerow.games.pergola.board.garden.plan import Plan, Terrace
from hedgerow.games.pergola.board.garden.pots import Pots

_CLOUDS = (
    (0.04, 0.12, 1.0),
    (0.3, 0.02, 0.8),
    (0.5, 0.2, 0.7),
    (0.68, 0.04, 1.0),
    (0.95, 0.25, 0.8),
    (0.2, 0.4, 0.7),
)
"""How far across the sky and down it each would like to be, and its size."""


def draw_landscape(scene: SceneBuilder, field: Rect, plan: Plan, kept: Sequence[Box]) -> None:
    """`field` is all that is above the lawn, and `kept` are the parts of it that the beds fill."""
    horizon = plan[Terrace].room.y if Terrace in plan else field.bottom
    sky, meadow = field.split_top(horizon - field.y)
    scene.spread("sky", sky)
    hills = Box(*sky).part(0, 0.52, 1, 1)
    _draw_weather(scene, sky._replace(height=int(hills.y) + 1 - sky.y), kept)
    scene.spread("hills", hills)
    scene.spread("meadow", meadow)
    scene.spread("grass", Box(field.x, field.bottom - 0.5, field.width, 0.5))


def _draw_weather(scene: SceneBuilder, sky: Rect, kept: Sequence[Box]) -> None:
    """Only where the sky is clear, so that no piece has to be made out against a cloud."""
    taken, dots = list(kept), min(max(5.0, sky.height), 9.0)
    things = [("sun", x, 0.08, dots, dots) for x in (0.98, 0.02, 0.36, 0.6)]
    things += [("cloud", x, y, 2.2 * dots * size, dots * size) for x, y, size in _CLOUDS]
    shining = False
    for name, x, y, across, down in things:
        size = scene.sizes.fit(name, min(across, sky.width), min(down / 2, sky.height))
        if not size or (shining and name == "sun"):
            continue
        box = Box(sky.x + (sky.width - size.width) * x, sky.y + (sky.height - size.height) * y, *size)
        if not any(map(box.inset(-0.5, 0).overlaps, taken)):
            scene.put(name, box)
            taken.append(box)
            shining |= name == "sun"


def draw_timber(scene: SceneBuilder, field: Rect, plan: Plan) -> None:
    """The pergola's posts and the birdhouse's pole, each of which runs behind several beds."""
    cups, pots, house = plan[Buttercups], plan[Pots], plan[Birdhouse]
    assert isinstance(cups.bed, Buttercups)
    top, across = (
        cups.bed.top_beam(cups.room.split_top(cups.trimmed and cups.scale.worded)[1], cups.scale),
        post_width(pots.scale),
    )
    for x in (pots.room.x, pots.room.right - across):
        scene.spread("pergola-post", Box(x, top, across, pots.room.bottom - top))
    x, thickness = pole_at(house.room, house.scale), max(scene.sizes.grain.width, house.scale.unit / 5)
    thickness = min(thickness, 1) if scene.sizes.grain.width == 1 else thickness
    beneath = [
        each
        for each in plan.values()
        if each.room.y >= house.room.bottom and each.room.x <= x < each.room.right
    ]
    if any(
        isinstance(each.bed, Hollyhocks | Magnolia | Buttercups)
        and not _under_terrace(plan, each.room, house.room)
        for each in beneath
    ):
        # With no ground beneath it, it hangs.
        top, bottom = field.y, house.room.bottom - 1
    else:
        top = house.room.bottom - 0.5
        bottom = min([field.bottom, *(each.room.y for each in beneath if isinstance(each.bed, Terrace))])
    scene.spread("birdhouse-pole", Box(x - thickness / 2, top, thickness, bottom - top))


def _under_terrace(plan: Plan, room: Rect, house: Rect) -> bool:
    return Terrace in plan and house.bottom <= plan[Terrace].room.y < room.y
