"""A puzzle in play: the usual table, with a target, hints and stars."""

from collections.abc import Sequence

from hedgerow.drawing.text import Line, Span
from hedgerow.puzzles.hints import STEPS, Hints
from hedgerow.sessions.puzzle import PuzzleSession, Source
from hedgerow.storage.records import MOST_STARS
from hedgerow.tui.dialogs import Question, Waiting
from hedgerow.tui.parts import Choice
from hedgerow.tui.shell import Shell
from hedgerow.tui.solo.scenes import CodeCard, Solution, Verdict
from hedgerow.tui.table import Table


def open_puzzle(shell: Shell, source: Source) -> None:
    shell.push(Waiting("Finding the puzzle", source, lambda attempt: shell.push(PuzzleTable(attempt))))


class PuzzleTable(Table):
    def __init__(self, attempt: PuzzleSession) -> None:
        self.attempt = attempt
        super().__init__(attempt.session)

    def changed(self) -> None:
        super().changed()
        self._hints: Hints | None = None
        self._step_taken = 0
        self._pointer = ""
        """A short hint, which stays in sight while the cursor moves."""

    def banner(self) -> Sequence[Line]:
        attempt = self.attempt
        line: list[Span] = [(f"Target {attempt.puzzle.best}", "bold gold"), (f"  {attempt.title}", "bold")]
        if not self.message and not self.match.over and (aside := self._pointer or attempt.lesson):
            line.append((f"  {aside}", "accent" if self._pointer else "dim"))
        return [line]

    def commands(self) -> list[Choice]:
        match = self.match
        begun = match.undo_point is not None
        offered = [
            (match.over and self.attempt.following, Choice("Next puzzle", self._next, "next", "n")),
            (begun, Choice("Undo", self.ask_undo, "undo", "u")),
            (not self.attempt.solved, Choice("Hint", self._hint, "hint", "t")),
            (begun, Choice("Start again", self._retry, "retry", "z")),
            (match.can_redo, Choice("Redo", self._redo, "redo", "r")),
            (True, Choice("Solution", self._ask_solution, "solution", "v")),
            (True, Choice("Share the code", self._share, "code", "g")),
            (True, Choice("Leave the puzzle", self.shell.pop)),
        ]
        return [choice for possible, choice in offered if possible]

    def finish(self) -> None:
        outcome = self.attempt.finish()
        # The first choice is harmless, since the Enter that ended the puzzle may still be held.
        choices = [Choice("Look at the board", lambda: None)]
        choices += [choice._replace(note="") for choice in self.commands()]
        self.shell.push(Verdict(self.attempt.title, outcome, choices))

    def farewell(self) -> str:
        return f"To play this puzzle again, or to share it:\n{self.attempt.command}"

    def _hint(self) -> None:
        if self._hints:
            self._show_hint(self._hints)
        else:
            self.shell.push(Waiting("Thinking", self.attempt.find_hints(), self._show_hint))

    def _show_hint(self, hints: Hints) -> None:
        self._hints, self._step_taken = hints, min(self._step_taken + 1, STEPS)
        text = self.attempt.take_hint(hints, self._step_taken)
        if hints.move is None:
            self.message = [(text, "bold bad")]
        elif self._step_taken < STEPS:
            self._pointer = text
        else:
            self.board.suggest(hints.move)
            self.message = [(text, "accent")]

    def _retry(self) -> None:
        self.attempt.retry()
        self._moved()

    def _ask_solution(self) -> None:
        def show() -> None:
            self.shell.push(Solution(self.attempt))

        if self.attempt.solved or self.attempt.helped == STEPS:
            show()
            return
        text = f"Once you have seen it, this attempt can win only 1 of the {MOST_STARS} stars."
        choices = [Choice("No, keep trying", lambda: None, key="n"), Choice("Yes, show it", show, key="y")]
        self.shell.push(Question("See the solution?", text, choices))

    def _share(self) -> None:
        self.shell.push(CodeCard(self.attempt))

    def _next(self) -> None:
        shell = self.shell
        if source := self.attempt.following:
            shell.push(Waiting("Finding the puzzle", source, lambda ready: shell.swap(PuzzleTable(ready))))
