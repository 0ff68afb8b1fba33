"""What the pieces are called in a sentence."""

from hedgerow.games.pergola.rules.pieces import (
    BUDS,
    BUTTERCUPS,
    HOLLYHOCKS,
    START,
    Action,
    Flower,
    Insect,
    Item,
    Lantern,
    Plant,
    Requirement,
)
from hedgerow.games.pergola.rules.scoring import BONUSES

PLURALS = {Insect.BEE: "bees", Insect.BUTTERFLY: "butterflies", Insect.LADYBUG: "ladybugs"}

PLANTS_NEEDED = {
    Requirement.HOLLYHOCKS: ("hollyhock", "hollyhocks"),
    Requirement.MAGNOLIAS: ("magnolia", "magnolias"),
    Requirement.BUTTERCUPS: ("buttercup", "buttercups"),
    Requirement.LAVENDER: ("lavender leaf", "lavender leaves"),
}


def item_name(item: Item) -> str:
    if item in HOLLYHOCKS:
        return f"{item} hollyhock"
    if item in BUDS:
        return f"{item} magnolia"
    if item in BUTTERCUPS:
        return f"{item} buttercup"
    if item is Plant.LAVENDER:
        return "lavender leaf"
    return f"{item} lantern" if isinstance(item, Lantern) else str(item)


def flower_name(flower: Flower) -> str:
    return "lavender flower" if flower is Flower.LAVENDER else f"{flower} buttercup"


def action_name(action: Action) -> str:
    return "insect flutter" if action is Action.FLUTTER else action.replace("-", " ")


def label_of(name: str) -> str:
    """A lily's or a pool's name as it is shown. In capitals it can be a key: the screen has small letters."""
    return name.upper()


def space_name(space: str) -> str:
    if space in BONUSES:
        return f"the {space} bonus"
    return "the start" if space == START else f"pool {label_of(space)}"
