"""Stepping through a finished game, with the turns that cost each person most."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any

from hedgerow.bots.coach import Lapse, review
from hedgerow.drawing.board import KeyHint, Sight
from hedgerow.drawing.canvas import Canvas
from hedgerow.drawing.text import Line, shorten
from hedgerow.match.log import log
from hedgerow.sessions.game import GameSession
from hedgerow.tui.dialogs import Question, Waiting
from hedgerow.tui.help import Help
from hedgerow.tui.parts import Choice, key_row
from hedgerow.tui.scene import Scene
from hedgerow.tui.shell import Shell
from hedgerow.tui.table import Table
from hedgerow.tui.table_frame import paint_board, paint_heading


def open_review(shell: Shell, session: GameSession) -> None:
    match, plugin = session.match, session.plugin
    moves = [step.move for step in match.steps]
    shell.push(
        Waiting(
            "Looking back over the game",
            lambda progress: review(plugin.game, plugin.strategy, match.start, moves, match.people, progress),
            lambda lapses: shell.push(Review(session, lapses)),
        )
    )


class Review(Scene):
    def __init__(self, session: GameSession, lapses: Mapping[int, Sequence[Lapse[Any]]]) -> None:
        self.session, self.match, self.plugin = session, session.match, session.plugin
        self.lapses = {lapse.index: lapse for seat in lapses for lapse in lapses[seat]}
        """Each person's in turn, costliest first."""
        self.choices = [index for index, step in enumerate(self.match.steps) if not step.forced]
        self._go_to(next(iter(self.lapses), self.choices[0]))

    def _go_to(self, index: int) -> None:
        """Show a decision as its player saw it, with the cursor on the move made, or on a better one."""
        self.index, step = index, self.match.steps[index]
        view = self.plugin.game.view(step.before, step.seat)
        self.sight: Sight[Any] = Sight(view, self.match.names, step.seat, active=True)
        self.board = self.plugin.board(self.sight, None)
        self.board.suggest(self.lapses[index].better if index in self.lapses else step.move)
        self.log = log(self.match, self.plugin.wording, until=index)

    def paint(self, canvas: Canvas) -> None:
        paint_heading(canvas, self.plugin, self.sight)
        paint_board(canvas, self.board, self.log, self._comment())
        keys = [KeyHint("left-right", "move"), KeyHint("up-down", "turn")]
        if self.lapses:
            keys += [KeyHint("tab", "next costly turn"), KeyHint("space", "list")]
        key_row(canvas, [*keys, KeyHint("enter", "play on"), KeyHint("?", "help")], KeyHint("escape", "back"))

    def _comment(self) -> list[Line]:
        step, lapse = self.match.steps[self.index], self.lapses.get(self.index)
        view, words = self.sight.view, self.plugin.wording
        name = shorten(self.match.names[step.seat], 20)
        room = self.shell.size[0] - 4
        chose = shorten(f"{name} chose to {words.move(view, step.move)}.", room)
        if lapse is None:
            number = f"Decision {self.choices.index(self.index) + 1} of {len(self.choices)}."
            return [[(chose, "bold")], [(number + ("" if self.lapses else " No turn cost much."), "dim")]]
        better = shorten(f"Better by about {lapse.cost:.1f}: {words.move(view, lapse.better)}.", room)
        return [[(chose, "bold")], [(better, "bold gold")], [(lapse.reason, "accent")]]

    def press(self, key: str) -> None:
        costly = list(self.lapses)
        if key in ("left", "right"):
            self._step(self.choices, 1 if key == "right" else -1)
        elif key in ("up", "down"):
            turns = {self.plugin.game.turn(self.match.steps[i].before): i for i in reversed(self.choices)}
            self._step(sorted(turns.values()), 1 if key == "down" else -1)
        elif key in ("home", "end"):
            self._go_to(self.choices[0 if key == "home" else -1])
        elif key in ("tab", "shift+tab") and costly:
            at = costly.index(self.index) + (1 if key == "tab" else -1) if self.index in costly else 0
            self._go_to(costly[at % len(costly)])
        elif key == "space" and costly:
            self.shell.push(Question("The costliest turns", "", [self._listed(index) for index in costly]))
        elif key == "enter":
            text = "This starts a new game from here, marked as a take-back. The finished one is kept."
            self.shell.push(
                Question("Play on?", text, [Choice("Play on", self._play_on), Choice("Stay", lambda: None)])
            )
        elif key == "?":
            self.shell.push(Help(self.plugin.manual, self.board.focus()))
        elif key in ("escape", "q"):
            self.shell.pop()

    def point(self, target: Hashable, click: bool) -> None:
        if click:
            self.press("right")

    def scroll(self, rows: int) -> None:
        self._step(self.choices, rows)

    def _step(self, stops: Sequence[int], direction: int) -> None:
        ahead = [stop for stop in stops if (stop - self.index) * direction > 0]
        if ahead:
            self._go_to(ahead[0 if direction > 0 else -1])

    def _listed(self, index: int) -> Choice:
        step = self.match.steps[index]
        label = f"{shorten(self.match.names[step.seat], 20)}, {self.plugin.wording.stage(step.before)}"
        return Choice(label, lambda: self._go_to(index), f"cost about {self.lapses[index].cost:.1f}")

    def _play_on(self) -> None:
        self.shell.home(Table(self.session.fork(self.index)))
