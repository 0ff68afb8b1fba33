"""A puzzle in progress outlives the program, and so does the help taken at it."""

import json
import shlex
from datetime import date

import pytest

from hedgerow.cli.options import registry_for
from hedgerow.engine.progress import unwatched
from hedgerow.history.calendar import PuzzleCalendar, months_on
from hedgerow.puzzles.codes import read_code
from hedgerow.puzzles.ladder import read_ladder
from hedgerow.puzzles.support import Level
from hedgerow.sessions.puzzle_sources import daily, endless, from_code, from_save, next_rung, rung
from hedgerow.storage.puzzle_saves import PuzzleFile, latest_puzzle, puzzles_folder
from hedgerow.storage.result import Mark
from hedgerow.storage.settings import load_settings
from tests.cli.running import run
from tests.puzzles.plainly import NAMES, edited_data, set_clock
from tests.storage.results import record_puzzle

REGISTRY = registry_for(None)
VILLAGE = read_ladder("village-green")[4]
MONDAY, TUESDAY = date(2027, 1, 4), date(2027, 1, 5)

pytestmark = pytest.mark.usefixtures("searches_remembered")


def play(*typed, which=("--ladder", 5)):
    result = run("puzzle", "village-green", *which, "--plain", typed=typed)
    assert result.exit_code == 0
    return result.stdout


def opened(game="village-green", number=5):
    session = rung(REGISTRY, game, number, unwatched)
    session.open()
    return session


def solve(session):
    for move in session.puzzle.solution:
        assert session.play(move) is None
    return session.finish().mark


@pytest.mark.parametrize("name", NAMES)
def test_it_reopens_where_it_was_left_after_any_move(name):
    session = opened(name, 10)
    for move in session.puzzle.solution[:-1]:
        session.play(move)
        assert opened(name, 10).match.steps == session.match.steps
    session.command("undo").run()
    assert opened(name, 10).match.steps == session.match.steps


def test_quitting_keeps_the_moves_whether_it_is_reopened_by_rung_or_by_code():
    assert "The puzzle is saved" in play(VILLAGE.solution[0], "quit")
    output = play(*VILLAGE.solution[1:], which=("--code", VILLAGE.code))
    assert "Carrying on" in output
    assert output.endswith("3 of 3 stars.\n")


@pytest.mark.parametrize(
    ("typed", "stars"),
    [
        (["hint", "yes"], 2),
        (["solution", "yes"], 1),
        (["solution", "yes", VILLAGE.solution[0], "retry"], 1),
        (["solution", "yes", "finish"], 1),
        (["solution", "yes", *VILLAGE.solution], 1),
    ],
)
def test_nothing_washes_the_help_away(typed, stars):
    play(*typed)
    output = play(*VILLAGE.solution, which=("--code", VILLAGE.code))
    assert f"you can win {stars} of the 3 stars" in output
    assert output.endswith(f"{stars} of 3 stars, with help.\n")


def test_help_taken_in_another_running_copy_counts():
    one, other = opened(), opened()
    other.command("solution").run().then()
    assert solve(one) == Mark(stars=1, solved=True)


@pytest.mark.parametrize("typed", [["finish"], ["hint", "yes", "finish"], VILLAGE.solution])
def test_one_that_has_ended_starts_afresh(typed):
    play(*typed)
    assert latest_puzzle("village-green") is None
    assert not opened().match.steps


def test_only_looking_at_a_puzzle_saves_nothing():
    play("quit")
    assert not puzzles_folder().exists()


def test_a_saved_puzzle_is_not_taken_for_a_game():
    play(VILLAGE.solution[0])
    refused = run("resume", "--plain")
    assert "no unfinished game" in refused.stderr
    assert "Passed over" not in refused.stderr


def test_a_new_puzzle_is_resumed_with_its_level_and_seed():
    session = endless(REGISTRY, "pergola", Level.EASY, 2, unwatched)
    session.play(session.puzzle.solution[0])
    again = from_save(REGISTRY, latest_puzzle("pergola"), unwatched)
    assert (again.title, again.match.state) == ("Easy, seed 2", session.match.state)
    assert again.heading.following is not None
    assert "Resume puzzle (Easy, seed 2)" in run("--plain", typed=["4", "quit"]).stdout


