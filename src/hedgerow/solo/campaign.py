"""A run of solo games whose scores, with a bonus for each achievement, add up to a goal."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple


class Achievement(NamedTuple):
    title: str
    bonus: int
    wanted: str
    """Its conditions, in words."""
    met: Callable[[Any], bool]
    """Asked of a finished game's state."""


@dataclass(frozen=True)
class Campaign:
    title: str
    goal: int
    note: str
    """Whose rules these are."""
    achievements: Sequence[Achievement]

    def bonuses(self, state: Any) -> dict[str, int]:
        return {each.title: each.bonus for each in self.achievements if each.met(state)}


@dataclass
class Run:
    """One attempt at a campaign."""

    total: int = 0
    games: list[str] = field(default_factory=list)
    achieved: dict[str, str] = field(default_factory=dict)
    """The game that first met each achievement."""
    take_back: bool = False

    def add(self, game: str, score: int, bonuses: Mapping[str, int], take_back: bool) -> None:
        fresh = [title for title in bonuses if title not in self.achieved]
        self.total += score + sum(bonuses[title] for title in fresh)
        self.games.append(game)
        self.achieved |= dict.fromkeys(fresh, game)
        self.take_back |= take_back


class Played(NamedTuple):
    """A finished solo game, as the records hold it."""

    id: str
    game: str
    score: int
    date: str
    take_back: bool
    achievements: Mapping[str, int]
    """All that it met, each with its bonus on that day, so that editing the data rewrites no history."""


def runs(games: Iterable[Played], goal: int) -> list[Run]:
    """Reaching the goal ends a run, and the next game begins another. The last is the unfinished one."""
    found = [Run()]
    for game in games:
        found[-1].add(game.id, game.score, game.achievements, game.take_back)
        if found[-1].total >= goal:
            found.append(Run())
    return found
