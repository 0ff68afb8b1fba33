"""Typing in a puzzle that someone has shared."""

from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Input, Static

from hedgerow.codes.word import LONGEST_MESSAGE, BadCode
from hedgerow.engine.words import sentence
from hedgerow.files.text import CONTROL
from hedgerow.puzzles.codes import read_code
from hedgerow.sessions.puzzle_sources import from_code
from hedgerow.tui.screens.base import BACK, BaseScreen
from hedgerow.tui.screens.puzzle import open_puzzle
from hedgerow.tui.widgets.heading import Heading
from hedgerow.tui.widgets.hedge import Hedge
from hedgerow.tui.widgets.key_footer import KeyFooter


class _CodeInput(Input):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", "play"),
        Binding("ctrl+u", "delete_left_all", "clear"),
    ]

    def on_paste(self, event: events.Paste) -> None:
        """Paste the whole code. A chat may break it over lines, of which `Input` takes only the first."""
        # One character over the limit is kept, so that a long paste is refused as too long.
        event.text = CONTROL.sub(" ", event.text)[: LONGEST_MESSAGE + 1]


class CodeEntryScreen(BaseScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [BACK]

    def compose(self) -> ComposeResult:
        yield Heading("Type a code")
        with Vertical(classes="sheet"):
            yield Static("Paste or type the code of a puzzle, of either game.")
            field = _CodeInput()
            field.cursor_blink = False
            yield field
            yield Static(classes="problem")
        yield Hedge()
        yield KeyFooter()

    def on_input_changed(self) -> None:
        self.query_one(".problem", Static).update("")

    def on_input_submitted(self, message: Input.Submitted) -> None:
        registry = self.app.registry
        try:
            if message.value:
                open_puzzle(
                    self.app, partial(from_code, registry, read_code(message.value, registry.listings))
                )
        except BadCode as error:
            self.query_one(".problem", Static).update(Content(sentence(str(error))))
