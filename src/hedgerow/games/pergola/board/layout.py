"""Where the tools, the actions' boards, the garden, the rivals and the log go, at any size."""

from typing import NamedTuple

from hedgerow.drawing.geometry import Rect
from hedgerow.games.pergola.board.tally import tally_rows
from hedgerow.games.pergola.board.tools import tool_rows
from hedgerow.games.pergola.rules.pieces import Action

_WHOLE_TABLE = (116, 22)
"""From this size the pond, the cascade and the leaves are all in view."""
_LASTING_SIDE = 100
"""From this width the garden can always spare the room for one of them."""
_BOARD_WIDTH, _BOARD_ROWS, _OFFERS_WIDTH = 28, 12, 23
_RIVALS_ROWS, _BAND_ROWS = 5, 8
_LOG_ROWS = 5


class Interest(NamedTuple):
    """The action that the cursor or the turn is at, for a table with no room for every board."""

    action: Action
    on_tool: bool = False
    """Whether the cursor is on its tool, for which it is enough to see what the action offers."""
    needed: bool = False
    """Whether the choice is on the action's own board."""


class Layout(NamedTuple):
    tools: Rect
    garden: Rect
    tally: Rect
    boards: dict[Action, Rect]
    offers: Rect | None = None
    rivals: Rect | None = None
    log: Rect | None = None


def arrange(area: Rect, players: int, interest: Interest, foreseen: bool, coarse: bool) -> Layout:
    """The piles want more room if their leaves are `foreseen`, and the pond if its pictures are `coarse`."""
    tools, below = area.split_top(tool_rows(area))
    if area.width >= _WHOLE_TABLE[0] and area.height >= _WHOLE_TABLE[1]:
        return _whole(tools, below, players, foreseen, coarse)
    if area.width >= _LASTING_SIDE:
        return _sided(tools, below, players, interest)
    return _narrow(tools, below, players, interest, _BOARD_WIDTH if foreseen else _OFFERS_WIDTH)


def _whole(tools: Rect, area: Rect, players: int, foreseen: bool, coarse: bool) -> Layout:
    """The garden lies under the first two tools, the pond under the third and the cascade under the last."""
    band = None
    roomy = area.height >= 18 + _BAND_ROWS
    if roomy and players > 2:
        area, band = _foot(area, max(_BAND_ROWS, area.height * 3 // 10))
    left, right = area.split_left(area.width // 2, gap=1)
    third, last = right.split_left(area.width * 3 // 4 - left.width - 1, gap=1)
    pond, leaves = _foot(third, 6 if area.height < 19 + coarse else 1 + 3 * min(4, area.height // 8))
    cascade, corner = last.split_top(max(11, area.height * 11 // 20))
    boards = {Action.BIRD: leaves, Action.JUMP: pond, Action.DRIP: cascade}
    if band:
        return Layout(tools, *_over_tally(left), boards, rivals=band, log=corner)
    log = None
    if roomy:
        left, log = _foot(left, max(_LOG_ROWS, area.height // 5))
    if players == 1 and foreseen:
        boards |= {
            Action.BIRD: leaves._replace(width=right.width),
            Action.DRIP: last._replace(height=pond.height),
        }
        return Layout(tools, *_over_tally(left), boards, log=log)
    if players == 1:
        return Layout(tools, *_over_tally(left), boards | {Action.FLUTTER: corner}, log=log)
    return Layout(tools, *_over_tally(left), boards, rivals=corner, log=log)


def _sided(tools: Rect, area: Rect, players: int, interest: Interest) -> Layout:
    """One board beside the garden, over the rivals if both fit."""
    left, side = area.split_left(area.width - _BOARD_WIDTH - 1, gap=1)
    if area.height < _BOARD_ROWS + _RIVALS_ROWS:
        garden, tally = _over_tally(area)
        garden, side = garden._replace(width=left.width), side._replace(height=garden.height)
        if players == 1 or interest.on_tool or interest.needed:
            return Layout(tools, garden, tally, {interest.action: side})
        return Layout(tools, garden, tally, {}, rivals=side)
    if players == 1 and area.height < 16 + _LOG_ROWS:
        return Layout(tools, *_over_tally(left), {interest.action: side})
    board, rest = side.split_top(min(16, max(_BOARD_ROWS, area.height - _BAND_ROWS)))
    rivals, log = (rest, None) if players > 1 else (None, rest)
    return Layout(tools, *_over_tally(left), {interest.action: board}, rivals=rivals, log=log)


def _narrow(tools: Rect, area: Rect, players: int, interest: Interest, offers_width: int) -> Layout:
    """The garden has the whole width until something is wanted beside it."""
    rivals = None
    if players > 1 and area.height >= 14 + _RIVALS_ROWS:
        area, rivals = _foot(area, min(area.height - 14, max(_BAND_ROWS, area.height // 3)))
    garden, tally = _over_tally(area)
    if interest.on_tool:
        garden, offers = garden.split_left(garden.width - offers_width)
        return Layout(tools, garden, tally, {}, offers, rivals)
    if interest.needed:
        garden, board = garden.split_left(garden.width - _BOARD_WIDTH)
        return Layout(tools, garden, tally, {interest.action: board}, rivals=rivals)
    return Layout(tools, garden, tally, {}, rivals=rivals)


def _over_tally(area: Rect) -> tuple[Rect, Rect]:
    return _foot(area, tally_rows(area.width))


def _foot(area: Rect, rows: int) -> tuple[Rect, Rect]:
    return area.split_top(area.height - rows)
