"""The first screen. Its first frame comes before pydantic or any game is imported."""

from functools import partial
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Center, Vertical
from textual.message import Message
from textual.widgets import Label

from hedgerow.files.text import printable
from hedgerow.tui.base_app import BaseApp
from hedgerow.tui.navigation import Go, MenuItem, SetUp
from hedgerow.tui.screens.base import BaseScreen
from hedgerow.tui.widgets.hedge import Hedge, Logo
from hedgerow.tui.widgets.key_footer import KeyFooter
from hedgerow.tui.widgets.menu import MenuList

if TYPE_CHECKING:
    from hedgerow.storage.index import SaveSummary
    from hedgerow.tui.screens.indexing import Indexing

_WIDTH = 60


def main_menu_items(app: BaseApp) -> list[MenuItem]:
    """The menu's rows, except Continue, which takes a look at the saves."""
    rows: list[tuple[str, Message, str, str]] = [
        ("New game", SetUp(), " or ".join(listing.title for listing in app.registry.listings), "n"),
        ("Solo and puzzles", Go("solo"), "A daily puzzle, ladders and bests", "s"),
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
    _latest: "SaveSummary | None" = None
    _indexing: "Indexing | None" = None

    @property
    def takes_codes(self) -> bool:
        return True

    def compose(self) -> ComposeResult:
        with Vertical(id="welcome"):
            yield Logo()
            yield Label("Two garden board games")
            yield Center(MenuList(main_menu_items(self.app), _WIDTH, _WIDTH))
        yield Hedge()
        yield KeyFooter()

    def on_screen_resume(self) -> None:
        self.call_after_refresh(self._offer_to_continue)

    def on_screen_suspend(self) -> None:
        if self._indexing:
            self._indexing.stop()

    def _offer_to_continue(self) -> None:
        """Add Continue if a game is unfinished. Among many new saves it may be found only later."""
        from hedgerow.storage.listing import SaveIndex, indexed_saves, latest_indexed
        from hedgerow.tui.screens.indexing import AT_ONCE, Indexing

        if not self.is_active:
            return
        index = SaveIndex()
        index.update(most=AT_ONCE)
        self._offer(latest_indexed())
        # A long history is read behind the menu, and so is ready when it is opened.
        if len(indexed_saves()) > AT_ONCE or not index.up_to_date():
            self._indexing = self._indexing or Indexing(self, self._look_again)
            self._indexing.start(index)

    def _look_again(self) -> None:
        from hedgerow.storage.listing import latest_indexed

        self._offer(latest_indexed(), keep_cursor=True)

    def _offer(self, save: "SaveSummary | None", keep_cursor: bool = False) -> None:
        if keep_cursor and save == self._latest:
            return
        self._latest, menu = save, self.query_one(MenuList)
        from_end = len(menu.items) - (menu.highlighted or 0)
        menu.show([*self.menu_items(), *main_menu_items(self.app)])
        if keep_cursor:
            menu.highlighted = max(0, len(menu.items) - from_end)

    def menu_items(self) -> list[MenuItem]:
        if not (save := self._latest):
            return []
        about = printable(f"{self.app.registry.title(save.game)}: {', '.join(save.names)}")
        return [MenuItem("Continue", lambda: self.app.post_message(Go("continue")), about, "c")]

    def on_menu_list_chosen(self, message: MenuList.Chosen) -> None:
        message.item.run()
