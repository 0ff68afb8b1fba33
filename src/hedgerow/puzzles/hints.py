"""Hints, worked out from where the player stands."""

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise
from typing import Generic, NamedTuple

from hedgerow.engine.game import Game, M, S
from hedgerow.engine.progress import Progress
from hedgerow.engine.wording import Wording
from hedgerow.engine.words import counted, listed, sentence
from hedgerow.match.match import Match
from hedgerow.match.seats import Seat
from hedgerow.puzzles.solver import Solver
from hedgerow.puzzles.support import PuzzleSupport

STEPS = 3


class Hints(NamedTuple, Generic[M]):
    steps: tuple[str, ...]
    """The plan, the piece, and the move with its reason. Just one if the target is out of reach."""
    move: M | None = None


def find_hints(
    support: PuzzleSupport[S, M],
    wording: Wording[S, M],
    target: int,
    decisions: Sequence[S],
    progress: Progress,
) -> Hints[M]:
    """The hints for a puzzle in play.

    `decisions` are the states in which the player has had a choice, ending with the present one.
    """
    solver, state = Solver(support.game, support.bound, progress), decisions[-1]
    if solver.reaches(state, target):
        line = solver.line(state, target)
        move = sentence(wording.move(state, line[0]))
        reason = _reason(support.game, wording, state, line)
        return Hints(
            (plan(support, state, line), support.piece_hint(state, line[0]), f"{move} {reason}"), line[0]
        )
    back = next(
        (back for back in range(1, len(decisions) - 1) if solver.reaches(decisions[-1 - back], target)),
        len(decisions) - 1,
    )
    lost = f"The target can no longer be reached: the most from here is {solver.best(state)}."
    return Hints((f"{lost} Undo {counted(back, 'move')} to bring it back.",))


def plan(support: PuzzleSupport[S, M], state: S, line: Sequence[M]) -> str:
    """The first hint: something that a best line does, and the two categories that it adds most to."""
    end = reduce(support.game.advance, line, state)
    changes = sorted(_changes(support.game, state, end).items(), key=lambda change: -change[1])
    gains = [f"{category} ({points:+})" for category, points in changes[:2] if points > 0]
    deeds = [support.aim(state, line[0], end), f"gains most in {listed(gains)}" if gains else "gains no more"]
    return f"A best line {', and '.join(filter(None, deeds))}."


def _reason(game: Game[S, M], wording: Wording[S, M], state: S, line: Sequence[M]) -> str:
    """Why a best line begins as it does: by what it scores, or by what it leads to."""
    states = [state]
    for move in line:
        states.append(game.advance(states[-1], move))
    totals = [game.total(each, 0) for each in states]
    gains = [after - before for before, after in pairwise(totals)]
    # A forced move is part of the choice that brought it on.
    choice = next((at for at in range(1, len(line)) if game.forced(states[at]) is None), len(line))
    now, rest = totals[choice] - totals[0], totals[-1] - totals[choice]
    if now > 0:
        more = f", with {rest} more to come" if rest > 0 else ""
        changes = _changes(game, state, states[choice]).items()
        return f"It scores {listed([f'{points:+} for {category}' for category, points in changes])}{more}."
    if rest > 0:
        richest = max(range(choice, len(line)), key=gains.__getitem__)
        later = wording.move(states[richest], line[richest])
        cost = f"It costs {-now}, but later" if now else "Later"
        return f"{cost} you can {later} (+{gains[richest]})."
    return "Nothing else would score more."


def _changes(game: Game[S, M], before: S, after: S) -> dict[str, int]:
    change = dict.fromkeys(game.categories, 0)
    for sign, state in ((-1, before), (1, after)):
        for line in game.scores(state)[0].lines:
            change[line.category] += sign * line.points
    return {category: points for category, points in change.items() if points}


class Explained(NamedTuple, Generic[S, M]):
    """One move of a solution."""

    state: S
    move: M
    words: str
    reason: str
    after: S
    """The state once any forced moves have followed."""


def explained(
    game: Game[S, M], wording: Wording[S, M], start: S, moves: Sequence[M]
) -> list[Explained[S, M]]:
    """Each move of a solution with its reason. `moves` are a person's, without the forced ones."""
    match = Match(game, [Seat("")], start, open_table=True)
    played = []
    for move in moves:
        at, state = len(match.steps), match.state
        match.play(move)
        played.append((at, state, move, match.state))
    line = [step.move for step in match.steps]
    return [
        Explained(
            state, move, sentence(wording.move(state, move)), _reason(game, wording, state, line[at:]), after
        )
        for at, state, move, after in played
    ]
