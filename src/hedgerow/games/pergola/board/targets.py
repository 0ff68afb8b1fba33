"""All that the cursor can be on."""

from enum import StrEnum
from typing import NamedTuple, TypeAlias, TypeGuard

from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.homes import Spot
from hedgerow.games.pergola.rules.pieces import Action, Flower, Insect


class TargetKind(StrEnum):
    TOOL = "tool"
    ACTION = "action"
    PILE = "pile"
    LILY = "lily"
    SPACE = "space"
    POT = "pot"
    LANTERN = "lantern"
    PART = "part"
    """A part of the garden, named by its row of the score pad."""
    PAIR = "pair"
    """One of the two ways to finish a pair of lavender leaves."""


class NamedTarget(NamedTuple):
    kind: TargetKind
    name: str

    @property
    def number(self) -> int:
        """Tools and piles are named by number."""
        return int(self.name)


class Perch(NamedTuple):
    """One insect's place in the picture, where a `Spot` is any of several. A magnolia bud is one too."""

    insect: Insect
    level: int = 0
    flower: Flower | None = None
    order: int = 0
    """Which piece of the level, or which flower of the kind, oldest first."""
    space: int = 0
    """Which of the flower's spaces."""


Target: TypeAlias = NamedTarget | Perch


def part(category: str) -> NamedTarget:
    return NamedTarget(TargetKind.PART, category)


def is_a(target: Target | None, kind: TargetKind) -> TypeGuard[NamedTarget]:
    return isinstance(target, NamedTarget) and target.kind is kind


def panel_of(target: Target | None) -> Action | None:
    """The action on whose board the target is."""
    boards = {TargetKind.PILE: Action.BIRD, TargetKind.LILY: Action.JUMP, TargetKind.SPACE: Action.DRIP}
    return boards.get(target.kind) if isinstance(target, NamedTarget) else None


def on_panel(action: Action, target: Target) -> bool:
    return panel_of(target) is action


def on_tools(target: Target) -> bool:
    return is_a(target, TargetKind.TOOL) or is_a(target, TargetKind.ACTION)


def arrival(garden: Garden, spot: Spot) -> Perch:
    """Where an insect that lands at the spot will be drawn."""
    if spot.flower:
        return Perch(spot.insect, 0, spot.flower, garden.flowers.of(spot.flower).index(spot.bees), spot.bees)
    return Perch(
        spot.insect, spot.level, order=garden.home(spot.insect).insects_at(spot) if spot.level else 0
    )


def departure(garden: Garden, spot: Spot) -> Perch:
    """Where the insect is drawn that a flutter from the spot moves."""
    first = arrival(garden, spot)
    if spot.flower:
        alike = garden.flowers.of(spot.flower).count(spot.bees)
        return first._replace(order=first.order + alike - 1, space=spot.bees - 1)
    return first._replace(order=max(0, first.order - 1))


def spot_at(garden: Garden, perch: Perch) -> Spot:
    if perch.flower is None:
        return Spot(perch.insect, perch.level)
    # A flower that is only previewed has no bees.
    bees = sum(garden.flowers.of(perch.flower)[perch.order : perch.order + 1])
    return Spot(perch.insect, 0, perch.flower, bees)
