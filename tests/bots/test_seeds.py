"""A seed gives the deals, bot games and puzzles that it gave in the release that wrote seeds.json."""

import json
from pathlib import Path

import pytest

from hedgerow.puzzles.puzzle import new_puzzle
from hedgerow.puzzles.support import Level
from tests.bots.support import bot_move
from tests.support import plugin_of

RELEASED = json.loads((Path(__file__).parent.parent / "fixtures/seeds.json").read_text(encoding="utf-8"))


def released(kind):
    return pytest.mark.parametrize("case", RELEASED[kind], ids=lambda case: f"{case['game']}-{case['seed']}")


@released("deals")
def test_a_seed_gives_the_same_deal(case):
    deal = plugin_of(case["game"]).game.deal(case["players"], case["seed"])
    assert {pile: list(pieces) for pile, pieces in deal.items()} == case["deal"]


@released("games")
def test_a_seed_gives_the_same_bot_game(case):
    """The expert is slow, so its games were recorded for their first rounds only."""
    plugin, bots = plugin_of(case["game"]), case["bots"]
    game, state = plugin.game, plugin.game.new(len(bots), case["seed"])
    for number, recorded in enumerate(case["moves"]):
        move = bot_move(plugin, bots[game.to_move(state)], state, seed=number)
        assert str(move) == recorded
        state = game.apply(state, move)
    assert [score.total for score in game.scores(state)] == case["scores"]


@released("puzzles")
def test_a_seed_gives_the_same_puzzle(case):
    puzzle = new_puzzle(plugin_of(case["game"]).puzzles, Level(case["level"]), case["seed"])
    assert (str(puzzle.code), puzzle.best) == (case["code"], case["best"])
    assert list(map(str, puzzle.solution)) == case["solution"]
