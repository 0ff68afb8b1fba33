"""The review of a finished game: a graph and a list of its turns, and each decision on the board."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical

from hedgerow.bots.coach import Mistake
from hedgerow.drawing.board import SMALLEST, Board, BoardInput, KeyHint
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.scene import Scene
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.drawing.text import Line, Span, shorten, width, wrap
from hedgerow.engine.game import M, S
from hedgerow.engine.wording import Wording
from hedgerow.engine.words import counted
from hedgerow.sessions.game import GameSession
from hedgerow.sessions.review import Review, begin_review, judge_next
from hedgerow.tui.base_app import BaseApp
from hedgerow.tui.navigation import MenuItem, Open
from hedgerow.tui.screens.board.scoreboard import scoreboard
from hedgerow.tui.screens.board.screen import BoardScreen, Frame
from hedgerow.tui.screens.dialogs import ask, report
from hedgerow.tui.screens.review.move_marks import BETTER, PLAYED, with_moves_marked
from hedgerow.tui.widgets.board_view import BoardView
from hedgerow.tui.widgets.lead_graph import LeadGraph
from hedgerow.tui.widgets.turn_list import TurnList
from hedgerow.tui.work import Job

ADVICE_ROWS = 4
SIDE_BY_SIDE = SMALLEST[0] + 40
"""From this width there is room for the turns beside the board."""


def open_review(app: BaseApp, session: GameSession[S, M]) -> None:
    app.push_screen(ReviewScreen(session, app.reviews.get(_identity(session)) or begin_review(session)))


def _identity(session: GameSession[S, M]) -> Hashable:
    return session.match.id, *(str(step.move) for step in session.match.steps)


def advice(wording: Wording[S, M], view: S, name: str, mistake: Mistake[M], room: int) -> list[Line]:
    """The advice on a decision.

    A line for each part if that fits `ADVICE_ROWS`. If not they run on, and then moves go in notation.
    """
    played, better = wording.move(view, mistake.played), wording.move(view, mistake.better)
    for ours, theirs in ((better, played), (better, mistake.played), (mistake.better, mistake.played)):
        parts = [
            (f"{PLAYED} {name} chose to {theirs}. ", "bold bad"),
            (f"{BETTER} Better by about {mistake.cost:.1f} points: {ours}. ", "bold good"),
            (mistake.reason, ""),
        ]
        if sum(len(wrap([part], room)) for part in parts) <= ADVICE_ROWS:
            return [[part] for part in parts]
        if len(wrap(parts, room)) <= ADVICE_ROWS:
            break
    return [parts]


class ReviewScreen(BoardScreen[S, M]):
    """Steps through a finished game. Judging takes seconds, so it can be used while the costs come in."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "decision(1)"),
        Binding("left", "decision(-1)"),
        Binding("down", "turn(1)"),
        Binding("up", "turn(-1)"),
        Binding("home", "jump(0)"),
        Binding("end", "jump(-1)"),
        Binding("tab", "mistake(1)"),
        Binding("shift+tab", "mistake(-1)"),
        Binding("space", "flip"),
        Binding("x", "swap"),
        Binding("enter", "enter"),
        Binding("escape,q", "back"),
    ]

    session: GameSession[S, M]

    def __init__(self, session: GameSession[S, M], found: Review[M]) -> None:
        super().__init__(session.plugin)
        self.session, self.match, self.review = session, session.match, found
        choices = (index for index, step in enumerate(self.match.steps) if not step.forced)
        self._decisions = sorted({*self._stops, *choices})
        self.index = next(iter(found.mistakes), self._decisions[0])
        self._steered = False
        """Until the player moves about, the review will open on the costliest mistake once that is known."""
        self._listing = True
        """Whether a narrow screen shows the turns, rather than the board."""
        self._cursor_on_played = False
        self._graph = LeadGraph(found.rounds, self.match.names, found.seats[0])
        self._turns = TurnList(session, found)

    @property
    def _stops(self) -> list[int]:
        return [self._stop_in(turn.steps) for turn in self.review.turns]

    def _stop_in(self, turn: range) -> int:
        """The move at which to show a turn: its costliest mistake, or else its first choice."""
        choices = (index for index in turn if not self.match.steps[index].forced)
        return next((index for index in self.review.mistakes if index in turn), next(choices, turn[0]))

    def compose(self) -> ComposeResult:
        for widget in super().compose():
            if isinstance(widget, BoardView):
                yield Horizontal(widget, Vertical(self._graph, self._turns, id="turns"), id="review")
            else:
                yield widget

    # Judging

    def on_mount(self) -> None:
        self._judge_on()

    def _judge_on(self) -> None:
        if not self.review.complete:
            work = partial(judge_next, self.session, self.review)
            Job(self, work, self._judged, partial(report, self.app))

    def _judged(self, found: Review[M]) -> None:
        self.review = self.app.reviews[_identity(self.session)] = found
        self._turns.follow(found)
        if not self._steered:
            self.index = next(iter(found.mistakes if found.complete else ()), self._stops[0])
        self.redraw()
        self._judge_on()

    # What is shown

    @property
    def _wide(self) -> bool:
        return self.app.size.width >= SIDE_BY_SIDE

    @property
    def _board_hidden(self) -> bool:
        return self._listing and not self._wide

    @property
    def _mistake(self) -> Mistake[M] | None:
        return self.review.mistakes.get(self.index)

    def redraw(self) -> None:
        self.set_class(self._wide, "-wide").set_class(self._board_hidden, "-listing")
        self._graph.choose(self.review.turns[self._row].number)
        self._turns.move_cursor(row=self._row)
        super().redraw()

    def frame(self) -> Frame[S, M]:
        """A decision as its player saw it, with the cursor on the move made, or on a better one."""
        step, mistake = self.match.steps[self.index], self._mistake
        inputs = BoardInput(
            self.plugin.game.view(step.before, step.seat), self.match.names, step.seat, active=True
        )
        board = self.plugin.board(inputs, None)
        board.suggest(mistake.better if mistake and not self._cursor_on_played else step.move)
        log = () if self._board_hidden else self.session.log(until=self.index)
        return Frame(inputs, board, log, self._comment(inputs.view), self._keys())

    def heading(self, frame: Frame[S, M], room: int) -> tuple[str, str, list[Span]]:
        review = self.review
        title = "Review" if review.complete else f"Review {review.judged / len(review.turns):.0%}"
        note = f"turn {review.turn_of(self.index).number}"
        game_title, stage, players = scoreboard(
            self.plugin, frame.inputs, None, "", room - width(f"{title}  ")
        )
        return title, f"{game_title}, {note}" if stage else note, players

    def lay_out_board(self, board: Board[S, M], area: Rect, sizes: SpriteSizes) -> Scene:
        scene = board.lay_out(area, sizes)
        if self.shown and (mistake := self._mistake):
            return with_moves_marked(scene, self.plugin, self.shown.inputs, mistake.played, mistake.better)
        return scene

    def _comment(self, view: S) -> list[Line]:
        step, wording = self.match.steps[self.index], self.plugin.wording
        name = shorten(self.match.names[step.seat], 20)
        if mistake := self._mistake:
            return advice(wording, view, name, mistake, self.app.size.width - 2)
        if step.seat not in self.review.seats:
            verdict = "A bot's moves are not judged."
        elif not self.review.complete:
            done = self.review.is_judged(self.review.turn_of(self.index))
            verdict = "A sound move." if done else "The expert is still looking back over the game…"
        else:
            count = len(self.review.mistakes_of(step.seat))
            whole = counted(count, "mistake") if count else "no mistakes"
            verdict = f"A sound move. {name} made {whole} in this game."
        return [[(f"{name} chose to {wording.move(view, step.move)}.", "bold")], [(verdict, "dim")]]

    def _keys(self) -> list[KeyHint]:
        keys = [KeyHint("up-down", "turn")]
        if self._board_hidden or not self.match.away:
            keys.append(KeyHint("enter", "board" if self._board_hidden else "play on"))
        if not (self._wide or self._board_hidden):
            keys.append(KeyHint("space", "turns"))
        if self.review.mistakes:
            keys.append(KeyHint("tab", "mistake"))
        keys.append(KeyHint("left-right", "step"))
        if self._mistake and not self._board_hidden:
            keys.append(KeyHint("x", "see better" if self._cursor_on_played else "see played"))
        return [*keys, KeyHint("escape", "back")]

    # Getting about

    def _go_to(self, index: int) -> None:
        self.index, self._cursor_on_played, self._steered = index, False, True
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

    def action_mistake(self, step: int) -> None:
        """Go through the mistakes, costliest first."""
        if costly := list(self.review.mistakes):
            self._go_to(costly[(costly.index(self.index) + step) % len(costly) if self._mistake else 0])

    def action_flip(self) -> None:
        self._listing, self._steered = not self._listing, True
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
        self._steered = True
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
