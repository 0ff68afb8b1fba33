"""A topic set on a canvas as tall as it needs. The browser, `hedgerow rules` and plain play all use it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.cells import chop_cells

from hedgerow.drawing.canvas import Canvas, Rect
from hedgerow.drawing.palette import Look
from hedgerow.drawing.text import width
from hedgerow.help.blocks import Block, Figure, Flag, Grid, Heading, Items, Note, Run, Text
from hedgerow.help.topics import Topic

LINK_INK = "underline accent"
_FLAG_INKS = {Flag.MISTAKE: "bad", Flag.RULING: "gold", Flag.OURS: "purple", Flag.HERE: "accent"}
_GUTTER = 2
_NUMBER = re.compile(r"-?\d+")


class Word(NamedTuple):
    x: int
    y: int
    run: Run


class Page(NamedTuple):
    canvas: Canvas
    links: list[list[Word]]
    """In reading order, each as its words, since one may run over a line's end."""


def lay_out(topic: Topic, room: int, look: Look, pictures: bool = True) -> Page:
    setter = _Setter(room, look, pictures)
    setter.flow([Run(topic.title, "bold gold")])
    setter.flow([Run(topic.gist, "italic dim")])
    for before, block in zip([None, *topic.blocks], topic.blocks, strict=False):
        setter.y += not isinstance(before, Heading)
        setter.set(block)
    return setter.page()


class _Setter:
    def __init__(self, room: int, look: Look, pictures: bool) -> None:
        self.room, self.look, self.pictures = room, look, pictures
        self.y = 0
        self._words: list[Word] = []
        self._figures: list[tuple[Figure, Rect]] = []
        self._links: list[list[Word]] = []

    def page(self) -> Page:
        canvas = Canvas(self.room, self.y, self.look)
        for figure, area in self._figures:
            figure.paint(canvas, area)
        for x, y, run in self._words:
            canvas.write(x, y, run.words.replace("\u00a0", " "), LINK_INK if run.link else run.ink)
        return Page(canvas, self._links)

    def set(self, block: Block) -> None:
        match block:
            case Text(runs):
                self.flow(runs)
            case Heading(words):
                self.flow([Run(words, "bold green")])
            case Items(items, numbered):
                for number, item in enumerate(items, 1):
                    mark = f"{number}." if numbered else "•"
                    self._words.append(Word(0, self.y, Run(mark, "green")))
                    self.flow(item.runs, len(mark) + 1)
            case Note():
                self._note(block)
            case Grid():
                self._grid(block)
            case Figure():
                self._figure(block)

    def flow(self, runs: Sequence[Run], left: int = 0, room: int = 0) -> None:
        """Wrapped text. It breaks only at spaces, so a comma stays with the link before it."""
        room = room or self.room - left
        x = 0
        links: dict[int, list[Word]] = {}
        for cluster in _clusters(runs, room):
            if x and x + sum(width(run.words) for _, run in cluster) > room:
                x, self.y = 0, self.y + 1
            for index, run in cluster:
                if x or run.words.strip(" "):
                    self._words.append(word := Word(left + x, self.y, run))
                    if run.link:
                        links.setdefault(index, []).append(word)
                    x += width(run.words)
        self._links += links.values()
        self.y += 1

    def _note(self, note: Note) -> None:
        top, ink = self.y, _FLAG_INKS[note.flag]
        first, *others = note.lines
        self.flow([Run(f"{note.flag}: ", f"bold {ink}"), *first.runs], 2)
        for line in others:
            self.flow(line.runs, 2)
        if self.pictures:
            self._words += [Word(0, y, Run("│", ink)) for y in range(top, self.y)]

    def _grid(self, table: Grid) -> None:
        head = [tuple(Text((Run(words, "dim"),)) for words in table.head)] if table.head else []
        rows = [*head, *table.rows]
        columns = list(zip(*rows, strict=True))
        widths = [max(1, *(width(str(cell)) for cell in column)) for column in columns]
        while sum(widths) + _GUTTER * (len(widths) - 1) > self.room:
            widths[widths.index(max(widths))] -= 1
        # With no heading to line up with, a column of numbers lines up on its units.
        numeric = [not head and all(_NUMBER.fullmatch(str(cell)) for cell in column) for column in columns]
        for number, row in enumerate(rows):
            top, bottom, left = self.y, self.y, 0
            for cell, room, flush in zip(row, widths, numeric, strict=True):
                self.y = top
                self.flow(cell.runs, left + flush * (room - width(str(cell))), room)
                bottom, left = max(bottom, self.y), left + room + _GUTTER
            self.y = bottom
            if number < len(head) and self.pictures:
                self.flow([Run("─" * (left - _GUTTER), "faint")])

    def _figure(self, figure: Figure) -> None:
        # Only pixel art gains from more room.
        sizes = figure.sizes if self.look.pixels else figure.sizes[:1]
        if fitting := [size for size in sizes if size[0] <= self.room and self.pictures]:
            area = Rect(0, self.y, *fitting[-1])
            self._figures.append((figure, area))
            self.y = area.bottom
        if figure.caption:
            self.flow([Run(figure.caption, "dim")])


def _clusters(runs: Sequence[Run], room: int) -> Iterator[list[tuple[int, Run]]]:
    """Each word with the spaces before it, in pieces that know which run they came from."""
    cluster: list[tuple[int, Run]] = []
    for index, run in enumerate(runs):
        for token in re.findall(r" +|[^ ]+", run.words):
            for piece in chop_cells(token, max(room, 2)):
                word = "".join(each.words for _, each in cluster).lstrip()
                if word and (piece[0] == " " or width(word + piece) > room):
                    yield cluster
                    cluster = []
                cluster.append((index, run._replace(words=piece)))
    if any(each.words.strip() for _, each in cluster):
        yield cluster
