"""What holds for the bots in every game."""

import os
import subprocess
import sys

import pytest

from hedgerow.bots.coach import tip
from hedgerow.bots.levels import choose
from hedgerow.engine.chance import Chance
from hedgerow.match.seats import BOTS
from tests.bots.support import GAMES, bot_game, bot_move, bot_turn, edited_plugin
from tests.support import playthrough, plugin_of


def decisions(game, players, seed, count):
    states = [state for state, _ in playthrough(game, players, seed) if len(game.legal_moves(state)) > 1]
    return states[:: max(1, len(states) // count)]


@pytest.mark.parametrize("players", [1, 2, 4])
@pytest.mark.parametrize("name", GAMES)
def test_redealing_all_that_is_hidden_changes_no_move_or_tip(name, players):
    plugin = plugin_of(name)
    game = plugin.game
    for number, state in enumerate(decisions(game, players, seed=3, count=4)):
        seat = game.to_move(state)
        other = game.redeal(game.view(state, seat), Chance(number))
        for bot in ("random", "beginner", "greedy", "skilled"):
            assert bot_move(plugin, bot, state) == bot_move(plugin, bot, other)
        tips = [tip(plugin.strategy, game.view(each, seat), Chance(0)) for each in (state, other)]
        assert tips[0] == tips[1]
        assert tips[0].move == bot_move(plugin, "expert", other)


FIRST_MOVES = """
import sys
from hedgerow.games import load_plugin
from tests.bots.support import bot_turn
plugin = load_plugin(sys.argv[1])
state = plugin.game.new(2, 5)
for bot in ["greedy", "random", "beginner", "skilled", "greedy", "random"] + ["expert"] * 2:
    moves, state = bot_turn(plugin, bot, state)
    print(moves)
"""


@pytest.mark.parametrize("name", GAMES)
def test_the_same_seed_gives_the_same_game_whatever_the_hash_order_and_the_caches(name, pytestconfig):
    plugin, lines = plugin_of(name), []
    state = plugin.game.new(2, 5)
    for bot in ["greedy", "random", "beginner", "skilled", "greedy", "random"] + ["expert"] * 2:
        moves, state = bot_turn(plugin, bot, state)
        lines.append(str(moves))
    fresh = subprocess.run(
        [sys.executable, "-c", FIRST_MOVES, name],
        env=os.environ | {"PYTHONHASHSEED": "123"},
        cwd=pytestconfig.rootpath,
        capture_output=True,
        text=True,
        check=True,
    )
    assert fresh.stdout.splitlines() == lines


def best_total(game, state, seat, turn):
    """By trying every run of legal moves."""
    if game.turn(state) != turn or game.is_over(state):
        return game.total(state, seat)
    return max(best_total(game, game.apply(state, move), seat, turn) for move in game.legal_moves(state))


def test_greedy_ends_its_turn_on_the_best_score_there_is():
    plugin = plugin_of("pergola")
    game, state = plugin.game, plugin.game.new(2, 8)
    for _ in range(8):
        seat, best = game.to_move(state), best_total(game, state, game.to_move(state), game.turn(state))
        _, state = bot_turn(plugin, "greedy", state)
        assert game.total(state, seat) == best


def every_award(terms):
    def change(data):
        for award in data["awards"]["awards"]:
            award.pop("label", None)
            award["terms"] = terms

    return change


def test_greedy_places_rather_than_discards_when_nothing_scores():
    plugin = edited_plugin("village-green", every_award([{"per": "green card", "points": 0}]))
    state = plugin.game.new(2, 1)
    for _ in range(6):
        moves, state = bot_turn(plugin, "greedy", state)
        assert any(move.startswith("place") for move in moves)


@pytest.mark.parametrize(
    "bots", [("greedy", "beginner"), ("expert", "skilled"), ("expert",), ("random",) * 5]
)
def test_no_table_stalls_when_every_placement_loses_points(bots):
    plugin = edited_plugin("village-green", every_award([{"per": "green card", "points": -9}]))
    bot_game(plugin, bots, seed=2)


def test_no_table_stalls_when_every_tool_brings_lanterns():
    def change(data):
        data["tools"]["turns"] = 3
        for tools in data["tools"]["kinds"].values():
            tools[:] = [("twin+jump", "swap+drip", "twin+bee")[index % 3] for index in range(len(tools))]

    bot_game(edited_plugin("pergola", change), BOTS[1:], seed=2)
    bot_game(edited_plugin("pergola", change), BOTS[:1], seed=2)


@pytest.mark.parametrize("bot", BOTS[1:])
@pytest.mark.parametrize("name", GAMES)
def test_the_pulse_can_stop_a_bot(name, bot):
    def progress(done):
        raise InterruptedError

    plugin = plugin_of(name)
    with pytest.raises(InterruptedError):
        choose(
            bot, plugin.game, plugin.strategy, plugin.game.view(plugin.game.new(2, 1), 0), Chance(0), progress
        )
