"""A puzzle's level, measured by who fails at it. Each of these players is given the luckiest tie-breaks."""

from collections.abc import Hashable, Sequence
from typing import Generic

from hedgerow.bots.outcomes import outcomes
from hedgerow.engine.game import M, S
from hedgerow.puzzles.solver import Solver
from hedgerow.puzzles.support import Level

HARD_MISS = 3
HARD_OPENINGS = 2
MASTER_CHOICE = 8
"""The fewest different first turns that a master puzzle offers."""


class Grader(Generic[S, M]):
    def __init__(self, solver: Solver[S, M], start: S) -> None:
        self.solver = solver
        self.game = solver.game
        self.start = start
        self._ends: dict[Hashable, list[S]] = {}

    def is_level(self, level: Level) -> bool:
        """Whether this is the highest level that the puzzle meets. Each includes the tests of those below.

        The exception is a master puzzle, which counts as hard too: older ladders and seeds call it so.
        """
        solver, start = self.solver, self.start
        if level is Level.MASTER:
            return (
                self.could_be_master()
                and self.is_level(Level.HARD)
                and not self._with_a_turn_to_spare(start, solver.best(start))
            )
        # Most positions fail here, and asking for a score is much quicker than finding the best one.
        by_turns = self._by_turns(start)
        miss = {Level.EASY: 0, Level.MEDIUM: 1, Level.HARD: HARD_MISS}[level]
        if solver.reaches(start, by_turns + max(miss, 1)) != bool(miss):
            return False
        best = solver.best(start)
        hard = best - by_turns >= HARD_MISS and self._few_openings(best)
        return hard == (level is Level.HARD) and not self._by_steps(start, best, set())

    def openings(self) -> list[S]:
        """Where each different first turn leads."""
        return self._turn_ends(self.start)

    def could_be_master(self) -> bool:
        """Whether it passes the first test of a master puzzle, which nearly every position fails."""
        start = self.start
        return len(self.openings()) >= MASTER_CHOICE and self.solver.reaches(
            start, self._by_turns(start) + HARD_MISS
        )

    def _with_a_turn_to_spare(self, state: S, target: int) -> bool:
        """Whether some line that solves it has the target before its last turn."""
        if self.game.is_over(state) or self.solver.bound.turns_left(state) == 1:
            return self.game.total(state, 0) >= target
        return self.solver.reaches(state, target) and any(
            self._with_a_turn_to_spare(end, target) for end in self._turn_ends(state)
        )

    def _few_openings(self, best: int) -> bool:
        return sum(self.solver.reaches(end, best) for end in self.openings()) <= HARD_OPENINGS

    def _by_turns(self, state: S) -> int:
        """What playing the best whole turn, each turn, scores."""
        if self.game.is_over(state) or self.solver.bound.turns_left(state) == 1:
            return self.solver.best(state)
        return max(map(self._by_turns, self._leaders(self._turn_ends(state))))

    def _by_steps(self, state: S, target: int, tried: set[Hashable]) -> bool:
        """Whether taking the most points at each step can reach the target."""
        key = self.solver.bound.key(state)
        if key in tried or not self.solver.reaches(state, target):
            return False
        tried.add(key)
        steps = [self.game.advance(state, move) for move in self._moves(state)]
        return not steps or any(self._by_steps(after, target, tried) for after in self._leaders(steps))

    def _leaders(self, states: Sequence[S]) -> list[S]:
        totals = []
        for state in states:
            self.solver.count_node()
            totals.append(self.game.total(state, 0))
        most = max(totals)
        return [state for state, total in zip(states, totals, strict=True) if total == most]

    def _turn_ends(self, state: S) -> list[S]:
        key = self.solver.bound.key(state)
        if key not in self._ends:
            self._ends[key] = [outcome.state for outcome in outcomes(self.game, state, self._moves)]
        return self._ends[key]

    def _moves(self, state: S) -> Sequence[M]:
        self.solver.count_node()
        return self.game.legal_moves(state)
