"""A score pad being filled in: whose field is asked, what an answer does, and the game that it comes to."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeAlias

from hedgerow.engine.errors import BadArgument, BadFile
from hedgerow.engine.game import M, S
from hedgerow.engine.words import quoted, sentence
from hedgerow.files.document import Document
from hedgerow.files.home import data_home, stored_path
from hedgerow.files.text import printable, reason
from hedgerow.history.results import record_pad
from hedgerow.match.match import Match
from hedgerow.match.seats import Seat, check_names, split_names
from hedgerow.pad.support import Choice, Doubt, Field
from hedgerow.plugin import GamePlugin
from hedgerow.sessions.game import GameSession
from hedgerow.sessions.registry import GameRegistry
from hedgerow.storage import pads
from hedgerow.storage.history import load_history, read_results
from hedgerow.storage.pads import PadFile, Sheet, StoredPad
from hedgerow.storage.path_lists import RECENT, latest_files, read_paths
from hedgerow.storage.saves import read_save
from hedgerow.storage.settings import load_settings

WHO_PLAYED = "Who played? Type their names, as in Ann, Ben and Cat."


class EntryPreview(NamedTuple, Generic[S]):
    """The pad as an answer would leave it."""

    sheets: list[Sheet]
    state: S
    refusal: str = ""
    """If there is one, the pad is as it was."""


def parse_day(text: str) -> date:
    """The day on which a game was played. Raises `BadArgument`."""
    try:
        day = datetime.strptime(text.strip(), "%Y-%m-%d").date()
    except ValueError:
        raise BadArgument(f"{quoted(text)} is not a date; write it as {date.today()}") from None
    if day > date.today():
        raise BadArgument(f"{day} is still to come; give today or an earlier day")
    return day


def last_table() -> list[str]:
    """The people at the last game or pad, under the names that the history has for them."""
    for path in read_paths(RECENT):
        with suppress(BadFile):
            if path.startswith("pads/"):
                pad = pads.read_pad(data_home() / path)
                id, names = pad.id, [sheet.name for sheet in pad.sheets]
            else:
                save, _ = read_save(data_home() / path)
                id, names = save.id, [seat.name for seat in save.seats if not seat.bot]
            if result := load_history().results.get(id):
                names = [seat.name for seat in result.seats if not seat.bot]
            if names:
                return names
    # An earlier release kept no list of what was played.
    names = [name for name in load_settings().players if not name.casefold().startswith("bot:")]
    tables = ([seat.name for seat in each.seats if seat.name and not seat.bot] for each in read_results())
    return names or next(filter(None, tables), [])


def typed_game(plugin: GamePlugin[S, M], names: Sequence[str], state: S) -> GameSession[S, M]:
    """A finished game with no moves, so with none to take back."""
    return GameSession(plugin, Match(plugin.game, [Seat(name) for name in names], state))


class PadSession(Generic[S, M]):
    """A score pad being filled in.

    It has no sheets until the players are named. Every change is written to its file at once.
    """

    def __init__(self, plugin: GamePlugin[S, M]) -> None:
        self.plugin = plugin
        self.support = plugin.pad
        self.fields = self.support.fields
        self.sheets: list[Sheet] = []
        self.seat = 0
        self.field = self.fields[0]
        self.unsaved = False
        self.day: date | None = None
        """When the game was played, if not on the day that it is first finished."""
        self._file = PadFile(plugin.game.name)
        self._news: list[str] = []

    @property
    def id(self) -> str:
        return self._file.id

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(sheet.name for sheet in self.sheets)

    @property
    def state(self) -> S:
        return self._state(self.sheets)

    def _state(self, sheets: Sequence[Sheet]) -> S:
        return self.support.finished([Document(sheet.position, {(): ""}) for sheet in sheets])

    def name_players(self, line: str) -> None:
        """Set who played.

        A name that stays keeps its sheet, and new ones take over any others. Raises `BadArgument`.
        """
        names = split_names(line)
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

    def set_day(self, day: date | None) -> None:
        self.day = day
        if self.sheets:
            self._save()

    def dropped_by(self, line: str) -> list[str]:
        """Whose entries would be lost if these were the players."""
        names = split_names(line)
        spare = [sheet for sheet in self.sheets if sheet.name not in names]
        return [sheet.name for sheet in spare[len(set(names) - set(self.names)) :] if sheet.entered]

    # The cursor

    def go_to(self, seat: int, field: Field) -> None:
        self.seat, self.field = seat % len(self.sheets), field

    def step(self, by: int) -> None:
        """Move through every player's fields in order, and round again."""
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
        return self.support.choices(self.field, text) if text else ()

    def must_ask(self, text: str) -> bool:
        """Whether the player has to pick from the choices, since taking the first would be a guess."""
        choices = self.choices(text)
        return len(choices) > 1 or bool(choices and self.trial(text).refusal)

    def shown(self, seat: int | None = None) -> dict[Field, str]:
        return self.support.shown(self.sheets[self.seat if seat is None else seat].position)

    def trial(self, text: str) -> EntryPreview[S]:
        """The pad as this answer would leave it.

        No text leaves the field as it is, and "-" clears it. A choice is given by its `text`.
        """
        sheets, text = list(self.sheets), text.strip()
        sheet = sheets[self.seat]
        position = sheet.position
        try:
            if text:
                position = dict(self.support.entered(position, self.field, text))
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
        """Empty the field, and stay on it. Returns why not, if it can't be empty or others rest on it."""
        trial = self.trial("-")
        if not trial.refusal:
            self.sheets = trial.sheets
            self._save()
        return trial.refusal

    def doubts(self, seat: int, sheets: Sequence[Sheet] = ()) -> list[Doubt]:
        """The doubts on what has been answered so far, in the pad as it is or in a trial's sheets."""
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
        """Record the result. After a correction, this replaces the one that was recorded."""
        self._save(finishing=True)
        session = self.game()
        try:
            # The pad is put away only after this, so a kill at any point leaves it to carry on.
            record_pad(session.match, self._file.finished, self.day)
        except BadFile as error:
            self._news.append(str(error))
        else:
            if not self.unsaved:
                self._file.finish()
        return session

    def game(self) -> GameSession[S, M]:
        session = typed_game(self.plugin, self.names, self.state)
        session.match.id = self.id
        return session

    def discard(self) -> None:
        """Forget an unfinished pad, so that another can be begun."""
        self._file.discard()
        self.sheets, self.unsaved = [], False

    @property
    def unfinished(self) -> bool:
        """Whether its file holds entries that have not been taken to the result."""
        return bool(self._file.known and self._file.known[0])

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

    def _save(self, finishing: bool = False) -> None:
        stored = StoredPad.model_validate(
            {
                "format": pads.FORMAT if self.day else 1,
                "game": self.plugin.game.name,
                "id": self.id,
                "sheets": self.sheets,
                "seat": self.seat,
                "field": self.field.name,
                "components": self.plugin.components,
                "day": self.day,
            }
        )
        try:
            if self._file.write(stored, finishing):
                self._news.append("Something else has written to this pad, so it goes on in a new file.")
        except OSError as error:
            if not self.unsaved:
                self._news.append(f"The pad can't be saved ({reason(error)}), but it still adds up.")
            self.unsaved = True
        else:
            self.unsaved = False

    @staticmethod
    def read(registry: GameRegistry, path: Path) -> "AnyPad":
        """Open a pad's file, with the components that it carries. Raises `BadFile`."""
        stored = pads.read_pad(path)
        try:
            plugin = registry.load(stored.game, Document(stored.components, {(): f"{path} (components)"}))
            check_names(sheet.name for sheet in stored.sheets)
            plugin.game.check_players(len(stored.sheets))
        except BadArgument as error:
            raise BadFile(f"{path}: {error}") from None
        plugin.pad.finished([Document(sheet.position, {(): str(path)}) for sheet in stored.sheets])
        pad = PadSession(plugin)
        pad.sheets, pad.day, pad._file = stored.sheets, stored.day, PadFile(stored.game, stored.id)
        pad._file.known = stored_path(path) == stored_path(pad._file.unfinished), stored
        pad.go_to(stored.seat, next((each for each in pad.fields if each.name == stored.field), pad.field))
        return pad

    @staticmethod
    def open(registry: GameRegistry, game: str, day: date | None = None) -> "AnyPad":
        """The game's latest unfinished pad, or else a new one. Given a `day`, it is dated so."""
        news, pad = [], None
        for path in latest_files(data_home() / pads.UNFINISHED, game):
            try:
                pad = PadSession.read(registry, path)
                break
            except BadFile as error:
                news.append(sentence(f"passed over {error.faults[0]}"))
        pad = pad or PadSession(registry.open(game))
        pad._news = news
        if day:
            pad.set_day(day)
        return pad


AnyPad: TypeAlias = PadSession[Any, Any]
