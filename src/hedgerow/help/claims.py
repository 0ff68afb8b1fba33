"""Giving a question its Yes or No, from the claims of the FAQ. `faq.yaml` explains how they are written.

Each claim whose pattern is in the question makes a finding: what it says, how much of the question it
requires, and which terms it leaves unexplained. The closest finding that leaves none gives the verdict.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from hedgerow.help.faq import Answer, Claim, Force
from hedgerow.help.lexicon import UNKNOWN, Lexicon
from hedgerow.help.patterns import Finder, Pattern, parse, slots_of
from hedgerow.help.quantities import COUNT, POINTS, Number, number_in, span_in
from hedgerow.help.question import Mood, Question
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
_LIGHT = 0.4
"""What a light term adds to a claim's closeness, where any other adds 1."""
_OTHER_FIGURE = 0.5
"""What it loses if the question has another number, which may be about another thing."""
_CLOSE = 2
"""A claim this close may pass over one minor word, and one more for each further term that it matches."""
_FAINT, _FAINT_LEEWAY = 1, 2
"""A claim no closer than the first may leave no more terms unmentioned than the second."""
_ANY_TABLE, _ANY_COUNT, _NO_POINTS = "solo|P2..5", "0..", "$0"
_AFTER_BARE = {"", "each", "for", "on", "total", "full", "itself", "alone"}
"""After a number, these show that it counts nothing that is named, as in "Is a pond 2?"."""
_FURTHER = {"again", "more", "both", "several", "immediately", "anytime", "anywhere", "sameturn"}
"""Pivots that only ask for more of the same."""
_UNBORROWED = {"only", "before", "after"}
"""Pivots that a claim can't borrow from those like it."""
_DENYING = re.compile("^(un|non|dis|mis|anti)|less$")
"""A strange word of this shape may turn the question round."""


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
    weigher = _Weigher(question, lexicon)
    found = [
        finding
        for topic, answer in answers
        if not answer.solo or "solo" in question.terms
        for claim in answer.claims
        if (finding := weigher.weigh(topic, answer, claim))
    ]
    # The solo game keeps every usual rule to which it makes no exception.
    found = [each for each in found if each.answer.solo] or found
    if weigher.is_backwards():
        found = [each for each in found if each.holds is question.denied]
    whole = [each for each in found if not each.unexplained]
    telling = [each for each in whole if each.holds is not None or each.depends] or whole
    # The engine's answers come first, so they win a tie.
    best = max(telling, key=lambda each: (each.depends, each.closeness, -len(each.passed_over)), default=None)
    return None if best is None or any(_casts_doubt(each, best) for each in found) else best


def _casts_doubt(rival: Finding, best: Finding) -> bool:
    if best.holds is None or rival.holds in (None, best.holds):
        return False
    if rival.closeness > best.closeness:
        # It does so even if it leaves a term unexplained, unless the best is about that term.
        return best.about.isdisjoint(rival.unexplained)
    as_good = round(best.closeness - rival.closeness, 1) <= _LIGHT and rival.passed_over == best.passed_over
    return as_good and not rival.unexplained


