"""What a game must supply to have puzzles."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Generic, NamedTuple, Protocol, TypeVar

from hedgerow.engine.chance import Chance
from hedgerow.engine.game import Game, M, S
from hedgerow.puzzles.solver import Bound, Rule

T = TypeVar("T")

TURNS = range(1, 5)
"""How long a puzzle can be. Codes depend on this."""


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    MASTER = "master"


class Pick(Protocol):
    def __call__(self, options: Sequence[T], /) -> T:
        """The option that the code names next."""


class Codec(Protocol[S]):
    """A position as a run of choices. Codes in the wild depend on it, so it must never change."""

    def edition_data(self) -> object:
        """All about the components that can affect a puzzle, as JSON values, whatever the files' order."""

    def build(self, pick: Pick) -> S:
        """The position that the choices describe. Raises `BadCode` if it makes no sense."""

    def choices(self, state: S) -> Iterable[object]:
        """What `build` must be told, in order, to arrive at this position."""


class Rung(NamedTuple, Generic[S, M]):
    """What is wanted for one puzzle of a ladder."""

    title: str
    level: Level
    turns: int
    needs: tuple[Rule[S, M], ...] = ()
    """The target must be out of reach without each of these kinds of move."""
    lesson: str = ""
    """The rule that they turn on, in a sentence of one row."""
    spares: Rule[S, M] | None = None
    """The target must be within reach without these moves, which would muddle the lesson."""


class PuzzleSupport(Protocol[S, M]):
    @property
    def game(self) -> Game[S, M]: ...

    @property
    def bound(self) -> Bound[S]: ...

    @property
    def codec(self) -> Codec[S]: ...

    @property
    def rungs(self) -> Sequence[Rung[S, M]]: ...

    def turns(self, level: Level) -> int:
        """How long a new puzzle of this level is."""

    def position(self, chance: Chance, level: Level, turns: int) -> S | None:
        """A moment of a solo game, to end after `turns`. None if this deal gave none worth trying."""

    def aim(self, state: S, move: M, end: S) -> str:
        """For the first hint: what a line from `move` to `end` does, as in "draws a green now"."""

    def piece_hint(self, state: S, move: M) -> str:
        """The second hint: which piece the move uses."""
