"""The command line, and playing by lines."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.running import run
from tests.support import plugin_of

FIXTURES = Path(__file__).parent.parent / "fixtures"
CLEAR = "\x1b[2J\x1b[H\x1b[3J"


@pytest.fixture
def save(tmp_path):
    return tmp_path / "game.json"


def plain(save, *typed, game="village-green", players="Ann,Ben"):
    result = run("play", game, "--players", players, "--seed", 1, "--save", save, "--plain", typed=typed)
    assert result.exit_code == 0
    return result.stdout


def replayed(save):
    return json.loads(run("replay", save, "--json").stdout)


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("play chess --players Ann", 2, "unknown game 'chess'"),
        ("play pergola --players A,B,C,D,E --plain", 2, "Pergola is for 1 to 4 players, not 5"),
        ("play village-green --players A,B,C,D,E,F", 2, "Village Green is for 1 to 5 players, not 6"),
        ("play pergola --players Ann,,Ben --plain", 2, "empty name"),
        ("play pergola --players Ann,Ann --plain", 2, "repeated"),
        ("play pergola --players Ann --seed x", 2, "not a whole number"),
        ("play pergola --players Ann", 2, "add --plain"),
        ("play pergola --players Ann --plain --data nowhere", 1, "no such folder"),
        ("resume --plain", 1, "no unfinished game"),
        ("resume nowhere.json --plain", 1, "no such file"),
        ("replay .", 1, "this is a folder"),
        ("score nowhere.yaml", 1, "no such file"),
        ("check nowhere", 1, "no such folder"),
    ],
)
def test_bad_input_gets_one_message_and_the_documented_status(home, arguments, status, message):
    result = run(*arguments.split())
    assert (result.exit_code, result.stdout) == (status, "")
    assert message in result.stderr
    assert not home.exists()


def test_score_prints_one_object_a_file_and_goes_on_past_a_bad_one():
    position = FIXTURES / "positions" / "village.yaml"
    result = run("score", position, "nowhere.yaml", position, "--json")
    assert [json.loads(line)["total"] for line in result.stdout.splitlines()] == [14, 14]
    assert result.exit_code == 1


@pytest.mark.parametrize("game", ["village-green", "pergola"])
@pytest.mark.parametrize("players", ["Ann", "[/],李雷", "Ann,bot:random,bot:greedy"])
def test_a_whole_game_by_numbers(save, game, players):
    said = plain(save, *["1"] * 600, game=game, players=players)
    replay = replayed(save)
    assert replay["over"]
    assert "Game over." in said
    assert f"{players.split(',')[0]}:" in said
    rules = plugin_of(game).game
    state = rules.new(players=len(players.split(",")), seed=1)
    for move in replay["moves"]:
        state = rules.apply(state, rules.parse_move(move))
    assert [score.total for score in rules.scores(state)] == replay["scores"]


def test_the_end_of_input_saves_and_resume_returns_to_the_same_step_behind_the_curtain(save):
    before = plain(save, "", "draw green")
    assert replayed(save)["moves"] == ["draw green"]
    curtain, behind = run("resume", "--plain", typed=[""]).stdout.split("Curtain:")
    hand = [line for line in before.splitlines() if line.startswith("  hand:")][-1]
    assert hand in behind
    assert hand not in curtain


def test_the_curtain_clears_the_screen_and_the_log_keeps_secrets(save):
    said = plain(save, "", "draw green", "discard red rose structure", "any line", "log")
    after = said.split(CLEAR)[-1]
    assert said.count(CLEAR) == 2
    assert "Ann: discarded a card" in after
    assert "red rose structure" not in after + run("replay", save).stdout
    assert replayed(save)["moves"] == ["draw green", "discard ?"]


def test_anything_else_gets_a_short_message_and_the_prompt_again(save):
    said = plain(
        save, "", "0", "999", "9" * 5000, "²", "dance", "place lawn a1", "", "help", "look", "quit", "1"
    )
    assert said.count("Type a number from 1 to") == 4
    assert "'dance' is not a move" in said
    assert "A green must be drawn before a card is played." in said
    assert replayed(save)["moves"] == []


def test_undo_is_free_or_asks_for_a_take_back(save):
    said = plain(save, "draw green", "1", "undo", "undo", "no", "undo", "yes", players="Ann")
    assert said.count("Does the table agree?") == 2
    assert (replayed(save)["moves"], replayed(save)["take_backs"]) == ([], 1)


def test_plain_mode_has_a_menu_and_asks_who_plays():
    said = run("--plain", typed=["x", "2", "Ann, ann", "Ann, Ben", "quit"]).stdout
    assert "is repeated" in said
    assert "Pergola: Ann and Ben." in said


def test_a_folder_that_cannot_be_written_is_said_once_and_the_game_goes_on(tmp_path):
    (tmp_path / "file").touch()
    said = plain(tmp_path / "file" / "game.json", *["1"] * 600, game="pergola")
    assert said.count("can't be saved") == 1
    assert "Game over." in said


def test_ascii_output_is_ascii(save):
    said = run("play", "pergola", "--players", "Zoë,李雷", "--plain", "--ascii", typed=["1"] * 30).stdout
    assert said.isascii()
    assert "Zoe and ????" in said


def test_python_dash_m_gives_the_version_and_help_with_examples_without_heavy_imports():
    command = [sys.executable, "-X", "importtime", "-m", "hedgerow"]
    version = subprocess.run([*command, "--version"], capture_output=True, text=True, check=True)
    assert version.stdout.startswith("hedgerow, version ")
    assert "pydantic" not in version.stderr
    assert "textual" not in version.stderr
    assert "hedgerow play village-green --players Ann,Ben" in run("--help").stdout
