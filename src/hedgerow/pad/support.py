"""What a game supplies so that real villages or gardens can be entered, a field at a time."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol, TypeAlias, TypeVar

from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.scene import Scene
from hedgerow.files.document import Document, KeyPath

S = TypeVar("S", covariant=True)

Typed: TypeAlias = Mapping[str, object]
"""One player's position, as it would be typed into a file for `score`."""


class Field(NamedTuple):
    name: str
    path: KeyPath
    """Where its value is in a typed position."""
    question: str
    column: int
    row: int
    """Where the arrows find it."""
    waits_for: str = ""
    """A later field, before which any warning on this one would be hasty."""

    @property
    def title(self) -> str:
        """The name, to begin a line with. A space such as a1 keeps its small letter."""
        return self.name if self.name[1:].isdigit() else self.name.capitalize()


class Choice(NamedTuple):
    text: str
    """What would be typed to name it in full."""
    label: str
    note: str = ""


class Doubt(NamedTuple):
    """Why an entry is unlikely, though it can be scored."""

    field: Field
    text: str


class PadSupport(Protocol[S]):
    fields: Sequence[Field]
    """In the order in which they are asked."""
    blank: Typed
    has_cards: bool
    """Whether each field is a card, to be picked from choices, rather than a count."""

    def choices(self, field: Field, text: str) -> Sequence[Choice]:
        """What the text may stand for, likeliest first."""

    def entered(self, position: Typed, field: Field, text: str) -> Typed:
        """The position with this answer in the field.

        It is read as a file's would be. Raises `ValueError` or `BadFile` if it can't be.
        """

    def shown(self, position: Typed) -> dict[Field, str]:
        """Each field's value in a few words, or nothing if it is empty."""

    def finished(self, positions: Sequence[Document]) -> S:
        """A game that is over, with a seat for each position. Raises `BadFile` for one that can't be."""

    def doubts(self, position: Typed, others: Sequence[Typed]) -> Iterable[Doubt]:
        """What is unlikely about the position.

        `others` are the rest of the table, whose pieces came out of the same box.
        """

    def place(self, field: Field, portrait: Scene) -> Rect | None:
        """Where the field is on the portrait."""


def field_at(fields: Sequence[Field], path: KeyPath) -> Field:
    """The field that holds a place in a typed position."""
    return next(field for field in fields if path[: len(field.path)] == field.path)
