"""The score pad: each player's real village or garden, entered on the drawn board."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import ClassVar, Generic

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, HorizontalGroup
from textual.screen import Screen
from textual.widgets import Input, OptionList, Static

from hedgerow.drawing.board import Focus
from hedgerow.drawing.text import Line
from hedgerow.engine.game import M, S
from hedgerow.pad.support import Choice
from hedgerow.sessions.game import GameSession
from hedgerow.sessions.pad import AnyPad, PadSession
from hedgerow.tui.base_app import BaseApp
from hedgerow.tui.navigation import Go, MenuItem, OpenPad
from hedgerow.tui.screens.base import BaseScreen
from hedgerow.tui.screens.board.scoreboard import players_line
from hedgerow.tui.screens.dialogs import ask
from hedgerow.tui.screens.pad.board import PadBoard
from hedgerow.tui.screens.pad.choices import PadList
from hedgerow.tui.screens.pad.names import PadNamesScreen
from hedgerow.tui.screens.pad.remarks import remark, what_enter_does
from hedgerow.tui.terminal.themes import inked
from hedgerow.tui.widgets.heading import Heading
from hedgerow.tui.widgets.key_footer import KeyFooter

_LIST_WIDTHS = (24, 40)
_OTHER_ROWS = 6
_CARET = 4
_WHICH = "Which? Up and Down pick, and Enter takes: "
_CARRYING_ON = "This pad was left unfinished, and carries on. To start afresh, press Esc."


def open_pad(app: BaseApp, game: str, day: date | None) -> None:
    pad = PadSession.open(app.registry, game, day)
    app.push_screen(PadScreen(pad, resumed=True) if pad.sheets else _names_screen(app, pad))


def _names_screen(app: BaseApp, pad: AnyPad) -> Screen[None]:
    return PadNamesScreen(pad, lambda: app.switch_screen(PadScreen(pad)))


class _Answer(Input):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "submit", "next")]

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return character != "?" and super().check_consume_key(key, character)


class PadScreen(BaseScreen[None], Generic[S, M]):
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "arrow(0, -1)", "move", key_display="arrows", priority=True),
        Binding("down", "arrow(0, 1)", show=False, priority=True),
        Binding("left", "across(-1)", show=False, priority=True),
        Binding("right", "across(1)", show=False, priority=True),
        Binding("tab", "step(1)", show=False, priority=True),
        Binding("shift+tab", "step(-1)", show=False, priority=True),
        Binding("delete", "clear", "clear", priority=True),
        Binding("pagedown", "player(1)", "next player", priority=True),
        Binding("pageup", "player(-1)", show=False, priority=True),
        Binding("escape", "back", "menu"),
        Binding("question_mark", "help", "help", priority=True),
    ]

    def __init__(self, pad: PadSession[S, M], resumed: bool = False) -> None:
        """A `resumed` pad says that it carries on or, if it was finished, opens on its result."""
        super().__init__()
        self.pad, self._resumed = pad, resumed
        self._board, self._list = PadBoard(pad), PadList()
        self._answer = _Answer(compact=True, max_length=80, select_on_focus=False)
        self._answer.cursor_blink = False
        self._choices: Sequence[Choice] = ()
        self._chosen = 0
        self._refused = False
        """Whether Enter has been tried on the text. Until then it may only be unfinished."""
        self._picked = False
        """Whether the player has been asked which choice is meant, or has moved among them."""
        self._counted = resumed and not pad.unfinished

    def farewell(self) -> str:
        return self.pad.farewell()

    def compose(self) -> ComposeResult:
        yield Heading()
        yield Horizontal(self._board, self._list)
        yield Static(id="question")
        yield HorizontalGroup(Static("►", id="caret"), self._answer)
        yield Static(id="remark")
        yield KeyFooter(show_command_palette=False)

    def on_mount(self) -> None:
        self._show()
        if self._counted:
            self._show_result(self.pad.game())
        elif self._resumed:
            self._tell(_CARRYING_ON)

    async def on_resize(self, event: events.Resize) -> None:
        """Share out the room. The list takes what the largest picture that fits beside it leaves."""
        (width, height), (least, most) = event.size, _LIST_WIDTHS
        sizes = self._board.sizes_within(width - least, height - _OTHER_ROWS)
        self._list.room = min(most, width - max(across for across, _ in sizes)) if sizes else least
        self._list.styles.width = self._list.room
        self._show_list()

    # Showing

    @property
    def _text(self) -> str:
        return self._choices[self._chosen].text if self._choices else self._answer.value

    def _show(self) -> None:
        pad, game = self.pad, self.pad.plugin.game
        trial, before = pad.trial(self._text), game.total(pad.state, pad.seat)
        totals = [game.total(trial.state, seat) for seat in range(len(pad.names))]
        scores = [str(total) for total in totals]
        if totals[pad.seat] != before:
            scores[pad.seat] = f"{before} → {totals[pad.seat]}"
        marks = ["►" if seat == pad.seat else "" for seat in range(len(totals))]
        about = f"score pad, {pad.day}" if pad.day not in (None, date.today()) else "score pad"
        room = self.app.size.width - len(f"{game.title}  {about}") - 2
        self.query_one(Heading).show(game.title, about, players_line(pad.names, scores, marks, room))
        self._board.show(trial.state)
        self._show_list()
        question = [(f"{pad.field.title}. ", "bold accent"), (pad.field.question, "")]
        self.query_one("#question", Static).update(inked(question), layout=False)
        self._answer.placeholder = what_enter_does(pad, pad.shown()[pad.field], self.app.size.width - _CARET)
        if trial.refusal:
            self._tell([(trial.refusal, "bold bad" if self._refused else "dim")])
        else:
            which = [(_WHICH, "bold accent")] if self._refused and self._choices else []
            self._tell([*which, *remark(pad, trial if self._text else None, self._choices, self._chosen)])
        if news := pad.take_news():
            self.notify(news, severity="warning", timeout=10, markup=False)

    def _show_list(self) -> None:
        pad = self.pad
        if self._choices:
            self._list.show_choices(self._choices, self._chosen)
        else:
            self._list.show_entries(pad.shown(), pad.field, {doubt.field for doubt in pad.doubts(pad.seat)})

    def _tell(self, line: Line) -> None:
        self.query_one("#remark", Static).update(inked(line), layout=False)

    # Answering

    def on_input_changed(self, message: Input.Changed) -> None:
        self._choices, self._chosen, self._refused = self.pad.choices(message.value), 0, False
        self._picked = False
        if not self.app.input.more_text_waiting:
            self._show()

    def on_input_submitted(self) -> None:
        correcting = self.pad.complete and self._text
        if self._take():
            self._afresh()
            if self.pad.complete and not correcting:
                self._ask_to_finish()

    def _take(self) -> bool:
        """Enter the answer, or else say why not and select it, so that the next replaces it."""
        if (self._picked or not self.pad.must_ask(self._answer.value)) and not self.pad.enter(self._text):
            return True
        self._refused = self._picked = True
        self._answer.select_all()
        self._show()
        return False

    def _afresh(self) -> None:
        with self._answer.prevent(Input.Changed):
            self._answer.clear()
        self._choices, self._chosen = (), 0
        self._show()

    def _go(self, move: Callable[[], None]) -> None:
        """Enter what has been typed and then move the cursor, unless the answer is refused."""
        pad = self.pad
        seat, field = pad.seat, pad.field
        if self._text.strip() and not self._take():
            return
        pad.go_to(seat, field)
        move()
        self._afresh()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("across", "clear"):
            return not self._answer.value
        return action != "player" or len(self.pad.names) > 1

    def action_arrow(self, across: int, down: int) -> None:
        if self._choices:
            self._chosen, self._picked = (self._chosen + down) % len(self._choices), True
            self._show()
        else:
            self._go(partial(self.pad.move, across, down))

    def action_across(self, by: int) -> None:
        self.action_arrow(by, 0)

    def action_step(self, by: int) -> None:
        self._go(partial(self.pad.step, by))

    def action_player(self, by: int) -> None:
        self._go(partial(self.pad.go_to, self.pad.seat + by, self.pad.field))

    def action_clear(self) -> None:
        if refusal := self.pad.clear():
            self._tell([(refusal, "bold bad")])
        else:
            self._show()

    def on_pad_board_pointed(self, message: PadBoard.Pointed) -> None:
        self._go(partial(self.pad.go_to, self.pad.seat, message.field))

    def on_option_list_option_selected(self, message: OptionList.OptionSelected) -> None:
        if self._choices:
            self._chosen, self._picked = message.option_index, True
            self.on_input_submitted()
        else:
            self._go(partial(self.pad.go_to, self.pad.seat, self.pad.fields[message.option_index]))

    # Leaving

    def action_back(self) -> None:
        if self._answer.value:
            self._afresh()
        else:
            kept = "The latest entries could not be saved." if self.pad.unsaved else "Every entry is kept."
            ask(self.app, "Score pad", kept, self.menu_items())

    def action_help(self) -> None:
        from hedgerow.tui.screens.help import HelpScreen

        self.app.push_screen(HelpScreen(self.pad.plugin.manual, Focus("scoring")))

    def menu_items(self) -> list[MenuItem]:
        app = self.app
        return [
            MenuItem("Carry on", lambda: None, key="c"),
            MenuItem("See the result", self._ask_to_finish, key="r"),
            MenuItem(
                "Change the players or date", lambda: app.switch_screen(_names_screen(app, self.pad)), key="p"
            ),
            MenuItem("Start afresh", self._ask_to_discard, key="a"),
            MenuItem("Main menu", lambda: app.post_message(Go("menu")), key="m"),
            MenuItem("Quit", lambda: app.post_message(Go("quit")), key="q"),
        ]

    def _ask_to_discard(self) -> None:
        def discard() -> None:
            self.pad.discard()
            self._new_pad()

        choices = [MenuItem("No, keep it", lambda: None, key="n"), MenuItem("Yes, wipe it", discard, key="y")]
        ask(self.app, "Start afresh?", "Everything on this pad would be lost.", choices)

    def _new_pad(self) -> None:
        self.app.post_message(OpenPad(self.pad.plugin.game.name))

    def _ask_to_finish(self) -> None:
        if reservations := self.pad.reservations():
            choices = [
                MenuItem("Go back and check", self._check, key="c"),
                MenuItem("Score it as it is", self._finish, key="s"),
            ]
            ask(self.app, "Is this right?", "\n".join(reservations), choices)
        else:
            self._finish()

    def _check(self) -> None:
        self.pad.go_to_first_reservation()
        self._afresh()

    def _finish(self) -> None:
        self._show_result(self.pad.finish())
        self._show()

    def _show_result(self, game: GameSession[S, M]) -> None:
        from hedgerow.tui.screens.results import ResultsScreen

        onward = [
            MenuItem("Correct", lambda: results.dismiss(False), key="c"),
            MenuItem("New pad", self._new_pad, key="n"),
        ]
        results: ResultsScreen[S, M] = ResultsScreen(game, onward, count_up=not self._counted)
        self._counted = True
        self.app.push_screen(results)
