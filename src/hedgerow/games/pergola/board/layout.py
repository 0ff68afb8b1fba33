"""Where the tools, the action boards, the garden and the rivals go, at any size."""

from typing import NamedTuple

from hedgerow.drawing.geometry import Rect
from hedgerow.games.pergola.board.tally import tally_rows
from hedgerow.games.pergola.board.tools import FRAMED_ROWS, PAINTED_ROWS, SLIM_ROWS
from hedgerow.games.pergola.rules.pieces import Action

_PANEL = (28, 14)
_SIDE, _LOG_ROWS = 32, 6
_RIVALS_ROWS, _SCENE_ROWS = 6, 13


class Layout(NamedTuple):
    cards: dict[Action, Rect]
    panels: dict[Action, Rect]
    scene: Rect
    tally: Rect
    rivals: Rect | None = None
    log: Rect | None = None


def lay_out(
    area: Rect, actions: tuple[Action, ...], players: int, pixels: bool, needed: Action | None, likely: Action
) -> Layout:
    """The board of the `needed` action must be shown. That of the `likely` one is, if there is room."""
    rows = FRAMED_ROWS if not pixels else PAINTED_ROWS if area.height >= 23 else SLIM_ROWS
    if area.width < 113 or area.height < 22:
        return _narrow(area, actions, rows, players, needed, likely)
    if area.width >= 140 and area.height >= 35:
        return _banded(area, actions, rows, players)
    main, side = _split_off(area, _SIDE if area.width < 146 else 2 * _SIDE - 3)
    cards, below = _tools(main, actions, rows)
    if side.width == _SIDE:
        panel, rest = _split_top(side, _PANEL[1] + int(area.height > 28))
        return Layout(cards, {likely: panel}, *_garden(below), *_company(rest, players))
    column, rest = _split_off(side, _SIDE - 2)
    if column.height < 2 * _PANEL[1] - 2:
        return Layout(cards, {likely: column}, *_garden(below), *_company(rest, players))
    pond, other = _split_top(column, column.height // 2 + 1)
    if players == 1:
        cascade, reminder = _split_top(rest, pond.height)
        panels = {Action.JUMP: pond, Action.BIRD: other, Action.DRIP: cascade, Action.FLUTTER: reminder}
        return Layout(cards, panels, *_garden(below))
    panels = {Action.JUMP: pond, Action.BIRD if likely is Action.JUMP else likely: other}
    return Layout(cards, panels, *_garden(below), *_company(rest, players))


def _narrow(
    area: Rect, actions: tuple[Action, ...], rows: int, players: int, needed: Action | None, likely: Action
) -> Layout:
    """The garden has the whole width until a board is needed, unless it can spare the room for good."""
    cards, below = _tools(area, actions, rows)
    rivals = None
    if players > 1 and area.width < 100 and _garden(below)[0].height >= _SCENE_ROWS + _RIVALS_ROWS:
        below, rivals = _split_top(below, below.height - _RIVALS_ROWS)
    scene, tally = _garden(below)
    if not needed and area.width < 100:
        return Layout(cards, {}, scene, tally, rivals)
    scene, side = _split_off(scene, _PANEL[0], gap=int(area.width > 80))
    if needed or players == 1:
        return Layout(cards, {needed or likely: side}, scene, tally, rivals)
    return Layout(cards, {}, scene, tally, side)


def _banded(area: Rect, actions: tuple[Action, ...], rows: int, players: int) -> Layout:
    """Each action's board under its tool and, if there are rivals, a column for them and the log."""
    main, side = _split_off(area, min(40, _SIDE - 5 + (area.width - 140) // 4))
    main, company = (main, _company(side, players)) if players > 1 else (area, (None, None))
    cards, below = _tools(main, actions, rows)
    band, below = _split_top(below, _PANEL[1] - (1 if area.height < 44 else 0))
    panels = {action: Rect(card.x, band.y, card.width - 1, band.height) for action, card in cards.items()}
    # The pond can't always spare the gap beside it.
    pond = panels[Action.JUMP]
    panels[Action.JUMP] = pond._replace(width=max(pond.width, _PANEL[0]))
    return Layout(cards, panels, *_garden(below), *company)


def _tools(area: Rect, actions: tuple[Action, ...], rows: int) -> tuple[dict[Action, Rect], Rect]:
    strip, below = _split_top(area, rows)
    edges = [strip.x + strip.width * n // len(actions) for n in range(len(actions) + 1)]
    return {a: Rect(edges[n], strip.y, edges[n + 1] - edges[n], rows) for n, a in enumerate(actions)}, below


def _garden(area: Rect) -> tuple[Rect, Rect]:
    return _split_top(area, area.height - tally_rows(area.width))


def _company(area: Rect, players: int) -> tuple[Rect | None, Rect | None]:
    """The rivals, and the log if they leave room for it."""
    wanted = {1: 0, 2: 11}.get(players, 8 * players)
    least = {1: 0, 2: 8}.get(players, 10)
    if area.height - least < _LOG_ROWS:
        return area if players > 1 else None, None
    rivals, log = _split_top(area, max(least, min(wanted, area.height - _LOG_ROWS - 3)))
    return rivals if players > 1 else None, log.inset(1, 0)


def _split_top(area: Rect, rows: int) -> tuple[Rect, Rect]:
    return area._replace(height=rows), Rect(area.x, area.y + rows, area.width, area.height - rows)


def _split_off(area: Rect, columns: int, gap: int = 1) -> tuple[Rect, Rect]:
    return area._replace(width=area.width - columns - gap), area._replace(
        x=area.right - columns, width=columns
    )
