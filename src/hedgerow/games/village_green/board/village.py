"""A 4x4 village: by itself, or with the card being tried."""

from typing import NamedTuple

from hedgerow.drawing.canvas import Canvas
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.text import Span
from hedgerow.games.village_green.board import cards
from hedgerow.games.village_green.board.cursor import Cursor
from hedgerow.games.village_green.board.targets import CELLS, CORNER, VillageCell
from hedgerow.games.village_green.rules import scoring
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.greens import Feature
from hedgerow.games.village_green.rules.grid import LINE_NAMES, SLOT_NAMES, SPACE_NAMES
from hedgerow.games.village_green.rules.moves import Reorder
from hedgerow.games.village_green.rules.state import Village


def cell_areas(area: Rect) -> dict[VillageCell, Rect]:
    """What doesn't divide by four goes to the awards, which have words to hold."""
    across, down = area.width // 4, area.height // 4
    xs = [area.x, *(area.right - n * across for n in (3, 2, 1, 0))]
    ys = [area.y, *(area.bottom - n * down for n in (3, 2, 1, 0))]
    return {
        cell: Rect(xs[x], ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y])
        for cell in CELLS
        for x, y in [(cell.column, cell.row)]
    }


def paint_village(
    canvas: Canvas, area: Rect, components: Components, village: Village, owner: str = "", points: bool = True
) -> None:
    """A village by itself, with no cursor."""
    painter = _CellPainter(canvas, components, village, village, owner, points)
    for cell, rect in cell_areas(area).items():
        painter.paint(rect, cell)
        canvas.anchors[cell] = rect


def paint_in_play(canvas: Canvas, area: Rect, cursor: Cursor) -> None:
    inputs, trial, game = cursor.inputs, cursor.trial, cursor.game
    now = shown = cursor.view.villages[inputs.seat]
    ghost = (
        cursor.at if trial and isinstance(cursor.at, VillageCell) and cursor.at in trial.outcomes else None
    )
    reordering = bool(cursor.orders) and isinstance(cursor.orders[0], Reorder)
    if trial and ghost:
        shown = trial.outcomes[ghost].villages[inputs.seat]
    elif reordering:
        now = shown = game.advance(cursor.view, cursor.orders[0]).village
    painter = _CellPainter(canvas, game.components, now, shown, inputs.names[inputs.seat], inputs.points)
    for cell, rect in cell_areas(area).items():
        here = (cell.row == 0 and cell != CORNER) if reordering else cell == cursor.at and not cursor.orders
        mark = (
            painter.mark(cell, trial.changes.get(cell))
            if trial and trial.move(cell) and cell != ghost
            else None
        )
        painter.paint(rect, cell, cards.CURSOR if here else None, mark)
        canvas.target(rect, cell)
        if cell == cursor.marked:
            canvas.write(rect.right - 1, rect.y, "★", "bold gold")


class _CellPainter(NamedTuple):
    canvas: Canvas
    components: Components
    now: Village
    shown: Village
    """As it would be with the card that is being tried."""
    owner: str
    points: bool

    def mark(self, cell: VillageCell, change: int | None) -> Span | None:
        """Whether the card being tried may go on the cell, and what it would bring."""
        empty = cell.card(self.shown) is None
        if change is None:
            return ("✗ no match", "faint") if empty else ("✗", "bad") if cell.space is None else None
        tick = "ok" if self.canvas.look.ascii else "✓"
        if change and self.points:
            return (f"{tick} {change:+}", "bold bad" if change < 0 else "bold good")
        return (f"{tick} fits" if empty else tick, "bold good")

    def paint(
        self, area: Rect, cell: VillageCell, edge: cards.Edge | None = None, mark: Span | None = None
    ) -> None:
        canvas, card = self.canvas, cell.card(self.shown)
        if cell == CORNER:
            worth = f" {self.components.village_points:+}" if self.points else ""
            cards.paint_village_card(canvas, area, self.shown, self.owner, worth, edge)
        elif card is None:
            words, ink = mark or ("no award" if cell.space is None else "", "faint")
            # The border stays as it is, since a slow link would have to redraw it for every card tried.
            border = "faint" if cell.space is None else "green"
            cards.paint_gap(canvas, area, words, edge, ink, border)
            name = LINE_NAMES[cell.slot or 0] if cell.space is None else SPACE_NAMES[cell.space]
            cards.caption(canvas, area, name, "faint")
        elif isinstance(card, str):
            self._paint_award(area, cell.slot or 0, card, edge, mark)
        else:
            cards.paint_green(canvas, area, card, edge)
            if card.feature is Feature.POND and self.points:
                own = self.components.pond_points
                cards.caption(canvas, area, [cards.feature(card), (" ", ""), cards.badge(own, f" {own:+} ")])
            if mark:
                canvas.write(area.x + 1, area.y + 1, f" {mark[0]} ", f"{mark[1]} on ground")

    def _paint_award(
        self, area: Rect, slot: int, award: str, edge: cards.Edge | None, mark: Span | None
    ) -> None:
        before, after = (scoring.slot_points(self.components, each, slot) for each in (self.now, self.shown))
        changing = before != after and self.now.awards[slot] is not None
        points: list[Span] = []
        brief: list[Span] = []
        if self.points:
            now = cards.badge(after, f" {after} ") if changing or mark else cards.points_badge(after)
            points = [(f" {before} →" if changing else "", "dim"), now]
            brief = [cards.badge(after, f"{'→' if changing else '='}{after}")]
        if mark:
            points.append((f" {mark[0]} ", mark[1]))
            brief = [(mark[0].replace(" ", ""), mark[1])]
        elif not changing:
            arrow = "" if self.canvas.look.ascii else "→" if slot > 2 else "↓"
            points.append((f" {SLOT_NAMES[slot]}{arrow} ", "dim"))
        line = scoring.line(self.shown, slot)
        cards.paint_award(self.canvas, area, self.components.awards[award], points, edge, line, brief or " ")
