"""An award's terms, set in as much room as there is. Every face gives every term and all its points."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import groupby, product
from typing import TypeAlias

from hedgerow.drawing.text import Line, Span, plain, width, wrap
from hedgerow.engine.words import counted
from hedgerow.games.village_green.rules.awards import Award, ByCount, CardLine, Condition, Per, Term, When
from hedgerow.games.village_green.rules.greens import Colour
from hedgerow.games.village_green.wording.awards import SHAPES, describe_term, label

Face: TypeAlias = Sequence[Line]

_GLUE = "\u00a0"
_LIST_ROWS = 4
_BRIEF = {
    "empty spaces": "gaps",
    "empty space": "gap",
    "green card": "card",
    "per trio of like trees": "per 3 like trees",
    **{f"{colour} flower": colour.value for colour in Colour},
}
_COLOURS = "|".join(Colour)
_RUN_ON_CASE = re.compile(r": [+-]\d+,")
_INKED = re.compile(rf"((?<!\w)[+-]\d+|(?:[{''.join(SHAPES.values())}] )?\b(?:{_COLOURS})\b)")


class Brevity(IntEnum):
    FULL = 0
    SHORT = 1
    """It says "gap" for "empty space", or leaves a table's points unlabelled."""
    BARE = 2
    """It leaves "per" out of its rows, or runs a table's rows on."""


def points_ink(points: int) -> str:
    """As in the box: purple for points won, and orange for points lost."""
    return "bold orange" if points < 0 else "bold purple"


def coloured(text: str) -> list[Span]:
    """An award's words, with the points and each flower colour in their own inks."""

    def ink(part: str) -> str:
        return points_ink(int(part)) if part[0] in "+-" else part.split()[-1]

    return [(part, ink(part) if odd % 2 else "") for odd, part in enumerate(_INKED.split(text)) if part]


@lru_cache(maxsize=4096)
def face(
    award: Award, across: int, down: int, line: CardLine | None = None, brevity: Brevity = Brevity.BARE
) -> Face | None:
    """The fullest wording that fits. A table picks out the count that holds on `line`."""
    fitting = (rows for rows, own in _faces_within(award, across, line) if own <= brevity)
    return next((rows for rows in fitting if len(rows) <= down), None)


@lru_cache(maxsize=1024)
def _faces_within(award: Award, room: int, line: CardLine | None) -> list[tuple[Face, Brevity]]:
    fitting = (rows for rows in _faces(award.terms, room, line) if max(map(width, rows)) <= room)
    return [(rows, _brevity(award, [plain(row) for row in rows])) for rows in fitting]


def _brevity(award: Award, rows: Sequence[str]) -> Brevity:
    text, rated = " ".join(rows), any(isinstance(term, Per) for term in award.terms)
    if (rated and not re.search(r"\bper\b", text)) or any(map(_RUN_ON_CASE.search, rows)):
        return Brevity.BARE
    unlabelled = "0 1 2" in " ".join(text.split()) and not re.search(r"\b(score|get)\b", text)
    return Brevity.SHORT if unlabelled or "gap" in text else Brevity.FULL


@lru_cache(maxsize=256)
def list_faces(award: Award, room: int) -> Sequence[Face]:
    """For a list, the fullest first. Only an owner's award can be so long that it has none."""
    if own := label(award):
        return [[coloured(row) for row in ([" ".join(own)] if width(" ".join(own)) <= room else own)]]
    text = ", ".join(map(signed, award.terms))
    brief = _briefly(text).replace("tree species", "species")
    cards = [face(award, room, rows) for rows in range(_LIST_ROWS, 0, -1)]
    if all(isinstance(term, Per) for term in award.terms):
        faces = [_run_on(list(map(signed, award.terms)), room), *cards, _wrapped(brief, room)]
    else:
        faces = [*cards, _wrapped(text, room), _wrapped(brief, room)]
    return [rows for rows in faces if rows and len(rows) <= _LIST_ROWS and max(map(width, rows)) <= room]


def signed(term: Term) -> str:
    if isinstance(term, ByCount):
        return f"{describe_term(term).rpartition(' ')[0]} {'/'.join(f'{each:+}' for each in term.points)}"
    return f"{term.points:+} {describe_term(term).partition(' ')[2]}"


def _faces(terms: Sequence[Term], room: int, line: CardLine | None) -> Iterator[Face]:
    rates = [term for term in terms if isinstance(term, Per)]
    if len(rates) == len(terms) > 1:
        yield from _rates(rates, room)
    cases = [term for term in terms if isinstance(term, When)]
    if len(cases) == len(terms) > 1:
        yield from _cases(cases, room)
    for choice in product(*(_term_faces(term, room, line) for term in terms)):
        yield [row for rows in choice for row in rows]


def _briefly(text: str) -> str:
    for long, short in _BRIEF.items():
        text = text.replace(long, short)
    return text


def _wrapped(text: str, room: int) -> Face:
    """A word is never broken: one that is too long makes a row that is too wide."""
    return [coloured(plain(row)) for row in wrap(text, max(room, *map(len, text.split(" "))))]


def _run_on(clauses: Sequence[str], room: int, joint: str = ", ") -> Face:
    """As many to a row as fit, and none broken."""
    return _wrapped(joint.join(clause.replace(" ", _GLUE) for clause in clauses), room)


