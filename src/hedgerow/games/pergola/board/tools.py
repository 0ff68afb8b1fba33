"""The four tools above their actions, and in a puzzle those to come."""

from collections.abc import Mapping, Sequence

from hedgerow.drawing.canvas import DOTTED, DOUBLE, HEAVY, ROUND, Canvas, Rect
from hedgerow.drawing.text import Span, wrap
from hedgerow.games.pergola.board import art
from hedgerow.games.pergola.board.picture import CURSOR, MARK, Marks, Picture
from hedgerow.games.pergola.board.targets import NamedTarget, TargetKind
from hedgerow.games.pergola.rules.names import action_name, item_name
from hedgerow.games.pergola.rules.pieces import Action, Item, Tool
from hedgerow.games.pergola.rules.state import State, Task

FRAMED_ROWS, PAINTED_ROWS = 4, 5


def draw_tools(
    canvas: Canvas, cards: Mapping[Action, Rect], state: State, marks: Marks, worths: Mapping[int, int]
) -> None:
    """`worths` holds the most that each space's items can score, where that is to be shown."""
    for space, (tool, (action, area)) in enumerate(zip(state.row, cards.items(), strict=True), 1):
        thing, label = NamedTarget(TargetKind.TOOL, str(space)), NamedTarget(TargetKind.ACTION, action)
        taken, pointed = state.taken == space - 1, marks.cursor == thing
        items = (
            [(item, taken and _placed(state, tool, index)) for index, item in enumerate(tool.items)]
            if tool
            else []
        )
        if area.height == PAINTED_ROWS:
            _paint_card(canvas, area, items, lit=taken or pointed)
        else:
            kind, ink = (HEAVY, "accent") if pointed else (DOUBLE, "gold") if taken else (ROUND, "faint")
            canvas.frame(area, kind if tool else DOTTED, ink)
            for y, (item, placed) in enumerate(items, area.y + 1):
                glyph = ("✓", "dim") if placed else art.GLYPHS[item]
                canvas.write(area.x + 1, y, [glyph, (f" {item_name(item)}", "dim" if placed else "text")])
        foot = Rect(area.x, area.bottom - 1, area.width - (area.height == PAINTED_ROWS), 1)
        y = foot.y if area.height == PAINTED_ROWS else area.y
        if thing in marks.keys or pointed:
            canvas.write(
                area.x + 1, y, f"{'►' if pointed else ' '}{space}", CURSOR if pointed else "bold accent"
            )
        if space in worths:
            canvas.write_right(foot.right - 1, y, f"{worths[space]:+}", "good")
        _write_action(canvas, foot, action, marks, lit=pointed or action is acting(state))
        canvas.target(area, thing)
        canvas.target(foot, label)


def _write_action(canvas: Canvas, row: Rect, action: Action, marks: Marks, lit: bool) -> None:
    label, name, ink = (
        NamedTarget(TargetKind.ACTION, action),
        action_name(action),
        "bold gold" if lit else "text",
    )
    if label in marks.keys:
        name, ink = f"{marks.keys[label]} {name}", MARK
    canvas.centre(row, row.y, f" {name} ", CURSOR if marks.cursor == label else ink)


def acting(state: State) -> Action | None:
    """The action that this turn is at, or is coming to."""
    return next((pending.task for pending in state.owed if isinstance(pending.task, Action)), None)


def _placed(state: State, tool: Tool, index: int) -> bool:
    left = [item for pending in state.owed if pending.task is Task.ENRICH for item in pending.items]
    return left.count(tool.items[index]) < tool.items[index:].count(tool.items[index])


def _paint_card(canvas: Canvas, area: Rect, items: Sequence[tuple[Item, bool]], lit: bool) -> None:
    area = area._replace(width=area.width - 1)
    picture, half = Picture(canvas, area), area.width // 2
    picture.block(area.x, 2 * area.y, area.width, 2 * area.height - 2, "]" if lit else "[")
    picture.block(area.x, 2 * area.bottom - 2, area.width, 2, "+")
    for index, (item, placed) in enumerate(items):
        x, sprite = area.x + 1 + index * (half - 1), art.ITEMS[item]
        picture.sprite(x + (half - len(sprite[0]) + 1) // 2, 2 * area.y + 6 - len(sprite), sprite)
        picture.centre(x, half, area.y + 3, f"✓{item}" if placed else item, "dim" if placed else "text")
    picture.finish(Marks())


def coming(state: State, room: int) -> list[list[Span]]:
    """Rows that list the tools still to be drawn, unless they are masked."""
    draws = max(0, state.last_turn - state.turn - 1) * (2 if len(state.gardens) == 1 else 1)
    line: list[Span] = []
    for tool in state.tools[:draws]:
        if tool.items:
            line += [(" › " if line else "To come: ", "dim"), ("+".join(tool.items), "text")]
    rows = wrap(line, room - 2) if line else []
    return rows if len(rows) <= 2 else [rows[0], [*rows[1], (" …", "dim")]]
