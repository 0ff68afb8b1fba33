"""Marks for a played move and a better one, on any game's board."""

from collections.abc import Hashable
from itertools import islice

from hedgerow.drawing.board import BoardInput, Play
from hedgerow.drawing.canvas import DOTTED, DOUBLE, HEAVY, SQUARE, Canvas, Rect
from hedgerow.drawing.text import to_ascii, width
from hedgerow.engine.game import M, S
from hedgerow.plugin import GamePlugin

PLAYED, BETTER = "✗", "✓"
_CORNERS = {corner for frame in (DOTTED, SQUARE, HEAVY, DOUBLE) for corner in (frame[0], to_ascii(frame[0]))}


def mark_moves(canvas: Canvas, plugin: GamePlugin[S, M], inputs: BoardInput[S], played: M, better: M) -> None:
    """`canvas` holds the board of `inputs`. A move with no place there, such as a pass, gets no mark."""
    places = {move: _places(canvas, plugin, inputs, move) for move in (played, better)}
    marks = (played, better, PLAYED, "played", "bad"), (better, played, BETTER, "better", "good")
    for move, other, sign, word, ink in marks:
        # Two cards may go to one space, or one card to two. What differs is what is marked.
        own = [area for area in places[move] if area not in places[other]] or places[move]
        if own:
            _label(canvas, own[0], sign, word, f"bold reverse {ink} on ground")


def _places(canvas: Canvas, plugin: GamePlugin[S, M], inputs: BoardInput[S], move: M) -> list[Rect]:
    """Where the move's piece goes to and comes from, and then where a click would make the move."""
    game = plugin.game
    after = game.view(game.advance(inputs.view, move), inputs.seat)
    flights = plugin.board(BoardInput(after, inputs.names, inputs.seat, active=False), None).flights(
        inputs, move
    )
    ends = [end for flight in flights[:1] for end in (flight.destination, flight.source)]
    largest = {target: area for area, target in sorted(canvas.targets, key=lambda pair: _size(pair[0]))}
    clicked = islice((target for target in largest if _click_makes(plugin, inputs, target, move)), 1)
    return [largest[thing] for thing in (*ends, *clicked) if thing in largest]


def _size(area: Rect) -> int:
    return area.width * area.height


def _click_makes(plugin: GamePlugin[S, M], inputs: BoardInput[S], target: Hashable, move: M) -> bool:
    board = plugin.board(inputs, None)
    board.suggest(move)
    board.point(target, click=False)
    reply = board.point(target, click=True)
    return isinstance(reply, Play) and reply.moves[-1] == move


def _label(canvas: Canvas, area: Rect, sign: str, word: str, ink: str) -> None:
    """In words on the top edge of a card, and as a sign alone on anything else."""
    text = f" {sign} {word} "
    if canvas.char_at(area.x, area.y) in _CORNERS and area.width >= width(text) + 2:
        canvas.centre(area, area.y, text, ink)
    else:
        canvas.write(area.x, area.y, sign, ink)
