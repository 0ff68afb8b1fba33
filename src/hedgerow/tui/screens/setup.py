"""Setting a table: the game, who plays, who starts, the table's settings and the seed."""

import secrets
from dataclasses import asdict
from typing import ClassVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Button, Input, Label, Select, Static

from hedgerow.engine.errors import BadArgument
from hedgerow.engine.words import sentence
from hedgerow.match.seats import Options, parse_seats, parse_seed
from hedgerow.sessions.away import begin_game
from hedgerow.sessions.registry import TableRequest
from hedgerow.tui.base_app import BaseApp
from hedgerow.tui.navigation import MenuItem, Open
from hedgerow.tui.screens.base import BACK, BaseScreen
from hedgerow.tui.screens.dialogs import reporting_errors
from hedgerow.tui.widgets.even_game import EvenGame
from hedgerow.tui.widgets.heading import Heading
from hedgerow.tui.widgets.hedge import Hedge
from hedgerow.tui.widgets.key_footer import KeyFooter
from hedgerow.tui.widgets.picker import Picker
from hedgerow.tui.widgets.seat_row import SeatRow

_OPTIONS = {
    "running_scores": ("Running scores", "shown", "hidden", "Hide them to keep the final count a surprise."),
    "open_hands": ("Hands", "open", "secret", "Secret hands bring a curtain between two people's turns."),
    "tips": ("Tips", "allowed", "forbidden", "A tip marks the move that the expert bot would make."),
}
_ABOUT_SEED = "Any whole number. Tables of one size that use the same seed get the same deal."
_LOTS = 0
"""In place of the number of the seat that starts."""


class _Start(Button):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "press", "start")]


