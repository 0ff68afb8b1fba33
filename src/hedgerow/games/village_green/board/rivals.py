"""The other villages in miniature, each of which keeps its place whoever is on show."""

from hedgerow.drawing.board import Sight, Visit
from hedgerow.drawing.canvas import Canvas, Rect
from hedgerow.drawing.stamps import stamped
from hedgerow.drawing.text import Line, shorten, width
from hedgerow.games.village_green.board import cards
from hedgerow.games.village_green.board.faces import coloured, points_ink
from hedgerow.games.village_green.board.targets import CELLS, CORNER
from hedgerow.games.village_green.rules import scoring
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.greens import Feature, Green
from hedgerow.games.village_green.rules.state import State, Village
from hedgerow.games.village_green.wording.awards import nickname

NARROWEST, HEIGHT = 12, 5
"""Of one miniature, with its owner's name."""
_NAMED = 8
"""The least room in which an award is named."""
_FEATURE_MARKS = {Feature.POND: "≈", Feature.STRUCTURE: "#"}


def seats_shown(sight: Sight[State]) -> list[int]:
    """With more than one rival the seat on show has a place too, or the others would shift."""
    seats = range(len(sight.names))
    return [seat for seat in seats if len(seats) > 2 or seat != sight.seat]


def paint_rivals(canvas: Canvas, area: Rect, components: Components, sight: Sight[State]) -> None:
    seats = seats_shown(sight)
    abreast = -(-len(seats) // (area.height // HEIGHT))
    across, down = area.width // abreast, area.height // (area.height // HEIGHT)
    for place, seat in enumerate(seats):
        row, column = divmod(place, abreast)
        rect = Rect(area.x + column * across, area.y + row * down, across, HEIGHT)
        village = sight.view.villages[seat]._replace(hand=())
        _paint_miniature(
            canvas, rect, components, village, sight.names[seat], seat == sight.seat, sight.points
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
    # Where awards are too narrow to be named, those down the side need room only for their points.
    side = area.width // 4 if area.width >= 4 * (_NAMED + 1) else 3
    across = (area.width - side) // 3
    canvas.fill(Rect(area.x, area.y + 1, side + 3 * across - 1, 4), "card")
    for cell in CELLS:
        x = area.x + (side + (cell.column - 1) * across if cell.column else 0)
        room, card = (across if cell.column else side) - 1, cell.card(village)
        line: Line = [("·", "faint")]
        if isinstance(card, Green):
            line = _small_green(card, room)
        elif card:
            worth = scoring.slot_points(components, village, cell.slot or 0)
            text = str(worth) if points else "★"
            words = shorten(nickname(components.awards[card]), room - len(text) - 1) if room >= _NAMED else ""
            gap = " " * (room - width(words) - len(text)) if words else ""
            line = [*coloured(words + gap), (text, points_ink(worth if points else 0))]
        elif cell == CORNER:
            house = ("⌂", "gold") if village.face_up else ("✗", "faint")
            line = [("face up" if village.face_up else "face down", "dim") if room > _NAMED else house]
        canvas.write(x, area.y + 1 + cell.row, line, room=room + 1)


def _small_green(card: Green, room: int) -> Line:
    text, ink = cards.feature(card)
    if card.flower is None:
        return [(text if room > 3 else "░░", ink)]
    if room < 3:
        return [cards.sign(card)]
    if len(text) > room - 3 and len(set(card.trees)) == 2:
        text = " ".join(tree[:3] for tree in card.trees)
    if room > 7:
        return [cards.sign(card), (shorten(f" {text}", room - 2), ink)]
    marks = _FEATURE_MARKS[card.feature] if card.feature else "♣" * len(card.trees)
    return [cards.sign(card), (f" {marks}" if room > 4 else marks[: room - 2], ink)]
