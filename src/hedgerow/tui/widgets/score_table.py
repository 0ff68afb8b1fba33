"""The score pad of a finished game."""

from typing import Generic

from hedgerow.drawing.text import Line, shorten, width
from hedgerow.engine.game import M, S
from hedgerow.engine.scores import ScoreLine
from hedgerow.match.match import Match
from hedgerow.tui.widgets.row_table import RowTable

_POINTS = 5
_MARGINS = 6
_EXPLAINED = 22
"""The least width of a column that has room for words beside its points."""


class ScoreTable(RowTable, Generic[S, M], can_focus=False):
    def __init__(self, match: Match[S, M]) -> None:
        super().__init__()
        self.show_cursor = False
        self._match = match

    def on_mount(self) -> None:
        self._fill()
        self.screen.screen_layout_refresh_signal.subscribe(self, lambda _: self._fill())

    _filled_for = 0

    def _fill(self) -> None:
        if self._filled_for == self.app.size.width:
            return
        self._filled_for = self.app.size.width
        match, game = self._match, self._match.game
        scores, seats = game.scores(match.state), range(len(match.seats))
        winners = game.winners(match.state) if len(seats) > 1 else ()
        room = self._filled_for - _MARGINS - max(map(len, game.categories)) - 2 * len(seats)
        columns = [max(width(name) + 2, _POINTS) for name in match.names]
        while sum(columns) > room and max(columns) > _POINTS:
            columns[columns.index(max(columns))] -= 1
        words = min(room // len(seats), *(room - sum(columns) + column for column in columns))
        head: list[Line] = [
            [
                (
                    f"{'★' if seat in winners else ' '} {shorten(name, column - 2)}",
                    "gold" if seat in winners else "",
                )
            ]
            for seat, name, column in zip(seats, match.names, columns, strict=True)
        ]
        explained = words - _POINTS if words >= _EXPLAINED and max(columns) <= words else 0
        lines = [{line.category: line for line in score.lines} for score in scores]
        rows: list[list[Line]] = [
            [category.capitalize(), *(_cell(each.get(category), explained) for each in lines)]
            for category in game.categories
        ]
        totals: list[Line] = [[(f"{score.total:3}", "bold gold")] for score in scores]
        self.show(["", *head], [*rows, [[("Total", "bold gold")], *totals]])


def _cell(line: ScoreLine | None, room: int) -> Line:
    if line is None:
        return [("  -", "faint")]
    ink = "bad" if line.points < 0 else "" if line.points else "faint"
    return [(f"{line.points:3}", ink), (f"  {_explanation(line, room)}".rstrip(), "dim")]


def _explanation(line: ScoreLine, room: int) -> str:
    """Names differ at their ends, so they are cut at the front. Half a sum is worse than none."""
    words = line.name.split()
    starts = [cut for cut in range(1, len(words)) if words[cut][0].isupper()]
    endings = [line.name, *(f"… {' '.join(words[cut:])}" for cut in starts)] if words else []
    return next((text for text in (*endings, line.working) if width(text) <= room), "")
