"""A puzzle in progress: the help taken, what it costs, and the stars won."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from hedgerow.engine.errors import IllegalMove
from hedgerow.engine.game import M, S
from hedgerow.engine.progress import Progress
from hedgerow.engine.words import YOU, counted
from hedgerow.history.calendar import daily_key
from hedgerow.history.wording import to_share
from hedgerow.match.match import Match
from hedgerow.match.seats import Seat
from hedgerow.plugin import GamePlugin
from hedgerow.puzzles.hints import STEPS, Hints, explained, find_hints
from hedgerow.puzzles.puzzle import Puzzle
from hedgerow.sessions.commands import (
    Advice,
    Changed,
    Command,
    Confirm,
    Refused,
    Response,
    Search,
    ShowCode,
    ShowResult,
    ShowSolution,
)
from hedgerow.sessions.game import GameSession
from hedgerow.storage.history import record
from hedgerow.storage.puzzle_saves import Origin, PuzzleFile, PuzzleSave
from hedgerow.storage.result import MOST_STARS, Mark, PuzzleMark

_STARS_BY_MISS = (MOST_STARS, 2, 1, 1)
_STARS_BY_HINT = (MOST_STARS, 2, 2, 1)
"""The most that can be had after no hint, and after each of the three steps."""

PuzzleSource: TypeAlias = Callable[[Progress], "AnyPuzzleSession"]
"""The work of getting a puzzle ready, which a thread may do."""


class Verdict(NamedTuple):
    mark: Mark
    text: str
    problem: str
    """Why the stars couldn't be kept, if so."""


class PuzzleHeading(NamedTuple):
    """How a puzzle is presented."""

    title: str
    about: str
    """What a shared result calls it, after the game's name."""
    options: str
    """Those of `hedgerow puzzle` that open it."""
    lesson: str = ""
    following: PuzzleSource | None = None


def most_stars(helped: int) -> int:
    return _STARS_BY_HINT[min(helped, STEPS)]


def _cost_of(step: int) -> str:
    return f"Once you have seen it, you can win only {most_stars(step)} of the {MOST_STARS} stars."


