"""What each space and slot of a village could still bring, given the cards that are not in sight."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cache
from itertools import chain, compress
from operator import add, itemgetter, mul
from typing import NamedTuple

from hedgerow.games.village_green.bot.line_values import UNIT, LineValues
from hedgerow.games.village_green.rules.awards import CardLine
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.greens import Feature, Flower, Green
from hedgerow.games.village_green.rules.grid import LINES
from hedgerow.games.village_green.rules.legality import Greens, openings
from hedgerow.games.village_green.rules.state import State

STRUCTURE = UNIT
"""A first guess at the worth of the award that a structure brings. The network refines it."""
MISFIT = -UNIT
"""What a card that does not fit counts as, among those that a space might get."""

_LINE_OF = tuple(itemgetter(*spaces) for spaces in LINES)
_WHOLE = 1 << 12


class Opening(NamedTuple):
    """A space that can take a card."""

    space: int
    welcome: frozenset[Flower | None]
    gains: list[int]
    """In expected points, for each green in the box."""
    par: int
    """The gain to be expected from the best of a few unseen cards."""
    high: int
    """And from the best of many."""
    fitting: int
    """How many unseen cards fit."""


class LineProspect(NamedTuple):
    under: Mapping[str | None, int]
    """The line's expected points under each award."""
    par: int
    """The points to be expected from the best of a few unseen awards."""
    gaps: int


class Slot(NamedTuple):
    award: str | None
    now: int
    expected: int
    """Under its award or, if it has none yet, at par."""
    line: LineProspect


@cache
def _chances(cards: int, draws: int) -> list[int]:
    """For each rank from the top, the chance out of `_WHOLE` that it is the best of the draws."""
    return [_WHOLE * (n**draws - (n - 1) ** draws) // cards**draws for n in range(cards, 0, -1)]


def _mean_best(ranked: Sequence[int], cards: int, draws: int) -> int:
    """`ranked` are the best of the cards, in order. The others count as zero."""
    return sum(map(mul, ranked, _chances(cards, draws))) // _WHOLE


class Prospects:
    def __init__(
        self, components: Components, line_values: Mapping[str | None, LineValues], view: State
    ) -> None:
        self._box, self._line_values = components.greens, line_values
        self.index = {card: index for index, card in enumerate(self._box)}
        extras = {Feature.POND: components.pond_points * UNIT, Feature.STRUCTURE: STRUCTURE}
        self._extras = [extras.get(card.feature, 0) if card.feature else 0 for card in self._box]
        held = [card for village in view.villages for card in (*village.greens, *village.hand)]
        left = Counter(self._box)
        left.subtract(filter(None, chain(held, view.green_row, view.covered_greens)))
        self.unseen_greens = list(left.elements())
        self._unseen = []
        for card in self._box:
            self._unseen.append(left[card] > 0)
            left[card] -= 1
        won = [award for village in view.villages for award in village.awards]
        seen = {*won, *view.award_row, *view.covered_awards, view.award}
        self.unseen_awards = [award for award in components.awards if award not in seen]
        self._lines: dict[CardLine, LineProspect] = {}
        self._openings: dict[Hashable, Opening] = {}
        self._candidates: dict[frozenset[Flower | None], list[bool]] = {}

    def slots(self, greens: Greens, awards: Sequence[str | None]) -> list[Slot]:
        slots = []
        for line_of, award in zip(_LINE_OF, awards, strict=True):
            cards = line_of(greens)
            line = self._lines.get(cards) or self._line(cards)
            slots.append(
                Slot(
                    award, self._line_values[award].now(cards), line.under[award] if award else line.par, line
                )
            )
        return slots

    def openings(self, greens: Greens, awards: Sequence[str | None], covering: bool) -> list[Opening]:
        found = []
        for space, welcome in openings(greens, covering):
            under = greens[space]
            column, row = space % 3, 3 + space // 3
            down = self._line_values[awards[column]].gains(_LINE_OF[column](greens), under)
            across = self._line_values[awards[row]].gains(_LINE_OF[row](greens), under)
            # `LineValues` keeps each list of gains for good, so its identity can stand for it.
            key = space, welcome, under, id(down), id(across)
            if key not in self._openings:
                self._openings[key] = self._opening(space, welcome, under, map(add, down, across))
            found.append(self._openings[key])
        return found

    def _opening(
        self, space: int, welcome: frozenset[Flower | None], under: Green | None, in_lines: Iterable[int]
    ) -> Opening:
        gains = list(map(add, in_lines, self._extras))
        if under and under.flower:
            # Only Cover reaches this space, so nothing is given up by using it.
            lost = self._extras[self.index[under]] if under.feature is Feature.POND else 0
            return Opening(space, welcome, [gain - lost for gain in gains], 0, 0, 0)
        candidates = self._candidates.get(welcome) or self._welcomed(welcome)
        fitting = sorted(compress(gains, candidates), reverse=True)
        least = 0 if under else MISFIT
        ranked = [gain - least for gain in fitting if gain > least]
        par, high = (least + _mean_best(ranked, len(self.unseen_greens), draws) for draws in (3, 10))
        return Opening(space, welcome, gains, par, high, len(fitting))

    def _line(self, cards: CardLine) -> LineProspect:
        under = {award: line_values.expected(cards) for award, line_values in self._line_values.items()}
        ranked = sorted([under[award] for award in self.unseen_awards], reverse=True)
        line = self._lines[cards] = LineProspect(under, _mean_best(ranked, len(ranked), 2), cards.count(None))
        return line

    def _welcomed(self, welcome: frozenset[Flower | None]) -> list[bool]:
        box = zip(self._box, self._unseen, strict=True)
        self._candidates[welcome] = [unseen and card.flower in welcome for card, unseen in box]
        return self._candidates[welcome]
