"""The solver against plain exhaustive search, and the wait for a new puzzle."""

import resource
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from statistics import median
from time import process_time
from typing import TypeVar

from benchmarks.baseline import chess_rate
from benchmarks.figure import Figure
from hedgerow.engine.game import Game, Listing, M, S
from hedgerow.engine.progress import unwatched
from hedgerow.games import GAMES, load_plugin
from hedgerow.puzzles.hints import find_hints
from hedgerow.puzzles.ladder import read_ladder
from hedgerow.puzzles.puzzle import new_puzzle, prove
from hedgerow.puzzles.support import Level

T = TypeVar("T")

ALLOWANCE = 50_000
MASTER_ALLOWANCE = 125_000
"""In python-chess steps."""
MEGABYTES = 300
SEEDS = range(1, 16)
RACED = 4


def timed(work: Callable[[], T]) -> tuple[float, T]:
    began = process_time()
    result = work()
    return 1000 * (process_time() - began), result


def exhaustive(game: Game[S, M], state: S) -> int:
    if game.is_over(state):
        return game.total(state, 0)
    return max(exhaustive(game, game.advance(state, move)) for move in game.legal_moves(state))


def race(listing: Listing) -> Iterator[Figure]:
    """Over medium puzzles, which have two turns. The solver's time includes finding its line."""
    times = []
    for seed in SEEDS[:RACED]:
        puzzle = new_puzzle(load_plugin(listing.name).puzzles, Level.MEDIUM, seed)
        # Each gets a new plugin, and so empty caches.
        slow, best = timed(partial(exhaustive, load_plugin(listing.name).game, puzzle.start))
        quick, proved = timed(partial(prove, load_plugin(listing.name).puzzles, puzzle.code))
        assert (proved.turns, proved.best) == (2, best)
        times.append((slow, quick))
    name, against = f"{listing.title}, exhaustive search", "the solver's time"
    plain, solver = map(sum, zip(*times, strict=True))
    yield Figure(f"{name}, all puzzles", plain, "ms", solver, against, at_least=20)
    plain, solver = min(times, key=lambda pair: pair[0] / pair[1])
    yield Figure(f"{name}, closest puzzle", plain, "ms", solver, against)


def allowance(steps: int) -> tuple[float, str]:
    return 1000 * steps / chess_rate(), f"{steps:,} python-chess steps"


def slowest_hint(listing: Listing) -> Figure:
    """At the start of a master rung, where there is most to search."""
    times = []
    for entry in read_ladder(listing.name):
        if entry.level is Level.MASTER:
            plugin = load_plugin(listing.name)
            start = entry.puzzle(plugin.puzzles).start
            times.append(
                timed(partial(find_hints, plugin.puzzles, plugin.wording, entry.best, [start], unwatched))[0]
            )
    return Figure(
        f"{listing.title}, slowest first hint on a master rung",
        max(times),
        "ms",
        *allowance(ALLOWANCE),
        at_most=1,
    )


def peak_memory() -> Figure:
    for listing in GAMES:
        for level, seed in product((Level.HARD, Level.MASTER), SEEDS[:2]):
            command = ["puzzle", listing.name, "--level", level, "--seed", str(seed), "--json"]
            subprocess.run([sys.executable, "-m", "hedgerow", *command], check=True, capture_output=True)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (
        2**20 if sys.platform == "darwin" else 2**10
    )
    return Figure("Memory to make a hard or master puzzle", peak, "MB", MEGABYTES, "the limit", at_most=1)


def figures() -> Iterator[Figure]:
    yield peak_memory()
    for listing in GAMES:
        yield from race(listing)
        yield slowest_hint(listing)
        for level in Level:
            steps = MASTER_ALLOWANCE if level is Level.MASTER else ALLOWANCE
            times = [
                timed(partial(new_puzzle, load_plugin(listing.name).puzzles, level, s))[0] for s in SEEDS
            ]
            name = f"{listing.title}, median new {level} puzzle"
            yield Figure(name, median(times), "ms", *allowance(steps), at_most=1)
            if level is Level.MASTER:
                yield Figure(f"{listing.title}, slowest master puzzle", max(times), "ms", *allowance(steps))
