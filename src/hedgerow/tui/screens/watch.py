"""The moves that a code has brought, shown one at a time. The game itself is saved whole beforehand."""

from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.timer import Timer

from hedgerow.drawing.board import Board, BoardInput, KeyHint
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.scene import Scene
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.drawing.text import Line, shorten
from hedgerow.engine.game import M, S
from hedgerow.match.log import GrowingLog
from hedgerow.sessions.away import AwaySession
from hedgerow.storage.settings import PACES
from hedgerow.tui.navigation import Go
from hedgerow.tui.screens.away import AwayScreen
from hedgerow.tui.screens.board.screen import BoardScreen, Frame
from hedgerow.tui.screens.table.motion_player import MotionPlayer
from hedgerow.tui.screens.table.seat_boards import SeatBoards

_PAUSES_A_STEP = 1.5
"""In those of a bot's turn, which is less of a surprise."""
_KEYS = [KeyHint("space", "skip"), KeyHint("right", "next move"), KeyHint("q", "quit")]


class WatchScreen(BoardScreen[S, M]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space,enter,escape", "skip"),
        Binding("right", "step"),
        Binding("q", "quit"),
    ]

    session: AwaySession[S, M]

    def __init__(self, session: AwaySession[S, M], news: str) -> None:
        super().__init__(session.plugin)
        session.open()
        self.session, self._news = session, news
        self._match = session.match.after(session.match.unwatched_from)
        self._seat = self._match.seat
        self._log = GrowingLog(self._match, session.plugin.wording)
        self._boards = SeatBoards(session.plugin)
        self._motion = MotionPlayer(self.view, self._match, self.redraw)
        self._timer: Timer | None = None

    def frame(self) -> Frame[S, M]:
        match, options = self._match, self._match.options
        inputs = BoardInput(
            match.view(), match.names, self._seat, False, options.running_scores, options.tips
        )
        news: list[Line] = [[(self._news, "bold gold")]] if self._news else []
        whose: Line = [
            ("Watching ", ""),
            (f"{shorten(match.names[self._seat], 30)}'s turn", "bold"),
            ("…", ""),
        ]
        return Frame(inputs, self._boards.of(inputs), self._log.entries(), [*news, whose], _KEYS)

    def lay_out_board(self, board: Board[S, M], area: Rect, sizes: SpriteSizes) -> Scene:
        return self._motion.lay_out(board, area, sizes)

    def on_screen_resume(self) -> None:
        self._wait()

    def _wait(self, steps: float = 1) -> None:
        if self._timer:
            self._timer.stop()
        # Even those who hurry the bots want to see what a friend did.
        pause = PACES[self.app.settings.pace] or PACES["quick"]
        self._timer = self.set_timer(steps * _PAUSES_A_STEP * pause, self.action_step)

    def action_step(self) -> None:
        """Turn to the next player's board, or show one move on it."""
        if not self.is_active:
            return
        match, to_come = self._match, self.session.match.steps[len(self._match.steps) :]
        self._motion.stop()
        if not to_come:
            self.action_skip()
            return
        if (step := to_come[0]).seat == self._seat:
            match.record(step.move)
            frame = self.frame()
            self._motion.play([step], frame.inputs, frame.board, self.app.settings.motion, 0)
        self._seat = step.seat
        self.redraw()
        self._wait(2 if match.over or match.seat != self._seat else 1)

    def action_skip(self) -> None:
        if self.is_active:
            self.app.switch_screen(AwayScreen(self.session, self._news, watched=True))

    def action_quit(self) -> None:
        self.app.post_message(Go("quit"))
