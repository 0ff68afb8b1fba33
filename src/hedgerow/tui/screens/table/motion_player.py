"""Plays the motion of the last move over a board. Input never waits for it, and simply ends it."""

from collections.abc import Sequence
from dataclasses import replace
from time import monotonic
from typing import Generic, NamedTuple

from textual.timer import Timer

from hedgerow.drawing.board import Board, BoardInput, Flight
from hedgerow.drawing.canvas import Canvas, Rect
from hedgerow.drawing.motion import SECONDS, paint_motion
from hedgerow.engine.game import M, S
from hedgerow.match.match import Match, Step
from hedgerow.tui.widgets.canvas_view import CanvasView

_FRAME = 1 / 30


class _Motion(NamedTuple, Generic[S, M]):
    before: Canvas
    board: Board[S, M]
    flights: list[Flight]
    points: int
    began: float


class MotionPlayer(Generic[S, M]):
    def __init__(self, view: CanvasView, match: Match[S, M]) -> None:
        self._view, self._match = view, match
        self._motion: _Motion[S, M] | None = None
        self._timer: Timer | None = None

    def play(self, steps: Sequence[Step[S, M]], inputs: BoardInput[S], board: Board[S, M]) -> None:
        """Call before the view is repainted. `board` is the mover's, and shows until the motion ends."""
        match, game = self._match, self._match.game
        knowing = [inputs.seat] if inputs.seat in match.people else []
        flights: list[Flight] = []
        for step in steps:
            if step.seat == inputs.seat:
                view = step.before if match.open_table else game.view(step.before, *knowing)
                flights += board.flights(replace(inputs, view=view, active=bool(knowing)), step.move)
        points = game.total(match.state, inputs.seat) - game.total(steps[0].before, inputs.seat)
        before = self._view.canvas
        self.stop()
        if flights:
            self._motion = _Motion(before, board, flights, points if inputs.points else 0, monotonic())
            self._timer = self._view.set_interval(_FRAME, self._tick)

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
        self._motion = self._timer = None

    def paint(self, canvas: Canvas, board: Board[S, M]) -> Rect | None:
        motion = self._motion
        if motion is None or (motion.before.area, motion.before.look) != (canvas.area, canvas.look):
            return board.paint(canvas, canvas.area)
        room = motion.board.paint(canvas, canvas.area)
        paint_motion(
            canvas, motion.before, motion.flights, motion.points, (monotonic() - motion.began) / SECONDS
        )
        return room

    def _tick(self) -> None:
        if self._motion and monotonic() - self._motion.began > SECONDS - _FRAME:
            self.stop()
        self._view.repaint()
