"""What is above the beds: loose insects, the pond's dragonflies, and the birdhouse."""

from hedgerow.drawing.canvas import Rect
from hedgerow.games.pergola.board import art
from hedgerow.games.pergola.board.picture import Picture
from hedgerow.games.pergola.board.targets import Perch, part
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import DRAGONFLIES, Dragonfly, Insect

_ORDER = (Insect.BUTTERFLY, Insect.LADYBUG, Insect.BEE)


def draw_loose(picture: Picture, area: Rect, garden: Garden, painted: bool) -> None:
    """Each kind has a third of the area. More than fit there are shown as one, and a number."""
    room, size = area.width // len(_ORDER), 6 if painted else 1
    for index, insect in enumerate(_ORDER):
        loose, x = garden.home(insect).loose, area.x + index * room + 1
        if not loose:
            continue
        shown = loose if loose * size < room else 1
        for n in range(shown):
            if painted:
                picture.sprite(x + n * size, 2 * area.y + (n + index) % 2, art.INSECTS[insect])
            else:
                picture.write(x + n, area.y, [art.GLYPHS[insect]])
        right = x + shown * size
        if shown < loose:
            right = picture.write(
                right, area.y, f"×{loose}" if room > 4 or loose < 10 else str(loose), "text"
            )
        picture.place(
            Perch(insect), Rect(x, area.y, right - x - painted, 2 if painted else 1), painted=painted
        )


def _from_pond(garden: Garden) -> list[Dragonfly]:
    """Largest first. The others sit on the lavender."""
    counts = dict(zip(DRAGONFLIES, garden.dragonflies, strict=True))
    counts[Dragonfly.SMALL] -= garden.arrangement.pairs.count(False)
    return [size for size in reversed(DRAGONFLIES) for _ in range(counts[size])]


def draw_dragonflies(picture: Picture, area: Rect, garden: Garden, painted: bool) -> None:
    """From the area's right edge, as many as fit."""
    x = area.right
    for index, size in enumerate(_from_pond(garden)):
        sprite = art.DRAGONFLIES[size]
        across = len(sprite[0]) + 1 if painted else 1
        x -= across
        if x < area.x:
            return
        if painted:
            picture.sprite(x, 2 * area.y + 1 + index % 2, sprite)
        else:
            picture.write(x, area.y, [art.DRAGONFLY if size is Dragonfly.LARGE else ("†", "water")])
        picture.canvas.target(Rect(x, area.y, across, area.height), part("dragonflies"))


def write_birdhouse(picture: Picture, x: int, y: int, garden: Garden) -> int:
    """Each colour's letter. Returns the next column."""
    leaves = [(colour[0].upper(), art.leaf_glyph(colour)[1]) for colour in dict.fromkeys(garden.leaves)]
    right = picture.write(x, y, [("⌂", "bold brown"), *leaves])
    picture.canvas.target(Rect(x, y, right - x, 1), part("leaves"))
    return right


def paint_birdhouse(picture: Picture, x: int, top: int, ground: int, garden: Garden) -> None:
    """On a pole, with the leaves hung from its perch."""
    picture.block(x + 3, top, 1, ground - top, "B")
    picture.sprite(x, top, art.BIRDHOUSE)
    picture.block(x - 5, top + 6, 6, 1, "b")
    picture.sprite(x - 5, top + 3, art.BIRD)
    for index, colour in enumerate(garden.leaves[:15]):
        tier, column = divmod(index, 5)
        picture.block(x - 3 + 2 * column + tier % 2, top + 7 + 2 * tier, 1, 2, art.leaf_paint(colour))
    picture.canvas.target(Rect(x - 5, top // 2, 12, 5), part("leaves"))
