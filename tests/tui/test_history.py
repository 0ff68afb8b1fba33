"""The history and the long lists, through the real app."""

import os
import shutil
from pathlib import Path

import pytest

from hedgerow.storage.history import keep, read_results
from hedgerow.storage.pads import unfinished_pads
from hedgerow.storage.result import Entries
from hedgerow.storage.saves import saves_folder
from hedgerow.tui.screens.indexing import AT_ONCE
from hedgerow.tui.widgets.player_stats import ScorePlot
from tests.pad.tables import VILLAGE, answer, new_pad
from tests.screen import Screen
from tests.storage.results import result
from tests.support import sit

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


def test_a_game_with_the_real_box_is_corrected_from_the_history():
    answer(pad := new_pad("village-green", "Ann"), *VILLAGE)
    pad.finish()
    screen = Screen().press("y", "enter").wait_for("Ann scores 16 points")
    screen.press("c").click("face up").press("d", "enter", "enter").wait_for("Ann scores 15 points")
    assert [each.seats[0].score for each in read_results(None)] == [15]
    assert "Ann 15" in screen.press("escape").wait_for("Finished games").text
    assert list(unfinished_pads("village-green")) == []


def test_a_correction_that_was_left_half_way_is_carried_on_from_the_history():
    answer(new_pad("village-green", "Ann"), *VILLAGE).finish()
    screen = Screen().press("y", "enter").wait_for("Ann scores 16 points")
    screen.press("c").click("face up").press("d", "enter", "escape", "m", "y", "enter")
    assert "Ann: 15" in screen.wait_for("left unfinished").text
    screen.press("enter").wait_for("Ann scores 15 points")
    assert [each.seats[0].score for each in read_results(None)] == [15]


def test_scores_are_plotted_from_zero():
    keep(Entries(results=[result(str(day), day=day, Ann=n) for day, n in enumerate((40, 20, 38), 1)]))
    screen = Screen().press("y", "left").wait_for("Scores over 3 games")
    rows = str(screen.top.query_one(ScorePlot).canvas).split("\n")
    first, second, third = (sum(row[x : x + 1] == "█" for row in rows) for x in (5, 11, 17))
    assert (second, third) == (pytest.approx(first / 2, abs=1), pytest.approx(first, abs=1)) and second > 1


def test_a_long_history_is_paged_and_its_players_summed_up():
    keep(Entries(results=[result(str(day), day=day, Ann=day, Ben=10) for day in range(1, 31)]))
    screen = Screen().press("y")
    assert "30 games 1 to 16" in screen.prose
    assert "2027-01-30 Pergola ★ Ann 30, Ben 10" in screen.prose
    assert "Ben 10, Ann 1. Ben won. Its save is gone" in screen.press("end").prose
    assert "Ann 15, Ben 10. Ann won." in screen.press("pageup", "pageup", "pagedown", "up").prose
    assert "Nobody has finished a game of Village Green" in screen.press("right").prose
    screen.press("right").wait_for("Ann 30 21 15.5 30")
    assert "Ben 20 1 9" in screen.prose
    assert "Ann 9 1 20" in screen.press("down").prose


def test_the_menu_finds_the_game_to_continue_behind_many_new_saves():
    (session := sit("pergola", "Cy,Di")).save()
    os.utime(session.file.path, (1, 1))
    for number in range(2 * AT_ONCE + 1):
        shutil.copyfile(FIXTURES / "pergola-finished.json", saves_folder() / f"{number}.json")
    screen = Screen().wait_for("Pergola: Cy, Di")
    assert "► New game" in screen.text
    assert "Ann 59, Ben 55" in screen.press("g").prose
    screen.press("escape", "y").wait_for("Ann won.")
