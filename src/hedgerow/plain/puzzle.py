"""A puzzle played by lines."""

from hedgerow.engine.game import M, S
from hedgerow.engine.words import counted
from hedgerow.plain.table import PlainTable
from hedgerow.sessions.commands import Command
from hedgerow.sessions.puzzle import PuzzleSession
from hedgerow.storage.result import MOST_STARS


class PlainPuzzle(PlainTable[S, M]):
    session: PuzzleSession[S, M]

    def begin(self) -> None:
        session = self.session
        self.say(f"{self.game.title} puzzle. {session.title}. Code: {session.puzzle.code}")
        self.say(f"{self._goal} {session.heading.lesson}".strip())
        if session.resumed:
            self.say("Carrying on from where you left it.", *session.log())
        if session.helped:
            self.say(f"With the help taken, you can win {session.most_stars} of the {MOST_STARS} stars.")
        self.say("Nothing is hidden. Type a move's number, or hint, undo, retry, solution or help.")

    @property
    def _goal(self) -> str:
        puzzle = self.session.puzzle
        return f"Reach {counted(puzzle.best, 'point')} in {counted(puzzle.turns, 'turn')}."

    def command(self, word: str) -> Command[S, M] | None:
        return super().command("hint" if word.casefold() == "tip" else word)

    def look(self, rest: str) -> None:
        super().look(rest)
        self.say(self._goal)

    def finish(self) -> bool:
        verdict = self.session.finish()
        if verdict.mark.solved:
            self.say("", "To paste in a chat:", *self.session.result_to_share().splitlines())
        self.say("", *filter(None, [verdict.problem, verdict.text]))
        while self.match.over and not verdict.mark.solved:
            self.say("Type undo, retry, hint, solution, share or quit.")
            word = self.console.ask()
            if word.casefold() == "quit":
                self.quit("")
            if command := self.command(word):
                self.respond(command.run())
        return verdict.mark.solved

    def leave(self) -> None:
        """Say farewell only in mid-puzzle, so that otherwise the verdict comes last."""
        if self.match.steps and not self.match.over:
            super().leave()
