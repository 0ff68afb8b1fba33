"""What a game's board must do: lay out one position, and turn a cursor into moves.

The screen around it draws the heading, the log, the prompt and the keys. It keeps `u r t w v g q ?` for
itself, and hands on `h j k l` as arrows.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.scene import Scene
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.drawing.text import Line

S = TypeVar("S")
M = TypeVar("M")

SMALLEST = (80, 24)
ROOMY = (120, 36)
"""From this size of terminal a board gets all but five rows. Below it, it gets all but six."""

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


@dataclass(frozen=True)
class BoardInput(Generic[S]):
    """All that a board is told."""

    view: S
    """In a puzzle this is the whole state, and the board shows what is to come."""
    names: tuple[str, ...]
    seat: int
    """Whose village or garden is in front."""
    active: bool
    """Whether that seat is moving at this keyboard. If not, the cursor only looks at things."""
    points: bool = True
    """Whether running scores and previews are shown."""
    tips: bool = False
    """Whether the table allows help with counting cards."""
    foresight: bool = True
    """Whether previews may find the best whole turn. In a puzzle that would often be the solution."""


class KeyHint(NamedTuple):
    """A key that is shown with what it does. Clicking the hint presses the key."""

    key: str
    """Textual's name for it, the character itself, or "arrows"."""
    action: str


class Prompt(NamedTuple):
    lines: Sequence[Line]
    """What to do and what it would bring. Wrapped to 78 cells, it must fit two rows."""
    keys: Sequence[KeyHint]
    """Most needed first. Those that don't fit in the row of keys are dropped."""
    change: int | None = None
    """The change in score that the cursor's move would make."""
    capitals: str = ""
    """Capital letters that name choices on the board. Any other is read as its small letter."""
    question: str = ""
    """Names a question that the board has opened, which the key that opened it must not answer if held."""


class Focus(NamedTuple):
    """The thing under the cursor, for help."""

    topic: str
    lines: Sequence[str] = ()
    """Its arithmetic on the present board."""


@dataclass(frozen=True)
class Play(Generic[M]):
    """Make these moves in order. One that the table has just made as forced is skipped."""

    moves: tuple[M, ...]


@dataclass(frozen=True)
class Refuse:
    """Say which rule forbids this."""

    reason: str


class Visit(NamedTuple):
    """The mouse's target on a rival's miniature. The screen answers a click on it by showing that board."""

    seat: int


class Flight(NamedTuple):
    """A piece on its way. Each end names a target or an anchor of the scene."""

    source: Hashable
    """On the board before the move."""
    destination: Hashable
    """On the board after it. The points won appear at the last flight's destination."""
    name: str = ""
    """The art of what flies. Without it, all that stands within the destination does."""
    tint: str = ""


Reply: TypeAlias = Play[M] | Refuse | bool
"""True if the board used the input itself. An unused Escape steps back a move."""


class Board(Protocol[S, M]):
    art: Path
    """The folder of the game's art."""

    def lay_out(self, area: Rect, sizes: SpriteSizes) -> Scene:
        """The table, with a target for all that can be pointed at."""

    def flights(self, before: BoardInput[S], move: M) -> Sequence[Flight]:
        """What was seen to move when this move led from `before` to this board."""

    def portrait_sizes(self, sizes: SpriteSizes) -> Sequence[tuple[int, int]]:
        """The sizes that `lay_out_portrait` can fill with nothing left out, smallest first."""

    def lay_out_portrait(self, area: Rect, sizes: SpriteSizes) -> Scene:
        """The seat's village or garden alone, to be admired: no cursor, hand, supply or rival."""

    def prompt(self) -> Prompt: ...

    def press(self, key: str) -> Reply[M]: ...

    def point(self, target: Hashable, click: bool) -> Reply[M]:
        """The mouse is over, or has clicked, one of the board's targets."""

    def suggest(self, move: M) -> None:
        """Mark a legal move, and put the cursor where Enter makes it."""

    def under_cursor(self) -> tuple[M, ...]:
        """The moves that Enter would make now, if any."""

    def focus(self) -> Focus: ...
