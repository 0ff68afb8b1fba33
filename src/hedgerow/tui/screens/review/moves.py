"""A finished game move by move: a graph and a list of its turns, and each decision on the board."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical

from hedgerow.bots.coach import Doubt
from hedgerow.bots.explanation import EXPERTS, about, verdict
from hedgerow.drawing.board import SMALLEST, Board, BoardInput, KeyHint
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.scene import Scene
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.drawing.text import Line, Span, shorten, width, wrap
from hedgerow.engine.game import M, S
from hedgerow.engine.wording import Wording
from hedgerow.engine.words import possessive
from hedgerow.sessions.game import GameSession
from hedgerow.sessions.review import Review, Turn
from hedgerow.tui.navigation import MenuItem, Open
from hedgerow.tui.screens.board.scoreboard import scoreboard
from hedgerow.tui.screens.board.screen import BoardScreen, Frame
from hedgerow.tui.screens.dialogs import ask
from hedgerow.tui.screens.review.analysis import Analysis
from hedgerow.tui.screens.review.lines import LinesScreen
from hedgerow.tui.screens.review.move_marks import BETTER, DOUBTED, PLAYED, with_moves_marked
from hedgerow.tui.screens.review.retry import RetryScreen
from hedgerow.tui.widgets.board_view import BoardView
from hedgerow.tui.widgets.lead_graph import LeadGraph
from hedgerow.tui.widgets.turn_list import TurnList

ADVICE_ROWS = 4
SIDE_BY_SIDE = SMALLEST[0] + 40
"""From this width there is room for the turns beside the board."""


def advice(
    wording: Wording[S, M], view: S, name: str, review: Review[S, M], step: int, room: int
) -> list[Line]:
    """The advice on a decision that the expert doubts.

    A line for each part if that fits `ADVICE_ROWS`. If not they run on, and then moves go in notation.
    """
    doubt, checked = review.judged[step], review.checked.get(step)
    assert doubt is not None
    if mistake := review.mistake_at(step):
        sign, ink, lead, reason = (
            PLAYED,
            "bad",
            f"Better by {about(mistake.cost)}",
            mistake.explanation.reason,
        )
    else:
        sign, ink, lead = DOUBTED, "gold", f"The expert guesses {doubt.cost:.1f} points more"
        reason = verdict(checked, EXPERTS) if checked else f"{doubt.reason} The guess is untested."
    played, better = wording.move(view, doubt.played), wording.move(view, doubt.better)
    for ours, theirs in ((better, played), (better, doubt.played), (doubt.better, doubt.played)):
        parts = [
            (f"{sign} {name} chose to {theirs}. ", f"bold {ink}"),
            (f"{BETTER}\N{NO-BREAK SPACE}{lead}: {ours}. ", "bold good"),
            (reason, ""),
        ]
        if sum(len(wrap([part], room)) for part in parts) <= ADVICE_ROWS:
            return [[part] for part in parts]
        if len(wrap(parts, room)) <= ADVICE_ROWS:
            break
    return [parts]


class MovesScreen(BoardScreen[S, M]):
    """Steps through a finished game. Judging takes seconds, so it can be used while the costs come in."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "decision(1)"),
        Binding("left", "decision(-1)"),
        Binding("down", "turn(1)"),
        Binding("up", "turn(-1)"),
        Binding("home", "jump(0)"),
        Binding("end", "jump(-1)"),
        Binding("tab", "costliest(1)"),
        Binding("shift+tab", "costliest(-1)"),
        Binding("space", "flip"),
        Binding("x", "swap"),
        Binding("s", "lines"),
        Binding("r", "retry"),
        Binding("enter", "enter"),
        Binding("escape,q", "back"),
    ]

    session: GameSession[S, M]

    def __init__(self, analysis: Analysis[S, M], index: int | None = None, listing: bool = False) -> None:
        """It opens at the step of that index, or else at the costliest."""
        super().__init__(analysis.session.plugin)
        self.analysis, self.session, self.match = analysis, analysis.session, analysis.session.match
        choices = self.match.choices(set(range(len(self.match.seats))) - self.match.away)
        self._decisions = sorted({*self._stops, *choices})
        self.index = next(iter(self.review.costliest), self._decisions[0]) if index is None else index
        self._toured = [self.index] if self.index in self.review.costliest else []
        """Where Tab has been. Costs change as they come in, so a place in their order would skip some."""
        self._tab_owed = index is None and self.review.hunches is None
        self._listing = listing
        """Whether a narrow screen shows the turns, rather than the board."""
        self._cursor_on_played = False
        self._graph = LeadGraph(self.review.rounds, self.match.names, self.review.seats[0])
        self._turns = TurnList(self.session, self.review)

    @property
    def review(self) -> Review[S, M]:
        return self.analysis.review

    @property
    def _stops(self) -> list[int]:
        return [self._stop_in(turn.steps) for turn in self.review.turns]

    def _stop_in(self, turn: range) -> int:
        """The move at which to show a turn: its costliest, or else its first choice."""
        choices = (index for index in turn if not self.match.steps[index].forced)
        return next((index for index in self.review.costliest if index in turn), next(choices, turn[0]))

    def compose(self) -> ComposeResult:
        for widget in super().compose():
            if isinstance(widget, BoardView):
                yield Horizontal(widget, Vertical(self._graph, self._turns, id="turns"), id="review")
            else:
                yield widget

    def on_mount(self) -> None:
        self.analysis.watchers.append(self._follow)

    def on_unmount(self) -> None:
        self.analysis.watchers.remove(self._follow)

    def _follow(self) -> None:
        self._turns.follow(self.review)
        if self._tab_owed:
            self.action_costliest(1)
        self.redraw()

    # What is shown

    @property
    def _wide(self) -> bool:
        return self.app.size.width >= SIDE_BY_SIDE

    @property
    def _board_hidden(self) -> bool:
        return self._listing and not self._wide

    @property
    def _doubt(self) -> Doubt[M] | None:
        return self.review.judged.get(self.index)

    def redraw(self) -> None:
        self.set_class(self._wide, "-wide").set_class(self._board_hidden, "-listing")
        self.analysis.wanted = self.index
        self._graph.choose(self.review.turns[self._row].number)
        self._turns.move_cursor(row=self._row)
        super().redraw()

    def frame(self) -> Frame[S, M]:
        """A decision as its player saw it, with the cursor on the move made, or on a better one."""
        step, doubt = self.match.steps[self.index], self._doubt
        if not self.match.laid_open(step.seat):
            return self._friends_frame(self.review.turn_of(self.index))
        inputs = BoardInput(
            self.plugin.game.view(step.before, step.seat), self.match.names, step.seat, active=True
        )
        board = self.plugin.board(inputs, None)
        board.suggest(doubt.better if doubt and not self._cursor_on_played else step.move)
        log = () if self._board_hidden else self.session.log(until=self.index)
        return Frame(inputs, board, log, self._comment(inputs.view), self._keys())

    def _friends_frame(self, turn: Turn) -> Frame[S, M]:
        """The whole turn of someone who is away, as the table saw it."""
        match, steps = self.match, turn.steps
        after = match.steps[steps.stop].before if steps.stop < len(match.steps) else match.state
        inputs = BoardInput(match.game.view(after), match.names, turn.seat, active=False)
        log = () if self._board_hidden else self.session.log(until=steps.stop)
        note = f"{possessive(shorten(match.names[turn.seat], 20))} moves are judged in their own review."
        return Frame(inputs, self.plugin.board(inputs, None), log, [[(note, "dim")]], self._keys())

    def heading(self, frame: Frame[S, M], room: int) -> tuple[str, str, list[Span]]:
        review = self.review
        title = "Review" if review.complete else f"Review {review.share_done():.0%}"
        note = f"turn {review.turn_of(self.index).number}"
        game_title, stage, players = scoreboard(
            self.plugin, frame.inputs, None, "", room - width(f"{title}  ")
        )
        return title, f"{game_title}, {note}" if stage else note, players

    def lay_out_board(self, board: Board[S, M], area: Rect, sizes: SpriteSizes) -> Scene:
        scene = board.lay_out(area, sizes)
        if self.shown and (doubt := self._doubt):
            sure = bool(self.review.mistake_at(self.index))
            return with_moves_marked(scene, self.plugin, self.shown.inputs, doubt.played, doubt.better, sure)
        return scene

    def _comment(self, view: S) -> list[Line]:
        step, wording = self.match.steps[self.index], self.plugin.wording
        name = shorten(self.match.names[step.seat], 20)
        if self._doubt:
            return advice(wording, view, name, self.review, self.index, self.app.size.width - 2)
        if step.seat not in self.review.seats:
            note = "A bot's moves are not judged."
        elif self.review.is_judged(self.index):
            note = "The expert finds no fault with it."
        else:
            note = "The expert is still looking back over the game…"
        return [[(f"{name} chose to {wording.move(view, step.move)}.", "bold")], [(note, "dim")]]

    def _keys(self) -> list[KeyHint]:
        keys = [KeyHint("tab", "costliest")] if self.review.costliest or not self.review.complete else []
        if self.review.mistake_at(self.index):
            keys += [KeyHint("s", "both lines"), KeyHint("r", "retry")]
        if self._doubt and not self._board_hidden:
            keys.append(KeyHint("x", "swap"))
        keys.append(KeyHint("up-down", "turn"))
        if not (self._wide or self._board_hidden):
            keys.append(KeyHint("space", "turns"))
        if self._board_hidden or not self.match.away:
            keys.append(KeyHint("enter", "board" if self._board_hidden else "play on"))
        return [*keys, KeyHint("left-right", "step"), KeyHint("escape", "back")]

    # Getting about

    def _go_to(self, index: int) -> None:
        self.index, self._cursor_on_played, self._tab_owed = index, False, False
        self.redraw()

    def _step(self, stops: Sequence[int], here: int, step: int) -> None:
        if 0 <= here + step < len(stops):
            self._go_to(stops[here + step])

    @property
    def _row(self) -> int:
        return self.review.turns.index(self.review.turn_of(self.index))

    def action_decision(self, step: int) -> None:
        self._step(self._decisions, self._decisions.index(self.index), step)

    def action_turn(self, step: int) -> None:
        self._step(self._stops, self._row, step)

    def action_jump(self, decision: int) -> None:
        self._go_to(self._decisions[decision])

    def action_costliest(self, step: int) -> None:
        """On to the costliest move that Tab has not been to, or back the way that it came."""
        costliest, self._tab_owed = self.review.costliest, self.review.hunches is None
        if not costliest:
            return
        if step < 0:
            self._toured = self._toured[:-1] or list(costliest)
        elif left := [index for index in costliest if index not in self._toured]:
            self._toured.append(left[0])
        else:
            self._toured = costliest[:1]
        self._go_to(self._toured[-1])

    def action_lines(self) -> None:
        if mistake := self.review.mistake_at(self.index):
            self.app.push_screen(LinesScreen(self.session, mistake))

    def action_retry(self) -> None:
        if mistake := self.review.mistake_at(self.index):
            self.app.push_screen(RetryScreen(self.session, mistake))

    def action_flip(self) -> None:
        self._listing = not self._listing
        self.redraw()

    def action_swap(self) -> None:
        self._cursor_on_played = not self._cursor_on_played
        self.redraw()

    def action_enter(self) -> None:
        if self._board_hidden:
            self.action_flip()
        elif not self.match.away:
            self.action_play_on()

    def action_play_on(self) -> None:
        text = "This starts a new game from here, marked as a take-back. The finished one is kept."
        play_on = MenuItem("Play on", lambda: self.app.post_message(Open(self.session.fork(self.index))))
        ask(self.app, "Play on?", text, [play_on, MenuItem("Stay", lambda: None)])

    def menu_items(self) -> list[MenuItem]:
        flip = MenuItem("The board" if self._board_hidden else "The graph and the turns", self.action_flip)
        play_on = [] if self.match.away else [MenuItem("Play on from here", self.action_play_on)]
        return [*([] if self._wide else [flip]), *play_on]

    def on_turn_list_picked(self, message: TurnList.Picked) -> None:
        if message.row != self._row:
            self._go_to(self._stops[message.row])
        elif self._board_hidden:
            self.action_flip()

    def on_board_view_pointed(self, message: BoardView.Pointed) -> None:
        if message.click:
            self.action_decision(1)

    def on_mouse_scroll_down(self) -> None:
        self.action_decision(1)

    def on_mouse_scroll_up(self) -> None:
        self.action_decision(-1)
