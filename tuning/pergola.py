"""Quick games of Pergola to learn from."""

from hedgerow.bots.network import Weights
from hedgerow.engine.chance import Chance
from hedgerow.engine.progress import unwatched
from hedgerow.games import load_plugin
from hedgerow.games.pergola.bot.evaluator import Evaluator
from hedgerow.games.pergola.bot.features import GROUPS, Features, parts, turns_left
from hedgerow.games.pergola.bot.planning import plan_after
from hedgerow.games.pergola.rules.moves import END
from tuning.fitting import Record, Sighting

TABLES = (2, 1, 2, 3, 2, 1, 2, 4)
WHIM = 1.0
"""Up to this many points are added to each tool's worth, so that near misses get tried too."""


class PergolaSchool:
    file = "pergola/strategy/weights.json"
    groups = GROUPS

    def __init__(self) -> None:
        self.game = load_plugin("pergola").game
        self.features = Features(self.game.components)

    def play(self, weights: Weights, seeds: range) -> list[Record]:
        evaluator = Evaluator(self.game, weights)
        return [record for seed in seeds for record in self._records(evaluator, seed)]

    def _records(self, evaluator: Evaluator, seed: int) -> list[Record]:
        game, chance, players = self.game, Chance(f"whims {seed}"), TABLES[seed % len(TABLES)]
        state = game.new(players, seed)
        sightings: list[list[Sighting]] = [[] for _ in range(players)]
        while not game.is_over(state):
            # No plan looks past its own turn, so it reads nothing that a view would mask.
            plans = [plan_after(evaluator, state, pick, 1, unwatched) for pick in game.list_moves(state)]
            state = max(plans, key=lambda plan: plan.worth + WHIM * chance.fraction()).state
            if turns_left(state):
                groups = zip(GROUPS, parts(state), strict=True)
                features = {group: getattr(self.features, group)(*part) for group, part in groups}
                sightings[state.seat].append(Sighting(game.total(state, state.seat), features))
            state = game.advance(state, END)
        return [Record(seen, game.total(state, seat)) for seat, seen in enumerate(sightings)]
