"""An award's terms in words, and its names."""

import re

from hedgerow.engine.words import counted, listed
from hedgerow.games.village_green.rules import scoring
from hedgerow.games.village_green.rules.awards import Award, ByCount, Condition, Per, Term, Thing, When
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.state import Village

LABEL_WIDTH = 12
LABEL_LINES = 2
SHAPES = {"rose": "●", "petunia": "▲", "lilac": "◆"}

# Saves and copies of the data files still carry these, which earlier versions came with. Some left out a
# penalty, and a face made from the terms is clearer than any of them.
_RETIRED_LABELS = {
    ("6 for all", "3 colours"),
    ("6 for all", "3 types ●▲◆"),
    ("2◆ 1▲ -2●", "-3 lawn,gap"),
    ("2P 1Y -2R", "-3 lawn,gap"),
    ("0-3 struct.", "-2 1 2 4"),
    ("0-3 struct.", "-4 2 -2 6"),
    ("wants 1, 5", "or 6 trees"),
    ("3 each oak", "-2 bir -1 wi"),
    ("2 each pair", "like trees"),
    ("0-3 species", "-1 3 -1 5"),
    ("6: 3 species", "-2 each gap"),
    ("2 each card", "-1 each tree"),
    ("1 each card", "-3 each gap"),
    ("3 lawn 1 tr.", "-1 structure"),
    ("5: 3 struct.", "5: tree trio"),
    ("struct, tree", "+pond/gap: 6"),
    ("wants struct", "with 2 trees"),
}


def wanted(award: Award) -> list[Thing]:
    """The things that it can pay for, in the order of its terms."""
    things: list[Thing] = []
    for term in award.terms:
        if isinstance(term, ByCount) or (isinstance(term, Per) and term.points > 0):
            things.append(term.thing)
        elif isinstance(term, When) and term.points > 0:
            things += [each.thing for each in term.conditions if each.number]
    return list(dict.fromkeys(things))


def short_title(award: Award) -> str:
    return re.sub(r"^(The|Award for( the| Outstanding)?) ", "", award.title)


def plain_title(award: Award) -> str:
    return re.sub(r"^(Excellence in|Best|Provision of) ", "", short_title(award))


def titles(award: Award) -> list[str]:
    """The award's title in ever fewer whole words. The last stops before an "of"."""
    short, plain = short_title(award), plain_title(award)
    names = short, short.removesuffix(" Award"), plain, plain.partition(" of ")[0]
    return list(dict.fromkeys(names))


def nickname(award: Award) -> str:
    """Another name by which a position may give the award, such as "R● roses"."""
    first, *others = award.terms
    if isinstance(first, Per) and not others:
        colour, _, kind = first.thing.name.partition(" ")
        if kind in SHAPES:
            return f"{colour[0].upper()}{SHAPES[kind]} {kind}s"
    return plain_title(award)


def describe(award: Award) -> str:
    """What the award pays for: "2 per birch; -2 per willow"."""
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


def arithmetic(components: Components, village: Village, slot: int) -> str:
    """What the award in this slot scores, and why."""
    award = components.awards[village.awards[slot] or ""]
    points = counted(scoring.slot_points(components, village, slot), "point")
    return f"{points} now, from {scoring.working(award, scoring.line(village, slot))}"


def label(award: Award) -> tuple[str, ...]:
    """The owner's own words for a small card, if there are any."""
    return () if award.label in _RETIRED_LABELS else award.label