class _Weigher:
    """Weighs claims against one question."""

    def __init__(self, question: Question, lexicon: Lexicon) -> None:
        self._question, self._terms, self._lexicon = question, question.terms, lexicon
        self._finder = Finder(question.terms, lexicon)
        self._places = self._finder.places
        self._spoken = cache(self._terms_spoken)

    def is_backwards(self) -> bool:
        """Whether two things have each other's usual roles, which most claims would overlook."""
        return any(self._finder.match(parse(pattern)) for pattern in self._lexicon.backwards)

    def weigh(self, topic: Topic, answer: Answer, claim: Claim) -> Finding | None:
        """What the claim says to the question, if the question has all that the claim requires."""
        pattern, mood = parse(claim.pattern), self._question.mood
        if (used := self._finder.match(pattern)) is None:
            return None
        holds, closeness = _MOODS[claim.force].get(mood), 0.0
        for figure in pattern.figures:
            if not (compared := self._compare(figure, used)):
                return None
            agrees, places = compared
            used.update(places)
            if not agrees:
                holds, closeness = False, closeness - _OTHER_FIGURE
            elif mood == "need" and figure.unit == COUNT:
                holds = True  # "Do I need 4?" is settled by the number, whatever the claim's force.
        closeness += sum(_LIGHT if self._terms[at] in self._lexicon.light else 1 for at in sorted(used))
        if self._misses_the_point(claim, used, closeness):
            holds = None
        # "Is it worth nothing?" denies "Does it score?".
        nothing = {*self._places(_NO_POINTS)} - used
        used |= nothing
        if holds is not None:
            holds ^= self._question.denied ^ bool(nothing)
        left = self._unexplained(answer, claim, used, closeness)
        unexplained, passed = ([], left) if self._may_pass_over(left, claim, closeness) else (left, [])
        about, depends = frozenset(self._terms[at] for at in used), claim.force == "depends"
        return Finding(topic, answer, holds, round(closeness, 1), unexplained, passed, depends, about)

    def _misses_the_point(self, claim: Claim, used: set[int], closeness: float) -> bool:
        """Whether the claim, though all of it is in the question, is about something else."""
        pattern, mood = parse(claim.pattern), self._question.mood
        # A need is of one thing for another. And that one may discard doesn't say where discards go.
        if closeness < _CLOSE and (mood == "need" or (claim.force, mood) == ("may", "does")):
            return True
        # That one may draw blind doesn't answer "If I draw blind, must I place it?".
        mentioned = used.union(*map(self._places, slots_of([*pattern.required, *pattern.allowed])))
        return 0 < self._question.main_size <= min(mentioned, default=0)

    def _compare(self, figure: Number, used: set[int]) -> tuple[bool, list[int]] | None:
        """Whether the question's number is this one, and the places that say so. None if it has no such."""
        alike = [
            at
            for at, number in enumerate(map(number_in, self._terms))
            if at not in used and number and number.unit == figure.unit
        ]
        score = self._places("score")[:1] if figure.unit == POINTS else []
        if alike:
            at = max(alike, key=lambda at: self._terms[at] != "1")  # "One" is often no number.
            return self._terms[at] == str(figure), [at, *score]
        return self._compare_points(figure.value, used) if figure.unit == POINTS else None

    def _compare_points(self, points: int, used: set[int]) -> tuple[bool, list[int]] | None:
        """With no number marked as points, a bare number serves, and failing that their sign alone."""
        score, following = self._places("score")[:1], [*self._terms[1:], ""]
        if bare := [at for at in self._places(_ANY_COUNT) if at not in used and following[at] in _AFTER_BARE]:
            return self._terms[bare[-1]] == str(points), [bare[-1], *score]
        if negative := self._places("negative"):
            return points < 0, negative + score
        scoring = self._places("score|count" if points >= 0 else "score")
        return (points > 0, scoring[:1]) if scoring else None

    def _unexplained(self, answer: Answer, claim: Claim, used: set[int], closeness: float) -> list[str]:
        """The terms of weight that the claim doesn't mention, and that nothing implies or vouches for."""
        left = self._unmentioned(parse(claim.pattern), used)
        weighty = {at for at in left if self._terms[at] not in self._lexicon.light}
        # "Can I flutter?" is not "Can I flutter on any turn?". Here a term of weight counts twice.
        if closeness <= _FAINT and len(left) + len(weighty) > _FAINT_LEEWAY:
            return [self._terms[at] for at in sorted(left)]
        implied = self._lexicon.implied
        weighty = {at for at in weighty if self._finder.said.isdisjoint(implied.get(self._terms[at], ()))}
        return [self._terms[at] for at in self._unvouched(weighty, answer, claim)]

    def _unmentioned(self, pattern: Pattern, used: set[int]) -> set[int]:
        """The places of the terms that are nowhere in the pattern."""
        left = set(range(len(self._terms)))
        # A rule holds at every table, unless a closer claim names the table.
        left -= used.union(self._places(_ANY_TABLE), *map(self._places, slots_of(pattern.allowed)))
        for slot in [*slots_of(pattern.required), *(self._terms[at] for at in used)]:
            # A thing may be named twice, but a second number or a second "no" is another matter.
            left -= {at for at in self._places(slot) if not _is_number_or_no(self._terms[at])}
        for slot in slots_of([*pattern.required, *pattern.allowed]):
            if span := next(filter(None, map(span_in, slot.split("|"))), None):
                left -= {*self._places("ormore" if span.most is None else "orless")}
        return left

    def _unvouched(self, places: set[int], answer: Answer, claim: Claim) -> list[int]:
        """The answer's own words, and its other claims of this force, vouch for the terms that they use."""
        if not places:
            return []
        akin = " ".join(each.pattern for each in answer.claims if each.force == claim.force)
        claimed = set(re.findall(r"\w+", re.sub(r"!\S+", "", akin))) - _UNBORROWED

        def is_vouched(at: int) -> bool:
            term = self._terms[at]
            if term in self._lexicon.pivots:
                return term in claimed and term != "no"
            return not number_in(term) and bool(self._finder.senses[at] & (claimed | self._spoken(answer)))

        return [at for at in sorted(places) if not is_vouched(at)]

    def _terms_spoken(self, answer: Answer) -> set[str]:
        words = self._lexicon.words(" ".join([answer.text, *answer.questions]))
        return set(self._lexicon.terms(words)) - self._lexicon.pivots

    def _may_pass_over(self, terms: Sequence[str], claim: Claim, closeness: float) -> bool:
        few = len(terms) <= closeness - _CLOSE + 1
        if len(terms) == 1 and terms[0].startswith(UNKNOWN):
            # The first term is most often what the question asks to do.
            return few and terms[0] != self._terms[0] and not _DENYING.search(terms[0][1:])
        return few and all(self._is_minor(term, claim) for term in terms)

    def _is_minor(self, term: str, claim: Claim) -> bool:
        """Whether the term can't change this claim. What can't be done can't be done twice, or to more."""
        plain = term not in self._lexicon.pivots and not number_in(term) and term[0] != UNKNOWN
        if plain and claim.force in ("never", "needless"):
            return True
        if (claim.force, self._question.mood) == ("never", "can") and term in _FURTHER:
            return True
        if claim.force == "never" and term == "itself":
            return "score" in self._finder.said
        return term in self._lexicon.minor or (term == "all" and claim.force in ("must", "never"))


def _is_number_or_no(term: str) -> bool:
    return term == "no" or bool(number_in(term))
