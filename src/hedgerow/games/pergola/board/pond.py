"""The pond that all share: its lilies, everyone's frog, and the race for the dragonflies."""

from collections.abc import Sequence

from hedgerow.drawing.builder import LEFT, SceneBuilder
from hedgerow.drawing.geometry import Box, Rect
from hedgerow.drawing.text import Span, shorten_name, width
from hedgerow.engine.words import listed
from hedgerow.games.pergola.board.frogs import Frog, name_frogs
from hedgerow.games.pergola.board.marks import Marks
from hedgerow.games.pergola.board.pieces import dragonfly_art, frog_art, item_art
from hedgerow.games.pergola.board.spaces import explain_signs, place_spaces, put_on
from hedgerow.games.pergola.board.targets import NamedTarget, TargetKind
from hedgerow.games.pergola.rules.components import Components
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.legality import shortfall
from hedgerow.games.pergola.rules.names import label_of
from hedgerow.games.pergola.rules.state import State

_HEADING = "underline dim"
_WATER_ROWS = 7
"""The fewest that leave room for a heading over the list of stacks."""


def lay_out_pond(
    scene: SceneBuilder,
    components: Components,
    state: State,
    seat: int,
    names: Sequence[str],
    marks: Marks,
    points: bool,
) -> None:
    """The lilies, over a list of what each stack of dragonflies needs."""
    area, pond = scene.area, components.pond
    lines: list[tuple[str, list[Span]]] = [
        (lily, _race(components, state, state.gardens[seat], lily, points)) for lily in pond.dragonfly_lilies
    ]
    if area.height - len(lines) > _WATER_ROWS:
        whose = f"{shorten_name(names[seat], 10)} has" if names else "needs"
        lines.insert(0, ("", [("  ", ""), ("dragonfly", _HEADING), (" ", ""), (whose, _HEADING)]))
    ashore = [who for who, garden in zip(names, state.gardens, strict=False) if not garden.frog]
    if area.height - len(lines) > _WATER_ROWS + 2 and ashore:
        note = f"Frogs ashore: {'all' if len(ashore) == len(names) > 1 else listed(ashore)}"
        lines.append(("", [(note if width(note) < area.width else f"Frogs ashore: {len(ashore)}", "dim")]))
    water, legend = area.split_top(area.height - len(lines))
    scene.spread("pond-water", water)
    scene.spread("pond-shallows", legend)
    x = legend.centred(max(26, *(width(line) for _, line in lines)), 1).x
    for y, (lily, line) in enumerate(lines, legend.y):
        scene.write(x, y, line)
        if lily:
            scene.target(Rect(x, y, width(line), 1), NamedTarget(TargetKind.LILY, lily))

    rooms = _rooms(explain_signs(scene, water), components)
    boxes = {name: _lily(scene, room, components, state, seat, name) for name, room in rooms.items()}
    frogs = [
        Frog(n, who, boxes[seated], n == seat)
        for n, who in enumerate(names)
        if (seated := state.gardens[n].frog)
    ]
    name_frogs(scene, frogs, crowded=min(room.height for room in rooms.values()) < 2)
    place_spaces(scene, marks, TargetKind.LILY, boxes)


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
    room = Box(room.x + len(name), room.y, room.width - len(name), room.height)
    if scene.sizes.in_glyphs("lily"):
        room = Box(room.x, int(room.y + max(0, room.height - 2) / 2), room.width, 1)
    box = scene.put("lily" if insect else "lily-bright", room, LEFT) or room
    if state.gardens[seat].frog == name:
        put_on(scene, frog_art(seat), box, 0.85)
    elif insect:
        put_on(scene, item_art(insect), box, 0.76)
    elif stack:
        put_on(scene, dragonfly_art(stack.dragonflies[0]), box, 0.85)
    return box


def _race(components: Components, state: State, garden: Garden, lily: str, points: bool) -> list[Span]:
    """What is on top of the lily's stack, and how near the garden is to taking one."""
    name, stack = (label_of(lily).ljust(2), "bold text"), state.stack_on(lily)
    if stack is None:
        return [name, ("none left", "dim")]
    top, plants = stack.dragonflies[0], stack.requirement
    prize = (f"{top} +{components.tables.dragonflies[top]}" if points else top).ljust(10)
    if plants in garden.caught:
        return [name, (f"{prize}one already", "dim")]
    need = components.pond.needs[plants]
    ink = "text" if shortfall(components, state, garden, lily) else "bold good"
    return [name, (prize, "water"), (f"{min(garden.plants(plants), need)}/{need} {plants}", ink)]
