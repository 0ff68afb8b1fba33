"""A guided first game on the real board: an idea to read, and then a move to make."""

from collections.abc import Hashable, Sequence
from typing import Any

from hedgerow.drawing.board import KeyHint, is_roomy
from hedgerow.drawing.canvas import Canvas
from hedgerow.drawing.text import Line
from hedgerow.help.lesson import Idea
from hedgerow.sessions.lesson import LessonSession
from hedgerow.tui.parts import Choice, key_row
from hedgerow.tui.results import Results
from hedgerow.tui.setup import Setup
from hedgerow.tui.table import Table
from hedgerow.tui.table_frame import paint_board, paint_heading


class LessonTable(Table):
    def __init__(self, tuition: LessonSession) -> None:
        self.tuition = tuition
        self._vetoed = False
        super().__init__(tuition)

    @property
    def idea(self) -> Idea | None:
        """What is being read. The board takes no move meanwhile."""
        return next(iter(self.tuition.unread), None) if self.sight.active else None

    def paint(self, canvas: Canvas) -> None:
        if not (idea := self.idea):
            super().paint(canvas)
            return
        paint_heading(canvas, self.plugin, self.sight)
        lines: list[Line] = [[(self.tuition.heading(idea), "bold gold")], idea.words]
        footer = paint_board(canvas, self.board, self._log if is_roomy(canvas) else [], lines)
        go_on = KeyHint("enter", "go on")
        canvas.target(footer, go_on)
        key_row(canvas, [go_on, KeyHint("escape", "menu, or leave the lesson")], KeyHint("?", "help"))

    def press(self, key: str) -> None:
        idea = self.idea
        if idea is None or key in ("?", "q", "u", "v", "g"):
            super().press(key)
        elif key == "escape":
            self.pause()
        else:
            self.tuition.read.add(idea)

    def point(self, target: Hashable, click: bool) -> None:
        if self.idea is None:
            super().point(target, click)
        elif click:
            self.press("enter")

    def play(self, moves: Sequence[Any]) -> None:
        self._vetoed = False
        super().play(moves)
        if self._vetoed:
            self._show_me()

    def _show_me(self) -> None:
        self.board.suggest(self.tuition.wanted)

    def commands(self) -> list[Choice]:
        guided = self.sight.active and self.tuition.wanted is not None
        return [Choice("Show me the move", self._show_me, "show me", "t")] * guided + super().commands()

    def banner(self) -> Sequence[Line]:
        cue = self.tuition.cue
        return [[(cue.task, "bold gold"), (f" {cue.keys}", "gold")]] if self.sight.active else []

    def veto(self, move: Any) -> str | None:
        reason = self.tuition.veto(move)
        self._vetoed = reason is not None
        return reason

    def finish(self) -> None:
        self.shell.push(_LessonResults(self))


class _LessonResults(Results):
    def __init__(self, table: LessonTable) -> None:
        super().__init__(table)
        self.remarks = [*self.remarks, "That is the lesson. You are ready for a whole game."]

    @property
    def _buttons(self) -> list[Choice]:
        return [
            Choice("New game", lambda: self.shell.home(Setup(self.match.game.name)), key="n"),
            Choice("Boards", self.shell.pop, key="v"),
            Choice("Menu", self.shell.home, key="m"),
        ]
