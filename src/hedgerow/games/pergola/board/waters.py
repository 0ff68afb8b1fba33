"""The pond with its frog, and the cascade with its drops."""

from collections.abc import Sequence

from hedgerow.drawing.canvas import Rect
from hedgerow.drawing.text import Line, Span, width
from hedgerow.games.pergola.board import art
from hedgerow.games.pergola.board.picture import Picture, write_joints
from hedgerow.games.pergola.board.targets import NamedTarget, TargetKind
from hedgerow.games.pergola.rules.components import Components
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.legality import shortfall
from hedgerow.games.pergola.rules.pieces import START, Bonus, Insect, Requirement
from hedgerow.games.pergola.rules.scoring import BONUSES
from hedgerow.games.pergola.rules.state import State

# Each thing's names, longest first, for pads of any width.
_NAMES: dict[str, tuple[str, ...]] = {
    Requirement.HOLLYHOCKS: ("hollyhock", "holly", "holl", "ho"),
    Requirement.MAGNOLIAS: ("magnolia", "magn", "ma"),
    Requirement.BUTTERCUPS: ("buttercup", "cups", "cu"),
    Requirement.LAVENDER: ("lavender", "lav", "la"),
    Insect.BEE: ("bee", ""),
    Insect.BUTTERFLY: ("butterfly", "b'fly", "bfly", ""),
    Insect.LADYBUG: ("ladybug", "l'bug", "lady", ""),
    Bonus.DRAGONFLIES: ("dragonflies", "dragonfly", "dragon"),
    Bonus.HONEY: ("honey",),
    Bonus.INSECT_SETS: ("insect sets", "sets"),
}


def _fitting(texts: Sequence[str], room: int) -> str:
    return next((text for text in texts if len(text) <= room), "")


def _pad(picture: Picture, area: Rect, paint: str, ink: str, capped: bool) -> None:
    """A lily or a pool, of one or two rows."""
    x, y, across, down = area
    if picture.has_pixels:
        picture.block(x, 2 * y, across - 1, 2 * down, paint)
        for edge in (2 * y - 1, 2 * area.bottom) if capped else ():
            picture.block(x + 1, edge, across - 3, 1, paint)
    else:
        for row, ends in enumerate(("╭╮", "╰╯") if down > 1 else ("()",), y):
            picture.write(x, row, ends[0] + ("─" if down > 1 else " ") * (across - 2) + ends[1], ink)


def _room(picture: Picture, pad: Rect) -> int:
    return pad.width - (1 if picture.has_pixels else 2)


