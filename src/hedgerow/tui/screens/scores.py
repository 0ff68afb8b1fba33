"""The score pad of a finished game, with the working of every line."""

from typing import ClassVar, Generic

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, Vertical
from textual.widgets import DataTable, Static

from hedgerow.drawing.text import Line
from hedgerow.engine.game import M, S
from hedgerow.engine.words import counted, sentence
from hedgerow.match.log import headline
from hedgerow.sessions.game import GameSession
from hedgerow.tui.screens.base import CLOSE, BaseScreen
from hedgerow.tui.terminal.themes import inked
from hedgerow.tui.widgets.heading import Heading
from hedgerow.tui.widgets.hedge import Hedge
from hedgerow.tui.widgets.key_footer import KeyFooter
from hedgerow.tui.widgets.score_table import ScoreTable

_AROUND = 7
"""The rows of the heading, the working and the keys."""
_HEDGE = 8


class ScoresScreen(BaseScreen[None], Generic[S, M]):
    BINDINGS: ClassVar[list[BindingType]] = [CLOSE, Binding("s", "back", show=False)]

    def __init__(self, session: GameSession[S, M]) -> None:
        super().__init__()
        self._match, self._remarks = session.on_show, session.remarks()

    def compose(self) -> ComposeResult:
        yield Heading(self._match.game.title, headline(self._match))
        with Vertical(classes="page"):
            yield Center(ScoreTable(self._match))
            yield Static(id="working", classes="centred")
        yield Hedge()
        yield KeyFooter()

    @on(events.Resize)
    def _refit(self) -> None:
        width, height = self.app.size
        table = self.query_one(ScoreTable)
        table.fit(width, height - _AROUND)
        self.query_one(Hedge).display = height - _AROUND - table.rows_taken >= _HEDGE

    def on_data_table_cell_highlighted(self, message: DataTable.CellHighlighted) -> None:
        row, column = message.coordinate
        self.query_one("#working", Static).update(
            inked(*self._working(max(0, column - 1), row)), layout=False
        )

    def _working(self, seat: int, row: int) -> list[Line]:
        game = self._match.game
        if row >= len(game.categories):
            return [[(" ".join(self._remarks), "dim")]]
        part = game.categories[row]
        line = next(
            (each for each in game.scores(self._match.state)[seat].lines if each.category == part), None
        )
        who = (f"{self._match.names[seat]}, {line.label if line else part}", "bold")
        if line is None:
            return [[who], [("Nothing is there to score.", "dim")]]
        return [[who, (f"  {counted(line.points, 'point')}", "bold gold")], sentence(line.working or "none")]
