"""Each seat's board, kept from one look to the next so that its cursor stays where it was."""

from typing import Generic

from hedgerow.drawing.board import Board, BoardInput
from hedgerow.engine.game import M, S
from hedgerow.plugin import GamePlugin


class SeatBoards(Generic[S, M]):
    def __init__(self, plugin: GamePlugin[S, M]) -> None:
        self._plugin = plugin
        self._boards: dict[tuple[int, bool], tuple[BoardInput[S], Board[S, M]]] = {}

    def of(self, inputs: BoardInput[S]) -> Board[S, M]:
        shown, board = self._boards.get((inputs.seat, inputs.active), (None, None))
        if board is None or shown != inputs:
            board = self._plugin.board(inputs, board)
            self._boards[inputs.seat, inputs.active] = (inputs, board)
        return board
