"""Where the cursor can be: a cell of the village, or a card beside it."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from hedgerow.games.village_green.rules.awards import HIDDEN_AWARD
from hedgerow.games.village_green.rules.greens import HIDDEN, Green
from hedgerow.games.village_green.rules.moves import Deck, Draw, Move, TakeAward, TakeGreen
from hedgerow.games.village_green.rules.state import State, Village

Card: TypeAlias = Green | str
"""A green, or an award's id."""


@dataclass(frozen=True)
class VillageCell:
    """In the 4x4 village, whose corner is the village card."""

    column: int
    row: int

    @property
    def space(self) -> int | None:
        return (self.row - 1) * 3 + self.column - 1 if self.row and self.column else None

    @property
    def slot(self) -> int | None:
        if bool(self.row) == bool(self.column):
            return None
        return self.column - 1 if self.column else self.row + 2

    def card(self, village: Village) -> Card | None:
        if self.space is not None:
            return village.greens[self.space]
        return None if self.slot is None else village.awards[self.slot]

    @classmethod
    def of_space(cls, space: int) -> "VillageCell":
        return cls(space % 3 + 1, space // 3 + 1)

    @classmethod
    def of_slot(cls, slot: int) -> "VillageCell":
        return cls(slot + 1, 0) if slot < 3 else cls(0, slot - 2)


CORNER = VillageCell(0, 0)
CELLS = tuple(VillageCell(column, row) for row in range(4) for column in range(4))
SPACE_KEYS = tuple("ABCDEFGHI")
"""In reading order. They are capitals, as the digits pick cards and too few small letters are free."""


class Zone(Enum):
    HAND = auto()
    GREEN_ROW = auto()
    GREEN_DECK = auto()
    AWARD_ROW = auto()
    AWARD_DECK = auto()


GREENS, AWARDS = (Zone.GREEN_ROW, Zone.GREEN_DECK), (Zone.AWARD_ROW, Zone.AWARD_DECK)
ROWS = {Deck.GREENS: Zone.GREEN_ROW, Deck.AWARDS: Zone.AWARD_ROW}
DECKS = {Zone.GREEN_DECK: Deck.GREENS, Zone.AWARD_DECK: Deck.AWARDS}


@dataclass(frozen=True)
class SupplySpot:
    zone: Zone
    index: int = 0


def is_hidden(card: Card | None) -> bool:
    return card in (HIDDEN, HIDDEN_AWARD)


class Supply:
    """The cards beside a village, as one seat sees them."""

    def __init__(self, view: State, seat: int) -> None:
        self.zones: dict[Zone, tuple[Card, ...]] = {
            Zone.HAND: view.villages[seat].hand,
            Zone.GREEN_ROW: view.green_row,
            Zone.GREEN_DECK: view.green_deck,
            Zone.AWARD_ROW: view.award_row,
            Zone.AWARD_DECK: view.award_deck,
        }
        self.open = view.turn_limit is not None and not any(
            is_hidden(card) for zone in DECKS for card in self.zones[zone]
        )
        """Whether this is a puzzle, in which the decks lie face up."""

    def spots(self, *zones: Zone) -> list[SupplySpot]:
        """A deck that lies face down is one spot, even when it is empty."""
        return [
            SupplySpot(zone, index)
            for zone in zones or Zone
            for index in range(1 if zone in DECKS and not self.open else len(self.zones[zone]))
        ]

    def card(self, spot: SupplySpot) -> Card | None:
        cards = self.zones[spot.zone]
        return cards[spot.index] if spot.index < len(cards) else None

    def draw(self, spot: SupplySpot) -> Move | None:
        """The move that would draw this card, legal or not."""
        if spot.zone in DECKS:
            return Draw(DECKS[spot.zone]) if spot.index == 0 else None
        card = self.card(spot)
        if spot.zone is Zone.HAND or card is None:
            return None
        return TakeAward(card) if isinstance(card, str) else TakeGreen(card)
