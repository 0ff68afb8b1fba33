"""Village Green's `Strategy`."""

from collections.abc import Callable, Mapping, Sequence

from hedgerow.bots.network import Network, Weights
from hedgerow.bots.strategy import Source
from hedgerow.engine.chance import Chance
from hedgerow.engine.progress import Progress, unwatched
from hedgerow.games.village_green.bot.evaluator import Evaluator
from hedgerow.games.village_green.bot.features import Features
from hedgerow.games.village_green.bot.line_values import LineValues, all_line_values
from hedgerow.games.village_green.bot.planning import Effort, Planner, is_distinct, is_masked
from hedgerow.games.village_green.bot.prospects import Prospects
from hedgerow.games.village_green.bot.reasons import Reasons, change_of_plan
from hedgerow.games.village_green.bot.sources import sources
from hedgerow.games.village_green.rules.game import VillageGreen
from hedgerow.games.village_green.rules.legality import award_draws
from hedgerow.games.village_green.rules.moves import Cover, Discard, Finish, Move, Place, Refresh
from hedgerow.games.village_green.rules.state import BEFORE_ACTION, State

EFFORT = Effort(breadth=8, samples=8, ahead=4)
GLANCE = Effort(breadth=3, samples=2)
HASTE = Effort(breadth=2, samples=1)
CONFIDENCE_ALONE, CONFIDENCE_AT_TABLE = 100, 80

PATIENCE = 30
"""After this many rounds a bot only takes awards, which runs their deck out and so ends the game."""

_PACKAGE = "hedgerow.games.village_green.bot"
_PREFERENCES: dict[type, int] = {Place: 1, Discard: -1, Finish: -1}


class VillageGreenStrategy:
    misjudgement = 2.0

    def __init__(self, game: VillageGreen) -> None:
        self.game = game
        self._line_values: dict[bool, Mapping[str | None, LineValues]] = {}
        self._networks: dict[bool, Network] = {}

    def choices(self, view: State) -> Sequence[Move]:
        legal = self.game.legal_moves(view)
        return _overdue_draws(view) or [move for move in legal if is_distinct(move) and not is_masked(move)]

    def preference(self, move: Move) -> int:
        return _PREFERENCES.get(type(move), 0)

    def appraise(self, view: State, chance: Chance, progress: Progress) -> dict[Move, float]:
        planner, moves = self._planner(view, chance, progress), self.game.legal_moves(view)
        effort = _effort(view)
        plans = [planner.after(view, move, effort) for move in moves if is_distinct(move)]
        worth = {plan.moves[0]: plan.worth for plan in planner.reconsidered(view, plans, effort)}
        # Moves that differ only in an order were not searched, and are no worse than those that were.
        best = max(worth.values())
        refreshes = {move.deck: points for move, points in worth.items() if isinstance(move, Refresh)}
        return {
            move: refreshes[move.deck] if isinstance(move, Refresh) else worth.get(move, best)
            for move in moves
        }

    def glance(self, view: State, chance: Chance, progress: Progress) -> dict[Move, float]:
        planner = self._planner(view, chance, progress)
        return {move: planner.after(view, move, GLANCE).worth for move in self.choices(view)}

    def quick_player(self, view: State, progress: Progress) -> Callable[[State], Sequence[Move]]:
        # Counting the unseen cards only once saves a quarter of the time, and plays about as well.
        prospects = Prospects(self.game.components, self.line_values(view.solo, progress), view)

        def play(seen: State) -> Sequence[Move]:
            planner = self._planner(seen, Chance(0), progress, prospects)
            effort = HASTE if seen.phase in BEFORE_ACTION else EFFORT._replace(samples=2, ahead=0)
            moves = _overdue_draws(seen) or planner.shortlist(seen, effort)
            if seen.village.greens.count(None) > 1:
                moves = [move for move in moves if not isinstance(move, Cover | Refresh)] or moves
            return max(
                (planner.after(seen, move, effort) for move in moves), key=lambda plan: plan.worth
            ).moves

        return play

    def forecast(self, view: State, after: State) -> float | None:
        return None if after.ending else self._planner(view, Chance(0), unwatched).evaluator.worth(after)

    def sources(self, view: State, end: State) -> dict[str, Source]:
        return sources(self.game.components, view, end.villages[view.seat])

    def reason(self, view: State, move: Move) -> str:
        planner = self._planner(view, Chance(0), unwatched)
        return str(Reasons(planner.evaluator, view, planner.after(view, move, _effort(view)).moves))

    def overlooked(self, view: State, progress: Progress) -> dict[Move, int]:
        return {}

    def passed_over(self, view: State, move: Move) -> str:
        # A reason here already says what is hoped for later, in place of points now.
        return ""

    def change_of_plan(self, before: State, made: Sequence[Move], view: State, move: Move) -> str:
        plan = self._planner(before, Chance(0), unwatched).after(before, made[0], _effort(before)).moves
        return change_of_plan(plan, [*made, move], before, view)

    def line_values(self, solo: bool, progress: Progress) -> Mapping[str | None, LineValues]:
        if solo not in self._line_values:
            confidence = CONFIDENCE_ALONE if solo else CONFIDENCE_AT_TABLE
            self._line_values[solo] = all_line_values(self.game.components, confidence, progress)
        return self._line_values[solo]

    def _planner(
        self, view: State, chance: Chance, progress: Progress, prospects: Prospects | None = None
    ) -> Planner:
        features = Features(self.game, self.line_values(view.solo, progress), view, prospects)
        if view.solo not in self._networks:
            weights = Weights.read(_PACKAGE, "solo_weights" if view.solo else "table_weights")
            self._networks[view.solo] = Network(weights, features.of(view))
        return Planner(Evaluator(self.game, features, self._networks[view.solo], view), chance, progress)


def _overdue_draws(view: State) -> Sequence[Move]:
    overdue = not view.solo and view.turn >= PATIENCE * len(view.villages)
    return award_draws(view) if overdue and view.phase in BEFORE_ACTION else ()


def _effort(view: State) -> Effort:
    return EFFORT if view.solo else EFFORT._replace(ahead=0)
