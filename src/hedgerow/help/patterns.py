"""A claim's pattern, and where a question has its parts. `faq.yaml` explains how patterns are written.

A pattern has parts, with spaces between. A part is a chain of slots, and a slot a choice of terms.
A place is an index into the question's terms.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from hedgerow.help.lexicon import Lexicon
from hedgerow.help.quantities import Number, number_in, span_in

_LINK = re.compile(r"([>+])")


class Pattern(NamedTuple):
    required: Sequence[str]
    allowed: Sequence[str]
    barred: Sequence[str]
    figures: Sequence[Number]
    """The numbers for which the claim holds, and for no others."""
    keys: Sequence[Sequence[str]]
    """A question must have one term of each. They rule most claims out at a glance."""


@lru_cache(maxsize=4096)
def parse(text: str) -> Pattern:
    parts = text.split()
    required = [part for part in parts if part[0] not in "!=" and part[-1] != "?"]
    return Pattern(
        required,
        allowed=[part[:-1] for part in parts if part[-1] == "?"],
        barred=[part[1:] for part in parts if part[0] == "!"],
        figures=[number for part in parts if part[0] == "=" and (number := number_in(part[1:]))],
        keys=[slot.split("|") for slot in slots_of(required) if ".." not in slot and slot != "before"],
    )


def slots_of(parts: Sequence[str]) -> list[str]:
    return [slot for part in parts for slot in _LINK.split(part)[::2]]


class Finder:
    """Finds patterns in the terms of one question."""

    def __init__(self, terms: Sequence[str], lexicon: Lexicon) -> None:
        self._terms, self._light = terms, lexicon.light
        self.senses = [lexicon.senses(term) for term in terms]
        self.said: set[str] = set().union(*self.senses)
        self.places = cache(self._places)

    def match(self, pattern: Pattern) -> set[int] | None:
        """The places of the required parts, if all are there and nothing that is barred."""
        if any(map(self.said.isdisjoint, pattern.keys)) or any(map(self.places, pattern.barred)):
            return None
        return self._assign(pattern.required, set())

    def _places(self, slot: str) -> list[int]:
        """Where the question has any of the slot's terms."""
        choices = slot.split("|")
        spans = [span for choice in choices if (span := span_in(choice))]
        return [
            at
            for at, senses in enumerate(self.senses)
            if not senses.isdisjoint(choices) or any(span.covers(self._terms[at]) for span in spans)
        ]

    def _assign(self, parts: Sequence[str], used: set[int]) -> set[int] | None:
        """Places for all the parts, with no place used twice."""
        if not parts:
            return used
        ways = (self._assign(parts[1:], {*used, *run}) for run in self._runs(parts[0], used))
        return next((way for way in ways if way is not None), None)

    def _runs(self, part: str, used: set[int]) -> Iterator[list[int]]:
        """Each way to find a chain of slots. "a>before>b" is also found as "b after a"."""
        earlier, turns, later = part.partition(">before>")
        for chain in (part, f"{later}>after>{earlier}") if turns else (part,):
            first, *links = _LINK.split(chain)
            runs = [[at] for at in self.places(first) if at not in used]
            for link, slot in zip(links[::2], links[1::2], strict=True):
                free = [at for at in self.places(slot) if at not in used]
                runs = [[*run, at] for run in runs for at in free if self._follows(run[-1], link, at)]
            yield from runs

    def _follows(self, first: int, link: str, second: int) -> bool:
        """After "+", only light terms may come between."""
        return second > first and (link == ">" or self._light.issuperset(self._terms[first + 1 : second]))
