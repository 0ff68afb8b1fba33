"""The most that the rest of a turn can score. Nothing in a turn is hidden, so a view is enough."""

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.moves import PASS, End, Flutter, Move, Take
from hedgerow.games.pergola.rules.pieces import Action
from hedgerow.games.pergola.rules.state import State, Task

MOST_POSITIONS = 4000
"""A hoard of lanterns can give a turn millions. Past this many, only the best next step is followed."""

_Value: TypeAlias = tuple[int, int, int]
"""The final score, then minus the lanterns used, then minus the flutters made: the greatest is best."""


class Best(NamedTuple):
    """The best way to finish the turn after a move."""

    points: int = 0
    """Gained from the view on."""
    lanterns: int = 0
    """The fewest that must be used for those points."""
    flutters: int = 0
    sure: bool = True
    """If not, the search was cut short: the points can be had, but so perhaps can more."""
    whole: bool = True
    """If not, the points are only those of placing what the move gives."""

    @property
    def rank(self) -> _Value:
        return self.points, -self.lanterns, -self.flutters


class Outlook:
    """Every way to finish one view's turn. Unless `whole`, it stops short of the next action or lantern."""

    def __init__(self, game: Pergola, view: State, whole: bool) -> None:
        self.game, self.view, self.whole = game, view, whole
        self._values: dict[Hashable, _Value] = {}
        self._start = self._final(view.garden)
        if not view.over:
            self._value(view)

    def after(self, *moves: Move) -> Best:
        """The moves are made in order, from the view."""
        state = self.view
        for move in moves[:-1]:
            state = self.game.advance(state, move)
        points, lanterns, flutters = self._value_of(state, moves[-1])
        sure = len(self._values) < MOST_POSITIONS
        return Best(points - self._start[0], self._start[1] - lanterns, -flutters, sure, self.whole)

    def at_action(self, take: Take) -> State:
        """The table once the tool's items have been placed for the best."""
        state = self.game.advance(self.view, take)
        while not state.owed[0].swappable:
            values = {move: self._value_of(state, move) for move in self.game.list_moves(state)}
            state = self.game.advance(state, max(values, key=values.__getitem__))
        return state

    def at_end(self, move: Move) -> State:
        """The table once the move has been followed up for the best, short of ending the turn."""
        state = self.view
        while not isinstance(move, End):
            state = self.game.advance(state, move)
            values = {each: self._value_of(state, each) for each in self.game.list_moves(state)}
            move = max(values, key=values.__getitem__)
        return state

    def _final(self, garden: Garden) -> _Value:
        return self.game.scorer.total(garden), len(garden.lanterns) - garden.lanterns_gained, 0

    def _value_of(self, state: State, move: Move) -> _Value:
        if isinstance(move, End):
            return self._final(state.garden)
        points, lanterns, flutters = self._value(self.game.advance(state, move))
        return points, lanterns, flutters - isinstance(move, Flutter)

    def _value(self, state: State) -> _Value:
        if not state.owed:
            return self._final(state.garden)
        if not self.whole and (state.owed[0].optional or isinstance(state.owed[0].task, Action)):
            # A tool's other item still comes if a twin is declined.
            later = state.owed[0].task is Task.TWIN and len(state.owed) > 1
            return self._value_of(state, PASS) if later else self._final(state.garden)
        key = state.garden[:-1], state.owed
        if (value := self._values.get(key)) is None:
            moves = self.game.list_moves(state)
            if len(self._values) >= MOST_POSITIONS:
                moves = (max(moves, key=lambda move: self._next_step(state, move)),)
            value = self._values[key] = max([self._value_of(state, move) for move in moves])
        return value

    def _next_step(self, state: State, move: Move) -> _Value:
        return self._final(self.game.advance(state, move).gardens[state.seat])


outlook = lru_cache(4)(Outlook)
