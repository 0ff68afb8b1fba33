"""Stepping through a finished game, with the turns that cost each person most."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType

from hedgerow.bots.coach import Lapse, review
from hedgerow.drawing.board import KeyHint, Sight
from hedgerow.drawing.text import Line, shorten
from hedgerow.engine.game import M, S
from hedgerow.sessions.game import GameSession
from hedgerow.tui.base_app import BaseApp
from hedgerow.tui.navigation import MenuItem, Open
from hedgerow.tui.screens.board import BoardScreen, Frame
from hedgerow.tui.screens.dialogs import ask, wait_for
from hedgerow.tui.widgets.board_view import BoardView


def open_review(app: BaseApp, session: GameSession[S, M]) -> None:
    match, plugin = session.match, session.plugin
    moves = [step.move for step in match.steps]
    wait_for(
        app,
        "Looking back over the game",
        lambda progress: review(plugin.game, plugin.strategy, match.start, moves, match.people, progress),
        lambda lapses: app.push_screen(ReviewScreen(session, lapses)),
    )


class ReviewScreen(BoardScreen[S, M]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right", "decision(1)"),
        Binding("left", "decision(-1)"),
        Binding("down", "turn(1)"),
        Binding("up", "turn(-1)"),
        Binding("home", "jump(0)"),
        Binding("end", "jump(-1)"),
        Binding("tab", "lapse(1)"),
        Binding("shift+tab", "lapse(-1)"),
        Binding("space", "list"),
        Binding("enter", "play_on"),
        Binding("escape,q", "back"),
    ]

    session: GameSession[S, M]

    def __init__(self, session: GameSession[S, M], lapses: Mapping[int, Sequence[Lapse[M]]]) -> None:
        super().__init__(session.plugin)
        self.session, self.match = session, session.match
        self.lapses = {lapse.index: lapse for seat in lapses for lapse in lapses[seat]}
        """Each person's in turn, costliest first."""
        self._decisions = [index for index, step in enumerate(self.match.steps) if not step.forced]
        self.index = next(iter(self.lapses), self._decisions[0])

    def frame(self) -> Frame[S, M]:
        """A decision as its player saw it, with the cursor on the move made, or on a better one."""
        step, lapse = self.match.steps[self.index], self.lapses.get(self.index)
        sight = Sight(self.plugin.game.view(step.before, step.seat), self.match.names, step.seat, active=True)
        board = self.plugin.board(sight, None)
        board.suggest(lapse.better if lapse else step.move)
        keys = [KeyHint("left-right", "move"), KeyHint("up-down", "turn")]
        if self.lapses:
            keys += [KeyHint("tab", "next costly turn"), KeyHint("space", "list")]
        keys += [KeyHint("enter", "play on"), KeyHint("escape", "back")]
        return Frame(sight, board, self.session.log(until=self.index), self._comment(sight.view, lapse), keys)

    def _comment(self, view: S, lapse: Lapse[M] | None) -> list[Line]:
        step, wording, room = self.match.steps[self.index], self.plugin.wording, self.app.size.width - 4
        name = shorten(self.match.names[step.seat], 20)
        chose = shorten(f"{name} chose to {wording.move(view, step.move)}.", room)
        if lapse is None:
            number = f"Decision {self._decisions.index(self.index) + 1} of {len(self._decisions)}."
            return [[(chose, "bold")], [(number + ("" if self.lapses else " No turn cost much."), "dim")]]
        better = shorten(f"Better by about {lapse.cost:.1f}: {wording.move(view, lapse.better)}.", room)
        return [[(chose, "bold")], [(better, "bold gold")], [(lapse.reason, "accent")]]

    def _go_to(self, index: int) -> None:
        self.index = index
        self.redraw()

    def _step(self, stops: Sequence[int], direction: int) -> None:
        if ahead := [stop for stop in stops if (stop - self.index) * direction > 0]:
            self._go_to(ahead[0 if direction > 0 else -1])

    def action_decision(self, direction: int) -> None:
        self._step(self._decisions, direction)

    def action_turn(self, direction: int) -> None:
        turns = {self.plugin.game.turn(self.match.steps[i].before): i for i in reversed(self._decisions)}
        self._step(sorted(turns.values()), direction)

    def action_jump(self, decision: int) -> None:
        self._go_to(self._decisions[decision])

    def action_lapse(self, step: int) -> None:
        if costly := list(self.lapses):
            self._go_to(
                costly[(costly.index(self.index) + step) % len(costly) if self.index in costly else 0]
            )

    def action_list(self) -> None:
        if self.lapses:
            ask(self.app, "The costliest turns", "", [self._listed(index) for index in self.lapses])

    def _listed(self, index: int) -> MenuItem:
        step = self.match.steps[index]
        label = f"{shorten(self.match.names[step.seat], 20)}, {self.plugin.wording.stage(step.before)}"
        return MenuItem(label, partial(self._go_to, index), f"cost about {self.lapses[index].cost:.1f}")

    def action_play_on(self) -> None:
        text = "This starts a new game from here, marked as a take-back. The finished one is kept."
        play_on = MenuItem("Play on", lambda: self.app.post_message(Open(self.session.fork(self.index))))
        ask(self.app, "Play on?", text, [play_on, MenuItem("Stay", lambda: None)])

    def menu_items(self) -> list[MenuItem]:
        return [
            MenuItem("The costliest turns", self.action_list),
            MenuItem("Play on from here", self.action_play_on),
        ]

    def on_board_view_pointed(self, message: BoardView.Pointed) -> None:
        if message.click:
            self.action_decision(1)

    def on_mouse_scroll_down(self) -> None:
        self.action_decision(1)

    def on_mouse_scroll_up(self) -> None:
        self.action_decision(-1)
