"""The review's screen, its graph, its marks and its advice."""

import threading

import pytest

from hedgerow.bots.coach import Mistake
from hedgerow.drawing.board import BoardInput
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.text import plain, wrap
from hedgerow.sessions.review import Turn, judge_next, review
from hedgerow.tui.screens.review.move_marks import with_moves_marked
from hedgerow.tui.screens.review.screen import ADVICE_ROWS, advice, open_review
from hedgerow.tui.widgets.lead_graph import lay_out_leads
from tests.bots.support import GAMES
from tests.bots.test_review import careless_game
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
    plugin, reason = plugin_of(name), "reasonable " * 9 + "reasonable."
    for state, _ in playthrough(plugin.game, 2, seed=1):
        view = plugin.game.view(state, plugin.game.to_move(state))
        longest = max(plugin.game.legal_moves(view), key=lambda move: len(plugin.wording.move(view, move)))
        lines = advice(plugin.wording, view, "W" * 20, Mistake(longest, longest, 10.0, reason), 78)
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
    session, screen = careless_game(name), Screen()
    screen.call(open_review, screen.app, session)
    top = screen.settle().top
    worst, next_worst, *_ = top.review.mistakes.values()
    assert screen.text.startswith(" Review") and screen.cut == []
    assert all(words in screen.prose for words in ("Ahead:", "After turn", "Cost", worst.reason))
    assert "Ahead:" not in screen.press("enter").text and screen.cut == []
    assert next_worst.reason in screen.press("tab", "x").prose and screen.cut == []
    x, y = screen.press("space", "home").find("Player")
    screen.click_at(x, y + 2)
    assert top.match.steps[top.index].seat == 1
    assert "Ahead:" in screen.resize(120, 30).text and "play on" in screen.text and screen.cut == []


@pytest.mark.parametrize("name", GAMES)
def test_every_turn_has_a_telling_for_the_list_at_80_columns(name):
    session = sit(name, seed=3)
    play_on(session.match)
    assert max(len(entry.briefs[-1]) for entry in session.log() if entry.name) <= 46


def test_the_review_can_be_read_while_it_is_judged(monkeypatch):
    go_on = threading.Event()

    def held(*arguments):
        go_on.wait(60)
        return judge_next(*arguments)

    monkeypatch.setattr("hedgerow.tui.screens.review.screen.judge_next", held)
    session, screen = careless_game("village-green"), Screen()
    screen.call(open_review, screen.app, session)
    try:
        assert all(words in screen.prose for words in ("Review 0%", "Ahead:", "still looking back"))
        index = screen.press("down", "down").top.index
    finally:
        go_on.set()
    assert screen.settle().top.review == review(session)
    assert screen.top.index == index > 0
    assert "%" not in screen.text
    go_on.clear()
    screen.press("escape").call(open_review, screen.app, session)
    assert screen.top.review.complete
