"""A run of solo games whose scores, with a bonus for each achievement, add up to a goal."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple

from hedgerow.engine.game import S
from hedgerow.storage.result import Result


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
    aided: bool = False


def runs(games: Iterable[Result], goal: int) -> list[Run]:
    """Reaching the goal ends a run, and the next game begins another. The last is the unfinished one."""
    found = [run := Run()]
    for game in games:
        fresh = {title: bonus for title, bonus in game.achievements.items() if title not in run.achieved}
        run.total += game.player.score + sum(fresh.values())
        run.games.append(game.id)
        run.achieved |= dict.fromkeys(fresh, game.id)
        run.aided |= game.player.aided
        if run.total >= goal:
            found.append(run := Run())
    return found
