"""Named things under headings, which a screen sets as a table and plain mode says line by line."""

from collections.abc import Sequence
from typing import NamedTuple

from hedgerow.drawing.text import Line, plain


class Entry(NamedTuple):
    name: Line
    detail: Line


class Section(NamedTuple):
    title: str
    note: str
    entries: Sequence[Entry]

    def spoken(self) -> list[str]:
        entries = [f"  {plain(name)}: {plain(detail)}" for name, detail in self.entries]
        return [f"{self.title}, {self.note}:", *entries]
