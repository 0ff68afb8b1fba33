"""The help browser: a search field, a list of topics or matches, and a page under its answer."""

from contextlib import suppress
from dataclasses import replace
from typing import ClassVar
from urllib.parse import unquote

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Input, Markdown, OptionList, Static

from hedgerow.drawing.board import Focus
from hedgerow.engine.words import counted, listed, sentence
from hedgerow.files.text import CONTROL
from hedgerow.help.passages import Flag, note
from hedgerow.help.search import Results, index_of, nearest_names
from hedgerow.help.topics import Manual, Topic
from hedgerow.help.vocabulary import NoSearch
from hedgerow.tui.screens.base import BaseScreen
from hedgerow.tui.terminal.themes import inked
from hedgerow.tui.widgets.heading import Heading
from hedgerow.tui.widgets.help_page import Bookmark, HelpPage
from hedgerow.tui.widgets.help_topics import TopicList
from hedgerow.tui.widgets.key_footer import KeyFooter

_LONGEST_QUERY = 200
_BREATH = 0.002
_WIDEST_PAGE = 92
_MARGINS = 2
"""Beside the page's text: its padding and its scrollbar."""


class _SearchInput(Input):
    def validate_value(self, value: str) -> str:
        # Many people press / to begin a search.
        return CONTROL.sub("", value).lstrip("/ ")

    def check_consume_key(self, key: str, character: str | None) -> bool:
        """Claim no key, as the screen decides when Space and `?` are text."""
        return False


