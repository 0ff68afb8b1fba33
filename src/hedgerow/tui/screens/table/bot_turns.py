"""Bots' turns, made a step at a time so that they can be followed."""

from collections.abc import Callable
from typing import Generic

from textual.timer import Timer

from hedgerow.engine.game import M, S
from hedgerow.sessions.game import GameSession
from hedgerow.storage.settings import PACES
from hedgerow.tui.screens.base import BaseScreen
from hedgerow.tui.screens.dialogs import report
from hedgerow.tui.work import Job


class BotTurns(Generic[S, M]):
    def __init__(
        self, screen: BaseScreen[None], session: GameSession[S, M], moved: Callable[[], None]
    ) -> None:
        """`moved` is told of each step, and should call `carry_on`."""
        self._screen, self._session, self._moved = screen, session, moved
        self.lingering: int | None = None
        """A bot whose finished turn is still on show."""
        self._hurrying = False
        self._thinking: Job | None = None
        self._timer: Timer | None = None
        self._next: Callable[[], None] | None = None

    @property
    def busy(self) -> bool:
        return self.lingering is not None or self._session.match.bot is not None

    def carry_on(self) -> None:
        if self._thinking or self._next:
            return
        if self.lingering is not None:
            self._after(1.5, self._stop_lingering)
        elif self._session.match.bot:
            app = self._screen.app
            self._thinking = Job(
                self._screen, self._session.bot_move(), self._chosen, lambda e: report(app, e)
            )
        else:
            self._hurrying = False

    def hurry(self) -> None:
        """Skip the pauses until a person is to move. A search that has begun goes on."""
        self._hurrying = True
        self._go_on(self._next)

    def stop(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        if self._timer:
            self._timer.stop()
        self._thinking = self._timer = self._next = self.lingering = None

    def _chosen(self, move: M) -> None:
        self._thinking = None
        self._after(1, lambda: self._make(move))

    def _make(self, move: M) -> None:
        match = self._session.match
        seat, turn = match.seat, match.game.turn(match.state)
        refusal = self._session.play(move)
        assert refusal is None
        if self._pause and match.game.turn(match.state) != turn:
            self.lingering = seat

    def _stop_lingering(self) -> None:
        self.lingering = None

    @property
    def _pause(self) -> float:
        return 0.0 if self._hurrying else PACES[self._screen.app.settings.pace]

    def _after(self, pauses: float, step: Callable[[], None]) -> None:
        self._next = step
        if self._pause:
            self._timer = self._screen.set_timer(pauses * self._pause, lambda: self._go_on(step))
        else:
            self._go_on(step)

    def _go_on(self, step: Callable[[], None] | None) -> None:
        # A timer may fire just after it has been overtaken.
        if step and step is self._next:
            if self._timer:
                self._timer.stop()
            self._timer = self._next = None
            step()
            self._moved()
