"""How long the expert thinks over a whole turn, all its decisions together."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import median
from time import process_time

from benchmarks.baseline import chess_rate
from benchmarks.figure import Figure
from hedgerow.bots.levels import choose
from hedgerow.engine.chance import Chance
from hedgerow.engine.game import M, S
from hedgerow.games import GAMES, load_plugin
from hedgerow.plugin import GamePlugin

ALLOWANCE = 7_500
"""In python-chess steps."""


def turn_times(plugin: GamePlugin[S, M], players: int, seed: int) -> list[float]:
    game, state = plugin.game, plugin.game.new(players, seed)
    chance = Chance(seed)
    seconds: dict[int, float] = defaultdict(float)
    while not game.is_over(state):
        began = process_time()
        move = choose("expert", game, plugin.strategy, game.view(state, game.to_move(state)), chance)
        seconds[game.turn(state)] += process_time() - began
        state = game.apply(state, move)
    return list(seconds.values())


def figures() -> Iterator[Figure]:
    allowed, against = 1000 * ALLOWANCE / chess_rate(), f"{ALLOWANCE:,} python-chess steps"
    for listing in GAMES:
        # A new plugin has empty caches, so the slow first turn is counted.
        plugin = load_plugin(listing.name)
        tables = (1, 1, 2, 2, plugin.game.player_counts[-1])
        times = [
            1000 * each for seed, players in enumerate(tables) for each in turn_times(plugin, players, seed)
        ]
        yield Figure(
            f"{listing.title}, expert's median turn", median(times), "ms", allowed, against, at_most=1
        )
        yield Figure(f"{listing.title}, expert's worst turn", max(times), "ms", allowed, against, at_most=7)
