"""The bots. Each decides from a view and a seeded chance, and from nothing else.

The expert's play sets the daily deal's par. Before changing it, see "Keeping old files working" in
docs/architecture.md.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from hedgerow.bots.outcomes import TurnOutcome, outcomes
from hedgerow.bots.strategy import Strategy
from hedgerow.engine.chance import Chance
from hedgerow.engine.errors import BadArgument
from hedgerow.engine.game import Game, M, S
from hedgerow.engine.progress import Progress, unwatched

MOST_OUTCOMES = 20_000
"""Edited data can give one turn millions of endings. The greedy bot looks at no more than this."""
OVERLOOKED = 0.35
"""The chance that the beginner forgets a row of the score pad, at each decision."""


def chance_for(seed: int, moves_made: int) -> Chance:
    """The randomness for one decision. A bot, a tip and the review share it, so that they agree."""
    return Chance(f"{seed}/{moves_made}")


def choose(
    bot: str,
    game: Game[S, M],
    strategy: Strategy[S, M],
    view: S,
    chance: Chance,
    progress: Progress = unwatched,
) -> M:
    """The bot's move for the seat to move, whose view this is."""
    if bot == "random":
        return chance.choice(game.legal_moves(view))
    if bot not in ("beginner", "greedy", "skilled", "expert"):
        raise BadArgument(f"there is no bot called {bot}")
    choices = strategy.choices(view)
    if len(choices) == 1:
        return choices[0]
    if bot == "beginner":
        return _forgetful(game, strategy, view, chance, progress)
    if bot == "greedy":
        return _greediest(game, strategy, view, chance, progress)
    if bot == "skilled":
        worth = strategy.glance(view, chance, progress)
        return max(choices, key=lambda move: worth[move] + strategy.misjudgement * chance.fraction())
    return best_of(choices, strategy.appraise(view, chance, progress))


def best_of(choices: Sequence[M], worth: Mapping[M, float]) -> M:
    """The first of the moves that are worth most."""
    return max(choices, key=worth.__getitem__)


def _greediest(game: Game[S, M], strategy: Strategy[S, M], view: S, chance: Chance, progress: Progress) -> M:
    seat = game.to_move(view)

    def rank(outcome: TurnOutcome[S, M]) -> tuple[int, int, float]:
        return game.total(outcome.state, seat), _preference(strategy, outcome), chance.fraction()

    return max(_endings(game, strategy, view, progress), key=rank).moves[0]


def _forgetful(game: Game[S, M], strategy: Strategy[S, M], view: S, chance: Chance, progress: Progress) -> M:
    """Greedy, but blind to gains in some rows of the score pad. It sees every loss, so it does no harm."""
    seat = game.to_move(view)
    forgotten = [category for category in game.categories if chance.fraction() < OVERLOOKED]
    before = _by_category(game, view, seat)
    endings = [(game.total(each.state, seat), each) for each in _endings(game, strategy, view, progress)]
    noticed: list[tuple[tuple[int, int, float], M]] = []
    for total, ending in sorted(endings, key=lambda pair: -pair[0]):
        # Itemising is slow, and an ending never seems better than it is.
        if noticed and total < noticed[-1][0][0]:
            break
        progress(0.0)
        gains = _by_category(game, ending.state, seat) - before
        seeming = total - sum(gains[category] for category in forgotten)
        rank = seeming, _preference(strategy, ending), chance.fraction()
        if not noticed or rank > noticed[-1][0]:
            noticed.append((rank, ending.moves[0]))
    return noticed[-1][1]


def _endings(
    game: Game[S, M], strategy: Strategy[S, M], view: S, progress: Progress
) -> Iterator[TurnOutcome[S, M]]:
    def choices(state: S) -> Sequence[M]:
        progress(0.0)
        return strategy.choices(state)

    return islice(outcomes(game, view, choices), MOST_OUTCOMES)


def _preference(strategy: Strategy[S, M], outcome: TurnOutcome[S, M]) -> int:
    return sum(map(strategy.preference, outcome.moves))


def _by_category(game: Game[S, M], state: S, seat: int) -> Counter[str]:
    points: Counter[str] = Counter()
    for line in game.scores(state)[seat].lines:
        points[line.category] += line.points
    return points
