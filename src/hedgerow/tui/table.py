"""A game in play: the board, the curtain, undo, rivals' boards and bots' turns."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

from hedgerow.drawing.board import Board, KeyHint, Play, Refuse, Reply, Sight
from hedgerow.drawing.canvas import Canvas
from hedgerow.drawing.text import Line, Span, shorten
from hedgerow.engine.words import sentence
from hedgerow.files.text import printable
from hedgerow.match.log import LogEntry, headline, log
from hedgerow.sessions.game import GameSession
from hedgerow.storage.settings import PACES
from hedgerow.tui.curtain import paint_curtain
from hedgerow.tui.dialogs import Pager, Question
from hedgerow.tui.help import Help
from hedgerow.tui.jobs import Job
from hedgerow.tui.parts import Choice, key_row
from hedgerow.tui.preferences import Preferences
from hedgerow.tui.results import Results
from hedgerow.tui.scene import Scene
from hedgerow.tui.table_frame import log_line, paint_board, paint_heading


class Table(Scene):
    """A mode such as a lesson or a puzzle is a subclass that overrides the hooks at the end."""

    def __init__(self, session: GameSession) -> None:
        self.session = session
        self.match = session.match
        self.plugin = session.plugin
        self.message: Line = ""
        """Shown in place of the prompt until the next input."""
        self._warning = ""
        self._rival: int | None = None
        """The seat that is being looked at, if not the one to move."""
        self._lingering: int | None = None
        """A bot whose finished turn is still on show."""
        self._hurrying = False
        self._job: Job | None = None
        self._ended = False
        self._boards: dict[tuple[int, bool], tuple[Sight[Any], Board]] = {}
        self.changed()

    # What is on show

    @property
    def sight(self) -> Sight[Any]:
        match = self.match
        seat = next(seat for seat in (self._rival, self._lingering, match.seat) if seat is not None)
        active = self._our_move and not match.curtained and self._rival is None
        return Sight(self._view, match.names, seat, active, match.options.running_scores or match.over)

    @property
    def _our_move(self) -> bool:
        return not self.match.over and not self.match.bot and self._lingering is None

    @property
    def board(self) -> Board:
        sight = self.sight
        shown, board = self._boards.get((sight.seat, sight.active), (None, None))
        if board is None or shown != sight:
            board = self.plugin.board(sight, board)
            self._boards[sight.seat, sight.active] = (sight, board)
        return board

    def changed(self) -> None:
        """Call after any change to the match."""
        self._view = self.match.view()
        self._log: list[LogEntry] = log(self.match, self.plugin.wording)
        self._rival, self.message = None, ""
        self._ended &= self.match.over
        if news := self.session.save():
            self._warning, self._warned_at = printable(news), len(self.match.steps)
        elif self._warning and self.match.turn_start > self._warned_at and self._our_move:
            self._warning = ""

    def paint(self, canvas: Canvas) -> None:
        sight, board = self.sight, self.board
        prompt = board.prompt()
        paint_heading(canvas, self.plugin, sight, prompt.change if sight.active else None)
        keys = [*prompt.keys, *self._own_keys()]
        if self._our_move and self.match.curtained:
            paint_curtain(canvas, board, self._log, self.match.names[self.match.seat], self._news())
            keys = [KeyHint("space", "lift the curtain"), *self._own_keys()]
        else:
            lines = (
                [self.message] if self.message else prompt.lines if sight.active else self._idle(prompt.lines)
            )
            paint_board(canvas, board, self._log, [*self._news(), *lines])
        # Escape always shows, as its menu holds every key for which the row has no room.
        escape = next(key for key in keys if key.key == "escape")
        key_row(canvas, [key for key in keys if key.key != "escape"], escape, KeyHint("?", "help"))

    def _news(self) -> list[Line]:
        if self._warning:
            return [[(self._warning, "bold bad")]]
        if len(self.match.seats) > 1 and (self._rival is not None or self.match.over):
            whose = f"{shorten(self.match.names[self.sight.seat], 30)}'s board."
            return [[(whose, "bold reverse gold"), (" Press v for the next.", "dim")]]
        return list(self.banner())

    def _idle(self, about: Sequence[Line]) -> Sequence[Line]:
        """What to say while nobody at the keyboard is moving. `about` is on the thing under the cursor."""
        if self.match.over:
            return about or [[(f"{headline(self.match)}.", "bold")]]
        if self._rival is not None:
            return about
        return [[(shorten(self.match.names[self.sight.seat], 30), "bold"), (" is playing…", "")]]

    def _own_keys(self) -> list[KeyHint]:
        keys = [KeyHint(choice.key, choice.note) for choice in self.commands() if choice.note]
        if self._rival is not None or self.match.over:
            return [*keys, KeyHint("escape", "result" if self.match.over else "back")]
        if not self._our_move:
            # Offer the key that does no harm if it is pressed once too often.
            keys.insert(0, KeyHint("enter" if self.match.guarded else "space", "skip"))
        return [*keys, KeyHint("escape", "back" if self._can_step_back else "menu")]

    # Input

    def press(self, key: str) -> None:
        self.message = ""
        commands = {choice.key: choice.action for choice in self._all_commands()}
        if key in commands:
            commands[key]()
        elif key in ("u", "r", "t"):
            self.message = [(self._why_not(key), "bad")]
        elif key == "space" and self._our_move and self.match.curtained:
            self.match.lift_curtain()
            self.changed()
        elif key in ("space", "enter") and not self._our_move and not self.match.over:
            self._hurrying = True
            self._carry_on()
        elif not self._obey(self.board.press(key)) and key == "escape":
            self._step_back()

    def point(self, target: Hashable, click: bool) -> None:
        if click:
            self.message = ""
        self._obey(self.board.point(target, click))

    def _obey(self, reply: Reply) -> bool:
        if isinstance(reply, Refuse):
            self.message = [("✗ " + sentence(reply.reason), "bold bad")]
        elif isinstance(reply, Play):
            self.play(reply.moves)
        return reply is not False

    def play(self, moves: Sequence[Any]) -> None:
        """A person's moves, as the board gives them."""
        forced: list[Any] = []
        refusal = None
        for move in moves:
            if move in forced:
                forced.remove(move)
                continue
            if refusal := self.plugin.game.refusal(self.match.state, move) or self.veto(move):
                break
            made = len(self.match.steps)
            self.match.play(move)
            forced = [step.move for step in self.match.steps[made + 1 :]]
        self._moved()
        if refusal:
            self._obey(Refuse(refusal))

    @property
    def _can_step_back(self) -> bool:
        """Escape undoes only what is free, and never leaves the present turn."""
        match, point = self.match, self.match.undo_point
        in_this_turn = self.sight.active and point is not None and point >= match.turn_start
        return in_this_turn and not match.undo_is_take_back

    def _step_back(self) -> None:
        if self.match.over:
            self.finish()
        elif self._rival is not None:
            self._rival = None
        elif self._can_step_back:
            self._undo()
        else:
            self.pause()

    def pause(self) -> None:
        choices = [Choice("Back to the game", lambda: None), *self._all_commands()]
        self.shell.push(Question("Paused", "", choices))

    # Commands

    def _all_commands(self) -> list[Choice]:
        return [
            *(choice._replace(note="") for choice in self.commands()),
            Choice("Help", self._help, key="?"),
            Choice("Settings", lambda: self.shell.push(Preferences())),
            Choice("Main menu", lambda: self._leave(self.shell.home)),
            Choice("Quit", lambda: self._leave(self.shell.quit), key="q"),
        ]

    def _why_not(self, key: str) -> str:
        if key == "t":
            return (
                "A tip is for the player to move."
                if self.match.options.tips
                else "This table plays without tips."
            )
        return f"There is nothing to {'undo' if key == 'u' else 'redo'}."

    def ask_undo(self) -> None:
        point = self.match.undo_point
        if point is None or not self.match.undo_is_take_back:
            self._undo()
            return
        name = self.match.names[self.match.steps[point].seat]
        text = (
            f"Something hidden has been seen since {name} made that move, so undoing it is a take-back. "
            "The log and the result will say so. Does the table agree?"
        )
        choices = [
            Choice("No, play on", lambda: None, key="n"),
            Choice("Yes, take it back", self._undo, key="y"),
        ]
        self.shell.push(Question("Take it back?", text, choices))

    def _undo(self) -> None:
        self.match.undo()
        self._lingering = None
        self._moved()

    def _redo(self) -> None:
        self.match.redo()
        self._moved()

    def _next_rival(self) -> None:
        seat = (self.sight.seat + 1) % len(self.match.seats)
        self._rival = None if seat == self.match.seat else seat

    def show_log(self) -> None:
        self.shell.push(Pager("Log", [log_line(entry) for entry in self._log] or ["No moves yet."], "g"))

    def _help(self) -> None:
        self.shell.push(Help(self.plugin.manual, self.board.focus()))

    def _tip(self) -> None:
        def show(tip: tuple[Any, str]) -> None:
            if self.sight.active:
                self.board.suggest(tip[0])
                self.message = [(tip[1], "accent")]

        self.message = [("Thinking…", "accent")]
        self._replace_job(self.shell.start(self.session.tip(), show))

    def _leave(self, leave: Callable[[], None]) -> None:
        self.session.save()
        if self.session.file and self.session.file.failing and not self.match.over:
            choices = [Choice("Stay", lambda: None), Choice("Leave, and lose the latest moves", leave)]
            self.shell.push(Question("Not saved", "This game still can't be saved.", choices))
        else:
            leave()

    # Bots, and the end

    def shown(self) -> None:
        self._carry_on()

    def hidden(self) -> None:
        self._replace_job(None)

    def _replace_job(self, job: Job | None) -> None:
        if self._job:
            self._job.cancel()
        self._job = job

    def _moved(self) -> None:
        self.changed()
        self._carry_on()

    def _carry_on(self) -> None:
        """Set going whatever comes next without a key."""
        self._replace_job(None)
        pause = 0.0 if self._hurrying else PACES[self.shell.settings.pace]
        if self._lingering is not None and pause:
            self._job = self.shell.after(pause * 1.5, self._stop_lingering)
            return
        self._lingering = None
        if self.match.bot:
            self._job = self.shell.start(self.session.bot_move(), lambda move: self._bot_ready(move, pause))
            return
        self._hurrying = False
        if self.match.over and not self._ended:
            self._ended = True
            self.finish()

    def _bot_ready(self, move: Any, pause: float) -> None:
        def make() -> None:
            seat, turn, rival = self.match.seat, self.plugin.game.turn(self.match.state), self._rival
            self.match.play(move)
            if self.plugin.game.turn(self.match.state) != turn:
                self._lingering = seat
            self._moved()
            self._rival = None if self.sight.active else rival

        self._job = self.shell.after(pause, make)

    def _stop_lingering(self) -> None:
        self._lingering = None
        self._carry_on()

    def farewell(self) -> str:
        return self.session.farewell()

    # Hooks

    def commands(self) -> list[Choice]:
        """What can be done now besides moving. Each is in the menu, and in the row of keys as its note."""
        match = self.match
        undo = Choice("Undo", self.ask_undo, "undo", "u")
        offered = [
            (match.undo_point is not None and not match.undo_is_take_back, undo),
            (match.can_redo, Choice("Redo", self._redo, "redo", "r")),
            (len(match.seats) > 1, Choice("The next player's board", self._next_rival, "rivals", "v")),
            (match.options.tips and self.sight.active, Choice("Tip", self._tip, "tip", "t")),
            (match.undo_is_take_back, undo._replace(label="Take back", note="take back")),
            (True, Choice("Log", self.show_log, "log", "g")),
        ]
        return [choice for possible, choice in offered if possible]

    def banner(self) -> Sequence[Line]:
        """Lines above the prompt, in place of the log. There are two rows for them, or one when roomy."""
        match, names = self.match, [shorten(name, 12) for name in self.match.names]
        line: list[Span] = []
        # With no curtain, nothing else would say that the keyboard changes hands.
        handing_over = len(match.people) > 1 and not match.guarded and match.turn_start == len(match.steps)
        if handing_over and self._our_move:
            line += [(f"{names[match.seat]}'s turn.", "bold reverse gold"), (" ", "")]
        if notice := self.plugin.wording.notice(self._view, names):
            line.append((notice, "bold gold"))
        return [line] if line else []

    def veto(self, move: Any) -> str | None:
        """Why a legal move is not to be made."""
        return None

    def finish(self) -> None:
        """Show the end of the game."""
        self.shell.push(Results(self))
