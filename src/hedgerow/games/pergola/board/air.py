"""What is above the beds: loose insects, the pond's dragonflies, and the birdhouse."""

from collections.abc import Mapping, Sequence

from hedgerow.drawing.canvas import Rect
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
_FAR_OFF = {
    Dragonfly.LARGE: art.sprite("CnC .n."),
    Dragonfly.MEDIUM: art.sprite("CcC .C."),
    Dragonfly.SMALL: art.DRAGONFLIES[Dragonfly.SMALL],
}
"""For a crowded sky."""
_BIRD = art.sprite(".uu.. Ouuuu .rru.")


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
        things.append(
            (
                part("dragonflies"),
                _several(art.DRAGONFLY if size is Dragonfly.LARGE else ("†", "water"), count),
            )
        )
    things.append((part("leaves"), [("⌂", "bold brown"), *leaves]))
    x = area.right + 1
    for target, line in reversed(things):
        if across := sum(len(text) for text, _ in line):
            x -= across + 2
            picture.write(x, area.y, line)
            picture.place(target, Rect(x, area.y, across, 1))


def _several(glyph: Span, count: int) -> list[Span]:
    return [glyph] * count if count < 4 else [glyph, (f"×{count}", "text")]


def paint_fliers(picture: Picture, sky: Rect, garden: Garden, beds: Sequence[Rect]) -> None:
    """Each kind takes what clear sky there is, near its own bed. With none left it sits on the lawn."""
    flocks: list[tuple[Target, Sequence[art.Sprite], int, int]] = [
        (
            Perch(insect),
            art.insect_sizes(insect)[int(sky.height < 15) : 3],
            garden.home(insect).loose,
            bed.x + 3,
        )
        for insect, bed in zip(_ORDER, beds, strict=False)
    ]
    flocks += [
        (part("dragonflies"), [art.DRAGONFLIES[size], _FAR_OFF[size]], count, beds[-1].x - 8)
        for size, count in _from_pond(garden).items()
    ]
    for target, sprites, count, near in flocks:
        if count:
            _paint_flock(picture, sky, target, sprites, count, near)


def _paint_flock(
    picture: Picture, sky: Rect, target: Target, sprites: Sequence[art.Sprite], count: int, near: int
) -> None:
    """One by one, or else as one and a number."""
    ways = [(sprite, count) for sprite in sprites if count <= 4] + [(sprites[-1], 1)]
    aloft = [(sprite, shown, sky.bottom - 2) for sprite, shown in ways]
    for sprite, shown, floor in [*aloft, (sprites[-1][:2], 1, picture.area.bottom)]:
        step, number = len(sprite[0]) + 1, f"×{count}" if shown < count else ""
        area = picture.room(shown * step - 1 + len(number), (len(sprite) + 1) // 2, near, floor)
        if area:
            for n in range(shown):
                picture.sprite(area.x + n * step, 2 * area.y + len(sprite) % 2 * (n % 2), sprite)
            if number:
                picture.write(area.right - len(number), area.y, number, art.DARK_INK)
            picture.reserve(area)
            picture.place(target, area, painted=True)
            return
    picture.canvas.cut.append(f"{count} in the air")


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
    picture.block(x + across // 2, shelf, 1, 2 * area.bottom - shelf, "t")
    picture.sprite(x, top, house)
    if house is _BIRDHOUSES[0]:
        picture.block(x - 3, shelf - 1, 3, 1, "B")
        picture.sprite(x - 4, shelf - 4, _BIRD)
    for index, colour in enumerate(garden.leaves):
        string, column = divmod(index, abreast)
        left = x + 2 * column + (string % 2 if drop == 1 else 0)
        picture.block(left, shelf + string * drop + (drop > 2), 1, max(1, drop - 1), tints[colour].paint)
    picture.canvas.target(cells_under(x, top, across, len(house) + strings * drop), part("leaves"))
