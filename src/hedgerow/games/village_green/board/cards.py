"""Single cards, each drawn to fill the room that it is given."""

import re
from typing import NamedTuple

from hedgerow.drawing.canvas import DOTTED, DOUBLE, HEAVY, ROUND, SQUARE, Canvas, Rect
from hedgerow.drawing.text import Line, Span, shorten, spans, width, wrap
from hedgerow.games.village_green.board.scenery import paint_scene
from hedgerow.games.village_green.rules.awards import Award, ByCount, CardLine, Term
from hedgerow.games.village_green.rules.greens import Colour, Feature, Green
from hedgerow.games.village_green.rules.state import Village
from hedgerow.games.village_green.wording.awards import SHAPES, describe_term, label, short_title

_FEATURE_INKS = {Feature.POND: "water", Feature.STRUCTURE: "orange", Feature.LAWN: "green", None: "green"}
_COLOUR_WORDS = {key: colour.value for colour in Colour for key in (colour.value, colour[0].upper())}
_COLOURED = re.compile(r"(\b(?:red|yellow|purple)\b|(?<![A-Za-z])[RYP](?![A-Za-z])[●▲◆]?)")


class Edge(NamedTuple):
    """A frame that overrides a card's own. Its line tells it apart without colour."""

    kind: str
    ink: str


CURSOR = Edge(HEAVY, "bold accent")
PICKED = Edge(DOUBLE, "accent")


def sign(card: Green) -> Span:
    """The colour's letter and the flower's shape."""
    if card.flower is None:
        return ("··", "green")
    return (card.flower.colour[0].upper() + SHAPES[card.flower.kind], f"bold {card.flower.colour}")


def feature(card: Green) -> Span:
    """At most twelve cells."""
    text = card.feature or " ".join(card.trees)
    if len(card.trees) == 2 and card.trees[0] == card.trees[1]:
        text = f"2 {card.trees[0]}{'es' if card.trees[0].endswith('ch') else 's'}"
    return (text, _FEATURE_INKS[card.feature])


def green_line(card: Green) -> list[Span]:
    return [sign(card), (" ", ""), feature(card)]


def coloured(text: str) -> list[Span]:
    """An award's words, with each flower colour in its own ink."""
    parts = _COLOURED.split(text.replace("\u00a0", " "))
    return [
        (part, _COLOUR_WORDS[part.rstrip("●▲◆")] if index % 2 else "") for index, part in enumerate(parts)
    ]


def caption(canvas: Canvas, area: Rect, line: Line, ink: str = "") -> None:
    """Words along a card's bottom edge."""
    pad = " " if width(line) <= area.width - 4 else ""
    canvas.centre(area, area.bottom - 1, [(pad, ""), *spans(line, ink), (pad, "")])


def _card(canvas: Canvas, area: Rect, own: Edge, edge: Edge | None, title: Line = "") -> Rect:
    canvas.frame(area, *(edge or own), title)
    return area.inset(1, 1)


def paint_green(canvas: Canvas, area: Rect, card: Green, edge: Edge | None = None) -> None:
    flower = card.flower
    title = [sign(card), (f" {flower.kind}", flower.colour)] if flower else ""
    paint_scene(
        canvas, _card(canvas, area, Edge(ROUND, flower.colour if flower else "green"), edge, title), card
    )
    caption(canvas, area, [feature(card)])


def _term_rows(term: Term, room: int, line: CardLine | None) -> list[Line]:
    if not isinstance(term, ByCount):
        return list(wrap(coloured(describe_term(term).replace("empty space", "gap")), room))
    # Counts over their points, with the count that holds now picked out.
    now = term.thing.count(line) if line else None
    rows: list[Line] = [shorten(term.thing.plural, room)]
    for first in range(0, len(term.points), 4):
        part = list(enumerate(term.points))[first : first + 4]
        rows.append([(f"{count:>3}", "bold accent" if count == now else "dim") for count, _ in part])
        rows.append([(f"{points:>+3}", "bold accent" if count == now else "") for count, points in part])
    return rows


def paint_award(
    canvas: Canvas,
    area: Rect,
    award: Award,
    points: Line = "",
    edge: Edge | None = None,
    line: CardLine | None = None,
) -> None:
    """`line` is the row or column that the award lies on, if any."""
    text = _card(canvas, area, Edge(SQUARE, "gold"), edge, points)
    canvas.fill(text, "card")
    rule = [row for term in award.terms for row in _term_rows(term, text.width, line)]
    if len(rule) > text.height or text.height < 3:
        rule = [coloured(row) for row in label(award)]
    name: list[Line] = list(wrap(short_title(award), text.width))
    room = text.height - len(rule)
    if len(name) > room or any(width(word) > text.width for word in award.title.split()):
        name = [shorten(short_title(award), text.width)] if room and text.height > 3 else []
    gap = bool(name) and room > len(name)
    top = text.y + (room - len(name) - gap) // 2
    for y, row in enumerate(name, top):
        canvas.centre(text, y, row, "gold")
    for y, row in enumerate(rule, top + len(name) + gap):
        canvas.centre(text, y, row)


def paint_village_card(
    canvas: Canvas, area: Rect, village: Village, owner: str, worth: str, edge: Edge | None = None
) -> None:
    own = Edge(ROUND, "green" if village.face_up else "faint")
    inside = _card(canvas, area, own, edge, [(shorten(owner, area.width - 4), "bold")])
    canvas.fill(inside, "hedge" if village.face_up else "card")
    rows = wrap(village.name, inside.width)[:2]
    top = inside.y + (inside.height - len(rows)) // 2
    if inside.height - len(rows) >= 4:
        paint_scene(
            canvas, inside._replace(height=inside.height - len(rows)), None, night=not village.face_up
        )
        top = inside.bottom - len(rows)
    for y, row in enumerate(rows, top):
        canvas.centre(inside, y, row, "" if village.face_up else "dim")
    caption(canvas, area, f"face up{worth}" if village.face_up else "face down", "dim")


def paint_back(canvas: Canvas, area: Rect, words: str, ink: str, edge: Edge | None = None) -> None:
    inside = _card(canvas, area, Edge(ROUND, "faint"), edge)
    for y in range(inside.y, inside.bottom):
        canvas.write(inside.x, y, ("╱╲" * area.width)[y % 2 :][: inside.width], f"{ink} on card")
    if words:
        canvas.centre(inside, inside.y + (inside.height - 1) // 2, f" {words} ", "bold")


def paint_gap(canvas: Canvas, area: Rect, words: Line, edge: Edge | None = None, ink: str = "faint") -> None:
    inside = _card(canvas, area, Edge(DOTTED, ink), edge)
    canvas.centre(inside, inside.y + (inside.height - 1) // 2, words, ink)
