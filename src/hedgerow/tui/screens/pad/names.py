"""Who played the game that is to be added up, and when."""

from collections.abc import Callable
from datetime import date
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Input, Static

from hedgerow.engine.errors import BadArgument
from hedgerow.engine.words import listed, sentence
from hedgerow.files.text import printable
from hedgerow.match.seats import join_names
from hedgerow.sessions.pad import WHO_PLAYED, AnyPad, last_table, parse_day
from hedgerow.tui.navigation import MenuItem
from hedgerow.tui.screens.base import BACK, BaseScreen
from hedgerow.tui.screens.dialogs import ask
from hedgerow.tui.widgets.heading import Heading
from hedgerow.tui.widgets.hedge import Hedge
from hedgerow.tui.widgets.key_footer import KeyFooter


class _Field(Input):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "submit", "go on")]


class PadNamesScreen(BaseScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("tab", "app.focus_next", "names or date"), BACK]

    def __init__(self, pad: AnyPad, onward: Callable[[], object]) -> None:
        """`onward` puts the pad in this screen's place."""
        super().__init__()
        self._pad, self._onward = pad, onward
        self._today = date.today()

    def compose(self) -> ComposeResult:
        pad = self._pad
        yield Heading(pad.plugin.game.title, "score pad")
        with Vertical(classes="sheet"):
            yield Static("Add up a game that was played with the real box.", classes="dim")
            yield Static(WHO_PLAYED)
            # A pad's own names are there to be edited, and the last table's to be typed over.
            names = _Field(
                printable(join_names(pad.names or last_table())), select_on_focus=not pad.names, id="names"
            )
            day = _Field(str(pad.day or self._today), id="day")
            day.border_title = "Played on"
            names.cursor_blink = day.cursor_blink = False
            yield from (names, day)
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

    def on_input_submitted(self) -> None:
        line = self.query_one("#names", Input).value
        if dropped := self._pad.dropped_by(line):
            choices = [
                MenuItem("No, keep them", lambda: None, key="n"),
                MenuItem("Yes, drop them", lambda: self._seat(line), key="y"),
            ]
            ask(self.app, "Drop entries?", f"What was entered for {listed(dropped)} would be lost.", choices)
        else:
            self._seat(line)

    def _seat(self, line: str) -> None:
        try:
            text = self.query_one("#day", Input).value.strip()
            # Left as it was, it isn't set, so that a pad is dated when it is finished.
            if text != str(self._pad.day or self._today):
                self._pad.day = parse_day(text) if text else date.today()
            self._pad.name_players(line)
        except BadArgument as error:
            self.query_one(".problem", Static).update(Content(sentence(str(error))))
        else:
            self._onward()
