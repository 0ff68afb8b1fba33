"""What each move does. A move deals with the first decision owed, and may put new ones before the rest."""

from functools import cache
from typing import TypeAlias

from hedgerow.games.pergola.rules.components import Components
from hedgerow.games.pergola.rules.garden import Garden, among, without
from hedgerow.games.pergola.rules.homes import Spot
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
    Pair,
    Pass,
    Swap,
    Take,
    Twin,
)
from hedgerow.games.pergola.rules.pieces import INSECTS, Action, Insect, Item, Lantern, Plant, Tool
from hedgerow.games.pergola.rules.state import PICKING, Pending, State, Task

Owed: TypeAlias = tuple[Pending, ...]

_ACTIONS = {
    Action.FLUTTER: Pending(Action.FLUTTER, optional=True, flutters=2),
    Action.BIRD: Pending(Action.BIRD),
    Action.JUMP: Pending(Action.JUMP),
    Action.DRIP: Pending(Action.DRIP),
}
_SWAPPABLE = {action: pending._replace(swappable=True) for action, pending in _ACTIONS.items()}
_LEAF_FLUTTER = Pending(Action.FLUTTER, optional=True, flutters=1)
_GAIN = {insect: Pending(Task.GAIN, (insect,)) for insect in Insect}
_HONEY, _PAIR = Pending(Task.HONEY), Pending(Task.PAIR)
_GAIN_ANY = Pending(Task.GAIN, INSECTS)
_AGAIN = {
    Lantern.JUMP: Pending(Action.JUMP, optional=True),
    Lantern.DRIP: Pending(Action.DRIP, optional=True),
}


def advance(components: Components, state: State, move: Move) -> State:
    # The commonest moves come first, since search makes millions of them.
    match move:
        case Land():
            return _land(components, state, move)
        case Flutter():
            return _flutter(components, state, move)
        case Grow():
            return _grow(state, move)
        case Drip():
            return _drip(components, state, move)
        case Jump():
            return _jump(components, state, move)
        case Take():
            return _take(components, state, move)
        case End():
            return _clean_up(state)
        case Fly():
            return _fly(state, move)
        case Fill():
            return _fill(state, move)
        case Twin():
            return _twin(components, state, move)
        case Hang():
            return _hang(state, move)
        case Pair():
            return _next(state, state.garden.with_pair(move.flower))
        case Swap():
            return _next(state, state.garden.using(Lantern.SWAP), (_ACTIONS[move.action],))
        case Pass():
            return _next(state, state.garden)


def _next(state: State, garden: Garden, owed: Owed = ()) -> State:
    """The state with the mover's garden replaced, and `owed` in place of the decision just made."""
    gardens = list(state.gardens)
    gardens[state.seat] = garden
    return state._replace(gardens=tuple(gardens), owed=owed + state.owed[1:])


def _other_item(state: State, placed: Item) -> Owed:
    pending = state.owed[0]
    if len(pending.items) > 1 and pending.task is Task.ENRICH:
        return _enrich(without(pending.items, placed))
    return ()


@cache
def _enrich(items: tuple[Item, ...]) -> Owed:
    return (Pending(Task.ENRICH, items),) if items else ()


def _honey(components: Components, garden: Garden) -> Owed:
    # The pots filled so far tell which thresholds have been touched.
    thresholds, filled = components.tables.honey_thresholds, len(garden.pots)
    due = filled < len(thresholds) and garden.flowers.on_buttercups >= thresholds[filled]
    return (_HONEY,) if due else ()


def _after_gaining(components: Components, garden: Garden, insect: Insect) -> Owed:
    owed = _honey(components, garden)
    if Lantern.TWIN in garden.lanterns:
        owed += (Pending(Task.TWIN, (insect,), optional=True),)
    return owed


def _once_more(garden: Garden, lantern: Lantern) -> Owed:
    return (_AGAIN[lantern],) if lantern in garden.lanterns else ()


def _take(components: Components, state: State, move: Take) -> State:
    index = move.space - 1
    tool = state.row[index]
    enrich = _enrich(tool.items) if tool else ()
    return state._replace(taken=index, owed=(*enrich, _SWAPPABLE[components.actions[index]]))


def _grow(state: State, move: Grow) -> State:
    garden = state.garden.with_plant(move.plant, move.level)
    paired = garden.lavender % 2 == 0 and move.plant is Plant.LAVENDER
    return _next(state, garden, ((_PAIR,) if paired else ()) + _other_item(state, move.plant))


