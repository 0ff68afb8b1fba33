"""One page of help, which scrolls, with a cursor on its links."""

import re
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from markdown_it import MarkdownIt
from rich.style import Style
from rich.text import Text
from textual import getters
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.geometry import Region
from textual.widget import Widget
from textual.widgets import Markdown, Static

from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.palette import Painter, pen_style
from hedgerow.drawing.scene import Scene
from hedgerow.help.passages import Figure, Highlight, Passage
from hedgerow.help.tables import build_table
from hedgerow.help.topics import Topic
from hedgerow.tui.terminal.app import TerminalApp
from hedgerow.tui.terminal.themes import inked
from hedgerow.tui.widgets.scene_view import SceneView

# The pages strike nothing through, so the stylesheet shows that as the link under the cursor.
_PARSER = MarkdownIt("commonmark", {"html": False}).enable("strikethrough")
_LINK_WORDS = re.compile(r"(?<![\\!])\[((?:\\.|[^]\\])*)](?=\()")


class _Prose(Markdown):
    def __init__(self, passage: Passage) -> None:
        flag = f"-{passage.flag.name.lower()}" if passage.flag else ""
        classes = f"-{passage.node.type} {flag}"
        super().__init__(passage.markdown, classes=classes, parser_factory=lambda: _PARSER, open_links=False)
        self._passage = passage

    async def mark(self, link: int | None) -> Region:
        numbers = count()
        await self.update(
            _LINK_WORDS.sub(
                lambda m: f"[~~►{m[1]}~~]" if next(numbers) == link else m[0], self._passage.markdown
            )
        )
        return self.virtual_region


class _Table(Static):
    """A page's table, set by rich, as `Markdown` would make a widget of every cell."""

    app = getters.app(TerminalApp)

    def __init__(self, passage: Passage, room: int) -> None:
        super().__init__()
        self._passage, self._room = passage, room
        self.auto_links = False

    async def on_mount(self) -> None:
        await self.mark(None)

    async def mark(self, link: int | None) -> Region:
        look, numbers, console = self.app.look, count(), self.app.console

        def link_style(name: str) -> Style:
            ink = "bold reverse accent" if next(numbers) == link else "underline accent"
            return pen_style(look, ink) + Style.from_meta({"@click": f"screen.follow({name!r})"})

        options = console.options.update(width=self._room, height=None)
        options.encoding = "utf-8"  # or rich would rule the table with letters
        rows = console.render_lines(build_table(self._passage.node, look, link_style), options, pad=False)
        lines = (Text.assemble(*((text, style or "") for text, style, _ in row)) for row in rows)
        self.update(Content.from_rich_text(Text("\n").join(lines), console), layout=link is None)
        marked = (y for y, row in enumerate(rows) if any(each.style and each.style.reverse for each in row))
        return Region(0, self.virtual_region.y + next(marked, 0), 1, 1)


class _Picture(SceneView):
    def __init__(self, figure: Figure, size: tuple[int, int]) -> None:
        super().__init__()
        self._figure = figure
        self.styles.width, self.styles.height = size

    def lay_out(self, area: Rect, painter: Painter) -> Scene:
        return self._figure.lay_out((area.width, area.height), painter)


class _Link(NamedTuple):
    topic: str
    widget: _Prose | _Table
    number: int
    """Among that widget's links."""


class Bookmark(NamedTuple):
    topic: Topic
    link: int | None = None
    scroll: float = 0


class HelpPage(VerticalScroll, can_focus=False):
    app = getters.app(TerminalApp)

    def __init__(self, topic: Topic) -> None:
        super().__init__()
        self.topic = topic
        self.links: list[_Link] = []
        self._chosen: int | None = None
        self._passages: dict[int, Widget] = {}
        self._marked: Widget | None = None

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(self.topic, self._chosen, self.scroll_y)

    @property
    def link(self) -> str:
        """The topic that Enter would open, if any."""
        return "" if self._chosen is None else self.links[self._chosen].topic

    async def open(self, bookmark: Bookmark, room: int) -> None:
        """Show a page. `room` is the width of the text."""
        self.topic, self.links, self._chosen = bookmark.topic, [], None
        self._passages, self._marked = {}, None
        async with self.batch():
            await self.remove_children()
            await self.mount_all(list(self._widgets(room)))
            await self._choose(bookmark.link)
        self.scroll_to(y=bookmark.scroll, animate=False, immediate=not bookmark.scroll)

    def _widgets(self, room: int) -> Iterator[Widget]:
        yield Static(inked([(self.topic.title, "bold gold")], [(self.topic.gist, "italic dim")]))
        for at, passage in enumerate(self.topic.passages):
            if passage.figure:
                if size := passage.figure.size_in(room, self.app.look.painter):
                    yield _Picture(passage.figure, size).set_class(bool(passage.text), "-captioned")
                if passage.text:
                    yield Static(inked([(passage.text, "dim")]))
                continue
            widget = _Table(passage, room) if passage.node.type == "table" else _Prose(passage)
            self.links += [_Link(name, widget, number) for number, name in enumerate(passage.links)]
            self._passages[at] = widget
            yield widget

    def mark_answer(self, mark: Highlight | None, scroll: bool) -> None:
        widget = self._passages.get(mark.passage) if mark else None
        if widget and mark and mark.item is not None:
            widget = widget.query(Horizontal)[mark.item]
        if widget is self._marked:
            return
        if self._marked:
            self._marked.remove_class("-answer")
        self._marked = widget
        if widget:
            widget.add_class("-answer")
        if scroll:
            self.call_after_refresh(self._show_answer)

    def _show_answer(self) -> None:
        self.scroll_home(animate=False, immediate=True)
        if self._marked:
            self.scroll_to_widget(self._marked, animate=False, immediate=True)

    async def next_link(self, step: int) -> None:
        """Choose the next link: from the one that is chosen, or else from the top of the window."""
        if not self.links:
            return
        if self._chosen is None:
            above = sum(0 < link.widget.virtual_region.bottom <= self.scroll_y for link in self.links)
            chosen = above if step > 0 else above - 1
        else:
            chosen = self._chosen + step
        if region := await self._choose(chosen % len(self.links)):
            self.scroll_to_region(region, animate=False, immediate=True)

    async def _choose(self, chosen: int | None) -> Region | None:
        old, new = (None if each is None else self.links[each] for each in (self._chosen, chosen))
        self._chosen = chosen
        if old and (not new or old.widget is not new.widget):
            await old.widget.mark(None)
        return await new.widget.mark(new.number) if new else None
