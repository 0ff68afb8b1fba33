"""Single cards, each drawn to fill the room that it is given."""

from collections.abc import Iterator
from typing import NamedTuple

from hedgerow.drawing.canvas import DOTTED, DOUBLE, HEAVY, ROUND, SQUARE, Canvas
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.stamps import stamped
from hedgerow.drawing.text import Line, Span, shorten, spans, width, wrap
from hedgerow.games.village_green.board.faces import Face, coloured, face, points_ink
from hedgerow.games.village_green.board.scenery import paint_emblem, paint_scene
from hedgerow.games.village_green.rules.awards import Award, CardLine
from hedgerow.games.village_green.rules.greens import Colour, Feature, Green
from hedgerow.games.village_green.rules.moves import Deck
from hedgerow.games.village_green.rules.state import Village
from hedgerow.games.village_green.wording.awards import (
    LABEL_WIDTH,
    flower_sign,
    label,
    nickname,
    plain_title,
    short_title,
)

_FEATURE_INKS = {Feature.POND: "water", Feature.STRUCTURE: "brown", Feature.LAWN: "green", None: "green"}
DECK_INKS = {Deck.GREENS: "green", Deck.AWARDS: "purple"}
BACKS = {Deck.GREENS: ("#5faf5f", "#005f00"), Deck.AWARDS: ("#af5fd7", "#5f0087")}
"""The colours of a back's trellis, and of what is behind it."""
_EDGES = {Colour.RED: "red", Colour.YELLOW: "yellow-line", Colour.PURPLE: "purple"}


class Edge(NamedTuple):
    """A frame that overrides a card's own. Its line tells it apart without colour."""

    kind: str
    ink: str


CURSOR = Edge(HEAVY, "bold accent")
PICKED = Edge(DOUBLE, "accent")


def sign(card: Green) -> Span:
    if card.flower is None:
        return ("··", "green")
    return (flower_sign(*card.flower), f"bold {card.flower.colour}")


def feature(card: Green) -> Span:
    """At most twelve cells."""
    text = card.feature or " ".join(card.trees)
    if len(card.trees) == 2 and card.trees[0] == card.trees[1]:
        text = f"2 {card.trees[0]}{'es' if card.trees[0].endswith('ch') else 's'}"
    return (text, _FEATURE_INKS[card.feature])


def green_line(card: Green, room: int, named: bool = False) -> list[Span]:
    """The "&" keeps the flower's colour from being read as a tree's, and gives way only for want of room."""
    if card.flower is None:
        return [sign(card), (" ", ""), feature(card)]
    flower = [sign(card), (f" {card.flower.kind}" if named else "", card.flower.colour)]
    joint = " & " if width([*flower, feature(card)]) + 3 <= room else " "
    return [*flower, (joint, "dim"), feature(card)]


def badge(points: int, text: str) -> Span:
    return (text, f"reverse {points_ink(points)}" if points else "bold reverse dim")


def points_badge(points: int) -> Span:
    return badge(points, f" {points} {'pt' if abs(points) == 1 else 'pts'} ")


def caption(canvas: Canvas, area: Rect, line: Line, ink: str = "") -> None:
    """Words along a card's bottom edge."""
    pad = " " if width(line) <= area.width - 4 else ""
    canvas.centre(area, area.bottom - 1, [(pad, ""), *spans(line, ink), (pad, "")])


def _card(canvas: Canvas, area: Rect, own: Edge, edge: Edge | None, title: Line = "") -> Rect:
    canvas.frame(area, *(edge or own), title)
    return area.inset(1, 1)


@stamped
def paint_green(canvas: Canvas, area: Rect, card: Green, edge: Edge | None = None) -> None:
    flower = card.flower
    title = [sign(card), (f" {flower.kind}", flower.colour)] if flower else ""
    paint_scene(
        canvas,
        _card(canvas, area, Edge(ROUND, _EDGES[flower.colour] if flower else "green"), edge, title),
        card,
    )
    caption(canvas, area, [feature(card)])


def paint_award(
    canvas: Canvas,
    area: Rect,
    award: Award,
    points: Line = "",
    edge: Edge | None = None,
    line: CardLine | None = None,
    brief: Line = "",
) -> None:
    """`line` is the row or column that it lies on. `brief` stands in for `points` on a crowded card."""
    full = tuple(spans(points)) if points else ()
    _paint_award(canvas, area, award, full, edge, line, tuple(spans(brief)) if brief else full)


