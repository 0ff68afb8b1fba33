"""Giving a question its Yes or No, from the claims of the FAQ. `faq.yaml` explains how they are written.

A claim's pattern has parts, with spaces between. A part is a chain of slots, and a slot a choice of terms.
A place is an index into the question's terms.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from hedgerow.help.faq import Answer, Claim, Force
from hedgerow.help.question import NUMBER, UNKNOWN, Lexicon, Mood, Question
from hedgerow.help.topics import Topic

_MOODS: dict[Force, dict[Mood, bool]] = {
    "must": {"can": True, "does": True, "must": True, "need": True, "skip": False},
    "does": {"can": True, "does": True},
    "may": {"can": True, "does": True, "must": False, "skip": True},
    "needless": {"can": True, "must": False, "need": False, "skip": True},
    "never": {"can": False, "does": False, "must": False, "need": False},
    "depends": {},
}
"""What a claim of each force says to a question in each mood."""
_RANGE = re.compile(r"([LP$]?)(\d*)\.\.(\d*)")
_AFTER_BARE = {"", "each", "for", "on", "total", "full", "itself", "alone"}
"""After a number, these show that it counts nothing that is named, as in "Is a pond 2?"."""
_LIGHT = 0.4
"""What a light term adds to a claim's closeness, where any other adds 1."""
_CLOSE = 2
"""A claim this close may pass over one minor word, and one more for each further term that it matches."""
_FURTHER = {"again", "more", "both", "several", "immediately", "anytime", "anywhere", "sameturn"}
"""Pivots that only ask for more of the same."""
_UNBORROWED = {"only", "before", "after"}
"""Pivots that a claim can't borrow from those like it."""


class Finding(NamedTuple):
    topic: Topic
    answer: Answer
    holds: bool | None
    """None if the claim says nothing in the question's mood."""
    closeness: float
    """How much of the question the claim requires."""
    unexplained: Sequence[str]
    """The question's terms that might change the answer, and of which the claim says nothing."""
    passed_over: Sequence[str]
    depends: bool
    about: frozenset[str]
    """The question's terms that the claim requires."""


def judge(question: Question, answers: Iterable[tuple[Topic, Answer]], lexicon: Lexicon) -> Finding | None:
    """The closest claim that accounts for the whole question, unless one as close says otherwise."""
    matcher = _Matcher(question, lexicon)
    found = [
        finding
        for topic, answer in answers
        for claim in answer.claims
        if (finding := matcher.find(topic, answer, claim))
    ]
    # The solo game keeps every usual rule to which it makes no exception.
    found = [each for each in found if each.answer.solo] or found
    whole = [each for each in found if not each.unexplained]
    whole = [each for each in whole if each.holds is not None or each.depends] or whole
    if not whole:
        return None
    # The engine's answers come first, so they win a tie.
    best = max(whole, key=lambda each: (each.depends, each.closeness, -len(each.passed_over)))
    # A closer claim casts doubt even if it leaves a term unexplained, unless the best is about that term.
    rivals = [
        each for each in found if each.closeness > best.closeness and best.about.isdisjoint(each.unexplained)
    ]
    rivals += [
        each for each in whole if (each.closeness, each.passed_over) == (best.closeness, best.passed_over)
    ]
    if best.holds is not None and any(each.holds is (not best.holds) for each in rivals):
        return None
    return best


