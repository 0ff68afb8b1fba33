"""The review's screen, its graph, its marks and its advice."""

import threading
from dataclasses import replace

import pytest

from hedgerow.bots.coach import Doubt
from hedgerow.bots.explanation import LONGEST, Explanation
from hedgerow.drawing.board import BoardInput
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.text import plain, wrap
from hedgerow.sessions.review import Turn, review_further
from hedgerow.tui.screens.review.lines import LinesScreen
from hedgerow.tui.screens.review.move_marks import with_moves_marked
from hedgerow.tui.screens.review.moves import ADVICE_ROWS, advice
from hedgerow.tui.screens.review.screen import open_review
from hedgerow.tui.widgets.lead_graph import lay_out_leads
from tests.bots.support import GAMES
from tests.bots.test_playouts import last_turn_of_pergola
from tests.bots.test_review import reviewed
from tests.screen import Screen
from tests.support import Painted, painted, play_on, playthrough, plugin_of, sit


def graph(totals, names=("Ann", "Ben"), size=(39, 8)):
    canvas = Painted(
        lay_out_leads(
            Rect(0, 0, *size), [Turn(0, n, range(1), each) for n, each in enumerate(totals, 1)], names, 0, 1
        )
    )
    assert canvas.cut == []
    return str(canvas).split("\n")


def opened_review(name, look=None):
    """The screen of a review that has been made already."""
    (session, found, _), screen = reviewed(name), Screen(look=look)
    screen.app.reviews[session.match.id, *(str(step.move) for step in session.match.steps)] = found
    screen.call(open_review, screen.app, session)
    return screen.settle(), found


def test_the_graph_rises_for_a_lead_and_falls_for_a_rivals():
    assert graph([(6, 0), (6, 10), (11, 11), (13, 12)]) == [
        " Ahead:  ▲ Ann   ▼ Ben",
        "    6 █████",
        "      █████",
        "      █████             ▄▄▄▄▄",
        "    0 ──────━━━━━─────────────",
        "            █████",
        "   -4       █████",
        " After turn 2: Ben ahead by 4",
    ]


@pytest.mark.parametrize("totals", [[(0, 0)] * 2, [(0, 150), (1, 0)], [(n % 7, 3) for n in range(300)]])
def test_any_game_fits_the_graph(totals):
    assert "After turn 2" in graph(totals, ["長" * 20, "B" * 40])[-1]


@pytest.mark.parametrize("name", GAMES)
def test_advice_is_whole_for_the_longest_moves_and_reasons(name):
    plugin, reason = plugin_of(name), ("reasons " * LONGEST)[: LONGEST - 1] + "."
    found = reviewed(name)[1]
    mistake = found.mistakes[0]._replace(explanation=Explanation(reason, ()))
    for state, _ in playthrough(plugin.game, 2, seed=1):
        view = plugin.game.view(state, plugin.game.to_move(state))
        longest = max(plugin.game.legal_moves(view), key=lambda move: len(plugin.wording.move(view, move)))
        found = replace(found, judged={mistake.step: Doubt(longest, longest, 10.0, "")}, mistakes=[mistake])
        lines = advice(plugin.wording, view, "W" * 20, found, mistake.step, 78)
        assert sum(len(wrap(line, 78)) for line in lines) <= ADVICE_ROWS
        assert plain(lines[-1]).endswith(reason)


@pytest.mark.parametrize("name", GAMES)
def test_each_of_two_things_to_take_is_marked_where_it_lies(name):
    plugin = plugin_of(name)
    view = plugin.game.view(plugin.game.new(2, 1), 0)
    inputs = BoardInput(view, ("Ann", "Ben"), 0, active=True)
    first, second, third = [move for move in plugin.game.legal_moves(view) if "take" in str(move)][:3]

    def marked(played, better):
        board = plugin.board(inputs, None)
        board.suggest(better)
        bare = painted(board)
        canvas = Painted(with_moves_marked(bare.scene, plugin, inputs, played, better))
        assert canvas.cut == []
        rows = enumerate(zip(str(bare).split("\n"), str(canvas).split("\n"), strict=True))
        new = [(char, x, y) for y, (old, row) in rows for x, char in enumerate(row) if old[x : x + 1] != char]
        return [next(canvas.target_at(x, y) for char, x, y in new if char == sign) for sign in "✗✓"]

    (a, b), (c, d) = marked(first, second), marked(second, third)
    assert b == c and len({a, b, d} - {None}) == 3


