"""A puzzle, and where new ones come from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

from hedgerow.engine.chance import Chance
from hedgerow.engine.errors import HedgerowError
from hedgerow.engine.game import AnyGame
from hedgerow.search.pulse import Pulse, unwatched
from hedgerow.search.solver import OutOfNodes, Solver
from hedgerow.solo.codes import Code, decode, encode
from hedgerow.solo.kit import AnyKit, Level
from hedgerow.solo.levels import Grader

LEAST_GAIN = 5
"""A puzzle's target is at least this far above its start, so that doing nothing is never a near miss."""

_NODES_EACH = 5_000
"""A position that needs more is passed over, so a puzzle's code opens and its hints come in a moment."""
_TRIES = 3_000
_USUAL_NODES = 10_000

_WEEK = (Level.EASY, Level.EASY, Level.MEDIUM, Level.MEDIUM, Level.MEDIUM, Level.HARD, Level.HARD)


@dataclass(frozen=True)
class Puzzle:
    code: Code
    start: Any
    turns: int
    best: int
    solution: tuple[Any, ...]
    """The moves that a person makes. The table adds the forced ones."""


def prove(kit: AnyKit, code: Code, pulse: Pulse = unwatched) -> Puzzle:
    """A code holds no target: it is proved afresh, so it can't be forged."""
    start, solver = decode(kit, code), Solver(kit.game, kit.foresight, pulse)
    best = solver.best(start)
    line = solver.line(start, best)
    return Puzzle(code, start, kit.foresight.turns_left(start), best, tuple(_chosen(kit.game, start, line)))


def _chosen(game: AnyGame, state: Any, line: Sequence[Any]) -> Iterator[Any]:
    for move in line:
        if game.forced(state) is None:
            yield move
        state = game.advance(state, move)


def new_puzzle(kit: AnyKit, level: Level, seed: int | str, pulse: Pulse = unwatched) -> Puzzle:
    chance, spent = Chance(f"{kit.game.name}/{level}/{seed}"), 0

    def progress(_: float) -> None:
        # Nobody knows how many positions it will take, so the bar only ever nears its end.
        nodes = spent + solver.nodes
        pulse(nodes / (nodes + _USUAL_NODES))

    for _ in range(_TRIES):
        solver = Solver(kit.game, kit.foresight, progress, _NODES_EACH)
        progress(0)
        start = kit.position(chance, level, kit.turns(level))
        if start is not None and suits(solver, start, level):
            return prove(kit, encode(kit, start), progress)
        spent += solver.nodes
    raise HedgerowError(f"these components gave no {level} puzzle in {_TRIES:,} deals; try another level")


def suits(solver: Solver[Any, Any], start: Any, level: Level) -> bool:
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


def daily_puzzle(kit: AnyKit, day: date, pulse: Pulse = unwatched) -> Puzzle:
    return new_puzzle(kit, daily_level(day), day.isoformat(), pulse)
