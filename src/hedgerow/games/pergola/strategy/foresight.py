"""Which tool to take, found by playing the next round on tables dealt to agree with the view."""

from collections.abc import Mapping
from operator import attrgetter

from hedgerow.engine.chance import Chance
from hedgerow.games.pergola.rules.moves import END, Move
from hedgerow.games.pergola.rules.state import State
from hedgerow.games.pergola.strategy.judge import Judge
from hedgerow.games.pergola.strategy.planning import Plan, plan_after
from hedgerow.search.pulse import Pulse

DEALS = 10
"""With one rival or none. A larger table has fewer, since each takes longer to play."""
HOPELESS = 2.5
"""A tool that looks this many points worse than the best is not played out."""
RIVALRY = 0.25
"""What a point for the rivals weighs, against one of the player's own."""

_WORTH = attrgetter("worth")


def foresee(
    judge: Judge, view: State, plans: Mapping[Move, Plan], chance: Chance, pulse: Pulse
) -> dict[Move, float]:
    """The worth of each plan. All are tried on the same deals, so that luck cancels out."""
    worth = {move: plan.worth for move, plan in plans.items()}
    best = max(worth.values())
    contenders = [move for move in plans if worth[move] > best - HOPELESS]
    if len(contenders) == 1:
        return worth
    deals = 2 * DEALS // max(2, len(view.gardens))
    totals = dict.fromkeys(contenders, 0.0)
    for _ in range(deals):
        dealt = judge.game.redeal(view, chance)
        for move in contenders:
            state = dealt
            for step in (*plans[move].moves, END):
                state = judge.game.advance(state, step)
            totals[move] += _next_round(judge, state, plans[move].worth, pulse)
    # The favourite keeps its first worth, so that those not played out can still be compared.
    favourite = totals[max(worth, key=worth.__getitem__)]
    return worth | {move: best + (total - favourite) / deals for move, total in totals.items()}


def _next_round(judge: Judge, state: State, own: float, pulse: Pulse) -> float:
    """The player's worth less a share of the rivals', after each has had one more quick turn."""
    game, rivals, theirs = judge.game, len(state.gardens) - 1, 0.0
    for played in range(rivals + 1):
        if state.over:
            break
        plan = max([plan_after(judge, state, pick, 1, pulse) for pick in game.list_moves(state)], key=_WORTH)
        if played < rivals:
            theirs += plan.worth / rivals
        else:
            own = plan.worth
        state = game.advance(plan.state, END)
    return own - RIVALRY * theirs
