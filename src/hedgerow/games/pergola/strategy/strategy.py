"""Pergola's `Strategy`."""

from collections.abc import Sequence

from hedgerow.engine.chance import Chance
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.moves import Move
from hedgerow.games.pergola.rules.state import PICKING, State
from hedgerow.games.pergola.strategy.foresight import foresee
from hedgerow.games.pergola.strategy.judge import Judge
from hedgerow.games.pergola.strategy.planning import plan_after
from hedgerow.games.pergola.strategy.reasons import reason
from hedgerow.search.network import Weights
from hedgerow.search.pulse import Pulse, unwatched

WIDTH = 4
"""Of the beam that plans the present turn."""


class PergolaStrategy:
    def __init__(self, game: Pergola) -> None:
        self.game = game
        self.judge = Judge(game, Weights.read("hedgerow.games.pergola.strategy", "weights"))

    def choices(self, view: State) -> Sequence[Move]:
        return self.game.list_moves(view)

    def keenness(self, move: Move) -> int:
        return 0

    def appraise(self, view: State, chance: Chance, pulse: Pulse) -> dict[Move, float]:
        plans = {move: plan_after(self.judge, view, move, WIDTH, pulse) for move in self.choices(view)}
        if view.owed == PICKING:
            return foresee(self.judge, view, plans, chance, pulse)
        return {move: plan.worth for move, plan in plans.items()}

    def reason(self, view: State, move: Move) -> str:
        return reason(self.game, view, move, plan_after(self.judge, view, move, WIDTH, unwatched).state)
