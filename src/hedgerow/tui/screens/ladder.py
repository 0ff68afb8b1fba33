"""A game's ladder of puzzles, with the stars won on each."""

from datetime import date
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.widgets import DataTable, Static

from hedgerow.history.overview import Overview
from hedgerow.history.wording import stars
from hedgerow.sessions.puzzle_sources import next_rung, rung
from hedgerow.tui.screens.base import CLOSE, BaseScreen
from hedgerow.tui.screens.puzzle import open_puzzle
from hedgerow.tui.widgets.heading import Heading
from hedgerow.tui.widgets.key_footer import KeyFooter
from hedgerow.tui.widgets.row_table import RowTable


class LadderScreen(BaseScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [CLOSE]

    def __init__(self, game: str) -> None:
        super().__init__()
        self._game = game

    def compose(self) -> ComposeResult:
        yield Heading()
        yield RowTable()
        yield Static(classes="note")
        yield KeyFooter()

    def on_screen_resume(self) -> None:
        if not self.is_active:
            return
        overview: Overview[None] = Overview(self._game, None, date.today())
        table = self.query_one(RowTable)
        self._lessons = [entry.lesson for entry, _ in overview.ladder]
        self.query_one(Heading).show(f"{self.app.registry.title(self._game)} ladder", overview.ladder_note())
        rows = [
            (
                f"{number:2}",
                stars(mark.stars),
                entry.title,
                entry.level,
                str(entry.turns),
                _state(mark.solved),
            )
            for number, (entry, mark) in enumerate(overview.ladder, 1)
        ]
        table.show(("", "Stars", "Puzzle", "Level", "Turns", ""), rows)
        table.move_cursor(row=next_rung(self._game) - 1)

    def on_data_table_row_highlighted(self, message: DataTable.RowHighlighted) -> None:
        self.query_one(".note", Static).update(Content(self._lessons[message.cursor_row]), layout=False)

    def on_data_table_row_selected(self, message: DataTable.RowSelected) -> None:
        open_puzzle(self.app, partial(rung, self.app.registry, self._game, message.cursor_row + 1))


def _state(solved: bool) -> str:
    return "solved" if solved else ""