def _figure(picture: Picture, pad: Rect, sprite: art.Sprite, lines: list[Line]) -> list[Line]:
    """Paint the sprite on the pad if it can be. Else these lines are to be written in its place."""
    if not picture.has_pixels or pad.height < 2 or _room(picture, pad) < len(sprite[0]):
        return lines
    picture.sprite(pad.x + (pad.width - len(sprite[0])) // 2, 2 * pad.y, sprite)
    return []


def _show(picture: Picture, thing: NamedTarget, pad: Rect, lines: Sequence[Line]) -> None:
    for row, line in zip(range(pad.y, pad.bottom), lines, strict=False):
        picture.centre(pad.x + (not picture.has_pixels), _room(picture, pad), row, line)
    if thing.name != START and thing.name not in BONUSES and pad.height > 1:
        _name(picture, thing, pad)
    if picture.has_pixels:
        picture.place(thing, pad._replace(width=pad.width - 1), (pad.x, pad.bottom - 1), painted=True)
    else:
        picture.place(thing, pad, (pad.x, pad.y))


def _name(picture: Picture, thing: NamedTarget, pad: Rect) -> None:
    """The log and the tips go by these names. Each is on a tab above its pad, or else in its corner."""
    if picture.has_pixels and pad.y > picture.area.y:
        x = pad.x + (pad.width - len(thing.name)) // 2
        if thing.kind is TargetKind.SPACE:
            x -= pad.width // 2 - 1
        picture.block(x, 2 * pad.y - 2, len(thing.name), 2, "@" if thing.kind is TargetKind.LILY else "~")
        picture.write(x, pad.y - 1, thing.name, "text")
    else:
        picture.write(pad.right - len(thing.name), pad.y, thing.name, "text")


def _insect(picture: Picture, pad: Rect, insect: Insect) -> list[Line]:
    name = _fitting(_NAMES[insect], _room(picture, pad))
    return _figure(picture, pad, art.INSECTS[insect], [[art.GLYPHS[insect]], [(name, "dim")]])


def _flood(picture: Picture, area: Rect, paint: str) -> None:
    picture.block(area.x + 1, 2 * area.y, area.width - 2, 2 * area.height, paint)
    picture.block(area.x, 2 * area.y + 1, area.width, 2 * area.height - 2, paint)


def draw_pond(picture: Picture, area: Rect, components: Components, state: State, seat: int) -> None:
    """Lilies show what they hold for the seat's garden."""
    lilies, garden = components.pond.lilies, state.gardens[seat]
    left, top = min(lily.column for lily in lilies.values()), min(lily.row for lily in lilies.values())
    halves = max(lily.column for lily in lilies.values()) - left + 2
    rows = max(lily.row for lily in lilies.values()) - top + 1
    across, down = min(10, 2 * (area.width - 1) // halves), max(2, min(4, area.height // rows))
    spread = area.centred(across * halves // 2 - 1, down * (rows - 1) + 2)
    _flood(picture, area, "~")
    for index in range(area.width * area.height // 18):
        x, y = area.x + 1 + index * 17 % (area.width - 4), 2 * area.y + 1 + index * 7 % (2 * area.height - 2)
        picture.block(x, y, 2, 1, "-")
    for name, lily in lilies.items():
        pad = Rect(
            spread.x + (lily.column - left) * across // 2, spread.y + (lily.row - top) * down, across, 2
        )
        _pad(picture, pad, "@", "green", capped=down > 2)
        if garden.frog == name:
            face = ["@..@", "(--)"] if _room(picture, pad) > 3 else ["@@", "()"]
            lines = _figure(picture, pad, art.FROG, [[(row, "bold good")] for row in face])
        elif lily.insect:
            lines = _insect(picture, pad, lily.insect)
        else:
            lines = _dragonflies(components, state, garden, name, _room(picture, pad))
        _show(picture, NamedTarget(TargetKind.LILY, name), pad, lines)


def _dragonflies(components: Components, state: State, garden: Garden, lily: str, room: int) -> list[Line]:
    stack = state.stack_on(lily)
    if stack is None:
        return [[(_fitting(("empty", "none", "--"), room), "dim")]]
    name = _fitting(_NAMES[stack.requirement], room)
    if stack.requirement in garden.caught:
        return [[(name, "dim")], [(_fitting(("won", "✓"), room), "dim")]]
    if missing := shortfall(components, state, garden, lily):
        count = f"{garden.plants(stack.requirement)}/{components.pond.needs[stack.requirement]}"
        return [[(name, "text")], [(_fitting((f"✗ {count}", f"✗{count}", f"✗{missing}", "✗"), room), "bad")]]
    points = components.tables.dragonflies[stack.dragonflies[0]]
    return [[(name, "text")], [art.DRAGONFLY, (_fitting((f" {points}", str(points)), room - 1), "bold text")]]


def draw_cascade(picture: Picture, area: Rect, game: Pergola, garden: Garden, points: bool) -> None:
    cascade = game.components.cascade
    pads = _pools(area, cascade.rows)
    _flood(picture, area, "x")
    for space, pad in pads.items():
        for below in cascade.paths[space]:
            _stream(picture, pad, pads[below], pooled=below in BONUSES)
    bottom = pads[cascade.rows[-1][0]]
    feeders = [pads[space] for space in cascade.rows[-2] if set(cascade.paths[space]) & set(BONUSES)]
    if not picture.has_pixels and feeders and feeders[0].bottom < bottom.y:
        links = [(_middle(pad), _middle(pads[bonus])) for pad in feeders for bonus in BONUSES]
        write_joints(picture, bottom.y - 1, links, "water")
    for space, pad in pads.items():
        drops, room = garden.drops.count(space), _room(picture, pad)
        _pad(picture, pad, "~", "water", capped=False)
        lines: list[Line]
        if space == START:
            lines = [[art.DROP, (" ", "")] * drops or [("start", "dim")]]
        elif space in BONUSES:
            worth = [(f"{game.scorer.prize(garden, BONUSES[space]):+}", "bold text" if drops else "dim")]
            lines = _bonus(BONUSES[space], [art.DROP] * drops + (worth if points else []), pad.height, room)
        elif drops:
            lines = _figure(
                picture, pad, art.WATER_DROP, [[art.DROP], [(_fitting(("drop",), room), "accent")]]
            )
        else:
            lines = _insect(picture, pad, cascade.insects[space])
        _show(picture, NamedTarget(TargetKind.SPACE, space), pad, lines)


def _bonus(bonus: Bonus, status: list[Span], rows: int, room: int) -> list[Line]:
    if rows > 1:
        return [[(_fitting(_NAMES[bonus], room), "text")], status]
    return [[(_NAMES[bonus][-1][: max(0, room - width(status))], "text"), *status]]


def _pools(area: Rect, rows: Sequence[Sequence[str]]) -> dict[str, Rect]:
    pitch = max(1, min(4, (area.height - 1) // (len(rows) - 1)))
    tall = 2 if pitch > 2 else 1
    across = min(9, (area.width - 1) // max(map(len, rows[:-1])))
    y = area.y + (area.height - 1 - pitch * (len(rows) - 1)) // 2
    pads = {START: Rect(area.x + (area.width - 7) // 2, y, 8, 1)}
    for index, row in enumerate(rows[1:], 1):
        wide = across if index < len(rows) - 1 else min(12, (area.width - 1) // len(row))
        left = area.x + (area.width - wide * len(row) + 1) // 2
        top = y + index * pitch + 1 - tall
        pads |= {name: Rect(left + n * wide, top, wide, tall) for n, name in enumerate(row)}
    return pads


def _middle(pad: Rect) -> int:
    return pad.x + (pad.width - 1) // 2


def _stream(picture: Picture, above: Rect, below: Rect, pooled: bool) -> None:
    """Every stream to the bottom joins one channel, since a drop may go to any bonus."""
    start, end = _middle(above), _middle(below)
    if above.bottom >= below.y:
        return
    lean = (end > start + 1) - (end < start - 1)
    if picture.has_pixels and pooled:
        channel = 2 * below.y - 2
        picture.stroke((start, 2 * above.bottom), (start, channel), "=")
        picture.stroke((start, channel), (end, channel), "=")
        picture.dot(end, channel + 1, "=")
    elif picture.has_pixels and abs(end - start) < below.width - 1:
        picture.block(start + 2 * lean, 2 * above.bottom, 1, 2 * (below.y - above.bottom), "=")
    elif picture.has_pixels:
        brink = 2 * above.bottom - 1
        picture.stroke((start + lean * above.width // 2, brink), (end, brink), "=")
        picture.stroke((end, brink), (end, 2 * below.y - 1), "=")
    else:
        rows = range(above.bottom, below.y - pooled)
        for n, y in enumerate(rows, 1):
            x = start if pooled else start + round((end - start) * n / (len(rows) + 1))
            picture.write(x, y, "│" if pooled else "│╲╱"[lean], "water")
