"""Which card is seen to travel when a move is made."""

from hedgerow.drawing.board import Flight
from hedgerow.games.village_green.board.targets import CORNER, Supply, SupplySpot, VillageCell, Zone
from hedgerow.games.village_green.rules.moves import (
    Cover,
    Deck,
    Discard,
    Draw,
    Move,
    Place,
    PlaceAward,
    Refresh,
    TakeAward,
    TakeGreen,
)
from hedgerow.games.village_green.rules.state import State

HELD_AWARD = "the award in hand"
"""The anchor where an award waits between being drawn and being placed."""


def flights(before: State, move: Move) -> list[Flight]:
    """No flight has a sprite, so nothing flies but what the next board shows anyway."""
    supply, hand = Supply(before, before.seat), before.village.hand
    match move:
        case TakeGreen() | TakeAward() | Draw():
            source = next(spot for spot in supply.spots() if supply.draw(spot) == move)
            green = source.zone in (Zone.GREEN_ROW, Zone.GREEN_DECK)
            return [Flight(source, SupplySpot(Zone.HAND, len(hand)) if green else HELD_AWARD)]
        case Place(card) | Discard(card):
            source = SupplySpot(Zone.HAND, hand.index(card) if card in hand else len(hand) - 1)
            end = VillageCell.of_space(move.space) if isinstance(move, Place) else SupplySpot(Zone.GREEN_DECK)
            return [Flight(source, end)]
        case PlaceAward(slot):
            return [Flight(HELD_AWARD, VillageCell.of_slot(slot))]
        case Refresh(deck, order):
            pile, row = (
                (Zone.GREEN_DECK, Zone.GREEN_ROW)
                if deck is Deck.GREENS
                else (Zone.AWARD_DECK, Zone.AWARD_ROW)
            )
            return [Flight(SupplySpot(pile), SupplySpot(row, index)) for index in range(len(order))]
        case Cover():
            return [Flight(CORNER, CORNER)]
    return []
