"""What the expert notices about one village, and about how the cards in sight would suit it."""

from collections.abc import Iterable
from itertools import chain

from hedgerow.games.village_green.bot.line_values import UNIT
from hedgerow.games.village_green.bot.prospects import Prospects
from hedgerow.games.village_green.rules.awards import HIDDEN_AWARD
from hedgerow.games.village_green.rules.greens import HIDDEN, LAWN, Feature, Green
from hedgerow.games.village_green.rules.legality import Greens

USELESS = -3 * UNIT
"""The least that a card in sight counts for, since it need not be played."""


def _largest(values: Iterable[int], count: int, least: int = 0) -> list[int]:
    return [*sorted([value for value in values if value > least], reverse=True), *[least] * count][:count]


def _shared_out(wishes: list[list[tuple[int, int]]]) -> list[int]:
    """What each card gets of its (gain, place) wishes, best first, if the keenest chooses first."""
    gains, taken = [USELESS] * len(wishes), []
    for card in sorted(range(len(wishes)), key=wishes.__getitem__, reverse=True):
        for gain, place in wishes[card]:
            if place not in taken:
                gains[card] = gain
                taken.append(place)
                break
    return gains


class Survey:
    def __init__(self, prospects: Prospects, greens: Greens, awards: tuple[str | None, ...]) -> None:
        self._prospects, self._greens = prospects, greens
        self.slots = prospects.slots(greens, awards)
        self.openings = prospects.openings(greens, awards, covering=False)
        self._spaces_for: dict[Green, list[tuple[int, int]]] = {HIDDEN: []}
        self._slots_for: dict[str, list[tuple[int, int]]] = {}

    @property
    def promise(self) -> int:
        """What its awards are hoped to add to their present points."""
        return sum([slot.hoped - slot.now for slot in self.slots if slot.award])

    def spaces_for(self, card: Green) -> list[tuple[int, int]]:
        """Each space that the card fits, after its gain there over par, best first."""
        if card not in self._spaces_for:
            index, flower = self._prospects.index[card], card.flower
            wishes = [
                (each.gains[index] - each.par, each.space) for each in self.openings if flower in each.welcome
            ]
            self._spaces_for[card] = sorted(wishes, reverse=True)
        return self._spaces_for[card]

    def slots_for(self, award: str) -> list[tuple[int, int]]:
        """Likewise each slot."""
        if award not in self._slots_for:
            wishes = [(slot.line.under[award] - slot.hoped, index) for index, slot in enumerate(self.slots)]
            self._slots_for[award] = sorted(wishes, reverse=True)
        return self._slots_for[award]

    def lines(self) -> list[int]:
        """Totals by the number of gaps in a line, for lines with an award and then for those without."""
        promise, now, awarded, par, bare = [0] * 4, [0] * 4, [0] * 4, [0] * 4, [0] * 4
        shortfalls = []
        for award, points, hoped, line in self.slots:
            if award:
                promise[line.gaps] += hoped - points
                now[line.gaps] += points
                awarded[line.gaps] += 1
                shortfalls.append(line.par + 2 * UNIT - hoped)
            else:
                par[line.gaps] += hoped
                bare[line.gaps] += 1
        return [*promise, *now[1:], *awarded, *par, *bare, not any(bare), *_largest(shortfalls, 3)]

    def spaces(self) -> list[int]:
        gaps = [each for each in self.openings if not self._greens[each.space]]
        lawns = [each for each in self.openings if self._greens[each.space]]
        return [
            *[min(len(gaps), most) for most in (1, 2, 4, 9)],
            sum([each.par for each in gaps]),
            sum([each.high for each in gaps]),
            max([each.high for each in gaps], default=0),
            sum([each.fitting for each in gaps]),
            # A lawn is always welcome, so these count the gaps open to no flower, to one, and to three.
            *[sum([len(each.welcome) <= 1 + flowers for each in gaps]) for flowers in (0, 1, 2, 3)],
            len(lawns),
            sum([each.par for each in lawns]),
            sum([each.high for each in lawns]),
        ]

    def greens(self, hand: tuple[Green, ...], row: tuple[Green, ...]) -> list[int]:
        wishes = [self.spaces_for(card) for card in chain(hand, row)]
        gains = _shared_out(wishes)
        held = [card for card, spaces in zip(hand, wishes, strict=False) if spaces]
        offered = [card for card, spaces in zip(row, wishes[len(hand) :], strict=True) if spaces]
        return [
            *_largest(gains[: len(hand)], 3, USELESS),
            *_largest(gains[len(hand) :], 2, USELESS),
            *_largest([spaces[0][0] for spaces in wishes[: len(hand)] if spaces], 2, USELESS),
            sum([gain for gain in gains if gain > 0]),
            len(held),
            len(offered),
            bool(held),
            held.count(LAWN),
            sum([card.feature is Feature.STRUCTURE for card in held]),
            sum([card.feature is Feature.STRUCTURE for card in offered]),
            sum([card.feature is Feature.POND for card in hand]),
            row.count(HIDDEN),
        ]

    def awards(self, row: tuple[str, ...]) -> list[int]:
        wishes = [self.slots_for(award) for award in row if award != HIDDEN_AWARD]
        bare = [[wish for wish in each if not self.slots[wish[1]].award] for each in wishes]
        covering = [[wish for wish in each if self.slots[wish[1]].award] for each in wishes]
        return [
            *_largest(_shared_out(bare), 3, USELESS),
            *_largest(_shared_out(covering), 2),
            sum([gain for gain in _shared_out(wishes) if gain > 0]),
            row.count(HIDDEN_AWARD),
        ]
