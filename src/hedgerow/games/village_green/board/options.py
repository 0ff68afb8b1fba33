"""The moves that are seldom wanted, and so wait behind a key instead of being asked about."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hedgerow.games.village_green.rules.greens import Green
from hedgerow.games.village_green.rules.moves import Cover, Deck, Discard, Finish, Move, Refresh, Reorder


class Option(NamedTuple):
    label: str
    key: str
    moves: tuple[Move, ...]
    """The legal ones: none, one, or one for each order of some cards."""
    wish: Move
    """What the key asks for. When nothing is legal, its refusal says why."""

    @property
    def needs_order(self) -> bool:
        return isinstance(self.wish, Refresh | Reorder)


@dataclass(frozen=True)
class OptionRow:
    """The mouse's target in the list of options."""

    index: int


def all_options(legal: Sequence[Move], card: Green, pile: Deck) -> list[Option]:
    """`card` is the one that a discard would be of, and `pile` the row that `f` would refresh."""

    def option(label: str, key: str, wish: Move) -> Option:
        return Option(label, key, tuple(move for move in legal if _but_for_order(move) == wish), wish)

    return [
        option("Cover: place on top of any green", "c", Cover()),
        *(option(f"Refresh the {each}s", "f" if each is pile else "", Refresh(each, ())) for each in Deck),
        option("Reorder your starting awards", "o", Reorder(())),
        option("Finish the game", "e", Finish()),
        option("Discard this card", "d", Discard(card)),
    ]


def _but_for_order(move: Move) -> Move:
    if isinstance(move, Refresh):
        return Refresh(move.deck, ())
    return Reorder(()) if isinstance(move, Reorder) else move
