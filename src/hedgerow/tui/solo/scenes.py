"""What a puzzle's table raises: its verdict, its solution and its code."""

from collections.abc import Hashable, Sequence
from typing import Any

from hedgerow.drawing.board import KeyHint, Sight
from hedgerow.drawing.canvas import Canvas, Rect
from hedgerow.drawing.text import Line, Span
from hedgerow.match.log import LogEntry
from hedgerow.sessions.puzzle import Outcome, PuzzleSession
from hedgerow.storage.records import MOST_STARS
from hedgerow.tui.dialogs import Question
from hedgerow.tui.help import Help
from hedgerow.tui.parts import Choice, heading, key_row
from hedgerow.tui.scene import Scene
from hedgerow.tui.table_frame import paint_board, paint_heading


def stars(won: int, gap: str = "") -> list[Span]:
    return [(f"★{gap}" * won, "bold gold"), (f"·{gap}" * (MOST_STARS - won), "faint")]


class Verdict(Question):
    def __init__(self, title: str, outcome: Outcome, choices: Sequence[Choice]) -> None:
        super().__init__(title, f"{outcome.verdict}\n{outcome.problem}", choices)
        self.rows[:0] = [stars(outcome.mark.stars, " "), []]


class Solution(Scene):
    """The solver's line, a move at a time, with the cursor on each move before it is made."""

    def __init__(self, attempt: PuzzleSession) -> None:
        self.attempt = attempt
        self.steps = attempt.see_solution()
        self._go_to(0)

    def _go_to(self, index: int) -> None:
        plugin, names = self.attempt.plugin, self.attempt.match.names
        self.index = max(0, min(index, len(self.steps)))
        if self.index < len(self.steps):
            step = self.steps[self.index]
            self.sight: Sight[Any] = Sight(step.state, names, 0, active=True)
            self.board = plugin.board(self.sight, None)
            self.board.suggest(step.move)
        else:
            self.sight = Sight(self.steps[-1].after, names, 0, active=False)
            self.board = plugin.board(self.sight, None)

    def paint(self, canvas: Canvas) -> None:
        paint_heading(canvas, self.attempt.plugin, self.sight)
        made = [LogEntry(f"{number}.", step.words) for number, step in enumerate(self.steps[: self.index], 1)]
        paint_board(canvas, self.board, made, self._comment())
        key_row(canvas, [KeyHint("left-right", "step"), KeyHint("?", "help")], KeyHint("escape", "back"))

    def _comment(self) -> list[Line]:
        if self.index == len(self.steps):
            return [[(f"That makes {self.attempt.puzzle.best}, and no line makes more.", "bold gold")]]
        step = self.steps[self.index]
        number = f"Move {self.index + 1} of {len(self.steps)}. "
        return [[(number, "bold gold"), (step.words, "bold"), (f" {step.reason}", "accent")]]

    def press(self, key: str) -> None:
        if key in ("right", "down", "enter", "space", "tab"):
            self.scroll(1)
        elif key in ("left", "up", "shift+tab"):
            self.scroll(-1)
        elif key == "?":
            self.shell.push(Help(self.attempt.plugin.manual, self.board.focus()))
        elif key in ("escape", "q", "v"):
            self.shell.pop()

    def point(self, target: Hashable, click: bool) -> None:
        if click:
            self.scroll(1)

    def scroll(self, rows: int) -> None:
        self._go_to(self.index + rows)


class CodeCard(Scene):
    """The code stands alone on its row, with no frame to be selected along with it."""

    def __init__(self, attempt: PuzzleSession) -> None:
        self.attempt = attempt

    def paint(self, canvas: Canvas) -> None:
        heading(canvas, "Share this puzzle", self.attempt.title)
        page = Rect(1, 3, canvas.area.width - 2, 6)
        canvas.write(page.x, 2, "This word holds the whole position:")
        y = canvas.paragraph(page._replace(y=4), str(self.attempt.puzzle.code), "bold gold")
        advice = (
            "A friend can paste it under Solo and puzzles, Type a code. Most terminals let you select it "
            "while you hold Shift. It is also printed when you quit from the puzzle."
        )
        canvas.paragraph(page._replace(y=y + 1), advice, "dim")
        key_row(canvas, [KeyHint("escape", "back")])
