"""The list beside the score pad's board: the player's entries, or what the letters typed may stand for."""

import re
from collections.abc import Collection, Sequence

from textual.widgets import OptionList

from hedgerow.drawing.text import Span, shorten
from hedgerow.pad.support import Choice, Field
from hedgerow.tui.terminal.themes import inked

_MARKS = 2


def _fitted(value: str, room: int) -> str:
    """The value, or else as it could be typed in fewer keys: digits run together, and words cut short."""
    if value[:1].isupper():
        return value  # a title is known best by its beginning
    bare = value.partition(" (")[0]
    joined = bare.replace(" ", "") if re.fullmatch(r"\d( \d)*", bare) else bare
    clipped = re.sub(r"([^\W\d]{3})\w+", r"\1", joined)
    return next(
        (form for form in (value, bare, joined, clipped) if len(form) <= room), clipped.replace(",", "")
    )


class PadList(OptionList, can_focus=False):
    def __init__(self) -> None:
        super().__init__(compact=True)
        self._rows: list[list[Span]] = []
        self.room = 0
        """Its width, which is known before it is laid out."""

    def show_entries(self, values: dict[Field, str], at: Field, doubted: Collection[Field]) -> None:
        column, rows = max(len(field.name) for field in values), []
        for field, value in values.items():
            room = self.room - _MARKS - 1
            value = _fitted(value, room - len(field.name))
            # A long value reaches back towards a short name.
            name = field.name.ljust(min(column, room - len(value)))
            rows.append([("!" if field in doubted else " ", "bold orange"), (f"{name} ", "dim"), (value, "")])
        self._show(rows, list(values).index(at))

    def show_choices(self, choices: Sequence[Choice], at: int) -> None:
        self._show([[(f" {shorten(choice.label, 60)}", "")] for choice in choices], at)

    def _show(self, rows: list[list[Span]], at: int) -> None:
        rows = [[("►" if index == at else " ", ""), *row] for index, row in enumerate(rows)]
        if rows != self._rows:
            self._rows = rows
            self.set_options(inked(row) for row in rows)
            self.highlighted = at
