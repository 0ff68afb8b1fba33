"""The table's gardens in miniature, each always in the same place."""

from hedgerow.drawing.board import BoardInput, Visit
from hedgerow.drawing.canvas import Canvas
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.stamps import stamped
from hedgerow.drawing.text import shorten, shorten_name
from hedgerow.games.pergola.board import art
from hedgerow.games.pergola.board.backdrop import landscape
from hedgerow.games.pergola.board.garden.magnolia import grow
from hedgerow.games.pergola.board.marks import Marks
from hedgerow.games.pergola.board.picture import Picture
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.pieces import Flower, Requirement
from hedgerow.games.pergola.rules.state import State

_FEWEST_ROWS = 5


def draw_rivals(canvas: Canvas, area: Rect, game: Pergola, inputs: BoardInput[State]) -> None:
    """In seat order. With several rivals the garden in front has its place too, so that none shifts."""
    gardens = inputs.view.gardens
    seats = [seat for seat in range(len(gardens)) if seat != inputs.seat or len(gardens) > 2]
    abreast = -(-len(seats) // max(1, area.height // _FEWEST_ROWS))
    across, down = (area.width + 1) // abreast, area.height // -(-len(seats) // abreast)
    for index, seat in enumerate(seats):
        row, column = divmod(index, abreast)
        place = Rect(area.x + column * across, area.y + row * down, across - 1, down)
        total = f"{game.total(inputs.view, seat)} pts" if inputs.points else ""
        _draw_rival(canvas, place, gardens[seat], inputs.names[seat], total, seat == inputs.seat)
        canvas.target(place, Visit(seat))


@stamped
def _draw_rival(canvas: Canvas, area: Rect, garden: Garden, name: str, total: str, in_front: bool) -> None:
    canvas.fill(area._replace(height=1), "chosen" if in_front else "bar")
    name = shorten_name(name, area.width - len(total) - 2)
    canvas.write(area.x, area.y, f"{'►' if in_front else ' '}{name}", "bold")
    canvas.write_right(area.right, area.y, total, "gold")
    below = Rect(area.x, area.y + 1, area.width, area.height - 1)
    if canvas.look.pictures:
        _paint_miniature(canvas, below, garden)
        return
    for y, plant in zip(range(below.y, below.bottom), Requirement, strict=False):
        canvas.write(area.x + 1, y, shorten(f"{plant} ×{garden.plants(plant)}", area.width - 1), "dim")


def _paint_miniature(canvas: Canvas, area: Rect, garden: Garden) -> None:
    """A pixel to each piece, or two where there is room: the second is for its insect."""
    picture = Picture(canvas, area, landscape(area.width, area.height + 1, 1)[1:-1])
    ground, wide = 2 * area.bottom - 1, 2 if area.width >= 27 else 1
    left = area.x + max(0, area.width - 14 * wide) // 2

    def height(level: int, levels: int) -> int:
        room = 2 * area.height - 2
        return ground - max(1, round(level * min(2 * wide, room // levels or room / levels)))

    for column, (tall, paint) in enumerate(zip(garden.heights, "rYu", strict=True)):
        x = left + column * (2 * wide - 1)
        top = height(tall, max(garden.heights)) if tall else ground - 1
        picture.block(x, top, 1, ground - top, "G")
        for level in range(1, tall + 1):
            earlier = sum(other >= level for other in garden.heights[:column])
            insect = "m" if earlier < garden.hollyhocks.landed[level - 1] else paint
            picture.sprite(x, height(level, max(garden.heights)), ((paint + insect)[:wide],))

    trunk, levels = left + 6 * wide + wide - 1, len(garden.magnolia.pieces)
    twigs = [(t, trunk + t.column * wide, height(t.perch.level, levels)) for t in grow(garden) if t.branch]
    picture.block(trunk, ground - 2, 1, 2, "B")
    for _, x, y in twigs:
        picture.block(x - 1, y - 1, wide + 2, 2 + int(y < ground - 3), "&")
    for twig, x, y in twigs:
        below = height(twig.perch.level - 1, levels) - 1 if twig.perch.level > 1 else ground - 1
        picture.stroke((trunk + twig.parent * wide, below), (x, y), "B")
    for twig, x, y in twigs:
        insect = "R" if twig.perch.order < garden.magnolia.landed[twig.perch.level - 1] else "p"
        picture.sprite(x, y, (("P" + insect)[:wide],))

    x, across, stand = left + 9 * wide + 2 * (wide - 1), 2 + 2 * wide, 3 if area.height < 6 else 5
    picture.sprite(x, ground - stand, ("B" * across, *("b" + "." * (across - 2) + "b",) * (stand - 1)))
    picture.block(x + 1, ground - 1, min(len(garden.pots), across - 2), 1, "H")
    for index, flower in enumerate(garden.arrangement.buttercups):
        tier, column = divmod(index, across)
        picture.sprite(x + column, ground - stand - 1 - tier, ("P" if flower is Flower.SMALL else "U",))
    for index, flowered in enumerate(garden.arrangement.pairs):
        tier, column = divmod(index, max(1, area.right - x - across))
        picture.sprite(
            x + across + column, ground - 3 - 3 * tier, art.sprite("v V G" if flowered else ". c G")
        )
    picture.finish(Marks())
