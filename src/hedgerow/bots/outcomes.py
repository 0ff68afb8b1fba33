"""The different ways in which a turn can end."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Generic, NamedTuple

from hedgerow.engine.game import Game, M, S


class TurnOutcome(NamedTuple, Generic[S, M]):
    moves: tuple[M, ...]
    state: S


def outcomes(
    game: Game[S, M], state: S, moves_of: Callable[[S], Sequence[M]] | None = None
) -> Iterator[TurnOutcome[S, M]]:
    """Each distinct end of the present turn, with one run of moves that reaches it.

    `moves_of` may narrow the legal moves to those worth trying.
    """
    moves_of = moves_of or game.legal_moves
    turn = game.turn(state)
    seen: set[Hashable] = set()
    pending: list[tuple[tuple[M, ...], S]] = [((), state)]
    while pending:
        moves, here = pending.pop()
        for move in moves_of(here):
            after = game.advance(here, move)
            key = game.key(after)
            if key in seen:
                continue
            seen.add(key)
            if game.turn(after) != turn or game.is_over(after):
                yield TurnOutcome((*moves, move), after)
            else:
                pending.append(((*moves, move), after))
