"""The art of each piece, and its tint."""

from functools import cache
from itertools import cycle
from typing import NamedTuple

from hedgerow.games.pergola.rules.pieces import BUDS, BUTTERCUPS, HOLLYHOCKS, Dragonfly, Item, Lantern, Plant

_LEAF_SHAPES = 5
_LEAF_TINTS = ("green", "yellow", "orange", "red", "brown", "teal", "purple", "grey", "blue", "pink", "white")
_FROG_TINTS = 4
_TOOLS = ("shovel", "rake", "trowel", "hoe")


class Art(NamedTuple):
    name: str
    tint: str = ""


def item_art(item: Item) -> Art:
    """A plant, an insect or a lantern, as it is on a tool."""
    if isinstance(item, Lantern):
        return lantern_art(item)
    if item in HOLLYHOCKS:
        return Art("hollyhock", item.value)
    if item in BUDS:
        return Art(f"magnolia-{item}")
    if item in BUTTERCUPS:
        return Art(f"buttercup-{item}")
    return Art("lavender-leaf" if item is Plant.LAVENDER else item.value)


def lantern_art(lantern: Lantern, used: bool = False) -> Art:
    return Art(f"lantern-{lantern}{'-used' if used else ''}")


def dragonfly_art(size: Dragonfly) -> Art:
    return Art(f"dragonfly-{size}")


def tool_art(kind: str) -> Art:
    """Its head, and the tint of the whole. A kind that an owner has named is a fork."""
    name = f"tool-{tool if (tool := kind.removesuffix('s')) in _TOOLS else 'other'}"
    return Art(name, name)


def frog_art(seat: int) -> Art:
    return Art("frog", f"frog-{seat % _FROG_TINTS + 1}")


def leaf_art(colour: str, colours: tuple[str, ...]) -> Art:
    """`colours` are those of the game's leaves. Any other, as a score pad may hold, comes after them."""
    return _leaves(tuple(dict.fromkeys((*colours, colour))))[colour]


@cache
def _leaves(colours: tuple[str, ...]) -> dict[str, Art]:
    """Each has a shape of its own while shapes last. A name that means nothing to us takes a spare tint."""
    spare = cycle([tint for tint in _LEAF_TINTS if tint not in colours] or _LEAF_TINTS)
    tints = (colour if colour in _LEAF_TINTS else next(spare) for colour in colours)
    return {
        colour: Art(f"leaf-{index % _LEAF_SHAPES + 1}", f"leaf-{tint}")
        for index, (colour, tint) in enumerate(zip(colours, tints, strict=True))
    }
