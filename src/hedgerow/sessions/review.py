"""The review of a finished game: who stood ahead after each turn, and each player's takeaways.

It is made in steps. A glance ranks the decisions, the expert judges each, and play-outs check its doubts.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby
from math import sqrt
from typing import Generic, NamedTuple

from hedgerow.bots.coach import SLIGHT, Doubt, doubt, hunch
from hedgerow.bots.explanation import Explanation, explain
from hedgerow.bots.levels import chance_for
from hedgerow.bots.playouts import FEWEST, WORK, Comparison, PlayOut
from hedgerow.engine.errors import BadFile
from hedgerow.engine.game import Game, M, S
from hedgerow.engine.progress import Progress, unwatched
from hedgerow.engine.words import counted
from hedgerow.match.match import Match
from hedgerow.sessions.comparing import Decision
from hedgerow.sessions.game import GameSession

TAKEAWAYS = 3
FIRST_WORK, MORE_WORK = 1000, 900
"""The quick plans that one player's play-outs may make, and how many more after each of two takeaways."""
_LONGEST = 15
"""Rounds. However a real game dragged on, a play-out seldom lasts longer."""
_JUDGING = 0.25
"""About what share of a review's time the expert takes."""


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


class Takeaway(NamedTuple, Generic[S, M]):
    """A mistake: a move that the expert doubts, and that clearly costs points when it is played out."""

    step: int
    turn: Turn
    played: M
    better: M
    comparison: Comparison[S, M]
    explanation: Explanation
    run: Sequence[M]
    """What the play-outs began with: the move, and perhaps the rest of the player's turn."""

    @property
    def cost(self) -> float:
        return self.comparison.cost


@dataclass(frozen=True)
class Review(Generic[S, M]):
    """What has been found so far. A decision goes by the index of its step."""

    seats: Sequence[int]
    """Whose moves are judged: those of the people here, or the bots' if nobody else played."""
    turns: Sequence[Turn]
    hunches: Mapping[int, float] | None = None
    """A first guess at each decision's cost, once there is one."""
    judged: Mapping[int, Doubt[M] | None] = field(default_factory=dict)
    checked: Mapping[int, Comparison[S, M]] = field(default_factory=dict)
    mistakes: Sequence[Takeaway[S, M]] = ()
    """Costliest first, and one to a turn."""

    @property
    def rounds(self) -> list[Turn]:
        """The last turn of each round. Scores can be compared fairly only then."""
        return list({turn.number: turn for turn in self.turns}.values())

    def turn_of(self, step: int) -> Turn:
        return self._turn_of[step]

    @cached_property
    def _turn_of(self) -> list[Turn]:
        return [turn for turn in self.turns for _ in turn.steps]

    def takeaways(self, seat: int) -> list[Takeaway[S, M]]:
        return [each for each in self.mistakes if each.turn.seat == seat][:TAKEAWAYS]

    def mistake_at(self, step: int) -> Takeaway[S, M] | None:
        return next((each for each in self.mistakes if each.step == step), None)

    def doubts(self, seat: int) -> dict[int, Doubt[M]]:
        """Costliest first, by the expert's estimate."""
        own = [(step, each) for step, each in self.judged.items() if each and self.turn_of(step).seat == seat]
        return dict(sorted(own, key=lambda pair: (-pair[1].cost, pair[0])))

    @cached_property
    def costliest(self) -> list[int]:
        """The mistakes, and then the doubts. A decision not yet judged is ranked by its hunch."""
        costs = {
            **(self.hunches or {}),
            **{step: each.cost if each else 0 for step, each in self.judged.items()},
        }
        doubted = sorted((step for step in costs if costs[step] >= SLIGHT), key=lambda step: -costs[step])
        return list(dict.fromkeys([*(each.step for each in self.mistakes), *doubted]))

    def is_judged(self, step: int) -> bool:
        return self.hunches is not None and (step in self.judged or step not in self.hunches)

    # What is left to do

    @cached_property
    def pending(self) -> dict[int, int]:
        """For each seat that is not done, the decision to be judged or checked next."""
        steps = {seat: self._next_step(seat) for seat in self.seats}
        return {seat: step for seat, step in steps.items() if step is not None}

    @property
    def complete(self) -> bool:
        return self.hunches is not None and not self.pending

    def is_done(self, seat: int) -> bool:
        return self.hunches is not None and seat not in self.pending

    def spare_work(self, seat: int) -> int:
        return FIRST_WORK + MORE_WORK * min(len(self.takeaways(seat)), TAKEAWAYS - 1) - self._work(seat)

    def share_done(self, under_way: float = 0) -> float:
        """From 0 to 1, given the work done so far on the comparison that is under way."""
        if not self.hunches:
            return float(self.complete)
        most = FIRST_WORK + MORE_WORK * (TAKEAWAYS - 1)
        work = sum(most if self.is_done(seat) else min(most, self._work(seat)) for seat in self.seats)
        checking = min(1.0, (work + under_way) / most / len(self.seats))
        return _JUDGING * len(self.judged) / len(self.hunches) + (1 - _JUDGING) * checking

    def _work(self, seat: int) -> int:
        return sum(each.work for step, each in self.checked.items() if self.turn_of(step).seat == seat)

    def _next_step(self, seat: int) -> int | None:
        hunches = self.hunches or {}
        if waiting := [
            step for step in hunches if step not in self.judged and self.turn_of(step).seat == seat
        ]:
            return max(waiting, key=hunches.__getitem__)
        found, spare = self.takeaways(seat), self.spare_work(seat)
        to_beat = found[-1].cost if len(found) == TAKEAWAYS else 0
        settled = {each.turn for each in self.mistakes}
        promise = {}
        for step, each in self.doubts(seat).items():
            turn = self.turn_of(step)
            length = min(len(self.turns) - self.turns.index(turn), _LONGEST * len(turn.totals))
            affordable = 2 * FEWEST * length <= spare
            if step not in self.checked and turn not in settled and each.cost > to_beat and affordable:
                # The longer a play-out, the more work it takes and the more noise it brings.
                promise[step] = each.cost / sqrt(length + 4)
        return max(promise, key=promise.__getitem__, default=None)


