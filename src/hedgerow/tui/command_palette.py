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
from hedgerow.tui.navigation import Action
from hedgerow.tui.screens.base import BaseScreen
from hedgerow.tui.screens.menu import menu_actions

if TYPE_CHECKING:
    from hedgerow.sessions.game import AnySession


def open_palette(app: BaseApp, session: "AnySession | None") -> None:
    class Actions(Provider):
        @cached_property
        def actions(self) -> list[Action]:
            own = self.screen.actions() if isinstance(self.screen, BaseScreen) else []
            found = [*own, *menu_actions(app), Action("Theme", app.search_themes), *_pages(app, session)]
            return list({action.label: action for action in found}.values())

        async def discover(self) -> Hits:
            for action in self.actions:
                yield DiscoveryHit(_entry(Content(action.label), action), action.run, action.label)

        async def search(self, query: str) -> Hits:
            for action in self.actions:
                if score := _likeness(query, action):
                    yield Hit(score, _entry(Content(action.label), action), action.run, action.label)

    if not isinstance(app.screen, CommandPalette):
        app.push_screen(CommandPalette([Actions], placeholder="Type a command, or a page of help"))


def _likeness(query: str, action: Action) -> float:
    """Every word must be there. The label counts for more than the note, and a short one for most."""
    label, words = action.label.casefold(), query.casefold().split()
    if not all(word in f"{label} {action.note.casefold()}" for word in words):
        return 0
    return sum(word in label for word in words) + 1 / len(label)


def _entry(label: Content, action: Action) -> Content:
    return Content.assemble(label, (f"  {action.key}" if action.key else "", "$ink-accent"))


def _pages(app: BaseApp, session: "AnySession | None") -> Iterator[Action]:
    for name in app.registry.names:
        # Faults in an owner's components are told when the game is opened.
        with suppress(HedgerowError):
            playing = session if session and session.plugin.game.name == name else None
            manual = (playing.plugin if playing else app.registry.open(name)).manual
            for topic in manual.contents:
                yield Action(
                    f"{manual.title} help: {topic.title}", partial(_read, app, manual, topic.name), topic.gist
                )


def _read(app: BaseApp, manual: Manual, topic: str) -> None:
    from hedgerow.drawing.board import Focus
    from hedgerow.tui.screens.help import HelpScreen

    app.push_screen(HelpScreen(manual, Focus(topic)))
