"""Awards: lists of terms over counts of the things in a line of three spaces."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import TypeAlias

from hedgerow.games.village_green.rules.greens import FLOWERS, MOST_TREES, Colour, Feature, Green, Kind, Tree

CardLine: TypeAlias = tuple[Green | None, ...]
"""The top cards of a row or column. None is an empty space."""

HIDDEN_AWARD = "?"
"""Stands in a view for an award that can't be seen."""


class AwardKind(StrEnum):
    """What an award is mainly about. Results are stored under these words."""

    ONE_FLOWER = "one-flower awards"
    FLOWER_MIX = "flower-mix awards"
    TREES = "tree awards"
    FEATURES = "feature awards"
    SPACES = "space awards"


@dataclass(frozen=True, eq=False)
class Thing:
    """Something that can be counted in a line."""

    name: str
    plural: str
    most: int
    count: Callable[[CardLine], int]
    kind: AwardKind


def _cards_with(name: str, part: object, kind: AwardKind) -> Thing:
    def count(line: CardLine) -> int:
        return sum(part in (card.feature, card.flower, *(card.flower or ())) for card in line if card)

    return Thing(name, f"{name}s", 3, count, kind)


def _trees(line: CardLine) -> list[Tree]:
    return [tree for card in line if card for tree in card.trees]


def _species(tree: Tree) -> Thing:
    plural = "birches" if tree is Tree.BIRCH else f"{tree}s"
    return Thing(tree.value, plural, 3 * MOST_TREES, lambda line: _trees(line).count(tree), AwardKind.TREES)


def _alike(name: str, size: int) -> Thing:
    def count(line: CardLine) -> int:
        return sum(_trees(line).count(tree) // size for tree in Tree)

    return Thing(
        f"{name} of like trees", f"{name}s of like trees", 3 * MOST_TREES // size, count, AwardKind.TREES
    )


def _colours(line: CardLine) -> int:
    return len({card.flower.colour for card in line if card and card.flower})


def _kinds(line: CardLine) -> int:
    return len({card.flower.kind for card in line if card and card.flower})


def _ponds_or_gaps(line: CardLine) -> int:
    return sum(card is None or card.feature is Feature.POND for card in line)


THINGS = (
    *(_cards_with(str(flower), flower, AwardKind.ONE_FLOWER) for flower in FLOWERS),
    *(_cards_with(f"{colour} flower", colour, AwardKind.FLOWER_MIX) for colour in Colour),
    *(_cards_with(kind.value, kind, AwardKind.FLOWER_MIX) for kind in Kind),
    *(_cards_with(feature.value, feature, AwardKind.FEATURES) for feature in Feature),
    *(_species(tree) for tree in Tree),
    Thing("tree", "trees", 3 * MOST_TREES, lambda line: len(_trees(line)), AwardKind.TREES),
    _alike("pair", 2),
    _alike("trio", 3),
    Thing("tree species", "tree species", 3, lambda line: len(set(_trees(line))), AwardKind.TREES),
    Thing("colour", "colours", 3, _colours, AwardKind.FLOWER_MIX),
    Thing("flower type", "flower types", 3, _kinds, AwardKind.FLOWER_MIX),
    Thing("green card", "green cards", 3, lambda line: 3 - line.count(None), AwardKind.SPACES),
    Thing("empty space", "empty spaces", 3, lambda line: line.count(None), AwardKind.SPACES),
    Thing("pond or empty space", "ponds or empty spaces", 3, _ponds_or_gaps, AwardKind.FEATURES),
)


@dataclass(frozen=True)
class Per:
    """So much for each of a thing."""

    thing: Thing
    points: int

    def score(self, line: CardLine) -> int:
        return self.points * self.thing.count(line)


@dataclass(frozen=True)
class ByCount:
    """The points for exactly none of a thing, exactly one, and so on."""

    thing: Thing
    points: tuple[int, ...]

    def score(self, line: CardLine) -> int:
        return self.points[self.thing.count(line)]


@dataclass(frozen=True)
class Condition:
    thing: Thing
    number: int
    or_more: bool

    def holds(self, line: CardLine) -> bool:
        count = self.thing.count(line)
        return count >= self.number if self.or_more else count == self.number


@dataclass(frozen=True)
class When:
    """So much if all the conditions hold."""

    conditions: tuple[Condition, ...]
    points: int

    def score(self, line: CardLine) -> int:
        return self.points if all(condition.holds(line) for condition in self.conditions) else 0


Term: TypeAlias = Per | ByCount | When


@dataclass(frozen=True, eq=False)
class Award:
    id: str
    title: str
    terms: tuple[Term, ...]
    label: tuple[str, ...] = ()
    """A summary for small cards, where the generated one would be too long."""

    @property
    def kind(self) -> AwardKind:
        """That of the first thing that it counts."""
        first = self.terms[0]
        return (first.conditions[0] if isinstance(first, When) else first).thing.kind


@lru_cache(maxsize=1 << 16)
def award_points(award: Award, line: CardLine) -> int:
    return sum(term.score(line) for term in award.terms)
