"""Finding a puzzle for each rung of a ladder, and proving that it is what the rung asks for."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from hedgerow.engine.chance import Chance
from hedgerow.search.solver import OutOfNodes, Rule, Solver
from hedgerow.solo.codes import encode
from hedgerow.solo.kit import AnyKit, Rung
from hedgerow.solo.ladder import Entry
from hedgerow.solo.levels import Grader
from hedgerow.solo.puzzle import prove, suits

_NODES_EACH = 15_000


def make_ladder(kit: AnyKit) -> Iterator[Entry]:
    """Rungs that ask for the same are put in order of how many first turns there are to weigh."""
    for _, alike in groupby(kit.rungs, key=lambda rung: (rung.level, rung.turns, rung.needs)):
        rungs = list(alike)
        starts = sorted((_find(kit, rung) for rung in rungs), key=lambda start: _breadth(kit, start))
        for rung, start in zip(rungs, starts, strict=True):
            puzzle = prove(kit, encode(kit, start))
            yield Entry(
                title=rung.title,
                level=rung.level,
                turns=puzzle.turns,
                best=puzzle.best,
                code=str(puzzle.code),
                solution=tuple(map(str, puzzle.solution)),
                **({"lesson": rung.lesson} if rung.lesson else {}),
            )


def faults(kit: AnyKit, rung: Rung, entry: Entry) -> Iterator[str]:
    """Where a ladder's entry differs from its rung, or from what search says of it."""
    puzzle, solver = entry.puzzle(kit), Solver(kit.game, kit.foresight)
    start = puzzle.start
    if (entry.title, entry.level, entry.turns) != rung[:3] or kit.foresight.turns_left(start) != rung.turns:
        yield "its title, level or length is not as planned"
    if solver.best(start) != entry.best:
        yield f"its best score is {solver.best(start)}, not {entry.best}"
    if not Grader(solver, start).is_level(entry.level):
        yield f"it is not {entry.level}"
    if not _turns_on(kit, rung, start, entry.best):
        yield "it does not turn on its rule alone"
    if _score(kit, start, puzzle.solution) != entry.best:
        yield "its solution misses the target"


def _find(kit: AnyKit, rung: Rung) -> Any:
    chance = Chance(f"{kit.game.name}/{rung.title}")
    while True:
        start = kit.position(chance, rung.level, rung.turns)
        solver = Solver(kit.game, kit.foresight, limit=_NODES_EACH)
        if start is None or not suits(solver, start, rung.level):
            continue
        try:
            if _turns_on(kit, rung, start, solver.best(start)):
                return start
        except OutOfNodes:
            continue


def _turns_on(kit: AnyKit, rung: Rung, start: Any, best: int) -> bool:
    def reached_without(rule: Rule[Any, Any]) -> bool:
        return Solver(kit.game, kit.foresight, banned=rule).reaches(start, best)

    return not any(map(reached_without, rung.needs)) and (not rung.spares or reached_without(rung.spares))


def _breadth(kit: AnyKit, start: Any) -> int:
    return len(Grader(Solver(kit.game, kit.foresight), start).openings())


def _score(kit: AnyKit, state: Any, moves: Sequence[Any]) -> int | None:
    game = kit.game
    for move in moves:
        state = game.apply(state, move)
        while (forced := game.forced(state)) is not None:
            state = game.advance(state, forced)
    return game.total(state, 0) if game.is_over(state) else None
