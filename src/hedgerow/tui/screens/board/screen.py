"""Any screen that shows a board: the heading, the board, the words beneath it and the keys."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Generic, NamedTuple

from textual import events, on
from textual.app import ComposeResult
from textual.binding import ActiveBinding, Binding, BindingType
from textual.containers import Vertical

from hedgerow.drawing.board import Board, BoardInput, KeyHint
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.palette import Painter
from hedgerow.drawing.scene import Scene
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.drawing.text import Line, Span, width
from hedgerow.engine.game import M, S
from hedgerow.match.log import LogEntry
from hedgerow.plugin import GamePlugin
from hedgerow.tui.screens.base import BaseScreen
from hedgerow.tui.screens.board.scoreboard import scoreboard
from hedgerow.tui.widgets.board_footer import BoardFooter
from hedgerow.tui.widgets.board_view import BoardView
from hedgerow.tui.widgets.commentary import Commentary
from hedgerow.tui.widgets.curtain import Curtain
from hedgerow.tui.widgets.heading import Heading

_HELP = KeyHint("question_mark", "help")


class Frame(NamedTuple, Generic[S, M]):
    """All that is on show."""

    inputs: BoardInput[S]
    board: Board[S, M]
    log: Sequence[LogEntry]
    lines: Sequence[Line]
    keys: Sequence[KeyHint]
    """Most needed first. Those that don't fit are dropped, but for Escape."""
    change: int | None = None
    """What the cursor's move would score."""
    curtain: str = ""
    aside: str = ""
    """For the end of the heading."""


class BoardScreen(BaseScreen[None], Generic[S, M]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("question_mark", "help", priority=True)]
    EMPTY_LOG: ClassVar[Sequence[Line]] = ()
    """What stands in the log's place beside the board, until it has an entry."""

    def __init__(self, plugin: GamePlugin[S, M]) -> None:
        super().__init__()
        self.plugin = plugin
        self.shown: Frame[S, M] | None = None
        self._hints: list[Binding] = []
        self._fitted: object = None
        self._log_area: Rect | None = None
        self._heading, self.view, self._curtain = Heading(), BoardView(self._lay_out), Curtain()
        self._beneath, self._beside = Commentary(), Commentary(classes="-beside")
        self._footer = BoardFooter()

    def frame(self) -> Frame[S, M]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield self._heading
        yield self.view
        yield self._beside
        yield Vertical(self._beneath, self._curtain, id="beneath")
        yield self._footer

    def on_mount(self) -> None:
        self.redraw()

    @on(events.Resize)
    def _refit(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        frame = self.shown = self.frame()
        self._heading.show(*self.heading(frame, self.app.size.width - 2))
        self._curtain.show(frame.curtain)
        self.view.repaint()
        self._show_words(frame)
        if (list(frame.keys), self.app.size) != self._fitted:
            self._fitted, self._hints = (list(frame.keys), self.app.size), list(self._fitting(frame.keys))
            # At once, or it would take a frame of its own.
            self._footer.bindings_changed(self)

    def heading(self, frame: Frame[S, M], room: int) -> tuple[str, str, list[Span]]:
        return scoreboard(self.plugin, frame.inputs, frame.change, frame.aside, room)

    def _lay_out(self, whole: Rect, painter: Painter) -> Scene:
        frame = self.shown or self.frame()
        scene = self.lay_out_board(frame.board, whole, SpriteSizes(frame.board.art, painter))
        area = scene.log
        if area != self._log_area:
            self._log_area, styles = area, self._beside.styles
            self._beside.display = area is not None
            if area:
                styles.offset, styles.width, styles.height = (area.x, area.y + 1), area.width, area.height
            self._show_words(frame)
        return scene

    def lay_out_board(self, board: Board[S, M], area: Rect, sizes: SpriteSizes) -> Scene:
        return board.lay_out(area, sizes)

    def _show_words(self, frame: Frame[S, M]) -> None:
        self._beneath.show(frame.lines, () if self._log_area else frame.log)
        if self._log_area:
            self._beside.show(() if frame.log else self.EMPTY_LOG, frame.log)
        else:
            self._beside.show((), ())

    # The keys change with every step of a turn, so the footer's bindings are worked out rather than declared.

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        return {binding.key: ActiveBinding(self, binding, True) for binding in self._hints}

    def _fitting(self, keys: Sequence[KeyHint]) -> Iterator[Binding]:
        def binding(hint: KeyHint) -> Binding:
            return Binding(hint.key, f"app.simulate_key({hint.key!r})", hint.action)

        def size(hint: KeyHint) -> int:
            return width(f"{self.app.get_key_display(binding(hint))} {hint.action}".strip()) + 2

        last = [*(hint for hint in keys if hint.key == "escape"), _HELP]
        others = [hint for hint in keys if hint.key != "escape"]
        room = self.app.size.width - sum(map(size, last))
        crowded = sum(map(size, others)) > room
        for hint in [*others, KeyHint("ctrl+p", "commands")]:
            # What arrows do is the one thing that can go without saying.
            short = KeyHint("arrows", "") if crowded and hint == ("arrows", "move") else hint
            if size(short) <= room:
                room -= size(short)
                yield binding(short)
        yield from map(binding, last)

    def action_help(self) -> None:
        from hedgerow.tui.screens.help import HelpScreen

        self.app.push_screen(HelpScreen(self.plugin.manual, self.frame().board.focus()))
