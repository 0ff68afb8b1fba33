import re
from datetime import date

import pytest

from hedgerow.engine.errors import HedgerowError
from hedgerow.files.data import built_in
from hedgerow.games import load_plugin, read_components
from hedgerow.puzzles import puzzle as puzzles
from hedgerow.puzzles.ladder import read_ladder
from hedgerow.puzzles.levels import Grader
from hedgerow.puzzles.puzzle import daily_level, new_puzzle
from hedgerow.puzzles.solver import Solver
from hedgerow.puzzles.support import Level
from tests.cli.running import run
from tests.puzzles.plainly import NAMES, edited_data, greediest, position, single_steps, turn_ends
from tests.support import plugin_of

SHORT_LEVELS = [Level.EASY, Level.MEDIUM, Level.HARD]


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


@pytest.mark.parametrize("level", SHORT_LEVELS)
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
        assert [level for level in SHORT_LEVELS if grader.is_level(level)] == [expected] * bool(expected)


def test_the_week_grows_harder():
    week = [daily_level(date(2027, 1, day)) for day in range(4, 11)]
    assert week == ["easy"] * 2 + ["medium"] * 3 + ["hard"] * 2


@pytest.mark.parametrize(("name", "turns", "seed"), [("village-green", 4, 1), ("pergola", 3, 9)])
def test_a_master_puzzle_is_hard_deep_and_needs_its_last_turn(name, turns, seed):
    support = plugin_of(name).puzzles
    game, made = support.game, new_puzzle(support, Level.MASTER, seed)
    assert made.turns == turns
    assert level_by_definition(support, made.start) is Level.HARD
    assert len({game.key(end) for end in turn_ends(game, made.start)}) >= 8
    solver, states = Solver(game, support.bound), [made.start]
    for _ in range(turns - 1):
        ends = {game.key(end): end for state in states for end in turn_ends(game, state)}.values()
        states = [end for end in ends if solver.reaches(end, made.best)]
        assert all(game.total(state, 0) < made.best or not game.is_over(state) for state in states)
    assert states
    assert all(game.total(state, 0) < made.best for state in states)


@pytest.mark.parametrize("name", NAMES)
def test_a_deep_puzzle_that_is_only_medium_is_no_master(name):
    support = plugin_of(name).puzzles
    start = read_ladder(name)[21].puzzle(support).start
    assert not Grader(Solver(support.game, support.bound), start).is_level(Level.MASTER)


def test_components_with_too_short_a_game_say_so(tmp_path):
    data = edited_data(tmp_path, "tiles/tools.yaml", ("turns: 15", "turns: 1"))
    with pytest.raises(HedgerowError, match=r"gave no easy puzzle .* no solo game had 2 turns left"):
        new_puzzle(load_plugin("pergola", read_components("pergola", data)).puzzles, Level.EASY, 1)


def test_components_that_score_nothing_say_so(tmp_path):
    text = (built_in() / "tiles/scoring.yaml").read_text(encoding="utf-8")
    rows = [row if "thresholds" in row else re.sub(r"(?<!per: )\d+", "0", row) for row in text.splitlines()]
    data = edited_data(tmp_path, "tiles/scoring.yaml", (text, "\n".join(rows)))
    refused = run("puzzle", "pergola", "--level", "easy", "--seed", 1, "--json", "--data", data)
    assert refused.exit_code == 1
    assert "in 30 deals: none could gain 5 points in 2 turns" in refused.stderr


def test_a_search_that_finds_nothing_is_bounded_by_its_work(monkeypatch):
    def exhausting(solver, start, level):
        for _ in range(puzzles.NODES_EACH):
            solver.count_node()

    monkeypatch.setattr(puzzles, "suits", exhausting)
    shares = []
    with pytest.raises(HedgerowError, match="too many choices"):
        new_puzzle(plugin_of("pergola").puzzles, Level.EASY, 1, shares.append)
    assert len(shares) < 210_000
    assert shares == sorted(shares)
    assert 0.9 < shares[-1] < 1
