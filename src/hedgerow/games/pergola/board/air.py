"""What is above the beds: loose insects, the pond's dragonflies, and the birdhouse."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.text import Span
from hedgerow.games.pergola.board import art
from hedgerow.games.pergola.board.picture import Picture, cells_under
from hedgerow.games.pergola.board.targets import Perch, Target, part
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import DRAGONFLIES, Dragonfly, Insect

_ORDER = (Insect.BUTTERFLY, Insect.LADYBUG, Insect.BEE)
_BIRDHOUSES = (
    art.sprite("....R.... ...RRR... ..RRtRR.. .RRtttRR. qqttkttqq ..ttktt.. ..ttttt.. BBBBBBBBB"),
    art.sprite("...R... ..RRR.. .RRRRR. qqtktqq ..ttt.. BBBBBBB"),
    art.sprite("..RRR.. .RtktR. BBBBBBB"),
)
_BIRD = art.sprite(".uu.. Ouuuu .rru.")
_WORDED = 70
"""The width of a sky in glyphs that has room for a dragonfly's size in full."""
_COUNTABLE = 4
"""More than this many are drawn as one and a number."""


class _Flock(NamedTuple):
    sprite: art.Sprite
    shown: int
    caption: str


def _from_pond(garden: Garden) -> dict[Dragonfly, int]:
    """Largest first. The others sit on the lavender."""
    counts = dict(zip(DRAGONFLIES, garden.dragonflies, strict=True))
    counts[Dragonfly.SMALL] -= garden.arrangement.pairs.count(False)
    return {size: counts[size] for size in reversed(DRAGONFLIES) if counts[size] > 0}


def write_air(picture: Picture, area: Rect, garden: Garden, tints: Mapping[str, art.Tint]) -> None:
    """In one row: the loose insects, the dragonflies, and a letter for each colour in the birdhouse."""
    leaves = [(colour[0].upper(), tints[colour].ink) for colour in dict.fromkeys(garden.leaves)]
    things: list[tuple[Target, list[Span]]] = [
        (Perch(insect), _several(art.GLYPHS[insect], garden.home(insect).loose)) for insect in _ORDER
    ]
    for size, count in _from_pond(garden).items():
        name = size if area.width >= _WORDED else size[0].upper()
        things.append((part("dragonflies"), [art.DRAGONFLY, (f" {name}{_times(count)}", "water")]))
    things.append((part("leaves"), [("⌂", "bold brown"), *leaves]))
    x = area.right + 1
    for target, line in reversed(things):
        if across := sum(len(text) for text, _ in line):
            x -= across + 2
            picture.write(x, area.y, line)
            picture.place(target, Rect(x, area.y, across, 1))


def _times(count: int) -> str:
    return f"×{count}" if count > 1 else ""


def _several(glyph: Span, count: int) -> list[Span]:
    return [glyph] * count if count < 4 else [glyph, (_times(count), "text")]


def paint_fliers(picture: Picture, sky: Rect, garden: Garden, beds: Sequence[Rect]) -> None:
    """Each kind takes what clear sky there is, near its own bed."""
    for insect, bed in zip(_ORDER, beds, strict=False):
        if count := garden.home(insect).loose:
            sprites = art.insect_sizes(insect)[1 if sky.height < 15 else 0 : 3]
            ways = [_Flock(sprite, count, "") for sprite in sprites if count <= _COUNTABLE]
            tally = _Flock(sprites[-1], 1, _times(count))
            _paint_flock(picture, sky, Perch(insect), [*ways, tally], bed.x + 3)
    for size, count in _from_pond(garden).items():
        near, far, times = art.DRAGONFLIES[size], art.DRAGONFLIES[Dragonfly.SMALL], _times(count)
        ways = [_Flock(near, count, size), _Flock(near, 1, size + times), _Flock(far, 1, size + times)]
        ways.append(_Flock(far, 1, size[0].upper() + times))
        _paint_flock(picture, sky, part("dragonflies"), ways, beds[-1].x - 12)


def _paint_flock(picture: Picture, sky: Rect, target: Target, ways: Sequence[_Flock], near: int) -> None:
    """In the first way that there is room for. With no sky left it sits on the lawn."""
    aloft = [(flock, sky.bottom - 2) for flock in ways]
    for (sprite, shown, caption), floor in [*aloft, (ways[-1], picture.area.bottom)]:
        step, rows = len(sprite[0]) + 1, (len(sprite) + 1) // 2
        if area := picture.room(shown * step - 1 + len(caption), rows, near, floor):
            for n in range(shown):
                picture.sprite(area.x + n * step, 2 * area.y + len(sprite) % 2 * (n % 2), sprite)
            picture.write(area.right - len(caption), area.bottom - 1, caption, art.DARK_INK)
            picture.reserve(area)
            picture.place(target, area, painted=True)
            return
    picture.canvas.cut.append("a flock")


def paint_birdhouse(
    picture: Picture, area: Rect, clear: int, garden: Garden, tints: Mapping[str, art.Tint]
) -> None:
    """On a pole at the area's right, with its leaves hung beneath it, all `clear` pixels off the ground."""
    room, count = 2 * area.height - clear, len(garden.leaves)
    house = art.largest(_BIRDHOUSES, max(7, area.width - 5), room - max(4, 3 * -(-count // 4)))
    across = len(house[0])
    abreast = across // 2 + 1
    strings = -(-count // abreast)
    drop = max(1, min(3, (room - len(house)) // max(strings, 1)))
    x = area.right - across - 1
    top = 2 * area.y + max(0, min(room - len(house) - max(strings, 2) * drop, area.height // 2))
    shelf = top + len(house)
    # The pole moves to the edge rather than stand among the lavender.
    pole = x + across // 2 if picture.is_clear(x + 1, 2 * area.bottom - 2, across, 2) else area.right - 1
    picture.block(pole, shelf - 1, 1, 2 * area.bottom - shelf + 1, "t")
    picture.sprite(x, top, house)
    if house is _BIRDHOUSES[0]:
        picture.block(x - 3, shelf - 1, 3, 1, "B")
        picture.sprite(x - 4, shelf - 4, _BIRD)
    for index, colour in enumerate(garden.leaves):
        string, column = divmod(index, abreast)
        left = x + 2 * column + (string % 2 if drop == 1 else 0)
        picture.block(left, shelf + string * drop + (drop > 2), 1, max(1, drop - 1), tints[colour].paint)
    picture.canvas.target(cells_under(x, top, across, len(house) + strings * drop), part("leaves"))
