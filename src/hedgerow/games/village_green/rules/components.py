"""What is in the box."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from hedgerow.games.village_green.rules.awards import Award
from hedgerow.games.village_green.rules.greens import Green

PLAYER_COUNTS = range(1, 6)
ROW = 3
HAND = 3
STARTING_AWARDS = 3


class SetAside(NamedTuple):
    """How many cards go back in the box, unseen, at set-up."""

    greens: int = 0
    awards: int = 0


class Rating(NamedTuple):
    least: int | None
    """The lowest solo score that earns it. None for the bottom rating."""
    title: str


@dataclass(frozen=True, eq=False)
class Components:
    greens: tuple[Green, ...]
    awards: Mapping[str, Award]
    villages: tuple[str, ...]
    removed: Mapping[int, SetAside]
    pond_points: int
    village_points: int
    ratings: tuple[Rating, ...]
    """From worst to best."""

    def rating(self, score: int) -> str:
        return [title for least, title in self.ratings if least is None or score >= least][-1]
