"""What each legal move does."""

from typing import TypeVar

from hedgerow.games.village_green.rules.greens import Feature, Green
from hedgerow.games.village_green.rules.legality import nobody_can_place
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
from hedgerow.games.village_green.rules.state import Ending, Phase, State, Village

T = TypeVar("T")


def advance(state: State, move: Move) -> State:
    # The commonest moves come first, since search makes millions of them.
    match move:
        case Place():
            return _place(state, move)
        case TakeGreen():
            return _draw_green(state, move.card)
        case PlaceAward():
            return _place_award(state, move)
        case TakeAward():
            return _draw_award(state, move.award)
        case Draw():
            return _draw_green(state, None) if move.deck is Deck.GREENS else _draw_award(state, None)
        case Discard():
            return _discard(state, move)
        case Refresh():
            return _refresh(state, move)
        case Cover():
            return _turn_village_card(state, Phase.COVER_DRAW)
        case Reorder():
            return _reorder(state, move)
        case Pass():
            return _end_turn(state)
        case Finish():
            return state._replace(phase=Phase.OVER, ending=Ending.FINISHED)


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def _without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    index = items.index(item)
    return items[:index] + items[index + 1 :]


def _with_village(state: State, village: Village) -> tuple[Village, ...]:
    return put(state.villages, state.seat, village)


def _triggered(state: State, cause: Ending) -> Ending | None:
    """What ends the game, now that `cause` has come about. The first trigger holds, and solo has none."""
    return state.ending or (None if state.solo else cause)


def _drawn(card: T | None, row: tuple[T, ...], deck: tuple[T, ...]) -> tuple[T, tuple[T, ...], tuple[T, ...]]:
    """The card, row and deck after taking `card` from the row, or with None the deck's top."""
    if card is None:
        return deck[0], row, deck[1:]
    index = row.index(card)
    return card, row[:index] + deck[:1] + row[index + 1 :], deck[1:]


def _draw_green(state: State, taken: Green | None) -> State:
    card, row, deck = _drawn(taken, state.green_row, state.green_deck)
    village = state.village
    return state._replace(
        villages=_with_village(state, village.holding((*village.hand, card))),
        green_row=row,
        green_deck=deck,
        phase=Phase.COVER_PLACE if state.phase is Phase.COVER_DRAW else Phase.PLACE,
        ending=state.ending if deck else _triggered(state, Ending.GREEN_DECK),
    )


def _draw_award(state: State, taken: str | None) -> State:
    award, row, deck = _drawn(taken, state.award_row, state.award_deck)
    return state._replace(
        award=award,
        award_row=row,
        award_deck=deck,
        phase=Phase.STRUCTURE_AWARD if state.phase is Phase.STRUCTURE_DRAW else Phase.AWARD,
        ending=state.ending if deck else _triggered(state, Ending.AWARD_DECK),
    )


def _place(state: State, move: Place) -> State:
    village = state.village
    under, greens = village.greens[move.space], put(village.greens, move.space, move.card)
    state = state._replace(
        villages=_with_village(state, village.planted(greens, _without(village.hand, move.card))),
        covered_greens=(*state.covered_greens, under) if under else state.covered_greens,
        ending=state.ending if None in greens else _triggered(state, Ending.FULL_VILLAGE),
        phase=Phase.STRUCTURE_DRAW,
    )
    if move.card.feature is Feature.STRUCTURE and (state.award_row or state.award_deck):
        return state
    return _end_turn(state)


def _discard(state: State, move: Discard) -> State:
    village = state.village._replace(hand=_without(state.village.hand, move.card))
    villages = _with_village(state, village)
    return _end_turn(state._replace(villages=villages, green_deck=(*state.green_deck, move.card)))


def _place_award(state: State, move: PlaceAward) -> State:
    village = state.village
    under, awards = village.awards[move.slot], put(village.awards, move.slot, state.award)
    return _end_turn(
        state._replace(
            villages=_with_village(state, village.awarded(awards)),
            covered_awards=(*state.covered_awards, under) if under else state.covered_awards,
            award=None,
        )
    )


def _reorder(state: State, move: Reorder) -> State:
    awards = state.village.awards
    awards = (*(awards[position] for position in move.order), *awards[len(move.order) :])
    villages = _with_village(state, state.village._replace(awards=awards))
    return state._replace(villages=villages, phase=Phase.ACTION)


def _turn_village_card(state: State, phase: Phase) -> State:
    return state._replace(villages=_with_village(state, state.village._replace(face_up=False)), phase=phase)


def _refreshed(row: tuple[T, ...], deck: tuple[T, ...], order: Order) -> tuple[tuple[T, ...], tuple[T, ...]]:
    deck = (*deck, *(row[position] for position in order))
    return deck[: len(row)], deck[len(row) :]


def _refresh(state: State, move: Refresh) -> State:
    state = _turn_village_card(state, Phase.ACTION)
    if move.deck is Deck.GREENS:
        green_row, green_deck = _refreshed(state.green_row, state.green_deck, move.order)
        return state._replace(green_row=green_row, green_deck=green_deck)
    award_row, award_deck = _refreshed(state.award_row, state.award_deck, move.order)
    return state._replace(award_row=award_row, award_deck=award_deck)


def _end_turn(state: State) -> State:
    turn, players = state.turn + 1, len(state.villages)
    ending = None
    if turn == state.turn_limit:
        ending = Ending.OUT_OF_TURNS
    elif state.ending and turn % players == 0:
        ending = state.ending
    elif players > 1 and nobody_can_place(state):
        ending = Ending.NOBODY_CAN_PLACE
    if ending:
        return state._replace(turn=turn, phase=Phase.OVER, ending=ending)
    return state._replace(turn=turn, phase=Phase.OPENING if turn < players else Phase.ACTION)
