from datetime import date

import pytest

from hedgerow.engine.errors import HedgerowError
from hedgerow.games import load_plugin, read_components
from hedgerow.puzzles import puzzle as puzzles
from hedgerow.puzzles.levels import Grader
from hedgerow.puzzles.puzzle import daily_level, new_puzzle
from hedgerow.puzzles.solver import Solver
from hedgerow.puzzles.support import Level
from tests.puzzles.plainly import NAMES, edited_data, greediest, position, single_steps, turn_ends
from tests.support import plugin_of


def level_by_definition(support, start):
    game, solver = support.game, Solver(support.game, support.bound)
    best = solver.best(start)
    if greediest(game, start, single_steps) == best:
        return None
    miss = best - greediest(game, start, turn_ends)
    if not miss:
        return Level.EASY
    openings = {game.key(end) for end in turn_ends(game, start) if solver.best(end) == best}
    return Level.HARD if miss >= 3 and len(openings) <= 2 else Level.MEDIUM


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("name", NAMES)
def test_a_new_puzzle_is_of_its_level(name, level):
    support = plugin_of(name).puzzles
    assert level_by_definition(support, new_puzzle(support, level, 1).start) is level


@pytest.mark.parametrize("name", NAMES)
def test_the_grader_agrees_with_the_definitions(name):
    support = plugin_of(name).puzzles
    for seed in range(8):
        start = position(support, seed, 2, Level.HARD)
        grader, expected = (
            Grader(Solver(support.game, support.bound), start),
            level_by_definition(support, start),
        )
        assert [level for level in Level if grader.is_level(level)] == [expected] * bool(expected)


def test_the_week_grows_harder():
    week = [daily_level(date(2027, 1, day)) for day in range(4, 11)]
    assert week == ["easy"] * 2 + ["medium"] * 3 + ["hard"] * 2


def test_components_that_give_no_puzzle_say_so(tmp_path, monkeypatch):
    monkeypatch.setattr(puzzles, "_TRIES", 20)
    data = edited_data(tmp_path, "tiles/tools.yaml", ("turns: 15", "turns: 1"))
    with pytest.raises(HedgerowError, match="gave no easy puzzle"):
        new_puzzle(load_plugin("pergola", read_components("pergola", data)).puzzles, Level.EASY, 1)
