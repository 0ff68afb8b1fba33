"""Each person's rating at one game, worked out from its results and never stored."""

from collections.abc import Mapping
from functools import cache
from math import sqrt
from typing import TYPE_CHECKING, NamedTuple

from hedgerow.engine.progress import Progress, unwatched
from hedgerow.history.bot_ratings import MIDDLE, SCALE, bot_ratings
from hedgerow.history.players import Identity
from hedgerow.storage.history import History, load_history, read_results
from hedgerow.storage.result import Result

if TYPE_CHECKING:
    from openskill.models import PlackettLuce

_FIRST_DOUBT = 300
_SETTLED_DOUBT = 110
_DRIFT = 12
"""The doubt that each game adds, so that a rating can follow a player who improves."""


class Rating(NamedTuple):
    """Where one game left a person."""

    mean: float = MIDDLE
    doubt: float = _FIRST_DOUBT
    """A standard deviation."""
    change: int = 0
    """In `points`, by that game."""

    @property
    def points(self) -> int:
        return round(self.mean)

    @property
    def provisional(self) -> bool:
        return self.doubt > _SETTLED_DOUBT


class RatedPlayer(NamedTuple):
    name: str
    ratings: list[Rating]
    """After each rated game, oldest first."""

    @property
    def rating(self) -> Rating:
        return self.ratings[-1]


class Ratings(NamedTuple):
    people: dict[Identity, RatedPlayer]
    """Whoever played last comes last."""
    after: dict[str, dict[int, Rating]]
    """By a result's id, and then by the seat of each person whom it rated."""


class _Step(NamedTuple):
    result: Result
    rated: list[tuple[int, Identity, Rating]]


_worked_out: dict[str, tuple[History, list[_Step], Ratings]] = {}
"""Each game's last reckoning. Its steps hold good for as long as the results are the same."""


def ratings(game: str, progress: Progress = unwatched) -> Ratings:
    """As the history now stands. Only the games from the first that has changed are rated anew."""
    history = load_history()
    source, known, found = _worked_out.get(game) or (None, [], Ratings({}, {}))
    if source is history:
        return found
    results = [result for result in reversed(read_results(game)) if len(result.seats) > 1]
    found, steps = Ratings({}, {}), []
    for done, result in enumerate(results):
        if done < len(known) and known[done].result is result:
            steps.append(known[done])
        else:
            progress(done / len(results))
            known = []
            steps.append(_Step(result, _rate(result, found.people)))
        after = found.after[result.id] = {}
        for seat, who, rating in steps[-1].rated:
            so_far = found.people.pop(who).ratings if who in found.people else []
            so_far.append(rating)
            found.people[who], after[seat] = RatedPlayer(result.seats[seat].name, so_far), rating
    _worked_out[game] = history, steps, found
    return found


def _rate(result: Result, people: Mapping[Identity, RatedPlayer]) -> list[tuple[int, Identity, Rating]]:
    """A tip leaves out only the player who took it, but a take-back shows the whole table what is to come."""
    bots = bot_ratings(result.game)
    table = [
        (number, Identity.of(seat), seat)
        for number, seat in enumerate(result.seats)
        if not seat.tips and (not seat.bot or seat.bot in bots)
    ]
    if result.take_backs or len(table) < 2 or all(who.bot for _, who, _ in table):
        return []
    before = [
        Rating(bots[who.bot], 0) if who.bot else people[who].rating if who in people else Rating()
        for _, who, _ in table
    ]
    # A tie-break can part two equal scores.
    finishes = [(seat.won, seat.score) for _, _, seat in table]
    ranks: list[float] = [sum(other >= finish for other in finishes) for finish in finishes]
    model = _model()
    after = model.rate([[model.rating(each.mean, each.doubt)] for each in before], ranks)
    return [
        (number, who, Rating(new.mu, new.sigma, round(new.mu) - old.points))
        for (number, who, _), old, (new,) in zip(table, before, after, strict=True)
        if not who.bot
    ]


@cache
def _model() -> "PlackettLuce":
    from openskill.models import PlackettLuce

    # This beta makes a game of two follow `win_chance`. The usual gamma would leave a rating in doubt
    # far longer than its results do.
    return PlackettLuce(beta=SCALE / sqrt(2), tau=_DRIFT, gamma=lambda *_: 1.0)
