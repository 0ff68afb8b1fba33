"""Which card is seen to travel when a move is made."""

from hedgerow.drawing.board import Flight
from hedgerow.games.village_green.board.targets import (
    AWARDS,
    CORNER,
    GREENS,
    Supply,
    SupplySpot,
    VillageCell,
    Zone,
)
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
    """What flies is a card's back, or what the next board shows anyway, so no secret is given away."""
    supply, hand = Supply(before, before.seat), before.village.hand
    match move:
        case TakeGreen() | TakeAward() | Draw():
            source = next(spot for spot in supply.spots() if supply.draw(spot) == move)
            if source.zone in GREENS:
                return [Flight(source, SupplySpot(Zone.HAND, len(hand)))]
            return [Flight(source, HELD_AWARD, "back-award")]
        case Place(card, space):
            source = SupplySpot(Zone.HAND, hand.index(card) if card in hand else len(hand) - 1)
            return [Flight(source, VillageCell.of_space(space))]
        case Discard():
            # Which place it left would tell a rival whether it was the card just taken from the row.
            source = SupplySpot(Zone.HAND, len(hand) - 1)
            return [Flight(source, SupplySpot(Zone.GREEN_DECK), "back-green")]
        case PlaceAward(slot):
            return [Flight(HELD_AWARD, VillageCell.of_slot(slot))]
        case Refresh(deck, order):
            row, pile = GREENS if deck is Deck.GREENS else AWARDS
            return [Flight(SupplySpot(pile), SupplySpot(row, index)) for index in range(len(order))]
        case Cover():
            return [Flight(CORNER, CORNER)]
    return []
