"""The first screen. Its first frame comes before pydantic or any game is imported."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Center, Vertical
from textual.message import Message
from textual.widgets import Footer, Label

from hedgerow.files.text import printable
from hedgerow.tui.base_app import BaseApp
from hedgerow.tui.navigation import Go, MenuItem, SetUp
from hedgerow.tui.screens.base import BaseScreen
from hedgerow.tui.widgets.hedge import Hedge, Logo
from hedgerow.tui.widgets.menu import Menu

_WIDTH = 60


def main_menu_items(app: BaseApp) -> list[MenuItem]:
    """All but Continue, which takes a look at the saves."""
    rows: list[tuple[str, Message, str, str]] = [
        ("New game", SetUp(), " or ".join(listing.title for listing in app.registry.listings), "n"),
        ("Solo and puzzles", Go("solo"), "A daily puzzle, ladders and bests", "s"),
        ("Learn to play", Go("learn"), "A guided game of five minutes", "t"),
        ("Score pad", Go("pad"), "Add up a game with the real box", "p"),
        ("Rules and help", Go("help"), "", "?"),
        ("Saved games", Go("saves"), "", "g"),
        ("Settings", Go("settings"), "", "o"),
        ("Quit", Go("quit"), "", "q"),
    ]
    return [
        MenuItem(label, partial(app.post_message, message), note, key) for label, message, note, key in rows
    ]


class MenuScreen(BaseScreen[None]):
    def compose(self) -> ComposeResult:
        with Vertical(id="welcome"):
            yield Logo()
            yield Label("Two garden board games")
            yield Center(Menu(main_menu_items(self.app), _WIDTH, _WIDTH))
        yield Hedge()
        yield Footer(compact=True)

    def on_screen_resume(self) -> None:
        self.call_after_refresh(self._offer_to_continue)

    def _offer_to_continue(self) -> None:
        if self.is_active:
            self.query_one(Menu).show([*self.menu_items(), *main_menu_items(self.app)])

    def menu_items(self) -> list[MenuItem]:
        from hedgerow.storage.listing import latest_unfinished

        if not (save := latest_unfinished()):
            return []
        about = printable(f"{self.app.registry.title(save.game)}: {', '.join(save.names)}")
        return [MenuItem("Continue", lambda: self.app.post_message(Go("continue")), about, "c")]

    def on_menu_chosen(self, message: Menu.Chosen) -> None:
        message.item.run()
