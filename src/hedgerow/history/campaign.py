"""A run of solo games whose scores, with a bonus for each achievement, add up to a goal."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple

from hedgerow.engine.game import S
from hedgerow.storage.records import Played


class CampaignProgress(NamedTuple):
    share: float
    """From 0 to 1."""
    words: str


class Achievement(NamedTuple, Generic[S]):
    title: str
    bonus: int
    wanted: str
    """Its conditions, in words."""
    met: Callable[[S], bool]
    """Asked of a finished game's state."""
    progress: Callable[[S], CampaignProgress]
    """How near a game in play has come."""


@dataclass(frozen=True)
class Campaign(Generic[S]):
    title: str
    goal: int
    note: str
    """Whose rules these are."""
    achievements: Sequence[Achievement[S]]

    def bonuses(self, state: S) -> dict[str, int]:
        return {each.title: each.bonus for each in self.achievements if each.met(state)}


@dataclass
class Run:
    """One attempt at a campaign."""

    total: int = 0
    games: list[str] = field(default_factory=list)
    achieved: dict[str, str] = field(default_factory=dict)
    """The game that first met each achievement."""
    take_back: bool = False
    tips: int = 0

    def add(self, game: str, score: int, bonuses: Mapping[str, int], take_back: bool) -> None:
        fresh = [title for title in bonuses if title not in self.achieved]
        self.total += score + sum(bonuses[title] for title in fresh)
        self.games.append(game)
        self.achieved |= dict.fromkeys(fresh, game)
        self.take_back |= take_back


def runs(games: Iterable[Played], goal: int) -> list[Run]:
    """Reaching the goal ends a run, and the next game begins another. The last is the unfinished one."""
    found = [Run()]
    for game in games:
        found[-1].add(game.id, game.score, game.achievements, game.take_back)
        found[-1].tips += game.tips
        if found[-1].total >= goal:
            found.append(Run())
    return found
