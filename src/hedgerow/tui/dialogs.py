"""Small scenes that any other may raise: a question, a notice, a page to scroll, a wait."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Generic, TypeVar

from hedgerow.drawing.board import KeyHint
from hedgerow.drawing.canvas import DOUBLE, Canvas, Rect
from hedgerow.drawing.text import Line, hanging, shorten, width, wrap
from hedgerow.engine.progress import Progress
from hedgerow.files.text import printable
from hedgerow.tui.jobs import Job
from hedgerow.tui.parts import Choice, Chooser, heading, key_row
from hedgerow.tui.scene import Scene

T = TypeVar("T")

_TEXT_WIDTH = 64


def panel(canvas: Canvas, title: str, inner_width: int, inner_height: int) -> Rect:
    """A box in the middle of the screen. Returns the room inside it."""
    box = canvas.area.centred(inner_width + 4, inner_height + 4)
    canvas.fill(box, "card")
    canvas.frame(box, DOUBLE, "green", [(shorten(title, inner_width), "bold")])
    return box.inset(2, 2)


class Question(Scene):
    """It closes before the chosen action runs. Escape chooses nothing."""

    overlay = True

    def __init__(self, title: str, text: str, choices: Sequence[Choice]) -> None:
        self.title = title
        self.rows = [row for line in printable(text).splitlines() for row in wrap(line, _TEXT_WIDTH)]
        self.chooser = Chooser([each._replace(action=partial(self._choose, each)) for each in choices])

    def _choose(self, choice: Choice) -> None:
        self.shell.pop()
        choice.action()

    def paint(self, canvas: Canvas) -> None:
        choices = len(self.chooser.choices)
        room = canvas.area.height - 7 - choices
        rows: list[Line] = list(self.rows)
        if len(rows) > room:
            rows[room - 1 :] = [[("… and more.", "dim")]]
        wide = min(
            max(self.chooser.width, width(self.title) + 2, 28, *map(width, rows)), canvas.area.width - 6
        )
        inside = panel(canvas, self.title, wide, len(rows) + bool(rows) + choices)
        for y, row in enumerate(rows, inside.y):
            canvas.write(inside.x, y, row)
        self.chooser.paint(canvas, Rect(inside.x, inside.bottom - choices, wide, choices))
        moving = [KeyHint("up-down", "move")] if choices > 1 else []
        key_row(canvas, [*moving, KeyHint("enter", "choose"), KeyHint("escape", "back")])

    def press(self, key: str) -> None:
        if not self.chooser.press(key):
            super().press(key)

    def point(self, target: Hashable, click: bool) -> None:
        self.chooser.point(target, click)


class Notice(Question):
    def __init__(self, title: str, text: str) -> None:
        super().__init__(title, text, [Choice("Close", lambda: None)])


class Pager(Scene):
    """Lines to scroll through, opened at the end."""

    def __init__(self, title: str, lines: Sequence[Line], opened_by: str) -> None:
        self.title = title
        self.lines = lines
        self.opened_by = opened_by
        self._from_end = 0

    def paint(self, canvas: Canvas) -> None:
        page = Rect(2, 2, min(canvas.area.width - 4, 110), canvas.area.height - 4)
        rows = [row for line in self.lines for row in hanging(line, page.width)]
        self._from_end = min(self._from_end, max(0, len(rows) - page.height))
        end = len(rows) - self._from_end
        first = max(0, end - page.height)
        heading(
            canvas,
            self.title,
            f"lines {first + 1} to {end} of {len(rows)}" if len(rows) > page.height else "",
        )
        for y, row in enumerate(rows[first:end], page.y):
            canvas.write(page.x, y, row)
        key_row(canvas, [KeyHint("up-down", "scroll"), KeyHint("escape", "back")])

    def press(self, key: str) -> None:
        page = self.shell.size[1] - 5
        moves = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "home": -(10**6), "end": 10**6}
        if key in moves:
            self.scroll(moves[key])
        elif key in ("escape", "q", self.opened_by):
            self.shell.pop()

    def scroll(self, rows: int) -> None:
        self._from_end = max(0, self._from_end - rows)


class Waiting(Scene, Generic[T]):
    """Shows the progress of long work, which Escape cancels. It closes before `done` runs."""

    overlay = True

    def __init__(self, title: str, work: Callable[[Progress], T], done: Callable[[T], None]) -> None:
        self.title = title
        self.work = work
        self.done = done
        self._jobs: list[Job] = []

    def shown(self) -> None:
        self._jobs = [self.shell.start(self.work, self._finish, failed=self.shell.pop)]
        self._tick()

    def hidden(self) -> None:
        for job in self._jobs:
            job.cancel()

    def _tick(self) -> None:
        self._jobs[1:] = [self.shell.after(0.1, self._tick)]

    def _finish(self, result: T) -> None:
        self.shell.pop()
        self.done(result)

    def paint(self, canvas: Canvas) -> None:
        inside = panel(canvas, self.title, 44, 1)
        share = max(0.0, min(self._jobs[0].progress, 1.0))
        grown = round(share * (inside.width - 5))
        bar = [("█" * grown, "green"), ("░" * (inside.width - 5 - grown), "faint"), (f" {share:4.0%}", "dim")]
        canvas.write(inside.x, inside.y, bar)
        key_row(canvas, [KeyHint("escape", "cancel")])
