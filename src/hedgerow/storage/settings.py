"""What is remembered between games: the look, the pace of bots, and the last table."""

from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Any, Literal

from hedgerow.engine.errors import BadFile
from hedgerow.files.home import settings_home
from hedgerow.files.safe import locked, write_atomically
from hedgerow.files.stored import encode, read_stored
from hedgerow.files.text import CONTROL, reason
from hedgerow.match.seats import Options

FORMAT = 1

PACES = {"slow": 1.4, "steady": 0.6, "quick": 0.2, "instant": 0.0}
"""Seconds for which each step of a bot's turn is shown."""


@dataclass(frozen=True)
class Settings:
    theme: Literal["dark", "light"] = "dark"
    pace: str = "steady"
    game: str = ""
    players: tuple[str, ...] = ()
    """Names and `bot:LEVEL` entries."""
    draw_lots: bool = False
    running_scores: bool = True
    open_hands: bool = False
    tips: bool = True

    @property
    def options(self) -> Options:
        return Options(self.running_scores, self.open_hands, self.tips)


def _path() -> Path:
    return settings_home() / "settings.json"


def _stored() -> dict[str, Any]:
    return read_stored(_path(), "a settings file", FORMAT) if _path().exists() else {}


def load_settings() -> Settings:
    """A value that makes no sense gives way to its default. This avoids pydantic, to keep the menu quick."""
    try:
        stored = _stored()
    except (BadFile, OSError):
        return Settings()
    players = stored.get("players")
    if isinstance(players, list) and all(isinstance(p, str) and not CONTROL.search(p) for p in players):
        stored["players"] = tuple(players)
    choices = {"theme": ("dark", "light"), "pace": tuple(PACES)}
    sound: dict[str, Any] = {
        field.name: value
        for field in fields(Settings)
        if type(value := stored.get(field.name)) is type(field.default)
        and value in choices.get(field.name, [value])
    }
    return Settings(**sound)


def store_settings(before: Settings, after: Settings) -> str | None:
    """Write only what changed, so that another copy's changes survive. Returns why it couldn't, if so."""
    changes = {key: value for key, value in asdict(after).items() if value != getattr(before, key)}
    try:
        if changes:
            with locked():
                write_atomically(_path(), encode({**_stored(), **changes, "format": FORMAT}))
    except BadFile as error:
        return f"Settings can't be kept until this file is mended or removed. {error}"
    except OSError as error:
        return f"Settings can't be kept ({reason(error)}). File: {_path()}"
    return None
