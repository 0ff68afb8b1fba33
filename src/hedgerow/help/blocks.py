"""The things that a page is built from.

Only a `str` given to `text`, `bullets`, `steps` or a note is read as markup: `*bold*` and
`[words](topic)`. Words that come from a file go in a `Run`, a table's cell or a caption, and stay as typed.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from hedgerow.drawing.canvas import Canvas, Rect

_MARKUP = re.compile(r"\*(?P<bold>[^*]+)\*|\[(?P<words>[^]]+)]\((?P<topic>[^)]+)\)|[^*[]+")


class Run(NamedTuple):
    words: str
    ink: str = ""
    link: str = ""
    """The name of a topic."""


@dataclass(frozen=True)
class Text:
    runs: tuple[Run, ...]

    def __str__(self) -> str:
        return "".join(run.words for run in self.runs)


@dataclass(frozen=True)
class Heading:
    words: str


@dataclass(frozen=True)
class Items:
    items: tuple[Text, ...]
    numbered: bool = False


class Flag(StrEnum):
    MISTAKE = "Easy to get wrong"
    RULING = "Ruling"
    OURS = "Ours"
    HERE = "On the board now"


@dataclass(frozen=True)
class Note:
    flag: Flag
    lines: tuple[Text, ...]


@dataclass(frozen=True)
class Grid:
    head: tuple[str, ...]
    """Empty for a table with no headings."""
    rows: tuple[tuple[Text, ...], ...]


@dataclass(frozen=True)
class Figure:
    paint: Callable[[Canvas, Rect], None]
    sizes: Sequence[tuple[int, int]]
    """Smallest first."""
    caption: str = ""
    """It stands in for the picture where there can be none, as for a screen reader."""


Block: TypeAlias = Text | Heading | Items | Note | Grid | Figure
Cell: TypeAlias = str | int | Run | Text


def text(*parts: str | Run) -> Text:
    return Text(tuple(run for part in parts for run in ([part] if isinstance(part, Run) else _read(part))))


def _read(markup: str) -> Iterator[Run]:
    for found in _MARKUP.finditer(markup):
        if found["bold"]:
            yield Run(found["bold"], "bold")
        elif found["topic"]:
            yield Run(found["words"], link=found["topic"])
        else:
            yield Run(found[0])


def _texts(items: Iterable[str | Text]) -> tuple[Text, ...]:
    return tuple(text(item) if isinstance(item, str) else item for item in items)


def bullets(*items: str | Text) -> Items:
    return Items(_texts(items))


def steps(*items: str | Text) -> Items:
    return Items(_texts(items), numbered=True)


def mistake(*parts: str | Run) -> Note:
    return Note(Flag.MISTAKE, (text(*parts),))


def ruling(*parts: str | Run) -> Note:
    """Our reading of a point on which the published rules are silent or unclear."""
    return Note(Flag.RULING, (text(*parts),))


def ours(*parts: str | Run) -> Note:
    """A component or a rule that we designed."""
    return Note(Flag.OURS, (text(*parts),))


def grid(head: Sequence[str], rows: Iterable[Sequence[Cell]]) -> Grid:
    return Grid(tuple(head), tuple(tuple(map(_cell, row)) for row in rows))


def _cell(cell: Cell) -> Text:
    if isinstance(cell, Text):
        return cell
    return text(cell if isinstance(cell, Run) else Run(str(cell)))


def runs_of(block: Block) -> Iterator[Run]:
    """All of a block's words, in reading order."""
    match block:
        case Text(runs):
            yield from runs
        case Heading(words) | Figure(caption=words):
            yield Run(words)
        case Items(texts) | Note(_, texts):
            yield from (run for each in texts for run in each.runs)
        case Grid(head, rows):
            yield from map(Run, head)
            yield from (run for row in rows for cell in row for run in cell.runs)
