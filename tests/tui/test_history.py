"""The history and the long lists, through the real app."""

import os
import shutil
from pathlib import Path

import pytest

from hedgerow.sessions.registry import PadRequest
from hedgerow.storage.history import read_results
from hedgerow.storage.saves import saves_folder
from hedgerow.tui.screens.indexing import AT_ONCE
from hedgerow.tui.widgets.player_stats import ScorePlot
from tests.pad.tables import VILLAGE, answer, new_pad
from tests.screen import Screen
from tests.storage.results import keep, result
from tests.storage.test_migration import released
from tests.support import play_on, sit

FIXTURES = Path(__file__).parent.parent / "fixtures" / "saves"


def test_a_finished_games_review_and_boards_are_a_key_away():
    session = sit("village-green", "[/]")
    session.match.count_tip()
    session.play(session.plugin.game.parse_move("finish"))
    screen = Screen().press("y")
    assert "[/] had 1 tip" in screen.prose
    assert type(screen.press("w").settle().top).__name__ == "ReviewScreen"
    screen.press("escape", "right", "space", "left", "enter").wait_for("final scores")
    assert screen.top.session.match.id == session.match.id
    assert "Finished games" in screen.press("escape").text
    screen.press("escape", "g", "enter").wait_for("final scores")
    assert "Last played" in screen.press("escape").text
    assert "New game" in screen.press("q").text


def test_a_game_with_the_real_box_is_corrected_from_the_history(home):
    answer(pad := new_pad("village-green", "Ann"), *VILLAGE)
    pad.finish()
    screen = Screen().press("y", "enter").wait_for("Ann scores 16 points")
    screen.press("c").click("face up").press("d", "enter", "enter").wait_for("Ann scores 15 points")
    assert [each.seats[0].score for each in read_results(None)] == [15]
    assert "Ann 15" in screen.press("escape").wait_for("Finished games").text
    assert list(home.glob("pads/unfinished/*")) == []


def test_a_correction_that_was_left_half_way_is_carried_on_from_the_history():
    answer(new_pad("village-green", "Ann"), *VILLAGE).finish()
    screen = Screen().press("y", "enter").wait_for("Ann scores 16 points")
    screen.press("c").click("face up").press("d", "enter", "escape", "m", "y", "enter")
    assert "Ann: 15" in screen.wait_for("left unfinished").text
    screen.press("enter").wait_for("Ann scores 15 points")
    assert [each.seats[0].score for each in read_results(None)] == [15]


def test_scores_are_plotted_from_zero():
    keep(*(result(str(day), day=day, Ann=n) for day, n in enumerate((40, 20, 38), 1)))
    screen = Screen().press("y", "left").wait_for("Scores over 3 games")
    rows = str(screen.top.query_one(ScorePlot).canvas).split("\n")
    first, second, third = (sum(row[x : x + 1] == "█" for row in rows) for x in (5, 11, 17))
    assert (second, third) == (pytest.approx(first / 2, abs=1), pytest.approx(first, abs=1)) and second > 1


def test_a_long_history_is_paged_and_its_players_summed_up():
    keep(*(result(str(day), day=day, Ann=day, Ben=10) for day in range(1, 31)))
    screen = Screen().press("y")
    assert "30 games 1 to 16" in screen.prose
    assert "2027-01-30 Pergola ★ Ann 30, Ben 10" in screen.prose
    assert "Ben 10, Ann 1. Ben won. Its save is gone" in screen.press("end").prose
    assert "Ann 15, Ben 10. Ann won." in screen.press("pageup", "pageup", "pagedown", "up").prose
    assert "Nobody has finished a game of Village Green" in screen.press("right").prose
    screen.press("right").wait_for("Ann 30 21 15.5 30")
    assert "Ben 20 1 9" in screen.prose
    assert "Ann 9 1 20" in screen.press("down").prose


def test_the_menu_finds_the_game_to_continue_behind_many_new_saves(home):
    (session := sit("pergola", "Cy,Di")).save()
    os.utime(session.file.path, (1, 1))
    (home / "recent.json").unlink()  # as an earlier release would have left it
    for number in range(2 * AT_ONCE + 1):
        shutil.copyfile(FIXTURES / "pergola-finished.json", saves_folder() / f"{number}.json")
    screen = Screen().wait_for("Continue")
    assert "► New game" in screen.text
    assert "Pergola: Cy, Di" in screen.press("up").text
    assert "Ann 59, Ben 55" in screen.press("g").prose
    screen.press("escape", "y").wait_for("Ann won.")


def test_deleting_asks_first():
    keep(result("a", day=1, Ann=1), result("b", day=2, Ben=2))
    screen = Screen().press("y", "d")
    assert "Delete this result?" in screen.text and "Ben 2" in screen.prose
    assert "2 games" in screen.press("enter").text
    assert "1 game" in screen.press("d", "y").text
    assert [each.id for each in read_results()] == ["a"]
    assert "No finished games yet" in screen.press("d", "y", "d").prose


def test_a_rename_is_made_at_once_and_a_merge_asks_first():
    keep(result("a", Anne=10, Ben=2), result("b", Anne=4), result("c", Cy=40))
    screen = Screen().press("y", "left").wait_for("Anne 2").press("r").type("Ben").press("enter")
    assert "can't be merged" in screen.prose
    screen.press("ctrl+u").type("[b]Ann").press("enter").wait_for("[b]Ann 2 1 7.0")
    screen.press("r").type("Cy").press("enter")
    assert "[b]Ann has 2 games in all, and Cy has 1." in screen.prose
    assert "[b]Ann 2 1 7.0" in screen.press("enter").prose
    screen.press("r").type("Cy").press("enter", "y").wait_for("Cy 3 1 18.0")
    assert "Cy 10, Ben 2" in screen.press("right").prose


def test_a_bot_is_not_renamed():
    play_on((session := sit("village-green", "bot:random")).match), session.save()
    screen = Screen().press("y", "right").wait_for("Random bot 1").press("r")
    assert "rename" not in screen.text.lower()


def test_another_folder_is_imported(tmp_path):
    folder = released("second-release", tmp_path / "other")
    screen = Screen().press("y", "i").paste(str(tmp_path / "none")).press("enter")
    assert "no such folder" in screen.prose
    screen.press("ctrl+u").paste(f"'{folder}' ").press("enter").wait_for("Imported 9 new results")
    assert "9 games" in screen.press("enter").text


def test_a_pad_is_dated_beside_its_names_and_afterwards_in_the_history():
    sit("pergola", "Cy,Di").save()
    screen = Screen(PadRequest("pergola"))
    assert "Cy, Di" in screen.text
    assert "is not a date" in screen.press("tab").type("x").press("enter").prose
    screen.press("backspace").type("2025-06-01").press("enter").wait_for("score pad, 2025-06-01")
    screen.top.pad.finish()
    assert "2025-06-01 Pergola" in screen.press("escape", "m", "y").prose
    assert "2025-05-31 Pergola" in screen.press("t").type("2025-05-31").press("enter").prose
    screen.press("enter").wait_for("New pad").press("c").wait_for("score pad, 2025-05-31")
