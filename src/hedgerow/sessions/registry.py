"""The games, as a front end is handed them. The menu's first frame needs this, so it imports little."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from hedgerow.engine.errors import BadArgument, BadFile
from hedgerow.engine.game import Listing

if TYPE_CHECKING:
    from hedgerow.files.document import Document
    from hedgerow.plugin import AnyPlugin
    from hedgerow.sessions.game import AnySession


class TableRequest(NamedTuple):
    """A game that is wanted, with its players yet to be asked for."""

    game: str = ""
    seed: int | None = None
    path: Path | None = None
    by_code: bool = False
    """Whether a friend elsewhere is to play."""


class PadRequest(NamedTuple):
    """A game whose score pad is wanted."""

    game: str
    day: date | None = None


@dataclass
class GameRegistry:
    listings: Sequence[Listing]
    load: Callable[[str, "Document | None"], "AnyPlugin"]
    """A game with the given components, or with None those in use today."""
    built_in: Callable[[str], "AnyPlugin"]
    """A game as it is shipped, whatever components are in use."""
    check: Callable[[Path], None]
    """Raises `BadFile` unless the folder holds components that can be played with."""
    data: Path | None
    """The folder of components that was named on the command line."""
    _plugins: dict[str, "AnyPlugin"] = field(default_factory=dict)

    @property
    def names(self) -> list[str]:
        return [listing.name for listing in self.listings]

    def open(self, name: str) -> "AnyPlugin":
        if name not in self._plugins:
            self._plugins[name] = self.load(name, None)
        return self._plugins[name]

    def forget(self) -> None:
        """Drop the games that are loaded, as the components in use have changed."""
        self._plugins.clear()

    def title(self, name: str) -> str:
        return next((listing.title for listing in self.listings if listing.name == name), "Unknown game")

    def resume(self, path: Path) -> "AnySession":
        """Open a save, with the components that it carries."""
        from hedgerow.files.document import Document
        from hedgerow.sessions.away import AwaySession
        from hedgerow.sessions.deal import DealSession
        from hedgerow.sessions.game import GameSession
        from hedgerow.storage.saves import SaveFile, read_save

        save, raw = read_save(path)
        try:
            plugin = self.load(save.game, Document(save.components, {(): f"{path} (components)"}))
            kind = AwaySession if save.by_code else DealSession if save.daily else GameSession
            return kind(plugin, save.restore(plugin.game), SaveFile(path, raw))
        except BadArgument as error:
            raise BadFile(f"{path}: {error}") from None
