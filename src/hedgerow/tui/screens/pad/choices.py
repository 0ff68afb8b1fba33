"""The list beside the score pad's board: the player's entries, or what the letters typed may stand for."""

from collections.abc import Collection, Sequence

from textual.widgets import OptionList

from hedgerow.drawing.text import Span, shorten
from hedgerow.pad.support import Choice, Field
from hedgerow.tui.terminal.themes import inked


class PadList(OptionList, can_focus=False):
    def __init__(self) -> None:
        super().__init__(compact=True)
        self._rows: list[list[Span]] = []

    def show_entries(self, values: dict[Field, str], at: Field, doubted: Collection[Field]) -> None:
        room = max(len(field.name) for field in values)
        rows = [
            [("!" if field in doubted else " ", "bold orange"), (f"{field.name:{room}} ", "dim"), (value, "")]
            for field, value in values.items()
        ]
        self._show(rows, list(values).index(at))

    def show_choices(self, choices: Sequence[Choice], at: int) -> None:
        self._show([[(f" {shorten(choice.label, 60)}", "")] for choice in choices], at)

    def _show(self, rows: list[list[Span]], at: int) -> None:
        rows = [[("►" if index == at else " ", ""), *row] for index, row in enumerate(rows)]
        if rows != self._rows:
            self._rows = rows
            self.set_options(inked(row) for row in rows)
            self.highlighted = at
