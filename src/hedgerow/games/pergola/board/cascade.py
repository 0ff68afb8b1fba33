"""One player's cascade, with its two drops."""

from collections.abc import Sequence

from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.text import Span, width
from hedgerow.games.pergola.board import art
from hedgerow.games.pergola.board.pads import draw_insect, fitting, name_pad, paint_on, paint_pad, write_pad
from hedgerow.games.pergola.board.picture import Picture, write_joints
from hedgerow.games.pergola.board.targets import NamedTarget, TargetKind
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import START, Bonus
from hedgerow.games.pergola.rules.scoring import BONUSES

_NAMES = {
    Bonus.DRAGONFLIES: ("dragonflies", "dragonfly", "dragon", "dr"),
    Bonus.HONEY: ("honey", "ho"),
    Bonus.INSECT_SETS: ("insect sets", "sets", "se"),
}


def draw_cascade(picture: Picture, area: Rect, game: Pergola, garden: Garden, points: bool) -> None:
    cascade = game.components.cascade
    pads = _pools(area, cascade.rows)
    _paint_rocks(picture, area)
    for space, pad in pads.items():
        for below in cascade.paths[space]:
            _stream(picture, pad, pads[below], pooled=below in BONUSES)
    bottom = pads[cascade.rows[-1][0]]
    feeders = [pads[space] for space in cascade.rows[-2] if set(cascade.paths[space]) & set(BONUSES)]
    if not picture.has_pixels and feeders and feeders[0].bottom < bottom.y:
        links = [(_middle(pad), _middle(pads[bonus])) for pad in feeders for bonus in BONUSES]
        write_joints(picture, bottom.y - 1, links, "water")
    for space, pad in pads.items():
        thing, drops = NamedTarget(TargetKind.SPACE, space), garden.drops.count(space)
        paint_pad(picture, pad, ":")
        if space == START:
            _write_pool(picture, thing, pad, ("start",), drops, "")
        elif bonus := BONUSES.get(space):
            worth = f"{game.scorer.prize(garden, bonus):+}" if points else ""
            _write_pool(picture, thing, pad, _NAMES[bonus], drops, worth)
        else:
            if not drops:
                draw_insect(picture, pad, "water", cascade.insects[space])
            elif picture.has_pixels:
                paint_on(picture, pad, (art.WATER_DROP, art.sprite(".U. UUU UUU"), ("UU",)))
            else:
                write_pad(picture, pad, "water", art.DROP, ("drop",))
            name_pad(picture, thing, pad)


def _write_pool(
    picture: Picture, thing: NamedTarget, pad: Rect, names: Sequence[str], drops: int, worth: str
) -> None:
    """The start or a bonus, which go by words. The first cell of its last row is kept for a key."""
    painted = picture.has_pixels
    ink, drop = (art.DARK_INK, (art.DROP[0], art.PAINTS["U"])) if painted else ("text", art.DROP)
    status: list[Span] = [*[drop] * drops, (worth, f"bold {ink}")]
    if pad.height > 1:
        picture.centre(pad.x, pad.width, pad.y, fitting(names, pad.width), ink)
    else:
        status.insert(0, (fitting(names, pad.width - 1 - width(status)), ink))
    picture.centre(pad.x + 1, pad.width - 1, pad.bottom - 1, status)
    picture.place(thing, pad, (pad.x, pad.bottom - 1), painted=painted)


def _paint_rocks(picture: Picture, area: Rect) -> None:
    picture.block(area.x, 2 * area.y, area.width, 2 * area.height, "x")
    for index in range(area.width * area.height // 30):
        x, y = area.x + index * 11 % (area.width - 2), 2 * area.y + index * 7 % (2 * area.height - 1)
        picture.sprite(x, y, (".XX", "XXX") if index % 4 else (".s.", "sss"))


def _pools(area: Rect, rows: Sequence[Sequence[str]]) -> dict[str, Rect]:
    pitch = max(1, min(4, (area.height - 1) // (len(rows) - 1)))
    tall = 2 if pitch > 2 else 1
    across = min(10, (area.width + 1) // max(map(len, rows[:-1])))
    y = area.y + (area.height - 1 - pitch * (len(rows) - 1)) // 2
    pads = {START: Rect(area.x + (area.width - 9) // 2, y, 9, 1)}
    for index, row in enumerate(rows[1:], 1):
        widths = [across] * len(row)
        if index == len(rows) - 1:
            # A bonus with a long name has what its neighbours don't need.
            widths = [min(13, (area.width + 1) // len(row))] * len(row)
            if widths[0] < 12:
                widths = [
                    each + (2 if name == Bonus.DRAGONFLIES else -1)
                    for name, each in zip(row, widths, strict=True)
                ]
        left = area.x + (area.width - sum(widths) + 1) // 2
        top = y + index * pitch + 1 - tall
        pads |= {name: Rect(left + sum(widths[:n]), top, widths[n] - 1, tall) for n, name in enumerate(row)}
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
        picture.block(end, channel, 1, 2, "=")
    elif picture.has_pixels:
        brink = (start + lean * min(above.width // 2 - 1, abs(end - start)), 2 * above.bottom)
        picture.stroke(brink, (end - lean, 2 * below.y - 1), "=")
    else:
        rows = range(above.bottom, below.y - pooled)
        for n, y in enumerate(rows, 1):
            x = start if pooled else start + round((end - start) * n / (len(rows) + 1))
            picture.write(x, y, "│" if pooled else "│╲╱"[lean], "water")
