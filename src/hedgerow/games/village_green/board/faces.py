"""An award's terms, set in as much room as there is. Every face gives every term and all its points."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, product
from typing import TypeAlias

from hedgerow.drawing.text import Line, Span, plain, shorten, width, wrap
from hedgerow.engine.words import counted
from hedgerow.games.village_green.rules.awards import Award, ByCount, CardLine, Condition, Per, Term, When
from hedgerow.games.village_green.rules.greens import Colour
from hedgerow.games.village_green.wording.awards import SHAPES, describe_term, flower_sign, label, nickname

Face: TypeAlias = Sequence[Line]

_GLUE = "\u00a0"
_LIST_ROWS = 4
_BRIEF = {
    "ponds or empty spaces": "ponds/gaps",
    "pond or empty space": "pond/gap",
    "empty space": "gap",
    "green card": "card",
    "per trio of like trees": "per 3 like trees",
    **{f"{colour} flower": colour.value for colour in Colour},
}
_COLOURS = {key: colour.value for colour in Colour for key in (colour.value, colour[0].upper())}
_FLOWER = re.compile(f"({'|'.join(Colour)}) ({'|'.join(SHAPES)})")
_INKED = re.compile(r"([+-]\d+|\b(?:red|yellow|purple)\b|\b[RYP][●▲◆])")


def points_ink(points: int) -> str:
    """As in the box: purple for points won, and orange for points lost."""
    return "bold orange" if points < 0 else "bold purple"


def coloured(text: str) -> list[Span]:
    """An award's words, with the points and each flower colour in their own inks."""

    def ink(part: str) -> str:
        return points_ink(int(part)) if part[0] in "+-" else _COLOURS[part.rstrip("●▲◆")]

    return [(part, ink(part) if odd % 2 else "") for odd, part in enumerate(_INKED.split(text)) if part]


@lru_cache(maxsize=2048)
def face(award: Award, across: int, down: int, line: CardLine | None = None) -> Face | None:
    """The fullest wording that fits. A table picks out the count that holds on `line`."""
    fitting = (rows for rows in _faces(award.terms, across, line) if max(map(width, rows)) <= across)
    return next((rows for rows in fitting if len(rows) <= down), None)


@lru_cache(maxsize=256)
def list_faces(award: Award, room: int) -> Sequence[Face]:
    """For a list, the fullest first. Only an owner's award can be so long that it must just be named."""
    if own := label(award):
        return [[coloured(row) for row in ([" ".join(own)] if width(" ".join(own)) <= room else own)]]
    text = _briefly(", ".join(map(signed, award.terms)))
    fullest, *tighter = (face(award, room, rows) for rows in range(_LIST_ROWS, 0, -1))
    if all(isinstance(term, Per) for term in award.terms):
        signs = _FLOWER.sub(lambda found: f"{flower_sign(found[1], found[2])} {found[2]}", text)
        faces = [[coloured(text)], [coloured(signs)], fullest, *tighter]
    else:
        brief = text.replace("flower type", "type").replace("tree species", "species")
        faces = [fullest, _wrapped(brief, room), *tighter]
    fitting = [rows for rows in faces if rows and len(rows) <= _LIST_ROWS and max(map(width, rows)) <= room]
    return fitting or [[named(award, room)]]


def named(award: Award, room: int) -> Line:
    return [(shorten(f"{nickname(award)}…", room), "gold")]


def signed(term: Term) -> str:
    if isinstance(term, ByCount):
        return f"{describe_term(term).rpartition(' ')[0]} {'/'.join(f'{each:+}' for each in term.points)}"
    return f"{term.points:+} {describe_term(term).partition(' ')[2]}"


def _faces(terms: Sequence[Term], room: int, line: CardLine | None) -> Iterator[Face]:
    rates = [term for term in terms if isinstance(term, Per)]
    if len(rates) == len(terms) > 1:
        yield from _rates(rates, room)
    for choice in product(*(_term_faces(term, room, line) for term in terms)):
        yield [row for rows in choice for row in rows]
    cases = [term for term in terms if isinstance(term, When)]
    if len(cases) == len(terms) > 1:
        yield from _cases(cases, room)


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
    yield [coloured(f"{term.points:+} per {term.thing.name}") for term in terms]
    yield [coloured(_briefly(f"{term.points:+} per {term.thing.name}")) for term in terms]
    alike = [
        (f"{points:+}", "/".join(_briefly(term.thing.name) for term in run))
        for points, run in groupby(terms, lambda term: term.points)
    ]
    yield [coloured(f"{points} per {things}") for points, things in alike]
    bare = [f"{points} {things}" for points, things in alike]
    yield [[("for each:", "dim")], *map(coloured, bare)]
    yield [*map(coloured, bare)]
    yield _run_on(bare, room, " ")


def _term_faces(term: Term, room: int, line: CardLine | None) -> list[Face]:
    if isinstance(term, ByCount):
        return [*_tables(term, line), [*map(coloured, _by_points(term))], _run_on(_by_points(term), room)]
    if isinstance(term, Per):
        colour, _, kind = term.thing.name.partition(" ")
        sign = f" {flower_sign(colour, kind)}" if kind in SHAPES else ""
        texts = [f"{term.points:+} per{sign} {term.thing.name}", f"{term.points:+} per {term.thing.name}"]
        if sign and len(term.thing.name) <= room:
            texts[0] = f"{term.points:+} per{sign} {colour}{_GLUE}{kind}"
        return [_wrapped(text, room) for text in dict.fromkeys([*texts, _briefly(texts[-1])])]
    exact = any(not each.or_more and 0 < each.number < each.thing.most for each in term.conditions)
    counts = ", ".join(_briefly(_count(each)).replace(" ", _GLUE, 1) for each in term.conditions)
    brief = f"{term.points:+} for {'just ' if exact else ''}{counts}"
    return [_wrapped(text, room) for text in (signed(term), brief, brief.replace(_GLUE, " "))]


def _count(condition: Condition) -> str:
    text = counted(condition.number, condition.thing.name, condition.thing.plural)
    return text.replace(" ", "+ ", 1) if condition.or_more else text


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
    """Terms that all count the same things, as a table with a row for each."""
    things = [each.thing for each in terms[0].conditions]
    if any([each.thing for each in term.conditions] != things for term in terms):
        return
    cases = [
        " & ".join(_count(each).partition(" ")[0] for each in term.conditions) + f": {term.points:+}"
        for term in terms
    ]
    names = " & ".join(_briefly(thing.plural) for thing in things)
    for heading in (names, names.replace("structures", "struct").replace(" & ", "&")):
        yield [*_wrapped(heading, room), *map(coloured, cases)]
    yield _wrapped(
        f"{names} " + ", ".join(case.replace(" & ", "&").replace(" ", _GLUE) for case in cases), room
    )
