"""One seat of the set-up form: a name, and whether it is a person's, a bot's or nobody's."""

from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Input, Label, Select

from hedgerow.files.text import CONTROL
from hedgerow.match.seats import BOTS, LONGEST_NAME, split_names
from hedgerow.tui.widgets.picker import Picker

# The first bot that Right reaches should be worth playing against.
_BOTS = sorted(BOTS, key=lambda bot: bot == "random")
_KINDS = {
    "nobody": "nobody",
    "person": "person",
    "away": "person, away",
    **{bot: f"{bot} bot" for bot in _BOTS},
}
_UNNAMED = {kind: label for kind, label in _KINDS.items() if kind != "away"}
"""An empty seat is on its way to being a bot's."""
_ABOUT = {
    "nobody": "An empty seat. Type a name, or press Right to seat a bot.",
    "person": "Type a name, then Right twice for a friend on another machine. One player alone plays solo.",
    "away": "Plays on another machine. After each turn you send a short code, by any chat. Hands are secret.",
    "random": "Plays any legal move, however silly. For trying things out.",
    "beginner": "Goes for quick points, and overlooks some. For a first game.",
    "greedy": "Takes the most points it can each turn, but never plans.",
    "skilled": "Plans ahead, but misjudges close calls. A match for a regular.",
    "expert": "Plans ahead with care, and sees no more than you. Hard to beat.",
}


class NameInput(Input):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "screen.move(1)", "move", key_display="up-down"),
        Binding("right", "cursor_right", "bot", key_display="right"),
        Binding("enter", "screen.next", "next"),
        Binding("alt+backspace,ctrl+backspace", "delete_left_word", show=False),
    ]

    def validate_value(self, value: str) -> str:
        return CONTROL.sub("", value)

    def action_cursor_right(self, select: bool = False) -> None:
        """Move right or, from the end of the name, on to the kind of player."""
        if select or not self.cursor_at_end or not self.selection.is_empty:
            super().action_cursor_right(select)
        elif isinstance(self.parent, SeatRow):
            self.parent.kind.focus()
            if not self.value:
                self.parent.kind.action_step(1)


class SeatRow(Horizontal):
    def __init__(self, number: int, entry: str | None, away: bool = False) -> None:
        """`entry` is a name, `bot:LEVEL`, or None for an empty seat."""
        super().__init__(classes="field")
        self.number = number
        bot = next((bot for bot in BOTS if entry == f"bot:{bot}"), None)
        kind = bot or ("nobody" if entry is None else "away" if away else "person")
        self.kind = Picker(_KINDS if away or (entry and not bot) else _UNNAMED, kind)
        self.name_input = NameInput("" if bot else entry, max_length=LONGEST_NAME, compact=True)
        self.name_input.cursor_blink = False

    def compose(self) -> ComposeResult:
        yield Label(f"Seat {self.number}")
        yield self.name_input
        yield self.kind

    @property
    def entry(self) -> str | None:
        match self.kind.picked:
            case "nobody":
                return None
            case "person" | "away":
                return self.name_input.value.strip() or f"Player {self.number}"
            case bot:
                return f"bot:{bot}"

    @property
    def names(self) -> list[str]:
        """The people in a person's name, which may be a list such as "Ann and Ben"."""
        return list(filter(None, split_names(self.name_input.value))) if self.kind.picked == "person" else []

    @property
    def away(self) -> bool:
        return self.kind.picked == "away"

    def _seat_a_person(self) -> None:
        if not self.away:
            self.kind.value = "person"

    @property
    def about(self) -> str:
        if self.names[1:]:
            return "Enter gives each of these a seat. If they are a team, press Down."
        return _ABOUT[self.kind.picked]

    def on_input_changed(self, message: Input.Changed) -> None:
        self.kind.offer(_KINDS if message.value.strip() or self.away else _UNNAMED)
        if message.value.strip() and self.name_input.has_focus:
            self._seat_a_person()

    def on_select_changed(self, message: Select.Changed) -> None:
        kind = self.kind.picked
        people = dict.fromkeys(("person", "away"), f"Player {self.number}")
        stand_ins = {"nobody": "", **people}
        self.name_input.placeholder = stand_ins.get(kind, _KINDS[kind].capitalize())
        self.name_input.set_class(kind not in people and bool(self.name_input.value), "-unused")

    def on_key(self, event: events.Key) -> None:
        """Let a name be begun from the kind of player too."""
        if self.kind.has_focus and event.character and event.is_printable and event.key != "space":
            event.stop()
            self._seat_a_person()
            self.name_input.value = event.character
            self.name_input.select_on_focus = False
            self.name_input.focus()
            self.name_input.cursor_position = 1

    def on_descendant_blur(self, event: events.DescendantBlur) -> None:
        if event.widget is self.name_input:
            self.name_input.select_on_focus = True
