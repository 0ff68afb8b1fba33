"""Quick games of Village Green to learn from."""

from typing import TypeVar

from hedgerow.bots.network import Network, Weights
from hedgerow.engine.chance import Chance
from hedgerow.engine.progress import unwatched
from hedgerow.games import load_plugin
from hedgerow.games.village_green.bot.evaluator import Evaluator
from hedgerow.games.village_green.bot.features import Features
from hedgerow.games.village_green.bot.planning import Effort, Plan, Planner
from hedgerow.games.village_green.bot.strategy import PATIENCE, VillageGreenStrategy
from hedgerow.games.village_green.rules.awards import HIDDEN_AWARD
from hedgerow.games.village_green.rules.greens import HIDDEN
from hedgerow.games.village_green.rules.moves import Cover, Refresh
from hedgerow.games.village_green.rules.state import State
from tuning.fitting import Episode, Sample

T = TypeVar("T")

EFFORT = Effort(breadth=3, samples=3)


class VillageGreenSelfPlay:
    def __init__(self, name: str, tables: tuple[int, ...]) -> None:
        self.file = f"village_green/bot/{name}_weights.json"
        self.tables = tables
        self.game = load_plugin("village-green").game
        self.strategy = VillageGreenStrategy(self.game)
        start = self.game.new(tables[0], 0)
        self.inputs = self._features(start).of(start)

    def play(self, weights: Weights, seeds: range) -> list[Episode]:
        network = Network(weights, self.inputs)
        return [episode for seed in seeds for episode in self._episodes(network, seed)]

    def _episodes(self, network: Network, seed: int) -> list[Episode]:
        game, chance, players = self.game, Chance(f"whims {seed}"), self.tables[seed % len(self.tables)]
        state = game.new(players, seed)
        samples: list[list[Sample]] = [[] for _ in range(players)]
        while not game.is_over(state) and state.turn < PATIENCE * players:
            before, seat = state, state.seat
            view = game.view(state, seat)
            evaluator = Evaluator(game, self._features(view), network, view)
            planner = Planner(evaluator, chance, unwatched)
            plans = []
            while state.turn == before.turn and not game.is_over(state):
                plans.append(self._plan(planner, game.view(state, seat), chance))
                for move in plans[-1].moves:
                    state = game.apply(state, move)
            if not state.ending:
                foreseen = state._replace(
                    green_row=_half_masked(state.green_row, before.green_row, HIDDEN, chance),
                    award_row=_half_masked(state.award_row, before.award_row, HIDDEN_AWARD, chance),
                )
                luck = evaluator.worth(foreseen) - plans[0].worth
                samples[seat].append(Sample(evaluator.lead(state), evaluator.features.of(foreseen), luck))
        return [Episode(seen, self._lead(state, seat)) for seat, seen in enumerate(samples) if seen]

    def _features(self, view: State) -> Features:
        return Features(self.game, self.strategy.line_values(view.solo, unwatched), view)

    def _plan(self, planner: Planner, view: State, chance: Chance) -> Plan:
        moves = planner.shortlist(view, EFFORT)
        # Weighing the village card takes longer than all the rest, so until the end it is done now and then.
        if view.village.greens.count(None) > 2 and chance.below(3):
            moves = [move for move in moves if not isinstance(move, Cover | Refresh)]
        return max((planner.after(view, move, EFFORT) for move in moves), key=lambda plan: plan.worth)

    def _lead(self, state: State, seat: int) -> int:
        totals = [self.game.total(state, each) for each in range(len(state.villages))]
        return totals.pop(seat) - max(totals, default=0)


def _half_masked(row: tuple[T, ...], before: tuple[T, ...], mask: T, chance: Chance) -> tuple[T, ...]:
    """A plan is judged before the row is refilled, so the network must know what a masked card is worth."""
    return tuple(card if card in before or chance.below(2) else mask for card in row)
