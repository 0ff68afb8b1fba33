"""The one statement of which moves are legal."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import TypeAlias

from hedgerow.games.pergola.rules.components import Components
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.homes import REMEMBERED, Home, Spot
from hedgerow.games.pergola.rules.moves import (
    END,
    PASS,
    Drip,
    Fill,
    Flutter,
    Fly,
    Grow,
    Hang,
    Jump,
    Land,
    Move,
    Pair,
    Swap,
    Take,
    Twin,
)
from hedgerow.games.pergola.rules.pieces import BUDS, START, Action, Insect, Item, Lantern, Plant, Pot
from hedgerow.games.pergola.rules.state import Pending, State, Task

Moves: TypeAlias = tuple[Move, ...]

# Equal moves are one object, which saves making them and makes `in` quick.
_take, _grow, _hang, _land, _twin = cache(Take), cache(Grow), cache(Hang), cache(Land), cache(Twin)
_flutter, _fly, _jump, _drip = cache(Flutter), cache(Fly), cache(Jump), cache(Drip)
_PAIRS = (Pair(flower=True), Pair(flower=False))
_FILLS = tuple(Fill(pot) for pot in Pot)
_SWAPS = {action: tuple(Swap(other) for other in Action if other is not action) for action in Action}


def legal_moves(components: Components, state: State) -> Moves:
    if state.turn >= state.last_turn:
        return ()
    if not state.owed:
        return (END,)
    pending, garden = state.owed[0], state.garden
    moves = _CHOICES[pending.task](components, state, garden, pending)
    if pending.swappable and Lantern.SWAP in garden.lanterns:
        moves += _SWAPS[Action(pending.task)]
    if pending.optional:
        if len(state.owed) > 1:
            moves += (PASS,)
        if all(later.optional for later in state.owed):
            moves += (END,)
    return moves


def landing_spots(home: Home) -> list[Spot]:
    """Where an insect may land. It flies loose only if there is no free space."""
    return home.free() or [Spot(home.insect)]


@lru_cache(REMEMBERED)
def landings(home: Home) -> Moves:
    return tuple(_land(spot) for spot in landing_spots(home))


@lru_cache(REMEMBERED)
def flutters(home: Home) -> tuple[Flutter, ...]:
    """Every flutter from a spot, or from the air, to a free space that changes some count."""
    moves = []
    loose = [Spot(home.insect)] if home.loose else []
    for source in loose + home.taken():
        lifted = home.changed(source, -1)
        moves += [_flutter(source, spot) for spot in lifted.free() if lifted.changed(spot, 1) != home]
    return tuple(moves)


@lru_cache(REMEMBERED)
def _branchings(branch: Plant, buds: tuple[int, ...]) -> Moves:
    return tuple(_grow(branch, level) for level, room in enumerate(buds, 1) if room)


def placements(garden: Garden, item: Item) -> Moves:
    if isinstance(item, Plant):
        return _branchings(item, garden.buds) if item in BUDS else (_grow(item),)
    return landings(garden.home(item)) if isinstance(item, Insect) else (_hang(item),)


def shortfall(components: Components, state: State, garden: Garden, lily: str) -> int:
    """How many more plants the garden needs before its frog may land on the lily."""
    stack = state.stack_on(lily)
    if stack is None:
        return 0
    return max(0, components.pond.needs[stack.requirement] - garden.plants(stack.requirement))


def _picks(components: Components, state: State, garden: Garden, pending: Pending) -> Moves:
    return tuple([_take(space) for space, tool in enumerate(state.row, 1) if tool])


def _placements(components: Components, state: State, garden: Garden, pending: Pending) -> Moves:
    moves: Moves = ()
    for item in dict.fromkeys(pending.items):
        moves += placements(garden, item)
    return moves


def _pairs(components: Components, state: State, garden: Garden, pending: Pending) -> Moves:
    return _PAIRS


def _fills(components: Components, state: State, garden: Garden, pending: Pending) -> Moves:
    return tuple([move for move in _FILLS if move.pot not in garden.pots])


def _twins(components: Components, state: State, garden: Garden, pending: Pending) -> Moves:
    return tuple([_twin(spot) for spot in landing_spots(garden.home(Insect(pending.items[0])))])


def _flutters(components: Components, state: State, garden: Garden, pending: Pending) -> Moves:
    moves = flutters(garden.flowers) + flutters(garden.hollyhocks) + flutters(garden.magnolia)
    moved = pending.moved
    if moved and garden.home(moved.insect).insects_at(moved) == 1:
        return tuple([move for move in moves if move.source != moved])
    return moves


def _flights(components: Components, state: State, garden: Garden, pending: Pending) -> Moves:
    return tuple([_fly(number) for number, pile in enumerate(state.leaves, 1) if pile]) or (_fly(),)


def _jumps(components: Components, state: State, garden: Garden, pending: Pending) -> Moves:
    lilies = components.pond.lilies
    moves = [
        _jump(lily)
        for lily in (lilies[garden.frog].neighbours if garden.frog else lilies)
        if lilies[lily].insect or not shortfall(components, state, garden, lily)
    ]
    return tuple(moves) if moves or pending.optional else (_jump(),)


def _drips(components: Components, state: State, garden: Garden, pending: Pending) -> Moves:
    drops, paths = garden.drops, components.cascade.paths
    sources = (START,) if drops == (START, START) else drops
    moves = [_drip(source, space) for source in sources for space in paths[source] if space not in drops]
    return tuple(moves) or (_drip(),)


_CHOICES: dict[Task | Action, Callable[[Components, State, Garden, Pending], Moves]] = {
    Task.PICK: _picks,
    Task.ENRICH: _placements,
    Task.GAIN: _placements,
    Task.PAIR: _pairs,
    Task.HONEY: _fills,
    Task.TWIN: _twins,
    Action.FLUTTER: _flutters,
    Action.BIRD: _flights,
    Action.JUMP: _jumps,
    Action.DRIP: _drips,
}


def order_matters(garden: Garden, first: Item, second: Item) -> bool:
    """Whether placing one of a tool's items can change what may be done with the other."""
    if first in BUDS and second in BUDS:
        return True
    return _serves(garden, first, second) or _serves(garden, second, first)


def _serves(garden: Garden, item: Item, insect: Item) -> bool:
    """Whether the item gives the insect a space, or a twin."""
    match item:
        case Plant.RED | Plant.YELLOW | Plant.BLUE:
            return insect is Insect.BUTTERFLY
        case Plant.SINGLE | Plant.DOUBLE:
            return insect is Insect.LADYBUG
        case Plant.SMALL | Plant.LARGE:
            return insect is Insect.BEE
        case Plant.LAVENDER:
            return insect is Insect.BEE and garden.lavender % 2 == 1
    return item is Lantern.TWIN and isinstance(insect, Insect)
