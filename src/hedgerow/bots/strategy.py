"""What a game tells the bots and the coach, beyond its rules."""

from collections.abc import Mapping, Sequence
from typing import Protocol, TypeVar

from hedgerow.engine.chance import Chance
from hedgerow.engine.progress import Progress

S = TypeVar("S", contravariant=True)
M = TypeVar("M")


class Strategy(Protocol[S, M]):
    """How a game's bots choose.

    Every method is a function of its arguments, and is only ever given a view.
    """

    misjudgement: float
    """The skilled bot may take a move for the best if it is within this many points of it."""

    def choices(self, view: S) -> Sequence[M]:
        """The legal moves, less any that add nothing, use a masked piece or keep a long game from ending."""

    def preference(self, move: M) -> int:
        """A tie-break: of turns that score alike, the greedy bot makes the one with most of this."""

    def appraise(self, view: S, chance: Chance, progress: Progress) -> Mapping[M, float]:
        """What each legal move is worth to the seat to move, in points. Only differences have meaning."""

    def glance(self, view: S, chance: Chance, progress: Progress) -> Mapping[M, float]:
        """A quick `appraise` of the choices, which looks no further than this turn."""

    def reason(self, view: S, move: M) -> str:
        """One short sentence on what a legal move is good for."""

    def change_of_plan(self, before: S, made: Sequence[M], view: S, move: M) -> str:
        """One short sentence if `move` is not what the reason for `made[0]` led one to expect. Else empty.

        The moves `made`, all of this turn, led from `before` to `view`.
        """
