"""The solver's line, a move at a time, with the cursor on each move before it is made."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType

from hedgerow.drawing.board import BoardInput, KeyHint
from hedgerow.drawing.text import Line
from hedgerow.engine.game import M, S
from hedgerow.match.log import LogEntry
from hedgerow.puzzles.hints import Explained
from hedgerow.sessions.puzzle import PuzzleSession
from hedgerow.tui.screens.board.screen import BoardScreen, Frame
from hedgerow.tui.widgets.board_view import BoardView


class SolutionScreen(BoardScreen[S, M]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,down,enter,space,tab", "step(1)"),
        Binding("left,up,shift+tab", "step(-1)"),
        Binding("escape,q,v", "back"),
    ]

    session: PuzzleSession[S, M]

    def __init__(self, session: PuzzleSession[S, M], steps: Sequence[Explained[S, M]]) -> None:
        super().__init__(session.plugin)
        self.session = session
        self._steps = steps
        self._index = 0

    def frame(self) -> Frame[S, M]:
        return solution_frame(self.session, self._steps, self._index)

    def action_step(self, step: int) -> None:
        self._index = max(0, min(self._index + step, len(self._steps)))
        self.redraw()

    def on_board_view_pointed(self, message: BoardView.Pointed) -> None:
        if message.click:
            self.action_step(1)

    def on_mouse_scroll_down(self) -> None:
        self.action_step(1)

    def on_mouse_scroll_up(self) -> None:
        self.action_step(-1)


def solution_frame(session: PuzzleSession[S, M], steps: Sequence[Explained[S, M]], index: int) -> Frame[S, M]:
    """The board before the move of that index or, past the last, at the end."""
    step = steps[index] if index < len(steps) else None
    inputs = BoardInput(step.state if step else steps[-1].after, session.match.names, 0, active=bool(step))
    board = session.plugin.board(inputs, None)
    comment: Line = [(f"That makes {session.puzzle.best}, and no line makes more.", "bold gold")]
    if step:
        board.suggest(step.move)
        number = f"Move {index + 1} of {len(steps)}. "
        comment = [(number, "bold gold"), (step.words, "bold"), (f" {step.reason}", "accent")]
    made = [LogEntry(f"Move {number}", each.words) for number, each in enumerate(steps[:index], 1)]
    keys = [KeyHint("left-right", "step"), KeyHint("escape", "back")]
    return Frame(inputs, board, made, [comment], keys, aside=f"The way to {session.puzzle.best}")
