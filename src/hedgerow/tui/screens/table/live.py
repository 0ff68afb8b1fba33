"""A screen that keeps up with a match: whose board is shown, the bots' turns, motion and the end."""

from collections.abc import Sequence
from dataclasses import replace

from hedgerow.drawing.board import Board, BoardInput
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.scene import Scene
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.engine.game import M, S
from hedgerow.match.match import Step
from hedgerow.sessions.game import GameSession
from hedgerow.storage.settings import PACES
from hedgerow.tui.rating_work import rate_ahead
from hedgerow.tui.screens.board.screen import BoardScreen
from hedgerow.tui.screens.table.bot_turns import BotTurns
from hedgerow.tui.screens.table.motion_player import MotionPlayer
from hedgerow.tui.screens.table.seat_boards import SeatBoards


class LiveScreen(BoardScreen[S, M]):
    session: GameSession[S, M]

    def __init__(self, session: GameSession[S, M]) -> None:
        """Call `read_match` before anything is shown."""
        super().__init__(session.plugin)
        self.session, self.match = session, session.match
        self.bots = BotTurns(self, session, self._bot_moved)
        self._rival: int | None = None
        """The seat that is being looked at, if not the one to move."""
        self._ended = False
        self._steps_read = 0
        self._boards = SeatBoards(session.plugin)
        self._motion = MotionPlayer(self.view, session.match, self._go_on)
        self._handing_over = False
        """Whether the last move ended a person's turn, with another board or the result to follow."""

    @property
    def inputs(self) -> BoardInput[S]:
        match = self.match
        seat = next(seat for seat in (self._rival, self.bots.lingering, match.seat) if seat is not None)
        active = self._our_move and not match.curtained and self._rival is None
        points = match.options.running_scores or match.over
        return BoardInput(
            self._seen, match.names, seat, active, points, match.options.tips, not match.open_table
        )

    @property
    def board(self) -> Board[S, M]:
        return self._boards.of(self.inputs)

    @property
    def _our_move(self) -> bool:
        return self.match.our_move and not self.bots.busy

    @property
    def _landing(self) -> bool:
        """Whether the board of the person who has just moved is still on show."""
        return self._handing_over and self._motion.playing

    def lay_out_board(self, board: Board[S, M], area: Rect, sizes: SpriteSizes) -> Scene:
        return self._motion.lay_out(board, area, sizes)

    def read_match(self) -> None:
        """Call after any change to it."""
        made, self._steps_read = self.match.steps[self._steps_read :], len(self.match.steps)
        self._seen, self._entries, self._rival = self.match.view(), self.session.log(), None
        self._ended &= self.match.over or self.match.waiting
        self._motion.stop()
        if made and self.shown and self.shown.inputs.seat == made[0].seat:
            self._show_move(made)

    def _show_move(self, steps: Sequence[Step[S, M]]) -> None:
        inputs, mover, settings = self.inputs, steps[0].seat, self.app.settings
        self._handing_over = mover in self.match.people and (inputs.seat != mover or self.match.over)
        movers = inputs if inputs.seat == mover else replace(inputs, seat=mover, active=False)
        rest = PACES[settings.pace] if self._handing_over else 0
        if settings.motion or rest:
            self._motion.play(steps, movers, self._boards.of(movers), settings.motion, rest)

    def _moved(self) -> None:
        self.read_match()
        self._carry_on()

    def _bot_moved(self) -> None:
        rival = self._rival
        self.read_match()
        if not self._our_move:
            self._rival = rival
        self._go_on()

    def _go_on(self) -> None:
        self._carry_on()
        self.redraw()

    def _carry_on(self) -> None:
        """Set going whatever comes next without a key."""
        if not self.is_active or self._landing:
            return
        self.bots.carry_on()
        if (self.match.over or self.match.waiting) and not self.bots.busy and not self._ended:
            self._ended = True
            self.finish()

    def on_mount(self) -> None:
        if len(self.match.seats) > 1:
            rate_ahead(self, [self.match.game.name])

    def on_screen_resume(self) -> None:
        self._go_on()

    def on_screen_suspend(self) -> None:
        if not self.is_active:
            self.bots.stop()

    def finish(self) -> None:
        """Show the end of the game. It is also called when the turn passes to someone who is away."""
        raise NotImplementedError
