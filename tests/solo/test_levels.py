from datetime import date

import pytest

from hedgerow.engine.errors import HedgerowError
from hedgerow.games import open_box, read_components
from hedgerow.search.solver import Solver
from hedgerow.solo import puzzle as puzzles
from hedgerow.solo.kit import Level
from hedgerow.solo.levels import Grader
from hedgerow.solo.puzzle import daily_level, new_puzzle
from tests.solo.plainly import NAMES, edited_data, greediest, position, single_steps, turn_ends
from tests.support import box_of


def level_by_definition(kit, start):
    game, solver = kit.game, Solver(kit.game, kit.foresight)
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
    kit = box_of(name).puzzles
    assert level_by_definition(kit, new_puzzle(kit, level, 1).start) is level


@pytest.mark.parametrize("name", NAMES)
def test_the_grader_agrees_with_the_definitions(name):
    kit = box_of(name).puzzles
    for seed in range(8):
        start = position(kit, seed, 2, Level.HARD)
        grader, expected = Grader(Solver(kit.game, kit.foresight), start), level_by_definition(kit, start)
        assert [level for level in Level if grader.is_level(level)] == [expected] * bool(expected)


def test_the_week_grows_harder():
    week = [daily_level(date(2027, 1, day)) for day in range(4, 11)]
    assert week == ["easy"] * 2 + ["medium"] * 3 + ["hard"] * 2


def test_components_that_give_no_puzzle_say_so(tmp_path, monkeypatch):
    monkeypatch.setattr(puzzles, "_TRIES", 20)
    data = edited_data(tmp_path, "tiles/tools.yaml", ("turns: 15", "turns: 1"))
    with pytest.raises(HedgerowError, match="gave no easy puzzle"):
        new_puzzle(open_box("pergola", read_components("pergola", data)).puzzles, Level.EASY, 1)
