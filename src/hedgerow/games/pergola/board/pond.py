"""The pond that all share: its lilies, everyone's frog, and the race for the dragonflies."""

from collections.abc import Sequence

from hedgerow.drawing.builder import LEFT, SceneBuilder
from hedgerow.drawing.geometry import Box, Rect
from hedgerow.drawing.sheets import tints
from hedgerow.drawing.text import Span, shorten_name, width
from hedgerow.engine.words import doing
from hedgerow.games.pergola.board.marks import Marks
from hedgerow.games.pergola.board.pieces import dragonfly_art, frog_art, item_art
from hedgerow.games.pergola.board.spaces import caption, place_spaces, put_on
from hedgerow.games.pergola.board.targets import NamedTarget, TargetKind
from hedgerow.games.pergola.rules.components import Components
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.legality import shortfall
from hedgerow.games.pergola.rules.names import label_of
from hedgerow.games.pergola.rules.state import State

_HEADING = "underline dim"
_WATER_ROWS = 6
"""The fewest that leave room for a heading over the list of stacks."""
_PRICED_WIDTH = 32
"""From this width the list has room for the dragonflies' points."""


def lay_out_pond(
    scene: SceneBuilder,
    components: Components,
    state: State,
    seat: int,
    names: Sequence[str],
    marks: Marks,
    points: bool,
) -> None:
    """The lilies, over whose frog is where and a list of what each stack of dragonflies needs."""
    area, stacks = scene.area, components.pond.dragonfly_lilies
    priced, headed = area.width >= _PRICED_WIDTH, area.height - len(stacks) - 1 > _WATER_ROWS
    water, legend = area.split_top(area.height - len(stacks) - headed - bool(names))
    scene.spread("pond-water", water)
    for y, lily in enumerate(stacks, area.bottom - len(stacks)):
        scene.target(Rect(area.x, y, area.width, 1), NamedTarget(TargetKind.LILY, lily))
    rooms = _rooms(water, components)
    boxes = {name: _lily(scene, room, components, state, seat, name) for name, room in rooms.items()}
    gifts = {name: lily.insect or "dragonfly" for name, lily in components.pond.lilies.items()}
    emptied = [lily for lily in stacks if not state.stack_on(lily)]
    caption(scene, water, boxes, {name: gift for name, gift in gifts.items() if name not in emptied})
    place_spaces(scene, marks, TargetKind.LILY, boxes)

    scene.spread("pond-shallows", legend)
    if names:
        scene.centre(legend, legend.y, _frogs(scene, state, names))
        legend = legend.split_top(1)[1]
    legend = legend.centred(26 + 4 * priced, legend.height)
    needs = legend.x + 10 + 3 * priced
    if headed:
        has = doing(shorten_name(names[seat], 20), "has", "have") if names else ""
        has = has if needs + len("needs ") + width(has) <= legend.right else "has"
        scene.write(legend.x, legend.y, "dragonfly", _HEADING)
        scene.write(needs, legend.y, "needs", _HEADING)
        scene.write_right(legend.right, legend.y, has, _HEADING)
    for y, lily in enumerate(stacks, legend.y + headed):
        prize, need, count = _race(components, state, state.gardens[seat], lily, points and priced)
        scene.write(legend.x, y, [(label_of(lily).ljust(2), "bold text"), prize])
        scene.write(needs, y, [need])
        scene.write_right(legend.right, y, count if names else "", need[1])


def _frogs(scene: SceneBuilder, state: State, names: Sequence[str]) -> list[Span]:
    """Each owner's name is in the frog's colour, reversed so that it stands out without colour too."""
    frogs = [(seat, label_of(garden.frog)) for seat, garden in enumerate(state.gardens) if garden.frog]
    wordings = [("Frogs: ", " on ", 12), ("", " on ", 12), *(("", " ", room) for room in range(12, 0, -1))]
    for opening, on, room in wordings:
        line: list[Span] = [(opening if frogs else "No frog has jumped yet", "text")]
        for n, (seat, lily) in enumerate(frogs):
            ink = f"bold reverse {tints(scene.sizes.art)[frog_art(seat).tint]['dark']} on #ffffff"
            line += [(" " * bool(n), ""), (shorten_name(names[seat], room), ink), (on + lily, "text")]
        if width(line) <= scene.area.width:
            break
    return line


def _rooms(water: Rect, components: Components) -> dict[str, Box]:
    """For each lily, with its name at its left."""
    lilies = components.pond.lilies
    left, top = min(lily.column for lily in lilies.values()), min(lily.row for lily in lilies.values())
    halves = max(lily.column for lily in lilies.values()) - left + 2
    rows = max(lily.row for lily in lilies.values()) - top + 1
    across, down = min(14, 2 * water.width // halves), min(5, water.height / rows)
    x, y = water.x + (water.width - across * halves // 2) // 2, water.y + (water.height - down * rows) / 2
    return {
        name: Box(x + (lily.column - left) * across // 2, y + (lily.row - top) * down, across, down)
        for name, lily in lilies.items()
    }


def _lily(scene: SceneBuilder, room: Box, components: Components, state: State, seat: int, name: str) -> Box:
    """The seat's frog sits in place of the lily's insect, which only the others could gain next."""
    insect, stack = components.pond.lilies[name].insect, state.stack_on(name)
    arts = [item_art(insect)] if insect else [dragonfly_art(stack.dragonflies[0])] if stack else []
    arts = [frog_art(seat)] if state.gardens[seat].frog == name else arts
    arts += [frog_art(n) for n, garden in enumerate(state.gardens) if garden.frog == name and n != seat]
    room = Box(room.x + len(name), room.y, room.width - len(name), room.height)
    if scene.sizes.in_glyphs("lily"):
        room = Box(room.x, round(room.y), room.width, 1)
    gap = room.width > 5 and scene.sizes.grain.width == 1
    box = scene.put("lily" if insect else "lily-bright", room._replace(width=room.width - gap), LEFT) or room
    if len(arts) == 1 or box.width < 4:
        for art in arts[-1:]:
            put_on(scene, art, box, 0.78)
        return box
    # A rival's frog sits beside what the lily gives. There is room for two, and the list names all.
    pair = (
        box.inset(1, 0)
        if scene.sizes.in_glyphs("lily")
        else box._replace(width=min(room.width, box.width + 1))
    )
    for n, art in enumerate(arts[:2]):
        put_on(scene, art, pair.part(n / 2, 0.3 * n, (n + 1) / 2, 0.8 + 0.2 * n), 1)
    return box


def _race(
    components: Components, state: State, garden: Garden, lily: str, points: bool
) -> tuple[Span, Span, str]:
    """What is on top of the lily's stack, the plants that it needs, and how many of them the garden has."""
    if not (stack := state.stack_on(lily)):
        return ("all gone", "dim"), ("", ""), ""
    top, plants = stack.dragonflies[0], stack.requirement
    prize = f"{top} +{components.tables.dragonflies[top]}" if points else top
    if plants in garden.caught:
        return (prize, "dim"), ("already won here", "dim"), ""
    ink = "text" if shortfall(components, state, garden, lily) else "bold good"
    return (prize, "water"), (f"{components.pond.needs[plants]} {plants}", ink), str(garden.plants(plants))
