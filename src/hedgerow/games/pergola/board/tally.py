"""The points of each part of a garden: in a strip beneath it, and on a card that says how they come."""

from functools import lru_cache

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.scene import Scene
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.drawing.text import Span
from hedgerow.engine.words import counted
from hedgerow.games.pergola.board.marks import LIT
from hedgerow.games.pergola.board.notes import scoring_rule
from hedgerow.games.pergola.board.targets import Target, part
from hedgerow.games.pergola.rules.garden import Garden
from hedgerow.games.pergola.rules.scoring import CATEGORIES, Scorer

_CARD = (80, len(CATEGORIES) + 2)
_HEADING = " points:"
"""Stands for the total, which heads the parts."""
_PARTS = (
    *("hollyhocks", "butterflies", "magnolias", "ladybugs", "buttercups", "bees"),
    *("lavender", "dragonflies", "leaves", "honey pots"),
)
_NUMBER = 3


def _name(category: str) -> str:
    return category.removesuffix(" pots")


def _columns(rows: int) -> list[tuple[tuple[str, ...], int]]:
    """Each with its width. On two rows, each plant is over the insect that lives on it."""
    order = (_HEADING, "cascade", *_PARTS) if rows == 2 else (_HEADING, *_PARTS, "cascade")
    columns = (order[start : start + rows] for start in range(0, len(order), rows))
    return [(column, max(len(_name(each)) for each in column) + _NUMBER) for column in columns]


def tally_rows(room: int) -> int:
    return next((rows for rows in (2, 3) if sum(across + 1 for _, across in _columns(rows)) <= room + 1), 4)


@lru_cache(8)
def lay_out_tally(
    area: Rect,
    sizes: SpriteSizes,
    scorer: Scorer,
    garden: Garden,
    before: Garden | None = None,
    points: bool = True,
    cursor: Target | None = None,
) -> Scene:
    """Points that differ from those `before` stand out. Without `points` it only names the parts."""
    scene, columns = SceneBuilder(area, sizes), _columns(area.height)
    now, then = (
        {line.category: line.points for line in scorer.score(each).lines}
        for each in (garden, before or garden)
    )
    spare = area.width - sum(across for _, across in columns)
    gap = min(7, max(1, (spare - 2) // (len(columns) - 1)))
    x = area.x + (spare - gap * (len(columns) - 1)) // 2
    scene.fill(area, "bar")
    for column, across in columns:
        for y, category in enumerate(column, area.y):
            # Without a rule between them, a number could be read as a count of what follows it.
            if _HEADING not in column:
                scene.write(x - (gap + 1) // 2, y, "│", "faint")
            if category == _HEADING:
                scene.write(x, y, f"{counted(sum(now.values()), 'point')}:" * points, "bold gold")
                continue
            line: list[Span] = [(_name(category), "text")]
            if points:
                change = now[category] - then[category]
                ink = "bold gold" if not change else f"bold reverse {'good' if change > 0 else 'bad'}"
                space = " " * (len(_name(category)) + len(str(now[category])) < across)
                line += [(space, ""), (str(now[category]), ink if now[category] or change else "dim")]
            if cursor == part(category):
                line = [(text, LIT) for text, _ in line]
            scene.target(Rect(x, y, scene.write(x, y, line) - x, 1), part(category))
        x += across + gap
    return scene.done()


def lay_out_scoring_card(
    scene: SceneBuilder, over: Rect, scorer: Scorer, garden: Garden, points: bool
) -> None:
    area = over.centred(_CARD[0], min(over.height, _CARD[1] + 1))
    scene.fill(area, "card")
    scene.spread("card-frame", area)
    scene.write(area.x + 1, area.y, " What scores ", "gold")
    scene.write_right(area.right - 1, area.y, " points now " * points, "gold")
    for y, line in enumerate(scorer.score(garden).lines, area.y + 1):
        scene.write(area.x + 1, y, _name(line.category), "bold")
        scene.paragraph(Rect(area.x + 13, y, area.width - 17, 1), scoring_rule(scorer.tables, line.category))
        scene.write_right(area.right - 1, y, str(line.points) * points, "bold gold")
        scene.target(Rect(area.x, y, area.width, 1), part(line.category))
