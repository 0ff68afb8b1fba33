"""Boards to look at, and ways to read them."""

from hedgerow.drawing.board import BoardInput
from tests.support import painted, prompt_rows
from tests.village_green.tables import GAME, PLUGIN

NAMES = ["Ann", "Ben", "Cy", "Di", "Ed"]
EVERY_SIZE = [(80, 24), (100, 30), (120, 30), (120, 36), (140, 42), (160, 35), (200, 55)]


def board_of(state):
    names = tuple(NAMES[: len(state.villages)])
    return PLUGIN.board(BoardInput(GAME.view(state, state.seat), names, state.seat, True), None)


def fits(board, size, look):
    canvas = painted(board, size, look)
    assert canvas.cut == []
    assert str(canvas).isascii() or not look.ascii
    return len(prompt_rows(board, size)) <= 3


def text_of(canvas, target):
    area = canvas.place_of(target)
    return " ".join(row[area.x : area.right] for row in str(canvas).split("\n")[area.y : area.bottom])


def points_in(award):
    """Every number of points that its terms can give, signed."""
    each = (term.points if isinstance(term.points, tuple) else [term.points] for term in award.terms)
    return {f"{points:+}" for table in each for points in table}