class PuzzleSession(GameSession[S, M]):
    """A puzzle in play.

    It carries on from the puzzle's save. The help taken at a puzzle is never forgotten.
    """

    def __init__(
        self, plugin: GamePlugin[S, M], puzzle: Puzzle[S, M], heading: PuzzleHeading, origin: Origin
    ) -> None:
        super().__init__(plugin, Match(plugin.game, [Seat(YOU)], puzzle.start, open_table=True))
        self.puzzle = puzzle
        self.heading = heading
        self.helped = 0
        """The furthest step of any hint taken."""
        self._origin = origin
        self._opened_on = date.today()
        self._hints: Hints[M] | None = None
        self._hint_step = 0
        self._stars_problem = ""
        self._puzzle_file = PuzzleFile(plugin.game.name, str(puzzle.code))
        if saved := self._puzzle_file.read():
            self.helped = saved.helped
            # An edited file is followed for as long as it makes sense.
            with suppress(IllegalMove):
                for move in () if saved.over else saved.moves:
                    self.match.play(plugin.game.parse_move(move))
        self.resumed = bool(self.match.steps)

    @property
    def title(self) -> str:
        return self.heading.title

    @property
    def most_stars(self) -> int:
        """The most stars that can still be won."""
        return most_stars(self.helped)

    @property
    def solved(self) -> bool:
        return self.match.over and self.plugin.game.total(self.match.state, 0) == self.puzzle.best

    @property
    def _opening_command(self) -> str:
        return f"hedgerow puzzle {self.plugin.game.name} --code {self.puzzle.code}"

    def _changed(self) -> None:
        self._hints, self._hint_step = None, 0
        super()._changed()

    def commands(self) -> list[Command[S, M]]:
        undo, redo = self._undo_commands()
        return [
            undo,
            Command("hint", "Hint", self._ask_hint, "The puzzle is solved." if self.solved else ""),
            Command("retry", "Start again", self._retry, undo.refusal and "This is the start."),
            redo,
            Command(
                "share",
                "Copy the result",
                lambda: ShowResult(self.title, self.result_to_share()),
                "" if self.match.over else "There is no result until the puzzle has ended.",
                label="copy result",
            ),
            Command("solution", "Solution", self._ask_solution),
            Command(
                "code", "Share the code", partial(ShowCode, str(self.puzzle.code), self._opening_command)
            ),
            self._log_command(),
        ]

    def _retry(self) -> Response[S, M]:
        while self.match.undo_point is not None:
            self.match.undo()
        self._changed()
        return Changed("Back at the start.")

    def _ask_hint(self) -> Response[S, M]:
        step = self._next_step(self._hints) if self._hints else 1
        if most_stars(step) >= self.most_stars:
            return self._hint()
        title = "See the move itself?" if step == STEPS else "Take a hint?"
        return Confirm(title, _cost_of(step), "Yes, show it", "No, keep trying", self._hint)

    def _next_step(self, hints: Hints[M]) -> int:
        return min(self._hint_step + 1, len(hints.steps))

    def _hint(self) -> Response[S, M]:
        if self._hints:
            return self._take_hint(self._hints)
        plugin, target = self.plugin, self.puzzle.best
        decisions = [*(step.before for step in self.match.steps if not step.forced), self.match.state]

        def search(progress: Progress) -> Callable[[], Response[S, M]]:
            return partial(
                self._take_hint, find_hints(plugin.puzzles, plugin.wording, target, decisions, progress)
            )

        return Search(search)

    def _take_hint(self, hints: Hints[M]) -> Response[S, M]:
        step = self._next_step(hints)
        self._hints, self._hint_step = hints, step
        self._note_help(step)
        if hints.move is None:
            return Refused(hints.steps[0])
        return Advice(
            f"Hint {step} of {STEPS}: {hints.steps[step - 1]}", hints.move if step == STEPS else None
        )

    def _note_help(self, step: int) -> None:
        """Note that help was taken, and save that before the help is shown."""
        self.helped = max(self.helped, step)
        self.save()

    def _ask_solution(self) -> Response[S, M]:
        if self.solved or self.helped >= STEPS:
            return self._solution()
        return Confirm(
            "See the solution?", _cost_of(STEPS), "Yes, show it", "No, keep trying", self._solution
        )

    def _solution(self) -> Response[S, M]:
        if not self.solved:
            self._note_help(STEPS)
        plugin, puzzle = self.plugin, self.puzzle
        return ShowSolution(explained(plugin.game, plugin.wording, puzzle.start, puzzle.solution))

    # The end

    @property
    def _miss(self) -> int:
        return self.puzzle.best - self.plugin.game.total(self.match.state, 0)

    def _stars(self) -> tuple[int, str]:
        """The stars won, as a number and in words."""
        earned = _STARS_BY_MISS[self._miss] if self._miss < len(_STARS_BY_MISS) else 0
        won = min(earned, self.most_stars)
        return won, f"{won} of {MOST_STARS} stars{', with help' if won < earned else ''}"

    def finish(self) -> Verdict:
        """Judge the finished match. Its stars were kept with its last move."""
        miss, best, (won, stars) = self._miss, self.puzzle.best, self._stars()
        if miss:
            text = f"{counted(miss, 'point')} short: {best - miss}, where {best} can be had. {stars}."
        else:
            text = f"Solved: {counted(best, 'point')}, the most that can be had. {stars}."
        return Verdict(Mark(won, solved=not miss), text, self._stars_problem)

    def result_to_share(self) -> str:
        """The result as text for a chat. It names no move, piece or score."""
        game, (won, stars) = self.plugin.game, self._stars()
        outcome = f"{'★' * won}{'·' * (MOST_STARS - won)} {'Not solved' if self._miss else 'Solved'}, {stars}"
        return to_share(game.title, self.heading.about, outcome, f"puzzle {game.name} {self.heading.options}")

    def farewell(self) -> str:
        if self.unsaved:
            return f"The puzzle could not be saved. To open it again:\n{self._opening_command}"
        if self.match.steps and not self.match.over:
            return f"The puzzle is saved. To carry on with it, or to share it:\n{self._opening_command}"
        return f"To play this puzzle again, or to share it:\n{self._opening_command}"

    # Saving

    def _keep_stars(self) -> None:
        # Another running copy may have taken help.
        if saved := self._puzzle_file.read():
            self.helped = max(self.helped, saved.helped)
        keys, (won, _) = [str(self.puzzle.code)], self._stars()
        if day := self._origin.day:
            keys.append(daily_key(self.plugin.game.name, day, late=self._opened_on > day))
        self._stars_problem = record(PuzzleMark(key, Mark(won, self.solved)) for key in keys) if won else ""

    def save(self) -> None:
        """Keep any stars, and then the moves, so that a kill between the two loses no stars."""
        if self.match.over:
            self._keep_stars()
        save = PuzzleSave(
            code=str(self.puzzle.code),
            title=self.title,
            origin=self._origin,
            moves=[str(step.move) for step in self.match.steps if not step.forced],
            over=self.match.over,
            helped=self.helped,
        )
        known = self._puzzle_file.problem
        self.helped = self._puzzle_file.write(save)
        if self._puzzle_file.problem and not known:
            self._warning = self._puzzle_file.problem

    @property
    def unsaved(self) -> bool:
        return bool(self._puzzle_file.problem and self.match.steps and not self.match.over)


AnyPuzzleSession: TypeAlias = PuzzleSession[Any, Any]
