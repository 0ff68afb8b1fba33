"""Counting cards: what one seat has yet to see, worked out from its own views of the game so far."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import TypeAlias

from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.greens import HIDDEN, Green
from hedgerow.games.village_green.rules.moves import Deck, Discard, Draw, Move, Place, Refresh, TakeGreen
from hedgerow.games.village_green.rules.state import State

_Origin: TypeAlias = Green | frozenset[int]
"""What is known of a face-down green: the card, or the rivals who may have taken it from the row."""


def unseen_awards(components: Components, views: Sequence[State]) -> list[str]:
    seen = {
        award
        for view in views
        for awards in (
            view.award_row,
            view.covered_awards,
            [view.award],
            *(each.awards for each in view.villages),
        )
        for award in awards
    }
    return [award for award in components.awards if award not in seen]


def unseen_greens(components: Components, views: Sequence[State], moves: Sequence[Move]) -> Counter[Green]:
    """The greens that a seat has yet to see.

    Each move leads from one view to the next. A card that may be one seen before is taken to be it.
    """
    count = _Count(views[0])
    for (before, after), move in zip(pairwise(views), moves, strict=True):
        count.follow(before, move, after)
    return Counter(components.greens) - count.seen


class _Count:
    """A tally of the greens seen, which tells a new copy from a card that is coming round again."""

    def __init__(self, start: State) -> None:
        on_table = [card for village in start.villages for card in (*village.greens, *village.hand)]
        self.seen = Counter(card for card in (*on_table, *start.green_row, *start.covered_greens) if card)
        self._deck: list[_Origin] = [frozenset()] * len(start.green_deck)
        self._taken: list[list[Green]] = [[] for _ in start.villages]
        """For each rival, the seen cards that went into their hand and have not come to light since."""
        self._hands = [frozenset([seat]) for seat in range(len(start.villages))]
        """For each rival, whose taken cards the hand may hold: a discard can be drawn by someone else."""

    def follow(self, before: State, move: Move, after: State) -> None:
        seat, secret = before.seat, HIDDEN in before.village.hand
        match move:
            case TakeGreen(card):
                if secret:
                    self._taken[seat].append(card)
                if before.green_deck:
                    self._see(after.green_row[before.green_row.index(card)], self._deck.pop(0))
            case Draw(Deck.GREENS):
                origin = self._deck.pop(0)
                if not secret:
                    self._see(after.villages[seat].hand[-1], origin)
                elif isinstance(origin, Green):
                    self._taken[seat].append(origin)
                else:
                    self._hands[seat] |= origin
            case Place(card) if secret:
                self._see(card, self._hands[seat])
            case Discard():
                self._deck.append(self._hands[seat] if secret else move.card)
            case Refresh(Deck.GREENS, order):
                self._deck += [before.green_row[position] for position in order]
                for card in after.green_row:
                    self._see(card, self._deck.pop(0))

    def _see(self, card: Green, origin: _Origin) -> None:
        if isinstance(origin, Green):
            return
        for seat in sorted(origin):
            if card in self._taken[seat]:
                self._taken[seat].remove(card)
                return
        self.seen[card] += 1
