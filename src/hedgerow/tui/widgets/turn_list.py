"""The review's list of turns, with what each scored and cost."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Generic

from textual import events
from textual.message import Message

from hedgerow.drawing.text import Line, shorten, width
from hedgerow.engine.game import M, S
from hedgerow.sessions.game import GameSession
from hedgerow.sessions.review import Review, Turn
from hedgerow.tui.widgets.row_table import RowTable

_LONGEST_NAME = 12
_NUMBERS = 29
"""The width of all but the name and the story, with the gaps and the scroll bar."""
_SHORTEST_STORY = 20


class TurnList(RowTable, Generic[S, M]):
    """A review's turns. The screen keeps the keys, and moves the cursor."""

    can_focus = False

    @dataclass
    class Picked(Message):
        row: int

    def __init__(self, session: GameSession[S, M], review: Review[S, M]) -> None:
        super().__init__()
        self._session, self._review = session, review
        self._names = [shorten(name, _LONGEST_NAME) for name in session.match.names]
        self._room = 0

    def on_mount(self) -> None:
        self._fill()

    def on_resize(self, event: events.Resize) -> None:
        room = event.size.width - _NUMBERS - max(map(width, ["Player", *self._names]))
        if room != self._room:
            self._room = room
            self._fill()

    def follow(self, review: Review[S, M]) -> None:
        """Show whatever has been found since the last time."""
        before, self._review = self._review, review
        for row, turn in enumerate(review.turns[: self.row_count]):
            if _cost(review, turn) != _cost(before, turn):
                self.replace_row(row, list(self._row(turn)))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        row = event.style.meta.get("row", -1)
        if event.button == 1 and 0 <= row < self.row_count:
            self.post_message(self.Picked(row))

    def _fill(self) -> None:
        head = ["Turn", "Player", "Score", "Cost", *(["Played"] if self._room >= _SHORTEST_STORY else [])]
        self.show(head, [list(self._row(turn)) for turn in self._review.turns])

    def _row(self, turn: Turn) -> Iterator[Line]:
        ink = "" if turn.seat in self._review.seats else "dim"
        yield [(f"{turn.number:4}", "dim")]
        yield [(self._names[turn.seat], ink)]
        yield [(f"{turn.totals[turn.seat]:5}", ink)]
        yield _cost(self._review, turn)
        if self._room >= _SHORTEST_STORY:
            entries = (entry for entry in self._session.log(turn.steps.start, turn.steps.stop) if entry.name)
            tellings = (text for entry in entries for text in (entry.text, *entry.briefs))
            yield [(next((text for text in tellings if width(text) <= self._room), ""), ink)]


def _cost(review: Review[S, M], turn: Turn) -> Line:
    """A mistake's cost, or else the expert's guess for the move that it doubts most."""
    if mistake := next((each for each in review.mistakes if each.turn == turn), None):
        return [(f"{mistake.cost:4.1f} ", "bold bad")]
    if guesses := [doubt.cost for step in turn.steps if (doubt := review.judged.get(step))]:
        return [(f"{max(guesses):4.1f}?", "dim")]
    if turn.seat not in review.seats:
        return "     "
    return [("   ✓ ", "good")] if all(map(review.is_judged, turn.steps)) else [("   … ", "dim")]