class _Matcher:
    def __init__(self, question: Question, lexicon: Lexicon) -> None:
        self._question, self._terms, self._lexicon = question, question.terms, lexicon
        self._senses = [lexicon.senses(term) for term in question.terms]
        self._said: set[str] = set().union(*self._senses)
        self._places = cache(self._find_places)
        self._terms_of = cache(lambda answer: lexicon.terms(" ".join([answer.text, *answer.questions])))

    def find(self, topic: Topic, answer: Answer, claim: Claim) -> Finding | None:
        """What the claim says to the question, if the question has all that the claim requires."""
        if answer.solo and "solo" not in self._terms:
            return None
        if any(map(self._said.isdisjoint, _key_slots(claim.pattern))):
            return None
        parts = claim.pattern.split()
        used = self._assign(_required(claim.pattern), set())
        if used is None or any(self._places(part[1:]) for part in parts if part[0] == "!"):
            return None
        holds = _MOODS[claim.force].get(self._question.mood)
        closeness = 0.0
        for part in parts:
            if part[0] == "=":
                if not (compared := self._compare(part[1:], used)):
                    return None
                # "Do I need 4?" is settled by the number, whatever the claim's force.
                needed = self._question.mood == "need" and part[1].isdecimal()
                holds = compared[0] and (needed or holds)
                used.update(compared[1])
                # Another number may be about another thing.
                closeness -= 0 if compared[0] else _LIGHT
        closeness += sum(_LIGHT if self._terms[at] in self._lexicon.light else 1 for at in sorted(used))
        if (claim.force, self._question.mood) == ("may", "does") and closeness < _CLOSE:
            holds = None  # That one may discard doesn't say where discards go.
        # "Is it worth nothing?" denies "Does it score?".
        zero = {*self._places("$0")} - used
        used |= zero
        if holds is not None:
            holds ^= self._question.denied ^ bool(zero)
        left = self._unexplained(answer, claim, used)
        passed: list[str] = []
        if len(left) <= closeness - _CLOSE + 1 and all(self._is_minor(term, claim) for term in left):
            left, passed = [], left
        about, depends = frozenset(self._terms[at] for at in used), claim.force == "depends"
        return Finding(topic, answer, holds, round(closeness, 1), left, passed, depends, about)

    def _is_minor(self, term: str, claim: Claim) -> bool:
        """Whether the claim may pass over the term. What can't be done can't be done twice, or to more."""
        plain = term not in self._lexicon.pivots and not NUMBER.fullmatch(term) and term[0] != UNKNOWN
        if (claim.force, self._question.mood) == ("never", "can") and (plain or term in _FURTHER):
            return True
        if claim.force == "never" and term == "itself":
            return "score" in self._said
        return term in self._lexicon.minor or (term == "all" and claim.force in ("must", "never"))

    def _assign(self, parts: Sequence[str], used: set[int]) -> set[int] | None:
        """Places for all the parts, with no place used twice."""
        if not parts:
            return used
        ways = (self._assign(parts[1:], {*used, *run}) for run in self._runs(parts[0], used))
        return next((way for way in ways if way is not None), None)

    def _find_places(self, slot: str) -> list[int]:
        """Where the question has any of the slot's terms."""
        choices = slot.split("|")
        spans = [span.groups() for choice in choices if ".." in slot and (span := _RANGE.fullmatch(choice))]
        return [
            at
            for at, senses in enumerate(self._senses)
            if not senses.isdisjoint(choices) or any(_within(self._terms[at], *span) for span in spans)
        ]

    def _runs(self, part: str, used: set[int]) -> Iterator[list[int]]:
        """Each way to find a chain of slots. "a>before>b" is also found as "b after a"."""
        earlier, turns, later = part.partition(">before>")
        for chain in (part, f"{later}>after>{earlier}") if turns else (part,):
            first, *links = re.split(r"([>+])", chain)
            runs = [[at] for at in self._places(first) if at not in used]
            for link, slot in zip(links[::2], links[1::2], strict=True):
                runs = [
                    [*run, at]
                    for run in runs
                    for at in self._places(slot)
                    if at > run[-1]
                    and at not in used
                    and (link == ">" or self._lexicon.light.issuperset(self._terms[run[-1] + 1 : at]))
                ]
            yield from runs

    def _compare(self, value: str, used: set[int]) -> tuple[bool, list[int]] | None:
        """Whether the question's number is this one, and where it is. Points may go by their sign alone."""
        unit, number = _unit_and_number(value)
        places = [
            at
            for at, term in enumerate(self._terms)
            if at not in used and NUMBER.fullmatch(term) and _unit_and_number(term)[0] == unit
        ]
        if places:
            at = max(places, key=lambda at: self._terms[at] != "1")
            return self._terms[at] == value, [at, *(self._places("score")[:1] if unit == "$" else ())]
        if unit != "$":
            return None
        score = self._places("score")[:1]
        if bare := [at for at in self._places("0..") if at not in used and self._after(at) in _AFTER_BARE]:
            return self._terms[bare[-1]] == str(number), [bare[-1], *score]
        if places := self._places("negative"):
            return number < 0, places + score
        places = self._places("score|count" if number >= 0 else "score")
        return (number > 0, places[:1]) if places else None

    def _after(self, at: int) -> str:
        return "".join(self._terms[at + 1 : at + 2])

    def _unexplained(self, answer: Answer, claim: Claim, used: set[int]) -> list[str]:
        terms, lexicon = self._terms, self._lexicon
        # A rule holds at every table, unless a closer claim names the table.
        left = {at for at, term in enumerate(terms) if term not in lexicon.light} - used
        left -= {*self._places("solo|P2..5")}
        left = {at for at in left if self._said.isdisjoint(lexicon.implied.get(terms[at], ()))}
        for part in claim.pattern.split():
            for slot in re.split(r"[>+]", part.rstrip("?")):
                # A second number or a second "no" is another matter, but a thing may be named twice.
                left -= {
                    at for at in self._places(slot) if part[-1] == "?" or not _is_number_or_no(terms[at])
                }
                if span := _RANGE.search(slot):
                    left -= {*self._places("orless" if span[3] else "ormore")}
        if left:
            # The answer's wordings, and its other claims of this force, vouch for the terms that they use.
            akin = " ".join(each.pattern for each in answer.claims if each.force == claim.force)
            named = set(re.findall(r"\w+", re.sub(r"!\S+", "", akin))) - _UNBORROWED
            spoken = set(self._terms_of(answer)) - lexicon.pivots
            left = {
                at
                for at in left
                if _is_number_or_no(terms[at])
                or self._senses[at].isdisjoint(named | spoken)
                or (terms[at] in lexicon.pivots and terms[at] not in named)
            }
        return [terms[at] for at in sorted(left)]


def _required(pattern: str) -> list[str]:
    return [part for part in pattern.split() if part[0] not in "!=" and part[-1] != "?"]


@lru_cache(maxsize=4096)
def _key_slots(pattern: str) -> list[list[str]]:
    """Slots of which a question must fill each. They rule most claims out at a glance."""
    slots = [slot for part in _required(pattern) for slot in re.split(r"[>+]", part)]
    return [slot.split("|") for slot in slots if ".." not in slot and slot != "before"]


def _is_number_or_no(term: str) -> bool:
    return term == "no" or bool(NUMBER.fullmatch(term))


def _unit_and_number(number: str) -> tuple[str, int]:
    return number.rstrip("-0123456789"), int(number.lstrip("LP$"))


def _within(term: str, unit: str, least: str, most: str) -> bool:
    if not NUMBER.fullmatch(term):
        return False
    own, number = _unit_and_number(term)
    return own == unit and int(least or 0) <= number <= int(most or number)