def _rates(terms: Sequence[Per], room: int) -> Iterator[Face]:
    each = [f"{term.points:+} per {term.thing.name}" for term in terms]
    yield [*map(coloured, each)]
    runs = [
        (f"{points:+}", [term.thing.name for term in run])
        for points, run in groupby(terms, lambda term: term.points)
    ]
    yield [coloured(text.replace(" flower", "").replace("green ", "")) for text in each]
    glued = [
        (points, [name.replace(" flower", "").replace(" ", _GLUE) for name in names])
        for points, names in runs
    ]
    yield [row for points, names in glued for row in _wrapped(f"{points} per {' or '.join(names)}", room)]
    yield [coloured(_briefly(text)) for text in each]
    alike = [(points, " or ".join(map(_briefly, names))) for points, names in runs]
    yield [coloured(f"{points} per {things}") for points, things in alike]
    bare = [f"{points} {things}" for points, things in alike]
    apart = [_briefly(f"{term.points:+} {term.thing.name}") for term in terms]
    for rows in (
        [*map(coloured, apart)],
        [*map(coloured, bare)],
        _run_on(bare, room),
        _run_on(bare, room, " "),
    ):
        yield [[("for each:", "dim")], *rows]
        yield rows


def _term_faces(term: Term, room: int, line: CardLine | None) -> list[Face]:
    if isinstance(term, ByCount):
        return [*_tables(term, line), [*map(coloured, _by_points(term))], _run_on(_by_points(term), room)]
    if isinstance(term, Per):
        name, rate = term.thing.name, f"{term.points:+} per"
        shape = SHAPES.get(name.partition(" ")[2])
        names = [f"{shape} {name}", name] if shape else [name]
        texts = [f"{rate} {each.replace(' ', _GLUE)}" for each in names]
        return [_wrapped(text, room) for text in (*texts, f"{rate} {name}", _briefly(f"{rate} {name}"))]
    exact = any(not each.or_more and 0 < each.number < each.thing.most for each in term.conditions)
    counts = ", ".join(_count(each).replace(" ", _GLUE, 1) for each in term.conditions)
    short = f"{term.points:+} for {'just ' if exact else ''}{counts}"
    texts = [signed(term), short, _briefly(short), _briefly(short).replace(_GLUE, " ")]
    return [_wrapped(text, room) for text in texts]


def _count(condition: Condition) -> str:
    text = counted(condition.number, condition.thing.name, condition.thing.plural)
    if not condition.or_more:
        return text
    return f"any {condition.thing.name}" if condition.number == 1 else text.replace(" ", " or more ", 1)


def _tables(term: ByCount, line: CardLine | None) -> Iterator[Face]:
    """Counts over their points, with the thing above them or beside them."""
    now, name = term.thing.count(line) if line else None, _briefly(term.thing.plural)
    counts: list[Span] = []
    points: list[Span] = []
    for count, worth in enumerate(term.points):
        gap, text = (" " if count else "", ""), f"{worth:+}"
        counts += [gap, (str(count).rjust(len(text)), "bold underline" if count == now else "")]
        points += [gap, (text, f"{'reverse ' if count == now else ''}{points_ink(worth)}")]
    yield [[(f"{name} ", ""), *counts], [("score ".rjust(len(name) + 1), "dim"), *points]]
    yield [coloured(name), [("have  ", "dim"), *counts], [("score ", "dim"), *points]]
    yield [coloured(name), [("for ", "dim"), *counts], [("get ", "dim"), *points]]
    yield [coloured(name), counts, [("score", "dim")], points]
    yield [coloured(name), counts, points]


def _by_points(term: ByCount) -> list[str]:
    """For a table too long to lie across the card: "0 trees: -2", "1 or 5: +4" and so on."""
    rows: list[str] = []
    for points in dict.fromkeys(term.points):
        counts = [count for count, worth in enumerate(term.points) if worth == points]
        run = len(counts) > 2 and counts[-1] - counts[0] < len(counts)
        which = f"{counts[0]} to {counts[-1]}" if run else " or ".join(map(str, counts))
        name = "" if rows else f" {_briefly(term.thing.plural)}"
        rows.append(f"{which}{name}: {points:+}")
    return rows


def _cases(terms: Sequence[When], room: int) -> Iterator[Face]:
    """Terms that all count the same things, as a table."""
    things = [each.thing for each in terms[0].conditions]
    if any([each.thing for each in term.conditions] != things for term in terms):
        return
    names = [_briefly(thing.plural) for thing in things]
    counts = [[f"{each.number}{'+' * each.or_more}" for each in term.conditions] for term in terms]
    points = [f"{term.points:+}" for term in terms]
    yield [
        coloured(f"{worth} for {', '.join(map(_count, term.conditions))}")
        for worth, term in zip(points, terms, strict=True)
    ]
    columns = [
        "".join(each.rjust(3) for each in row).lstrip() for row in (*zip(*counts, strict=True), points)
    ]
    widths = (len(name) + 1 + len(row) for name, row in zip([*names, "score"], columns, strict=True))
    across = min(room, max(widths))
    gets = next((word for word in ("score", "get") if len(word) + len(columns[-1]) < across), "")
    rows = []
    for name, row in zip([*names, gets], columns, strict=True):
        # A name too long to stand beside its counts goes above them.
        beside = len(name) + len(row) < across
        rows += [name + row.rjust(across - len(name))] if beside else [name, row.rjust(across)]
    yield [*map(coloured, rows)]
