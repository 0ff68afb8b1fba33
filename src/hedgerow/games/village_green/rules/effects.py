"""What each legal move does."""

from collections.abc import Callable
from typing import Any, TypeVar

from hedgerow.games.village_green.rules.greens import Feature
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
    return _EFFECTS[type(move)](state, move)


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    index = items.index(item)
    return items[:index] + items[index + 1 :]


def _with_village(state: State, village: Village) -> tuple[Village, ...]:
    return put(state.villages, state.seat, village)


def _triggered(state: State, cause: Ending) -> Ending | None:
    """The first trigger holds. Solo has none."""
    return state.ending or (None if state.solo else cause)


def _drawn(card: T | None, row: tuple[T, ...], deck: tuple[T, ...]) -> tuple[T, tuple[T, ...], tuple[T, ...]]:
    """The card, row and deck after taking `card` from the row, or with None the deck's top."""
    if card is None:
        return deck[0], row, deck[1:]
    index = row.index(card)
    return card, row[:index] + deck[:1] + row[index + 1 :], deck[1:]


def _draw_green(state: State, move: TakeGreen | None) -> State:
    card, row, deck = _drawn(move.card if move else None, state.green_row, state.green_deck)
    name, greens, awards, hand, face_up = state.village
    return state._replace(
        villages=_with_village(state, Village(name, greens, awards, (*hand, card), face_up)),
        green_row=row,
        green_deck=deck,
        phase=Phase.COVER_PLACE if state.phase is Phase.COVER_DRAW else Phase.PLACE,
        ending=state.ending if deck else _triggered(state, Ending.GREEN_DECK),
    )


def _draw_award(state: State, move: TakeAward | None) -> State:
    award, row, deck = _drawn(move.award if move else None, state.award_row, state.award_deck)
    return state._replace(
        award=award,
        award_row=row,
        award_deck=deck,
        phase=Phase.STRUCTURE_AWARD if state.phase is Phase.STRUCTURE_DRAW else Phase.AWARD,
        ending=state.ending if deck else _triggered(state, Ending.AWARD_DECK),
    )


def _draw(state: State, move: Draw) -> State:
    return _draw_green(state, None) if move.pile is Deck.GREENS else _draw_award(state, None)


def _place(state: State, move: Place) -> State:
    name, greens, awards, hand, face_up = state.village
    under, greens = greens[move.space], put(greens, move.space, move.card)
    state = state._replace(
        villages=_with_village(state, Village(name, greens, awards, _without(hand, move.card), face_up)),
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
    name, greens, awards, hand, face_up = state.village
    under, awards = awards[move.slot], put(awards, move.slot, state.award)
    return _end_turn(
        state._replace(
            villages=_with_village(state, Village(name, greens, awards, hand, face_up)),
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
    if move.pile is Deck.GREENS:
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


_EFFECTS: dict[type, Callable[[State, Any], State]] = {
    Draw: _draw,
    TakeGreen: _draw_green,
    TakeAward: _draw_award,
    Place: _place,
    Discard: _discard,
    PlaceAward: _place_award,
    Reorder: _reorder,
    Refresh: _refresh,
    Cover: lambda state, _: _turn_village_card(state, Phase.COVER_DRAW),
    Pass: lambda state, _: _end_turn(state),
    Finish: lambda state, _: state._replace(phase=Phase.OVER, ending=Ending.FINISHED),
}
