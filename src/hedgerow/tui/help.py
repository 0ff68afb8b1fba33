"""The help browser: topics or search results on the left, and the page on the right."""

from collections.abc import Hashable
from functools import cached_property
from typing import NamedTuple

from hedgerow.drawing.board import Focus, KeyHint
from hedgerow.drawing.canvas import Canvas, Rect
from hedgerow.drawing.text import shorten
from hedgerow.engine.words import counted, listed
from hedgerow.help.search import Index
from hedgerow.help.topics import Manual, Topic
from hedgerow.tui.parts import edited, heading, key_row, typed_line
from hedgerow.tui.reader import LinkTarget, Reader
from hedgerow.tui.scene import Scene

_LONGEST_QUERY = 60
_NARROWEST_PAGE, _WIDEST_PAGE = 56, 92


class _Row(NamedTuple):
    """The mouse's target in the list."""

    topic: Topic


class Help(Scene):
    def __init__(self, manual: Manual, focus: Focus | None = None) -> None:
        self.manual = manual
        self.query = ""
        self.listed = manual.contents
        self.in_list = focus is None
        """Whether the arrows choose a topic. If not, they scroll the page."""
        first = manual.topics[focus.topic].with_note(focus.lines) if focus else manual.contents[0]
        self.reader = Reader(first)
        self._trail: list[Reader] = []
        """The pages left by a link or a search, each as it was."""
        self._first_row = 0
        self._over_list = False

    @property
    def typing(self) -> bool:
        return True

    @cached_property
    def _index(self) -> Index:
        return Index(self.manual)

    @property
    def _chosen(self) -> Topic | None:
        """The row of the list that stands for the page on show."""
        name = self.reader.topic.name
        rows = (self.manual.topics[name], self.manual.listed_under[name])
        return next((topic for topic in rows if topic in self.listed), None)

    # Drawing

    def paint(self, canvas: Canvas) -> None:
        side = min(30, 21 + (canvas.area.width - 80) // 3)
        margin = 1 + (canvas.area.width > 90)
        page = max(_NARROWEST_PAGE, min(_WIDEST_PAGE, canvas.area.width - side - 2 * margin - 1))
        left = canvas.area.centred(side + page + 2 * margin + 1, 1).x
        height = canvas.area.height - 2
        heading(canvas, self.manual.title, "rules and help")
        canvas.fill(Rect(0, 1, left + side, height), "card")
        if canvas.look.colours != "full":
            # There is no background to set the list apart.
            for y in range(1, height + 1):
                canvas.write(left + side - 1, y, "│", "faint")
        self._paint_search(canvas, Rect(left + 1, 2, side - 2, 1))
        self._paint_list(canvas, Rect(left, 4, side, height - 3))
        canvas.target(Rect(left + side, 1, page + 2 * margin, height), self.reader)
        self.reader.paint(canvas, Rect(left + side + margin, 2, page, height - 1), margin)
        key_row(canvas, self._keys(), KeyHint("escape", "back" if self._trail else "close"))

    def _paint_search(self, canvas: Canvas, area: Rect) -> None:
        canvas.fill(area, "ground")
        line = typed_line(self.query, area.width - 2) if self.query else [("Type to search", "dim")]
        canvas.write(canvas.write(area.x, area.y, "/ ", "accent"), area.y, line)

    def _paint_list(self, canvas: Canvas, area: Rect) -> None:
        if not self.listed:
            nearest = listed(self._index.nearest(self.query), "or")
            canvas.paragraph(area.inset(1, 0), f"Nothing found. Try {nearest}.", "dim")
            return
        chapters = self.manual.chapters
        if self.query:
            chapters = {counted(len(self.listed), "match", "matches"): self.listed}
        rows: list[str | Topic] = []
        for name, topics in chapters.items():
            rows += [name, *topics]
        chosen = self._chosen
        at = rows.index(chosen) if chosen else 0
        first = max(0, min(self._first_row, at - 1), at + 2 - area.height)
        self._first_row = first = max(0, min(first, len(rows) - area.height))
        for y, row in enumerate(rows[first : first + area.height], area.y):
            if isinstance(row, str):
                canvas.write(area.x + 1, y, row, "bold green")
                continue
            line = Rect(area.x, y, area.width, 1)
            if row is chosen:
                canvas.fill(line, "chosen" if self.in_list else "card")
                canvas.write(area.x, y, "►" if self.in_list else "•", "bold accent")
            canvas.write(area.x + 2, y, shorten(row.title, area.width - 3), "bold" if row is chosen else "")
            canvas.target(line, _Row(row))
        if first:
            canvas.write(area.right - 1, area.y, "↑", "accent")
        if first + area.height < len(rows):
            canvas.write(area.right - 1, area.bottom - 1, "↓", "accent")

    def _keys(self) -> list[KeyHint]:
        links = [KeyHint("tab", "link")] * self.reader.has_links
        if self.in_list:
            return [KeyHint("up-down", "topic"), KeyHint("enter", "read"), *links]
        follow = [KeyHint("enter", "follow")] * bool(self.reader.link)
        return [
            KeyHint("up-down", "scroll"),
            KeyHint("space", "more"),
            *links,
            *follow,
            KeyHint("left", "topics"),
        ]

    # Input

    def press(self, key: str) -> None:
        reader = self.reader
        if key == "escape":
            self._back()
        elif key == "?" and not self.query:
            self.shell.pop()
        elif key in ("up", "down"):
            (self._step if self.in_list else reader.scroll)(1 if key == "down" else -1)
        elif key in ("left", "right"):
            self.in_list = key == "left"
        elif key in ("tab", "shift+tab"):
            self.in_list = False
            reader.next_link(1 if key == "tab" else -1)
        elif key == "enter":
            if reader.link and not self.in_list:
                self._follow(reader.link)
            self.in_list = False
        elif key in ("pagedown", "pageup") or (key == "space" and not (self.query and self.in_list)):
            reader.turn(-1 if key == "pageup" else 1)
        elif key in ("home", "end"):
            reader.scroll(10**6 if key == "end" else -(10**6))
        elif (query := edited(self.query, key, _LONGEST_QUERY)) is not None:
            # Many people press / to begin a search.
            self._search(query.lstrip("/ "))

    def _step(self, rows: int) -> None:
        if self.listed:
            at = self.listed.index(chosen) + rows if (chosen := self._chosen) else 0
            self._open(self.listed[max(0, min(at, len(self.listed) - 1))])

    def _open(self, topic: Topic) -> None:
        if topic.name != self.reader.topic.name:
            self.reader = Reader(topic)
        del self._trail[bool(self.query) :]

    def _follow(self, name: str) -> None:
        self._trail.append(self.reader)
        self.reader, self.in_list = Reader(self.manual.topics[name]), False

    def _search(self, query: str) -> None:
        if query == self.query:
            return
        if not self.query:
            self._trail = [self.reader]
        self.query, self.in_list, self._first_row = query, True, 0
        self.listed = self._index.find(query) if query else self.manual.contents
        if not query:
            self.reader, self._trail = self._trail[0], []
        elif self.listed:
            self._open(self.listed[0])

    def _back(self) -> None:
        if len(self._trail) > bool(self.query):
            self.reader = self._trail.pop()
        elif self.query:
            self._search("")
        else:
            self.shell.pop()

    def point(self, target: Hashable, click: bool) -> None:
        self._over_list = isinstance(target, _Row)
        if isinstance(target, _Row) and click:
            self._open(target.topic)
        elif isinstance(target, LinkTarget):
            self.reader.chosen = target.number
            if click and self.reader.link:
                self._follow(self.reader.link)
        if click:
            self.in_list = self._over_list

    def scroll(self, rows: int) -> None:
        if self._over_list:
            self._step(1 if rows > 0 else -1)
        else:
            self.reader.scroll(rows)