@stamped
def _paint_award(
    canvas: Canvas,
    area: Rect,
    award: Award,
    points: Line,
    edge: Edge | None,
    line: CardLine | None,
    brief: Line,
) -> None:
    inside = _card(canvas, area, Edge(SQUARE, "purple"), edge)
    canvas.fill(inside, "card")
    corner = area.width - 1 - width(brief)
    rule = next(
        rows
        for rows in _award_faces(award, area, line)
        if len(rows) < area.height or min(map(width, rows)) <= corner
    )
    if len(rule) <= inside.height:
        top = _paint_head(canvas, area, award, len(rule))
    else:
        # The words take over the card's top edge, and if they must its bottom edge too.
        top = area.y
        canvas.fill(Rect(inside.x, top, inside.width, len(rule)), "card")
        if canvas.look.ascii:
            # A corner is a plus there, and would be read as the sign of the points beside it.
            for y in {top, top + len(rule) - 1}:
                canvas.write(area.x, y, "#" if edge is CURSOR else "|", edge.ink if edge else "purple")
    crowded = len(rule) == area.height
    left = inside.x + (0 if crowded and brief else (inside.width - max(map(width, rule))) // 2)
    for y, row in enumerate(rule, top):
        canvas.write(left, y, row)
    if crowded:
        y = max(y for y, row in enumerate(rule, top) if width(row) <= max(corner - 1, min(map(width, rule))))
        canvas.write_right(area.right, y, brief)
    elif points:
        canvas.centre(area, area.bottom - 1, points)


def _award_faces(award: Award, area: Rect, line: CardLine | None) -> Iterator[Face]:
    """Best first. The last two always fit."""
    across, own = area.width - 2, [coloured(row) for row in label(award)]
    if own and area.height <= 6:
        yield own
    sizes = [(across, area.height - edges) for edges in (2, 1, 0)] + [(min(across, LABEL_WIDTH), area.height)]
    yield from filter(None, (face(award, *size, line) for size in sizes))
    if own:
        yield own
    yield [[(shorten(nickname(award), across), "gold")], [("point at it", "dim")]]


def _paint_head(canvas: Canvas, area: Rect, award: Award, rule_rows: int) -> int:
    """An emblem and the title, as far as there is room above the rule. Returns the rule's first row."""
    inside, title = area.inset(1, 1), short_title(award)
    name, room = wrap(title, inside.width), inside.height - rule_rows
    emblem = min(max(room - len(name) - 1, min(room, 3)), 5) if canvas.look.pictures and room >= 2 else 0
    if emblem:
        paint_emblem(canvas, inside._replace(height=emblem), award)
    room -= emblem
    if len(name) > room or max(map(width, title.split())) > inside.width:
        name, names = [], (title, title.removesuffix(" Award"), plain_title(award))
        if short := next((each for each in names if width(each) <= inside.width - 2), ""):
            canvas.centre(area, area.y, f" {short} ", "gold")
    gap = 1 if name and room > len(name) + (1 if emblem else 0) else 0
    top = inside.y + emblem + (room - len(name) - gap) // 2
    for y, row in enumerate(name, top):
        canvas.centre(inside, y, row, "gold")
    return top + len(name) + gap


def paint_village_card(
    canvas: Canvas, area: Rect, village: Village, owner: str, worth: str, edge: Edge | None = None
) -> None:
    _paint_village_card(canvas, area, village.name, village.face_up, owner, worth, edge)


@stamped
def _paint_village_card(
    canvas: Canvas, area: Rect, name: str, face_up: bool, owner: str, worth: str, edge: Edge | None
) -> None:
    inside = _card(canvas, area, Edge(ROUND, "gold" if face_up else "faint"), edge)
    if owner:
        canvas.centre(area, area.y, f" {shorten(owner, area.width - 4)} ", "bold reverse gold")
    canvas.fill(inside, "hedge" if face_up else "card")
    rows = wrap(name, inside.width)[:2]
    top = inside.y + (inside.height - len(rows)) // 2
    if inside.height - len(rows) >= 2:
        top = inside.bottom - len(rows)
        paint_scene(canvas, inside._replace(height=top - inside.y), None, muted=not face_up)
    for y, row in enumerate(rows, top):
        canvas.centre(inside, y, row, "" if face_up else "dim")
    caption(canvas, area, f"face up{worth}" if face_up else "face down", "dim")


@stamped
def paint_back(canvas: Canvas, area: Rect, words: str, deck: Deck, edge: Edge | None = None) -> None:
    inside = _card(canvas, area, Edge(ROUND, DECK_INKS[deck]), edge)
    trellis, behind = BACKS[deck]
    for y in range(inside.y, inside.bottom):
        canvas.write(inside.x, y, ("╱╲" * area.width)[y % 2 :][: inside.width], f"{trellis} on {behind}")
    if words:
        canvas.centre(inside, inside.y + (inside.height - 1) // 2, f" {words} ", "bold #ffffff")


@stamped
def paint_gap(
    canvas: Canvas,
    area: Rect,
    words: str,
    edge: Edge | None = None,
    ink: str = "faint",
    border: str = "faint",
) -> None:
    inside = _card(canvas, area, Edge(DOTTED, border), edge)
    canvas.centre(inside, inside.y + (inside.height - 1) // 2, words, ink)
