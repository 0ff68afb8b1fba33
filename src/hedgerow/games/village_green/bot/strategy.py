"""Village Green's `Strategy`."""

from collections.abc import Mapping, Sequence
from functools import cache

from hedgerow.bots.network import Network, Weights
from hedgerow.engine.chance import Chance
from hedgerow.engine.progress import Progress, unwatched
from hedgerow.games.village_green.bot.evaluator import Evaluator
from hedgerow.games.village_green.bot.line_values import LineValues, all_hopes
from hedgerow.games.village_green.bot.planning import Effort, Planner, is_distinct, is_masked
from hedgerow.games.village_green.bot.reasons import Reasons
from hedgerow.games.village_green.rules.game import VillageGreen
from hedgerow.games.village_green.rules.legality import award_draws
from hedgerow.games.village_green.rules.moves import Discard, Finish, Move, Place, Refresh
from hedgerow.games.village_green.rules.state import BEFORE_ACTION, State

EFFORT = Effort(breadth=8, samples=8, ahead=4)
FAITH_ALONE, FAITH_AT_TABLE = 100, 80

PATIENCE = 30
"""After this many rounds a bot only takes awards, which runs their deck out and so ends the game."""

_KEENNESS: dict[type, int] = {Place: 1, Discard: -1, Finish: -1}


class VillageGreenStrategy:
    def __init__(self, game: VillageGreen) -> None:
        self.game = game
        self._line_values: dict[bool, Mapping[str | None, LineValues]] = {}

    def choices(self, view: State) -> Sequence[Move]:
        overdue = not view.solo and view.turn >= PATIENCE * len(view.villages)
        if overdue and view.phase in BEFORE_ACTION and (draws := award_draws(view)):
            return draws
        return [move for move in self.game.list_moves(view) if is_distinct(move) and not is_masked(move)]

    def keenness(self, move: Move) -> int:
        return _KEENNESS.get(type(move), 0)

    def appraise(self, view: State, chance: Chance, progress: Progress) -> dict[Move, float]:
        planner, moves = self._planner(view, chance, progress), self.game.list_moves(view)
        effort = _effort(view)
        plans = [planner.after(view, move, effort) for move in moves if is_distinct(move)]
        worth = {plan.moves[0]: plan.worth for plan in planner.reconsidered(view, plans, effort)}
        # Moves that differ only in an order were not searched, and are no worse than those that were.
        best = max(worth.values())
        refreshes = {move.pile: points for move, points in worth.items() if isinstance(move, Refresh)}
        return {
            move: refreshes[move.pile] if isinstance(move, Refresh) else worth.get(move, best)
            for move in moves
        }

    def reason(self, view: State, move: Move) -> str:
        planner = self._planner(view, Chance(0), unwatched)
        return Reasons(planner.evaluator, view).of(planner.after(view, move, _effort(view)).moves)

    def line_values(self, solo: bool, progress: Progress) -> Mapping[str | None, LineValues]:
        if solo not in self._line_values:
            faith = FAITH_ALONE if solo else FAITH_AT_TABLE
            self._line_values[solo] = all_hopes(self.game.components, faith, progress)
        return self._line_values[solo]

    def _planner(self, view: State, chance: Chance, progress: Progress) -> Planner:
        network = _network("solo" if view.solo else "table")
        return Planner(
            Evaluator(self.game, self.line_values(view.solo, progress), network, view), chance, progress
        )


def _effort(view: State) -> Effort:
    return EFFORT if view.solo else EFFORT._replace(ahead=0)


@cache
def _network(name: str) -> Network:
    return Network(Weights.read("hedgerow.games.village_green.bot", f"{name}_weights"))
