import json
import os
import subprocess
import sys
from datetime import date

import pytest

from hedgerow.cli.options import registry_for
from hedgerow.history.calendar import PuzzleCalendar
from hedgerow.puzzles.ladder import read_ladder
from hedgerow.sessions.puzzle_sources import rung
from hedgerow.storage.history import load_history
from hedgerow.storage.result import Mark
from tests.cli.running import run
from tests.puzzles.plainly import NAMES, set_clock, turn_ends
from tests.support import plugin_of

VILLAGE = read_ladder("village-green")[4]


def printed(*arguments):
    result = run(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def play(*typed, game="village-green", number=5):
    result = run("puzzle", game, "--ladder", number, "--plain", typed=typed)
    assert result.exit_code == 0
    return result.stdout


@pytest.mark.usefixtures("searches_remembered")
@pytest.mark.parametrize("seed", [2, 3])
@pytest.mark.parametrize("name", NAMES)
def test_what_solve_prints_can_be_typed_in(name, seed):
    made = printed("puzzle", name, "--level", "easy", "--seed", seed)
    solution = printed("solve", made["code"])
    assert (solution["best"], made["turns"]) == (made["best"], 2)
    assert run("solve", made["code"]).stdout.splitlines()[1:] == solution["moves"]
    output = run("puzzle", name, "--code", made["code"], "--plain", typed=solution["moves"]).stdout
    assert output.splitlines()[-1].startswith("Solved:")
    assert output.count("\n> ") == len(solution["moves"])
    assert load_history().mark(made["code"]) == Mark(stars=3, solved=True)


@pytest.mark.usefixtures("searches_remembered")
@pytest.mark.parametrize("name", NAMES)
def test_a_seed_gives_the_same_puzzle_in_another_process(name):
    arguments = ["puzzle", name, "--level", "easy", "--seed", "2"]
    elsewhere = subprocess.run(
        [sys.executable, "-m", "hedgerow", *arguments, "--json"],
        env={**os.environ, "PYTHONHASHSEED": "12345"},
        capture_output=True,
        check=True,
    )
    assert json.loads(elsewhere.stdout) == printed(*arguments)


@pytest.mark.usefixtures("searches_remembered")
def test_the_daily_puzzle_follows_the_date_and_builds_a_streak(monkeypatch):
    codes = set()
    for day in (date(2027, 1, 4), date(2027, 1, 5)):
        set_clock(monkeypatch, day)
        codes.add(code := printed("puzzle", "pergola", "--daily")["code"])
        moves = printed("solve", code)["moves"]
        assert "Solved:" in run("puzzle", "pergola", "--daily", "--plain", typed=moves).stdout
    assert len(codes) == 2
    assert [PuzzleCalendar("pergola", date(2027, 1, day)).streak for day in (4, 5, 6, 7)] == [1, 2, 2, 0]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--daily", "--level", "easy"], "use just one"),
        (["--seed", "3"], "needs a level"),
        (["--level", "fiendish"], "fiendish"),
        (["--ladder", "0"], "1 to 40"),
        (["--date", "2999-01-01"], "still to come"),
        (["--date", "yesterday"], "yesterday"),
        (["--daily", "--date", "2026-01-01"], "use just one"),
        (["--code", VILLAGE.code], "a puzzle of Village Green"),
        (["--code", ""], "not a puzzle's code"),
    ],
)
def test_bad_arguments(arguments, reason):
    refused = run("puzzle", "pergola", "--json", *arguments)
    assert refused.exit_code == 2
    assert reason in refused.stderr


def test_with_no_choice_it_is_the_next_on_the_ladder():
    first, second, *_ = read_ladder("pergola")
    assert printed("puzzle", "pergola")["code"] == first.code
    play(*first.solution, game="pergola", number=1)
    assert printed("puzzle", "pergola")["code"] == second.code


def test_any_line_to_the_target_solves_it():
    entry, plugin = read_ladder("pergola")[1], plugin_of("pergola")
    game, start = plugin.game, entry.puzzle(plugin.puzzles).start

    def lines(state):
        if game.is_over(state) and game.total(state, 0) == entry.best:
            yield ()
        forced = game.forced(state)
        for move in [forced] if forced else game.legal_moves(state):
            typed = () if forced else (str(move),)
            yield from ((*typed, *rest) for rest in lines(game.apply(state, move)))

    other = next(line for line in lines(start) if line != entry.solution)
    assert "Solved:" in play(*other, game="pergola", number=2)


def test_a_miss_can_be_undone_or_retried_for_nothing():
    assert "Solved:" not in play("finish")
    for word in ("undo", "retry"):
        output = play("finish", "nonsense", word, *VILLAGE.solution)
        assert "short" in output
        assert output.endswith("3 of 3 stars.\n")


@pytest.mark.parametrize(
    ("asked", "stars"),
    [
        (["hint", "yes"], 2),
        (["hint", "yes", "hint"], 2),
        (["hint", "yes", "hint", "hint", "no"], 2),
        (["hint", "yes", "hint", "hint", "yes"], 1),
        (["solution", "yes"], 1),
    ],
)
def test_help_costs_stars_even_after_a_retry(asked, stars):
    assert play(*asked, "retry", *VILLAGE.solution).endswith(f"{stars} of 3 stars, with help.\n")
    assert load_history().mark(VILLAGE.code) == Mark(stars=stars, solved=True)


def test_the_solution_is_shown_only_after_its_cost_is_accepted():
    output = play("solution", "no", *VILLAGE.solution)
    assert "only 1 of the 3 stars" in output
    assert "From the start" not in output
    assert output.endswith("3 of 3 stars.\n")


def test_coming_near_earns_fewer_stars():
    seen = {}
    for number in (1, 2, 3):
        session = rung(registry_for(None), "pergola", number, None)
        game, best = session.plugin.game, session.puzzle.best
        for miss, end in {best - game.total(e, 0): e for e in turn_ends(game, session.puzzle.start)}.items():
            session.match.state = end
            seen[miss] = session.finish().mark
    assert [(seen[miss].stars, seen[miss].solved) for miss in range(5)] == [
        (3, True),
        (2, False),
        (1, False),
        (1, False),
        (0, False),
    ]


def test_a_hint_is_shown_only_after_its_cost_is_accepted():
    output = play("hint", "no", *VILLAGE.solution)
    assert "only 2 of the 3 stars" in output
    assert "Hint 1" not in output
    assert output.endswith("3 of 3 stars.\n")


def test_a_hint_says_when_the_target_is_lost():
    assert "can no longer be reached" in (output := play("finish", "hint", "yes"))
    assert "Undo 1 move " in output


def test_the_plain_menu_reaches_the_ladder_and_the_club():
    output = run("--plain", typed=["4", "2", "1", *read_ladder("pergola")[0].solution]).stdout
    assert "1000 Point Club: 0 of 1000" in output
    assert "Hedgerow's own" in output
    assert "Solved:" in output