@pytest.mark.parametrize("content", ["{", '{"format": 2}', '{"format": 1, "helped": -1}'])
def test_a_file_that_cannot_be_read_is_left_alone_and_play_goes_on(content):
    path = PuzzleFile("village-green", VILLAGE.code).path
    path.parent.mkdir(parents=True)
    path.write_text(content)
    assert latest_puzzle("village-green") is None
    output = play(*VILLAGE.solution)
    assert output.count("The puzzle can't be saved") == 1
    assert "Solved:" in output
    assert path.read_text() == content


def test_an_edited_save_is_followed_as_far_as_it_is_legal():
    play("hint", "yes", VILLAGE.solution[0])
    state, path = opened().match.state, PuzzleFile("village-green", VILLAGE.code).path
    saved = json.loads(path.read_text())
    path.write_text(json.dumps({**saved, "moves": [*saved["moves"], "nonsense"]}))
    assert (opened().match.state, opened().helped) == (state, 1)


def test_a_folder_that_cannot_be_written_is_reported_on_leaving(home):
    home.mkdir()
    puzzles_folder().write_text("in the way")
    assert "could not be saved" in play(VILLAGE.solution[0], "quit")


def test_the_next_rung_is_never_one_whose_stars_are_out_of_reach():
    ladder = read_ladder("pergola")
    record_puzzle([entry.code for entry in ladder[2:]], Mark(stars=3, solved=True))
    record_puzzle([ladder[1].code], Mark(stars=2, solved=True))
    session = opened("pergola", 1)
    session.command("solution").run().then()
    solve(session)
    assert next_rung("pergola") == 2


def test_a_missed_day_wins_stars_but_does_not_mend_the_streak(monkeypatch):
    set_clock(monkeypatch, TUESDAY)
    for day in (MONDAY, TUESDAY):
        solve(daily(REGISTRY, "pergola", day, unwatched))
    calendar = PuzzleCalendar("pergola", TUESDAY)
    assert calendar.streak == 1
    assert calendar.day_note(MONDAY) == "Monday 4 January: easy, solved late, 3 stars"
    assert calendar.month_note(TUESDAY) == "2 of 5 solved, 6 stars"
    assert "2. Monday 4 January: easy, solved late" in run("--plain", typed=["4", "9", "quit"]).stdout


def test_a_daily_that_is_open_at_midnight_still_counts(monkeypatch):
    set_clock(monkeypatch, MONDAY)
    session = daily(REGISTRY, "pergola", MONDAY, unwatched)
    set_clock(monkeypatch, TUESDAY)
    solve(session)
    assert PuzzleCalendar("pergola", TUESDAY).streak == 1


def test_turning_the_month_keeps_within_it():
    assert months_on(date(2028, 3, 31), -1) == date(2028, 2, 29)
    assert months_on(date(2027, 12, 31), 1) == date(2028, 1, 31)


def test_the_command_in_a_result_opens_the_same_puzzle_and_nothing_is_given_away(monkeypatch):
    set_clock(monkeypatch, MONDAY)
    seeded = endless(REGISTRY, "pergola", Level.EASY, 2, unwatched)
    for session, about in [
        (daily(REGISTRY, "pergola", MONDAY, unwatched), "daily 2027-01-04 (easy)"),
        (seeded, "easy puzzle"),
        (
            from_code(REGISTRY, read_code(str(seeded.puzzle.code), REGISTRY.listings), unwatched),
            "a puzzle of 2 turns",
        ),
    ]:
        assert session.command("share").refusal
        solve(session)
        *rows, command = session.command("share").run().text.splitlines()
        assert rows == [f"Hedgerow: Pergola, {about}", "★★★ Solved, 3 of 3 stars"]
        assert json.loads(run(*shlex.split(command)[1:], "--json").stdout)["code"] == str(session.puzzle.code)


def test_with_other_components_a_result_gives_the_code(tmp_path):
    data = edited_data(tmp_path, "tiles/scoring.yaml", ("lavender_leaf: 2", "lavender_leaf: 3"))
    session = endless(registry_for(data), "pergola", Level.EASY, 2, unwatched)
    solve(session)
    assert session.result_to_share().endswith(f'--code "{session.puzzle.code}"')


def test_a_miss_can_be_shared_by_lines():
    assert "Not solved, 0 of 3 stars\nhedgerow puzzle village-green --ladder 5\n" in play("finish", "share")


def test_a_puzzle_or_a_resumed_game_is_the_game_last_played():
    run("play", "pergola", "--players", "Ann,Ben", "--plain", typed=["1"])
    play("quit")
    assert load_settings().last_played == "village-green"
    run("resume", "--plain")
    assert load_settings().last_played == "pergola"
