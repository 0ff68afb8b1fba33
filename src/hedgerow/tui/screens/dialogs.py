"""Small screens that any other may raise: a question, a notice and a wait."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen, ScreenResultType
from textual.widget import Widget
from textual.widgets import Input, ProgressBar, Static

from hedgerow.drawing.text import Line, width
from hedgerow.engine.errors import BadArgument, HedgerowError
from hedgerow.engine.progress import Progress
from hedgerow.engine.words import sentence
from hedgerow.files.text import printable
from hedgerow.tui.base_app import BaseApp
from hedgerow.tui.navigation import MenuItem
from hedgerow.tui.screens.base import BACK, BaseScreen
from hedgerow.tui.terminal.themes import inked
from hedgerow.tui.widgets.key_footer import KeyFooter
from hedgerow.tui.widgets.menu import MenuList
from hedgerow.tui.work import Job

T = TypeVar("T")


class Dialog(BaseScreen[ScreenResultType], ModalScreen[ScreenResultType]):
    BINDINGS: ClassVar[list[BindingType]] = [BACK]

    def __init__(self, title: str) -> None:
        super().__init__()
        self._title = title

    def compose(self) -> ComposeResult:
        with Vertical(classes="panel") as panel:
            panel.border_title = Content(self._title)
            yield from self.body()
        yield KeyFooter(show_command_palette=False)

    def body(self) -> Iterator[Widget]:
        raise NotImplementedError


class Question(Dialog[MenuItem]):
    AUTO_FOCUS = "MenuList"

    def __init__(self, title: str, lines: Sequence[Line], items: Sequence[MenuItem]) -> None:
        super().__init__(title)
        self._lines = lines
        self._choices = items

    def boundary(self, key: str) -> Hashable:
        return "question"

    def body(self) -> Iterator[Widget]:
        if self._lines:
            yield VerticalScroll(Static(inked(*self._lines)), can_focus=False)
        yield MenuList(self._choices, min(max([30, *(width(line) + 4 for line in self._lines)]), 68))

    def on_menu_list_chosen(self, message: MenuList.Chosen) -> None:
        message.stop()
        if self.is_active:
            self.dismiss(message.item)


def ask(app: BaseApp, title: str, text: str | Sequence[Line], items: Sequence[MenuItem]) -> None:
    lines = printable(text).splitlines() if isinstance(text, str) else text
    offer(app, Question(title, lines, items))


def offer(app: BaseApp, screen: BaseScreen[MenuItem]) -> None:
    """Show a screen of choices. It closes before the chosen item runs, and Escape chooses nothing."""

    def run(item: MenuItem | None) -> None:
        with reporting_errors(app):
            if item:
                item.run()

    app.push_screen(screen, run)


class _Answer(Input):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "submit", "go on")]


class TextQuestion(Dialog[Callable[[], object]]):
    """Asks for a line of text. Returns what to do with the answer."""

    AUTO_FOCUS = "Input"

    def __init__(
        self, title: str, text: str, answer: str, take: Callable[[str], Callable[[], object]]
    ) -> None:
        super().__init__(title)
        self._text, self._answer, self._take = text, _Answer(printable(answer)), take
        self._answer.cursor_blink = False

    def boundary(self, key: str) -> Hashable:
        return "question" if key == "enter" else None

    def body(self) -> Iterator[Widget]:
        yield Static(Content(printable(self._text)))
        yield self._answer
        yield Static(classes="problem")

    def on_input_changed(self) -> None:
        self.query_one(".problem", Static).update("")

    def on_input_submitted(self, message: Input.Submitted) -> None:
        try:
            if self.is_active:
                self.dismiss(self._take(message.value.strip()))
        except HedgerowError as error:
            # A file's fault begins with its path, whose capitals are its own.
            text = sentence(str(error)) if isinstance(error, BadArgument) else str(error)
            self.query_one(".problem", Static).update(Content(printable(text)))


def ask_for_text(
    app: BaseApp, title: str, text: str, answer: str, take: Callable[[str], Callable[[], object]]
) -> None:
    """Ask for a line of text.

    `take` refuses an answer by raising, or gives what to run once the dialog has closed.
    """

    def run(then: Callable[[], object] | None) -> None:
        with reporting_errors(app):
            if then:
                then()

    app.push_screen(TextQuestion(title, text, answer, take), run)


def report(app: BaseApp, error: HedgerowError) -> None:
    ask(app, "That can't be done", str(error), [MenuItem("Close", lambda: None)])


@contextmanager
def reporting_errors(app: BaseApp) -> Iterator[None]:
    try:
        yield
    except HedgerowError as error:
        report(app, error)


class Waiting(Dialog[Callable[[], object]]):
    """Shows the progress of long work. Returns what to do with its result."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back", "cancel")]

    def __init__(self, title: str, work: Callable[[Progress], Callable[[], object]]) -> None:
        super().__init__(title)
        self._work = work

    def body(self) -> Iterator[Widget]:
        yield ProgressBar(total=1, show_eta=False)

    def on_mount(self) -> None:
        app = self.app
        job = Job(self, self._work, self._close, lambda error: self._close(lambda: report(app, error)))
        self.set_interval(0.1, lambda: self.query_one(ProgressBar).update(progress=job.share_done))

    def _close(self, then: Callable[[], object]) -> None:
        if self.is_active:
            self.dismiss(then)


def wait_for(app: BaseApp, title: str, work: Callable[[Progress], T], done: Callable[[T], object]) -> None:
    """Show the progress of long work, which Escape cancels. The dialog closes before `done` runs."""

    def run(progress: Progress) -> Callable[[], object]:
        result = work(progress)
        return lambda: done(result)

    def finish(then: Callable[[], object] | None) -> None:
        if then:
            then()

    app.push_screen(Waiting(title, run), finish)
