"""Plays the motion of the last move over a board. Input never waits for it, and simply ends it."""

from collections.abc import Sequence
from dataclasses import replace
from time import monotonic
from typing import Generic, NamedTuple

from textual.timer import Timer

from hedgerow.drawing.board import Board, BoardInput, Flight
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.motion import SECONDS, in_motion
from hedgerow.drawing.scene import Scene
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.engine.game import M, S
from hedgerow.match.match import Match, Step
from hedgerow.tui.widgets.scene_view import SceneView

_FRAME = 1 / 30


class _Motion(NamedTuple, Generic[S, M]):
    before: Scene
    board: Board[S, M]
    flights: list[Flight]
    points: int
    began: float


class MotionPlayer(Generic[S, M]):
    def __init__(self, view: SceneView, match: Match[S, M]) -> None:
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
        before = self._view.scene
        self.stop()
        if flights:
            self._motion = _Motion(before, board, flights, points if inputs.points else 0, monotonic())
            self._timer = self._view.set_interval(_FRAME, self._tick)

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
        self._motion = self._timer = None

    def lay_out(self, board: Board[S, M], area: Rect, sizes: SpriteSizes) -> Scene:
        motion = self._motion
        if motion is None or motion.before.area != area:
            return board.lay_out(area, sizes)
        after, share = motion.board.lay_out(area, sizes), (monotonic() - motion.began) / SECONDS
        return in_motion(motion.before, after, motion.flights, motion.points, share, sizes)

    def _tick(self) -> None:
        if self._motion and monotonic() - self._motion.began > SECONDS - _FRAME:
            self.stop()
        self._view.repaint()
