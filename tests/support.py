"""What many tests share: sessions, and positions reached by legal play."""

import random
from functools import cache

from hedgerow.drawing.board import ROOMY
from hedgerow.drawing.canvas import Canvas
from hedgerow.drawing.palette import Look
from hedgerow.drawing.text import wrap
from hedgerow.games import load_plugin
from hedgerow.match.seats import parse_seats
from hedgerow.sessions.game import GameSession

SIZES = [(80, 24), (140, 42)]

plugin_of = cache(load_plugin)


def sit(game, players="Ann,Ben", seed=1, options=None, path=None):
    return GameSession.begin(plugin_of(game), parse_seats(players.split(",")), options, seed, path)


def patient_move(game, state, rng):
    """A random move that mostly avoids awards, since uniform play nearly always ends on the award deck."""
    moves = game.legal_moves(state)
    others = [move for move in moves if "award" not in str(move) and str(move) != "finish"]
    return rng.choice(others if others and rng.random() < 0.9 else moves)


def uniform_move(game, state, rng):
    return rng.choice(game.legal_moves(state))


def playthrough(game, players, seed, policy=patient_move):
    """Each (state, move) of one whole game."""
    rng, state = random.Random(seed), game.new(players=players, seed=seed)
    while not game.is_over(state):
        move = policy(game, state, rng)
        yield state, move
        state = game.apply(state, move)


def play_on(match, moves=10**6, seed=0):
    """Make up to this many choices in a match."""
    rng = random.Random(seed)
    for _ in range(moves):
        if match.over:
            break
        match.play(patient_move(match.game, match.state, rng))
    return match


def painted(board, size=(80, 24), look=None):
    """The canvas that a terminal of this size gives the board, once painted."""
    roomy = size[0] >= ROOMY[0] and size[1] >= ROOMY[1]
    canvas = Canvas(size[0], size[1] - (5 if roomy else 6), look or Look())
    board.paint(canvas, canvas.area)
    return canvas


def prompt_rows(board, size=(80, 24)):
    return [row for line in board.prompt().lines for row in wrap(line, size[0] - 2)]