class HelpScreen(BaseScreen[None]):
    """The help browser. The search field keeps the focus, so that typing always searches."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "topic(1)", "topic", key_display="up-down", priority=True),
        Binding("up", "topic(-1)", show=False, priority=True),
        Binding("down", "scroll(1)", "scroll", key_display="up-down", priority=True),
        Binding("up", "scroll(-1)", show=False, priority=True),
        Binding("space", "more", "more", priority=True),
        Binding("pagedown", "turn(1)", show=False, priority=True),
        Binding("pageup", "turn(-1)", show=False, priority=True),
        Binding("home", "turn(-1000)", show=False, priority=True),
        Binding("end", "turn(1000)", show=False, priority=True),
        Binding("enter", "read", "read", priority=True),
        Binding("tab", "link(1)", "link", priority=True),
        Binding("shift+tab", "link(-1)", show=False, priority=True),
        Binding("enter", "follow_link", "follow", priority=True),
        Binding("left", "topics", "topics", priority=True),
        Binding("right", "cross", show=False, priority=True),
        Binding("escape", "retrace", "back", priority=True),
        Binding("escape", "back", "close", priority=True),
        Binding("question_mark", "close", show=False, priority=True),
    ]

    def __init__(self, manual: Manual, focus: Focus | None = None) -> None:
        super().__init__()
        self.manual = manual
        first = manual.topics[focus.topic] if focus else manual.contents[0]
        if focus and focus.lines:
            passages = [note(Flag.HERE, focus.lines), *first.passages]
            first = replace(first, render=lambda: passages)
        self.page, self._list = HelpPage(first), TopicList()
        self._field = _SearchInput(
            placeholder="Type a question, or words to look up", max_length=_LONGEST_QUERY, compact=True
        )
        self._field.cursor_blink = self._field.select_on_focus = False
        self._in_list = focus is None
        """Whether the arrows choose a topic. If not, they scroll the page."""
        self._query, self._results = "", Results()
        self._trail: list[Bookmark] = []
        """The pages left by a search or a link."""
        self._answered: list[list[tuple[str, str]]] = []
        self._room = 0
        self._keys: tuple[bool, ...] = ()
        """All that decides the footer's keys, which is slow to redraw."""

    def _read_ahead(self) -> None:
        """Index a page at a time, between keys, so that the first letter typed needn't wait for them all."""
        with suppress(NoSearch):
            if not self._query and index_of(self.manual).read_page():
                self.set_timer(_BREATH, self._read_ahead)

    def compose(self) -> ComposeResult:
        yield Heading(self.manual.title, "rules and help")
        yield self._field
        with Horizontal():
            yield Vertical(Static(id="no-match"), self._list, id="side")
            yield Vertical(Static(id="answer"), self.page, id="reading")
        yield KeyFooter()

    async def on_mount(self) -> None:
        self._list.show(self.manual.chapters)
        self.app.theme_changed_signal.subscribe(
            self, lambda _: self.call_later(self._open, self.page.bookmark)
        )
        await self._fit()
        self.call_after_refresh(self._read_ahead)

    @on(events.Resize)
    async def _fit(self) -> None:
        width = self.app.size.width
        side = min(30, 22 + (width - 80) // 3)
        room = min(_WIDEST_PAGE, width - side - _MARGINS)
        if room != self._room and not self.app.too_small:
            self._room = room
            self.query_one("#side").styles.width = side
            self.query_one("#reading").styles.width = room + _MARGINS
            await self._open(self.page.bookmark)

    async def _open(self, bookmark: Bookmark) -> None:
        await self.page.open(bookmark, self._room)
        self._answer(scroll=not bookmark.scroll)
        self._point(self._in_list)

    def _answer(self, scroll: bool) -> None:
        """Show the answer above the page, where it stays while the page scrolls."""
        lead = self._results.lead(self.page.topic)
        if lead.paragraphs != self._answered:
            self._answered = lead.paragraphs
            self.query_one("#answer", Static).set_class(bool(self._answered), "-shown").update(
                inked(*self._answered)
            )
        self.page.mark_answer(lead.mark, scroll)

    @property
    def _listed(self) -> Topic | None:
        """The row of the list that stands for the page on show."""
        name = self.page.topic.name
        rows = (self.manual.topics[name], self.manual.listed_under[name])
        return next((topic for topic in rows if topic in self._list.topics), None)

    def _point(self, at_list: bool) -> None:
        self._in_list = at_list
        self._list.mark(self._listed, at_list)
        keys = (
            self._in_list,
            bool(self.page.links),
            bool(self.page.link),
            bool(self._trail),
            bool(self._query),
        )
        if keys != self._keys:
            self._keys = keys
            self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Whether a binding applies now. A key that is not wanted here goes to the search field."""
        in_list, field = self._in_list, self._field
        return {
            "topic": in_list,
            "read": in_list,
            "scroll": not in_list,
            "topics": not in_list,
            "more": not (in_list and self._query),
            "cross": field.cursor_at_end,
            "link": bool(self.page.links),
            "follow_link": bool(self.page.link),
            "retrace": bool(self._trail),
            "close": not self._query,
        }.get(action, True)

    # The list

    async def action_topic(self, step: int) -> None:
        if topics := self._list.topics:
            at = topics.index(row) + step if (row := self._listed) else 0
            await self._choose(topics[max(0, min(at, len(topics) - 1))])

    async def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        await self._choose(self.manual.topics[message.option_id or ""])

    async def _choose(self, topic: Topic) -> None:
        self._trail = self._trail[:1] if self._query else []
        if topic.name != self.page.topic.name:
            await self.page.open(Bookmark(topic), self._room)
        self._answer(scroll=True)
        self._point(at_list=True)

    async def on_input_changed(self, message: Input.Changed) -> None:
        query = message.value
        if query == self._query:
            return
        if not self._query:
            self._trail = [self.page.bookmark]
        self._query, self._in_list = query, True
        # A page takes longer to set than a letter to type.
        if 0 < len(query) < _LONGEST_QUERY and self.app.input.more_text_waiting:
            return
        try:
            self._results = index_of(self.manual).search(query) if query else Results()
        except NoSearch as error:
            self._explain(sentence(str(error)))
            return
        found = self._results.pages
        nearest = nearest_names(self.manual, query) if query and not found else []
        self._explain(f"Nothing found. Try {listed(nearest, 'or')}." if nearest else "")
        if query:
            self._list.show({counted(len(found), "match", "matches"): found} if found else {})
            await self._choose(found[0] if found else self.page.topic)
        else:
            self._list.show(self.manual.chapters)
            before, self._trail = self._trail[0], []
            await self._open(before)

    def _explain(self, why_no_matches: str) -> None:
        self.query_one("#no-match", Static).set_class(bool(why_no_matches), "-shown").update(
            Content(why_no_matches)
        )

    def action_topics(self) -> None:
        self._point(at_list=True)

    # The page

    def action_read(self) -> None:
        self._point(at_list=False)

    action_cross = action_read

    def action_scroll(self, rows: int) -> None:
        self.page.scroll_relative(y=rows, animate=False, immediate=True)

    def action_turn(self, pages: int) -> None:
        self.action_scroll(pages * (self.page.size.height - 2))

    def action_more(self) -> None:
        self.action_turn(1)

    async def action_link(self, step: int) -> None:
        await self.page.next_link(step)
        self._point(at_list=False)

    async def action_follow_link(self) -> None:
        await self._follow(self.page.link)

    def action_follow(self, name: str) -> None:
        """Follow a link, but later, as the widget that was clicked is about to be removed."""
        self.call_later(self._follow, name)

    def on_markdown_link_clicked(self, message: Markdown.LinkClicked) -> None:
        self.action_follow(unquote(message.href))

    async def _follow(self, name: str) -> None:
        self._trail.append(self.page.bookmark)
        self._in_list = False
        await self._open(Bookmark(self.manual.topics[name]))

    async def action_retrace(self) -> None:
        if self._query and len(self._trail) == 1:
            self._field.clear()
        else:
            await self._open(self._trail.pop())

    def action_close(self) -> None:
        self.dismiss()
