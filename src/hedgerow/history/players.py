"""How each player has done at one game, worked out from its results."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from hedgerow.match.seats import folded
from hedgerow.storage.result import Result, SeatResult

NO_NAME = "(no name)"


class Identity(NamedTuple):
    """A person is known by a name, whatever its capitals, and a bot by its level, whatever its number."""

    bot: str
    name: str

    @staticmethod
    def of(seat: SeatResult) -> "Identity":
        return Identity(seat.bot, "") if seat.bot else Identity.named(seat.name)

    @staticmethod
    def named(name: str) -> "Identity":
        return Identity("", folded(name))


@dataclass
class Rivalry:
    """The games in which one player finished ahead of another, level, and behind."""

    name: str = ""
    won: int = 0
    drawn: int = 0
    lost: int = 0

    @property
    def games(self) -> int:
        return self.won + self.drawn + self.lost


@dataclass
class Player:
    name: str = ""
    seats: list[SeatResult] = field(default_factory=list)
    """One for each game, oldest first."""
    table_sizes: list[int] = field(default_factory=list)
    """How many played in each."""
    wins: int = 0
    """Shared ones too. A solo game is not won."""
    _rivalries: defaultdict[Identity, Rivalry] = field(default_factory=lambda: defaultdict(Rivalry))

    @property
    def scores(self) -> list[int]:
        return [seat.score for seat in self.seats]

    @property
    def mean(self) -> float:
        return sum(self.scores) / len(self.seats)

    @property
    def best(self) -> SeatResult:
        """It is aided only if every game was."""
        return max(self.seats, key=lambda seat: (not seat.aided, seat.score))

    @property
    def rivalries(self) -> list[Rivalry]:
        """The most played first."""
        return sorted(self._rivalries.values(), key=lambda rivalry: -rivalry.games)

    def add(self, seat: SeatResult, table: tuple[SeatResult, ...]) -> None:
        self.name = _name(seat)
        self.seats.append(seat)
        self.table_sizes.append(len(table))
        if seat.won and len(table) > 1:
            self.wins += 1
        for other in table:
            if Identity.of(other) != Identity.of(seat):
                self._meet(seat, other)

    def _meet(self, seat: SeatResult, other: SeatResult) -> None:
        rivalry = self._rivalries[Identity.of(other)]
        rivalry.name = _name(other)
        # A tie-break can part two equal scores.
        ours, theirs = (seat.won, seat.score), (other.won, other.score)
        if ours > theirs:
            rivalry.won += 1
        elif ours < theirs:
            rivalry.lost += 1
        else:
            rivalry.drawn += 1


def players(results: Iterable[Result]) -> list[Player]:
    """From results that are oldest first. People come before bots, and the keenest first."""
    found: defaultdict[Identity, Player] = defaultdict(Player)
    for result in results:
        for seat in result.seats:
            found[Identity.of(seat)].add(seat, result.seats)
    return [found[who] for who in sorted(found, key=lambda who: (bool(who.bot), -len(found[who].seats), who))]


def _name(seat: SeatResult) -> str:
    return f"{seat.bot.title()} bot" if seat.bot else seat.name or NO_NAME
