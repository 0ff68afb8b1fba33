"""Pergola's `Strategy`."""

from collections.abc import Callable, Sequence

from hedgerow.bots.network import Weights
from hedgerow.bots.strategy import Source
from hedgerow.engine.chance import Chance
from hedgerow.engine.progress import Progress, unwatched
from hedgerow.games.pergola.bot.evaluator import Evaluator
from hedgerow.games.pergola.bot.features import turns_left
from hedgerow.games.pergola.bot.planning import plan_after
from hedgerow.games.pergola.bot.reasons import change_of_plan, passed_over, reason
from hedgerow.games.pergola.bot.rollouts import roll_out
from hedgerow.games.pergola.bot.sources import sources
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.moves import END, Move
from hedgerow.games.pergola.rules.outlook import Outlook
from hedgerow.games.pergola.rules.state import PICKING, State

WIDTH = 4
"""Of the beam that plans the present turn."""
LAST_WIDTH = 200
"""Of the beam with which a play-out finishes a last turn, whose points can be known exactly."""


class PergolaStrategy:
    misjudgement = 2.5

    def __init__(self, game: Pergola) -> None:
        self.game = game
        self.evaluator = Evaluator(game, Weights.read("hedgerow.games.pergola.bot", "weights"))

    def choices(self, view: State) -> Sequence[Move]:
        return self.game.legal_moves(view)

    def preference(self, move: Move) -> int:
        return 0

    def appraise(self, view: State, chance: Chance, progress: Progress) -> dict[Move, float]:
        plans = {move: plan_after(self.evaluator, view, move, WIDTH, progress) for move in self.choices(view)}
        if view.owed == PICKING:
            return roll_out(self.evaluator, view, plans, chance, progress)
        return {move: plan.worth for move, plan in plans.items()}

    def overlooked(self, view: State, progress: Progress) -> dict[Move, int]:
        if turns_left(view):
            return {}
        outlook, missed = Outlook(self.game, view, whole=True), {}
        for move in self.choices(view):
            planned = plan_after(self.evaluator, view, move, WIDTH, progress).state
            gain = self.game.total(planned, view.seat) - self.game.total(view, view.seat)
            missed[move] = max(0, outlook.after(move).points - gain)
        return missed

    def glance(self, view: State, chance: Chance, progress: Progress) -> dict[Move, float]:
        return {
            move: plan_after(self.evaluator, view, move, 1, progress).worth for move in self.choices(view)
        }

    def quick_player(self, view: State, progress: Progress) -> Callable[[State], Sequence[Move]]:
        def play(seen: State) -> Sequence[Move]:
            # Only the turn in question is ever found half made, and it deserves more care than the rest.
            width = 1 if seen.owed == PICKING else WIDTH if turns_left(seen) else LAST_WIDTH
            plans = [plan_after(self.evaluator, seen, move, width, progress) for move in self.choices(seen)]
            return (*max(plans, key=lambda plan: plan.worth).moves, END)

        return play

    def forecast(self, view: State, after: State) -> float | None:
        # So little is hidden that the estimate's errors are the same in every future, and don't average out.
        return None

    def sources(self, view: State, end: State) -> dict[str, Source]:
        return sources(self.game, end.gardens[view.seat])

    def reason(self, view: State, move: Move) -> str:
        return reason(self.game, view, move, self._end_of_plan(view, move))

    def passed_over(self, view: State, move: Move) -> str:
        return passed_over(self.game, view, move) if view.owed == PICKING else ""

    def change_of_plan(self, before: State, made: Sequence[Move], view: State, move: Move) -> str:
        return change_of_plan(self.game, self._end_of_plan(before, made[0]), self._end_of_plan(view, move))

    def _end_of_plan(self, view: State, move: Move) -> State:
        ends = [plan_after(self.evaluator, view, move, WIDTH, unwatched).state]
        if not turns_left(view):
            ends.append(Outlook(self.game, view, whole=True).at_end(move))
        return max(ends, key=lambda end: self.game.total(end, view.seat))
