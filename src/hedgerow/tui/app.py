"""The app: which screen opens for what, and how it all ends."""

import sys
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, ClassVar, TypeAlias

from textual import events
from textual.binding import Binding, BindingType

from hedgerow.drawing.palette import Look
from hedgerow.engine.errors import BadFile
from hedgerow.files.text import printable
from hedgerow.sessions.registry import GameRegistry, PadRequest, TableRequest
from hedgerow.tui.base_app import BaseApp
from hedgerow.tui.navigation import Go, MenuItem, Open, OpenPad, SetUp
from hedgerow.tui.screens.base import BaseScreen
from hedgerow.tui.screens.dialogs import ask, reporting_errors
from hedgerow.tui.screens.menu import MenuScreen
from hedgerow.tui.terminal.crash import crash_report
from hedgerow.tui.work import SLICE

if TYPE_CHECKING:
    from hedgerow.sessions.game import AnySession
    from hedgerow.sessions.opening import Opening

Start: TypeAlias = "AnySession | TableRequest | PadRequest | Opening | None"
"""What to open over the menu."""


class HedgerowApp(BaseApp):
    TITLE = "Hedgerow"
    CSS_PATH = "hedgerow.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+p", "command_palette", "commands", show=False, priority=True)
    ]

    def __init__(
        self,
        registry: GameRegistry,
        terminal: Look,
        start: Start = None,
        graphics: str | None = None,
    ) -> None:
        super().__init__(registry, terminal, graphics)
        self.farewell = ""
        self._start = start

    def get_default_screen(self) -> MenuScreen:
        return MenuScreen()

    def on_mount(self) -> None:
        # Before the first frame, or the menu would flash by.
        if isinstance(self._start, TableRequest):
            self.on_set_up(SetUp(self._start))
        elif isinstance(self._start, PadRequest):
            self.on_open_pad(OpenPad(*self._start))
        elif self._start:
            self._open(self._start)

    def _open(self, start: "AnySession | Opening") -> None:
        from hedgerow.sessions.game import GameSession
        from hedgerow.sessions.opening import Play

        if isinstance(start, GameSession):
            self.on_open(Open(start))
        elif isinstance(start, Play):
            self.on_open(Open(start.session, start.news, start.watch))
        else:
            from hedgerow.tui.screens.code_entry import follow

            follow(self, start)

    @property
    def typing(self) -> bool:
        return self.screen.typing if isinstance(self.screen, BaseScreen) else super().typing

    def boundary(self, key: str) -> Hashable:
        asked = self.screen.boundary(key) if isinstance(self.screen, BaseScreen) else None
        return None if asked is None else (self.screen, asked)

    def sessions(self) -> Iterator["AnySession"]:
        screens = (screen for screen in self.screen_stack if isinstance(screen, BaseScreen))
        return iter(dict.fromkeys(screen.session for screen in screens if screen.session))

    def action_command_palette(self) -> None:
        from hedgerow.tui.command_palette import open_palette

        open_palette(self, next(self.sessions(), None))

    # Going places

    def on_open(self, message: Open) -> None:
        from hedgerow.tui.screens.playing import screen_for

        self._leave(lambda: self.push_screen(screen_for(message.session, message.news, message.watch)))

    def on_paste(self, event: events.Paste) -> None:
        if isinstance(self.screen, BaseScreen) and self.screen.takes_codes:
            from hedgerow.tui.screens.code_entry import open_pasted

            open_pasted(self, event.text)

    def on_set_up(self, message: SetUp) -> None:
        from hedgerow.tui.screens.setup import SetupScreen

        self._leave(lambda: self.push_screen(SetupScreen(self, message.request)))

    def on_open_pad(self, message: OpenPad) -> None:
        from hedgerow.tui.screens.pad.screen import open_pad

        self._leave(lambda: open_pad(self, message.game, message.day))

    def on_go(self, message: Go) -> None:
        match message.page:
            case "menu":
                self._leave(lambda: None)
            case "out":
                from hedgerow.tui.screens.game_list import GameListScreen

                stack = enumerate(self.screen_stack, 1)
                lists = (place for place, screen in stack if isinstance(screen, GameListScreen))
                self._leave(lambda: None, keep=max(lists, default=1))
            case "quit":
                self._unless_unsaved(self.exit)
            case "continue":
                self._leave(self._continue)
            case "learn":
                self._ask_game(self._learn)
            case "pad":
                self._ask_game(lambda game: self.on_open_pad(OpenPad(game)))
            case "help":
                self._ask_game(self._help)
            case "solo":
                from hedgerow.tui.screens.solo import SoloScreen

                self._leave(lambda: self.push_screen(SoloScreen(self)))
            case "saves":
                from hedgerow.tui.screens.saves import SavesScreen

                self._leave(lambda: self.push_screen(SavesScreen()))
            case "friends":
                from hedgerow.tui.screens.friends import FriendsScreen

                self._leave(lambda: self.push_screen(FriendsScreen()))
            case "history":
                from hedgerow.tui.screens.history import HistoryScreen

                self._leave(lambda: self.push_screen(HistoryScreen()))
            case "settings":
                from hedgerow.tui.screens.settings import SettingsDialog

                self.push_screen(SettingsDialog())

    def _continue(self) -> None:
        from hedgerow.storage.listing import latest_unfinished

        if not (save := latest_unfinished()):
            raise BadFile("There is no unfinished game.")
        self.on_open(Open(self.registry.resume(save.path)))

    def _ask_game(self, then: Callable[[str], None]) -> None:
        games = [
            MenuItem(game.title, partial(then, game.name), game.blurb.partition(". ")[0], str(number))
            for number, game in enumerate(self.registry.listings, 1)
        ]
        ask(self, "Which game?", "", games)

    def _learn(self, game: str) -> None:
        from hedgerow.sessions.lesson import LessonSession

        self.on_open(Open(LessonSession(self.registry.built_in(game))))

    def _help(self, game: str) -> None:
        from hedgerow.tui.screens.help import HelpScreen

        self.push_screen(HelpScreen(self.registry.open(game).manual))

    def _leave(self, then: Callable[[], object], keep: int = 1) -> None:
        """Close all but the lowest `keep` screens first. The lowest is the menu."""

        def close() -> None:
            with self.batch_update(), reporting_errors(self):
                while len(self.screen_stack) > keep:
                    self.pop_screen()
                then()

        self._unless_unsaved(close)

    def _unless_unsaved(self, leave: Callable[[], None]) -> None:
        for session in self.sessions():
            if session.unsaved:
                session.save()
        if any(session.unsaved for session in self.sessions()):
            choices = [MenuItem("Stay", lambda: None), MenuItem("Leave, and lose the latest moves", leave)]
            ask(self, "Not saved", "This game still can't be saved.", choices)
        else:
            leave()

    def exit(self, result: None = None, return_code: int = 0, message: object = None) -> None:
        self._note_farewell()
        super().exit(result, return_code)

    def panic(self, *renderables: object) -> None:
        self._note_farewell()
        super().panic()

    def _note_farewell(self) -> None:
        """Note what to print on leaving, while the screens are still there to ask."""
        farewells = (each.farewell() for each in self.screen_stack if isinstance(each, BaseScreen))
        self.farewell = "\n".join(dict.fromkeys(filter(None, farewells))) or self.farewell


def run(
    registry: GameRegistry,
    terminal: Look,
    start: Start = None,
    graphics: str | None = None,
) -> int:
    """Run the app, and return the exit status. `graphics` overrides the setting."""
    app = HedgerowApp(registry, terminal, start, graphics)
    # By default a waiting thread asks a busy one for the interpreter only every 5 ms.
    sys.setswitchinterval(SLICE / 2)
    app.run()
    with suppress(OSError):  # after a hang-up there is no terminal to print to
        if app.crash:
            print(crash_report(app.crash), file=sys.stderr)
        if app.farewell:
            print(printable(app.farewell), file=sys.stderr if app.crash else sys.stdout, flush=True)
    return 1 if app.crash else app.return_code or 0
