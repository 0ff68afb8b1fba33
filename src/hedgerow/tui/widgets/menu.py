"""A menu: each row a label, a note and a shortcut."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList

from hedgerow.drawing.text import shorten, width
from hedgerow.tui.navigation import MenuItem
from hedgerow.tui.terminal.themes import inked

_MARGINS = 7


class Row(NamedTuple):
    item: MenuItem | None
    """None for a heading, which the cursor passes over."""
    content: Content


class MenuList(OptionList):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "cursor_down", "move", key_display="up-down"),
        Binding("enter", "select", "choose"),
        Binding("space", "select", show=False),
        Binding("tab", "cursor_down", show=False),
        Binding("shift+tab", "cursor_up", show=False),
    ]

    @dataclass
    class Chosen(Message):
        item: MenuItem

    def __init__(self, items: Sequence[MenuItem] = (), least_width: int = 0, most_width: int = 72) -> None:
        super().__init__(compact=True)
        self.least_width, self.most_width = least_width, most_width
        self.rows: Sequence[Row] = ()
        self.show(items)

    def show(self, items: Sequence[MenuItem]) -> None:
        """Replace the rows. The cursor keeps its row, unless the rows have changed in number."""
        row = self.highlighted if len(items) == len(self.rows) else None
        labels = max((width(item.label) for item in items), default=0)
        wanted = labels + max((width(item.note) + 2 for item in items if item.note), default=0)
        room = max(self.least_width, min(wanted + _MARGINS, self.most_width)) - _MARGINS
        self.show_rows([Row(item, _row(item, labels, max(room, labels))) for item in items], row or 0)

    def show_rows(self, rows: Sequence[Row], cursor: int | None) -> None:
        self.rows = rows
        self.set_options(Content("  ") + row.content for row in rows)
        for option, row in zip(self.options, rows, strict=True):
            option.disabled = not row.item
        self.highlighted = cursor

    @property
    def items(self) -> list[MenuItem]:
        return [row.item for row in self.rows if row.item]

    @property
    def item(self) -> MenuItem | None:
        """The one under the cursor."""
        return None if self.highlighted is None else self.rows[self.highlighted].item

    def watch_highlighted(self, highlighted: int | None) -> None:
        """Move the cursor's sign, which shows without colour too."""
        super().watch_highlighted(highlighted)
        for row in range(self.option_count):
            prompt = Content("► " if row == highlighted else "  ") + self.rows[row].content
            if self.get_option_at_index(row).prompt != prompt:
                self.replace_option_prompt_at_index(row, prompt)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        if item := self.rows[event.option_index].item:
            self.post_message(self.Chosen(item))

    def on_key(self, event: events.Key) -> None:
        for row, (item, _) in enumerate(self.rows):
            if item and item.key and item.key == event.character:
                event.stop()
                self.highlighted = row
                self.action_select()


def _row(item: MenuItem, labels: int, room: int) -> Content:
    label = item.label + " " * (labels - width(item.label))
    note = shorten(f"  {item.note}", room - labels) if item.note else ""
    gap = " " * (room - labels - width(note))
    return inked([(label, ""), (note + gap, "dim"), (f"  {item.key:1}  ", "accent")])
