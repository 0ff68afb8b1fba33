"""Where the board's parts go at each size."""

from typing import NamedTuple

from hedgerow.drawing.geometry import Rect
from hedgerow.games.village_green.board import rivals

_VILLAGE = 59
"""The width at which every award keeps its whole face: 17 for the rows' awards, and 14 a column."""
_LIST, _WIDE_LIST, _LIST_HEIGHT = 21, 32, 18
_FOUR_CARDS = 57
"""With a cell over, so that three miniatures have room to mark all their awards."""
_TITLES = 3
_LOG, _TO_COME = 4, 5


class Layout(NamedTuple):
    village: Rect
    supply: Rect
    card_heights: tuple[int, ...] = ()
    """Of the hand, the greens and the awards. With none, the supply is a list."""
    others: Rect | None = None
    """For the rivals, or in a puzzle for the cards to come."""
    log: Rect | None = None


def lay_out(area: Rect, miniatures: int, puzzle: bool) -> Layout:
    below = _TO_COME if puzzle else rivals.HEIGHT if miniatures else 0
    side = max(_FOUR_CARDS, rivals.NARROWEST * miniatures)
    if area.width > _VILLAGE + side and area.height >= _TITLES + 16 + below:
        return _with_cards(area, side, below, miniatures)
    return _with_list(area, miniatures, puzzle)


def _village(area: Rect) -> Rect:
    """No card is drawn so long or so tall that it stops looking like one."""
    across = min(area.width, 4 * 30, max(4 * 17, area.height * 3 + 4))
    down = min(area.height, 4 * 13, area.width * 5 // 9)
    return Rect(area.x, area.y + (area.height - down) // 2, across, down)


def _with_list(area: Rect, miniatures: int, puzzle: bool) -> Layout:
    wanted = max(_WIDE_LIST, rivals.NARROWEST * miniatures)
    rivals_fit = miniatures and area.height >= _LIST_HEIGHT + rivals.HEIGHT and area.width > _VILLAGE + wanted
    side = wanted if rivals_fit else max(_LIST, min(_WIDE_LIST, area.width - _VILLAGE - 2))
    gutter = 1 if area.width > _VILLAGE + side else 0
    strip = 2 if puzzle else 0
    village = _village(Rect(area.x, area.y, area.width - side - gutter, area.height - strip))
    rest = Rect(village.right + gutter, area.y, area.right - village.right - gutter, area.height)
    if puzzle:
        return Layout(village, rest, others=Rect(area.x, village.bottom, village.width, strip))
    if rivals_fit:
        supply = rest._replace(height=rest.height - rivals.HEIGHT)
        return Layout(village, supply, others=rest._replace(y=supply.bottom, height=rivals.HEIGHT))
    beside = rest._replace(x=rest.x + side + 1, width=rest.width - side - 1)
    if miniatures and beside.width // rivals.NARROWEST * (beside.height // rivals.HEIGHT) >= miniatures:
        return Layout(village, rest._replace(width=side), others=beside)
    return Layout(village, rest)


def _with_cards(area: Rect, least: int, below: int, miniatures: int) -> Layout:
    gutter = 1 if area.width < 130 else 3
    side = min(max(least, (area.width - gutter) * 46 // 100), 4 * 26)
    village = _village(area._replace(width=area.width - side - gutter))
    side = min(area.width - village.width - gutter, 4 * 26)
    village = village._replace(x=area.centred(village.width + gutter + side, 1).x)

    log = _LOG if area.height > 30 else 0
    rows = max(16, min(area.height - _TITLES - below - log, 3 * (side // 8), 3 * 9))
    heights = (rows // 3, (rows + 1) // 3, (rows + 2) // 3)
    supply = Rect(village.right + gutter, area.y, side, _TITLES + rows)
    spare = area.bottom - supply.bottom
    if miniatures > 2:
        below *= max(1, min((spare - log) // rivals.HEIGHT, (miniatures + 1) // 2))
    # A row of air above the rivals, and one beneath, if the log can spare them.
    air = 1 if below and spare - below - log >= 2 else 0
    others = Rect(supply.x, supply.bottom + air, side, below)
    rest = Rect(supply.x + 1, others.bottom + air, side - 1, area.bottom - others.bottom - air)
    return Layout(village, supply, heights, others if below else None, rest if rest.height >= 3 else None)
