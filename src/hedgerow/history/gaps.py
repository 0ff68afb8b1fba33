"""Where a player's points come from, beside the expert's. `tuning/expert_figures.py` makes `expert/`."""

import json
from collections import Counter
from collections.abc import Mapping
from functools import cache
from math import fsum, hypot, sqrt
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from hedgerow.history.players import Player
from hedgerow.storage.result import SeatResult

FEWEST_GAMES = 5
"""With fewer, no gap is called clear."""
_CLEAR = 3
"""Standard errors. Two would not do, since up to eleven gaps are looked at."""
_LEAST_GAP = 1.0


class ExpertFigures(NamedTuple):
    """The expert's points by kind, at one size of table."""

    games: int
    means: Mapping[str, float]
    errors: Mapping[str, float]
    """The standard error of each mean."""


@cache
def expert_figures(game: str) -> Mapping[int, ExpertFigures]:
    """By the number of players. Empty for a game that has not been measured."""
    path = Path(__file__).with_name("expert") / f"{game}.json"
    tables = json.loads(path.read_bytes())["tables"] if path.is_file() else {}
    return {int(players): ExpertFigures(**figures) for players, figures in tables.items()}


def comparable(seat: SeatResult, expert: ExpertFigures | None) -> bool:
    """Whether its points were kept by the same kinds as the expert's."""
    return expert is not None and seat.by_kind.keys() == expert.means.keys()


class Gap(NamedTuple):
    kind: str
    mean: float
    lead: float
    """Over the expert, in points a game."""
    clear: bool
    """Whether it is too large to be luck."""


class Comparison(NamedTuple):
    gaps: list[Gap]
    games: int
    left_out: int

    @property
    def trailing(self) -> list[Gap]:
        """The clear shortfalls, largest first."""
        return sorted((gap for gap in self.gaps if gap.clear and gap.lead < 0), key=lambda gap: gap.lead)


def compare(player: Player, expert: Mapping[int, ExpertFigures]) -> Comparison:
    """Set each of the player's games against the expert's means at a table of the same size."""
    seats = zip(player.seats, player.table_sizes, strict=True)
    games = [(seat.by_kind, size) for seat, size in seats if comparable(seat, expert.get(size))]
    count, sizes = len(games), Counter(size for _, size in games)

    def gap(kind: str) -> Gap:
        leads = [points[kind] - expert[size].means[kind] for points, size in games]
        lead = fmean(leads)
        spread = sqrt(fsum((each - lead) ** 2 for each in leads) / max(1, count - 1))
        theirs = (expert[size].errors[kind] * played / count for size, played in sizes.items())
        noise = _CLEAR * hypot(spread / sqrt(count), *theirs)
        clear = count >= FEWEST_GAMES and abs(lead) >= max(_LEAST_GAP, noise)
        return Gap(kind, fmean([points[kind] for points, _ in games]), lead, clear)

    kinds = expert[games[0][1]].means if games else ()
    return Comparison([*map(gap, kinds)], count, len(player.seats) - count)
