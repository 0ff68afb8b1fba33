"""A menu: each row a label, a note and a shortcut."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList

from hedgerow.drawing.text import shorten, width
from hedgerow.tui.navigation import MenuItem
from hedgerow.tui.terminal.themes import inked

_MARGINS = 7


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
        self._least_width, self._most_width = least_width, most_width
        self.items: Sequence[MenuItem] = ()
        self.show(items)

    def show(self, items: Sequence[MenuItem]) -> None:
        """Replace the rows. The cursor keeps its row, unless the rows have changed in number."""
        row = self.highlighted if len(items) == len(self.items) else None
        self.items = items
        labels = max((width(item.label) for item in items), default=0)
        wanted = labels + max((width(item.note) + 2 for item in items if item.note), default=0)
        room = max(self._least_width, min(wanted + _MARGINS, self._most_width)) - _MARGINS
        self._rows = [_row(item, labels, max(room, labels)) for item in items]
        self.set_options(Content("  ") + each for each in self._rows)
        self.highlighted = row or 0

    def watch_highlighted(self, highlighted: int | None) -> None:
        """Move the cursor's sign, which shows without colour too."""
        super().watch_highlighted(highlighted)
        for row in range(self.option_count):
            prompt = Content("► " if row == highlighted else "  ") + self._rows[row]
            if self.get_option_at_index(row).prompt != prompt:
                self.replace_option_prompt_at_index(row, prompt)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        self.post_message(self.Chosen(self.items[event.option_index]))

    def on_key(self, event: events.Key) -> None:
        for row, item in enumerate(self.items):
            if item.key and item.key == event.character:
                event.stop()
                self.highlighted = row
                self.action_select()


def _row(item: MenuItem, labels: int, room: int) -> Content:
    label = item.label + " " * (labels - width(item.label))
    note = shorten(f"  {item.note}", room - labels) if item.note else ""
    gap = " " * (room - labels - width(note))
    return inked([(label, ""), (note + gap, "dim"), (f"  {item.key:1}  ", "accent")])
