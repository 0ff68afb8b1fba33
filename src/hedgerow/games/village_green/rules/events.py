"""What a move made happen, and who may know it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from hedgerow.engine.events import Event
from hedgerow.games.village_green.rules.greens import HIDDEN, Feature, Green
from hedgerow.games.village_green.rules.moves import (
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
from hedgerow.games.village_green.rules.state import Ending, Phase, State


@dataclass(frozen=True)
class Did(Event):
    """A move that says all there is to say."""

    move: Move


@dataclass(frozen=True)
class _Secret(Event):
    card: Green

    def public(self) -> Self:
        return replace(self, card=HIDDEN)


class DrewGreen(_Secret):
    reveals = True


class Discarded(_Secret):
    pass


@dataclass(frozen=True)
class DrewAward(Event):
    award: str

    reveals = True


class TurnedUp(Event):
    """A card came from a deck into its row."""

    reveals = True


@dataclass(frozen=True)
class Placed(Event):
    card: Green
    space: int
    under: Green | None


@dataclass(frozen=True)
class Awarded(Event):
    slot: int
    under: str | None


@dataclass(frozen=True)
class Refreshed(Event):
    deck: Deck
    cards: tuple[Green | str, ...]
    """In the order in which they went under, which is public."""


class NoAwardLeft(Event):
    pass


@dataclass(frozen=True)
class LastRound(Event):
    cause: Ending


def events(state: State, move: Move, after: State) -> Iterator[Event]:
    seat, village = state.seat, state.village
    match move:
        case Draw(Deck.GREENS):
            yield DrewGreen(seat, state.green_deck[0])
        case Draw(Deck.AWARDS):
            yield DrewAward(seat, state.award_deck[0])
        case TakeGreen() | TakeAward():
            yield Did(seat, move)
            if state.green_deck if isinstance(move, TakeGreen) else state.award_deck:
                yield TurnedUp(seat)
        case Place(card, space):
            yield Placed(seat, card, space, village.greens[space])
            if card.feature is Feature.STRUCTURE and after.phase is not Phase.STRUCTURE_DRAW:
                yield NoAwardLeft(seat)
        case Discard(card):
            yield Discarded(seat, card)
        case PlaceAward(slot):
            yield Awarded(seat, slot, village.awards[slot])
        case Refresh(pile, order):
            row = state.green_row if pile is Deck.GREENS else state.award_row
            yield Refreshed(seat, pile, tuple(row[position] for position in order))
            if state.green_deck if pile is Deck.GREENS else state.award_deck:
                yield TurnedUp(seat)
        case _:
            yield Did(seat, move)
    if after.ending and not state.ending and after.phase is not Phase.OVER:
        yield LastRound(seat, after.ending)
