"""Casual solo play, which is where puzzles come from. It owes nothing to the bots, so they may change."""

from hedgerow.engine.chance import Chance
from hedgerow.engine.game import Game, M, S
from hedgerow.puzzles.solver import Rule

_WHIM = 0.2
"""How often a move is picked at random rather than for its points."""


def random_play(game: Game[S, M], chance: Chance, turns: int, shunned: Rule[S, M] | None = None) -> S | None:
    """A new solo game after some turns, or None if it didn't last that long."""
    state = game.start(1, game.shuffle(1, chance))
    while game.turn(state) < turns:
        # Sorted, since the order in which the rules list moves is not promised.
        moves = sorted(game.legal_moves(state), key=str)
        moves = [move for move in moves if not (shunned and shunned(state, move))]
        if not moves:
            return None
        if len(moves) > 1 and chance.fraction() >= _WHIM:
            totals = [game.total(game.advance(state, move), 0) for move in moves]
            most = max(totals)
            moves = [move for move, total in zip(moves, totals, strict=True) if total == most]
        state = game.advance(state, chance.choice(moves))
    return None if game.is_over(state) else state
