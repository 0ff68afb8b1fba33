"""The four tools above their actions, and in a puzzle those to come."""

from collections.abc import Mapping
from typing import NamedTuple

from hedgerow.drawing.canvas import DOTTED, DOUBLE, HEAVY, ROUND, Canvas
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.stamps import stamped
from hedgerow.drawing.text import Span, wrap
from hedgerow.games.pergola.board import art
from hedgerow.games.pergola.board.marks import Marks
from hedgerow.games.pergola.board.picture import CURSOR, MARK, PAINTED_CURSOR, Picture
from hedgerow.games.pergola.board.targets import NamedTarget, TargetKind, is_a
from hedgerow.games.pergola.rules.effects import leaving
from hedgerow.games.pergola.rules.names import action_name, item_name
from hedgerow.games.pergola.rules.pieces import Action, Item, Tool
from hedgerow.games.pergola.rules.state import State, Task
from hedgerow.games.pergola.wording.pieces import tool_name

SLIM_ROWS, FRAMED_ROWS, PAINTED_ROWS = 3, 4, 6


class _Kind(NamedTuple):
    paint: str
    head: art.Sprite


_KINDS = {
    "shovels": _Kind("G", art.sprite("..... .GGG. .G&&G GGGGG .G&&G .GGG.")),
    "rakes": _Kind("V", art.sprite("..... ..VVV ..V.. VVVVV ..V.. ..VVV")),
    "hoes": _Kind("T", art.sprite("..... ..... .OOO. OO.O. ..OOO ..TTT")),
}
_TROWEL = _Kind("C", art.sprite("..... ..... .CCC. CCCCC .CCC. ....."))
"""And any kind that an owner has named."""


class _Card(NamedTuple):
    space: int
    action: Action
    kind: str
    items: tuple[tuple[Item, bool], ...]
    """Each with whether it has been placed."""
    key: str
    """That takes the tool, or swaps for its action."""
    pointed: bool
    taken: bool
    acting: bool
    worth: str
    discarded: bool


def draw_tools(
    canvas: Canvas, cards: Mapping[Action, Rect], state: State, marks: Marks, worths: Mapping[int, int]
) -> None:
    """`worths` holds the most that each space's items can score, where that is to be shown."""
    keys, cursor = dict(marks.keys), marks.cursor
    chosen = None if state.taken is None else state.taken + 1
    if not chosen and is_a(cursor, TargetKind.TOOL):
        chosen = cursor.number
    for space, (tool, (action, area)) in enumerate(zip(state.row, cards.items(), strict=True), 1):
        thing, label = NamedTarget(TargetKind.TOOL, str(space)), NamedTarget(TargetKind.ACTION, action)
        taken = state.taken == space - 1
        items = (
            [(item, taken and _placed(state, tool, n)) for n, item in enumerate(tool.items)] if tool else []
        )
        card = _Card(
            space,
            action,
            tool.kind if tool else "",
            tuple(items),
            keys.get(thing) or keys.get(label, ""),
            cursor in (thing, label),
            taken,
            action is acting(state),
            f"{worths[space]:+}" if space in worths else "",
            chosen is not None and discarded(state, chosen) == space,
        )
        (_paint_card if canvas.look.pictures else _write_card)(canvas, area, card)
        canvas.target(area, thing)
        canvas.target(Rect(area.x, area.bottom - 1, area.width, 1), label)


def discarded(state: State, taken: int) -> int | None:
    """In a solo game, the space of the tool that leaves along with the one taken."""
    if len(leaving(state._replace(taken=taken - 1))) < 2 or state.turn + 1 >= state.last_turn:
        return None
    return max(space for space, tool in enumerate(state.row, 1) if tool and space != taken)


