"""Ctrl-P: every command of the screen on show and of the menu, and every page of help."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING

from textual.command import CommandPalette, DiscoveryHit, Hit, Hits, Provider
from textual.content import Content

from hedgerow.engine.errors import HedgerowError
from hedgerow.help.topics import Manual
from hedgerow.tui.base_app import BaseApp
from hedgerow.tui.navigation import MenuItem
from hedgerow.tui.screens.base import BaseScreen
from hedgerow.tui.screens.menu import main_menu_items

if TYPE_CHECKING:
    from hedgerow.sessions.game import AnySession


def open_palette(app: BaseApp, session: "AnySession | None") -> None:
    class Items(Provider):
        @cached_property
        def items(self) -> list[MenuItem]:
            own = self.screen.menu_items() if isinstance(self.screen, BaseScreen) else []
            labels = {item.label for item in own}
            main = [item._replace(key="") for item in main_menu_items(app) if item.label not in labels]
            return [*own, *main, MenuItem("Theme", app.search_themes), *_pages(app, session)]

        async def discover(self) -> Hits:
            for item in self.items:
                yield DiscoveryHit(_entry(item), item.run, item.label)

        async def search(self, query: str) -> Hits:
            for item in self.items:
                if score := _likeness(query, item):
                    yield Hit(score, _entry(item), item.run, item.label)

    if not isinstance(app.screen, CommandPalette):
        app.push_screen(CommandPalette([Items], placeholder="Type a command, or a page of help"))


def _likeness(query: str, item: MenuItem) -> float:
    """How well a command matches what is typed.

    Every word must be there. The label counts for more than the note, and a short one for most.
    """
    label, words = item.label.casefold(), query.casefold().split()
    if not all(word in f"{label} {item.note.casefold()}" for word in words):
        return 0
    return sum(word in label for word in words) + 1 / len(label)


def _entry(item: MenuItem) -> Content:
    return Content.assemble(item.label, (f"  {item.key}" if item.key else "", "$ink-accent"))


def _pages(app: BaseApp, session: "AnySession | None") -> Iterator[MenuItem]:
    for name in app.registry.names:
        # Faults in an owner's components are told when the game is opened.
        with suppress(HedgerowError):
            playing = session if session and session.plugin.game.name == name else None
            manual = (playing.plugin if playing else app.registry.open(name)).manual
            for topic in manual.contents:
                yield MenuItem(
                    f"{manual.title} help: {topic.title}", partial(_read, app, manual, topic.name), topic.gist
                )


def _read(app: BaseApp, manual: Manual, topic: str) -> None:
    from hedgerow.drawing.board import Focus
    from hedgerow.tui.screens.help import HelpScreen

    app.push_screen(HelpScreen(manual, Focus(topic)))
