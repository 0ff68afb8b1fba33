"""What is remembered between games: the look, the pace of bots, the components, and the last table."""

from typing import Annotated

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    JsonValue,
    ValidationError,
    ValidatorFunctionWrapHandler,
    field_validator,
)
from pydantic_core import PydanticUseDefault

from hedgerow.engine.errors import BadFile
from hedgerow.files.home import settings_path
from hedgerow.files.safe import locked, write_atomically
from hedgerow.files.stored import encode, read_stored
from hedgerow.files.text import CONTROL, printable, reason
from hedgerow.match.seats import Options
from hedgerow.storage.peek import DEFAULT_THEME, GRAPHICS

FORMAT = 1

PACES = {"slow": 1.4, "steady": 0.6, "quick": 0.2, "instant": 0.0}
"""Seconds for which each step of a bot's turn is shown."""


def _no_control(text: str) -> str:
    if CONTROL.search(text):
        raise ValueError("it has a control character")
    return text


_Printable = Annotated[str, AfterValidator(_no_control)]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="ignore", defer_build=True)

    theme: Annotated[_Printable, Field(min_length=1, max_length=40)] = DEFAULT_THEME
    graphics: Annotated[str, Field(pattern=f"^({'|'.join(GRAPHICS)})$")] = "auto"
    pace: Annotated[str, Field(pattern=f"^({'|'.join(PACES)})$")] = "steady"
    motion: bool = True
    last_played: str = ""
    """The game that was last opened, at a table, as a puzzle or as a lesson."""
    data: _Printable = ""
    """The path of a folder of the player's own components, if they use one."""
    game: str = ""
    players: Annotated[tuple[_Printable, ...], Field(strict=False)] = ()
    """Names and `bot:LEVEL` entries. Not strict, since JSON has lists and no tuples."""
    away: Annotated[tuple[_Printable, ...], Field(strict=False)] = ()
    """Those of the players who are on other machines."""
    draw_lots: bool = False
    running_scores: bool = True
    open_hands: bool = False
    tips: bool = True

    @field_validator("*", mode="wrap")
    @classmethod
    def _or_default(cls, value: object, check: ValidatorFunctionWrapHandler) -> object:
        """A value that makes no sense gives way to its default, and costs no other setting."""
        try:
            return check(value)
        except ValidationError:
            raise PydanticUseDefault from None

    @property
    def solo_player(self) -> str:
        """Whoever sat first at the last table, of those who were not away."""
        here = (name for name in self.players if name not in self.away)
        return next((name for name in here if not name.casefold().startswith("bot:")), "Player")

    @property
    def options(self) -> Options:
        return Options(self.running_scores, self.open_hands, self.tips)


def _stored() -> dict[str, JsonValue]:
    path = settings_path()
    return read_stored(path, "a settings file", FORMAT) if path.exists() else {}


def load_settings() -> Settings:
    """Never raises: a file that can't be used gives the defaults."""
    try:
        return Settings.model_validate(_stored())
    except (BadFile, OSError):
        return Settings()


def settings_problem() -> str:
    """Why `load_settings` gives only the defaults, if it does."""
    try:
        _stored()
    except BadFile as error:
        return printable(f"Settings are not in use until this file is mended or removed. {error}")
    except OSError as error:
        return printable(f"Settings can't be read ({reason(error)}). File: {settings_path()}")
    return ""


def store_settings(before: Settings, after: Settings) -> str | None:
    """Write only what changed, so that another copy's keys survive. Returns why it couldn't, if so."""
    changes = after.model_dump(include={key for key, value in after if value != getattr(before, key)})
    try:
        if changes:
            with locked():
                write_atomically(settings_path(), encode({**_stored(), **changes, "format": FORMAT}))
    except BadFile as error:
        return f"Settings can't be kept until this file is mended or removed. {error}"
    except OSError as error:
        return f"Settings can't be kept ({reason(error)}). File: {settings_path()}"
    return None
