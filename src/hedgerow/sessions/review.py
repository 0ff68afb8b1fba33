"""The review of a finished game: who stood ahead after each turn, and what each turn cost."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Generic, NamedTuple

from hedgerow.bots.coach import Mistake, mistake
from hedgerow.bots.levels import chance_for
from hedgerow.engine.errors import BadFile
from hedgerow.engine.game import M, S
from hedgerow.engine.progress import Progress, unwatched
from hedgerow.match.match import Match
from hedgerow.sessions.game import GameSession


class Turn(NamedTuple):
    seat: int
    number: int
    """Among that seat's turns, from 1."""
    steps: range
    """Into the match's steps."""
    totals: tuple[int, ...]
    """Every seat's score when it was done."""

    def lead(self, seat: int) -> int:
        """A seat's lead over its best rival. Alone, it is the score."""
        rivals = (total for other, total in enumerate(self.totals) if other != seat)
        return self.totals[seat] - max(rivals, default=0)

    @property
    def leader(self) -> int | None:
        """The seat that is ahead, or None if the top score is shared."""
        best = max(self.totals)
        return self.totals.index(best) if self.totals.count(best) == 1 else None


@dataclass(frozen=True)
class Review(Generic[M]):
    seats: Sequence[int]
    """Whose moves were judged: the people's, or the bots' if nobody else played."""
    turns: Sequence[Turn]
    mistakes: Mapping[int, Mistake[M]] = field(default_factory=dict)
    """By the index of the step, costliest first."""
    judged: int = 0
    """How many of the turns have been searched for mistakes."""

    @property
    def complete(self) -> bool:
        return self.judged == len(self.turns)

    def is_judged(self, turn: Turn) -> bool:
        return turn in self.turns[: self.judged]

    @property
    def rounds(self) -> list[Turn]:
        """The last turn of each round. Scores can be compared fairly only then."""
        return list({turn.number: turn for turn in self.turns}.values())

    def turn_of(self, step: int) -> Turn:
        return next(turn for turn in self.turns if step in turn.steps)

    def cost(self, turn: Turn) -> float:
        return sum(self.mistakes[step].cost for step in turn.steps if step in self.mistakes)

    def mistakes_of(self, seat: int) -> dict[int, Mistake[M]]:
        return {step: each for step, each in self.mistakes.items() if self.turn_of(step).seat == seat}


def review(session: GameSession[S, M], progress: Progress = unwatched) -> Review[M]:
    """Judge a game's turns. It changes nothing, so a thread may run it."""
    found = begin_review(session)
    while not found.complete:
        found = judge_next(session, found, _stuck_at(progress, found.judged / len(found.turns)))
    return found


def begin_review(session: GameSession[S, M]) -> Review[M]:
    """The turns, none of them judged. That takes no search."""
    match = session.match
    if not match.over:
        where = f"{session.file.path}: " if session.file else ""
        raise BadFile(
            f"{where}the game is not over, and a review would give away its secrets; finish it first"
        )
    seats = match.people or tuple(range(len(match.seats)))
    return Review(seats, list(_turns(match)))


def judge_next(session: GameSession[S, M], so_far: Review[M], progress: Progress) -> Review[M]:
    found = [*so_far.mistakes.items()]
    if (turn := so_far.turns[so_far.judged]).seat in so_far.seats:
        found += _mistakes(session, turn, progress)
    found.sort(key=lambda pair: -pair[1].cost)
    return replace(so_far, mistakes=dict(found), judged=so_far.judged + 1)


def standing(turn: Turn, names: Sequence[str]) -> str:
    """Who stood ahead when the turn was done."""
    if len(names) == 1:
        return f"score {turn.totals[0]}"
    return "level" if turn.leader is None else f"{names[turn.leader]} ahead by {turn.lead(turn.leader)}"


def _mistakes(session: GameSession[S, M], turn: Turn, progress: Progress) -> Iterator[tuple[int, Mistake[M]]]:
    match = session.match
    for index in turn.steps:
        if not (step := match.steps[index]).forced:
            view, chance = match.game.view(step.before, step.seat), chance_for(match.seed, index)
            if found := mistake(session.plugin.strategy, view, step.move, chance, progress):
                yield index, found


def _stuck_at(progress: Progress, done: float) -> Progress:
    return lambda _: progress(done)


def _turns(match: Match[S, M]) -> Iterator[Turn]:
    game, steps = match.game, match.steps
    states = [*(step.before for step in steps), match.state]
    taken: Counter[int] = Counter()
    for _, group in groupby(range(len(steps)), key=lambda index: game.turn(states[index])):
        indices = list(group)
        seat, end = steps[indices[0]].seat, indices[-1] + 1
        taken[seat] += 1
        totals = tuple(game.total(states[end], each) for each in range(len(match.seats)))
        yield Turn(seat, taken[seat], range(indices[0], end), totals)
