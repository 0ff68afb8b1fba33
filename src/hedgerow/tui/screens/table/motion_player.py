"""Shows the last move travel and land on its own board. Input never waits for it, and simply ends it."""

from collections.abc import Callable, Sequence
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
    seconds: float


class MotionPlayer(Generic[S, M]):
    def __init__(self, view: SceneView, match: Match[S, M], ended: Callable[[], None]) -> None:
        """`ended` is told when the time is up, but not of a `stop`."""
        self._view, self._match, self._ended = view, match, ended
        self._motion: _Motion[S, M] | None = None
        self._timer: Timer | None = None

    @property
    def playing(self) -> bool:
        return self._motion is not None

    def play(
        self,
        steps: Sequence[Step[S, M]],
        inputs: BoardInput[S],
        board: Board[S, M],
        travel: bool,
        rest: float,
    ) -> None:
        """Show the mover's `board` while its pieces travel, and `rest` seconds more. Repaint after this."""
        match, game = self._match, self._match.game
        knowing = [inputs.seat] if inputs.seat in match.here else []
        flights: list[Flight] = []
        for step in steps:
            if travel and step.seat == inputs.seat:
                view = step.before if match.open_table else game.view(step.before, *knowing)
                flights += board.flights(replace(inputs, view=view, active=bool(knowing)), step.move)
        points = game.total(match.state, inputs.seat) - game.total(steps[0].before, inputs.seat)
        before = self._view.scene
        if seconds := (SECONDS if flights else 0) + rest:
            self._motion = _Motion(before, board, flights, points * inputs.points, monotonic(), seconds)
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
        if not self._motion:
            return
        gone = monotonic() - self._motion.began
        if gone > self._motion.seconds - _FRAME:
            self.stop()
            self._ended()
        elif gone < SECONDS + _FRAME:
            self._view.repaint()
