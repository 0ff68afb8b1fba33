"""Moves and their notation. Saves hold this notation, so it can only ever be added to."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from hedgerow.engine.errors import IllegalMove
from hedgerow.engine.words import quoted, slug
from hedgerow.games.village_green.rules.greens import Green, parse_green
from hedgerow.games.village_green.rules.grid import LINE_NAMES, SLOT_NAMES, SPACE_NAMES


class Deck(StrEnum):
    GREENS = "green"
    AWARDS = "award"


Order: TypeAlias = tuple[int, ...]
"""Present positions, counted from 0, in the order wanted."""


def _digits(order: Order) -> str:
    return "".join(str(position + 1) for position in order)


@dataclass(frozen=True, slots=True)
class Draw:
    """Take the top card of a deck, unseen."""

    deck: Deck

    def __str__(self) -> str:
        return f"draw {self.deck}"


@dataclass(frozen=True, slots=True)
class TakeGreen:
    card: Green

    def __str__(self) -> str:
        return f"take {self.card}"


@dataclass(frozen=True, slots=True)
class TakeAward:
    award: str

    def __str__(self) -> str:
        return f"take award {self.award}"


@dataclass(frozen=True, slots=True)
class Place:
    card: Green
    space: int

    def __str__(self) -> str:
        return f"place {self.card} {SPACE_NAMES[self.space]}"


@dataclass(frozen=True, slots=True)
class Discard:
    card: Green

    def __str__(self) -> str:
        return f"discard {self.card}"


@dataclass(frozen=True, slots=True)
class PlaceAward:
    slot: int

    def __str__(self) -> str:
        return f"award {LINE_NAMES[self.slot]}"


@dataclass(frozen=True, slots=True)
class Reorder:
    order: Order

    def __str__(self) -> str:
        return f"reorder {_digits(self.order)}"


@dataclass(frozen=True, slots=True)
class Refresh:
    """Put a row under its deck. The first card in `order` goes under first, and so comes up again first."""

    deck: Deck
    order: Order

    def __str__(self) -> str:
        return f"refresh {self.deck}s {_digits(self.order)}"


@dataclass(frozen=True, slots=True)
class Cover:
    def __str__(self) -> str:
        return "cover"


@dataclass(frozen=True, slots=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class Finish:
    def __str__(self) -> str:
        return "finish"


Move: TypeAlias = (
    Draw | TakeGreen | TakeAward | Place | Discard | PlaceAward | Reorder | Refresh | Cover | Pass | Finish
)

_WHOLE = {str(move): move for move in (Draw(Deck.GREENS), Draw(Deck.AWARDS), Cover(), Pass(), Finish())}
_SLOTS = {name: slot for names in (SLOT_NAMES, LINE_NAMES) for slot, name in enumerate(names)}


def parse_move(text: str) -> Move:
    words = slug(text).split("-")
    try:
        match words:
            case _ if " ".join(words) in _WHOLE:
                return _WHOLE[" ".join(words)]
            case ["take", "award", *award] if award:
                return TakeAward("-".join(award))
            case ["take", *card] if card:
                return TakeGreen(parse_green(" ".join(card)))
            case ["place", *card, space] if card and space in SPACE_NAMES:
                return Place(parse_green(" ".join(card)), SPACE_NAMES.index(space))
            case ["discard", *card] if card:
                return Discard(parse_green(" ".join(card)))
            case ["award", *slot] if " ".join(slot) in _SLOTS:
                return PlaceAward(_SLOTS[" ".join(slot)])
            case ["reorder", *order]:
                return Reorder(_order(order))
            case ["refresh", "greens" | "awards" as pile, *order]:
                return Refresh(Deck(pile[:-1]), _order(order))
    except ValueError as error:
        raise IllegalMove(str(error)) from None
    raise IllegalMove(f"{quoted(text)} is not a move; write one like 'draw green' or 'place lawn b2'")


def _order(words: list[str]) -> Order:
    digits = "".join(words)
    if not re.fullmatch("[1-3]{1,3}", digits):
        raise ValueError(f"{quoted(digits)} is not an order; give each card's position, as in 231")
    return tuple(int(digit) - 1 for digit in digits)
