"""A game in play: a person's moves and commands, and what is said to them."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType

from hedgerow.drawing.board import KeyHint, Play, Refuse, Reply, Visit
from hedgerow.drawing.text import Line
from hedgerow.engine.errors import HedgerowError
from hedgerow.engine.game import M, S
from hedgerow.engine.words import sentence
from hedgerow.sessions.commands import (
    Advice,
    Changed,
    Confirm,
    Refused,
    Response,
    Search,
    WhichMove,
)
from hedgerow.sessions.game import GameSession
from hedgerow.tui.navigation import Go, MenuItem
from hedgerow.tui.screens.board.screen import Frame
from hedgerow.tui.screens.dialogs import ask
from hedgerow.tui.screens.table.live import LiveScreen
from hedgerow.tui.screens.table.pages import after_the_result, show_page
from hedgerow.tui.screens.table.words import (
    curtain_call,
    turn_banner,
    while_waiting,
    whose_board,
)
from hedgerow.tui.wait import Wait
from hedgerow.tui.widgets.board_view import BoardView
from hedgerow.tui.widgets.commentary import with_message


class TableScreen(LiveScreen[S, M]):
    """A lesson or a puzzle is a subclass that overrides the hooks at the end."""

    KEYS: ClassVar[dict[str, str]] = {
        "undo": "u",
        "redo": "r",
        "tip": "t",
        "compare": "w",
        "unseen": "s",
        "log": "g",
        "achievements": "a",
    }
    """For each of the session's commands."""
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(key, f"command({name!r})", priority=True) for name, key in KEYS.items()),
        Binding("v", "rival", priority=True),
        Binding("q", "quit", priority=True),
    ]
    EMPTY_LOG: ClassVar[Sequence[Line]] = [[("Moves will be listed here", "dim")]]

    def __init__(self, session: GameSession[S, M], news: str = "") -> None:
        """`news` is what came of opening a code."""
        super().__init__(session)
        self.message: Line = ""
        """A tip or a refusal, shown above the prompt until the next input."""
        self._wait = Wait(self, self.redraw)
        self._warning, self._warned_at = "", 0
        self._count_up = not session.match.over or not session.match.steps
        session.open()
        self.read_match()
        if news and session.match.over:  # The result covers the table at once.
            self.app.notify(news, markup=False)
        elif news:
            self.message = [(news, "bold gold")]

    def read_match(self) -> None:
        self._wait.cancel()
        self.message = ""
        super().read_match()
        if warning := self.session.take_warning():
            self._warning, self._warned_at = warning, len(self.match.steps)
        elif self._warning and self.match.turn_start > self._warned_at and self._our_move:
            self._warning = ""

    # What is on show

    def boundary(self, key: str) -> Hashable:
        if not self._our_move or key in (*self.KEYS.values(), "v", "q"):
            return None
        return self.match.game.turn(self.match.state), self.match.curtained, self.board.prompt().question

    @property
    def _curtained(self) -> bool:
        return self._our_move and self.match.curtained

    def frame(self) -> Frame[S, M]:
        inputs, board = self.inputs, self.board
        prompt = board.prompt()
        if self._curtained:
            call = curtain_call(self.match.names[self.match.seat])
            keys = [KeyHint("space", "lift the curtain"), *self._own_keys()]
            return Frame(inputs, board, self._entries, self._words(), keys, curtain=call)
        lines = prompt.lines
        if self._landing:
            lines = []
        elif not inputs.active:
            lines = while_waiting(self.match, inputs.seat if self._rival is None else None, lines)
        # Comparing is on offer only after a tip, and nothing else tells of it, so it is not crowded out.
        own, change = self._own_keys(), prompt.change if inputs.active else None
        comparing = [hint for hint in own if hint.key == self.KEYS.get("compare")]
        keys = [
            *prompt.keys[:2],
            *comparing,
            *prompt.keys[2:],
            *(hint for hint in own if hint not in comparing),
        ]
        return Frame(inputs, board, self._entries, self._words(lines), keys, change, aside=self.session.goals)

    def _words(self, prompt: Sequence[Line] = ()) -> list[Line]:
        if not (message := self.message or self._wait.line):
            return [*self._news(), *prompt]
        rows = 3 if self.has_class("-roomy") else 4
        return with_message(self._news(), message, prompt, self.app.size.width - 2, rows)

    def _news(self) -> list[Line]:
        if self._warning:
            return [[(self._warning, "bold bad")]]
        if len(self.match.seats) > 1 and (self._rival is not None or self.match.over):
            return [whose_board(self.match.names[self.inputs.seat])]
        return list(self.banner())

    def _own_keys(self) -> list[KeyHint]:
        keys = [KeyHint(item.key, item.note) for item in self.commands() if item.key]
        if self._rival is not None or self.match.over:
            return [*keys, KeyHint("escape", "result" if self.match.over else "back")]
        if self.bots.busy:
            keys.insert(0, KeyHint("enter" if self.match.guarded else "space", "skip"))
        return [*keys, KeyHint("escape", "back" if self._can_step_back else "menu")]

    # A person's input

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self._clear_for_input()
        self.press(event.character if event.character and event.character.strip().isalnum() else event.key)
        self._go_on()

    def _clear_for_input(self) -> None:
        self.message = ""
        self._motion.stop()

    def takes_capital(self, letter: str) -> bool:
        return letter in self.board.prompt().capitals

    def press(self, key: str) -> None:
        if key == "space" and self._curtained:
            self.session.lift_curtain()
            self.read_match()
        elif key in ("space", "enter") and self.bots.busy:
            self.bots.hurry()
        elif (reply := self.board.press(key)) is False and key == "escape":
            self._step_back()
        else:
            self._obey(reply)

    def on_board_view_pointed(self, message: BoardView.Pointed) -> None:
        if message.click:
            self._clear_for_input()
        if isinstance(message.target, Visit):
            if message.click:
                self._visit(message.target.seat)
        elif message.target is not None:
            self.point(message.target, message.click)
        self._go_on()

    def point(self, target: Hashable, click: bool) -> None:
        self._obey(self.board.point(target, click))

    def _obey(self, reply: Reply[M]) -> None:
        if isinstance(reply, Play):
            self.play(reply.moves)
        elif isinstance(reply, Refuse):
            self.message = [(f"✗ {sentence(reply.reason)}", "bold bad")]

    def play(self, moves: Sequence[M]) -> bool:
        """Whether all of them were made."""
        refusal = self.session.play(*moves)
        self._moved()
        if refusal:
            self._obey(Refuse(refusal))
        return refusal is None

    @property
    def _can_step_back(self) -> bool:
        return self.inputs.active and self.session.can_step_back

    def _step_back(self) -> None:
        if self.match.over:
            self._ended = True
            self.finish()
        elif self._rival is not None:
            self._rival = None
        elif self._can_step_back:
            self.action_command("undo")
        else:
            self.pause()

    # Commands

    def pause(self) -> None:
        ask(self.app, "Paused", "", [MenuItem("Back to the game", lambda: None), *self.menu_items()])

    def menu_items(self) -> list[MenuItem]:
        return [
            *(item._replace(note="") for item in self.commands()),
            MenuItem("Help", self.action_help, key="?"),
            MenuItem("Settings", lambda: self.app.post_message(Go("settings"))),
            MenuItem("Main menu", lambda: self.app.post_message(Go("menu"))),
            MenuItem("Quit", self.action_quit, key="q"),
        ]

    def action_quit(self) -> None:
        self.app.post_message(Go("quit"))

    def action_rival(self) -> None:
        self._clear_for_input()
        self._visit((self.inputs.seat + 1) % len(self.match.seats))
        self._go_on()

    def _visit(self, seat: int) -> None:
        self._rival = None if seat == self.match.seat else seat

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """The key of a command that this session lacks is the board's."""
        return action != "command" or self.session.command(str(parameters[0])) is not None

    def action_command(self, name: str) -> None:
        if command := self.session.command(name):
            self._respond_to(command.run)

    def _respond_to(self, command: Callable[[], Response[S, M]]) -> None:
        self._clear_for_input()
        self.respond(command())
        self._go_on()

    def respond(self, response: Response[S, M]) -> None:
        match response:
            case Refused(reason):
                self.message = [(reason, "bold bad")]
            case Changed():
                self.bots.stop()
                self._moved()
            case Advice(text, move) if self._our_move:
                self._rival, self.message = None, [(text, "accent")] if text else ""
                if move is not None:
                    self.board.suggest(move)
            case Confirm(title, text, yes, no, then):
                agree = MenuItem(yes, partial(self._respond_to, then), key="y")
                ask(self.app, title, text, [MenuItem(no, lambda: None, key="n"), agree])
            case WhichMove(with_moves):
                self.respond(with_moves(self.board.under_cursor()))
            case Search(run, doing):
                if doing != self._wait.doing:
                    self._wait.begin(doing, run, self._respond_to, self._not_found)
            case _:
                show_page(self.app, self.session, response)

    def _not_found(self, error: HedgerowError) -> None:
        self._respond_to(lambda: Refused(sentence(str(error))))

    # Hooks

    def commands(self) -> list[MenuItem]:
        """What can be done now besides moving. Each is in the menu, and in the footer as its note."""
        items = [
            MenuItem(each.title, partial(self.action_command, each.name), each.label or each.name, key)
            for each in self.session.commands()
            if not each.refusal
            for key in [self.KEYS.get(each.name, "")]
        ]
        if len(self.match.seats) > 1:
            free_undo = self.match.undo_point is not None and not self.match.undo_is_take_back
            items.insert(
                int(free_undo), MenuItem("The next player's board", self.action_rival, "rivals", "v")
            )
        return items

    def banner(self) -> Sequence[Line]:
        """Lines above the prompt, in place of the log. There are two rows for them, or one when roomy."""
        return turn_banner(self.session, self._seen, self._our_move)

    def finish(self) -> None:
        from hedgerow.tui.screens.results import ResultsScreen

        def after(take_back: bool | None) -> None:
            if take_back:
                self.action_command("undo")

        self.app.push_screen(ResultsScreen(self.session, self.onward(), self._count_up), after)
        self._count_up = False

    def onward(self) -> list[MenuItem]:
        """Where the result leads."""
        return after_the_result(self.app, self.session)