def review(session: GameSession[S, M], progress: Progress = unwatched) -> Review[S, M]:
    """The whole review. It changes nothing, so a thread may run it."""
    found = begin_review(session)
    while not found.complete:
        found = review_further(session, found, progress)
    return found


def begin_review(session: GameSession[S, M]) -> Review[S, M]:
    """The turns, none of them judged. That takes no search."""
    match = session.match
    if not match.over:
        where = f"{session.file.path}: " if session.file else ""
        raise BadFile(
            f"{where}the game is not over, and a review would give away its secrets; finish it first"
        )
    seats = match.here or tuple(range(len(match.seats)))
    return Review(seats, list(_turns(match)))


def review_further(
    session: GameSession[S, M],
    so_far: Review[S, M],
    progress: Progress = unwatched,
    wanted: int | None = None,
) -> Review[S, M]:
    """One more step of a review that is not complete. `progress` is told the share of the whole.

    The decision `wanted` is judged ahead of its turn, which changes nothing in the end.
    """
    match, strategy, share = session.match, session.plugin.strategy, so_far.share_done()

    def pulse(_: float) -> None:
        progress(share)

    def seen(step: int) -> S:
        return Decision.at(session.plugin, match, step).view

    if so_far.hunches is None:
        own = [n for n, step in enumerate(match.steps) if step.seat in so_far.seats and not step.forced]
        return replace(so_far, hunches={n: hunch(strategy, seen(n), match.steps[n].move, pulse) for n in own})
    step = next(iter(so_far.pending.values())) if wanted is None or so_far.is_judged(wanted) else wanted
    if doubted := so_far.judged.get(step):
        return _check(session, so_far, step, doubted, progress)
    found = doubt(strategy, seen(step), match.steps[step].move, chance_for(match.seed, step), pulse)
    return replace(so_far, judged={**so_far.judged, step: found})


def nothing_clear(found: Review[S, M], seat: int) -> str:
    """Why a seat that is done has no takeaway."""
    if not (doubts := found.doubts(seat)):
        return "The expert would have done no better with any move."
    doubted = f"The expert would have made {counted(len(doubts), 'move')} differently"
    if not (checked := sum(step in found.checked for step in doubts)):
        return f"{doubted}, but too early in the game to put to the test."
    which = f"{checked} of them" if checked < len(doubts) else "each" if checked > 1 else "it"
    return f"{doubted}. A bot tried {which} both ways, to the end of the game, and found no clear loss."


def standing(turn: Turn, names: Sequence[str]) -> str:
    """Who stood ahead when the turn was done."""
    if len(names) == 1:
        return f"score {turn.totals[0]}"
    return "level" if turn.leader is None else f"{names[turn.leader]} ahead by {turn.lead(turn.leader)}"


def _check(
    session: GameSession[S, M], so_far: Review[S, M], step: int, doubted: Doubt[M], progress: Progress
) -> Review[S, M]:
    match, plugin, turn = session.match, session.plugin, so_far.turn_of(step)
    work = min(WORK, so_far.spare_work(turn.seat))
    before, after = so_far.share_done(), so_far.share_done(work)
    decision = Decision.at(plugin, match, step)

    def against_better(run: Sequence[M], progress: Progress) -> Comparison[S, M]:
        return decision.compare(run, doubted.better, progress, work, only_losses=True)

    run = [doubted.played]
    found = against_better(run, lambda done: progress(before + done * (after - before)))
    if (
        found.clear
        and found.cost > 0
        and _turn_total(match.game, found.typical.this) < turn.totals[turn.seat]
    ):
        # The bot made less of this turn than the player did, which is no fault of the move.
        own = [each.move for each in match.steps[step : turn.steps.stop]]
        reached = so_far.share_done(min(work, found.work))
        if (again := against_better(own, lambda _: progress(reached))).cost < found.cost:
            run, found = own, again
    mistakes = list(so_far.mistakes)
    if found.clear and found.cost > 0:
        why = explain(match.game, plugin.strategy, plugin.wording, found, match.names)
        mistakes.append(Takeaway(step, turn, doubted.played, doubted.better, found, why, run))
    mistakes.sort(key=lambda each: -each.cost)
    return replace(so_far, checked={**so_far.checked, step: found}, mistakes=mistakes)


def _turn_total(game: Game[S, M], line: PlayOut[S, M]) -> int:
    """The mover's score when the turn in which a play-out began is done."""
    later = (after for _, _, after in line.steps(game) if game.turn(after) > game.turn(line.start))
    return game.total(next(later, line.end), game.to_move(line.start))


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
