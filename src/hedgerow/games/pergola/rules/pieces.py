"""The things in the box."""

from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, TypeAlias, TypeVar

T = TypeVar("T", covariant=True)


class Plant(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    BLUE = "blue"
    SINGLE = "single"
    DOUBLE = "double"
    SMALL = "small"
    LARGE = "large"
    LAVENDER = "lavender"


class Insect(StrEnum):
    """The insects that land and flutter. Dragonflies do neither."""

    BEE = "bee"
    BUTTERFLY = "butterfly"
    LADYBUG = "ladybug"


class Lantern(StrEnum):
    DRIP = "drip"
    JUMP = "jump"
    TWIN = "twin"
    SWAP = "swap"


class Flower(StrEnum):
    """What a bee can land on."""

    SMALL = "small"
    LARGE = "large"
    LAVENDER = "lavender"


class Dragonfly(StrEnum):
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"


class Action(StrEnum):
    FLUTTER = "flutter"
    BIRD = "bird-flight"
    JUMP = "frog-jump"
    DRIP = "water-drip"


class Pot(StrEnum):
    BUTTERFLIES = "butterflies"
    LADYBUGS = "ladybugs"
    LANTERNS = "lanterns"
    LEAVES = "leaves"


class Bonus(StrEnum):
    """The bottom spaces of the cascade."""

    DRAGONFLIES = "dragonflies"
    HONEY = "honey"
    INSECT_SETS = "insect-sets"


class Requirement(StrEnum):
    """The plant that a stack of dragonflies asks for."""

    HOLLYHOCKS = "hollyhocks"
    MAGNOLIAS = "magnolias"
    BUTTERCUPS = "buttercups"
    LAVENDER = "lavender"


Item: TypeAlias = Plant | Insect | Lantern

INSECTS = tuple(Insect)
FLOWERS = tuple(Flower)
DRAGONFLIES = tuple(Dragonfly)
HOLLYHOCKS = (Plant.RED, Plant.YELLOW, Plant.BLUE)
BUDS = {Plant.SINGLE: 1, Plant.DOUBLE: 2}
BUTTERCUPS = {Plant.SMALL: Flower.SMALL, Plant.LARGE: Flower.LARGE}
BEE_SPACES = {Flower.SMALL: 1, Flower.LARGE: 2, Flower.LAVENDER: 3}
LEAF_PILES = 3
START = "start"
"""The top of the cascade."""


class Tool(NamedTuple):
    kind: str
    items: tuple[Item, ...] = ()
    """Empty for a tool that is masked in a view."""

    def __str__(self) -> str:
        return f"{self.kind} {'+'.join(self.items)}"


class Leaf(NamedTuple):
    colour: str
    insect: Insect | None
    flutter: bool = False

    def __str__(self) -> str:
        return f"{self.colour} {self.insect}{' flutter' if self.flutter else ''}"


MASKED_LEAF = Leaf("", None)


class Stack(NamedTuple):
    """The dragonflies left on a lily, top first."""

    lily: str
    requirement: Requirement
    dragonflies: tuple[Dragonfly, ...]


class Pile(tuple[T, ...]):
    """A face-down pile, top first. It remembers its hash and its rest, which search asks for endlessly."""

    @cached_property
    def rest(self) -> "Pile[T]":
        return Pile(self[1:])

    @cached_property
    def _hash(self) -> int:
        return super().__hash__()

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[object, ...]:
        # Another process hashes strings differently.
        return Pile, (tuple(self),)
