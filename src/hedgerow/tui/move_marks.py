"""Marks for a played move and a better one, on any game's board."""

from collections.abc import Hashable

from hedgerow.drawing.board import Play, Sight
from hedgerow.drawing.canvas import Canvas, Rect
from hedgerow.drawing.text import width
from hedgerow.engine.game import M, S
from hedgerow.plugin import GamePlugin

PLAYED, BETTER = "✗", "✓"


def mark_moves(canvas: Canvas, plugin: GamePlugin[S, M], sight: Sight[S], played: M, better: M) -> None:
    """`canvas` holds the board of `sight`. A move with no place there, such as a pass, gets no mark."""
    theirs, ours = (_places(canvas, plugin, sight, move) for move in (played, better))
    for places, others, sign, word, ink in (
        (theirs, ours, PLAYED, "played", "bad"),
        (ours, theirs, BETTER, "better", "good"),
    ):
        # Two cards may go to one space, or one card to two. What differs is what is marked.
        if area := next((area for area in places if area not in others), next(iter(places), None)):
            _label(canvas, area, sign, word, f"bold reverse {ink} on ground")


def _places(canvas: Canvas, plugin: GamePlugin[S, M], sight: Sight[S], move: M) -> list[Rect]:
    """Where one clicks to make the move, or else where it goes to and comes from."""
    game = plugin.game
    after = game.view(game.advance(sight.view, move), sight.seat)
    flights = plugin.board(Sight(after, sight.names, sight.seat, active=False), None).flights(sight, move)
    things = [end for flight in flights[:1] for end in (flight.destination, flight.source)]
    clicked = _clicked(canvas, plugin, sight, move)
    return [area for thing in (*clicked, *things) if (area := canvas.place_of(thing))]


def _clicked(canvas: Canvas, plugin: GamePlugin[S, M], sight: Sight[S], move: M) -> list[Hashable]:
    board = plugin.board(sight, None)
    for _, target in reversed(canvas.targets):
        board.suggest(move)
        board.point(target, click=False)
        reply = board.point(target, click=True)
        if isinstance(reply, Play) and move in reply.moves:
            return [target]
    return []


def _label(canvas: Canvas, area: Rect, sign: str, word: str, ink: str) -> None:
    """In words on the bottom edge of a card, and as a sign alone on anything smaller."""
    text = f" {sign} {word} "
    if area.height >= 3 and area.width >= width(text) + 2:
        canvas.centre(area, area.bottom - 1, text, ink)
    else:
        canvas.write(area.x, area.y, sign, ink)