class SetupScreen(BaseScreen[None]):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "move(1)", "move", key_display="up-down"),
        Binding("up", "move(-1)", show=False),
        Binding("enter", "next", "next"),
        BACK,
    ]

    def __init__(self, app: BaseApp, request: TableRequest) -> None:
        super().__init__()
        self._request, settings, registry = request, app.settings, app.registry
        game = request.game or (settings.game if settings.game in registry.names else registry.names[0])
        self._plugin = registry.open(game)
        self._game = Picker({each.name: each.title for each in registry.listings}, game, "game")
        players, away = settings.players or ("", ""), set(settings.away)
        self._seat_rows = [SeatRow(n, entry, entry in away) for n, entry in enumerate(players, 1)]
        if request.by_code and not away:
            friend = next((name for name in players[1:2] if not name.startswith("bot:")), "")
            self._seat_rows[1:2] = [SeatRow(2, friend, away=True)]
        self._add_seats()
        self._starter = Picker({1: "", _LOTS: ""}, _LOTS if settings.draw_lots else 1)
        self._options = {
            name: Picker({True: on, False: off}, getattr(settings, name))
            for name, (_, on, off, _) in _OPTIONS.items()
        }
        seed = "" if request.seed is None else str(request.seed)
        self._seed = Input(seed, placeholder="optional", compact=True)
        self._seed.cursor_blink = False
        self._start = _Start("Start the game", compact=True)
        self._start.active_effect_duration = 0  # while it looks pressed, a button ignores Enter

    def compose(self) -> ComposeResult:
        yield Heading("New game")
        with Vertical(classes="page"):
            with Vertical(classes="panel"):
                yield Horizontal(Label("Game"), self._game, classes="field")
                yield Vertical(*self._seat_rows, id="seats")
                yield EvenGame()
                yield Horizontal(Label("Who starts"), self._starter, classes="field")
                for name, picker in self._options.items():
                    yield Horizontal(Label(_OPTIONS[name][0]), picker, classes="field", id=name)
                yield Horizontal(Label("Seed"), self._seed, classes="field", id="seed")
                yield Center(self._start)
            yield Static(classes="note")
        yield Hedge()
        yield KeyFooter()

    def on_mount(self) -> None:
        self._fit_game()
        first = self._seat_rows[0].name_input if self._request.game else self._game
        ready = self.app.settings.players and not self._request.by_code
        self.set_focus(self._start if ready else first)

    @property
    def _filled(self) -> dict[int, str]:
        return {row.number: row.entry for row in self._seat_rows if row.display and row.entry}

    @property
    def _away(self) -> tuple[str, ...]:
        return tuple(row.entry for row in self._seat_rows if row.display and row.entry and row.away)

    @property
    def _seat(self) -> SeatRow | None:
        """The seat that has the focus."""
        around = self.focused.ancestors if self.focused else []
        return next((row for row in self._seat_rows if row in around), None)

    @property
    def typing(self) -> bool:
        return self._seat is not None or super().typing

    # Keeping the form in step

    @on(Select.Changed, "#game")
    def _change_game(self) -> None:
        with reporting_errors(self.app):
            self._plugin = self.app.registry.open(self._game.picked)
        self._game.value = self._plugin.game.name
        self._fit_game()

    def _add_seats(self) -> list[SeatRow]:
        """Add the seats that this game has beyond those on the form. A smaller game only hides them."""
        numbers = range(len(self._seat_rows) + 1, self._plugin.game.player_counts[-1] + 1)
        added = [SeatRow(number, None) for number in numbers]
        self._seat_rows += added
        return added

    def _fit_game(self) -> None:
        game = self._plugin.game
        self.query_one("#seats").mount_all(self._add_seats())
        for row in self._seat_rows:
            row.display = row.number <= game.player_counts[-1]
        self._follow_seats()

    @on(Select.Changed)
    @on(Input.Changed)
    def _follow_seats(self) -> None:
        self.query_one("#open_hands").display = self._plugin.game.has_hands and not self._away
        self._starter.offer({**self._filled, _LOTS: "draw lots"} if self._filled else {1: "nobody"})
        self.on_descendant_focus()

    def on_descendant_focus(self) -> None:
        about: dict[Widget | None, str] = {
            picker: _OPTIONS[name][-1] for name, picker in self._options.items()
        }
        about[self._starter] = "Play goes round the seats from whoever starts."
        about[self._seed] = _ABOUT_SEED
        blurb = next(each.blurb for each in self.app.registry.listings if each.name == self._game.picked)
        if self.app.registry.data or self.app.settings.data:
            blurb += "\nWith your own components."
        self._note(self._seat.about if self._seat else about.get(self.focused, blurb))
        here = (row.entry for row in (self._seat, *self._seat_rows) if row and row.kind.picked == "person")
        self.query_one(EvenGame).suggest(self._plugin.game.name, next(here, None) or "")

    def _note(self, text: str, problem: bool = False) -> None:
        self.query_one(".note", Static).set_class(problem, "problem").update(Content(text), layout=False)

    # Moving through it

    def action_move(self, step: int) -> None:
        """Move the focus up or down a row, keeping to its column among the seats."""
        self._move(step, by_kinds=bool(self._seat and self.focused is self._seat.kind))

    def _move(self, step: int, by_kinds: bool = False) -> None:
        skipped = [row.name_input if by_kinds else row.kind for row in self._seat_rows]
        rows = [each for each in self.focus_chain if each not in skipped]
        here = self._seat.name_input if self._seat and not by_kinds else self.focused
        self.set_focus(rows[(rows.index(here) + step) % len(rows) if here in rows else 0])

    def action_next(self) -> None:
        """Move to the next name, or from an empty seat straight to the start."""
        seat = self._seat
        if seat and seat.names[1:]:
            self._seat_each(seat)
        elif self.focused is self._game or (
            seat and seat.entry and seat.number < self._plugin.game.player_counts[-1]
        ):
            self._move(1)
        else:
            self.set_focus(self._start)

    def _seat_each(self, seat: SeatRow) -> None:
        """Share a list of names between its seat and the empty ones."""
        others = [row for row in self._seat_rows if row.display and not row.name_input.value.strip()]
        rows = [seat, *(row for row in others if row.kind.picked in ("person", "nobody"))]
        if len(rows) < len(names := seat.names):
            self._note(f"There are too few empty seats for these {len(names)} players.", problem=True)
            return
        for row, name in zip(rows, names, strict=False):
            row.kind.value, row.name_input.value = "person", name
        self.set_focus(self._start)

    @on(Input.Submitted, "#seed Input")
    def _leave_seed(self) -> None:
        self.set_focus(self._start)

    def menu_items(self) -> list[MenuItem]:
        return [MenuItem("Start the game", self.on_button_pressed)]

    def on_button_pressed(self) -> None:
        filled, starter, request = self._filled, self._starter.picked, self._request
        try:
            self._plugin.game.check_players(len(filled))
            seats = parse_seats(filled.values())
            seed = parse_seed(self._seed.value) if self._seed.value.strip() else None
        except BadArgument as error:
            self._note(sentence(str(error)), problem=True)
            return
        first = secrets.randbelow(len(seats)) if starter == _LOTS else list(filled).index(starter)
        options = Options(**{name: picker.picked for name, picker in self._options.items()})
        with reporting_errors(self.app):
            seats = seats[first:] + seats[:first]
            away = [number for number, seat in enumerate(seats) if seat.entry in self._away]
            self.app.post_message(Open(begin_game(self._plugin, seats, away, options, seed, request.path)))
            table = {"players": tuple(filled.values()), "away": self._away, "draw_lots": starter == _LOTS}
            self.app.remember(game=self._game.picked, **table, **asdict(options))
