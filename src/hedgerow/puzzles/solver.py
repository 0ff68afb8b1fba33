"""The exact best score of a one-player position in which nothing is hidden."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Generic, Protocol, TypeAlias, TypeVar

from hedgerow.engine.errors import HedgerowError
from hedgerow.engine.game import Game, M, S
from hedgerow.engine.progress import Progress, unwatched

Seen = TypeVar("Seen", contravariant=True)

Rule: TypeAlias = Callable[[S, M], bool]
"""Picks out the moves that use one rule of a game."""

NODES = 200_000
"""The usual limit on work. It also limits memory, since a node is at most one entry of the table."""

_UNBOUNDED = 10**9


class Bound(Protocol[Seen]):
    """What a game can tell of a position without playing it out."""

    def turns_left(self, state: Seen) -> int:
        """How many turns remain, counting the present one."""

    def ceiling(self, state: Seen) -> int | None:
        """A score that no line from here can beat, or None if the end is too far off to tell."""

    def key(self, state: Seen) -> Hashable:
        """A key that is equal for states whose remaining turns must play and score alike."""


class OutOfNodes(HedgerowError):
    def __init__(self, nodes: int) -> None:
        super().__init__(
            f"the search gave up after {nodes:,} positions, so no score is proved; "
            "this puzzle has too many turns or choices"
        )


class Solver(Generic[S, M]):
    """Depth-first branch and bound. What one question has proved is kept for the next.

    States are merged after every move, so each outcome of a turn is searched once, however it was reached.
    Every method raises `OutOfNodes` rather than give an answer that it has not proved.
    """

    def __init__(
        self,
        game: Game[S, M],
        bound: Bound[S],
        progress: Progress = unwatched,
        limit: int = NODES,
        banned: Rule[S, M] | None = None,
    ) -> None:
        self.game = game
        self.bound = bound
        self.nodes = 0
        self._pulse = progress
        self._limit = limit
        self._banned = banned
        self._done = 0.0
        self._known: dict[Hashable, tuple[int, int]] = {}
        """The least and the most that each state's best score can be."""

    def best(self, state: S) -> int:
        return self._search(state, -_UNBOUNDED, _UNBOUNDED, 1.0)

    def reaches(self, state: S, target: int) -> bool:
        return self._search(state, target - 1, target, 1.0) >= target

    def line(self, state: S, target: int) -> list[M]:
        """Moves that reach a target known to be within reach, forced ones included."""
        game, line = self.game, []
        while not game.is_over(state):
            # Among equals, ending the turn comes first: it keeps idle moves out of the line.
            options = sorted(
                ((move, game.advance(state, move)) for move in self._moves(state)),
                key=lambda option: (-game.turn(option[1]), -game.total(option[1], 0), str(option[0])),
            )
            move, state = next(option for option in options if self.reaches(option[1], target))
            line.append(move)
        return line

    @contextmanager
    def within(self, nodes: int) -> Iterator[None]:
        """A tighter limit for a while: at most so many more nodes."""
        limit, self._limit = self._limit, min(self._limit, self.nodes + nodes)
        try:
            yield
        finally:
            self._limit = limit

    def count_node(self) -> None:
        """Count a node against the limit. Searches built on this one call it too, so one limit covers all."""
        if self.nodes >= self._limit:
            raise OutOfNodes(self._limit)
        self.nodes += 1
        self._pulse(min(self._done, 1.0))

    def _moves(self, state: S) -> Sequence[M]:
        # The table makes a forced move for the player, so a line can't choose otherwise.
        forced = self.game.forced(state)
        moves = self.game.legal_moves(state) if forced is None else (forced,)
        if banned := self._banned:
            return [move for move in moves if not banned(state, move)]
        return moves

    def _search(self, state: S, floor: int, enough: int, share: float) -> int:
        """The best score, if it lies between `floor` and `enough`. Otherwise a bound on the same side."""
        self.count_node()
        game = self.game
        if game.is_over(state):
            return game.total(state, 0)
        key = self.bound.key(state)
        if (known := self._known.get(key)) is None:
            ceiling = self.bound.ceiling(state)
            known = self._known[key] = (-_UNBOUNDED, _UNBOUNDED if ceiling is None else ceiling)
        least, most = known
        if most <= floor:
            return most
        enough = min(enough, most)
        if least >= enough:
            return least

        children = [game.advance(state, move) for move in self._moves(state)]
        if len(children) > 1:
            children.sort(key=lambda child: -game.total(child, 0))
            share /= len(children)
        best, done = -_UNBOUNDED, self._done
        for child in children:
            best = max(best, self._search(child, max(floor, best), enough, share))
            self._done = done = done + share
            if best >= enough:
                break
        self._known[key] = (least if best <= floor else best, most if best >= enough else best)
        return best
