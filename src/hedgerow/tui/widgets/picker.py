"""One of a few values, on one row of a form."""

from collections.abc import Mapping
from typing import ClassVar, TypeVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import OptionList, Select

T = TypeVar("T")


class Picker(Select[T], inherit_bindings=False):
    """A field with a few values.

    Left and Right step through the values, and Space or a click lists them. Other keys are the form's.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "step(1)", "change", key_display="left-right"),
        Binding("left", "step(-1)", show=False),
        Binding("space", "show_overlay", "list"),
        Binding("down", "browse(1)", "move", key_display="up-down", priority=True),
        Binding("up", "browse(-1)", show=False, priority=True),
        Binding("enter", "choose", "choose", priority=True),
        Binding("escape", "close", "close", priority=True),
    ]

    def __init__(self, labels: Mapping[T, str], value: T, id: str | None = None) -> None:
        options = [(Content(label), each) for each, label in labels.items()]
        super().__init__(options, value=value, allow_blank=False, type_to_search=False, compact=True, id=id)
        self._labels, self._first = dict(labels), value

    @property
    def picked(self) -> T:
        return next((each for each in self._labels if each == self.value), self._first)

    def offer(self, labels: Mapping[T, str]) -> None:
        """Replace the choices. The value stays if it is still among them."""
        if labels != self._labels:
            picked, self._labels = self.picked, dict(labels)
            self.set_options((Content(label), each) for each, label in labels.items())
            # The value may be the same while its label is not.
            self.value = picked if picked in labels else next(iter(labels))
            self.mutate_reactive(Select.value)  # type: ignore[misc]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Offer the open list's keys only while it is open. It would not put them in the footer itself."""
        return self.expanded == (action in ("browse", "choose", "close"))

    def action_browse(self, step: int) -> None:
        options = self.query_one(OptionList)
        options.action_cursor_down() if step > 0 else options.action_cursor_up()

    def action_choose(self) -> None:
        self.query_one(OptionList).action_select()

    def action_close(self) -> None:
        self.expanded = False
        self.focus()

    def action_step(self, step: int) -> None:
        values = list(self._labels)
        self.value = values[(values.index(self.picked) + step) % len(values)]
