"""Which tool to take, found by playing the next round on tables dealt to agree with the view."""

from collections.abc import Mapping
from operator import attrgetter

from hedgerow.engine.chance import Chance
from hedgerow.engine.progress import Progress
from hedgerow.games.pergola.bot.evaluator import Evaluator
from hedgerow.games.pergola.bot.planning import Plan, plan_after
from hedgerow.games.pergola.rules.moves import END, Move
from hedgerow.games.pergola.rules.state import State

DEALS = 10
"""With one rival or none. A larger table has fewer, since each takes longer to play."""
HOPELESS = 2.5
"""A tool that looks this many points worse than the best is not played out."""
RIVALRY = 0.25
"""What a point for the rivals weighs, against one of the player's own."""

_WORTH = attrgetter("worth")


def roll_out(
    evaluator: Evaluator, view: State, plans: Mapping[Move, Plan], chance: Chance, progress: Progress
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
        dealt = evaluator.game.redeal(view, chance)
        for move in contenders:
            state = dealt
            for planned in (*plans[move].moves, END):
                state = evaluator.game.advance(state, planned)
            totals[move] += _next_round(evaluator, state, plans[move].worth, progress)
    # The favourite keeps its first worth, so that those not played out can still be compared.
    favourite = totals[max(worth, key=worth.__getitem__)]
    return worth | {move: best + (total - favourite) / deals for move, total in totals.items()}


def _next_round(evaluator: Evaluator, state: State, own: float, progress: Progress) -> float:
    """The player's worth less a share of the rivals', after each has had one more quick turn."""
    game, rivals, theirs = evaluator.game, len(state.gardens) - 1, 0.0
    for played in range(rivals + 1):
        if state.over:
            break
        plan = max(
            [plan_after(evaluator, state, pick, 1, progress) for pick in game.legal_moves(state)], key=_WORTH
        )
        if played < rivals:
            theirs += plan.worth / rivals
        else:
            own = plan.worth
        state = game.advance(plan.state, END)
    return own - RIVALRY * theirs
