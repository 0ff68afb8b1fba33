"""The pieces and their places in words."""

from hedgerow.engine.words import YOU, counted, listed
from hedgerow.games.pergola.rules.components import Components
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.homes import Spot
from hedgerow.games.pergola.rules.legality import shortfall
from hedgerow.games.pergola.rules.names import PLANTS_NEEDED, flower_name, item_name, label_of
from hedgerow.games.pergola.rules.pieces import Flower, Leaf, Tool
from hedgerow.games.pergola.rules.scoring import BONUSES
from hedgerow.games.pergola.rules.state import State


def tool_name(tool: Tool) -> str:
    return " + ".join(map(item_name, tool.items)) or "an unseen tool"


def leaf_name(leaf: Leaf) -> str:
    if leaf.insect is None:
        return "unseen leaf"
    return f"{leaf.colour} leaf with a {leaf.insect}{' and a flutter' if leaf.flutter else ''}"


def spot_name(spot: Spot) -> str:
    if spot.flower is None:
        return f"level {spot.level}" if spot.level else "the air"
    if spot.flower is Flower.SMALL:
        return "a small buttercup"
    name = flower_name(spot.flower)
    return f"a {name} with {counted(spot.bees, 'bee')}" if spot.bees else f"an empty {name}"


def ways_down(components: Components, space: str) -> str:
    paths = components.cascade.paths[space]
    return listed([below if below in BONUSES else label_of(below) for below in paths], "or")


def space_gift(components: Components, space: str | None) -> str:
    insect = components.cascade.insects.get(space or "")
    return f"a {insect}" if insect else "any insect"


def lily_gift(components: Components, state: State, garden: Garden, lily: str) -> str:
    """What the garden's frog would gain there, were the lily open to it."""
    if insect := components.pond.lilies[lily].insect:
        return f"a {insect}"
    stack = state.stack_on(lily)
    if stack is None or stack.requirement in garden.caught:
        return "nothing"
    return f"a {stack.dragonflies[0]} dragonfly"


def lily_note(components: Components, state: State, garden: Garden, lily: str, owner: str) -> str:
    """What is on a lily, and what the garden lacks for it. With no `owner`, the garden is the reader's."""
    has, needs = (f"{owner} has", f"{owner} needs") if owner not in ("", YOU) else ("you have", "you need")
    stack = state.stack_on(lily)
    if stack is None:
        insect = components.pond.lilies[lily].insect
        return f"gives a {insect}" if insect else "has no dragonfly left"
    plants = PLANTS_NEEDED[stack.requirement]
    if stack.requirement in garden.caught:
        return f"gives nothing more: {has} its {plants[0]} dragonfly"
    need, missing = components.pond.needs[stack.requirement], shortfall(components, state, garden, lily)
    gift = f"gives a {stack.dragonflies[0]} dragonfly for {counted(need, *plants)}"
    return f"{gift}, but {needs} {missing} more" if missing else gift


def honey_note(components: Components, garden: Garden) -> str:
    bees = garden.flowers.on_buttercups
    ahead = components.tables.honey_thresholds[len(garden.pots) :]
    rest = f"the next pot fills at {ahead[0]}" if ahead else "no more pots can be filled"
    return f"{counted(bees, 'bee')} on buttercups; {rest}"
