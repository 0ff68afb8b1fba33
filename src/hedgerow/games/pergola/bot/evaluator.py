"""What a garden is likely to score by the end of the game."""

from collections.abc import Callable, Hashable
from functools import lru_cache

from hedgerow.bots.network import Network, Weights
from hedgerow.games.pergola.bot.features import GROUPS, Features, parts, turns_left
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.homes import REMEMBERED
from hedgerow.games.pergola.rules.state import State


class Evaluator:
    def __init__(self, game: Pergola, weights: Weights) -> None:
        self.game = game
        self._features = Features(game.components)
        self._network = Network(weights, self._features.of(game.new(players=1, seed=0)))
        self._shares = [self._remembered_share(group) for group in GROUPS]

    def worth(self, state: State) -> float:
        """The mover's points, and those to be expected in their later turns."""
        points = self.game.scorer.total(state.garden)
        if not turns_left(state):
            return points
        shares = [share(part) for share, part in zip(self._shares, parts(state), strict=True)]
        return points + self._network.points(sum(shares))

    def _remembered_share(self, group: str) -> Callable[[tuple[Hashable, ...]], int]:
        features = getattr(self._features, group)
        return lru_cache(REMEMBERED)(lambda part: self._network.share(group, features(*part)))
