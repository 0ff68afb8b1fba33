"""The three bots. Each decides from a view and a seeded chance, and from nothing else."""

from collections.abc import Mapping, Sequence
from itertools import islice

from hedgerow.bots.outcomes import TurnOutcome, outcomes
from hedgerow.bots.strategy import Strategy
from hedgerow.engine.chance import Chance
from hedgerow.engine.errors import BadArgument
from hedgerow.engine.game import Game, M, S
from hedgerow.engine.progress import Progress, unwatched

MOST_OUTCOMES = 20_000
"""Edited data can give one turn millions of endings. The greedy bot looks at no more than this."""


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
    if bot not in ("greedy", "expert"):
        raise BadArgument(f"there is no bot called {bot}")
    choices = strategy.choices(view)
    if len(choices) == 1:
        return choices[0]
    if bot == "greedy":
        return _greediest(game, strategy, view, chance, progress)
    return best_of(choices, strategy.appraise(view, chance, progress))


def best_of(choices: Sequence[M], worth: Mapping[M, float]) -> M:
    """The first of the moves that are worth most."""
    return max(choices, key=worth.__getitem__)


def _greediest(game: Game[S, M], strategy: Strategy[S, M], view: S, chance: Chance, progress: Progress) -> M:
    seat = game.to_move(view)

    def choices(state: S) -> Sequence[M]:
        progress(0.0)
        return strategy.choices(state)

    def rank(outcome: TurnOutcome[S, M]) -> tuple[int, int, float]:
        return (
            game.total(outcome.state, seat),
            sum(map(strategy.preference, outcome.moves)),
            chance.fraction(),
        )

    return max(islice(outcomes(game, view, choices), MOST_OUTCOMES), key=rank).moves[0]