@stamped
def _write_card(canvas: Canvas, area: Rect, card: _Card) -> None:
    kind, ink = (HEAVY, "accent") if card.pointed else (DOUBLE, "gold") if card.taken else (ROUND, "faint")
    canvas.frame(area, kind if card.items else DOTTED, ink)
    for y, (item, placed) in enumerate(card.items, area.y + 1):
        glyph = ("✓", "dim") if placed else art.GLYPHS[item]
        canvas.write(area.x + 1, y, [glyph, (f" {item_name(item)}", "dim" if placed else "text")])
    if card.key or card.pointed:
        canvas.write(
            area.x + 1, area.y, f"{'►' if card.pointed else ' '}{card.key}", CURSOR if card.pointed else MARK
        )
    if card.discarded:
        canvas.centre(area, area.y, " ✗ discard ", "bad")
    canvas.write_right(area.right - 1, area.y, card.worth, "good")
    lit = "bold gold" if card.pointed or card.acting else "text"
    canvas.centre(area, area.bottom - 1, f" {action_name(card.action)} ", lit)


@stamped
def _paint_card(canvas: Canvas, area: Rect, card: _Card) -> None:
    """The items, with what they are worth together, over a bar that names the action."""
    area = area._replace(width=area.width - 1)
    picture = Picture(canvas, area)
    picture.block(area.x, 2 * area.y, area.width, 2 * area.height, "]" if card.pointed or card.taken else "[")
    if area.height >= PAINTED_ROWS and card.items:
        _paint_tool(picture, area, card, _KINDS.get(card.kind, _TROWEL))
    for y, (item, placed) in enumerate(card.items, area.bottom - 3):
        mark = ("✓", "dim") if placed else ("✗", "bold bad") if card.discarded else (" ", "")
        ink = "dim" if placed else art.GLYPHS[item][1].removeprefix("bold ")
        picture.write(area.x, y, [mark, (item_name(item), ink)])
    picture.finish(Marks())
    if card.worth:
        canvas.write_right(area.right, area.bottom - 3, "╮", "dim")
        canvas.write_right(area.right, area.bottom - 2, card.worth, "bold text")

    label = ("►" if card.pointed else " ") + f"{card.key} {action_name(card.action)}".lstrip()
    ink = PAINTED_CURSOR if card.pointed or card.acting else f"bold {art.LIGHT_INK} on {art.PAINTS['G']}"
    canvas.write(area.x, area.bottom - 1, label.ljust(area.width), ink)


def _paint_tool(picture: Picture, area: Rect, card: _Card, kind: _Kind) -> None:
    """It lies on a bench, with its items on its handle."""
    top, length = 2 * area.y, min(area.width, 30)
    left = area.x + (area.width - length) // 2
    picture.block(area.x, top, area.width, 6, "$")
    picture.block(left + 1, top + 3, length - 5, 1, "b")
    picture.block(left, top + 2, 1, 3, kind.paint)
    picture.sprite(left + length - 5, top, kind.head)
    half = (length - 6) // 2
    for index, (item, placed) in enumerate(card.items):
        sprite = art.ITEMS[item]
        if not placed:
            picture.sprite(
                left + 1 + index * half + (half - len(sprite[0]) + 1) // 2, top + 1 - len(sprite) // 5, sprite
            )


def acting(state: State) -> Action | None:
    """The action that this turn is at, or is coming to."""
    return next((pending.task for pending in state.owed if isinstance(pending.task, Action)), None)


def _placed(state: State, tool: Tool, index: int) -> bool:
    left = [item for pending in state.owed if pending.task is Task.ENRICH for item in pending.items]
    return left.count(tool.items[index]) < tool.items[index:].count(tool.items[index])


def coming(state: State, room: int) -> list[list[Span]]:
    """Rows that list the tools still to be drawn, unless they are masked."""
    draws = max(0, state.last_turn - state.turn - 1) * (2 if len(state.gardens) == 1 else 1)
    tools = [tool for tool in state.tools[:draws] if tool.items]
    if not tools:
        return []
    # In full if that takes no more rows.
    wordings = ([tool_name(tool) for tool in tools], ["+".join(tool.items) for tool in tools])
    lines = ([("To come: ", "dim"), (" › ".join(names), "text")] for names in wordings)
    rows = min((wrap(line, room - 2) for line in lines), key=len)
    return rows if len(rows) <= 2 else [rows[0], [*rows[1], (" …", "dim")]]
