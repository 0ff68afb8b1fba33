"""Pasting in a code of any kind, and the questions that it may raise."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Input, Static

from hedgerow.codes.word import LONGEST_MESSAGE
from hedgerow.engine.errors import BadArgument
from hedgerow.engine.words import sentence
from hedgerow.files.text import CONTROL
from hedgerow.sessions.opening import AskName, AskWhether, AskWho, FindPuzzle, Opening, Play, open_code
from hedgerow.tui.base_app import BaseApp
from hedgerow.tui.navigation import MenuItem, Open
from hedgerow.tui.screens.base import BACK, BaseScreen
from hedgerow.tui.screens.dialogs import ask, ask_for_text, reporting_errors
from hedgerow.tui.screens.puzzle import open_puzzle
from hedgerow.tui.widgets.heading import Heading
from hedgerow.tui.widgets.hedge import Hedge
from hedgerow.tui.widgets.key_footer import KeyFooter


def open_pasted(app: BaseApp, text: str) -> None:
    """Open what was pasted outside any field."""
    with reporting_errors(app):
        try:
            follow(app, open_code(app.registry, text))
        except BadArgument as error:
            raise BadArgument(sentence(str(error))) from None


def follow(app: BaseApp, opening: Opening) -> None:
    """Ask what has to be asked, and play."""
    match opening:
        case FindPuzzle(source):
            open_puzzle(app, source)
        case Play(session, news, watch):
            app.post_message(Open(session, news, watch))
        case AskWhether(title, text, yes, then):
            agree = MenuItem(yes, lambda: follow(app, then()), key="y")
            ask(app, title, text, [MenuItem("Leave it unopened", lambda: None, key="n"), agree])
        case AskName(title, text, answer):
            ask_for_text(app, title, text, "", lambda name: partial(follow, app, answer(name)))
        case AskWho():
            _ask_who(app, opening)


def _ask_who(app: BaseApp, question: AskWho) -> None:
    def answer(names: str) -> Callable[[], None]:
        return partial(follow, app, question.answer(names))

    def choose(name: str) -> None:
        answer(name)()

    items = [
        MenuItem(name, partial(choose, name), note, str(number))
        for number, (name, note) in enumerate(zip(question.names, question.notes, strict=True), 1)
    ]
    if len(items) > 2:
        several = partial(ask_for_text, app, "Who plays here?", "Type the names, with commas.", "", answer)
        items.append(MenuItem("Several of us", several, "at this keyboard", "s"))
    ask(app, question.title, question.text, items)


class _CodeInput(Input):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", "open"),
        Binding("ctrl+u", "delete_left_all", "clear"),
    ]

    def on_paste(self, event: events.Paste) -> None:
        """Paste the whole code. A chat may break it over lines, of which `Input` takes only the first."""
        # One character over the limit is kept, so that a long paste is refused as too long.
        event.text = CONTROL.sub(" ", event.text)[: LONGEST_MESSAGE + 1]


class CodeEntryScreen(BaseScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [BACK]

    def compose(self) -> ComposeResult:
        yield Heading("Paste a code")
        with Vertical(classes="sheet"):
            yield Static("Paste or type any code that a friend has sent. The whole message will do.")
            field = _CodeInput()
            field.cursor_blink = False
            yield field
            yield Static(classes="problem")
        yield Hedge()
        yield KeyFooter()

    def on_input_changed(self) -> None:
        self.query_one(".problem", Static).update("")

    def on_input_submitted(self, message: Input.Submitted) -> None:
        with reporting_errors(self.app):
            try:
                if message.value:
                    follow(self.app, open_code(self.app.registry, message.value))
            except BadArgument as error:
                self.query_one(".problem", Static).update(Content(sentence(str(error))))
