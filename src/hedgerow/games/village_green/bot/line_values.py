"""What a line can be expected to score under each award, worked out from the award's terms.

Values are whole numbers of `UNIT`s to the point, so that sums are the same on every machine.
"""

from collections import Counter
from collections.abc import Hashable, Iterable
from itertools import combinations_with_replacement

from hedgerow.engine.progress import Progress
from hedgerow.games.village_green.rules.awards import Award, CardLine, Thing, When
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.greens import LAWN, Green

UNIT = 32
CHOICE = 3
"""Each space is expected to get the best of this many cards, taken at random from the box."""


def best_of(values: Iterable[tuple[int, int]], draws: int) -> int:
    """The mean of the best of some draws, given each value with its number of copies."""
    ranked = sorted(values)
    total = below = 0
    for value, copies in ranked:
        total += value * ((below + copies) ** draws - below**draws)
        below += copies
    return total // below**draws if below else 0


def _things(award: Award) -> list[Thing]:
    return [
        thing
        for term in award.terms
        for thing in ([each.thing for each in term.conditions] if isinstance(term, When) else [term.thing])
    ]


class LineValues:
    """One award's table of lines. Cards that the award can't tell apart share an entry.

    `confidence` is the percentage of an expected gain that counts, since a rival may end the game first.
    """

    def __init__(self, award: Award, greens: tuple[Green, ...], confidence: int, progress: Progress) -> None:
        self._greens = greens
        cards: list[Green | None] = list(dict.fromkeys([None, LAWN, *greens]))
        things = _things(award)
        examples: dict[Hashable, Green | None] = {}
        example_of = {}
        for card in cards:
            progress(0.0)
            counts = [thing.count((card, other, None)) for thing in things for other in cards]
            example_of[card] = examples.setdefault((card is None, card is LAWN, *counts), card)
        sorts = list(examples.values())
        # A line's code is the sum of its cards', which is the same in any order.
        self._code = {card: 4 ** sorts.index(example) for card, example in example_of.items()}
        self._copies = Counter(self._code[card] for card in greens)
        self._now: dict[int, int] = {}
        self._expected: dict[int, int] = {}
        self._gains: dict[tuple[int, int], list[int]] = {}
        # Empty spaces and lawns sort first, so in reverse every line follows those that it can become.
        for line in reversed(list(combinations_with_replacement(sorts, 3))):
            progress(0.0)
            self._enter(line, UNIT * sum([term.score(line) for term in award.terms]), confidence)

    def now(self, line: CardLine) -> int:
        code = self._code
        return self._now[code[line[0]] + code[line[1]] + code[line[2]]]

    def expected(self, line: CardLine) -> int:
        code = self._code
        return self._expected[code[line[0]] + code[line[1]] + code[line[2]]]

    def gains(self, line: CardLine, under: Green | None) -> list[int]:
        """For each green in the box, the change in expected points if it replaced `under` in the line."""
        code, expected = self._code, self._expected
        whole = code[line[0]] + code[line[1]] + code[line[2]]
        rest = whole - code[under]
        if (whole, rest) not in self._gains:
            self._gains[whole, rest] = [
                expected[rest + code[card]] - expected[whole] for card in self._greens
            ]
        return self._gains[whole, rest]

    def _enter(self, line: CardLine, now: int, confidence: int) -> None:
        whole = sum([self._code[card] for card in line])
        self._now[whole] = self._expected[whole] = now
        if line[0] in (None, LAWN):
            rest = whole - self._code[line[0]]
            # A lawn need not be covered, but an empty space is seldom left so.
            least = now if line[0] else now - 2 * UNIT
            after = [
                (max(least, self._expected[rest + code]), copies) for code, copies in self._copies.items()
            ]
            trust = confidence // 2 if line[0] else confidence
            self._expected[whole] = now + (best_of(after, CHOICE) - now) * trust // 100


def all_line_values(
    components: Components, confidence: int, progress: Progress
) -> dict[str | None, LineValues]:
    """Each award's table, by its id. An empty slot is an award with no terms."""
    awards: dict[str | None, Award] = {None: Award("", "", ())}
    awards.update(components.awards.items())
    return {
        name: LineValues(award, components.greens, confidence, progress) for name, award in awards.items()
    }
