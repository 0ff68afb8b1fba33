"""Each seat's board, kept from one look to the next so that its cursor stays where it was."""

from typing import Generic

from hedgerow.drawing.board import Board, Sight
from hedgerow.engine.game import M, S
from hedgerow.plugin import GamePlugin


class SeatBoards(Generic[S, M]):
    def __init__(self, plugin: GamePlugin[S, M]) -> None:
        self._plugin = plugin
        self._boards: dict[tuple[int, bool], tuple[Sight[S], Board[S, M]]] = {}

    def of(self, sight: Sight[S]) -> Board[S, M]:
        shown, board = self._boards.get((sight.seat, sight.active), (None, None))
        if board is None or shown != sight:
            board = self._plugin.board(sight, board)
            self._boards[sight.seat, sight.active] = (sight, board)
        return board
