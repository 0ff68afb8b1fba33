"""The first screen. Its first frame comes before pydantic or any game is imported."""

from datetime import date
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, Horizontal, Vertical
from textual.content import Content
from textual.message import Message
from textual.widgets import Label

from hedgerow.files.text import printable
from hedgerow.tui.base_app import BaseApp
from hedgerow.tui.navigation import Go, MenuItem, SetUp
from hedgerow.tui.screens.base import CLOCK_CHECK, BaseScreen
from hedgerow.tui.screens.dialogs import report
from hedgerow.tui.widgets.hedge import Hedge, Logo
from hedgerow.tui.widgets.key_footer import KeyFooter
from hedgerow.tui.widgets.menu import MenuList
from hedgerow.tui.work import Job

if TYPE_CHECKING:
    from hedgerow.history.today import Today
    from hedgerow.storage.index import SaveSummary
    from hedgerow.tui.screens.indexing import Indexing

_WIDTH = 60
_WIDE = 114


def main_menu_items(app: BaseApp) -> list[MenuItem]:
    """The menu's rows, except Continue, which takes a look at the saves."""
    rows: list[tuple[str, Message, str, str]] = [
        ("New game", SetUp(), " or ".join(listing.title for listing in app.registry.listings), "n"),
        ("Solo and puzzles", Go("solo"), "Calendars, ladders and bests", "s"),
        ("Friends elsewhere", Go("friends"), "Paste a code, or play by chat", "f"),
        ("Learn to play", Go("learn"), "A guided game of five minutes", "t"),
        ("Score pad", Go("pad"), "Add up a game with the real box", "p"),
        ("Rules and help", Go("help"), "", "?"),
        ("Saved games", Go("saves"), "", "g"),
        ("History", Go("history"), "Finished games, and who wins them", "y"),
        ("Settings", Go("settings"), "", "o"),
        ("Quit", Go("quit"), "", "q"),
    ]
    return [
        MenuItem(label, partial(app.post_message, message), note, key) for label, message, note, key in rows
    ]


class MenuScreen(BaseScreen[None]):
    """The menu, and beside it what is waiting today. The cursor is in one list or the other."""

    AUTO_FOCUS = "#main"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "cross", "today", key_display="left-right", priority=True),
        Binding("left", "cross", show=False, priority=True),
    ]

    _latest: "SaveSummary | None" = None
    _indexing: "Indexing | None" = None
    _reading: Job | None = None
    _day: date | None = None
    """The one that the list is of."""

    @property
    def takes_codes(self) -> bool:
        return True

    def compose(self) -> ComposeResult:
        widths = self._widths
        self._main, self._today = MenuList(main_menu_items(self.app), *widths), MenuList()
        self._main.id, self._today.id, self._today.border_title = "main", "today", "Today"
        with Vertical(id="welcome"):
            yield Logo()
            yield Label("Two garden board games")
            yield Horizontal(Vertical(self._main), self._today)
            yield Center(Label(id="about"))
        yield Hedge()
        yield KeyFooter()

    @property
    def _widths(self) -> tuple[int, int]:
        """With no room for the notes in their rows, the cursor's is shown beneath."""
        return (_WIDTH, _WIDTH) if self.app.size.width >= _WIDE else (0, 0)

    @on(events.Resize)
    def _refit(self) -> None:
        if self._widths != (self._main.least_width, self._main.most_width):
            self._main.least_width, self._main.most_width = self._widths
            self._show_main(keep_cursor=True)

    def on_mount(self) -> None:
        self.set_interval(CLOCK_CHECK, self._follow_clock)

    def _follow_clock(self) -> None:
        if self.is_active and self._day not in (None, date.today()):
            self._show_today()

    def on_screen_resume(self) -> None:
        self.call_after_refresh(self._fill_in)

    def on_screen_suspend(self) -> None:
        if self._indexing:
            self._indexing.stop()

    def _fill_in(self) -> None:
        """Add Continue and today's news. Among many saves, they may be found only later."""
        from hedgerow.storage.listing import SaveIndex, indexed_saves, latest_indexed
        from hedgerow.tui.screens.indexing import AT_ONCE, Indexing

        if not self.is_active:
            return
        index = SaveIndex()
        index.update(most=AT_ONCE)
        self._latest = latest_indexed()
        self._show_main()
        # A long history is read behind the menu, and so is ready when it is opened.
        many = len(indexed_saves()) > AT_ONCE
        self._show_today(at_once=not many)
        if many or not index.up_to_date():
            self._indexing = self._indexing or Indexing(self, self._look_again)
            self._indexing.start(index)

    def _look_again(self) -> None:
        from hedgerow.storage.listing import latest_indexed

        if (latest := latest_indexed()) != self._latest:
            self._latest = latest
            self._show_main(keep_cursor=True)
        self._show_today()

    def _show_main(self, keep_cursor: bool = False) -> None:
        menu, cursor = self._main, self._main.highlighted
        from_end = len(menu.rows) - (cursor or 0)
        menu.show([*self._continue(), *main_menu_items(self.app)])
        if cursor is None:
            menu.highlighted = None
        elif keep_cursor:
            menu.highlighted = max(0, len(menu.rows) - from_end)

    def _continue(self) -> list[MenuItem]:
        if not (save := self._latest):
            return []
        which = f"daily deal {save.daily}" if save.daily else ", ".join(save.names)
        about = printable(f"{self.app.registry.title(save.game)}: {which}")
        return [MenuItem("Continue", lambda: self.app.post_message(Go("continue")), about, "c")]

    def _show_today(self, at_once: bool = False) -> None:
        from hedgerow.history.today import whats_waiting

        if self._reading:
            self._reading.cancel()
        self._day = day = date.today()
        self._today.border_title = f"Today, {day:%A} {day.day} {day:%B}"
        read = partial(whats_waiting, self.app.registry.names, day)
        if at_once:
            self._list_today(read())
            return
        if not self._today.rows:
            self._list_today(None)
        self._reading = Job(self, lambda _: read(), self._list_today, partial(report, self.app))

    def _list_today(self, today: "Today | None") -> None:
        from hedgerow.tui.screens.today import today_rows

        rows, cursor = list(today_rows(self.app, today)), self._today.highlighted
        if cursor is not None:
            cursor = max(place for place, row in enumerate(rows[: cursor + 1]) if row.item)
        self._today.show_rows(rows, cursor)

    def menu_items(self) -> list[MenuItem]:
        return [*self._continue(), *self._today.items]

    # The cursor

    def action_cross(self) -> None:
        (self._today if self._main.has_focus else self._main).focus()

    def on_descendant_focus(self) -> None:
        if not self._today.rows and self._today.has_focus:
            self._list_today(None)
        for menu in (self._main, self._today):
            if menu is not self.focused:
                menu.highlighted = None
            elif menu.highlighted is None:
                menu.action_first()

    def on_option_list_option_highlighted(self) -> None:
        main, today = None if self._main.most_width else self._main.item, self._today.item
        self.query_one("#about", Label).update(Content(main.note if main else ""))
        self._today.border_subtitle = Content(today.note if today else "")

    def on_key(self, event: events.Key) -> None:
        """A shortcut works from either list, and before today's has been filled in."""
        if not self._today.rows and event.key.isdecimal():
            self._list_today(None)
        for item in (*self._main.items, *self._today.items):
            if item.key == event.character:
                event.stop()
                item.run()

    def on_menu_list_chosen(self, message: MenuList.Chosen) -> None:
        message.item.run()
