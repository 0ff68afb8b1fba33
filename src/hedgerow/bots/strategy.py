"""What a game tells the bots and the coach, beyond its rules."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol, TypeVar

from hedgerow.engine.chance import Chance
from hedgerow.engine.progress import Progress

S = TypeVar("S", contravariant=True)
M = TypeVar("M")


class Fact(NamedTuple):
    """Something to count at the end of a game, in the words of a clause: "you", "fill", "honey pot"."""

    subject: str
    verb: str
    thing: str = ""
    """Without one, the clause is whole, and its count is 1 where it is true."""
    things: str = ""
    """The plural, if that is not made with an s."""
    worth: int = 1
    """Above zero if more is better, below if it is worse, and zero if it may be either."""


class Source(NamedTuple):
    """Where some of a final score came from."""

    points: int
    facts: Mapping[Fact, int]
    """What decided those points, the most telling first."""


class Strategy(Protocol[S, M]):
    """How a game's bots choose.

    Every method is a function of its arguments. It is only ever given a view, or a play-out from one.
    """

    misjudgement: float
    """The skilled bot may take a move for the best if it is within this many points of it."""

    def choices(self, view: S) -> Sequence[M]:
        """The legal moves, less any that add nothing, use a masked piece or keep a long game from ending."""

    def preference(self, move: M) -> int:
        """A tie-break: of turns that score alike, the greedy bot makes the one with most of this."""

    def appraise(self, view: S, chance: Chance, progress: Progress) -> Mapping[M, float]:
        """What each legal move is worth to the seat to move, in points. Only differences have meaning."""

    def overlooked(self, view: S, progress: Progress) -> Mapping[M, int]:
        """The points that `appraise` misses after each move, where a search of every way on can tell."""

    def glance(self, view: S, chance: Chance, progress: Progress) -> Mapping[M, float]:
        """A quick `appraise` of the choices, which looks no further than this turn."""

    def quick_player(self, view: S, progress: Progress) -> Callable[[S], Sequence[M]]:
        """A player for every seat of a play-out from this view.

        Given the mover's view, it answers with moves up to the end of the turn, or to one that turns up news.
        """

    def forecast(self, view: S, after: S) -> float | None:
        """The mover's final lead, or solo score, to be expected once one move has ended the turn at `after`.

        None where no estimate is true enough on average to stand in for the rest of a play-out.
        """

    def sources(self, view: S, end: S) -> Mapping[str, Source]:
        """All the final points of the mover in `view`, by words that can follow a number: "in bees"."""

    def reason(self, view: S, move: M) -> str:
        """One short sentence on what a legal move is good for."""

    def passed_over(self, view: S, move: M) -> str:
        """One short sentence if the board promises more points for another move, and that needs saying."""

    def change_of_plan(self, before: S, made: Sequence[M], view: S, move: M) -> str:
        """One short sentence if `move` is not what the reason for `made[0]` led one to expect. Else empty.

        The moves `made`, all of this turn, led from `before` to `view`.
        """
