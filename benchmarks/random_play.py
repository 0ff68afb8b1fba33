"""Random play through the public API: list the moves, and apply one."""

import random
from collections.abc import Iterator
from functools import partial
from statistics import median

import hedgerow
from benchmarks.baseline import chess_game, steps_a_second
from benchmarks.figure import Figure
from hedgerow.engine.game import AnyGame
from hedgerow.games import GAMES

ROUNDS = 7


def random_game(game: AnyGame, seed: int) -> int:
    state, choice, steps = game.new(players=2, seed=seed), random.Random(seed).choice, 0
    while not game.is_over(state):
        state = game.apply(state, choice(game.legal_moves(state)))
        steps += 1
    return steps


def figures() -> Iterator[Figure]:
    for listing in GAMES:
        play = partial(random_game, hedgerow.load_game(listing.name))
        # Taking turns spreads any other load over both, and fresh seeds keep the caches honest.
        rates = [
            (steps_a_second(play, n * 10**6), steps_a_second(chess_game, n * 10**6)) for n in range(ROUNDS)
        ]
        ours, theirs = map(median, zip(*rates, strict=True))
        yield Figure(
            f"{listing.title}, random play", ours, "steps a second", theirs, "python-chess", at_least=2
        )
