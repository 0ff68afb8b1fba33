"""An award's terms in words: in full, and squeezed onto a small card."""

import re
from textwrap import wrap

from hedgerow.engine.words import counted, listed
from hedgerow.games.village_green.rules.awards import Award, ByCount, Condition, Per, Term

LABEL_WIDTH = 12
LABEL_LINES = 2


def short_title(award: Award) -> str:
    return re.sub(r"^(The|Award for( the| Outstanding)?) ", "", award.title)


def describe(award: Award) -> str:
    """For example, "2 per birch; -2 per willow"."""
    return "; ".join(describe_term(term) for term in award.terms)


def describe_term(term: Term) -> str:
    if isinstance(term, Per):
        return f"{term.points} per {term.thing.name}"
    if isinstance(term, ByCount):
        counts = "/".join(map(str, range(len(term.points))))
        return f"{counts} {term.thing.plural} score {'/'.join(map(str, term.points))}"
    first, *others = [_condition(each) for each in term.conditions]
    # One "exactly" serves for a run of exact counts.
    if first.startswith("exactly "):
        others = [other.removeprefix("exactly ") for other in others]
    return f"{term.points} for {listed([first, *others])}"


def _condition(condition: Condition) -> str:
    thing, number = condition.thing, condition.number
    if condition.or_more:
        return f"at least {counted(number, thing.name, thing.plural)}"
    if number == 0:
        return f"no {thing.plural}"
    return f"{'' if number == thing.most else 'exactly '}{counted(number, thing.name, thing.plural)}"


def label(award: Award) -> tuple[str, ...]:
    """At most two lines of twelve cells. The title stands in if the terms won't fit."""
    if award.label:
        return award.label
    lines = [line for term in award.terms for line in _label(term, alone=len(award.terms) == 1)]
    if len(lines) <= LABEL_LINES and all(len(line) <= LABEL_WIDTH for line in lines):
        return tuple(lines)
    return tuple(wrap(short_title(award), LABEL_WIDTH, max_lines=LABEL_LINES, placeholder="…"))


def _label(term: Term, alone: bool) -> list[str]:
    if isinstance(term, Per):
        name = term.thing.name
        if not alone:
            return [f"{term.points} {name}"]
        # "yellow petunia" is too long for a line, so a flower is its sign and then its type.
        return wrap(f"{term.points} each {_signed(name)}", LABEL_WIDTH, break_long_words=False)
    if isinstance(term, ByCount):
        return [f"0-{len(term.points) - 1} {term.thing.plural}", " ".join(map(str, term.points))]
    return wrap(describe_term(term), LABEL_WIDTH)


SHAPES = {"rose": "●", "petunia": "▲", "lilac": "◆"}


def _signed(name: str) -> str:
    colour, _, kind = name.partition(" ")
    return f"{colour[0].upper()}{SHAPES[kind]}\u00a0{kind}" if kind in SHAPES else name
