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
from hedgerow.tui.navigation import Action
from hedgerow.tui.themes import inked

_WIDEST = 72


class ActionList(OptionList):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "cursor_down", "move", key_display="up-down"),
        Binding("enter", "select", "choose"),
        Binding("space", "select", show=False),
        Binding("tab", "cursor_down", show=False),
        Binding("shift+tab", "cursor_up", show=False),
    ]

    @dataclass
    class Chosen(Message):
        action: Action

    def __init__(self, actions: Sequence[Action] = (), least_width: int = 0) -> None:
        super().__init__(compact=True)
        self._least_width = least_width
        self.actions: Sequence[Action] = ()
        self.show(actions)

    def show(self, actions: Sequence[Action]) -> None:
        """The cursor keeps its row, unless the rows have changed in number."""
        row = self.highlighted if len(actions) == len(self.actions) else None
        self.actions = actions
        labels = max((width(action.label) for action in actions), default=0)
        wanted = labels + max((width(action.note) + 2 for action in actions if action.note), default=0)
        room = self._least_width - 7 if self._least_width else min(wanted, _WIDEST - 7)
        self.set_options(_row(action, labels, max(room, labels)) for action in actions)
        self.highlighted = row or 0

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        self.post_message(self.Chosen(self.actions[event.option_index]))

    def on_key(self, event: events.Key) -> None:
        for row, action in enumerate(self.actions):
            if action.key and action.key == event.character:
                event.stop()
                self.highlighted = row
                self.action_select()


def _row(action: Action, labels: int, room: int) -> Content:
    label = action.label + " " * (labels - width(action.label))
    note = shorten(f"  {action.note}", room - labels) if action.note else ""
    gap = " " * (room - labels - width(note))
    return inked([(f"  {label}", ""), (note + gap, "dim"), (f"  {action.key:1}  ", "accent")])
