"""A puzzle, and where new ones come from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Generic

from hedgerow.engine.chance import Chance
from hedgerow.engine.errors import HedgerowError
from hedgerow.engine.game import Game, M, S
from hedgerow.engine.progress import Progress, unwatched
from hedgerow.puzzles.codes import Code, decode, encode
from hedgerow.puzzles.levels import Grader
from hedgerow.puzzles.solver import OutOfNodes, Solver
from hedgerow.puzzles.support import Level, PuzzleSupport

LEAST_GAIN = 5
"""A puzzle's target is at least this far above its start, so that doing nothing is never a near miss."""

_NODES_EACH = 5_000
"""A position that needs more is passed over, so a puzzle's code opens and its hints come in a moment."""
_TRIES = 3_000
_USUAL_NODES = 10_000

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
    """A code holds no target: it is proved afresh, so it can't be forged."""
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
    chance, spent = Chance(f"{support.game.name}/{level}/{seed}"), 0

    def report(_: float) -> None:
        # Nobody knows how many positions it will take, so the bar only ever nears its end.
        nodes = spent + solver.nodes
        progress(nodes / (nodes + _USUAL_NODES))

    for _ in range(_TRIES):
        solver = Solver(support.game, support.bound, report, _NODES_EACH)
        report(0)
        start = support.position(chance, level, support.turns(level))
        if start is not None and suits(solver, start, level):
            return prove(support, encode(support, start), report)
        spent += solver.nodes
    raise HedgerowError(f"these components gave no {level} puzzle in {_TRIES:,} deals; try another level")


def suits(solver: Solver[S, M], start: S, level: Level) -> bool:
    game = solver.game
    try:
        return (
            game.forced(start) is None
            and Grader(solver, start).is_level(level)
            and solver.best(start) >= game.total(start, 0) + LEAST_GAIN
        )
    except OutOfNodes:
        return False


def daily_level(day: date) -> Level:
    """The week grows harder from Monday."""
    return _WEEK[day.weekday()]


def daily_puzzle(support: PuzzleSupport[S, M], day: date, progress: Progress = unwatched) -> Puzzle[S, M]:
    return new_puzzle(support, daily_level(day), day.isoformat(), progress)
