"""A score pad being filled in: whose field is asked, what an answer does, and the game that it comes to."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from typing import Any, Generic, NamedTuple, TypeAlias

from hedgerow.engine.errors import BadArgument, BadFile
from hedgerow.engine.game import M, S
from hedgerow.engine.words import sentence
from hedgerow.files.document import Document
from hedgerow.files.safe import locked
from hedgerow.files.text import printable, reason
from hedgerow.history.results import record_result
from hedgerow.match.match import Match
from hedgerow.match.seats import Seat, check_names
from hedgerow.pad.support import Choice, Doubt, Field
from hedgerow.plugin import GamePlugin
from hedgerow.sessions.game import GameSession
from hedgerow.sessions.registry import GameRegistry
from hedgerow.storage import pads
from hedgerow.storage.pads import Sheet, StoredPad

WHO_PLAYED = "Who played? Type their names with commas between, as in Ann, Ben."
_CLEARING = ("-", "none", "empty")


class EntryPreview(NamedTuple, Generic[S]):
    """The pad as an answer would leave it."""

    sheets: list[Sheet]
    state: S
    refusal: str = ""
    """If there is one, the pad is as it was."""


def _names_in(line: str) -> list[str]:
    return [name.strip() for name in line.strip(" ,").split(",")]


def typed_game(plugin: GamePlugin[S, M], names: Sequence[str], state: S) -> GameSession[S, M]:
    """A finished game with no moves, so with none to take back."""
    return GameSession(plugin, Match(plugin.game, [Seat(name) for name in names], state))


class PadSession(Generic[S, M]):
    """It has no sheets until the players are named. Every change is written to its file at once."""

    def __init__(self, plugin: GamePlugin[S, M]) -> None:
        self.plugin = plugin
        self.support = plugin.pad
        self.fields = self.support.fields
        self.id = token_hex(8)
        self.sheets: list[Sheet] = []
        self.seat = 0
        self.field = self.fields[0]
        self.unsaved = False
        self._stored: StoredPad | None = None
        self._news: list[str] = []

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(sheet.name for sheet in self.sheets)

    @property
    def state(self) -> S:
        return self._state(self.sheets)

    def _state(self, sheets: Sequence[Sheet]) -> S:
        return self.support.finished([Document(sheet.position, {(): ""}) for sheet in sheets])

    def name_players(self, line: str) -> None:
        """A name that stays keeps its sheet, and new ones take over any others. Raises `BadArgument`."""
        names = _names_in(line)
        check_names(names)
        self.plugin.game.check_players(len(names))
        kept = {sheet.name: sheet for sheet in self.sheets if sheet.name in names}
        spare = [sheet for sheet in self.sheets if sheet.name not in kept]
        blank = Sheet(name="", position=dict(self.support.blank))
        self.sheets = [
            kept.get(name) or (spare.pop(0) if spare else blank).model_copy(update={"name": name})
            for name in names
        ]
        self.seat, self.field = next(iter(self.unanswered()), (0, self.fields[0]))
        self._save()

    def dropped_by(self, line: str) -> list[str]:
        """Whose entries would be lost if these were the players."""
        names = _names_in(line)
        spare = [sheet for sheet in self.sheets if sheet.name not in names]
        return [sheet.name for sheet in spare[len(set(names) - set(self.names)) :] if sheet.entered]

    # The cursor

    def go_to(self, seat: int, field: Field) -> None:
        self.seat, self.field = seat % len(self.sheets), field

    def step(self, by: int) -> None:
        """Through every player's fields in order, and round again."""
        seats, index = divmod(self.fields.index(self.field) + by, len(self.fields))
        self.go_to(self.seat + seats, self.fields[index])

    def move(self, across: int, down: int) -> None:
        if not self.support.has_cards:
            across, down = 0, across + down
        wanted = (self.field.column + across, self.field.row + down)
        self.field = next((each for each in self.fields if (each.column, each.row) == wanted), self.field)

    def unanswered(self) -> list[tuple[int, Field]]:
        return [
            (seat, field)
            for seat, sheet in enumerate(self.sheets)
            for field in self.fields
            if field.name not in sheet.entered
        ]

    @property
    def complete(self) -> bool:
        return not self.unanswered()

    # Answering

    def choices(self, text: str) -> Sequence[Choice]:
        text = text.strip()
        return self.support.choices(self.field, text) if text and text.casefold() not in _CLEARING else ()

    def shown(self, seat: int | None = None) -> dict[Field, str]:
        return self.support.shown(self.sheets[self.seat if seat is None else seat].position)

    def trial(self, text: str) -> EntryPreview[S]:
        """No text leaves the field as it is, and "-" clears it. A choice is given by its `text`."""
        sheets, text = list(self.sheets), text.strip()
        sheet = sheets[self.seat]
        position = sheet.position
        try:
            if text:
                answer = "" if text.casefold() in _CLEARING else text
                position = dict(self.support.entered(position, self.field, answer))
            entered = tuple(dict.fromkeys((*sheet.entered, self.field.name)))
            sheets[self.seat] = Sheet(name=sheet.name, position=position, entered=entered)
            return EntryPreview(sheets, self._state(sheets))
        except ValueError as error:
            refusal = str(error)
        except BadFile as error:
            refusal = error.faults[0].removeprefix(": ")
        return EntryPreview(self.sheets, self.state, sentence(refusal))

    def enter(self, text: str) -> str:
        """Answer, and go on to the next field that wants an answer. Returns why not, if it is refused."""
        trial = self.trial(text)
        if not trial.refusal:
            self.sheets = trial.sheets
            here, waiting = (self.seat, self.fields.index(self.field)), self.unanswered()
            later = [(seat, field) for seat, field in waiting if (seat, self.fields.index(field)) > here]
            if waiting:
                self.go_to(*(later or waiting)[0])
            self._save()
        return trial.refusal

    def clear(self) -> str:
        """Empty the field, and stay on it. Returns why not, if other entries rest on it."""
        trial = self.trial("-")
        if not trial.refusal:
            self.sheets = trial.sheets
            self._save()
        return trial.refusal

    def doubts(self, seat: int, sheets: Sequence[Sheet] = ()) -> list[Doubt]:
        """Those on what has been answered so far, in the pad as it is or in a trial's sheets."""
        others = list(sheets or self.sheets)
        sheet = others.pop(seat)
        return [
            Doubt(field, sentence(text))
            for field, text in self.support.doubts(sheet.position, [other.position for other in others])
            if (field.waits_for or field.name) in sheet.entered
        ]

    def reservations(self) -> list[str]:
        """All that the table should know before it takes the result."""
        lines = []
        for seat, sheet in enumerate(self.sheets):
            if missing := [field.name for field in self.fields if field.name not in sheet.entered]:
                more = f" and {len(missing) - 1} more" if missing[1:] else ""
                lines.append(f"{sheet.name}: nothing is entered for {missing[0]}{more}.")
            lines += [f"{sheet.name}, {field.name}: {text}" for field, text in self.doubts(seat)]
        return lines

    def go_to_first_reservation(self) -> None:
        doubted = [(seat, each.field) for seat in range(len(self.sheets)) for each in self.doubts(seat)]
        self.go_to(*next(iter([*self.unanswered(), *doubted]), (self.seat, self.field)))

    # Ending

    def finish(self) -> GameSession[S, M]:
        """Finishing again, after a correction, replaces the result that was recorded."""
        session, path = self.game(), pads.finished_path(self.plugin.game.name, self.id)
        if self._write(path):
            self._delete_unfinished()
        self._news += record_result(session.match, path, with_box=True)
        return session

    def game(self) -> GameSession[S, M]:
        session = typed_game(self.plugin, self.names, self.state)
        session.match.id = self.id
        return session

    def discard(self) -> None:
        """Forget an unfinished pad, so that another can be begun."""
        self._delete_unfinished()
        self.sheets, self.unsaved = [], False

    @property
    def unfinished(self) -> bool:
        """Whether its file holds entries that have not been taken to the result."""
        return self._stored is not None

    def farewell(self) -> str:
        if self.unsaved:
            return "The latest entries could not be saved."
        carry_on = f"The score pad is kept. Carry on with: hedgerow pad {self.plugin.game.name}"
        return carry_on if self.unfinished else ""

    def take_news(self) -> str:
        """What the players must be told about the pad's file, if anything. It is given only once."""
        news, self._news = self._news, []
        return printable(" ".join(news))

    # The file

    @property
    def _path(self) -> Path:
        return pads.unfinished_path(self.plugin.game.name, self.id)

    def _save(self) -> None:
        with locked():
            if self._stored and pads.holds_other_than(self._path, self._stored):
                self.id = token_hex(8)
                self._news.append("Something else has written to this pad, so it goes on in a new file.")
            self._write(self._path)

    def _write(self, path: Path) -> bool:
        stored = StoredPad.model_validate(
            {
                "game": self.plugin.game.name,
                "id": self.id,
                "sheets": self.sheets,
                "seat": self.seat,
                "field": self.field.name,
                "components": self.plugin.components,
            }
        )
        try:
            pads.write_pad(path, stored)
        except OSError as error:
            if not self.unsaved:
                self._news.append(f"The pad can't be saved ({reason(error)}), but it still adds up.")
            self.unsaved = True
        else:
            self._stored, self.unsaved = stored, False
        return not self.unsaved

    def _delete_unfinished(self) -> None:
        self._stored = None
        with suppress(OSError):
            self._path.unlink()

    @staticmethod
    def read(registry: GameRegistry, path: Path) -> "AnyPad":
        """With the components that the file carries. Raises `BadFile`."""
        stored = pads.read_pad(path)
        try:
            plugin = registry.load(stored.game, Document(stored.components, {(): f"{path} (components)"}))
            check_names(sheet.name for sheet in stored.sheets)
            plugin.game.check_players(len(stored.sheets))
        except BadArgument as error:
            raise BadFile(f"{path}: {error}") from None
        plugin.pad.finished([Document(sheet.position, {(): str(path)}) for sheet in stored.sheets])
        pad = PadSession(plugin)
        pad.id, pad.sheets = stored.id, stored.sheets
        pad._stored = stored if path == pad._path else None
        pad.go_to(stored.seat, next((each for each in pad.fields if each.name == stored.field), pad.field))
        return pad

    @staticmethod
    def open(registry: GameRegistry, game: str) -> "AnyPad":
        """The game's latest unfinished pad, or else a new one."""
        news, pad = [], None
        for path in pads.unfinished_pads(game):
            try:
                pad = PadSession.read(registry, path)
                break
            except BadFile as error:
                news.append(sentence(f"passed over {error.faults[0]}"))
        pad = pad or PadSession(registry.open(game))
        pad._news = news
        return pad


AnyPad: TypeAlias = PadSession[Any, Any]
