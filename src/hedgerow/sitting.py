"""A match together with its game's box and its save. Both front ends play one of these."""

import os
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from hedgerow.engine.errors import BadArgument, BadFile
from hedgerow.engine.game import Listing
from hedgerow.files.document import Document
from hedgerow.match.match import Match
from hedgerow.match.saves import SaveFile, fresh_path, read_save
from hedgerow.match.seats import Options, Seat, parse_seats
from hedgerow.match.settings import Settings
from hedgerow.search.pulse import Pulse

if TYPE_CHECKING:
    from hedgerow.box import Box


def check_new(path: Path | None) -> None:
    if path and os.path.lexists(path):
        raise BadFile(f"{path}: the file exists and won't be overwritten; resume it, or name another")


@dataclass
class Sitting:
    box: "Box"
    match: Match
    file: SaveFile | None = None
    standing: Sequence[str] = ()
    """Once a solo game has ended: how it compares with the records."""

    @classmethod
    def begin(
        cls,
        box: "Box",
        seats: Sequence[Seat],
        options: Options | None = None,
        seed: int | None = None,
        path: Path | None = None,
    ) -> "Sitting":
        match = Match.dealt(box.game, seats, secrets.randbelow(10**9) if seed is None else seed, options)
        check_new(path)
        match.make_forced_moves()
        return cls(box, match, SaveFile(path or fresh_path(match)))

    @classmethod
    def alone(cls, box: "Box", settings: Settings) -> "Sitting":
        """A solo game for whoever sat first at the last table."""
        names = [name for name in settings.players if not name.casefold().startswith("bot:")]
        return cls.begin(box, parse_seats(names[:1] or ["Player"]), settings.options)

    def rematch(self) -> "Sitting":
        """The same table and a new deal, with the next player starting."""
        first, *others = self.match.seats
        return Sitting.begin(self.box, (*others, first), self.match.options)

    def fork(self, moves: int) -> "Sitting":
        match = self.match.fork(moves)
        return Sitting(self.box, match, SaveFile(fresh_path(match)))

    def save(self) -> str | None:
        """Call after every change. Returns what the players must be told, if anything."""
        if not self.file:
            return None
        match, news = self.match, self.file.write(self.match, self.box.components)
        if match.over and len(match.seats) == len(match.people) == 1:
            from hedgerow.solo.standing import record_match

            self.standing = record_match(match, self.box.campaign)
        return news

    def farewell(self) -> str:
        """What to print on leaving."""
        if not self.file or self.match.over:
            return ""
        if self.file.failing:
            return f"The latest moves could not be saved to {self.file.path}."
        return f"Saved in {self.file.path}\nCarry on with: hedgerow resume"

    def bot_move(self) -> Callable[[Pulse], Any]:
        """The work of choosing the bot's move. It holds nothing that changes, so a thread may run it."""
        from hedgerow.search.bots import choose

        box, bot, view, chance = self.box, self.match.bot, self.match.own_view(), self.match.chance()
        assert bot is not None
        return lambda pulse: choose(bot, box.game, box.strategy, view, chance, pulse)

    def tip(self) -> Callable[[Pulse], tuple[Any, str]]:
        """Likewise the work of finding the expert's move, and a sentence on it."""
        from hedgerow.search.coach import tip

        box, view, chance = self.box, self.match.own_view(), self.match.chance()

        def work(pulse: Pulse) -> tuple[Any, str]:
            found = tip(box.game, box.strategy, view, chance, pulse)
            return found.move, f"Tip: {box.wording.move(view, found.move)}. {found.reason}"

        return work


@dataclass
class Shelf:
    """The games, as a front end is handed them."""

    listings: Sequence[Listing]
    unpack: Callable[[str, Document | None], "Box"]
    """A game's box from the given components, or with None from those in use today."""
    built_in: Callable[[str], "Box"]
    """A game's box as it is shipped, whatever components are in use."""
    _boxes: dict[str, "Box"] = field(default_factory=dict)

    def open(self, name: str) -> "Box":
        if name not in self._boxes:
            self._boxes[name] = self.unpack(name, None)
        return self._boxes[name]

    def title(self, name: str) -> str:
        return next((listing.title for listing in self.listings if listing.name == name), "Unknown game")

    def resume(self, path: Path) -> Sitting:
        """Open a save, with the components that it carries."""
        from hedgerow.match.restore import check_save, restore

        content, raw = read_save(path)
        save = check_save(content, path)
        try:
            box = self.unpack(save.game, Document(save.components, {(): f"{path} (components)"}))
        except BadArgument as error:
            raise BadFile(f"{path}: {error}") from None
        return Sitting(box, restore(save, box.game, path), SaveFile(path, raw))
