"""How a game is put into words. Every string is plain text, and ASCII but for people's names and data."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, TypeVar

from hedgerow.engine.events import Event

S = TypeVar("S", contravariant=True)
M = TypeVar("M", contravariant=True)


class Fold(NamedTuple):
    """What moves that differ only in an order have in common."""

    notation: str
    words: str


class Deed(NamedTuple):
    """One event of a turn, in words."""

    words: str
    brief: str = ""
    """The same without its details, if it has any."""
    weight: int = 1
    """Where room is short, the lightest is left out first."""
    follows: bool = False
    """It runs on from the one before, as "for a bee" does, and is the first detail to go."""


class Wording(Protocol[S, M]):
    def deeds(self, events: Sequence[Event]) -> list[Deed]:
        """A few words for each event of one turn: "lawn on b2". Empty for one that the others tell of.

        A move's points go to the first of its events that has words, so one that can score must have some.
        """

    def announcement(self, event: Event, names: Sequence[str]) -> str:
        """A whole sentence for an event that concerns the table, such as the last round. Else empty."""

    def move(self, view: S, move: M) -> str:
        """What a legal move would do, as an order: "place the lawn on b2"."""

    def prospect(self, view: S, move: M) -> str:
        """The most that a legal move can lead to this turn: "+5 at best". Empty if that adds nothing."""

    def fold(self, move: M) -> Fold | None:
        """What a list of moves may show in place of this one and its like."""

    def task(self, view: S) -> str:
        """What the seat to move must decide now, as a sentence."""

    def stage(self, view: S) -> str:
        """How far the game has come, in a few words: "round 7"."""

    def notice(self, view: S, names: Sequence[str]) -> str:
        """While the end is in sight, a short sentence on who still has a turn. Else empty."""

    def position(self, view: S, names: Sequence[str], points: bool) -> list[str]:
        """All that the view holds, a line at a time. Running scores are left out unless `points`."""

    def verdict(self, state: S, names: Sequence[str]) -> list[str]:
        """Sentences to go under the winner's name: why the game ended, a tie-break, a solo rating."""
