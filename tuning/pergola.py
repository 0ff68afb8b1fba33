"""Quick games of Pergola to learn from."""

from hedgerow.bots.network import Weights
from hedgerow.engine.chance import Chance
from hedgerow.engine.progress import unwatched
from hedgerow.games import load_plugin
from hedgerow.games.pergola.bot.evaluator import Evaluator
from hedgerow.games.pergola.bot.features import Features, turns_left
from hedgerow.games.pergola.bot.planning import plan_after
from hedgerow.games.pergola.rules.moves import END
from tuning.fitting import Episode, Sample

TABLES = (2, 1, 2, 3, 2, 1, 2, 4)
EXPLORATION = 1.0
"""Up to this many points are added to each tool's worth, so that near misses get tried too."""


class PergolaSelfPlay:
    file = "pergola/bot/weights.json"

    def __init__(self) -> None:
        self.game = load_plugin("pergola").game
        self.features = Features(self.game.components)
        self.inputs = self.features.of(self.game.new(1, 0))

    def play(self, weights: Weights, seeds: range) -> list[Episode]:
        evaluator = Evaluator(self.game, weights)
        return [episode for seed in seeds for episode in self._episodes(evaluator, seed)]

    def _episodes(self, evaluator: Evaluator, seed: int) -> list[Episode]:
        game, chance, players = self.game, Chance(f"whims {seed}"), TABLES[seed % len(TABLES)]
        state = game.new(players, seed)
        samples: list[list[Sample]] = [[] for _ in range(players)]
        while not game.is_over(state):
            # No plan looks past its own turn, so it reads nothing that a view would mask.
            plans = [plan_after(evaluator, state, pick, 1, unwatched) for pick in game.legal_moves(state)]
            state = max(plans, key=lambda plan: plan.worth + EXPLORATION * chance.fraction()).state
            if turns_left(state):
                features = self.features.of(state)
                samples[state.seat].append(Sample(game.total(state, state.seat), features))
            state = game.advance(state, END)
        return [Episode(seen, game.total(state, seat)) for seat, seen in enumerate(samples)]
