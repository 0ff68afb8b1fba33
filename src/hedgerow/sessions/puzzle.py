"""A puzzle in progress: the help taken, what it costs, and the stars won."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from hedgerow.engine.game import M, S
from hedgerow.engine.progress import Progress
from hedgerow.engine.words import counted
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
    ShowSolution,
)
from hedgerow.sessions.game import GameSession
from hedgerow.storage.records import MOST_STARS, Mark, daily_key, record_puzzle

PLAYER = "Player"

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


class PuzzleSession(GameSession[S, M]):
    def __init__(
        self,
        plugin: GamePlugin[S, M],
        puzzle: Puzzle[S, M],
        title: str,
        *,
        lesson: str = "",
        following: PuzzleSource | None = None,
        daily: date | None = None,
    ) -> None:
        super().__init__(plugin, Match(plugin.game, [Seat(PLAYER)], puzzle.start, open_table=True))
        self.puzzle = puzzle
        self.title = title
        self.lesson = lesson
        self.following = following
        self.daily = daily
        self.helped = 0
        """The furthest step of any hint taken. Starting again doesn't forget it."""
        self._hints: Hints[M] | None = None
        self._hint_step = 0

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
            Command("hint", "Hint", self._hint, "The puzzle is solved." if self.solved else ""),
            Command("retry", "Start again", self._retry, undo.refusal and "This is the start."),
            redo,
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
        step = min(self._hint_step + 1, len(hints.steps))
        self._hints, self._hint_step, self.helped = hints, step, max(self.helped, step)
        if hints.move is None:
            return Refused(hints.steps[0])
        return Advice(
            f"Hint {step} of {STEPS}: {hints.steps[step - 1]}", hints.move if step == STEPS else None
        )

    def _ask_solution(self) -> Response[S, M]:
        if self.solved or self.helped == STEPS:
            return self._solution()
        text = f"Once you have seen it, you can win only {_STARS_BY_HINT[STEPS]} of the {MOST_STARS} stars."
        return Confirm("See the solution?", text, "Yes, show it", "No, keep trying", self._solution)

    def _solution(self) -> Response[S, M]:
        if not self.solved:
            self.helped = STEPS
        plugin, puzzle = self.plugin, self.puzzle
        return ShowSolution(explained(plugin.game, plugin.wording, puzzle.start, puzzle.solution))

    def finish(self) -> Verdict:
        """Judge the finished match, and keep its stars."""
        game = self.plugin.game
        score, best = game.total(self.match.state, 0), self.puzzle.best
        miss = best - score
        earned = _STARS_BY_MISS[miss] if miss < len(_STARS_BY_MISS) else 0
        mark = Mark(stars=min(earned, _STARS_BY_HINT[self.helped]), solved=not miss)
        keys = [str(self.puzzle.code), *([daily_key(game.name, self.daily)] if self.daily else [])]
        stars = f"{mark.stars} of {MOST_STARS} stars{', with help' if mark.stars < earned else ''}."
        if miss:
            text = f"{counted(miss, 'point')} short: {score}, where {best} can be had. {stars}"
        else:
            text = f"Solved: {counted(score, 'point')}, the most that can be had. {stars}"
        return Verdict(mark, text, record_puzzle(keys, mark).problem if mark.stars else "")

    def farewell(self) -> str:
        return f"To play this puzzle again, or to share it:\n{self._opening_command}"


AnyPuzzleSession: TypeAlias = PuzzleSession[Any, Any]
