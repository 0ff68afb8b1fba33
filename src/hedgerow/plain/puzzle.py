"""A puzzle played by lines."""

from hedgerow.engine.progress import unwatched
from hedgerow.engine.words import counted, sentence
from hedgerow.plain.console import Console
from hedgerow.plain.table import PlainTable
from hedgerow.puzzles.hints import STEPS, Hints
from hedgerow.puzzles.solver import OutOfNodes
from hedgerow.sessions.puzzle import PuzzleSession


class PlainPuzzle(PlainTable):
    def __init__(self, attempt: PuzzleSession, console: Console) -> None:
        super().__init__(attempt.session, console)
        self.attempt = attempt
        self.words |= {"hint": self.tip, "retry": self.retry, "solution": self.solution}
        self._hints: Hints | None = None
        self._step_taken = 0

    def begin(self) -> None:
        attempt, puzzle = self.attempt, self.attempt.puzzle
        self.say(f"{self.game.title} puzzle. {attempt.title}. Code: {puzzle.code}")
        self.say(f"{self._goal} {attempt.lesson}".strip())
        self.say("Nothing is hidden. Type a move's number, or hint, undo, retry, solution or help.")

    @property
    def _goal(self) -> str:
        puzzle = self.attempt.puzzle
        return f"Reach {counted(puzzle.best, 'point')} in {counted(puzzle.turns, 'turn')}."

    def changed(self) -> None:
        super().changed()
        self._hints, self._step_taken = None, 0

    def look(self, rest: str) -> None:
        super().look(rest)
        self.say(self._goal)

    def finish(self) -> bool:
        outcome = self.attempt.finish()
        self.say("", *filter(None, [outcome.problem, outcome.verdict]))
        while self.match.over and not outcome.mark.solved:
            self.say("Type undo, retry, hint, solution or quit.")
            word = self.console.ask().casefold()
            if word in ("undo", "retry", "hint", "solution", "quit"):
                self.words[word]("")
        return outcome.mark.solved

    def tip(self, _: str) -> None:
        try:
            self._hints = self._hints or self.attempt.find_hints()(unwatched)
        except OutOfNodes as error:
            self.say(sentence(str(error)))
            return
        self._step_taken = min(self._step_taken + 1, STEPS)
        self.say(self.attempt.take_hint(self._hints, self._step_taken))
        if self._step_taken == STEPS and self._hints.move is not None:
            self.say(f"To do so, type: {self._hints.move}")

    def retry(self, _: str) -> None:
        self.attempt.retry()
        self.changed()
        self.look("")

    def solution(self, _: str) -> None:
        self.say("From the start:")
        for number, step in enumerate(self.attempt.see_solution(), 1):
            self.say(f"  {number}. {step.move} - {step.words} {step.reason}")
