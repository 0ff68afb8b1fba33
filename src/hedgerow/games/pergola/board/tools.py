"""The four tools with their actions, and in a puzzle those to come."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from hedgerow.drawing.builder import LEFT, SceneBuilder
from hedgerow.drawing.geometry import Box, Rect
from hedgerow.drawing.scene import Scene
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.drawing.text import Span, wrap
from hedgerow.games.pergola.board.marks import LIT, Marks
from hedgerow.games.pergola.board.pieces import item_art, tool_art
from hedgerow.games.pergola.board.targets import NamedTarget, TargetKind, is_a
from hedgerow.games.pergola.rules.effects import leaving
from hedgerow.games.pergola.rules.names import action_name, item_name
from hedgerow.games.pergola.rules.pieces import Action, Item, Tool
from hedgerow.games.pergola.rules.state import State, Task
from hedgerow.games.pergola.wording.pieces import tool_name

_NAMES_WIDTH, _SIGN_WIDTH = 18, 10
_WORTH_WIDTH, _ICON_WIDTH = 4, 5
_SIGN = "bold #ffffff on #25702f"


class _Card(NamedTuple):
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


def tool_rows(table: Rect) -> int:
    """A wide card has its action beside its items' names, and so a row to spare. A low one is only words."""
    wide = _is_wide(table.width // len(Action) - 1)
    picture = 2 + sum(table.height >= rows for rows in (22, 34, 40))
    return 3 - wide + picture * (table.height >= (18 if wide else 22))


def _is_wide(width: int) -> bool:
    return width >= _NAMES_WIDTH + _SIGN_WIDTH


def lay_out_tools(
    scene: SceneBuilder,
    places: Sequence[Rect],
    actions: Sequence[Action],
    state: State,
    marks: Marks,
    worths: Mapping[int, int],
) -> None:
    """`worths` holds the most that each space's whole turn can score, where that is to be shown."""
    keys, cursor = dict(marks.keys), marks.cursor
    chosen = None if state.taken is None else state.taken + 1
    if not chosen and is_a(cursor, TargetKind.TOOL):
        chosen = cursor.number
    for space, (tool, action, area) in enumerate(zip(state.row, actions, places, strict=True), 1):
        thing, sign = NamedTarget(TargetKind.TOOL, str(space)), NamedTarget(TargetKind.ACTION, action)
        taken = state.taken == space - 1
        items = (
            [(item, taken and _placed(state, tool, n)) for n, item in enumerate(tool.items)] if tool else []
        )
        card = _Card(
            action,
            tool.kind if tool else "",
            tuple(items),
            keys.get(thing) or keys.get(sign, ""),
            cursor in (thing, sign),
            taken,
            action is acting(state),
            f"{worths[space]:+}" if space in worths else "",
            chosen is not None and discarded(state, chosen) == space,
        )
        scene.target(area, thing)
        scene.include(_card(area, scene.sizes, card))


def abreast(area: Rect, count: int) -> list[Rect]:
    """Equal parts of a row, with a column between them."""
    edges = [area.x + area.width * n // count for n in range(count + 1)]
    lefts = [area.x, *(edge + 1 for edge in edges[1:-1])]
    return [area._replace(x=x, width=right - x) for x, right in zip(lefts, edges[1:], strict=True)]


@lru_cache(32)
def _card(area: Rect, sizes: SpriteSizes, card: _Card) -> Scene:
    scene = SceneBuilder(area, sizes)
    if _is_wide(area.width):
        bench, words = area.split_top(area.height - 2)
        spare = area.width - _NAMES_WIDTH - _SIGN_WIDTH
        extra = _ICON_WIDTH if spare > _ICON_WIDTH else min(spare, 1)
        names, sign = words.split_left(area.width - _SIGN_WIDTH - extra)
    else:
        bench, words = area.split_top(area.height - 3)
        names, sign = words.split_top(2)
    scene.fill(names, "chosen" if card.pointed or card.taken else "card")
    if sign.height > 1 and scene.sizes.in_glyphs("tool-handle"):
        # Without colours, only a rule parts the action from the items.
        scene.spread("action-rule", names.split_left(names.width - 1)[1])
    if bench.height:
        _tool(scene, bench, card)
    _names(scene, names, card, "" if bench.height else card.worth)
    _sign(scene, sign, card)
    return scene.done()


def _names(scene: SceneBuilder, area: Rect, card: _Card, worth: str) -> None:
    """With no picture to stand by, the turn's worth goes by the last name that leaves it room."""
    names = [item_name(item) for item, _ in card.items]
    roomy = min(range(len(names)), key=lambda n: (max(len(names[n] + worth) + 2, area.width), -n), default=0)
    for row, (name, (_, placed)) in enumerate(zip(names, card.items, strict=True)):
        priced = worth and row == roomy
        mark = ("✓ ", "dim") if placed else ("✗ ", "bold bad") if card.discarded and not priced else (" ", "")
        scene.write(area.x, area.y + row, [mark, (name, "dim" if placed else "text")], room=area.width)
        if priced:
            margin = len(name + worth) + 2 < area.width
            scene.write_right(area.right - margin, area.y + row, worth, "bold gold")


def _tool(scene: SceneBuilder, bench: Rect, card: _Card) -> None:
    """It lies on a bench with its items on its handle, beside what its turn is worth."""
    scene.spread("tool-bench", bench)
    if not card.items:
        return
    head, tint = tool_art(card.kind)
    rows = bench.height
    length = min(bench.width - _WORTH_WIDTH - 1, 6 * rows + 10)
    tool = Rect(bench.x + 1 + (bench.width - _WORTH_WIDTH - 1 - length) // 2, bench.y, length, rows)
    handle, blade = tool.split_left(length - max(5, min(length // 3, round(rows * 2.7))))
    scene.spread("tool-handle" if rows > 2 else "tool-handle-thin", handle, tint)
    scene.put(head, blade, LEFT, tint)
    margin = 0 if rows < 3 else 1 if scene.sizes.grain.height == 1 else 0.25 + rows / 25
    grip = Box(*handle).inset(1, margin)
    for index, (item, placed) in enumerate(card.items):
        if not placed:
            art = item_art(item)
            scene.put(art.name, grip.part(index / 2, 0, (index + 1) / 2, 1), tint=art.tint)
    scene.write(tool.right + 1, bench.y + rows // 2, card.worth, "bold text")


def _sign(scene: SceneBuilder, area: Rect, card: _Card) -> None:
    """The action's name, with the key. On two rows each of its words has one."""
    ink, name = LIT if card.pointed or card.acting else _SIGN, action_name(card.action)
    key = f"{'►' if card.pointed else ' '}{card.key or ' '} "
    icon = area[2:] == (_SIGN_WIDTH + _ICON_WIDTH, 2) and scene.sizes.smallest(f"action-{card.action}")
    words, room = area.split_left(area.width - (_ICON_WIDTH - 1 if icon else 0))
    lines = [key + name] if area.height == 1 else map(str.__add__, (key, "   "), name.split())
    for y, line in enumerate(lines, area.y):
        scene.write(area.x, y, line.ljust(words.width), ink)
    if icon:
        scene.spread("action-lit" if ink == LIT else "action-sign", room)
        scene.put(f"action-{card.action}", Box(*room).inset(0.2, 0.1))
    scene.target(area, NamedTarget(TargetKind.ACTION, card.action))


def discarded(state: State, taken: int) -> int | None:
    """In a solo game, the space of the tool that leaves along with the one taken."""
    if len(leaving(state._replace(taken=taken - 1))) < 2 or state.turn + 1 >= state.last_turn:
        return None
    return max(space for space, tool in enumerate(state.row, 1) if tool and space != taken)


def acting(state: State) -> Action | None:
    """The action that this turn is at, or is coming to."""
    return next((pending.task for pending in state.owed if isinstance(pending.task, Action)), None)


def _placed(state: State, tool: Tool, index: int) -> bool:
    left = [item for pending in state.owed if pending.task is Task.ENRICH for item in pending.items]
    return left.count(tool.items[index]) < tool.items[index:].count(tool.items[index])


def coming(state: State, room: int) -> list[list[Span]]:
    """Up to two rows that list the tools still to be drawn, unless they are masked."""
    draws = max(0, state.last_turn - state.turn - 1) * (2 if len(state.gardens) == 1 else 1)
    tools = [tool for tool in state.tools[:draws] if tool.items]
    in_full, in_notation = [tool_name(tool) for tool in tools], ["+".join(tool.items) for tool in tools]
    fewer = ([*in_notation[:n], f"{len(tools) - n} more"] for n in reversed(range(len(tools))))
    for names in (in_full, in_notation, *fewer) if tools else ():
        rows = wrap([("To come: ", "dim"), (" › ".join(names), "text")], room)
        if len(rows) <= 2:
            return rows
    return []
