"""A guided first game on the real board: an idea to read, and then a move to make."""

from collections.abc import Hashable, Sequence

from textual import events

from hedgerow.drawing.board import Board, KeyHint
from hedgerow.drawing.text import Line
from hedgerow.engine.game import M, S
from hedgerow.help.lesson import Idea
from hedgerow.sessions.lesson import LessonSession
from hedgerow.sessions.registry import TableRequest
from hedgerow.tui.navigation import MenuItem, SetUp
from hedgerow.tui.screens.board.screen import Frame
from hedgerow.tui.screens.table.screen import TableScreen
from hedgerow.tui.widgets.commentary import Commentary

_GO_ON = ("enter", "space", "right", "down", "tab")


class LessonScreen(TableScreen[S, M]):
    session: LessonSession[S, M]
    _aimed: Board[S, M] | None = None

    @property
    def board(self) -> Board[S, M]:
        """Its cursor starts on the script's move."""
        board = super().board
        if board is not self._aimed and self.inputs.active and (wanted := self.session.wanted) is not None:
            self._aimed = board
            board.suggest(wanted)
        return board

    @property
    def idea(self) -> Idea | None:
        """What is being read. The board takes no move meanwhile."""
        return next(iter(self.session.unread), None) if self.inputs.active else None

    def boundary(self, key: str) -> Hashable:
        turn = super().boundary(key)
        return turn and (turn, self.idea is None)

    def frame(self) -> Frame[S, M]:
        frame = super().frame()
        if not (idea := self.idea):
            return frame
        return frame._replace(
            log=frame.log if self.has_class("-roomy") else (),
            lines=[[(self.session.heading(idea), "bold gold")], idea.words],
            keys=[KeyHint("enter", "go on"), KeyHint("escape", "menu, or leave the lesson")],
            change=None,
        )

    def press(self, key: str) -> None:
        if not (idea := self.idea):
            super().press(key)
        elif key == "escape":
            self.pause()
        elif key in _GO_ON:
            self.session.read.add(idea)

    def point(self, target: Hashable, click: bool) -> None:
        if not self.idea:
            super().point(target, click)
        elif click:
            self.press("enter")

    def on_click(self, event: events.Click) -> None:
        if self.idea and isinstance(event.widget, Commentary):
            self.app.simulate_key("enter")

    def play(self, moves: Sequence[M]) -> bool:
        made = super().play(moves)
        if not made and (wanted := self.session.wanted) is not None:
            self.board.suggest(wanted)
        return made

    def banner(self) -> Sequence[Line]:
        cue = self.session.cue
        return [[(cue.task, "bold gold"), (f" {cue.keys}", "gold")]] if self.inputs.active else []

    def onward(self) -> list[MenuItem]:
        return [
            MenuItem(
                "New game", lambda: self.app.post_message(SetUp(TableRequest(self.match.game.name))), key="n"
            )
        ]
