"""The pond that all share: its lilies, everyone's frog, and the race for the dragonflies."""

from collections.abc import Sequence

from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.text import Span, shorten, shorten_name, width
from hedgerow.engine.words import listed
from hedgerow.games.pergola.board import art
from hedgerow.games.pergola.board.pads import draw_insect, name_pad, paint_on, paint_pad, write_pad
from hedgerow.games.pergola.board.picture import Picture
from hedgerow.games.pergola.board.targets import NamedTarget, TargetKind
from hedgerow.games.pergola.rules.components import Components
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.legality import shortfall
from hedgerow.games.pergola.rules.names import label_of
from hedgerow.games.pergola.rules.pieces import Dragonfly
from hedgerow.games.pergola.rules.state import State

_LEGEND = 28
_ON_A_LILY = {
    Dragonfly.LARGE: (art.DRAGONFLIES[Dragonfly.LARGE], art.sprite("CCnCC .CnC. C.n.C ..n..")),
    Dragonfly.MEDIUM: (art.DRAGONFLIES[Dragonfly.MEDIUM], art.sprite("cCc .C. .C.")),
    Dragonfly.SMALL: (art.DRAGONFLIES[Dragonfly.SMALL],),
}


def draw_pond(
    picture: Picture,
    area: Rect,
    components: Components,
    state: State,
    seat: int,
    names: Sequence[str],
    points: bool,
) -> None:
    """The seat's frog is drawn, and the others are named. Beside or beneath is what each stack needs."""
    stacks = components.pond.dragonfly_lilies
    if area.width >= 2 * _LEGEND:
        water = area._replace(width=area.width - _LEGEND)
        legend = Rect(water.right, area.y, _LEGEND, area.height)
    else:
        water = area._replace(height=area.height - len(stacks) - max(0, min(2, area.height - 13)))
        legend = Rect(area.x, water.bottom, area.width, area.bottom - water.bottom)
    _paint_water(picture, water)
    for name, pad in _lilies(water, components).items():
        _draw_lily(picture, pad, components, state, seat, name)
        here = [who for n, who in enumerate(names) if n != seat and state.gardens[n].frog == name]
        _name_frogs(picture, pad, here)

    picture.block(legend.x, 2 * legend.y, legend.width, 2 * legend.height, "[")
    lines: list[tuple[str, list[Span]]] = [
        (lily, _race(components, state, state.gardens[seat], lily, points)) for lily in stacks
    ]
    if legend.height > len(lines):
        lines.insert(0, ("", [("  Dragonfly Your plants", "dim")]))
    ashore = [who for who, garden in zip(names, state.gardens, strict=False) if not garden.frog]
    if legend.height > len(lines) and ashore:
        who = "all frogs" if len(ashore) == len(names) > 1 else listed(ashore)
        lines.append(("", [(shorten(f"Ashore: {who}", _LEGEND - 1), "dim")]))
    x = legend.x + (legend.width - _LEGEND) // 2 + 1
    for y, (lily, line) in enumerate(lines, legend.y + (legend.height - len(lines)) // 2):
        picture.write(x, y, line)
        if lily:
            thing = NamedTarget(TargetKind.LILY, lily)
            picture.canvas.target(Rect(x, y, width(line), 1), thing)
            # Named again, since the last target is where a flight looks for the lily.
            picture.canvas.target(picture.places[thing].area, thing)


def _paint_water(picture: Picture, area: Rect) -> None:
    picture.block(area.x, 2 * area.y, area.width, 2 * area.height, "~")
    for index in range(area.width * area.height // 24):
        x, y = area.x + index * 17 % (area.width - 2), 2 * area.y + index * 7 % (2 * area.height)
        picture.block(x, y, 2, 1, "-")


def _lilies(area: Rect, components: Components) -> dict[str, Rect]:
    lilies = components.pond.lilies
    left, top = min(lily.column for lily in lilies.values()), min(lily.row for lily in lilies.values())
    halves = max(lily.column for lily in lilies.values()) - left + 2
    rows = max(lily.row for lily in lilies.values()) - top + 1
    across, down = min(11, 2 * area.width // halves), max(1, min(4, area.height // rows))
    spread = area.centred(across * halves // 2 - 1, down * (rows - 1) + min(down, 3))
    return {
        name: Rect(
            spread.x + (lily.column - left) * across // 2,
            spread.y + (lily.row - top) * down,
            across - 1,
            min(down, 3),
        )
        for name, lily in lilies.items()
    }


def _draw_lily(
    picture: Picture, pad: Rect, components: Components, state: State, seat: int, name: str
) -> None:
    insect, stack = components.pond.lilies[name].insect, state.stack_on(name)
    frog = state.gardens[seat].frog == name
    paint_pad(picture, pad, "@" if insect else "$")
    if insect and not frog:
        draw_insect(picture, pad, "green", insect)
    elif picture.has_pixels and frog:
        paint_on(picture, pad, (art.FROG,) if pad.height > 1 else (art.sprite("k.k GGG"),))
    elif picture.has_pixels and stack:
        paint_on(picture, pad, _ON_A_LILY[stack.dragonflies[0]])
    elif not picture.has_pixels:
        glyph = ("oo", "bold good") if frog else art.DRAGONFLY if stack else (" ", "")
        write_pad(picture, pad, "green", glyph, ["frog" if frog else stack.dragonflies[0] if stack else ""])
    name_pad(picture, NamedTarget(TargetKind.LILY, name), pad)


def _name_frogs(picture: Picture, pad: Rect, names: Sequence[str]) -> None:
    if names:
        each = (pad.width + 1) // len(names) - 1
        text = " ".join(shorten_name(name, each) if each > 2 else name[: max(each, 1)] for name in names)
        ink = f"bold {art.LIGHT_INK} on {art.PAINTS['%']}" if picture.has_pixels else "bold reverse good"
        text = shorten(text, pad.width)
        if not picture.has_pixels:
            picture.write(pad.x, pad.bottom - 1, " " * pad.width)
        picture.centre(pad.x, pad.width, pad.bottom - 1, text, ink)


def _race(components: Components, state: State, garden: Garden, lily: str, points: bool) -> list[Span]:
    """What is on top of the lily's stack, and how near the garden is to taking one."""
    name, stack = (label_of(lily).ljust(2), "bold text"), state.stack_on(lily)
    if stack is None:
        return [name, ("none left", "dim")]
    top, plants = stack.dragonflies[0], stack.requirement
    prize = (f"{top} +{components.tables.dragonflies[top]}" if points else top).ljust(10)
    if plants in garden.caught:
        return [name, (f"{prize}you have yours", "dim")]
    need = components.pond.needs[plants]
    near = shorten(f"{min(garden.plants(plants), need)}/{need} {plants}", _LEGEND - 3 - len(prize))
    ink = "text" if shortfall(components, state, garden, lily) else "bold good"
    return [name, (prize, "bold water" if top is Dragonfly.LARGE else "water"), (near, ink)]
