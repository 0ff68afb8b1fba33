"""Setting a table: the game, who plays, who starts, and the table's settings."""

import secrets
from collections.abc import Hashable
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from hedgerow.drawing.board import KeyHint
from hedgerow.drawing.canvas import Canvas, Rect
from hedgerow.drawing.text import Line, shorten
from hedgerow.engine.errors import BadArgument, HedgerowError
from hedgerow.engine.words import sentence
from hedgerow.match.seats import BOTS, LONGEST_NAME, parse_seats
from hedgerow.sessions.game import GameSession
from hedgerow.tui.parts import edited, heading, key_row, typed_line
from hedgerow.tui.scene import Scene
from hedgerow.tui.table import Table

_KINDS = ("nobody", "person", *BOTS)
_ABOUT_SEAT = {
    "nobody": "An empty seat. Type a name, or turn it into a bot.",
    "person": "Type a name. One player alone plays the solo game.",
    "random": "A bot that plays any legal move.",
    "greedy": "A bot that takes the most points it can each turn.",
    "expert": "A bot that plans ahead, and sees no more than you do.",
}
_OPTIONS = {
    "running_scores": ("Running scores", "shown", "hidden", "Hide them to keep the final count a surprise."),
    "open_hands": ("Hands", "open", "secret", "Secret hands bring a curtain between two people's turns."),
    "tips": ("Tips", "allowed", "forbidden", "A tip marks the move that the expert bot would make."),
}
_VALUE_X, _KIND_X, _FORM_WIDTH = 20, 44, 62


@dataclass
class _Place:
    """A seat as it is being filled in."""

    kind: str = "nobody"
    name: str = ""

    @classmethod
    def of(cls, entry: str) -> "_Place":
        level = entry.removeprefix("bot:")
        return cls(level) if level != entry and level in BOTS else cls("person", entry)


