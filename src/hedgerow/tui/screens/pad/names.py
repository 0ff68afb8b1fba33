"""Who played the game that is to be added up."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Input, Static

from hedgerow.engine.errors import BadArgument
from hedgerow.engine.words import listed, sentence
from hedgerow.sessions.pad import WHO_PLAYED, AnyPad
from hedgerow.tui.navigation import MenuItem
from hedgerow.tui.screens.base import BACK, BaseScreen
from hedgerow.tui.screens.dialogs import ask
from hedgerow.tui.widgets.heading import Heading
from hedgerow.tui.widgets.hedge import Hedge
from hedgerow.tui.widgets.key_footer import KeyFooter


class _Names(Input):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "submit", "go on")]


class PadNamesScreen(BaseScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [BACK]

    def __init__(self, pad: AnyPad, onward: Callable[[], object]) -> None:
        """`onward` puts the pad in this screen's place."""
        super().__init__()
        self._pad, self._onward = pad, onward

    def compose(self) -> ComposeResult:
        pad = self._pad
        last = [name for name in self.app.settings.players if not name.casefold().startswith("bot:")]
        yield Heading(pad.plugin.game.title, "score pad")
        with Vertical(classes="sheet"):
            yield Static("Add up a game that was played with the real box.", classes="dim")
            yield Static(WHO_PLAYED)
            # A pad's own names are there to be edited, and the last table's to be typed over.
            field = _Names(", ".join(pad.names or last), select_on_focus=not pad.names)
            field.cursor_blink = False
            yield field
            yield Static(classes="problem")
        yield Hedge()
        yield KeyFooter()

    def on_mount(self) -> None:
        if news := self._pad.take_news():
            self.notify(news, severity="warning", timeout=10, markup=False)

    def action_back(self) -> None:
        self._onward() if self._pad.sheets else self.dismiss()

    def on_input_changed(self) -> None:
        self.query_one(".problem", Static).update("")

    def on_input_submitted(self, message: Input.Submitted) -> None:
        if dropped := self._pad.dropped_by(message.value):
            choices = [
                MenuItem("No, keep them", lambda: None, key="n"),
                MenuItem("Yes, drop them", lambda: self._seat(message.value), key="y"),
            ]
            ask(self.app, "Drop entries?", f"What was entered for {listed(dropped)} would be lost.", choices)
        else:
            self._seat(message.value)

    def _seat(self, line: str) -> None:
        try:
            self._pad.name_players(line)
        except BadArgument as error:
            self.query_one(".problem", Static).update(Content(sentence(str(error))))
        else:
            self._onward()
