"""Which moves may be made. Nothing here depends on a card that the player to move can't see."""

from functools import cache, lru_cache
from itertools import chain, permutations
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

_ANY_FLOWER = frozenset((None, *FLOWERS))
_GOES_WITH = {
    one: frozenset(other for other in _ANY_FLOWER if fits_beside(other, one)) for one in _ANY_FLOWER
}

# Each move is made once: building a frozen dataclass costs more than all the rules around it.
_take_green, _take_award, _place, _discard = cache(TakeGreen), cache(TakeAward), cache(Place), cache(Discard)
_DRAW_GREEN, _DRAW_AWARD, _COVER = Draw(Deck.GREENS), Draw(Deck.AWARDS), Cover()
_PLACE_AWARD = tuple(PlaceAward(slot) for slot in SLOTS)
_REORDERS = tuple(Reorder(order) for order in permutations(range(STARTING_AWARDS)))[1:]


def legal_moves(state: State) -> tuple[Move, ...]:
    phase = state.phase
    if phase in BEFORE_ACTION:
        return _actions(state)
    if phase in PLACING:
        return _placements(state)
    if phase in AWARDING:
        if state.solo and phase is Phase.AWARD:
            return tuple(move for move in _PLACE_AWARD if state.village.awards[move.slot] is None)
        return _PLACE_AWARD
    if phase is Phase.STRUCTURE_DRAW:
        return tuple(award_draws(state))
    if phase is Phase.COVER_DRAW:
        return tuple(green_draws(state, covering=True))
    return ()


@lru_cache(maxsize=4096)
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


@lru_cache(maxsize=4096)
def placeable(greens: Greens, covering: bool) -> frozenset[Flower | None]:
    """The flowers that fit somewhere, and None if a lawn does."""
    return frozenset().union(*(welcome for _, welcome in openings(greens, covering)))


def green_draws(state: State, covering: bool) -> list[Move]:
    row, blind = state.green_row, bool(state.green_deck)
    if state.solo:
        # There is no discarding, so a draw must be sure to leave a card that can be placed.
        fitting = placeable(state.village.greens, covering)
        if not any(card.flower in fitting for card in state.village.hand):
            row, blind = tuple(card for card in row if card.flower in fitting), False
    moves: list[Move] = [_take_green(card) for card in dict.fromkeys(row)]
    if blind:
        moves.append(_DRAW_GREEN)
    return moves


def award_draws(state: State) -> list[Move]:
    moves: list[Move] = [_take_award(award) for award in state.award_row]
    if state.award_deck:
        moves.append(_DRAW_AWARD)
    return moves


def has_flower(greens: Greens) -> bool:
    return any(card and card.flower for card in greens)


def nobody_can_place(state: State) -> bool:
    for village in state.villages:
        fitting = placeable(village.greens, village.face_up)
        for card in chain(state.green_row, state.green_deck, *[each.hand for each in state.villages]):
            if card.flower in fitting:
                return False
    return True


def _actions(state: State) -> tuple[Move, ...]:
    village, solo = state.village, state.solo
    moves = green_draws(state, covering=False)
    if not solo or None in village.awards:
        moves += award_draws(state)
    if village.face_up:
        if has_flower(village.greens) and green_draws(state, covering=True):
            moves.append(_COVER)
        moves += _refreshes(Deck.GREENS, _likeness(state.green_row))
        moves += _refreshes(Deck.AWARDS, tuple(range(len(state.award_row))))
    if state.phase is Phase.OPENING:
        moves += _REORDERS
    if solo:
        moves.append(Finish())
    return tuple(moves) or (Pass(),)


def _placements(state: State) -> tuple[Move, ...]:
    village = state.village
    hand = dict.fromkeys(village.hand)
    spaces = openings(village.greens, state.phase is Phase.COVER_PLACE)
    moves: list[Move] = [
        _place(card, space) for card in hand for space, welcome in spaces if card.flower in welcome
    ]
    if not state.solo:
        moves += map(_discard, hand)
    return tuple(moves)


def _likeness(row: tuple[Green, ...]) -> Order:
    return tuple(map(row.index, row))


@cache
def _refreshes(pile: Deck, likeness: Order) -> tuple[Refresh, ...]:
    """One move for each order that differs, where `likeness` gives cards alike the same number."""
    orders: dict[Order, Order] = {}
    for order in permutations(range(len(likeness))):
        orders.setdefault(tuple(likeness[position] for position in order), order)
    return tuple(Refresh(pile, order) for order in orders.values() if order)
