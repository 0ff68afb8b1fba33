"""What many tests share: the screen without Textual, and positions reached by legal play."""

import random
from functools import cache

from hedgerow.cli.options import registry_for
from hedgerow.drawing.palette import Look
from hedgerow.engine.progress import unwatched
from hedgerow.games import load_plugin
from hedgerow.match.seats import parse_seats
from hedgerow.sessions.game import GameSession
from hedgerow.storage.settings import Settings
from hedgerow.tui.menu import MainMenu
from hedgerow.tui.shell import Shell
from hedgerow.tui.table import Table

SIZES = [(80, 24), (140, 42)]

plugin_of = cache(load_plugin)


class Screen:
    """A real shell whose jobs and timers wait until `settle` runs them."""

    def __init__(self, *scenes, size=(80, 24), look=None, data=None, settings=None):
        self.shell = Shell(registry_for(data), settings or Settings(), look or Look())
        self.shell.runner = self
        self.shell.resize(*size)
        self.jobs = []
        self.stopped = False
        for scene in (MainMenu(), *scenes):
            self.shell.push(scene)

    def start_job(self, job):
        self.jobs.append(job)

    def delay_job(self, job, seconds):
        self.jobs.append(job)

    def stop(self):
        self.stopped = True

    def step(self):
        """Run the oldest waiting job."""
        job = self.jobs.pop(0)
        if job.cancelled:
            return
        try:
            result = job.work(unwatched)
        except Exception as error:
            self.shell.finish_job(job, error=error)
        else:
            self.shell.finish_job(job, result)

    def settle(self):
        while self.jobs:
            self.step()
        return self

    def press(self, *keys):
        for key in keys:
            self.shell.press(key)
        return self

    def type(self, text):
        return self.press(*("space" if char == " " else char for char in text))

    def click(self, text):
        """Click the first place where these words show."""
        y, row = next((y, row) for y, row in enumerate(self.text.split("\n")) if text in row)
        self.shell.point(row.index(text), y, click=True)
        return self

    @property
    def top(self):
        return self.shell.top

    @property
    def canvas(self):
        return self.shell.frame()

    @property
    def text(self):
        return str(self.canvas)

    @property
    def prose(self):
        """The text with line breaks and box edges ignored, for finding a sentence that may wrap."""
        return " ".join(self.text.replace("║", " ").split())


def sit(game, players="Ann,Ben", seed=1, options=None, path=None):
    return GameSession.begin(plugin_of(game), parse_seats(players.split(",")), options, seed, path)


def at_table(game, players="Ann,Ben", seed=1, options=None, **screen):
    return Screen(Table(sit(game, players, seed, options)), **screen)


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
