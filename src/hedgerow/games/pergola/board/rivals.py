"""The other gardens, small, beside the one in front."""

from hedgerow.drawing.board import Sight
from hedgerow.drawing.canvas import Canvas, Rect
from hedgerow.drawing.text import shorten
from hedgerow.engine.words import counted
from hedgerow.games.pergola.board.magnolia import grow
from hedgerow.games.pergola.board.picture import Marks, Picture
from hedgerow.games.pergola.board.targets import NamedTarget, TargetKind
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import INSECTS, Flower, Requirement
from hedgerow.games.pergola.rules.state import State

_TEXT_ROWS, _LOG_ROWS = 4, 9


def draw_rivals(canvas: Canvas, area: Rect, game: Pergola, sight: Sight[State]) -> Rect:
    """In turn order. Returns the room left beneath them."""
    gardens, y = sight.view.gardens, area.y
    seats = [(sight.seat + ahead) % len(gardens) for ahead in range(1, len(gardens))]
    for seat in seats:
        garden, top = gardens[seat], y
        canvas.write(area.x, y, shorten(sight.names[seat], area.width - 6), "bold")
        if sight.points:
            canvas.write_right(area.right, y, str(game.total(sight.view, seat)), "bold")
        rows = min(7, (area.height - _LOG_ROWS) // len(seats) - _TEXT_ROWS)
        if canvas.look.pixels and rows >= 3:
            _paint_miniature(canvas, Rect(area.x, y + 1, area.width, rows), garden)
            y += rows
        hollyhocks, magnolias, buttercups, lavender = map(garden.plants, Requirement)
        insects = sum(garden.home(insect).insects for insect in INSECTS)
        for left, right in (
            (counted(hollyhocks, "hollyhock"), counted(magnolias, "magnolia")),
            (counted(buttercups, "buttercup"), f"{lavender} lavender"),
            (counted(insects, "insect"), counted(len(garden.pots), "pot")),
        ):
            y += 1
            canvas.write(area.x, y, f"{left:14}{right}", "dim", area.width)
        y += 1
        canvas.target(Rect(area.x, top, area.width, y - top), NamedTarget(TargetKind.RIVAL, str(seat)))
    return Rect(area.x, y + bool(seats), area.width, area.bottom - y - bool(seats))


def _paint_miniature(canvas: Canvas, area: Rect, garden: Garden) -> None:
    """A pixel or two to each piece."""
    picture, ground = Picture(canvas, area), 2 * area.bottom - 1
    for y in range(2 * area.y, ground):
        picture.block(area.x, y, area.width, 1, "1" if y < ground - 3 else "#")
    picture.block(area.x, ground, area.width, 1, "&")
    pitch = 2 if 2 * max(*garden.heights, len(garden.magnolia.pieces)) < 2 * area.height - 1 else 1
    for column, (height, paint) in enumerate(zip(garden.heights, "ryu", strict=True)):
        picture.block(area.x + 1 + 2 * column, ground - height * pitch, 1, height * pitch, "G")
        for level in range(1, height + 1):
            picture.dot(area.x + 1 + 2 * column, ground - level * pitch, paint)
    for twig in grow(garden):
        if twig.branch:
            x, y = area.x + 10, ground - twig.perch.level * pitch
            picture.dot(x + twig.parent, y + 1, "b")
            picture.dot(x + twig.column, y - (pitch == 1), "p" if twig.column % 2 else "P")
    left = area.x + 15
    picture.sprite(left, ground - 3, ("tttttt", "t....t", "t....t"))
    picture.block(left + 1, ground - 1, len(garden.pots), 1, "h")
    for index, flower in enumerate(garden.arrangement.buttercups):
        picture.dot(left + index % 6, ground - 4 - index // 6, "y" if flower is Flower.SMALL else "Y")
    for index, flowered in enumerate(garden.arrangement.pairs):
        picture.sprite(left + 7 + index, ground - 3, ("v", "V", "s") if flowered else (".", "c", "s"))
    picture.finish(Marks())
