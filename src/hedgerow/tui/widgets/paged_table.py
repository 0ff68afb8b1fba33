"""A table of any length, which draws only the rows that show."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from textual import events
from textual.message import Message

from hedgerow.drawing.text import Line
from hedgerow.tui.widgets.row_table import RowTable

T = TypeVar("T")


class PagedTable(RowTable, Generic[T]):
    @dataclass
    class Moved(Message):
        """The cursor is on another item, or the items have changed."""

    def __init__(
        self,
        head: Sequence[Line],
        load: Callable[[], list[T]],
        cells: Callable[[T], Sequence[Line]],
        other_rows: int,
    ) -> None:
        """`other_rows` are those of the screen that hold no item, so the first frame needn't wait."""
        super().__init__()
        self._head, self._load, self._cells_of = head, load, cells
        self._other_rows = other_rows
        self._items: list[T] = []
        self.page: list[T] = []
        self._first = 0
        self._drawn: list[Sequence[Line]] | None = None

    @property
    def total(self) -> int:
        return len(self._items)

    @property
    def chosen(self) -> T | None:
        return self.page[min(self.cursor_row, len(self.page) - 1)] if self.page else None

    @property
    def page_note(self) -> str:
        """Which part shows, if not all does."""
        if len(self.page) == self.total:
            return ""
        return f"{self._first + 1:,} to {self._first + len(self.page):,}"

    def reload(self) -> None:
        """Show the items afresh.

        The cursor stays on its item if it had been moved there and the item still shows.
        """
        chosen, self._items = self.chosen if self._place else None, self._load()
        self._turn_to(self._place)
        if chosen in self.page:
            self.move_cursor(row=self.page.index(chosen))

    @property
    def _place(self) -> int:
        return self._first + self.cursor_row

    @property
    def _room(self) -> int:
        return max(1, self.app.size.height - self._other_rows)

    def _turn_to(self, place: int) -> None:
        place = max(0, min(place, self.total - 1))
        self._first = place - place % self._room
        self.page = self._items[self._first : self._first + self._room]
        if (rows := [self._cells_of(item) for item in self.page]) != self._drawn:
            self._drawn = rows
            self.show(self._head, rows)
        self.move_cursor(row=place - self._first)
        self.post_message(self.Moved())

    def _step(self, rows: int) -> None:
        if 0 <= self.cursor_row + rows < len(self.page):
            self.move_cursor(row=self.cursor_row + rows)
        else:
            self._turn_to(self._place + rows)

    def on_mount(self) -> None:
        self.reload()

    def on_resize(self) -> None:
        self._turn_to(self._place)

    def on_data_table_row_highlighted(self) -> None:
        self.post_message(self.Moved())

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._step(1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._step(-1)

    def action_cursor_down(self) -> None:
        self._step(1)

    def action_cursor_up(self) -> None:
        self._step(-1)

    def action_page_down(self) -> None:
        self._step(self._room)

    def action_page_up(self) -> None:
        self._step(-self._room)

    def action_scroll_top(self) -> None:
        self._turn_to(0)

    def action_scroll_bottom(self) -> None:
        self._turn_to(self.total)
