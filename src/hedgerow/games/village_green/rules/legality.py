"""Which moves may be made. Nothing here depends on a card that the player to move can't see."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import permutations
from typing import TypeAlias

from hedgerow.games.village_green.rules.components import STARTING_AWARDS
from hedgerow.games.village_green.rules.greens import FLOWERS, LAWN, Flower, Green, fits_beside
from hedgerow.games.village_green.rules.grid import NEIGHBOURS, SLOTS, SPACES
from hedgerow.games.village_green.rules.moves import (
    Cover,
    Deck,
    Discard,
    Draw,
    Finish,
    Move,
    Order,
    Pass,
    Place,
    PlaceAward,
    Refresh,
    Reorder,
    TakeAward,
    TakeGreen,
)
from hedgerow.games.village_green.rules.state import AWARDING, BEFORE_ACTION, PLACING, Phase, State

Greens: TypeAlias = tuple[Green | None, ...]
Moves: TypeAlias = tuple[Move, ...]

REMEMBERED = 1 << 12
"""How many answers a cache keeps: plenty for one search, and little memory."""

_ANY_FLOWER = frozenset((None, *FLOWERS))
_GOES_WITH = {
    one: frozenset(other for other in _ANY_FLOWER if fits_beside(other, one)) for one in _ANY_FLOWER
}

# Each move is made once: building a frozen dataclass costs more than all the rules around it.
_take_green, _take_award, _place, _discard = cache(TakeGreen), cache(TakeAward), cache(Place), cache(Discard)
_DRAW_GREEN, _DRAW_AWARD, _COVER, _FINISH = Draw(Deck.GREENS), Draw(Deck.AWARDS), Cover(), Finish()
_PLACE_AWARD = tuple(PlaceAward(slot) for slot in SLOTS)
_REORDERS = tuple(Reorder(order) for order in permutations(range(STARTING_AWARDS)))[1:]


def legal_moves(state: State) -> Moves:
    phase = state.phase
    if phase in BEFORE_ACTION:
        return _actions(state)
    if phase in PLACING:
        village = state.village
        return _placements(village.hand, village.greens, phase is Phase.COVER_PLACE, state.solo)
    if phase in AWARDING:
        if state.solo and phase is Phase.AWARD:
            return tuple(move for move in _PLACE_AWARD if state.village.awards[move.slot] is None)
        return _PLACE_AWARD
    if phase is Phase.STRUCTURE_DRAW:
        return award_draws(state)
    if phase is Phase.COVER_DRAW:
        return green_draws(state, covering=True)
    return ()


@lru_cache(REMEMBERED)
def openings(greens: Greens, covering: bool) -> tuple[tuple[int, frozenset[Flower | None]], ...]:
    """Each space that can take a card, with the flowers that match all its neighbours."""
    found = []
    for space in SPACES:
        if covering or greens[space] is None or greens[space] is LAWN:
            welcome = _ANY_FLOWER
            for neighbour in NEIGHBOURS[space]:
                if card := greens[neighbour]:
                    welcome &= _GOES_WITH[card.flower]
            found.append((space, welcome))
    return tuple(found)


def spaces_for(card: Green, greens: Greens, covering: bool) -> list[int]:
    return [space for space, welcome in openings(greens, covering) if card.flower in welcome]


@lru_cache(REMEMBERED)
def placeable(greens: Greens, covering: bool) -> frozenset[Flower | None]:
    """The flowers that fit somewhere, and None if a lawn does."""
    fitting: frozenset[Flower | None] = frozenset()
    for _, welcome in openings(greens, covering):
        if welcome == _ANY_FLOWER:
            return welcome
        fitting |= welcome
    return fitting


def green_draws(state: State, covering: bool) -> Moves:
    row, blind = state.green_row, bool(state.green_deck)
    if state.solo:
        # There is no discarding, so a draw must be sure to leave a card that can be placed.
        fitting = placeable(state.village.greens, covering)
        if not any(card.flower in fitting for card in state.village.hand):
            row, blind = tuple(card for card in row if card.flower in fitting), False
    return (*_green_takes(row), _DRAW_GREEN) if blind else _green_takes(row)


def award_draws(state: State) -> Moves:
    takes = _award_takes(state.award_row)
    return (*takes, _DRAW_AWARD) if state.award_deck else takes


@lru_cache(REMEMBERED)
def _green_takes(row: tuple[Green, ...]) -> Moves:
    return tuple(map(_take_green, dict.fromkeys(row)))


@lru_cache(REMEMBERED)
def _award_takes(row: tuple[str, ...]) -> Moves:
    return tuple(map(_take_award, row))


@lru_cache(REMEMBERED)
def has_flower(greens: Greens) -> bool:
    return any(card and card.flower for card in greens)


def nobody_can_place(state: State) -> bool:
    for village in state.villages:
        fitting = placeable(village.greens, village.face_up)
        for card in _greens_left(state):
            if card.flower in fitting:
                return False
    return True


def _greens_left(state: State) -> Iterator[Green]:
    yield from state.green_row
    yield from state.green_deck
    for village in state.villages:
        yield from village.hand


def _actions(state: State) -> Moves:
    village, solo = state.village, state.solo
    moves = green_draws(state, covering=False)
    if not solo or None in village.awards:
        moves += award_draws(state)
    if village.face_up:
        if has_flower(village.greens) and green_draws(state, covering=True):
            moves += (_COVER,)
        moves += _refreshes(state.green_row, len(state.award_row))
    if state.phase is Phase.OPENING:
        moves += _REORDERS
    if solo:
        moves += (_FINISH,)
    return moves or (Pass(),)


@lru_cache(REMEMBERED)
def _placements(hand: tuple[Green, ...], greens: Greens, covering: bool, solo: bool) -> Moves:
    cards, spaces = dict.fromkeys(hand), openings(greens, covering)
    moves: list[Move] = [
        _place(card, space) for card in cards for space, welcome in spaces if card.flower in welcome
    ]
    if not solo:
        moves += map(_discard, cards)
    return tuple(moves)


@lru_cache(REMEMBERED)
def _refreshes(green_row: tuple[Green, ...], awards: int) -> Moves:
    return _orders(Deck.GREENS, _likeness(green_row)) + _orders(Deck.AWARDS, tuple(range(awards)))


def _likeness(row: tuple[Green, ...]) -> Order:
    return tuple(map(row.index, row))


@cache
def _orders(deck: Deck, likeness: Order) -> tuple[Refresh, ...]:
    """One move for each order that differs, where `likeness` gives cards alike the same number."""
    orders: dict[Order, Order] = {}
    for order in permutations(range(len(likeness))):
        orders.setdefault(tuple(likeness[position] for position in order), order)
    return tuple(Refresh(deck, order) for order in orders.values() if order)
