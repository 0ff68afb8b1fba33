"""The strategy pages give only advice that the measurements bear out."""

import json
import re

import pytest

from tests.cli.running import run
from tests.help.reading import NAMES
from tests.support import plugin_of
from tuning.habits import GAMES, HABITS, Table


@pytest.mark.parametrize("game", NAMES)
def test_each_piece_of_advice_has_a_measured_cost_that_is_clear_of_zero(game):
    measured = json.loads((GAMES / game.replace("-", "_") / "help/habits.json").read_text())
    assert list(measured["habits"]) == list(HABITS[game])
    page = " ".join(run("rules", game, "strategy").stdout.split())
    advice = page.partition("How this was measured")[0].split("•")[1:]
    assert 5 <= len(advice) <= 8
    for each in advice:
        figures = re.findall(r"(-?[\d.]+) \((-?[\d.]+) to", each)
        assert figures, each
        for cost, low in figures:
            assert float(cost) in [habit["cost"] for habit in measured["habits"].values()]
            assert float(low) > 0
    assert f"{measured['deals']} two-player deals" in page
    assert "built-in components" in page


def test_a_habit_binds_only_the_bot_that_has_it():
    table, game = Table("pergola"), plugin_of("pergola").game
    state = game.new(2, seed=1)
    free = table.decide(state, 1, None)
    assert table.decide(state, 1, lambda _, move: move == free) != free
    assert table.decide(state, 1, lambda _, move: True) == free == table.decide(state, 1, None)
