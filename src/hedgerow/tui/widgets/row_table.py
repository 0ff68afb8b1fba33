"""A table whose cursor is a whole row."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from rich.text import Text
from textual import getters
from textual.binding import Binding, BindingType
from textual.coordinate import Coordinate
from textual.widgets import DataTable

from hedgerow.drawing.palette import pen_style
from hedgerow.drawing.text import Line, plain, spans
from hedgerow.tui.terminal.app import TerminalApp


class RowTable(DataTable[Text]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "cursor_down", "move", key_display="up-down"),
        Binding("tab", "cursor_down", show=False),
        Binding("shift+tab", "cursor_up", show=False),
        Binding("home", "scroll_top", show=False),
        Binding("end", "scroll_bottom", show=False),
        Binding("enter", "select_cursor", "open"),
    ]
    app = getters.app(TerminalApp)

    def __init__(self, opens: bool = True) -> None:
        super().__init__(cursor_type="row", cursor_foreground_priority="renderable")
        self._opens = opens
        self._cells: tuple[Sequence[Line], list[Sequence[Line]]] = ((), [])

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self._cells[1]) and (self._opens or action != "select_cursor")

    def show(self, head: Sequence[Line], rows: Iterable[Sequence[Line]]) -> None:
        """Replace the rows. The cursor keeps its place."""
        self._cells, place = (head, list(rows)), self.cursor_coordinate
        self.clear(columns=True)
        self.add_columns(*map(self._text, head))
        for row in self._cells[1]:
            self.add_row(*map(self._text, row), height=1 + max(plain(cell).count("\n") for cell in row))
        self.move_cursor(row=place.row, column=place.column)

    def replace_row(self, row: int, cells: Sequence[Line]) -> None:
        """Change one row. The view stays where it is scrolled to."""
        self._cells[1][row] = cells
        for column, cell in enumerate(cells):
            self.update_cell_at(Coordinate(row, column), self._text(cell))

    def on_mount(self) -> None:
        self.app.theme_changed_signal.subscribe(self, lambda _: self.show(*self._cells))

    def _text(self, line: Line) -> Text:
        parts = ((text, pen_style(self.app.look, ink)) for text, ink in spans(line))
        return Text.assemble(*parts, no_wrap=True, overflow="ellipsis")