class Setup(Scene):
    def __init__(self, game: str = "", seed: int | None = None, path: Path | None = None) -> None:
        self.game, self.seed, self.path = game, seed, path
        self.places: list[_Place] = []
        self.row: str | int = "start"
        """A field's name, or a seat's number."""
        self._untouched = True
        """Typing on a name that the cursor has just reached replaces it."""
        self._problem = ""

    def shown(self) -> None:
        if self.places:
            return
        settings, self.games = self.shell.settings, [listing.name for listing in self.shell.registry.listings]
        self.row = "start" if settings.players else 0 if self.game else "game"
        self.places = [_Place.of(entry) for entry in settings.players] or [_Place("person"), _Place("person")]
        self.options = settings.options
        self.starter: int | None = None if settings.draw_lots else 0
        try:
            self._choose_game(self.game or (settings.game if settings.game in self.games else self.games[0]))
        except HedgerowError:
            self.shell.pop()
            raise

    def _choose_game(self, name: str) -> None:
        self.plugin, self.game = self.shell.registry.open(name), name
        self.seats = self.plugin.game.player_counts[-1]
        self.places += [_Place() for _ in range(self.seats - len(self.places))]

    @property
    def _rows(self) -> list[str | int]:
        options = [name for name in _OPTIONS if name != "open_hands" or self.plugin.game.has_hands]
        return ["game", *range(self.seats), "starter", *options, "start"]

    @property
    def _filled(self) -> list[int]:
        return [seat for seat in range(self.seats) if self.places[seat].kind != "nobody"]

    @property
    def _first(self) -> int | None:
        """The seat that starts, or None to draw lots."""
        return self.starter if self.starter in (None, *self._filled) else next(iter(self._filled), None)

    def _entry(self, seat: int) -> str:
        place = self.places[seat]
        return f"bot:{place.kind}" if place.kind in BOTS else place.name.strip() or f"Player {seat + 1}"

    @property
    def typing(self) -> bool:
        return isinstance(self.row, int)

    def paint(self, canvas: Canvas) -> None:
        heading(canvas, "New game")
        rows = self._rows
        gaps = (0, "starter", "start")
        box = canvas.area.centred(_FORM_WIDTH + 4, len(rows) + len(gaps) + 5)._replace(height=len(rows) + 5)
        canvas.fill(box, "card")
        canvas.frame(box, ink="green")
        y = box.y + 1
        for row in rows:
            y += row in gaps
            self._paint_row(canvas, Rect(box.x + 2, y, _FORM_WIDTH, 1), row)
            y += 1
        note = Rect(box.x + 2, box.bottom + 1, _FORM_WIDTH, 3)
        canvas.paragraph(note, self._problem or self._about(), "bold bad" if self._problem else "dim")
        keys = [KeyHint("up-down", "move"), KeyHint("left-right", "change")]
        key_row(
            canvas,
            [*keys, KeyHint("enter", "start" if self.row == "start" else "next"), KeyHint("escape", "back")],
        )

    def _paint_row(self, canvas: Canvas, area: Rect, row: str | int) -> None:
        here = row == self.row
        if here:
            canvas.fill(area, "chosen")
            canvas.write(area.x + 1, area.y, "►", "bold accent")
        canvas.target(area, (row, 0))
        label, value = self._field(row)
        canvas.write(area.x + 3, area.y, label, "bold good" if row == "start" else "bold" if here else "")
        x = area.x + (_KIND_X if isinstance(row, int) else _VALUE_X - 2)
        if value:
            arrows = "accent" if here else "faint"
            end = canvas.write(
                x, area.y, [("◄ ", arrows), (value, "dim" if value == "nobody" else ""), (" ►", arrows)]
            )
            canvas.target(Rect(x, area.y, end - x, 1), (row, 1))
            canvas.target(Rect(x, area.y, 2, 1), (row, -1))
        if isinstance(row, int):
            canvas.write(area.x + _VALUE_X, area.y, self._name(row, _KIND_X - _VALUE_X - 1))

    def _field(self, row: str | int) -> tuple[str, str]:
        if isinstance(row, int):
            kind = self.places[row].kind
            return f"Seat {row + 1}", f"{kind} bot" if kind in BOTS else kind
        if row in _OPTIONS:
            label, on, off, _ = _OPTIONS[row]
            return label, on if getattr(self.options, row) else off
        if row == "starter":
            return "Who starts", "draw lots" if self._first is None else shorten(self._entry(self._first), 36)
        return ("Game", self.plugin.game.title) if row == "game" else ("Start the game", "")

    def _name(self, seat: int, room: int) -> Line:
        place = self.places[seat]
        if place.kind != "person":
            return typed_line("", room) if seat == self.row else ""
        if seat == self.row:
            return typed_line(place.name, room)
        return [(shorten(self._entry(seat), room), "" if place.name.strip() else "dim")]

    def _about(self) -> str:
        if isinstance(self.row, int):
            return _ABOUT_SEAT[self.places[self.row].kind]
        if self.row in _OPTIONS:
            return _OPTIONS[self.row][-1]
        if self.row == "starter":
            return "Play goes round the seats from whoever starts."
        return self.shell.registry.listings[self.games.index(self.game)].blurb

    def press(self, key: str) -> None:
        self._problem = ""
        if key == "enter" and self.row == "start":
            self._start()
        elif key == "enter":
            self._next()
        elif step := {"down": 1, "tab": 1, "up": -1, "shift+tab": -1}.get(key):
            self._go_to(self._rows[(self._rows.index(self.row) + step) % len(self._rows)])
        elif key in ("left", "right") or (key == "space" and not self.typing):
            self._turn(-1 if key == "left" else 1)
        elif key == "escape":
            self.shell.pop()
        elif isinstance(self.row, int):
            place = self.places[self.row]
            old = "" if self._untouched and key != "backspace" else place.name
            if (name := edited(old, key, LONGEST_NAME)) is not None:
                place.kind, place.name, self._untouched = "person", name, False

    def _next(self) -> None:
        """Enter walks through the names, and from an empty seat goes straight to the start."""
        if self.row == "game":
            self._go_to(0)
        elif isinstance(self.row, int) and self.row in self._filled and self.row + 1 < self.seats:
            self._go_to(self.row + 1)
        else:
            self._go_to("start")

    def _go_to(self, row: str | int) -> None:
        self.row, self._untouched = row, True

    def point(self, target: Hashable, click: bool) -> None:
        if click and isinstance(target, tuple):
            row, step = target
            self._go_to(row)
            if row == "start" or step:
                self.press({0: "enter", 1: "right", -1: "left"}[step])

    def _turn(self, step: int) -> None:
        if isinstance(self.row, int):
            place = self.places[self.row]
            place.kind = _KINDS[(_KINDS.index(place.kind) + step) % len(_KINDS)]
        elif self.row in _OPTIONS:
            self.options = replace(self.options, **{self.row: not getattr(self.options, self.row)})
        elif self.row == "starter":
            starters = [*self._filled, None]
            self.starter = starters[(starters.index(self._first) + step) % len(starters)]
        elif self.row == "game":
            self._choose_game(self.games[(self.games.index(self.game) + step) % len(self.games)])

    def _start(self) -> None:
        entries = [self._entry(seat) for seat in self._filled]
        try:
            self.plugin.game.check_players(len(entries))
            seats = parse_seats(entries)
        except BadArgument as error:
            self._problem = sentence(str(error))
            return
        first = secrets.randbelow(len(seats)) if self._first is None else self._filled.index(self._first)
        session = GameSession.begin(
            self.plugin, seats[first:] + seats[:first], self.options, self.seed, self.path
        )
        self.shell.home(Table(session))
        lots = self._first is None
        self.shell.remember(game=self.game, players=tuple(entries), draw_lots=lots, **asdict(self.options))
