"""The other villages in miniature, each of which keeps its place whoever is on show."""

from hedgerow.drawing.board import BoardInput, Visit
from hedgerow.drawing.canvas import Canvas
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.stamps import stamped
from hedgerow.drawing.text import Line, Span, shorten, width
from hedgerow.games.village_green.board import cards
from hedgerow.games.village_green.board.faces import coloured
from hedgerow.games.village_green.board.targets import CELLS, CORNER
from hedgerow.games.village_green.rules import scoring
from hedgerow.games.village_green.rules.awards import Award
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.greens import Green, Tree
from hedgerow.games.village_green.rules.state import State, Village
from hedgerow.games.village_green.wording.awards import SHAPES, flower_sign, nickname, rewarded

NARROWEST, HEIGHT = 12, 5
"""Of one miniature, with its owner's name."""
_NAMED = 8
"""The least room in which an award is named."""
_MARKED = 19
"""The least width at which the awards down the side have their marks too."""
_MARKS = {"pond": ("≈", "water"), "structure": ("#", "brown"), "lawn": ("░", "green"), "tree": ("♣", "green")}
_STAR = ("★", "purple")


def seats_shown(inputs: BoardInput[State]) -> list[int]:
    """With more than one rival the seat on show has a place too, or the others would shift."""
    seats = range(len(inputs.names))
    return [seat for seat in seats if len(seats) > 2 or seat != inputs.seat]


def paint_rivals(canvas: Canvas, area: Rect, components: Components, inputs: BoardInput[State]) -> None:
    seats = seats_shown(inputs)
    abreast = -(-len(seats) // (area.height // HEIGHT))
    across, down = area.width // abreast, area.height // (area.height // HEIGHT)
    for place, seat in enumerate(seats):
        row, column = divmod(place, abreast)
        rect = Rect(area.x + column * across, area.y + row * down, across, HEIGHT)
        village = inputs.view.villages[seat]._replace(hand=())
        _paint_miniature(
            canvas, rect, components, village, inputs.names[seat], seat == inputs.seat, inputs.points
        )
        canvas.target(rect, Visit(seat))


@stamped
def _paint_miniature(
    canvas: Canvas,
    area: Rect,
    components: Components,
    village: Village,
    name: str,
    on_show: bool,
    points: bool,
) -> None:
    """As much is said of each card as the width allows."""
    total = f" {scoring.total(components, village)}" if points else ""
    title = (shorten(name, area.width - 1 - len(total)), "bold reverse gold" if on_show else "bold")
    canvas.write(area.x, area.y, [title, (total, "gold")])
    # Where awards are too narrow to be named, those down the side need less room than a green.
    side = area.width // 4 if area.width >= 4 * (_NAMED + 1) else 4 if area.width >= _MARKED else 3
    across = (area.width - side) // 3
    canvas.fill(Rect(area.x, area.y + 1, side + 3 * across - 1, 4), "card")
    for cell in CELLS:
        x = area.x + (side + (cell.column - 1) * across if cell.column else 0)
        room, card = (across if cell.column else side) - 1, cell.card(village)
        line: Line = [("·", "faint")]
        if isinstance(card, Green):
            line = _small_green(card, room)
        elif card:
            worth = scoring.slot_points(components, village, cell.slot or 0) if points else None
            line = _small_award(components.awards[card], worth, room)
        elif cell == CORNER:
            house = ("⌂", "gold") if village.face_up else ("✗", "faint")
            line = [("face up" if village.face_up else "face down", "dim") if room > _NAMED else house]
        canvas.write(x, area.y + 1 + cell.row, line, room=room + 1)


def _small_award(award: Award, worth: int | None, room: int) -> Line:
    """Its name, or else the mark of what it counts. A badge keeps its points from being read as a count."""
    points = [] if worth is None else [cards.badge(worth, str(worth))]
    left = room - width(points)
    if room >= _NAMED:
        return [*coloured(shorten(nickname(award), left - 1) + " "), *points]
    mark, ink = _mark(award)
    return [(mark, ink), *points] if room > 2 and len(mark) <= left else points


def _mark(award: Award) -> Span:
    """As a green in a miniature shows the same thing. A star if it pays for no one kind of thing."""
    marks = {_thing_mark(thing.name) for thing in rewarded(award)}
    return marks.pop() if len(marks) == 1 else _STAR


def _thing_mark(name: str) -> Span:
    colour, _, kind = name.partition(" ")
    if kind in SHAPES:
        return (flower_sign(colour, kind), f"bold {colour}")
    return _MARKS.get("tree" if "tree" in name or name in tuple(Tree) else name, _STAR)


def _small_green(card: Green, room: int) -> Line:
    text, ink = cards.feature(card)
    if card.flower is None:
        return [(text if room > 3 else "░░", ink)]
    if room < 3:
        return [cards.sign(card)]
    if len(text) > room - 3 and len(set(card.trees)) == 2:
        text = " ".join(tree[:3] for tree in card.trees)
    if room > 7:
        joint = " & " if len(text) + 5 <= room else " "
        return [cards.sign(card), (joint, "dim"), (shorten(text, room - 3), ink)]
    marks = _MARKS[card.feature][0] if card.feature else _MARKS["tree"][0] * len(card.trees)
    return [cards.sign(card), (f" {marks}" if room > 4 else marks[: room - 2], ink)]
