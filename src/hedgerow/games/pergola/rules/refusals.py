"""Which rule forbids a move that is known to be illegal."""

from hedgerow.engine.words import a_or_an, counted, listed
from hedgerow.games.pergola.rules.components import Components
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.homes import Spot
from hedgerow.games.pergola.rules.legality import shortfall
from hedgerow.games.pergola.rules.moves import (
    Drip,
    End,
    Fill,
    Flutter,
    Fly,
    Grow,
    Hang,
    Jump,
    Land,
    Move,
    Pass,
    Swap,
    Take,
    Twin,
)
from hedgerow.games.pergola.rules.names import (
    PLANTS_NEEDED,
    action_name,
    flower_name,
    item_name,
    label_of,
    space_name,
)
from hedgerow.games.pergola.rules.pieces import BEE_SPACES, Action, Item, Lantern
from hedgerow.games.pergola.rules.state import Pending, State, Task

_FIRST = {
    Task.PICK: "take a tool first",
    Task.ENRICH: "place the tool's items first",
    Task.PAIR: "the new pair of lavender leaves needs a flower or a dragonfly first",
    Task.GAIN: "place the insect that you have gained first",
    Task.HONEY: "fill a honey pot first",
    Task.TWIN: "use the twin lantern or pass first",
}


def explain(components: Components, state: State, move: Move) -> str:
    garden, pending = state.garden, state.owed[0] if state.owed else None
    if isinstance(move, Swap):
        return _swap(garden, pending)
    if isinstance(move, Twin) and Lantern.TWIN not in garden.lanterns:
        return "you have no unused twin lantern"
    if pending is None:
        return "nothing is left to do but end the turn"
    match pending.task, move:
        case Task.PICK, Take(space):
            return f"there is no tool on space {space}"
        case Task.ENRICH | Task.GAIN, Grow(plant, level):
            return _not_gained(pending, plant) or f"no open bud leads to level {level} of the magnolia"
        case Task.ENRICH | Task.GAIN, Hang(lantern):
            return _not_gained(pending, lantern)
        case (Task.ENRICH | Task.GAIN, Land(spot)) | (Task.TWIN, Twin(spot)):
            return _not_gained(pending, spot.insect) or _no_landing(garden, spot)
        case Task.HONEY, Fill(pot):
            return f"the {pot} pot is full already"
        case Action.FLUTTER, Flutter(source, spot):
            return _flutter(garden, pending, source, spot)
        case Action.BIRD, Fly(pile):
            return "a leaf must be taken while any is left" if pile is None else f"pile {pile} has no leaf"
        case Action.JUMP, Jump(lily):
            return _jump(components, state, lily)
        case Action.DRIP, Drip(source, space):
            return _drip(components, garden, source, space)
        case Task.TWIN, _ if len(state.owed) == 1:
            return "use the twin lantern or end the turn"
        case Task() as task, _:
            return _FIRST[task]
    name = action_name(Action(pending.task))
    if isinstance(move, End | Pass):
        return "end the turn to decline this" if pending.optional else f"the {name} must be done"
    return "the step now is a flutter" if pending.flutters else f"the action now is the {name}"


def _swap(garden: Garden, pending: Pending | None) -> str:
    if Lantern.SWAP not in garden.lanterns:
        return "you have no unused swap lantern"
    if pending and pending.swappable:
        return "a swap lantern gives one of the other three actions"
    return "a swap lantern is used once a turn, after the tool's items and before the action"


def _not_gained(pending: Pending, item: Item) -> str:
    if item in pending.items:
        return ""
    due = listed([a_or_an(item_name(due)) for due in pending.items], "or")
    return f"you have {due} to place, not {a_or_an(item_name(item))}"


def _no_landing(garden: Garden, spot: Spot) -> str:
    if spot.loose:
        return f"{a_or_an(spot.insect)} must land while there is a free space"
    if spot.flower is None:
        return f"level {spot.level} has no free space for {a_or_an(spot.insect)}"
    if spot.bees == BEE_SPACES[spot.flower] and spot.bees in garden.flowers.of(spot.flower):
        return f"that {flower_name(spot.flower)} is full"
    return f"there is no {flower_name(spot.flower)} with {counted(spot.bees, 'bee')} and room for another"


def _flutter(garden: Garden, pending: Pending, source: Spot, spot: Spot) -> str:
    home = garden.home(spot.insect)
    if not home.insects_at(source):
        return f"there is no {spot.insect} there to move"
    if source == pending.moved and home.insects_at(source) == 1:
        return "the second flutter must move a different insect"
    if spot.loose:
        return "a flutter never sets an insect loose"
    if spot in home.changed(source, -1).free() or spot == source:
        return "that flutter would change nothing"
    return _no_landing(garden, spot)


def _jump(components: Components, state: State, lily: str | None) -> str:
    lilies, garden = components.pond.lilies, state.garden
    if lily is None:
        return "the frog stays only when it has nowhere to go"
    if lily not in lilies:
        return f"the pond has no lily {lily}"
    if lily == garden.frog:
        return "the frog must leave the lily that it is on"
    if garden.frog and lily not in lilies[garden.frog].neighbours:
        return f"lily {label_of(lily)} shares no side with the frog's lily, {label_of(garden.frog)}"
    stack = state.stack_on(lily)
    assert stack is not None
    need, missing = components.pond.needs[stack.requirement], shortfall(components, state, garden, lily)
    plants = counted(need, *PLANTS_NEEDED[stack.requirement])
    return f"lily {label_of(lily)} needs {plants}, and you are {missing} short"


def _drip(components: Components, garden: Garden, source: str | None, space: str | None) -> str:
    if source is None or space is None:
        return "a drop must move while one can"
    if source not in garden.drops:
        return f"you have no drop on {space_name(source)}"
    if space not in components.cascade.paths[source]:
        return f"no path leads down from {space_name(source)} to {space_name(space)}"
    return "your two drops never share a space"