@pytest.mark.parametrize("name", GAMES)
def test_the_review_fits_the_smallest_screen_and_shows_all_at_once_on_a_wide_one(name):
    screen, found = opened_review(name)
    takeaways = found.takeaways(0)
    assert screen.text.startswith(" Review") and screen.cut == []
    assert all(each.explanation.reason in screen.prose for each in takeaways)
    assert all(words in screen.press("s", "end").prose for words in ("the end", "Played", "Better"))
    top = screen.press("escape", "space").top
    assert all(words in screen.prose for words in ("Ahead:", "Cost", takeaways[0].explanation.reason))
    assert "Ahead:" not in screen.press("enter").text and screen.cut == []
    assert screen.press("tab", "x").top.index == found.costliest[1] and screen.cut == []
    x, y = screen.press("space", "home").find("Player")
    screen.click_at(x, y + 2)
    assert top.match.steps[top.index].seat == 1
    assert "Ahead:" in screen.resize(120, 30).text and "play on" in screen.text and screen.cut == []


@pytest.mark.parametrize("name", GAMES)
def test_every_turn_has_a_telling_for_the_list_at_80_columns(name):
    session = sit(name, seed=3)
    play_on(session.match)
    assert max(len(entry.briefs[-1]) for entry in session.log() if entry.name) <= 46


def test_tab_skips_nothing_while_the_review_is_being_made(monkeypatch):
    go_on = threading.Event()

    def held(session, so_far, progress, wanted):
        if so_far.hunches:
            go_on.wait(60)
        return review_further(session, so_far, progress, wanted)

    monkeypatch.setattr("hedgerow.tui.screens.review.analysis.review_further", held)
    (session, whole, _), screen = reviewed("pergola"), Screen()
    screen.call(open_review, screen.app, session)
    try:
        assert "Looking for takeaways for Ann… Meanwhile, Tab" in screen.prose
        top = screen.press("tab").top
        screen.wait_until(lambda: top.review.hunches)
        assert top.index == max(top.review.hunches, key=top.review.hunches.get)
        assert "Review 0%" in screen.prose and "still looking back" in screen.prose
        seen = [top.index]
    finally:
        go_on.set()
    assert screen.settle().top.review == whole and top.index == seen[0] and "%" not in screen.text
    rest = [index for index in whole.costliest if index not in seen]
    assert [screen.press("tab").top.index for _ in rest] == rest
    go_on.clear()
    screen.press("escape", "escape").call(open_review, screen.app, session)
    assert screen.top.review.complete


def test_a_retry_weighs_a_move_and_never_makes_it():
    screen, found = opened_review("pergola")
    takeaway, match = found.takeaways(0)[0], reviewed("pergola")[0].match
    steps, top = list(match.steps), screen.press("r").top
    third = next(
        move for move in match.game.legal_moves(takeaway.comparison.view) if move not in takeaway[2:4]
    )
    for move, words in (
        (takeaway.better, "That is it"),
        (takeaway.played, "is the move played"),
        (third, "the expert"),
    ):
        top.board.suggest(move)
        assert words in screen.press("enter").settle().prose and screen.cut == []
    assert match.steps == steps and "takeaway" in screen.press("escape").prose


def test_after_a_tip_a_key_compares_the_move_under_the_cursor():
    screen = Screen(last_turn_of_pergola())
    assert "compare" not in screen.text
    assert "w compare" in screen.press("t").settle().text
    assert "That is the tip's move" in screen.press("w").settle().prose
    assert "the tip" in screen.press("right", "w").settle().prose and "That is" not in screen.prose
    assert screen.cut == [] and not screen.top.match.steps


@pytest.mark.parametrize("name", GAMES)
def test_the_key_to_compare_is_shown_at_a_crowded_table(name):
    assert "w compare" in Screen(sit(name, "Ann,bot:greedy")).press("t").settle().text


def test_asking_about_another_move_calls_off_the_comparison_under_way(monkeypatch):
    go_on = threading.Event()

    def held(decision, moves, tip, progress):
        go_on.wait(60)
        return f"The answer on {moves[0]}."

    monkeypatch.setattr("hedgerow.sessions.comparing.Decision.against_tip", held)
    screen = Screen(last_turn_of_pergola()).press("t").settle()
    try:
        assert "Comparing with the tip: take" in screen.press("w", "right").prose
        wanted = screen.press("w").top.board.under_cursor()[0]
    finally:
        go_on.set()
    assert f"The answer on {wanted}." in screen.settle().prose and "Comparing" not in screen.prose


def test_both_lines_say_that_a_bot_plays_on():
    screen, found = opened_review("pergola")
    earliest = min(found.mistakes, key=lambda each: each.step)
    screen.call(lambda: screen.app.push_screen(LinesScreen(screen.top.session, earliest)))
    assert "A bot plays on from each move" in screen.settle().prose and "Bot: " not in screen.prose
    assert "Bot: " in screen.press("right").prose and screen.cut == []
