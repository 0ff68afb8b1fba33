"""Green cards, their names, and which may lie side by side."""

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from hedgerow.engine.words import nearest, quoted


class Colour(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    PURPLE = "purple"


class Kind(StrEnum):
    ROSE = "rose"
    PETUNIA = "petunia"
    LILAC = "lilac"


class Tree(StrEnum):
    BIRCH = "birch"
    OAK = "oak"
    WILLOW = "willow"


class Feature(StrEnum):
    LAWN = "lawn"
    POND = "pond"
    STRUCTURE = "structure"


class Flower(NamedTuple):
    colour: Colour
    kind: Kind

    def __str__(self) -> str:
        return f"{self.colour} {self.kind}"


FLOWERS = tuple(Flower(colour, kind) for colour in Colour for kind in Kind)
MOST_TREES = 2


@dataclass(frozen=True, eq=False, repr=False)
class Green:
    """A green card. Only `green` makes one, so that cards alike are one object and compare at no cost."""

    name: str
    flower: Flower | None
    feature: Feature | None
    trees: tuple[Tree, ...]

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> str | tuple[object, ...]:
        return "HIDDEN" if self is HIDDEN else (green, (self.flower, self.feature, self.trees))


@cache
def green(flower: Flower | None, feature: Feature | None, trees: tuple[Tree, ...], /) -> Green:
    return Green("-".join([*(flower or ()), *([feature] if feature else trees)]), flower, feature, trees)


LAWN = green(None, Feature.LAWN, ())
HIDDEN = Green("?", None, None, ())
"""Stands in a view for a card that can't be seen."""


def fits_beside(flower: Flower | None, neighbour: Flower | None) -> bool:
    """Whether the two may be neighbours. Lawns go with anything; flowers must share a colour or a type."""
    if flower is None or neighbour is None:
        return True
    return flower.colour is neighbour.colour or flower.kind is neighbour.kind


_WORDS = {word.value: word for family in (Colour, Kind, Tree, Feature) for word in family}
SYNONYMS = {
    "blue": "purple",
    "lily": "lilac",
    "lilies": "lilac",
    "birches": "birch",
    **{f"{word}s": word for word in _WORDS},
}
_EXAMPLE = "write 'lawn', or a colour, a flower and its feature, as in 'red rose pond'"


def parse_green(text: str) -> Green:
    """A card from its words in any order. Raises `ValueError` with what would be right."""
    words = [SYNONYMS.get(word, word) for word in re.findall(r"[^\s_,+&\-]+", text.casefold())]
    words = [word for word in words if word not in ("and", "with")]
    for word in words:
        if word not in _WORDS:
            raise ValueError(f"unknown word {quoted(word)} in a green card; {nearest(word, _WORDS)}")
    if words == ["lawn"]:
        return LAWN
    parts = [_WORDS[word] for word in words]
    colours = [part for part in parts if isinstance(part, Colour)]
    kinds = [part for part in parts if isinstance(part, Kind)]
    features = [part for part in parts if isinstance(part, Feature)]
    trees = sorted(part for part in parts if isinstance(part, Tree))
    if Feature.LAWN in features:
        raise ValueError(f"{quoted(text)} is a lawn with something on it; {_EXAMPLE}")
    for found, what in ((colours, "colour"), (kinds, "flower")):
        if len(found) != 1:
            raise ValueError(f"{quoted(text)} has {'more than one' if found else 'no'} {what}; {_EXAMPLE}")
    if len(features) + bool(trees) != 1 or len(trees) > MOST_TREES:
        raise ValueError(
            f"{quoted(text)} needs one feature; give it a pond, a structure, or one or two trees"
        )
    return green(Flower(colours[0], kinds[0]), features[0] if features else None, tuple(trees))
