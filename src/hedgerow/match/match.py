"""One game in progress: its history, who may see what, and what may be undone."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from secrets import token_hex
from typing import Any, Generic, NamedTuple, TypeAlias

from hedgerow.bots.levels import chance_for
from hedgerow.engine.chance import Chance
from hedgerow.engine.errors import BadArgument, IllegalMove
from hedgerow.engine.events import Event
from hedgerow.engine.game import Deal, Game, M, S
from hedgerow.match.challenge import Challenger
from hedgerow.match.daily import DailyTry
from hedgerow.match.seats import Options, Seat


class Step(NamedTuple, Generic[S, M]):
    before: S
    seat: int
    move: M
    events: tuple[Event, ...]
    forced: bool


class TakeBack(NamedTuple):
    seat: int
    """Whose move was undone."""
    at: int
    """How many moves were left standing."""


class TipTaken(NamedTuple):
    seat: int
    at: int
    """How many moves had been made."""


class Match(Generic[S, M]):
    def __init__(
        self,
        game: Game[S, M],
        seats: Sequence[Seat],
        start: S,
        options: Options | None = None,
        *,
        seed: int = 0,
        deal: Deal | None = None,
        open_table: bool = False,
    ) -> None:
        """Only a match with its `deal` can be saved. On an `open_table` nothing at all is hidden."""
        self.game = game
        self.seats = tuple(seats)
        self.names = tuple(seat.name for seat in seats)
        self.people = tuple(number for number, seat in enumerate(seats) if not seat.bot)
        self.options = options or Options()
        self.seed = seed
        self.deal = deal
        self.open_table = open_table
        self.id = token_hex(8)
        self.code_id = self.id
        """What its codes call it. It stays the same when `id` changes."""
        self.away: frozenset[int] = frozenset()
        """The seats of the people who play on other machines, by codes."""
        self.daily: DailyTry | None = None
        self.challengers: list[Challenger[S, M]] = []
        """Friends who have played this solo deal."""
        self.rules_version = game.rules_version
        """That under which it was begun."""
        self.start = self.state = start
        self.steps: list[Step[S, M]] = []
        self.take_backs: list[TakeBack] = []
        self.tips: list[TipTaken] = []
        """Those taken. An undo doesn't unlearn one."""
        self.lifted_at = 0
        """The number of moves made before the turn for which a curtain was last lifted."""
        self._looking: int | None = None
        self._undone: list[list[Step[S, M]]] = []

    @classmethod
    def dealt(
        cls, game: Game[S, M], seats: Sequence[Seat], seed: int, options: Options | None = None
    ) -> "Match[S, M]":
        deal = game.deal(len(seats), seed)
        return cls(game, seats, game.start(len(seats), deal), options, seed=seed, deal=deal)

    def mark_away(self, seats: Iterable[int]) -> None:
        """Make it a game by codes, in which hands are always secret. Raises `BadArgument`."""
        if not set() < (away := frozenset(seats)) < set(self.people):
            raise BadArgument("a game by codes needs a person here, and another who is away")
        self.away, self.options = away, replace(self.options, open_hands=False)

    def after(self, moves: int) -> "Match[S, M]":
        """A new match that stands where this one did after its first `moves` moves."""
        match = Match(self.game, self.seats, self.start, self.options, seed=self.seed, deal=self.deal)
        for step in self.steps[:moves]:
            match.record(step.move)
        match.rules_version, match.away = self.rules_version, self.away
        match.tips = [each for each in self.tips if each.at <= moves]
        match.take_backs = [each for each in self.take_backs if each.at < moves]
        return match

    def fork(self, moves: int) -> "Match[S, M]":
        """A new match that goes on from this one's first `moves` moves. It counts as a take-back.

        A bot would only repeat itself, so play goes on from a person's next choice, or else from their last.
        """
        if self.away:
            raise BadArgument("a game by codes can't be played on from an earlier move")
        choices = self.choices(self.people)
        moves = next((n for n in choices if n >= moves), max(choices, default=moves))
        fork = self.after(moves)
        fork.take_backs.append(TakeBack(fork.seat, moves))
        fork.make_forced_moves()
        return fork

    @property
    def over(self) -> bool:
        return self.game.is_over(self.state)

    @property
    def seat(self) -> int:
        return self.game.to_move(self.state)

    @property
    def bot(self) -> str | None:
        """The kind of bot that is to move, if one is."""
        return None if self.over else self.seats[self.seat].bot

    @property
    def waiting(self) -> bool:
        """Whether someone who is away is to move."""
        return not self.over and self.seat in self.away

    @property
    def here(self) -> tuple[int, ...]:
        """The seats of the people at this keyboard."""
        return tuple(seat for seat in self.people if seat not in self.away)

    @property
    def our_move(self) -> bool:
        """Whether a person at this keyboard is to move."""
        return not self.over and self.seat in self.here

    def choices(self, seats: Collection[int]) -> list[int]:
        """The places among the moves of those that these seats chose, rather than were forced to make."""
        return [n for n, step in enumerate(self.steps) if step.seat in seats and not step.forced]

    def chance(self) -> Chance:
        """Randomness for a bot or a tip, from just the seed and the move number, so a resumed game agrees."""
        return chance_for(self.seed, len(self.steps))

    @property
    def aided(self) -> bool:
        return bool(self.tips or self.take_backs)

    def count_tip(self) -> None:
        """Count a tip. Asking again before moving is the same tip."""
        if (tip := TipTaken(self.seat, len(self.steps))) not in self.tips[-1:]:
            self.tips.append(tip)

    # Who may see what

    @property
    def guarded(self) -> bool:
        """Whether this table has a curtain between turns."""
        return self.game.has_hands and len(self.here) > 1 and not self.options.open_hands

    @property
    def curtained(self) -> bool:
        return self.guarded and self.our_move and self._looking != self.seat

    def lift_curtain(self) -> None:
        self._looking = self.seat
        self.lifted_at = self.turn_start

    def view(self) -> S:
        """What the screen may show now."""
        if self.open_table:
            return self.state
        if self.over or self.options.open_hands:
            return self.game.view(self.state, *set(range(len(self.seats))) - self.away)
        if not self.guarded:
            return self.game.view(self.state, *self.here)
        return self.game.view(self.state) if self._looking is None else self.own_view()

    def laid_open(self, seat: int) -> bool:
        """Whether all that a seat drew and discarded may be told. A friend's copy alone tells theirs."""
        return self.over and seat not in self.away

    def own_view(self) -> S:
        """What the seat to move knows, which is all that a bot or a tip is given."""
        return self.game.view(self.state, *{self.seat} - self.away)

    # Moving

    def refusal(self, move: M) -> str | None:
        """Why the move can't be made at this keyboard, or None if it can."""
        if self.waiting:
            return f"it is the turn of {self.names[self.seat]}, who is away"
        return self.game.refusal(self.state, move)

    def play(self, move: M) -> None:
        """Make a move and any that it forces. Raises `IllegalMove`, and then nothing has changed."""
        if self.waiting:
            raise IllegalMove(self.refusal(move))
        self.record(move)
        self._undone.clear()
        self.make_forced_moves()

    def record(self, move: M) -> None:
        """Make exactly one move."""
        before, game = self.state, self.game
        after = game.apply(before, move)
        events = game.events(before, move, after)
        self.steps.append(Step(before, self.seat, move, events, game.forced(before) == move))
        self._go_to(after)

    def make_forced_moves(self) -> None:
        while not self.over and (move := self.game.forced(self.state)) is not None:
            self.record(move)

    def _go_to(self, state: S) -> None:
        self.state = state
        if self._looking != self.seat:
            self._looking = None

    # Undoing

    @property
    def turn_start(self) -> int:
        """The number of moves made before the present turn."""
        turn, start = self.game.turn(self.state), len(self.steps)
        while start and self.game.turn(self.steps[start - 1].before) == turn:
            start -= 1
        return start

    @property
    def shared(self) -> int:
        """The number of moves in the last code that was sent or opened. They can't be undone."""
        if not self.away:
            return 0
        if self.over or self.waiting:
            return len(self.steps)
        theirs = max(self.choices(self.away), default=-1)
        return next((n for n in self.choices(self.here) if n > theirs), len(self.steps))

    @property
    def unwatched_from(self) -> int:
        """The number of moves up to the end of the last turn that was sent from here."""
        shared = self.shared
        played = [n for n in self.choices(self.here) if n < shared]
        turn = self.game.turn(self.steps[played[-1]].before) if played else -1
        return sum(self.game.turn(step.before) <= turn for step in self.steps)

    @property
    def undo_point(self) -> int | None:
        """The number of moves that an undo would leave: it goes back to a person's last real choice."""
        if self.daily and self.over:  # Its result stands.
            return None
        for index in reversed(range(self.shared, len(self.steps))):
            if self.steps[index].seat in self.people and not self.steps[index].forced:
                return index
        return None

    @property
    def undo_is_take_back(self) -> bool:
        point = self.undo_point
        if point is None or self.open_table:
            return False
        learned = any(event.reveals for step in self.steps[point:] for event in step.events)
        return learned or point < self.lifted_at or self.over

    def undo(self) -> None:
        """Go back to `undo_point`. If `undo_is_take_back`, ask the table first."""
        point = self.undo_point
        if point is None:
            return
        if self.undo_is_take_back:
            self.take_backs.append(TakeBack(self.steps[point].seat, point))
        self.take_backs = [each._replace(at=min(each.at, point)) for each in self.take_backs]
        self._undone.append(self.steps[point:])
        self._go_to(self.steps[point].before)
        del self.steps[point:]
        self.lifted_at = min(self.lifted_at, self.turn_start)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> None:
        if self._undone:
            for step in self._undone.pop():
                self.record(step.move)


AnyMatch: TypeAlias = Match[Any, Any]
