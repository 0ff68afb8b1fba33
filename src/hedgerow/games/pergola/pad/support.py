"""Pergola on the score pad: a garden's pieces, counted level by level."""

from collections.abc import Iterator, Sequence

from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.scene import Scene
from hedgerow.engine.words import counted
from hedgerow.files.document import Document
from hedgerow.games.pergola.board.targets import part
from hedgerow.games.pergola.rules.components import Components
from hedgerow.games.pergola.rules.pieces import LEAF_PILES, Bonus, Pile, Pot
from hedgerow.games.pergola.rules.state import State
from hedgerow.games.pergola.schema.counts import LEAF_UNIT, bare_flowers, numbered, without_unit
from hedgerow.games.pergola.schema.position import FLOWER_KEYS, Position, read_position
from hedgerow.pad.support import Choice, Doubt, Field, Typed, field_at

_LEAVES = ("leaves", "leaf_colours")

# Each key of a typed position, the part of the picture that shows it if one does, and what is asked.
_ASKED = {
    "hollyhocks": ("hollyhocks", "The heights of red, yellow and blue, as in 532."),
    "butterflies": ("hollyhocks", "How many on each level, from the ground up, as in 2101."),
    "magnolias": ("magnolias", "The pieces on each level, from the ground up, as in 1232."),
    "ladybugs": ("magnolias", "How many on each level, from the ground up, as in 013."),
    "small_buttercups": ("buttercups", "The bees on each pink one, 0 or 1, as in 110."),
    "large_buttercups": ("buttercups", "The bees on each blue one, 0 to 2, as in 201."),
    "lavender_leaves": ("lavender", "How many?"),
    "lavender_flowers": ("lavender", "The bees on each flower, 0 to 3, as in 31."),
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
        """Noughts may be flowers with no bees, which can score, or a way to say that there are none."""
        if field.path[0] not in FLOWER_KEYS or not (number := bare_flowers(text)):
            return ()
        flowers = Choice(str([0] * number), f"{counted(number, 'flower')} with no bees")
        none = Choice("none", f"no {field.name}")
        return (none, flowers) if number == 1 else (flowers, none)

    def entered(self, position: Typed, field: Field, text: str) -> Typed:
        key = str(field.path[0])
        if key == "leaves" and (leaves := without_unit(text, LEAF_UNIT)).isdecimal():
            # Until the colours are entered, they are the nearest number that could be.
            colours = max(len(set(self._read(position).leaves.leaves)), 1)
            text = f"{int(leaves)} in {min(int(leaves), colours)} colours"
        typed = {name: value for name, value in position.items() if (key, name) != ("leaves", "leaf_colours")}
        if key == "leaf_colours":
            typed.setdefault("leaves", 0)
        read = read_position(self.components, Document({**typed, key: text}, {(): ""}))
        if not read.leaves.counted:
            raise ValueError("say how many leaves there are; their colours are asked next")
        return {**position, **{each: _value(read, each) for each in (_LEAVES if key in _LEAVES else (key,))}}

    def shown(self, position: Typed) -> dict[Field, str]:
        read = self._read(position)
        return {field: _words(read, str(field.path[0])) for field in self.fields}

    def finished(self, positions: Sequence[Document]) -> State:
        """A finished game with these gardens. The rest of the table is bare."""
        gardens = tuple(read_position(self.components, each).garden() for each in positions)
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


def _value(read: Position, key: str) -> int | list[object] | dict[str, int]:
    """A key's value as the pad's file keeps it."""
    if key in _LEAVES:
        return len(read.leaves.leaves if key == "leaves" else set(read.leaves.leaves))
    value = getattr(read, key)
    if isinstance(value, tuple):
        return [each if isinstance(each, int) else str(each) for each in value]
    return value if isinstance(value, int) else dict(value)


def _words(read: Position, key: str) -> str:
    match _value(read, key):
        case dict(counts):
            return " ".join(map(str, counts.values())) if any(counts.values()) else ""
        case [str(), *_] as names:
            return ", ".join(map(str, names)).replace("-", " ")
        case [_, *_] as row if key in FLOWER_KEYS:
            bees, flowers = " ".join(map(str, row)), counted(len(row), "flower")
            return f"{bees} ({flowers})" if any(row) else f"{flowers} (no bees)"
        case [_, *_] as row:
            return " ".join(map(str, row))
        case number:
            return str(number or "")
