"""The words around a board: the prompt beneath it, and the end of the log wherever there is room."""

from collections.abc import Sequence
from functools import lru_cache

from textual.content import Content
from textual.widget import Widget

from hedgerow.drawing.text import Line, Span, hanging, plain, wrap
from hedgerow.match.log import LogEntry
from hedgerow.tui.terminal.themes import inked


def log_line(entry: LogEntry) -> Line:
    return [(f"{entry.name}: ", "bold"), (entry.text, "dim")] if entry.name else [(entry.text, "gold")]


def with_message(
    news: Sequence[Line], message: Line, prompt: Sequence[Line], across: int, down: int
) -> list[Line]:
    """The message is whole, and said once. For want of rows the prompt's last lines go, then the news."""
    prompt = [line for line in prompt if plain(line).lstrip("✗ ") not in plain(message)]
    fullest_first = ([*news, message, *prompt[:kept]] for kept in range(len(prompt), -1, -1))
    fitting = (lines for lines in fullest_first if sum(len(wrap(line, across)) for line in lines) <= down)
    return next(fitting, [message])


class Commentary(Widget):
    """Lines at its foot, and as much of the log as fits above them."""

    ALLOW_SELECT = False

    _lines: Sequence[Line] = ()
    _entries: Sequence[LogEntry] = ()

    def show(self, lines: Sequence[Line], entries: Sequence[LogEntry]) -> None:
        if (lines, entries) != (self._lines, self._entries):
            self._lines, self._entries = lines, entries
            self.refresh()

    @property
    def rows(self) -> list[list[Span]]:
        return [row for line in self._lines for row in wrap(line, self.size.width)]

    def render(self) -> Content:
        rows, (across, down) = self.rows, self.size
        # A prompt begins on the same row whether it takes one or two, so that the eye knows where to look.
        room = max(0, down - max(len(rows), 2 if rows else 0))
        recent = _recent(self._entries, across, room)
        gap = [""] * (0 if self.has_class("-beside") else room - len(recent))
        return inked(*gap, *recent, *rows)


def _recent(entries: Sequence[LogEntry], across: int, down: int) -> list[Line]:
    rows: list[Line] = []
    for entry in reversed(entries):
        if not (told := fitted(entry, across, down - len(rows))):
            break
        rows[:0] = told
    return rows


@lru_cache(maxsize=64)
def fitted(entry: LogEntry, across: int, down: int) -> list[list[Span]]:
    """The fullest telling that fits, or nothing. No sentence is ever cut short."""
    tellings = (hanging(log_line(entry._replace(text=text)), across) for text in (entry.text, *entry.briefs))
    return next((rows for rows in tellings if len(rows) <= down), [])
