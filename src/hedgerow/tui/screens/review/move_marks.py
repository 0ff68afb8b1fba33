"""Marks for a played move and a better one, on any game's board."""

from collections.abc import Hashable
from itertools import islice

from hedgerow.drawing.board import Board, BoardInput, Play
from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.scene import Scene, Words
from hedgerow.drawing.text import width
from hedgerow.engine.game import M, S
from hedgerow.plugin import GamePlugin

PLAYED, DOUBTED, BETTER = "✗", "?", "✓"


def with_moves_marked(
    scene: Scene, plugin: GamePlugin[S, M], inputs: BoardInput[S], played: M, better: M, sure: bool = True
) -> Scene:
    """The scene with a mark on each move's places.

    `scene` is the board of `inputs`. A move with no place there, such as a pass, gets no mark.
    Unless it is `sure`, the better move is only called the expert's.
    """
    labels = SceneBuilder(scene.area)
    places = {move: _places(scene, plugin, inputs, move) for move in (played, better)}
    ours = (PLAYED, "played", "bad") if sure else (DOUBTED, "played", "gold")
    marks = (played, better, *ours), (better, played, BETTER, "better" if sure else "expert", "good")
    for move, other, sign, word, ink in marks:
        # Two cards may go to one space, or one card to two. What differs is what is marked.
        own = [area for area in places[move] if area not in places[other]] or places[move]
        if own:
            _label(labels, own[0], sign, word, f"bold reverse {ink} on ground")
    # Words that a label would partly hide go altogether, or it would leave stray letters.
    over = labels.done().items
    worded = [label.box for label in over if label.box.width > 1]
    kept = (
        item for item in scene.items if not (isinstance(item, Words) and any(map(item.box.overlaps, worded)))
    )
    return scene._replace(items=(*kept, *over))


def _places(scene: Scene, plugin: GamePlugin[S, M], inputs: BoardInput[S], move: M) -> list[Rect]:
    """Where the move's piece goes to and comes from, and then where a click would make the move."""
    game = plugin.game
    after = game.view(game.advance(inputs.view, move), inputs.seat)
    flights = plugin.board(BoardInput(after, inputs.names, inputs.seat, active=False), None).flights(
        inputs, move
    )
    ends = [end for flight in flights[:1] for end in (flight.destination, flight.source)]
    largest = {target: area for area, target in sorted(scene.targets, key=lambda pair: _size(pair[0]))}
    board = plugin.board(inputs, None)
    clicked = islice((target for target in largest if _click_makes(board, target, move)), 1)
    return [largest[thing] for thing in (*ends, *clicked) if thing in largest]


def _size(area: Rect) -> int:
    return area.width * area.height


def _click_makes(board: Board[S, M], target: Hashable, move: M) -> bool:
    board.suggest(move)
    board.point(target, click=False)
    reply = board.point(target, click=True)
    return isinstance(reply, Play) and reply.moves[-1] == move


def _label(scene: SceneBuilder, area: Rect, sign: str, word: str, ink: str) -> None:
    """Label a place: in words along the top of anything as large as a card, or else by a sign."""
    text = f" {sign} {word} "
    if area.height > 2 and area.width >= width(text) + 2:
        scene.centre(area, area.y, text, ink)
    else:
        scene.write(area.x, area.y, sign, ink)
