"""The other gardens, each always in the same place: in miniature where that is clear, or else counted."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from hedgerow.drawing.board import Visit
from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.scene import Scene
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.drawing.text import shorten_name, width
from hedgerow.engine.words import counted, possessive
from hedgerow.games.pergola.board.garden.layout import lay_out_miniature, miniature_fits
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import Requirement

_CARD = (28, 5)
"""The least room for a garden's counts in two columns, under its owner's name."""
_COARSE_MINIATURE_ROWS = 8
"""In fewer, a garden of blocks or glyphs may fit but is harder to read than its counts."""
_LABELS, _WIDEST_COLUMN = len("butterflies"), 12


class _Count(NamedTuple):
    number: int
    one: str
    many: str


class Rival(NamedTuple):
    seat: int
    name: str
    garden: Garden
    points: int | None
    in_front: bool


@lru_cache(4)
def lay_out_rivals(area: Rect, sizes: SpriteSizes, game: Pergola, rivals: tuple[Rival, ...]) -> Scene:
    scene = SceneBuilder(area, sizes)
    grids = (_places(area, len(rivals), abreast) for abreast in range(1, len(rivals) + 1))
    places = max(grids, key=lambda grid: min(grid[0].width / _CARD[0], grid[0].height / _CARD[1]))
    if places[0].width < _CARD[0] or places[0].height < _CARD[1]:
        _table(scene, rivals)
    else:
        for place, rival in zip(places, rivals, strict=True):
            _card(scene, place, game, rival)
    return scene.done()


def _counts(garden: Garden) -> list[_Count]:
    return [
        _Count(garden.plants(Requirement.HOLLYHOCKS), "hollyhock", "hollyhocks"),
        _Count(garden.plants(Requirement.MAGNOLIAS), "magnolia", "magnolias"),
        _Count(garden.plants(Requirement.BUTTERCUPS), "buttercup", "buttercups"),
        _Count(garden.lavender, "lavender", "lavender"),
        _Count(garden.hollyhocks.insects, "butterfly", "butterflies"),
        _Count(garden.magnolia.insects, "ladybug", "ladybugs"),
        _Count(garden.flowers.insects, "bee", "bees"),
        _Count(sum(garden.dragonflies), "dragonfly", "dragonflies"),
        _Count(len(garden.leaves), "leaf", "leaves"),
        _Count(len(garden.pots), "honey pot", "honey pots"),
    ]


def _places(area: Rect, count: int, abreast: int) -> list[Rect]:
    across, down = (area.width + 1) // abreast, area.height // -(-count // abreast)
    cells = (divmod(index, abreast) for index in range(count))
    return [Rect(area.x + column * across, area.y + row * down, across - 1, down) for row, column in cells]


def _card(scene: SceneBuilder, area: Rect, game: Pergola, rival: Rival) -> None:
    title, picture = area.split_top(1)
    points = "" if rival.points is None else counted(rival.points, "point")
    room, whole = area.width - len(points) - 3, f"{possessive(rival.name)} garden"
    name = whole if width(whole) <= room else shorten_name(rival.name, room)
    scene.fill(title, "chosen")
    scene.write(area.x, area.y, f"{'►' if rival.in_front else ' '}{name}", "bold")
    scene.write_right(area.right - 1, area.y, points, "gold")
    scene.target(area, Visit(rival.seat))
    clear = scene.sizes.grain.width < 1 or picture.height >= _COARSE_MINIATURE_ROWS
    if clear and miniature_fits(picture, scene.sizes, rival.garden):
        colours = game.components.leaf_colours
        miniature = lay_out_miniature(picture, scene.sizes, game.scorer, rival.garden, colours)
        scene.include(miniature._replace(anchors=()))
        return
    scene.fill(picture, "card")
    counts = _counts(rival.garden)
    rows = [*zip(counts[:4], counts[4:8], strict=True), counts[8:]][: picture.height]
    headed = picture.height > len(rows)
    block = picture.centred(_CARD[0], len(rows) + headed)
    scene.write(block.x + 1, block.y, "Number of pieces" * headed, "underline dim")
    for y, row in enumerate(rows, block.y + headed):
        for x, (number, one, _) in zip((block.x + 1, block.x + 1 + _CARD[0] // 2), row, strict=True):
            scene.write(x, y, [(f"{one:9} ", "dim"), (f"×{number}", "text" if number else "dim")])


def _table(scene: SceneBuilder, rivals: Sequence[Rival]) -> None:
    """A column for each garden. Where names would be cut short, they take turns on two rows."""
    across = min(_WIDEST_COLUMN, (scene.area.width - _LABELS - 1) // len(rivals))
    scene.fill(scene.area, "card")
    area = scene.area.centred(_LABELS + across * len(rivals), scene.area.height)
    names = [f"{'►' * rival.in_front}{rival.name}" for rival in rivals]
    tiers = 2 if len(rivals) > 1 and area.height > 5 and max(map(width, names)) >= across else 1
    scene.fill(scene.area._replace(height=tiers), "chosen")
    rows = range(area.y + tiers, area.bottom)
    for y, count in zip(rows, _counts(rivals[0].garden), strict=False):
        scene.write(area.x, y, count.many, "dim")
    for index, (rival, name) in enumerate(zip(rivals, names, strict=True)):
        column = Rect(area.x + _LABELS + index * across, area.y, across, area.height)
        room = across * tiers - 1 if index else _LABELS + across
        scene.write_right(column.right, area.y + index % tiers, shorten_name(name, room), "bold")
        for y, count in zip(rows, _counts(rival.garden), strict=False):
            scene.write_right(column.right, y, f"×{count.number}", "text")
        scene.target(column, Visit(rival.seat))
