"""A takeaway's decision over again. A move is weighed and never made, so nothing is saved or given away."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType

from hedgerow.bots.explanation import about
from hedgerow.drawing.board import BoardInput, KeyHint, Play, Refuse, Reply
from hedgerow.drawing.text import Line
from hedgerow.engine.game import M, S
from hedgerow.engine.words import sentence
from hedgerow.sessions.comparing import Decision
from hedgerow.sessions.game import GameSession
from hedgerow.sessions.review import Takeaway
from hedgerow.tui.screens.board.screen import BoardScreen, Frame
from hedgerow.tui.screens.dialogs import report
from hedgerow.tui.wait import Wait
from hedgerow.tui.widgets.board_view import BoardView
from hedgerow.tui.widgets.commentary import with_message


class RetryScreen(BoardScreen[S, M]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("q", "back", priority=True)]

    session: GameSession[S, M]

    def __init__(self, session: GameSession[S, M], takeaway: Takeaway[S, M]) -> None:
        super().__init__(session.plugin)
        self.session, self._takeaway = session, takeaway
        self._decision = Decision.at(session.plugin, session.match, takeaway.step)
        self._inputs = BoardInput(self._decision.view, session.match.names, takeaway.turn.seat, active=True)
        self.board = session.plugin.board(self._inputs, None)
        self._wait = Wait(self, self.redraw)
        self._message: Line = ""

    def frame(self) -> Frame[S, M]:
        prompt, rows = self.board.prompt(), 3 if self.has_class("-roomy") else 4
        waiting = self._wait.line or [("Try any move, to see how it compares.", "accent")]
        lines = with_message([], self._message or waiting, prompt.lines, self.app.size.width - 2, rows)
        keys = [*prompt.keys, KeyHint("escape", "back")]
        log = self.session.log(until=self._takeaway.step)
        return Frame(self._inputs, self.board, log, lines, keys, prompt.change, aside="Retry")

    def takes_capital(self, letter: str) -> bool:
        return letter in self.board.prompt().capitals

    def on_key(self, event: events.Key) -> None:
        event.stop()
        key = event.character if event.character and event.character.strip().isalnum() else event.key
        self._message = ""
        if (reply := self.board.press(key)) is False and key == "escape":
            self.action_back()
        else:
            self._obey(reply)

    def on_board_view_pointed(self, message: BoardView.Pointed) -> None:
        if message.target is not None:
            self._obey(self.board.point(message.target, message.click))

    def _obey(self, reply: Reply[M]) -> None:
        if isinstance(reply, Play):
            self._weigh(reply.moves)
        elif isinstance(reply, Refuse):
            self._message = [(f"✗ {sentence(reply.reason)}", "bold bad")]
        self.redraw()

    def _weigh(self, moves: Sequence[M]) -> None:
        self._wait.cancel()
        takeaway, self._message = self._takeaway, ""
        if moves[0] == takeaway.better:
            self._message = [
                (f"✓ That is it: better than the move played by {about(takeaway.cost)}.", "bold good")
            ]
        elif moves[0] == takeaway.played:
            self._message = [(f"✗ That is the move played. {takeaway.explanation.reason}", "bad")]
        else:
            work = partial(self._decision.retried, moves, takeaway.played, takeaway.better)
            self._wait.begin("Playing it out", work, self._weighed, partial(report, self.app))

    def _weighed(self, words: str) -> None:
        self._message = [(words, "accent")]
        self.redraw()
