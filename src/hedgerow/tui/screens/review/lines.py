"""A takeaway's two lines of play on one deal, side by side, a turn at a time."""

from typing import ClassVar, Generic

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from hedgerow.drawing.board import BoardInput
from hedgerow.drawing.plaque import Plaque
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.drawing.text import Line, wrap
from hedgerow.engine.game import M, S
from hedgerow.sessions.comparing import Stage, stages
from hedgerow.sessions.game import GameSession
from hedgerow.sessions.review import Takeaway
from hedgerow.tui.screens.base import CLOSE, BaseScreen
from hedgerow.tui.screens.review.move_marks import BETTER, PLAYED
from hedgerow.tui.terminal.themes import inked
from hedgerow.tui.widgets.gallery import Gallery
from hedgerow.tui.widgets.heading import Heading
from hedgerow.tui.widgets.key_footer import KeyFooter

_SIDES = ((PLAYED, "Played", "bad"), (BETTER, "Better", "good"))


class LinesScreen(BaseScreen[None], Generic[S, M]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,down,enter,space", "step(1)", "turn", key_display="left-right"),
        Binding("left,up", "step(-1)", show=False),
        Binding("home", "step(-1000)", show=False),
        Binding("end", "step(1000)", "last turn"),
        Binding("x,tab", "swap", "other line"),
        CLOSE,
    ]

    session: GameSession[S, M]

    def __init__(self, session: GameSession[S, M], takeaway: Takeaway[S, M]) -> None:
        super().__init__()
        self.session, self._takeaway = session, takeaway
        pair = takeaway.comparison.typical
        self._lines = [stages(session.plugin, session.match.names, line) for line in (pair.this, pair.other)]
        self._index, self._last = 0, max(map(len, self._lines)) - 1
        self._gallery, self._told = Gallery(self._plaques()), Static(id="told")

    def compose(self) -> ComposeResult:
        yield Heading()
        yield self._gallery
        yield self._told
        yield KeyFooter(show_command_palette=False)

    async def on_resize(self, event: events.Resize) -> None:
        self.call_after_refresh(self._show)

    def on_mount(self) -> None:
        self._show()

    def _show(self) -> None:
        first = self._takeaway.turn.number
        note = "the end" if self._index == self._last else f"turn {first + self._index}"
        self.query_one(Heading).show("Both lines", note, "A bot plays on from each move, in one typical deal")
        self._gallery.plaques = self._plaques()
        self._gallery.repaint()
        self._told.update(inked(*(row for side in (0, 1) for row in self._telling(side))))
        self.refresh_bindings()

    def _stage(self, side: int) -> Stage[S]:
        return self._lines[side][min(self._index, len(self._lines[side]) - 1)]

    def _plaques(self) -> list[Plaque]:
        plugin, names, seat = self.session.plugin, self.session.match.names, self._takeaway.turn.seat
        found = []
        for side, (sign, word, _) in enumerate(_SIDES):
            view = self._stage(side).view
            board, scores = (
                plugin.board(BoardInput(view, names, seat, False), None),
                list(plugin.game.scores(view)),
            )
            own = scores.pop(seat)
            rivals = f" (rival {max(each.total for each in scores)})" if scores else ""
            shapes = board.portrait_sizes(SpriteSizes(board.art, self.app.look.painter))
            parts = [(row, own.points_for(row)) for row in plugin.game.categories]
            found.append(Plaque(f"{sign} {word}{rivals}", board.art, board.lay_out_portrait, shapes, parts))
        return found

    def _telling(self, side: int) -> list[Line]:
        """The fullest that fits, in rows of its own."""
        (sign, _, ink), told = _SIDES[side], self._stage(side).told
        who = "Bot: " if self._index else ""
        texts = [who + text for text in (told.text, *told.briefs)]
        if self._index >= len(self._lines[side]):
            texts = ["the game is over"]
        down = 2 if self.has_class("-tall") else 1
        wrapped = [wrap([(f"{sign} ", f"bold {ink}"), (text, "")], self.app.size.width - 2) for text in texts]
        rows: list[Line] = [*next((rows for rows in wrapped if len(rows) <= down), wrapped[-1]), ""]
        return rows[:down]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "step":
            return self._last > 0
        return action != "swap" or not self._gallery.shows_all

    def action_step(self, step: int) -> None:
        self._index = max(0, min(self._index + step, self._last))
        self._show()

    def action_swap(self) -> None:
        self._gallery.turn(1)

    def on_mouse_down(self) -> None:
        self.action_step(1)

    def on_mouse_scroll_down(self) -> None:
        self.action_step(1)

    def on_mouse_scroll_up(self) -> None:
        self.action_step(-1)
