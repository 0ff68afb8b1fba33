"""What many tests share: sessions, and positions reached by legal play."""

import random
from functools import cache

from hedgerow.drawing.board import ROOMY
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.painters.paint import paint
from hedgerow.drawing.palette import Look
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.drawing.text import wrap
from hedgerow.games import load_plugin
from hedgerow.match.seats import parse_seats
from hedgerow.sessions.game import GameSession

SIZES = [(80, 24), (140, 42)]
EVERY_SIZE = [(80, 24), (100, 30), (120, 30), (160, 35), (120, 36), (140, 42), (200, 55)]
PAINTERS = ["pixels", "blocks", "glyphs"]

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


def laid_out(board, size=(80, 24), painter="blocks"):
    """The board's scene in the room that a terminal of this size gives it."""
    roomy = size[0] >= ROOMY[0] and size[1] >= ROOMY[1]
    return board.lay_out(Rect(0, 0, size[0], size[1] - (5 if roomy else 6)), SpriteSizes(board.art, painter))


def painted(board, size=(80, 24), look=None):
    look = look or Look()
    return Painted(laid_out(board, size, look.painter), look)


class Painted:
    """A scene, with the canvas that it gives."""

    def __init__(self, scene, look=None):
        self.scene, self.canvas = scene, paint(scene, look or Look())
        self.area, self.targets, self.cut = scene.area, scene.targets, self.canvas.cut
        self.target_at, self.place_of = scene.target_at, scene.place_of
        self.segments = self.canvas.segments

    def __str__(self):
        return str(self.canvas)


def prompt_rows(board, size=(80, 24)):
    return [row for line in board.prompt().lines for row in wrap(line, size[0] - 2)]
