"""The points of each part of a garden: in a strip beneath it, and on a card that says how they come."""

from hedgerow.drawing.canvas import Canvas
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.stamps import stamped
from hedgerow.drawing.text import Span
from hedgerow.games.pergola.board.notes import scoring_rule
from hedgerow.games.pergola.board.picture import CURSOR
from hedgerow.games.pergola.board.targets import Target, part
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.scoring import CATEGORIES, Scorer

CARD = (80, len(CATEGORIES) + 2)
_HEADING = "POINTS"
# In columns. Each plant is over the insect that lives on it.
_WIDE = (
    (_HEADING, "cascade"),
    ("hollyhocks", "butterflies"),
    ("magnolias", "ladybugs"),
    ("buttercups", "bees"),
    ("lavender", "dragonflies"),
    ("leaves", "honey pots"),
)
_NARROW = (
    (_HEADING, "hollyhocks", "butterflies", "dragonflies"),
    ("magnolias", "ladybugs", "lavender", "leaves"),
    ("buttercups", "bees", "honey pots", "cascade"),
)


def tally_rows(room: int) -> int:
    return len((_WIDE if room >= 78 else _NARROW)[0])


def _name(category: str) -> str:
    return category.removesuffix(" pots")


@stamped
def draw_tally(
    canvas: Canvas,
    area: Rect,
    scorer: Scorer,
    garden: Garden,
    before: Garden,
    points: bool,
    cursor: Target | None,
) -> None:
    """Points that differ from those `before` stand out. Without `points` it only names the parts."""
    columns = _WIDE if area.height == len(_WIDE[0]) else _NARROW
    now, then = (
        {line.category: line.points for line in scorer.score(each).lines} for each in (garden, before)
    )
    longest = [max(len(_name(category)) for category in column) for column in columns]
    spare = area.width - sum(longest) - 3 * len(columns)
    unit = " pts" if spare >= 6 * len(columns) else ""
    gap = min(8, (spare - 2 - len(unit) * len(columns)) // (len(columns) - 1))
    gap = gap - 1 if gap > 3 else gap
    x = area.x + (spare - len(unit) * len(columns) - gap * (len(columns) - 1)) // 2
    canvas.fill(area, "bar")
    for column, across in zip(columns, longest, strict=True):
        for y, category in enumerate(column, area.y):
            # Without a rule between them, a number could be read as a count of what follows it.
            if column is not columns[0]:
                canvas.write(x - (gap + 1) // 2, y, "│", "faint")
            if category == _HEADING:
                canvas.write(x, y, f"{_HEADING} ►" if points else "", "bold gold")
                continue
            line: list[Span] = [(_name(category) + (" " if points else ""), "text")]
            if points:
                change = now[category] - then[category]
                ink = "bold gold" if not change else f"bold reverse {'good' if change > 0 else 'bad'}"
                line += [
                    (str(now[category]), ink if now[category] or change else "dim"),
                    (unit.removesuffix("s") if now[category] == 1 else unit, "dim"),
                ]
            if cursor == part(category):
                line = [(text, CURSOR) for text, _ in line]
            canvas.target(Rect(x, y, canvas.write(x, y, line) - x, 1), part(category))
        x += across + 3 + len(unit) + gap


def draw_scoring_card(canvas: Canvas, area: Rect, scorer: Scorer, garden: Garden, points: bool) -> None:
    canvas.fill(area, "card")
    canvas.frame(area, ink="gold", title="What scores")
    if points:
        canvas.write_right(area.right - 1, area.y, " points now ", "gold")
    for y, line in enumerate(scorer.score(garden).lines, area.y + 1):
        canvas.write(area.x + 1, y, _name(line.category), "bold")
        canvas.paragraph(Rect(area.x + 13, y, area.width - 17, 1), scoring_rule(scorer.tables, line.category))
        if points:
            canvas.write_right(area.right - 1, y, str(line.points), "bold gold")
        canvas.target(Rect(area.x, y, area.width, 1), part(line.category))
