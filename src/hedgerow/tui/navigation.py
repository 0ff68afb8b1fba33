"""How a screen asks for another without importing it. `HedgerowApp` answers these."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from textual.message import Message

from hedgerow.sessions.registry import TableRequest

if TYPE_CHECKING:
    from hedgerow.sessions.game import AnySession

Page: TypeAlias = Literal[
    "menu",
    "out",
    "continue",
    "solo",
    "friends",
    "learn",
    "pad",
    "help",
    "saves",
    "history",
    "settings",
    "quit",
]
"""From a game, "out" leads to the list that it was opened from, or else to the menu."""


class MenuItem(NamedTuple):
    """A row of a menu or a dialog, and an entry in the command palette."""

    label: str
    run: Callable[[], object]
    note: str = ""
    key: str = ""
    """A shortcut."""


@dataclass
class Go(Message):
    page: Page


@dataclass
class SetUp(Message):
    request: TableRequest = field(default_factory=TableRequest)


@dataclass
class OpenPad(Message):
    game: str
    day: date | None = None


@dataclass
class Open(Message):
    """Play this, in place of all but the menu."""

    session: "AnySession"
    news: str = ""
    """What came of opening its code."""
    watch: bool = False
    """Whether to watch the friends' moves first."""
