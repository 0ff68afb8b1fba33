"""The app as its screens see it: the games, and the player's settings."""

from collections.abc import Hashable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from hedgerow.drawing.palette import Look
from hedgerow.files.text import printable
from hedgerow.sessions.registry import GameRegistry
from hedgerow.storage.peek import stored_graphics, stored_theme
from hedgerow.tui.terminal.app import TerminalApp

if TYPE_CHECKING:
    from hedgerow.sessions.review import Review
    from hedgerow.storage.settings import Settings


class BaseApp(TerminalApp):
    def __init__(self, registry: GameRegistry, terminal: Look, graphics: str | None = None) -> None:
        super().__init__(terminal, stored_theme(), graphics or stored_graphics())
        self.registry = registry
        self.reviews: dict[Hashable, Review[Any, Any]] = {}
        """As far as each has been judged, by its game and moves."""
        self._theme_kept = self.theme
        self._settings_warned = False

    @cached_property
    def settings(self) -> "Settings":
        """The settings, read when first needed so that the menu can show before pydantic is imported."""
        from hedgerow.storage.settings import load_settings

        return load_settings()

    def remember(self, **changes: object) -> None:
        """Change settings, for now and for next time."""
        from hedgerow.storage.settings import store_settings

        before, self.settings = self.settings, self.settings.model_copy(update=changes)
        self._warn_once(store_settings(before, self.settings))

    def on_ready(self) -> None:
        self.call_after_refresh(self._check_settings)

    def _check_settings(self) -> None:
        from hedgerow.storage.settings import settings_problem

        self._warn_once(settings_problem())

    def _warn_once(self, problem: str | None) -> None:
        if problem and not self._settings_warned:
            self._settings_warned = True
            self.notify(printable(problem), severity="warning", timeout=10, markup=False)

    def on_mount(self) -> None:
        self.theme_changed_signal.subscribe(self, lambda _: self._keep_theme())

    def _keep_theme(self) -> None:
        if self.theme != self._theme_kept:
            self._theme_kept = self.theme
            self.remember(theme=self.theme)
