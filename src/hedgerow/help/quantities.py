"""The numbers in a question or a claim: 3 is a count, $3 points, L3 a level and P3 a table of players."""

import re
from collections.abc import Sequence
from typing import NamedTuple

COUNT, POINTS, LEVEL, PLAYERS = "", "$", "L", "P"
_NUMBER = re.compile(r"([LP$]?)(-?\d+)")
_SPAN = re.compile(r"([LP$]?)(\d*)\.\.(\d*)")
_MOST_DIGITS = 9
"""No rule has a longer number, and `int` refuses the very longest."""
_COMPARISONS = {"morethan": ("more", "ormore", 1), "lessthan": ("less", "orless", -1)}
"""Each one's term if no number follows; and its term, and the change to the number, if one does."""
_UNITS = {"level": LEVEL, "player": PLAYERS, "play": PLAYERS}
_UNCOUNTED = {"", "each", "for", "on", "total", "atend", "with", "no", "itself", "and", "or", "only"}
_UNCOUNTED |= {"cover", "full"}
"""After "worth 2", these show that the 2 counts nothing but points."""


class Number(NamedTuple):
    unit: str
    value: int

    def __str__(self) -> str:
        return f"{self.unit}{self.value}"


class Span(NamedTuple):
    unit: str
    least: int
    most: int | None

    def covers(self, term: str) -> bool:
        if not (number := number_in(term)) or number.unit != self.unit:
            return False
        return self.least <= number.value and (self.most is None or number.value <= self.most)


def number_in(term: str) -> Number | None:
    found = _NUMBER.fullmatch(term)
    return Number(found[1], int(found[2])) if found else None


def span_in(term: str) -> Span | None:
    """What a claim means by 3.., ..3 or L2..3."""
    found = _SPAN.fullmatch(term)
    return Span(found[1], int(found[2] or 0), int(found[3]) if found[3] else None) if found else None


def with_units(terms: Sequence[str]) -> list[str]:
    """The terms, with each number marked by what it counts. A break between clauses is the term ""."""
    found: list[str] = []
    rest = list(terms)
    while rest:
        term = rest.pop(0)
        if term.isdecimal():
            _add_number(int(term[:_MOST_DIGITS]), found, rest)
        else:
            found.append("score" if term == "points" else term)
    return [_COMPARISONS[term][0] if term in _COMPARISONS else term for term in found if term]


def _add_number(value: int, found: list[str], rest: list[str]) -> None:
    """Add the number to the terms `found`. A term on either side that names its unit goes into it."""
    before, after = "".join(found[-1:]), "".join(rest[:1])
    if before in _COMPARISONS:
        _, found[-1], change = _COMPARISONS[before]
        value += change
    uncounted = after in _UNCOUNTED
    if before == "level" and found[-2:-1] != ["same"] and after not in ("points", "each", "total"):
        found[-1] = f"{LEVEL}{value}"
    elif after in _UNITS:
        del rest[0]
        found.append("solo" if (value, after) == (1, "player") else f"{_UNITS[after]}{value}")
    elif before == "with" and not any(rest) and value > 1 and "score" not in found:
        found.append(f"{PLAYERS}{value}")  # "Do we use rakes with 3?"
    elif before == "negative" or (before in ("cost", "lose") and (uncounted or after == "points")):
        found[-1:] = ["score", f"{POINTS}{-value}"]
    elif after == "points" or (before == "score" and (uncounted or after == "ormore")):
        found.append(f"{POINTS}{value}")
    elif before in ("get", "give") and uncounted:
        found += ["score", f"{POINTS}{value}"]
    else:
        found.append(str(value))
