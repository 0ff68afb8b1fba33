"""Writing saves and finding them again. `restore` turns one back into a match."""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path
from secrets import token_hex
from typing import Any

from hedgerow.engine.errors import BadFile
from hedgerow.files.home import data_home
from hedgerow.files.safe import locked, write_atomically
from hedgerow.files.stored import LIMIT, encode, parse_stored, read_stored
from hedgerow.files.text import read_bytes, reason
from hedgerow.match.match import Match

FORMAT = 1
_ELSEWHERE_KEPT = 100


def checksum(content: dict[str, Any]) -> str:
    """Over the content and not its layout, so that a change of line ends or indents does no harm."""
    body = json.dumps({key: content[key] for key in content if key != "checksum"}, sort_keys=True)
    return hashlib.sha256(body.encode()).hexdigest()[:16]


def save_content(match: Match, components: Any) -> dict[str, Any]:
    assert match.deal is not None
    game = match.game
    content = {
        "format": FORMAT,
        "game": game.name,
        "rules": game.rules_version,
        "id": match.id,
        "seed": match.seed,
        "seats": [asdict(seat) for seat in match.seats],
        "options": asdict(match.options),
        "over": match.over,
        "scores": [game.total(match.state, seat) for seat in range(len(match.seats))],
        "moves": [str(step.move) for step in match.steps],
        "take_backs": [take_back._asdict() for take_back in match.take_backs],
        "curtain_lifted_at": match.lifted_at,
        "deal": {pile: list(cards) for pile, cards in match.deal.items()},
        "components": components,
    }
    return {**content, "checksum": checksum(content)}


def read_save(path: Path) -> tuple[dict[str, Any], bytes]:
    """A save's content, whole and unedited, and the bytes that it was read from."""
    raw = read_bytes(path, LIMIT)
    content = parse_stored(raw, path, "a save", FORMAT)
    if "checksum" not in content:
        raise BadFile(f"{path}: the file is not a save: it has no checksum")
    if content["checksum"] != checksum(content):
        raise BadFile(f"{path}: the save was edited or damaged: its checksum doesn't match")
    return content, raw


def saves_folder() -> Path:
    return data_home() / "saves"


def fresh_path(match: Match) -> Path:
    return saves_folder() / f"{match.game.name}-{datetime.now():%Y%m%d-%H%M}-{match.id[:8]}.json"


class SaveFile:
    """Where one match is kept. It never replaces anything but what it last wrote or read."""

    def __init__(self, path: Path, known: bytes | None = None) -> None:
        self.path = path
        self.failing = False
        """Whether the last write failed."""
        self._known = known
        self._warned = False
        self._listed = False

    def write(self, match: Match, components: Any) -> str | None:
        """Save the match. Returns what the players must be told, if anything, and never twice."""
        news = None
        try:
            with locked():
                if self._changed():
                    match.id = token_hex(8)
                    self.path, self._known = fresh_path(match), None
                    news = "Something else has written to this game's save, so it goes on in a new file."
                raw = encode(save_content(match, components))
                if raw != self._known or not self.path.exists():
                    write_atomically(self.path, raw)
                self._known, self.failing = raw, False
                if not self._listed and self.path.parent != saves_folder():
                    _list_elsewhere(self.path)
                    self._listed = True
        except OSError as error:
            self.failing = True
            if not self._warned:
                self._warned = True
                return f"The game can't be saved ({reason(error)}), but play goes on."
        return news

    def _changed(self) -> bool:
        return self.path.exists() and self.path.read_bytes() != self._known


def _elsewhere() -> list[str]:
    """Saves outside the saves folder, so that they can be continued too."""
    try:
        paths = read_stored(data_home() / "elsewhere.json", "a list of saves", FORMAT).get("paths")
    except BadFile:
        return []
    return [path for path in paths if isinstance(path, str)] if isinstance(paths, list) else []


def _list_elsewhere(path: Path) -> None:
    paths = dict.fromkeys([os.path.realpath(path), *_elsewhere()])
    # Losing this list loses no game, so it is not worth a warning.
    with suppress(OSError, UnicodeError):
        content = {"format": FORMAT, "paths": list(paths)[:_ELSEWHERE_KEPT]}
        write_atomically(data_home() / "elsewhere.json", encode(content))


@dataclass(frozen=True)
class Summary:
    path: Path
    when: datetime
    game: str = ""
    names: tuple[str, ...] = ()
    moves: int = 0
    over: bool = False
    problem: str = ""
    """Why it can't be opened."""


def saved_games() -> Iterator[Summary]:
    """Newest first. Each is read only when asked for, and without pydantic, so that the menu is quick."""
    paths = [Path(path) for path in _elsewhere()]
    with suppress(OSError):
        paths += saves_folder().glob("*.json")
    times = {}
    for path in paths:
        with suppress(OSError, ValueError):
            times[path.resolve()] = path.stat().st_mtime
    for path in sorted(times, key=lambda path: (times[path], path), reverse=True):
        yield _summary(path, datetime.fromtimestamp(times[path]))


def _summary(path: Path, when: datetime) -> Summary:
    try:
        content, _ = read_save(path)
        names = tuple(str(seat["name"]) for seat in content["seats"])
        return Summary(path, when, str(content["game"]), names, len(content["moves"]), bool(content["over"]))
    except BadFile as error:
        return Summary(path, when, problem=str(error))
    except (KeyError, TypeError):
        return Summary(path, when, problem=f"{path}: the save is incomplete")


def delete_save(path: Path) -> None:
    try:
        with locked():
            path.unlink(missing_ok=True)
    except OSError as error:
        raise BadFile(f"{path}: the save can't be deleted ({reason(error)})") from None


def latest_unfinished() -> Summary | None:
    return next((save for save in saved_games() if not save.over and not save.problem), None)