def _hang(state: State, move: Hang) -> State:
    return _next(state, state.garden.with_lantern(move.lantern), _other_item(state, move.lantern))


def _land(components: Components, state: State, move: Land) -> State:
    garden, insect = state.garden.with_insect(move.spot), move.spot.insect
    return _next(state, garden, _after_gaining(components, garden, insect) + _other_item(state, insect))


def _twin(components: Components, state: State, move: Twin) -> State:
    garden = state.garden.using(Lantern.TWIN).with_insect(move.spot)
    return _next(state, garden, _after_gaining(components, garden, move.spot.insect))


def _fill(state: State, move: Fill) -> State:
    garden = state.garden
    return _next(state, garden._replace(pots=among(garden.pots, move.pot)))


def _flutter(components: Components, state: State, move: Flutter) -> State:
    garden = state.garden.with_insect(move.spot, move.source)
    owed = _honey(components, garden)
    if state.owed[0].flutters > 1:
        owed += (_second_flutter(move.spot),)
    return _next(state, garden, owed)


@cache
def _second_flutter(first: Spot) -> Pending:
    """The offer to flutter any insect but the one that has just landed at `first`."""
    return Pending(Action.FLUTTER, optional=True, flutters=1, moved=first.once_landed())


def _fly(state: State, move: Fly) -> State:
    garden = state.garden
    if move.pile is None:
        return _next(state, garden, (_GAIN_ANY,))
    pile = state.leaves[move.pile - 1]
    leaf, leaves = pile[0], (*state.leaves[: move.pile - 1], pile.rest, *state.leaves[move.pile :])
    state = state._replace(leaves=leaves, gone=(*state.gone, leaf))
    if leaf.insect is None:
        # Looking ahead on a view has reached a masked leaf, which promises nothing.
        return _next(state, garden)
    owed = (_GAIN[leaf.insect], _LEAF_FLUTTER) if leaf.flutter else (_GAIN[leaf.insect],)
    return _next(state, garden._replace(leaves=among(garden.leaves, leaf.colour)), owed)


def _jump(components: Components, state: State, move: Jump) -> State:
    garden = state.garden
    if move.lily is None:
        return _next(state, garden)
    if state.owed[0].optional:
        garden = garden.using(Lantern.JUMP)
    garden = garden._replace(frog=move.lily)
    owed = _once_more(garden, Lantern.JUMP)
    if insect := components.pond.lilies[move.lily].insect:
        return _next(state, garden, (_GAIN[insect], *owed))
    stack = state.stack_on(move.lily)
    if stack and stack.requirement not in garden.caught:
        garden = garden.with_dragonfly(stack.dragonflies[0])
        garden = garden._replace(caught=among(garden.caught, stack.requirement))
        left = stack._replace(dragonflies=stack.dragonflies[1:])
        state = state._replace(stacks=tuple(left if other is stack else other for other in state.stacks))
    return _next(state, garden, owed)


def _drip(components: Components, state: State, move: Drip) -> State:
    garden = state.garden
    if state.owed[0].optional:
        garden = garden.using(Lantern.DRIP)
    gain = _GAIN_ANY
    if move.source and move.space:
        garden = garden._replace(drops=among(without(garden.drops, move.source), move.space))
        if insect := components.cascade.insects.get(move.space):
            gain = _GAIN[insect]
    return _next(state, garden, (gain, *_once_more(garden, Lantern.DRIP)))


def leaving(state: State) -> list[Tool]:
    """The tools that leave the row at clean-up: the one taken, and in a solo game the rightmost other."""
    taken = [tool for index, tool in enumerate(state.row) if tool and index == state.taken]
    if len(state.gardens) > 1:
        return taken
    return taken + _others(state)[-1:]


def _others(state: State) -> list[Tool]:
    taken = state.taken
    return [tool for index, tool in enumerate(state.row) if tool and index != taken]


def _clean_up(state: State) -> State:
    """End the turn. The tools that stay slide to the right, and new ones fill the row from the left."""
    turn, tools, spaces = state.turn + 1, state.tools, len(state.row)
    kept = _others(state) if len(state.gardens) > 1 else _others(state)[:-1]
    while tools and len(kept) < spaces and turn < state.last_turn:
        kept.insert(0, tools[0])
        tools = tools.rest
    return state._replace(
        row=(*[None] * (spaces - len(kept)), *kept),
        tools=tools,
        last_turn=state.last_turn if kept else turn,
        turn=turn,
        taken=None,
        owed=PICKING,
        gone=(*state.gone, *leaving(state)),
    )
