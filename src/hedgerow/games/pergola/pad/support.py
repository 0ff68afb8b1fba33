"""Pergola on the score pad: a garden's pieces, counted level by level."""

from collections.abc import Iterator, Sequence

from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.scene import Scene
from hedgerow.engine.words import listed
from hedgerow.files.document import Document
from hedgerow.files.schema import validate
from hedgerow.games.pergola.board.targets import part
from hedgerow.games.pergola.pad.counts import numbered, read_count, read_counts, read_ticks
from hedgerow.games.pergola.rules.components import Components
from hedgerow.games.pergola.rules.pieces import DRAGONFLIES, HOLLYHOCKS, INSECTS, LEAF_PILES, Bonus, Pile, Pot
from hedgerow.games.pergola.rules.state import State
from hedgerow.games.pergola.schema.position import Position
from hedgerow.pad.support import Choice, Doubt, Field, Typed, field_at

_TRIPLES = {"hollyhocks": HOLLYHOCKS, "dragonflies": DRAGONFLIES, "loose": INSECTS}
_SINGLES = ("lavender_leaves", "leaves", "leaf_colours", "lanterns")
_TICKS: dict[str, Sequence[str]] = {"honey_pots": tuple(Pot), "cascade_bonuses": tuple(Bonus)}

# Each key of a typed position, the part of the picture that shows it if one does, and what is asked.
_ASKED = {
    "hollyhocks": ("hollyhocks", "The heights of red, yellow and blue, as in 532."),
    "butterflies": ("hollyhocks", "How many on each level, from the ground up, as in 2101."),
    "magnolias": ("magnolias", "The pieces on each level, from the ground up, as in 1232."),
    "ladybugs": ("magnolias", "How many on each level, from the ground up, as in 013."),
    "small_buttercups": ("buttercups", "A digit for each pink one: its bees, 0 or 1."),
    "large_buttercups": ("buttercups", "A digit for each blue one: its bees, 0 to 2."),
    "lavender_leaves": ("lavender", "How many?"),
    "lavender_flowers": ("lavender", "A digit for each flower: its bees, 0 to 3."),
    "dragonflies": ("", "How many small, medium and large, as in 201."),
    "loose": ("", "Bees, butterflies and ladybugs on no plant, as in 102."),
    "leaves": ("leaves", "How many are in the birdhouse?"),
    "leaf_colours": ("leaves", "How many different colours have those leaves?"),
    "lanterns": ("buttercups", "How many, used or not?"),
    "honey_pots": ("buttercups", f"Which are full? {numbered(tuple(Pot))}."),
    "cascade_bonuses": ("", f"Which have a drop? {numbered(tuple(Bonus))}."),
}
_WAITS_FOR = {"lavender_leaves": "dragonflies"}


class PergolaPad:
    fields: Sequence[Field] = tuple(
        Field(key.replace("_", " "), (key,), question, 0, row, _WAITS_FOR.get(key, ""))
        for row, (key, (_, question)) in enumerate(_ASKED.items())
    )
    blank: Typed = {"game": "pergola"}  # noqa: RUF012
    has_cards = False

    def __init__(self, components: Components) -> None:
        self.components = components

    def choices(self, field: Field, text: str) -> Sequence[Choice]:
        return ()

    def entered(self, position: Typed, field: Field, text: str) -> Typed:
        key = str(field.path[0])
        if key in _TICKS:
            return {**position, key: [str(name) for name in read_ticks(text, _TICKS[key])]}
        if key == "leaves":
            # Until the colours are entered, they are the nearest number that could be.
            leaves, colours = read_count(text), len(set(self._read(position).leaves.leaves))
            return {**position, key: leaves, "leaf_colours": min(leaves, max(colours, 1))}
        if key == "leaf_colours":
            leaves = len(self._read(position).leaves.leaves)
            return {**position, "leaves": leaves, key: read_count(text) if text else min(leaves, 1)}
        if key in _SINGLES:
            return {**position, key: read_count(text)}
        counts = read_counts(text)
        if key not in _TRIPLES:
            return {**position, key: counts}
        names = [str(name) for name in _TRIPLES[key]]
        if len(counts) > len(names):
            raise ValueError(f"give three numbers, for {listed(names)}; with spaces if one is over 9")
        return {**position, key: dict(zip(names, counts, strict=False))}

    def shown(self, position: Typed) -> dict[Field, str]:
        read = self._read(position)
        return {field: _words(read, str(field.path[0])) for field in self.fields}

    def finished(self, positions: Sequence[Document]) -> State:
        """A finished game with these gardens. The rest of the table is bare."""
        gardens = tuple(validate(each, Position, self.components).garden() for each in positions)
        turns = len(gardens) * self.components.turns
        return State(
            gardens,
            row=(None,) * len(self.components.actions),
            tools=Pile(),
            leaves=(Pile(),) * LEAF_PILES,
            stacks=(),
            last_turn=turns,
            turn=turns,
        )

    def doubts(self, position: Typed, others: Sequence[Typed]) -> Iterator[Doubt]:
        for path, text in self._read(position).warnings(self.components):
            yield Doubt(field_at(self.fields, path), text)

    def place(self, field: Field, portrait: Scene) -> Rect | None:
        shown_in, _ = _ASKED[str(field.path[0])]
        return portrait.place_of(part(shown_in)) if shown_in else None

    def _read(self, position: Typed) -> Position:
        return Position.model_validate(position, context=self.components)


def _words(read: Position, key: str) -> str:
    if key in _TICKS:
        return ", ".join(getattr(read, key)).replace("-", " ")
    if key in _TRIPLES:
        counts = [number for _, number in getattr(read, key)]
        return " ".join(map(str, counts)) if any(counts) else ""
    if key in _SINGLES:
        leaves = read.leaves.leaves
        birdhouse = {"leaves": len(leaves), "leaf_colours": len(set(leaves))}
        return str((birdhouse[key] if key in birdhouse else getattr(read, key)) or "")
    return " ".join(map(str, getattr(read, key)))
