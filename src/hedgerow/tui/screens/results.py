"""The end of a game: who won, and the score pad."""

from collections.abc import Sequence
from typing import ClassVar, Generic

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, HorizontalGroup, VerticalScroll
from textual.widgets import Button, Footer, Static

from hedgerow.drawing.board import Focus
from hedgerow.engine.game import M, S
from hedgerow.match.log import headline
from hedgerow.sessions.game import GameSession
from hedgerow.tui.navigation import Go, MenuItem, Page
from hedgerow.tui.screens.base import BaseScreen
from hedgerow.tui.screens.log import LogScreen
from hedgerow.tui.themes import inked
from hedgerow.tui.widgets.heading import Heading
from hedgerow.tui.widgets.hedge import Hedge
from hedgerow.tui.widgets.score_table import ScoreTable


class ResultsScreen(BaseScreen[bool], Generic[S, M]):
    """Returns whether the last move is to be taken back."""

    # No button is chosen at first, so that one Enter too many does nothing.
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "app.focus_next", "pick a button", key_display="left-right"),
        Binding("down", "app.focus_next", show=False),
        Binding("left,up", "app.focus_previous", show=False),
        Binding("u", "dismiss(True)", "take back"),
        Binding("q", "go('quit')", "quit"),
        Binding("escape", "go('menu')", "menu"),
        Binding("question_mark", "help", "help"),
    ]

    session: GameSession[S, M]

    def __init__(self, session: GameSession[S, M], onward: Sequence[MenuItem]) -> None:
        super().__init__()
        self.session = session
        self._onward = onward

    def menu_items(self) -> list[MenuItem]:
        return [
            *self._onward,
            MenuItem("Boards", self.action_back, key="v"),
            MenuItem("Log", lambda: self.app.push_screen(LogScreen(self.session.log())), key="g"),
            MenuItem("Menu", lambda: self.app.post_message(Go("menu")), key="m"),
        ]

    def compose(self) -> ComposeResult:
        match = self.session.match
        yield Heading(match.game.title, "final scores")
        with VerticalScroll(classes="page", can_focus=False):
            yield Static(inked([(f"★ {headline(match)} ★", "bold gold")]), classes="centred")
            yield Static(inked(" ".join(self.session.remarks())), id="remarks", classes="centred")
            yield Center(ScoreTable(match))
        with HorizontalGroup(id="buttons"):
            for item in self.menu_items():
                label = inked([(item.label, ""), (f" {item.key}", "accent")])
                yield Button(label, name=item.key, compact=True)
        yield Hedge()
        yield Footer(compact=True)

    def on_button_pressed(self, message: Button.Pressed) -> None:
        self._run(message.button.name)

    def on_key(self, event: events.Key) -> None:
        self._run(event.character)

    def _run(self, key: str | None) -> None:
        for item in self.menu_items():
            if item.key == key and self.is_active:
                item.run()

    def action_go(self, page: Page) -> None:
        self.app.post_message(Go(page))

    def action_help(self) -> None:
        from hedgerow.tui.screens.help import HelpScreen

        self.app.push_screen(HelpScreen(self.session.plugin.manual, Focus("scoring")))
