"""`results.jsonl`, the one place where results and marks are kept. It has a line of JSON for each."""

import json
import os
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from threading import Lock
from typing import Annotated, ClassVar

from pydantic import Field, TypeAdapter

from hedgerow.engine.errors import BadFile
from hedgerow.files.home import data_home
from hedgerow.files.safe import file_version, locked, write_atomically
from hedgerow.files.stored import read_stored_bytes
from hedgerow.files.text import MEGABYTE, printable, reason
from hedgerow.storage.migration import old_entries, old_files
from hedgerow.storage.result import Deleted, Entry, LatestTry, Mark, PuzzleMark, Result

FORMAT = 1
NAME = "results.jsonl"

_loading = Lock()
"""A thread that wants the history while another parses it waits, and so parses nothing."""


@dataclass(frozen=True)
class _Header:
    format: int
    migrated: dict[str, str] = field(default_factory=dict)
    """The earlier releases' files that have been read, each with its size and time."""


@cache
def _adapter() -> TypeAdapter[Entry | _Header]:
    return TypeAdapter(Annotated[Entry | _Header, Field(union_mode="left_to_right")])


def _parse(line: bytes) -> Entry | _Header | None:
    with suppress(ValueError):
        return _adapter().validate_json(line)
    # pydantic's own JSON refuses the lone surrogates that a file's name may hold.
    with suppress(ValueError, RecursionError):
        return _adapter().validate_python(json.loads(line))
    return None


def _encode(entry: Entry | _Header) -> bytes:
    return json.dumps(_adapter().dump_python(entry), default=lambda when: when.isoformat()).encode()


def _version(folder: Path) -> Hashable:
    with suppress(OSError):
        return file_version((folder / NAME).stat())
    return None


