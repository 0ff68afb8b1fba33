"""Series of games, and the command that reports them."""

import json
import subprocess
import sys
from fractions import Fraction

import pytest
from click.testing import CliRunner

from hedgerow.bots.simulation import (
    PlayerResult,
    by_player,
    by_seat,
    play_numbered,
    play_out,
    wilson_interval,
)
from hedgerow.cli.main import hedgerow
from hedgerow.engine.progress import unwatched
from tests.support import plugin_of, sit


def simulate(*arguments):
    return CliRunner().invoke(hedgerow, ["simulate", *map(str, arguments)])


def test_a_simulated_game_is_the_one_played_at_a_table_with_that_seed():
    session = sit("village-green", "bot:greedy,bot:random", seed=9)
    while not session.match.over:
        session.match.play(session.bot_move()(unwatched))
    assert (
        play_out(session.plugin.game, session.plugin.strategy, ["greedy", "random"], 9) == session.match.state
    )


def test_seats_rotate_from_game_to_game():
    plugin = plugin_of("village-green")
    series = [play_numbered(plugin.game, plugin.strategy, ["random"] * 3, 0, number) for number in range(3)]
    assert [[finish.seat for finish in game] for game in series] == [[0, 1, 2], [2, 0, 1], [1, 2, 0]]


def test_a_shared_win_is_split_and_totals_are_kept_by_player_and_by_seat():
    half = Fraction(1, 2)
    series = [
        [PlayerResult(0, half, (4, 6)), PlayerResult(1, half, (10, 0))],
        [PlayerResult(1, Fraction(1), (10, 10)), PlayerResult(0, Fraction(0), (0, 2))],
    ]
    assert [(each.win_rate, each.mean_score) for each in by_player(series)] == [(0.75, 15), (0.25, 6)]
    assert [(each.win_rate, each.mean_score) for each in by_seat(series)] == [(0.25, 6), (0.75, 15)]
    assert by_player(series)[0].categories == (7, 8)


def test_the_interval_is_wilsons():
    assert wilson_interval(0.5, 100) == pytest.approx((0.404, 0.596), abs=0.001)
    assert wilson_interval(1.0, 10) == pytest.approx((0.722, 1.0), abs=0.001)


def test_results_do_not_depend_on_the_number_of_processes():
    arguments = ("village-green", "--players", "bot:random,bot:greedy", "--games", 6, "--seed", 4, "--json")
    alone, shared = simulate(*arguments, "--jobs", 1), simulate(*arguments)
    assert alone.stdout == shared.stdout and shared.stderr == ""
    report = json.loads(shared.stdout)
    assert report["games"] == 6
    assert [player["name"] for player in report["players"]] == ["bot:random", "bot:greedy"]
    assert sum(player["win_rate"] for player in report["players"]) == pytest.approx(1)
    for player in report["players"]:
        assert sum(player["categories"].values()) == pytest.approx(player["mean_score"])


def test_own_components_reach_every_process(tmp_path):
    (tmp_path / "cards").mkdir()
    (tmp_path / "cards/setup.yaml").write_text("remove: []\npond_points: 0\nvillage_card_points: 9\n")
    result = simulate("village-green", "--players", "bot:greedy", "--games", 4, "--data", tmp_path, "--json")
    assert json.loads(result.stdout)["players"][0]["categories"]["ponds"] == 0


def test_the_report_has_players_categories_and_seats():
    result = simulate("pergola", "--players", "bot:random,bot:random", "--games", 1)
    assert all(words in result.stdout for words in ("1 game from seed 0", "Wins", "honey pots", "Seat"))


@pytest.mark.parametrize(
    ("players", "games", "words"),
    [
        ("Ann,bot:greedy", 1, "'Ann' is not a bot"),
        ("bot:exprt", 1, "bot:expert"),
        (",".join(["bot:random"] * 5), 1, "1 to 4 players"),
        ("bot:random", 0, "--games"),
    ],
)
def test_bad_arguments_are_explained(players, games, words):
    result = simulate("pergola", "--players", players, "--games", games)
    assert result.exit_code == 2 and words in result.stderr


@pytest.mark.parametrize("seed", ["9" * 4300, "9" * 5000, "four"])
def test_a_bad_seed_gets_one_short_line(seed):
    result = simulate("pergola", "--players", "bot:random", "--games", 2, "--seed", seed)
    assert result.exit_code == 2 and "seed" in result.stderr
    assert result.stderr.count("\n") == 1 and len(result.stderr) < 100


INTERRUPTED = """
import multiprocessing, os, signal, sys
from multiprocessing.process import BaseProcess
from hedgerow.cli import main, series

def start_and_interrupt(process, start=BaseProcess.start):
    start(process)
    os.killpg(0, signal.SIGINT)

multiprocessing.set_start_method(sys.argv.pop())
BaseProcess.start, series._cores = start_and_interrupt, lambda: 2
signal.signal(signal.SIGINT, signal.default_int_handler)
main.main()
"""


@pytest.mark.parametrize("method", ["fork", "forkserver"])
def test_ctrl_c_while_the_workers_start_gives_one_line(method):
    command = [sys.executable, "-c", INTERRUPTED, "simulate", "pergola", "--players", "bot:random", method]
    # In a session of its own, so that the signal reaches it and its workers alone.
    result = subprocess.run(command, capture_output=True, text=True, start_new_session=True, check=False)
    assert result.returncode == 130
    assert result.stderr == "Stopped before the end of the 100 games, so there is no result.\n"
