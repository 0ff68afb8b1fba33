"""Where the tools, the action boards, the garden and the rivals go, at any size."""

from typing import NamedTuple

from hedgerow.drawing.canvas import Rect
from hedgerow.games.pergola.board.garden import SMALLEST_GARDEN
from hedgerow.games.pergola.board.tools import FRAMED_ROWS, PAINTED_ROWS
from hedgerow.games.pergola.rules.pieces import Action

_PANEL_WIDTH, _PANEL_ROWS, _SIDE_WIDTH = 26, 10, 28


class Layout(NamedTuple):
    cards: dict[Action, Rect]
    panels: dict[Action, Rect]
    garden: Rect
    side: Rect | None
    """For the rivals and the log."""


def compact(area: Rect, actions: tuple[Action, ...], shown: Action) -> Layout:
    """The tools in a row, and beside the garden the board of one action."""
    across = area.width // len(actions)
    cards = {
        action: Rect(area.x + n * across, area.y, across, FRAMED_ROWS) for n, action in enumerate(actions)
    }
    below = Rect(area.x, area.y + FRAMED_ROWS, area.width, area.height - FRAMED_ROWS)
    panel = _PANEL_WIDTH + min(8, (area.width - _PANEL_WIDTH - SMALLEST_GARDEN[0]) // 4)
    garden = below._replace(width=area.width - panel)
    return Layout(cards, {shown: Rect(garden.right, below.y, panel, below.height)}, garden, None)


def roomy(area: Rect, actions: tuple[Action, ...], pixels: bool) -> Layout:
    """Each tool over its action's board, the garden across the foot, and a column at the side."""
    side = _SIDE_WIDTH + max(0, min(12, (area.width - 140) // 4))
    main = area.width - side
    rows = PAINTED_ROWS if pixels and area.height >= 35 else FRAMED_ROWS
    # The pond and the cascade need more room than the other two.
    wide = max(_PANEL_WIDTH, main * 28 // 100)
    cards, panels, x = {}, {}, area.x
    for action in actions:
        across = wide if action in (Action.JUMP, Action.DRIP) else main // 2 - wide
        cards[action] = Rect(x, area.y, across, rows)
        panels[action] = Rect(x, area.y + rows, across - 1, _PANEL_ROWS + (3 if area.height >= 48 else 0))
        x += across
    top = panels[actions[0]].bottom
    garden = Rect(area.x, top, x - 1 - area.x, area.bottom - top)
    return Layout(cards, panels, garden, Rect(x + 1, area.y, area.right - x - 2, area.height))
