"""A puzzle, and where new ones come from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Generic

from hedgerow.codes.word import Code
from hedgerow.engine.chance import Chance
from hedgerow.engine.errors import HedgerowError
from hedgerow.engine.game import Game, M, S
from hedgerow.engine.progress import Progress, unwatched
from hedgerow.engine.words import counted
from hedgerow.puzzles.codes import decode, encode
from hedgerow.puzzles.levels import Grader
from hedgerow.puzzles.solver import OutOfNodes, Solver
from hedgerow.puzzles.support import Level, PuzzleSupport

LEAST_GAIN = 5
"""A puzzle's target is at least this far above its start, so that doing nothing is never a near miss."""

NODES_EACH = 5_000
"""A position that needs more is passed over, so a puzzle's code opens and its hints come in a moment."""
_GLANCE = 800
"""A deep position that will do usually shows it this soon. Proving that one won't do takes far longer."""
_USUAL_WORK = 8_000
_USUAL_MASTER_WORK = 30_000
"""Work is counted in nodes."""
_DEAL_WORK = 50
_PATIENCE = 25
"""How many times the usual work a search may take."""
_SCORELESS = 30
"""If none of the first so many positions has enough points to gain, the components are at fault."""

_WEEK = (Level.EASY, Level.EASY, Level.MEDIUM, Level.MEDIUM, Level.MEDIUM, Level.HARD, Level.HARD)


@dataclass(frozen=True)
class Puzzle(Generic[S, M]):
    code: Code
    start: S
    turns: int
    best: int
    solution: tuple[M, ...]
    """The moves that a person makes. The table adds the forced ones."""


def prove(support: PuzzleSupport[S, M], code: Code, progress: Progress = unwatched) -> Puzzle[S, M]:
    """The code's puzzle, with its target proved afresh. A code holds none, so none can be forged."""
    start, solver = decode(support, code), Solver(support.game, support.bound, progress)
    best = solver.best(start)
    line = solver.line(start, best)
    return Puzzle(
        code, start, support.bound.turns_left(start), best, tuple(_chosen(support.game, start, line))
    )


def _chosen(game: Game[S, M], state: S, line: Sequence[M]) -> Iterator[M]:
    for move in line:
        if game.forced(state) is None:
            yield move
        state = game.advance(state, move)


def new_puzzle(
    support: PuzzleSupport[S, M], level: Level, seed: int | str, progress: Progress = unwatched
) -> Puzzle[S, M]:
    return _Search(support, level, progress).run(Chance(f"{support.game.name}/{level}/{seed}"))


class _Search(Generic[S, M]):
    """Deals positions until one will do, or its work is spent."""

    def __init__(self, support: PuzzleSupport[S, M], level: Level, progress: Progress) -> None:
        self._support = support
        self._level = level
        self._progress = progress
        self._usual = _USUAL_MASTER_WORK if level is Level.MASTER else _USUAL_WORK
        self._work = 0
        self._deals = self._tried = self._too_big = 0
        self._scores = False
        """Whether some position may have had enough points to gain."""

    def run(self, chance: Chance) -> Puzzle[S, M]:
        support, level = self._support, self._level
        while self._work < _PATIENCE * self._usual and (self._scores or self._tried < _SCORELESS):
            self._deals += 1
            self._spend(_DEAL_WORK)
            if (start := support.position(chance, level, support.turns(level))) is None:
                continue
            self._tried += 1
            if self._scores or self._may_score(start):
                self._scores, solver = True, self._solver()
                if suits(solver, start, level):
                    return prove(support, encode(support, start), self._count_node)
                if solver.nodes == NODES_EACH:
                    self._too_big += 1
        deals = f"{self._deals:,} deals"
        raise HedgerowError(f"these components gave no {level} puzzle in {deals}: {self._why_not()}")

    def _may_score(self, start: S) -> bool:
        try:
            return self._solver().reaches(start, self._support.game.total(start, 0) + LEAST_GAIN)
        except OutOfNodes:
            return True

    def _why_not(self) -> str:
        turns = counted(self._support.turns(self._level), "turn")
        if not self._tried:
            return f"no solo game had {turns} left to play; give it more pieces or turns"
        if not self._scores:
            return f"none could gain {LEAST_GAIN} points in {turns}; check the points that things score"
        if 2 * self._too_big > self._tried:
            return "most had too many choices to prove a best score; try an easier level"
        return "none passed that level's test; try another level"

    def _solver(self) -> Solver[S, M]:
        return Solver(self._support.game, self._support.bound, self._count_node, NODES_EACH)

    def _count_node(self, _: float) -> None:
        self._spend(1)

    def _spend(self, work: int) -> None:
        self._work += work
        # Nobody knows how many positions it will take, so the bar only ever nears its end.
        self._progress(self._work / (self._work + self._usual))


def suits(solver: Solver[S, M], start: S, level: Level) -> bool:
    game, grader = solver.game, Grader(solver, start)
    try:
        if level is Level.MASTER:
            with solver.within(_GLANCE):
                if not grader.could_be_master():
                    return False
        return (
            game.forced(start) is None
            and grader.is_level(level)
            and solver.best(start) >= game.total(start, 0) + LEAST_GAIN
        )
    except OutOfNodes:
        return False


def daily_level(day: date) -> Level:
    """The level of a day's puzzle. The week grows harder from Monday."""
    return _WEEK[day.weekday()]


def daily_puzzle(support: PuzzleSupport[S, M], day: date, progress: Progress = unwatched) -> Puzzle[S, M]:
    return new_puzzle(support, daily_level(day), day.isoformat(), progress)
