"""Small screens that any other may raise: a question, a notice and a wait."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen, ScreenResultType
from textual.widget import Widget
from textual.widgets import Footer, ProgressBar, Static

from hedgerow.drawing.text import Line
from hedgerow.engine.errors import HedgerowError
from hedgerow.engine.progress import Progress
from hedgerow.files.text import printable
from hedgerow.tui.base_app import BaseApp
from hedgerow.tui.navigation import Action
from hedgerow.tui.screens.base import BACK, BaseScreen
from hedgerow.tui.themes import inked
from hedgerow.tui.widgets.action_list import ActionList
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
        yield Footer(compact=True, show_command_palette=False)

    def body(self) -> Iterator[Widget]:
        raise NotImplementedError


class Question(Dialog[Action]):
    AUTO_FOCUS = "ActionList"

    def __init__(self, title: str, lines: Sequence[Line], actions: Sequence[Action]) -> None:
        super().__init__(title)
        self._lines = lines
        self._choices = actions

    def body(self) -> Iterator[Widget]:
        if self._lines:
            yield VerticalScroll(Static(inked(*self._lines)), classes="selectable", can_focus=False)
        yield ActionList(self._choices)

    def on_action_list_chosen(self, message: ActionList.Chosen) -> None:
        message.stop()
        if self.is_active:
            self.dismiss(message.action)


def ask(app: BaseApp, title: str, text: str | Sequence[Line], actions: Sequence[Action]) -> None:
    """The dialog closes before the chosen action runs. Escape chooses nothing."""

    def run(action: Action | None) -> None:
        with reporting_errors(app):
            if action:
                action.run()

    lines = printable(text).splitlines() if isinstance(text, str) else text
    app.push_screen(Question(title, lines, actions), run)


def report(app: BaseApp, error: HedgerowError) -> None:
    ask(app, "That can't be done", str(error), [Action("Close", lambda: None)])


@contextmanager
def reporting_errors(app: BaseApp) -> Iterator[None]:
    try:
        yield
    except HedgerowError as error:
        report(app, error)


class Waiting(Dialog[Callable[[], object]]):
    """Returns what to do with the work's result."""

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
