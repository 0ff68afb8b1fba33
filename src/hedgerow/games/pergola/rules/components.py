"""What the data files say, as plain values."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from hedgerow.games.pergola.rules.pieces import (
    Action,
    Bonus,
    Dragonfly,
    Flower,
    Insect,
    Leaf,
    Pot,
    Requirement,
    Tool,
)


class Lily(NamedTuple):
    insect: Insect | None
    """None on a lily that holds dragonflies."""
    neighbours: tuple[str, ...]
    row: int
    column: int
    """In half lilies, so that a row can nest between two others."""


@dataclass(frozen=True)
class Pond:
    lilies: Mapping[str, Lily]
    needs: Mapping[Requirement, int]
    stacks: Mapping[int, tuple[Dragonfly, ...]]
    """Each stack at set-up, top first, by the number of players."""

    @property
    def dragonfly_lilies(self) -> list[str]:
        return [name for name, lily in self.lilies.items() if lily.insect is None]


@dataclass(frozen=True)
class Cascade:
    paths: Mapping[str, tuple[str, ...]]
    """Where a drop can go from each space. The bottom spaces, named by their bonuses, lead nowhere."""
    insects: Mapping[str, Insect]
    """What each space gives, but for the start and the bottom."""
    rows: tuple[tuple[str, ...], ...]
    """Every space, from the start down to the bottom."""


class Rate(NamedTuple):
    """So many points for each whole group of `per` things."""

    points: int
    per: int = 1

    def of(self, things: int) -> int:
        return things // self.per * self.points


@dataclass(frozen=True)
class Tables:
    """The points for everything.

    A table's first entry is for level, or count, one. Its last holds for all beyond.
    """

    hollyhock_sets: tuple[int, ...]
    butterflies: tuple[int, ...]
    magnolias: tuple[int, ...]
    ladybugs: tuple[int, ...]
    buttercup_pair: int
    full_flowers: Mapping[Flower, int]
    lavender_leaf: int
    dragonflies: Mapping[Dragonfly, int]
    leaf_colour: int
    honey_thresholds: tuple[int, ...]
    pots: Mapping[Pot, Rate]
    bonuses: Mapping[Bonus, Rate]


@dataclass(frozen=True)
class Components:
    turns: int
    """For each player."""
    tools: Mapping[str, tuple[Tool, ...]]
    tool_order: Mapping[int, tuple[str, ...]]
    """The kinds of tool in play, in the order drawn, by the number of players."""
    actions: tuple[Action, ...]
    leaves: tuple[Leaf, ...]
    leaf_colours: tuple[str, ...]
    pond: Pond
    cascade: Cascade
    tables: Tables
