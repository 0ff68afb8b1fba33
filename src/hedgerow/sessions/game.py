"""A match together with its game's box and its save. Both front ends play one of these."""

import os
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from hedgerow.engine.errors import BadArgument, BadFile
from hedgerow.engine.game import Listing
from hedgerow.engine.progress import Progress
from hedgerow.files.document import Document
from hedgerow.match.match import Match
from hedgerow.match.seats import Options, Seat, parse_seats
from hedgerow.storage.saves import SaveFile, fresh_path, read_save
from hedgerow.storage.settings import Settings

if TYPE_CHECKING:
    from hedgerow.plugin import GamePlugin


def check_new(path: Path | None) -> None:
    if path and os.path.lexists(path):
        raise BadFile(f"{path}: the file exists and won't be overwritten; resume it, or name another")


@dataclass
class GameSession:
    plugin: "GamePlugin"
    match: Match
    file: SaveFile | None = None
    standing: Sequence[str] = ()
    """Once a solo game has ended: how it compares with the records."""

    @classmethod
    def begin(
        cls,
        plugin: "GamePlugin",
        seats: Sequence[Seat],
        options: Options | None = None,
        seed: int | None = None,
        path: Path | None = None,
    ) -> "GameSession":
        match = Match.dealt(plugin.game, seats, secrets.randbelow(10**9) if seed is None else seed, options)
        check_new(path)
        match.make_forced_moves()
        return cls(plugin, match, SaveFile(path or fresh_path(match)))

    @classmethod
    def alone(cls, plugin: "GamePlugin", settings: Settings) -> "GameSession":
        """A solo game for whoever sat first at the last table."""
        names = [name for name in settings.players if not name.casefold().startswith("bot:")]
        return cls.begin(plugin, parse_seats(names[:1] or ["Player"]), settings.options)

    def rematch(self) -> "GameSession":
        """The same table and a new deal, with the next player starting."""
        first, *others = self.match.seats
        return GameSession.begin(self.plugin, (*others, first), self.match.options)

    def fork(self, moves: int) -> "GameSession":
        match = self.match.fork(moves)
        return GameSession(self.plugin, match, SaveFile(fresh_path(match)))

    def save(self) -> str | None:
        """Call after every change. Returns what the players must be told, if anything."""
        if not self.file:
            return None
        match, news = self.match, self.file.write(self.match, self.plugin.components)
        if match.over and len(match.seats) == len(match.people) == 1:
            from hedgerow.history.standing import record_match

            self.standing = record_match(match, self.plugin.campaign)
        return news

    def farewell(self) -> str:
        """What to print on leaving."""
        if not self.file or self.match.over:
            return ""
        if self.file.failing:
            return f"The latest moves could not be saved to {self.file.path}."
        return f"Saved in {self.file.path}\nCarry on with: hedgerow resume"

    def bot_move(self) -> Callable[[Progress], Any]:
        """The work of choosing the bot's move. It holds nothing that changes, so a thread may run it."""
        from hedgerow.bots.levels import choose

        plugin, bot, view, chance = self.plugin, self.match.bot, self.match.own_view(), self.match.chance()
        assert bot is not None
        return lambda progress: choose(bot, plugin.game, plugin.strategy, view, chance, progress)

    def tip(self) -> Callable[[Progress], tuple[Any, str]]:
        """Likewise the work of finding the expert's move, and a sentence on it."""
        from hedgerow.bots.coach import tip

        plugin, view, chance = self.plugin, self.match.own_view(), self.match.chance()

        def work(progress: Progress) -> tuple[Any, str]:
            found = tip(plugin.game, plugin.strategy, view, chance, progress)
            return found.move, f"Tip: {plugin.wording.move(view, found.move)}. {found.reason}"

        return work


@dataclass
class GameRegistry:
    """The games, as a front end is handed them."""

    listings: Sequence[Listing]
    unpack: Callable[[str, Document | None], "GamePlugin"]
    """A game's box from the given components, or with None from those in use today."""
    built_in: Callable[[str], "GamePlugin"]
    """A game's box as it is shipped, whatever components are in use."""
    _plugins: dict[str, "GamePlugin"] = field(default_factory=dict)

    def open(self, name: str) -> "GamePlugin":
        if name not in self._plugins:
            self._plugins[name] = self.unpack(name, None)
        return self._plugins[name]

    def title(self, name: str) -> str:
        return next((listing.title for listing in self.listings if listing.name == name), "Unknown game")

    def resume(self, path: Path) -> GameSession:
        """Open a save, with the components that it carries."""
        from hedgerow.storage.restore import restore

        save, raw = read_save(path)
        try:
            plugin = self.unpack(save.game, Document(save.components, {(): f"{path} (components)"}))
        except BadArgument as error:
            raise BadFile(f"{path}: {error}") from None
        return GameSession(plugin, restore(save, plugin.game, path), SaveFile(path, raw))
