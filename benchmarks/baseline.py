"""The baseline for all that is pure computing: random play in python-chess."""

import random
from collections.abc import Callable
from functools import cache
from statistics import median
from time import process_time

import chess


def chess_game(seed: int) -> int:
    """List the legal moves and make one at random, for at most 200 steps. Returns the steps made."""
    board, choice = chess.Board(), random.Random(seed).choice
    for step in range(200):
        moves = list(board.legal_moves)
        if not moves:
            return step
        board.push(choice(moves))
    return 200


def steps_a_second(play: Callable[[int], int], first_seed: int = 0, seconds: float = 0.4) -> float:
    """Of processor time, over whole games on successive seeds."""
    began, steps, seed = process_time(), 0, first_seed
    while process_time() - began < seconds:
        steps += play(seed)
        seed += 1
    return steps / (process_time() - began)


@cache
def chess_rate() -> float:
    """Steps a second."""
    return median(steps_a_second(chess_game) for _ in range(5))
