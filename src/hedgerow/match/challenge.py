"""A friend's solo game on the same deal as one's own."""

from typing import Generic, NamedTuple

from hedgerow.engine.game import M, S


class Challenger(NamedTuple, Generic[S, M]):
    """A friend's finished solo game."""

    name: str
    moves: tuple[M, ...]
    end: S
    tips: int
    take_backs: int
