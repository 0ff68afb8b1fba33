"""A puzzle in play: the usual table, with a target, hints and stars."""

from collections.abc import Sequence
from typing import ClassVar

from textual.binding import Binding, BindingType

from hedgerow.drawing.text import Line
from hedgerow.engine.game import M, S
from hedgerow.engine.words import counted
from hedgerow.history.wording import stars
from hedgerow.sessions.commands import Advice, Response, ShowCode, ShowSolution
from hedgerow.sessions.puzzle import PuzzleSession, PuzzleSource
from hedgerow.tui.base_app import BaseApp
from hedgerow.tui.navigation import MenuItem
from hedgerow.tui.screens.board.screen import Frame
from hedgerow.tui.screens.dialogs import ask, offer, wait_for
from hedgerow.tui.screens.share import ShareScreen
from hedgerow.tui.screens.solution import SolutionScreen
from hedgerow.tui.screens.solved import SolvedScreen
from hedgerow.tui.screens.table.screen import TableScreen

_FINDING = "Finding the puzzle"


def open_puzzle(app: BaseApp, source: PuzzleSource) -> None:
    wait_for(app, _FINDING, source, lambda session: app.push_screen(PuzzleScreen(session)))


class PuzzleScreen(TableScreen[S, M]):
    KEYS: ClassVar[dict[str, str]] = {
        "undo": "u",
        "redo": "r",
        "hint": "t",
        "retry": "z",
        "solution": "v",
        "code": "g",
        "share": "c",
    }
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key, f"command({name!r})", priority=True) for name, key in KEYS.items()),
        Binding("n", "next", priority=True),
    ]

    session: PuzzleSession[S, M]

    def read_match(self) -> None:
        super().read_match()
        self._pointer = ""
        """A short hint, which stays in sight while the cursor moves."""

    def on_mount(self) -> None:
        if self.session.resumed:
            self._pointer = "Carrying on from where you left it."

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Leave the key that copies the result to the board, until the puzzle ends."""
        return (parameters != ("share",) or self.match.over) and super().check_action(action, parameters)

    def frame(self) -> Frame[S, M]:
        session = self.session
        aside = f"Target {session.puzzle.best}"
        if session.helped and not self.match.over:
            aside += f", {counted(session.most_stars, 'star')} at most"
        return super().frame()._replace(aside=aside)

    def banner(self) -> Sequence[Line]:
        session, quiet = self.session, bool(self.message) or self.match.over
        if self._pointer and not quiet:
            return [[(self._pointer, "accent")]]
        about = "" if quiet else session.heading.lesson or f"Score {session.puzzle.best} to solve it."
        return [[(session.title, "bold gold"), (f"  {about}" if about else "", "dim")]]

    def commands(self) -> list[MenuItem]:
        onward = [MenuItem("Next puzzle", self.action_next, "next", "n")] if self._has_next else []
        return [*onward, *super().commands(), MenuItem("Leave the puzzle", self.action_back)]

    def respond(self, response: Response[S, M]) -> None:
        match response:
            case Advice(text, None):
                self._pointer = text
            case ShowSolution(steps):
                self.app.push_screen(SolutionScreen(self.session, steps))
            case ShowCode(code):
                self.app.push_screen(ShareScreen(self.session.title, code))
            case _:
                super().respond(response)

    def finish(self) -> None:
        verdict = self.session.finish()
        said = [*filter(None, [verdict.text, verdict.problem])]
        # The first choice is harmless, in case of one Enter too many.
        items = [MenuItem("Look at the board", lambda: None), *(a._replace(note="") for a in self.commands())]
        if self.session.solved:
            offer(self.app, SolvedScreen(self.session, verdict.mark.stars, " ".join(said), items))
        else:
            ask(self.app, self.session.title, [stars(verdict.mark.stars, " "), "", *said], items)

    @property
    def _has_next(self) -> bool:
        return self.match.over and self.session.heading.following is not None

    def action_next(self) -> None:
        if self._has_next and (source := self.session.heading.following):
            wait_for(
                self.app, _FINDING, source, lambda session: self.app.switch_screen(PuzzleScreen(session))
            )
