"""Ratings, through the real app."""

from hedgerow.history.ratings import ratings
from hedgerow.sessions.registry import TableRequest
from tests.history.test_ratings import game, points
from tests.screen import Screen
from tests.storage.results import keep
from tests.support import play_on, sit


def test_five_changes_take_no_row_from_the_boards_and_are_told_in_full_where_there_is_room():
    names = ["Annabel Lee", "Bartholomew", "Christabel", "Dionysia", "Edward"]
    session = sit("village-green", ",".join(names), seed=123456789)
    play_on(session.match)
    session.save()
    after = ratings("village-green").after[session.match.id].values()
    changes = [f"{each.points} ({each.points - 1500:+})" for each in after]
    screen = Screen(session).wait_for("final scores")
    seen = "".join(screen.press("down").text for _ in names)
    assert len(changes) == 5 and all(f"provisional rating {change}" in seen for change in changes)
    told = ", ".join(map(" ".join, zip(names, changes, strict=True)))
    assert f"Provisional ratings: {told}." in screen.resize(120, 30).prose


def test_the_history_plots_the_chosen_person_and_set_up_suggests_a_bot():
    keep(game(1, "[b]Ann", "greedy"), game(2, "greedy", "Ben"))
    ann, ben = points().values()
    screen = Screen().press("y", "left").wait_for("Players").press("enter")
    assert "[b]Ann: no bot is even" in screen.wait_for(f"[b]Ann: {ann}, provisional").prose
    assert "Ben: the beginner bot" in screen.press("down", "down").wait_for(f"Ben: {ben}, provisional").prose
    screen = Screen(TableRequest("pergola")).press(*"ben").wait_for(f"ben's rating is {ben}, provisional")
    assert "ben: the beginner bot makes an even game" in screen.prose
    assert "even game" not in screen.press("x").prose