class History:
    """A data folder's history in memory, with all that is new in an earlier release's files there."""

    _parsed: ClassVar[dict[bytes, Entry | _Header | None]] = {}
    """The lines that were last read. The file is read after each change, and nearly all are as they were."""

    def __init__(self) -> None:
        self.results: dict[str, Result] = {}
        """By id, in the order of recording."""
        self.deleted: set[str] = set()
        self.marks: dict[str, Mark] = {}
        self.latest_tries: dict[str, LatestTry] = {}
        self.faults: list[str] = []
        """What couldn't be read. A damaged line or file is left as it is, and costs no other."""
        self.changed = False
        self._lines: dict[Hashable, bytes] = {"header": _encode(_Header(FORMAT))}
        self._header = _Header(FORMAT)

    @staticmethod
    def read(folder: Path) -> "History":
        """Raises `BadFile`."""
        history, path = History(), folder / NAME
        raw = read_stored_bytes(path, 200 * MEGABYTE) if os.path.lexists(path) else b""
        if (encoding := json.detect_encoding(raw)) != "utf-8":
            raw = raw.decode(encoding, "replace").encode()
        lines = raw.splitlines()
        parsed = History._parsed = {line: History._parsed.get(line) or _parse(line) for line in lines}
        for number, line in enumerate(lines, 1):
            if entry := parsed[line]:
                history.put(entry, line)
            elif line.strip():
                history._lines[number] = line
                history.faults.append(f"line {number} of {NAME} is damaged")
        if (found := history._header.format) > FORMAT:
            raise BadFile(f"{path}: written by a newer Hedgerow, in format {found}; upgrade to open it")
        for name, version in old_files(folder).items():
            if history._header.migrated.get(name) != version:
                try:
                    for old in old_entries(folder / name):
                        history.add(old)
                    history.put(_Header(FORMAT, history._header.migrated | {name: version}))
                except BadFile as error:
                    history.faults.append(error.faults[0].replace(str(folder / name), name))
        return history

    def put(self, entry: Entry | _Header, line: bytes = b"") -> None:
        """Hold it in place of whatever is known of that game or puzzle. `line` is given if it was read."""
        key: Hashable
        match entry:
            case Result():
                key, self.results[entry.id] = ("game", entry.id), entry
            case Deleted():
                key = "game", entry.id
                self.deleted.add(entry.id)
                self.results.pop(entry.id, None)
            case PuzzleMark():
                key, self.marks[entry.puzzle] = ("puzzle", entry.puzzle), entry.mark
            case LatestTry():
                key, self.latest_tries[entry.deal] = ("deal", entry.deal), entry
            case _Header():
                key, self._header = "header", entry
        self._lines[key] = line or _encode(entry)
        self.changed |= not line

    def add(self, entry: Result | PuzzleMark | LatestTry) -> bool:
        """Merge it with what is known of that game or puzzle. Returns whether it told anything new."""
        if isinstance(entry, PuzzleMark):
            entry = PuzzleMark(entry.puzzle, entry.mark.best_with(self.mark(entry.puzzle)))
            new = entry.mark != self.mark(entry.puzzle)
        elif isinstance(entry, LatestTry):
            latest = self.latest_tries.get(entry.deal)
            new = latest is None or (entry != latest and entry.number >= latest.number)
        else:
            known = self.results.get(entry.id)
            entry = known.updated(entry) if known else entry
            new = entry != known and entry.id not in self.deleted
        if new:
            self.put(entry)
        return new

    def write(self) -> None:
        """Call it under the lock. Raises `BadFile`."""
        try:
            write_atomically(data_home() / NAME, b"\n".join([*self._lines.values(), b""]))
        except OSError as error:
            raise BadFile(f"Records can't be kept ({reason(error)}), in {data_home()}") from None

    def mark(self, puzzle: str) -> Mark:
        return self.marks.get(puzzle) or Mark(stars=0, solved=False)

    def solo(self, game: str) -> list[Result]:
        """The solo results, in the order of recording, so that a late arrival rewrites no campaign."""
        return [each for each in self.results.values() if each.game == game and each.solo]

    def lacking_par(self) -> list[Result]:
        """The daily deals that were finished and left before par was known."""
        return [each for each in self.results.values() if each.daily and each.par is None]

    def bests(self, game: str) -> list[Result]:
        """The solo results: highest first, and then earliest, but every unaided one before any aided."""
        return sorted(self.solo(game), key=lambda each: (each.player.aided, -each.player.score))

    @property
    def problem(self) -> str:
        # The folder comes last, since a small screen may have to cut the sentence short.
        said = (f"Some records are left out: {fault}. It is in {data_home()}" for fault in self.faults)
        return printable(next(said, ""))


@contextmanager
def editing() -> Iterator[History]:
    """The history, to change. All the changes are written at the end, or none. Raises `BadFile`."""
    with locked():
        yield (history := History.read(data_home()))
        if history.changed:
            history.write()


def record(entries: Iterable[Result | PuzzleMark | LatestTry]) -> str:
    """Safe to repeat. Returns why they couldn't be kept, if so."""
    try:
        with editing() as history:
            for entry in entries:
                history.add(entry)
    except BadFile as error:
        return printable(str(error))
    return ""


def load_history() -> History:
    """The history, only to look at. Never raises: it gives what can be read, and its `problem`."""
    home = data_home()
    try:
        with _loading:
            return _load(home, _version(home), str(old_files(home)))
    except BadFile as error:
        history = History()
        history.faults.append(error.faults[0].replace(str(home / NAME), NAME))
        return history


@lru_cache(maxsize=1)
def _load(home: Path, version: Hashable, old: Hashable) -> History:
    if (history := History.read(home)).changed:
        # The migration is written down, unless another copy has written meanwhile.
        with locked(), suppress(BadFile):
            if _version(home) == version:
                history.write()
    return history


def read_results(game: str | None = None) -> list[Result]:
    """Newest first."""
    results = (each for each in load_history().results.values() if game in (None, each.game))
    return sorted(results, key=lambda result: result.finished)[::-1]
