"""Finding a puzzle for each rung of a ladder, and proving that it is what the rung asks for."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from hedgerow.engine.chance import Chance
from hedgerow.engine.game import M, S
from hedgerow.puzzles.codes import encode
from hedgerow.puzzles.ladder import LadderEntry
from hedgerow.puzzles.levels import Grader
from hedgerow.puzzles.puzzle import NODES_EACH, prove, suits
from hedgerow.puzzles.solver import OutOfNodes, Rule, Solver
from hedgerow.puzzles.support import Level, PuzzleSupport, Rung

_NODES_EACH = 15_000


def make_ladder(support: PuzzleSupport[S, M]) -> Iterator[LadderEntry]:
    """Find a puzzle for each rung.

    Rungs that ask for the same are put in order of how many first turns there are to weigh.
    """
    for _, alike in groupby(support.rungs, key=lambda rung: (rung.level, rung.turns, rung.needs)):
        rungs = list(alike)
        starts = sorted((_find(support, rung) for rung in rungs), key=lambda start: _breadth(support, start))
        for rung, start in zip(rungs, starts, strict=True):
            puzzle = prove(support, encode(support, start))
            yield LadderEntry(
                title=rung.title,
                level=rung.level,
                turns=puzzle.turns,
                best=puzzle.best,
                code=str(puzzle.code),
                solution=tuple(map(str, puzzle.solution)),
                **({"lesson": rung.lesson} if rung.lesson else {}),
            )


def faults(support: PuzzleSupport[S, M], rung: Rung[S, M], entry: LadderEntry) -> Iterator[str]:
    """Where a ladder's entry differs from its rung, or from what search says of it."""
    puzzle, solver = entry.puzzle(support), Solver(support.game, support.bound)
    start = puzzle.start
    if (entry.title, entry.level, entry.turns) != rung[:3] or support.bound.turns_left(start) != rung.turns:
        yield "its title, level or length is not as planned"
    if solver.best(start) != entry.best:
        yield f"its best score is {solver.best(start)}, not {entry.best}"
    if not Grader(solver, start).is_level(entry.level):
        yield f"it is not {entry.level}"
    if not _turns_on(support, rung, start, entry.best):
        yield "it does not turn on its rule alone"
    if _score(support, start, puzzle.solution) != entry.best:
        yield "its solution misses the target"


def _find(support: PuzzleSupport[S, M], rung: Rung[S, M]) -> S:
    chance = Chance(f"{support.game.name}/{rung.title}")
    # Hints at a master's depth come promptly only if it is no bigger than a new puzzle.
    limit = NODES_EACH if rung.level is Level.MASTER else _NODES_EACH
    while True:
        start = support.position(chance, rung.level, rung.turns)
        solver = Solver(support.game, support.bound, limit=limit)
        if start is None or not suits(solver, start, rung.level):
            continue
        try:
            if _turns_on(support, rung, start, solver.best(start)):
                return start
        except OutOfNodes:
            continue


def _turns_on(support: PuzzleSupport[S, M], rung: Rung[S, M], start: S, best: int) -> bool:
    def reached_without(rule: Rule[S, M]) -> bool:
        return Solver(support.game, support.bound, banned=rule).reaches(start, best)

    return not any(map(reached_without, rung.needs)) and (not rung.spares or reached_without(rung.spares))


def _breadth(support: PuzzleSupport[S, M], start: S) -> int:
    return len(Grader(Solver(support.game, support.bound), start).openings())


def _score(support: PuzzleSupport[S, M], state: S, moves: Sequence[M]) -> int | None:
    game = support.game
    for move in moves:
        state = game.apply(state, move)
        while (forced := game.forced(state)) is not None:
            state = game.advance(state, forced)
    return game.total(state, 0) if game.is_over(state) else None
