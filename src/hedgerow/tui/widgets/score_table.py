"""Points by row and player, with as much of each line's working as there is room for."""

from typing import ClassVar, Generic

from textual.binding import Binding, BindingType
from textual.coordinate import Coordinate

from hedgerow.drawing.text import Line, plain, shorten, wrap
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

    @property
    def rows_taken(self) -> int:
        """The table's height, with the header and the border."""
        return sum(row.height for row in self.ordered_rows) + 3

    def validate_cursor_coordinate(self, value: Coordinate) -> Coordinate:
        """Keep the cursor out of the first column, which only names the rows."""
        return super().validate_cursor_coordinate(value._replace(column=max(1, value.column)))

    def fit(self, across: int, down: int) -> None:
        match, game = self._match, self._match.game
        scores, seats = game.scores(match.state), range(len(match.seats))
        winners = game.winners(match.state) if len(seats) > 1 else ()
        room = (across - _MARGINS - max(map(len, game.categories))) // len(seats) - 2
        names = [shorten(name, max(_POINTS, room) - 2) for name in match.names]
        head: list[Line] = [[(f"★ {names[s]}", "gold")] if s in winners else f"  {names[s]}" for s in seats]
        words = room - _POINTS if room >= _EXPLAINED else 0
        lines = [{line.category: line for line in score.lines} for score in scores]
        # The header, the total and the border take four rows, and titles wrap into any that are over.
        spare, rows = down - len(game.categories) - 4, []
        for category in game.categories:
            cells = [_cell(each.get(category), words, 1 + min(max(spare, 0), 2)) for each in lines]
            spare -= max(plain(cell).count("\n") for cell in cells)
            rows.append([category.capitalize(), *cells])
        totals: list[Line] = [[(f"{score.total:3}", "bold gold")] for score in scores]
        self.show(["", *head], [*rows, [[("Total", "bold gold")], *totals]])


def _cell(line: ScoreLine | None, across: int, down: int) -> Line:
    if line is None:
        return [("  -", "faint")]
    ink = "orange" if line.points < 0 else "" if line.points else "faint"
    return [(f"{line.points:3}", ink), (f"  {_explanation(line, across, down)}".rstrip(), "dim")]


def _explanation(line: ScoreLine, across: int, down: int) -> str:
    """The most that fits whole. The rest is shown beneath the table, for the cell under the cursor."""
    whole = f"{line.name}: {line.working}" if line.name else line.working
    for text, most in ((whole, 1), (line.name, down), (line.working, 1)):
        if across and 0 < len(rows := wrap(text, across)) <= most and text:
            return f"\n{' ' * _POINTS}".join(map(plain, rows))
    return ""
