"""A 4x4 village: large with the card being tried, or a rival's in miniature."""

from hedgerow.drawing.canvas import Canvas, Rect
from hedgerow.drawing.text import Line, Span, shorten
from hedgerow.games.village_green.board import cards
from hedgerow.games.village_green.board.cursor import Cursor
from hedgerow.games.village_green.board.targets import CELLS, CORNER, VillageCell
from hedgerow.games.village_green.rules import scoring
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.greens import Feature, Green
from hedgerow.games.village_green.rules.grid import LINE_NAMES, SLOT_NAMES, SPACE_NAMES
from hedgerow.games.village_green.rules.moves import Reorder
from hedgerow.games.village_green.rules.state import Village
from hedgerow.games.village_green.wording.awards import short_title

_FEATURE_MARKS = {Feature.POND: "≈", Feature.STRUCTURE: "#"}


def cell_areas(area: Rect) -> dict[VillageCell, Rect]:
    across, down = area.width // 4, area.height // 4
    return {
        cell: Rect(area.x + cell.column * across, area.y + cell.row * down, across, down) for cell in CELLS
    }


def paint_village(
    canvas: Canvas, area: Rect, components: Components, village: Village, owner: str = ""
) -> None:
    """A village by itself, with no cursor."""
    for cell, rect in cell_areas(area).items():
        _paint_cell(canvas, rect, cell, components, village, village, owner, True, None)


def paint_in_play(canvas: Canvas, area: Rect, cursor: Cursor) -> None:
    sight, trial, game = cursor.sight, cursor.trial, cursor.game
    now = shown = cursor.view.villages[sight.seat]
    ghost = (
        cursor.at if trial and isinstance(cursor.at, VillageCell) and cursor.at in trial.outcomes else None
    )
    reordering = bool(cursor.orders) and isinstance(cursor.orders[0], Reorder)
    if trial and ghost:
        shown = trial.outcomes[ghost].villages[sight.seat]
    elif reordering:
        now = shown = game.advance(cursor.view, cursor.orders[0]).village
    for cell, rect in cell_areas(area).items():
        here = (cell.row == 0 and cell != CORNER) if reordering else cell == cursor.at and not cursor.orders
        edge = cards.CURSOR if here else None
        owner = sight.names[sight.seat]
        _paint_cell(canvas, rect, cell, game.components, now, shown, owner, sight.points, edge)
        canvas.target(rect, cell)
        if trial and trial.move(cell) and cell != ghost:
            _paint_mark(canvas, rect, cell, shown, trial.changes.get(cell), sight.points)
        if cell == cursor.marked:
            canvas.write(rect.right - 1, rect.y, "★", "bold gold")


def _paint_cell(
    canvas: Canvas,
    area: Rect,
    cell: VillageCell,
    components: Components,
    now: Village,
    shown: Village,
    owner: str,
    points: bool,
    edge: cards.Edge | None,
) -> None:
    if cell.space is not None:
        if card := shown.greens[cell.space]:
            cards.paint_green(canvas, area, card, edge)
        else:
            cards.paint_gap(canvas, area, "", edge)
            cards.caption(canvas, area, SPACE_NAMES[cell.space], "faint")
    elif cell.slot is None:
        worth = f" {components.village_points:+}" if points else ""
        cards.paint_village_card(canvas, area, shown, owner, worth, edge)
    elif award := shown.awards[cell.slot]:
        before, after = (scoring.slot_points(components, village, cell.slot) for village in (now, shown))
        title: list[Span] = [(str(after), "bold bad" if after < 0 else "bold")]
        if before != after and now.awards[cell.slot]:
            title = [(f"{before} → ", "dim"), (str(after), "bold good" if after > before else "bold bad")]
        cards.paint_award(
            canvas,
            area,
            components.awards[award],
            title if points else "",
            edge,
            scoring.line(shown, cell.slot),
        )
        canvas.write_right(
            area.right - 1, area.bottom - 1, f" {SLOT_NAMES[cell.slot]} {'→' if cell.row else '↓'} ", "dim"
        )
    else:
        cards.paint_gap(canvas, area, "no award", edge)
        cards.caption(canvas, area, LINE_NAMES[cell.slot], "faint")


def _paint_mark(
    canvas: Canvas, area: Rect, cell: VillageCell, village: Village, change: int | None, points: bool
) -> None:
    """Whether the card being tried may go here, and what it would bring."""
    empty = cell.card(village) is None
    middle = area.y + (area.height - 1) // 2
    if change is None:
        if empty:
            canvas.centre(area, middle, "✗ no match", "faint")
        return
    ink = "bold bad" if change < 0 and points else "bold good"
    tick = "ok" if canvas.look.ascii else "✓"
    mark = f"{tick} {change:+}" if change and points else tick
    if empty:
        canvas.centre(area, middle, (f"{tick} fits" if mark == tick else mark).center(10), ink)
    elif cell.space is None:
        canvas.write(area.x + 1, area.bottom - 1, f" {mark} ", ink)
    else:
        canvas.write(area.x + 1, area.y + 1, f" {mark} ", f"{ink} on ground")


def paint_miniature(
    canvas: Canvas, area: Rect, components: Components, village: Village, points: bool
) -> None:
    """Four rows, with as much said of each card as the width allows."""
    for cell, rect in cell_areas(area._replace(height=4)).items():
        room = rect.width - 1 if rect.width > 3 else rect.width
        line: Line = [("·", "faint")]
        if cell.space is not None and (card := village.greens[cell.space]):
            line = _small_green(card, room)
        elif cell.slot is not None and (award := village.awards[cell.slot]):
            worth = str(scoring.slot_points(components, village, cell.slot)) if points else "★"
            name = shorten(short_title(components.awards[award]), room - 3) if room > 9 else ""
            line = [(name.ljust(room - len(worth)) if name else "", "dim"), (worth, "bold gold")]
        elif cell == CORNER:
            side = "up" if village.face_up else "down"
            line = [
                (f"face {side}" if room > 9 else side if room > 3 else "▲" if village.face_up else "▼", "dim")
            ]
        canvas.fill(rect._replace(width=room), "card")
        canvas.write(rect.x, rect.y, line, room=room)


def _small_green(card: Green, room: int) -> Line:
    text, ink = cards.feature(card)
    if card.flower is None:
        return [(text if room > 3 else "···", ink)]
    if room > 9:
        return [cards.sign(card), (shorten(f" {text}", room - 2), ink)]
    marks = _FEATURE_MARKS[card.feature] if card.feature else "".join(tree[0] for tree in card.trees)
    if len(marks) > room - 2:
        marks = str(len(marks))
    return [cards.sign(card), (f" {marks}" if room > 4 else marks, ink)]
