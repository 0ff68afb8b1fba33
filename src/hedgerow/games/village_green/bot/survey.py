"""What the expert notices about one village, and about how the cards in sight would suit it."""

from collections.abc import Iterable
from itertools import chain

from hedgerow.bots.network import Inputs, numbered
from hedgerow.games.village_green.bot.line_values import UNIT
from hedgerow.games.village_green.bot.prospects import Prospects
from hedgerow.games.village_green.rules.awards import HIDDEN_AWARD
from hedgerow.games.village_green.rules.greens import HIDDEN, LAWN, Feature, Green
from hedgerow.games.village_green.rules.legality import Greens

USELESS = -3 * UNIT
"""The least that a card in sight counts for, since it need not be played."""


def _largest(values: Iterable[int], count: int, least: int = 0) -> list[int]:
    return [*sorted([value for value in values if value > least], reverse=True), *[least] * count][:count]


def _shared_out(options: list[list[tuple[int, int]]]) -> list[int]:
    """What each card gets of its (gain, place) options, best first, if the keenest chooses first."""
    gains, taken = [USELESS] * len(options), []
    for card in sorted(range(len(options)), key=options.__getitem__, reverse=True):
        for gain, place in options[card]:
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
        """What its awards are expected to add to their present points."""
        return sum([slot.expected - slot.now for slot in self.slots if slot.award])

    def spaces_for(self, card: Green) -> list[tuple[int, int]]:
        """Each space that the card fits, after its gain there over par, best first."""
        if card not in self._spaces_for:
            index, flower = self._prospects.index[card], card.flower
            options = [
                (each.gains[index] - each.par, each.space) for each in self.openings if flower in each.welcome
            ]
            self._spaces_for[card] = sorted(options, reverse=True)
        return self._spaces_for[card]

    def slots_for(self, award: str) -> list[tuple[int, int]]:
        """Each slot, after the award's gain there over what is expected, best first."""
        if award not in self._slots_for:
            options = [
                (slot.line.under[award] - slot.expected, index) for index, slot in enumerate(self.slots)
            ]
            self._slots_for[award] = sorted(options, reverse=True)
        return self._slots_for[award]

    def lines(self) -> Inputs:
        """Totals by the number of gaps in a line, for lines with an award and then for those without."""
        promise, now, awarded, par, bare = [0] * 4, [0] * 4, [0] * 4, [0] * 4, [0] * 4
        shortfalls = []
        for award, points, expected, line in self.slots:
            if award:
                promise[line.gaps] += expected - points
                now[line.gaps] += points
                awarded[line.gaps] += 1
                shortfalls.append(line.par + 2 * UNIT - expected)
            else:
                par[line.gaps] += expected
                bare[line.gaps] += 1
        return {
            **numbered("promise_with_gaps", promise, first=0),
            **numbered("points_with_gaps", now[1:]),
            **numbered("awards_with_gaps", awarded, first=0),
            **numbered("bare_par_with_gaps", par, first=0),
            **numbered("bare_slots_with_gaps", bare, first=0),
            "all_slots_filled": not any(bare),
            **numbered("worst_shortfall", _largest(shortfalls, 3)),
        }

    def spaces(self) -> Inputs:
        gaps = [each for each in self.openings if not self._greens[each.space]]
        lawns = [each for each in self.openings if self._greens[each.space]]
        # A lawn is always welcome, so these count the gaps open to no flower, to one at most, and so on.
        narrow = [sum([len(each.welcome) <= 1 + flowers for each in gaps]) for flowers in (0, 1, 2, 3)]
        return {
            "gaps_up_to_1": min(len(gaps), 1),
            "gaps_up_to_2": min(len(gaps), 2),
            "gaps_up_to_4": min(len(gaps), 4),
            "gaps": len(gaps),
            "gap_par": sum([each.par for each in gaps]),
            "gap_high": sum([each.high for each in gaps]),
            "best_gap_high": max([each.high for each in gaps], default=0),
            "unseen_that_fit": sum([each.fitting for each in gaps]),
            **numbered("gaps_open_to_at_most", narrow, first=0),
            "lawns": len(lawns),
            "lawn_par": sum([each.par for each in lawns]),
            "lawn_high": sum([each.high for each in lawns]),
        }

    def greens(self, hand: tuple[Green, ...], row: tuple[Green, ...]) -> Inputs:
        options = [self.spaces_for(card) for card in chain(hand, row)]
        gains = _shared_out(options)
        held = [card for card, spaces in zip(hand, options, strict=False) if spaces]
        offered = [card for card, spaces in zip(row, options[len(hand) :], strict=True) if spaces]
        # Search asks for this group most, so its names are spelled out and not numbered.
        hand_1, hand_2, hand_3 = _largest(gains[: len(hand)], 3, USELESS)
        row_1, row_2 = _largest(gains[len(hand) :], 2, USELESS)
        alone_1, alone_2 = _largest([spaces[0][0] for spaces in options[: len(hand)] if spaces], 2, USELESS)
        return {
            "hand_gain_1": hand_1,
            "hand_gain_2": hand_2,
            "hand_gain_3": hand_3,
            "row_gain_1": row_1,
            "row_gain_2": row_2,
            "hand_gain_alone_1": alone_1,
            "hand_gain_alone_2": alone_2,
            "total_gain": sum([gain for gain in gains if gain > 0]),
            "held_that_fit": len(held),
            "offered_that_fit": len(offered),
            "can_place": bool(held),
            "held_lawns": held.count(LAWN),
            "held_structures": sum([card.feature is Feature.STRUCTURE for card in held]),
            "offered_structures": sum([card.feature is Feature.STRUCTURE for card in offered]),
            "held_ponds": sum([card.feature is Feature.POND for card in hand]),
            "unseen_in_row": row.count(HIDDEN),
        }

    def awards(self, row: tuple[str, ...]) -> Inputs:
        options = [self.slots_for(award) for award in row if award != HIDDEN_AWARD]
        bare = [[option for option in each if not self.slots[option[1]].award] for each in options]
        covering = [[option for option in each if self.slots[option[1]].award] for each in options]
        return {
            **numbered("bare_slot_gain", _largest(_shared_out(bare), 3, USELESS)),
            **numbered("covering_gain", _largest(_shared_out(covering), 2)),
            "total_gain": sum([gain for gain in _shared_out(options) if gain > 0]),
            "unseen_in_row": row.count(HIDDEN_AWARD),
        }
