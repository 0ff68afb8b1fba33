"""What a move costs, with its save and its log, late in a very long game."""

import os
import tempfile
from collections.abc import Iterator
from statistics import median
from time import perf_counter

from benchmarks.figure import Figure
from hedgerow.games import load_plugin
from hedgerow.match.seats import parse_seats
from hedgerow.sessions.game import GameSession

USUAL = 60
"""About the moves in a game of Village Green for two. Only that game can go on for ever."""
SAMPLES = 60


def discarding(match):
    legal = match.game.legal_moves(match.state)
    return next(move for move in legal if str(move).startswith(("draw green", "discard")))


def after(moves: int) -> GameSession:
    session = GameSession.begin(load_plugin("village-green"), parse_seats(["Ann", "Ben"]), seed=1)
    while len(session.match.steps) < moves:
        session.match.play(discarding(session.match))
    session.log()
    return session


def one_move(session: GameSession) -> float:
    move, began = discarding(session.match), perf_counter()
    session.play(move)
    session.log()
    return 1000 * (perf_counter() - began)


def figures() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as home:
        os.environ["HEDGEROW_HOME"] = home
        early, late = after(0), after(10 * USUAL)
        value, baseline = map(
            median, zip(*[(one_move(late), one_move(early)) for _ in range(SAMPLES)], strict=True)
        )
        yield Figure("A move in a game ten times as long", value, "ms", baseline, "a usual game's", at_most=2)
