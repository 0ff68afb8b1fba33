"""Where the board's parts go at each size."""

from typing import NamedTuple

from hedgerow.drawing.geometry import Rect

SMALLEST_VILLAGE = (55, 18)
"""In which every award of the box says all that it wants."""
_TITLED_VILLAGE = 67
"""The width at which, with 24 rows, each has its title too."""
_LIST, _WIDE_LIST, _LIST_HEIGHT = 25, 34, 19
_FOUR_CARDS, _WIDEST_CARDS = 52, 104
_GREEN, _AWARD, _HEADINGS = 4, 8, 3
"""The rows that the supply takes at the least, as cards."""
_LOG, _RIVALS = 4, 5
STRIP = 2
"""The rows for a puzzle's upcoming greens."""


class Layout(NamedTuple):
    village: Rect
    supply: Rect
    green_height: int = 0
    """Of a card in the supply. With none, the supply is a list."""
    award_height: int = 0
    """With none, the awards are a list."""
    rivals: Rect | None = None
    upcoming: Rect | None = None
    """For the greens that a list would rather not hold."""
    log: Rect | None = None


def plan(area: Rect, rivals: bool, upcoming: int, spare: int) -> Layout:
    """`upcoming` is the rows that a puzzle's decks want. The smallest village can `spare` so many."""
    if area.width > _TITLED_VILLAGE + _FOUR_CARDS and area.height >= 24:
        return _with_cards(area, rivals, upcoming)
    strip = min(STRIP, area.height - SMALLEST_VILLAGE[1] + spare) if upcoming else 0
    return _with_list(area, rivals, strip)


def _village(area: Rect) -> Rect:
    """No card is drawn so long or so tall that it stops looking like one."""
    across = min(area.width, 120, max(_TITLED_VILLAGE, area.height * 3 + 4))
    down = min(area.height, 52, max(24, area.width * 5 // 9))
    return Rect(area.x, area.y + (area.height - down) // 2, across, down)


def _with_list(area: Rect, rivals: bool, strip: int) -> Layout:
    side = max(_LIST, min(_WIDE_LIST, area.width - _TITLED_VILLAGE))
    village = _village(Rect(area.x, area.y, area.width - side, area.height - strip))
    _, rest = area.split_left(village.width)
    if strip:
        return Layout(village, rest, upcoming=Rect(area.x, village.bottom, village.width, strip))
    if rivals and rest.width >= 2 * _WIDE_LIST:
        supply, beside = rest.split_left(_WIDE_LIST, 2)
        return Layout(village, supply, rivals=beside)
    if rivals and area.height >= _LIST_HEIGHT + _RIVALS:
        supply, below = rest.split_top(max(_LIST_HEIGHT, area.height * 3 // 5))
        return Layout(village, supply, rivals=below)
    return Layout(village, rest)


def _with_cards(area: Rect, rivals: bool, upcoming: int) -> Layout:
    gutter = 1 if area.width < 130 else 2
    side = min(max(_FOUR_CARDS, area.width * 44 // 100), _WIDEST_CARDS)
    village = _village(area._replace(width=area.width - side - gutter))
    side = min(area.width - village.width - gutter, _WIDEST_CARDS)
    village = village._replace(x=area.centred(village.width + gutter + side, 1).x)
    column = Rect(village.right + gutter, area.y, side, area.height)

    least = _HEADINGS + 2 * _GREEN + _AWARD
    if area.height < least + upcoming:
        return Layout(village, column, _GREEN)
    below = upcoming or (0 if not rivals else _RIVALS if area.height < 27 else 8 if area.height < 44 else 16)
    log = _LOG if area.height > 30 and area.height >= least + below + _LOG else 0
    spare = area.height - least - below - log
    green = min(_GREEN + (spare + 1) // 3, side // 8, 9)
    award = _AWARD + min(spare - 2 * (green - _GREEN), 3)
    supply, rest = column.split_top(_HEADINGS + 2 * green + award + upcoming)
    others, rest = rest.split_top(0 if not rivals else below if log else rest.height)
    return Layout(village, supply, green, award, others if rivals else None, log=rest if log else None)
