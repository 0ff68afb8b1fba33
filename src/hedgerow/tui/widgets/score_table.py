"""Points by row and player, with as much of each line's working as there is room for."""

from typing import ClassVar, Generic

from textual.binding import Binding, BindingType
from textual.coordinate import Coordinate

from hedgerow.drawing.text import Line, shorten, width
from hedgerow.engine.game import M, S
from hedgerow.engine.scores import ScoreLine
from hedgerow.match.match import Match
from hedgerow.tui.widgets.row_table import RowTable

_POINTS = 5
_MARGINS = 6
_EXPLAINED = 22
"""The least width of a column that has room for words beside its points."""


class ScoreTable(RowTable, Generic[S, M]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "cursor_down", "see the working", key_display="arrows")
    ]

    def __init__(self, match: Match[S, M]) -> None:
        super().__init__(opens=False)
        self.cursor_type = "cell"
        self._match = match

    def validate_cursor_coordinate(self, value: Coordinate) -> Coordinate:
        """The first column only names the rows."""
        return super().validate_cursor_coordinate(value._replace(column=max(1, value.column)))

    def fit(self, across: int) -> None:
        match, game = self._match, self._match.game
        scores, seats = game.scores(match.state), range(len(match.seats))
        winners = game.winners(match.state) if len(seats) > 1 else ()
        room = (across - _MARGINS - max(map(len, game.categories))) // len(seats) - 2
        names = [shorten(name, max(_POINTS, room) - 2) for name in match.names]
        head: list[Line] = [[(f"★ {names[s]}", "gold")] if s in winners else f"  {names[s]}" for s in seats]
        words = room - _POINTS if room >= _EXPLAINED else 0
        lines = [{line.category: line for line in score.lines} for score in scores]
        rows: list[list[Line]] = [
            [category.capitalize(), *(_cell(each.get(category), words) for each in lines)]
            for category in game.categories
        ]
        totals: list[Line] = [[(f"{score.total:3}", "bold gold")] for score in scores]
        self.show(["", *head], [*rows, [[("Total", "bold gold")], *totals]])


def _cell(line: ScoreLine | None, room: int) -> Line:
    if line is None:
        return [("  -", "faint")]
    ink = "orange" if line.points < 0 else "" if line.points else "faint"
    return [(f"{line.points:3}", ink), (f"  {_explanation(line, room)}".rstrip(), "dim")]


def _explanation(line: ScoreLine, room: int) -> str:
    """Names differ at their ends, so they are cut at the front. Half a sum is worse than none."""
    words = line.name.split()
    starts = [cut for cut in range(1, len(words)) if words[cut][0].isupper()]
    endings = [line.name, *(f"… {' '.join(words[cut:])}" for cut in starts)] if words else []
    whole = f"{line.name}: {line.working}" if line.name else line.working
    return next(
        (text for text in (whole, *endings, line.working) if width(text) <= room), "…" if room else ""
    )
