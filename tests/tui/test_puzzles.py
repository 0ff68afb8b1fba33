import random
from datetime import date
from functools import partial

import pytest

from hedgerow.cli.options import registry_for
from hedgerow.drawing.board import ROOMY, SMALLEST
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.palette import Look
from hedgerow.drawing.text import plain, wrap
from hedgerow.engine.progress import unwatched
from hedgerow.history.calendar import PuzzleCalendar, daily_key
from hedgerow.puzzles.hints import STEPS
from hedgerow.puzzles.ladder import read_ladder
from hedgerow.sessions.commands import Confirm, Search
from hedgerow.sessions.puzzle_sources import rung
from hedgerow.storage.history import load_history
from hedgerow.storage.result import Mark
from hedgerow.tui.navigation import Open
from hedgerow.tui.screens.calendar import lay_out_month
from hedgerow.tui.screens.dialogs import Waiting
from hedgerow.tui.screens.puzzle import PuzzleScreen
from hedgerow.tui.screens.solo import SoloScreen
from hedgerow.tui.screens.solution import solution_frame
from hedgerow.tui.widgets.board_view import BoardView
from tests.cli.running import run
from tests.puzzles.plainly import NAMES, set_clock
from tests.scenes import pieces
from tests.screen import Screen
from tests.storage.results import record_puzzle
from tests.support import SIZES, Painted, painted

REGISTRY = registry_for(None)


def at_rung(name, number, **screen):
    return Screen(rung(REGISTRY, name, number, unwatched), **screen)


def make(screen, *moves):
    """As the board would."""
    screen.call(screen.top.play, moves)


class UnseenPuzzleScreen(PuzzleScreen):
    is_active = False


def make_hinted_move(table, enter):
    """The cursor is on it, though a board may ask for it in several steps."""
    moves = len(table.match.steps)
    for _ in range(4):
        if len(table.match.steps) == moves:
            enter()
    assert len(table.match.steps) > moves


def assert_fits(frame, size, where):
    """As the screen would show it: there are four rows for words, or three when roomy."""
    assert not painted(frame.board, size).cut, where
    rows = [row for line in frame.lines for row in wrap(line, size[0] - 2)]
    assert len(rows) <= (3 if size == ROOMY else 4), where


@pytest.mark.parametrize("name", NAMES)
def test_every_rung_and_its_solution_fit_the_screen(name):
    """Each frame is painted without being shown, which is a hundred times quicker than a key for each."""

    def check(number, entry):
        session = rung(REGISTRY, name, number, unwatched)
        session.helped = STEPS
        table = PuzzleScreen(session).frame()
        assert f"Target {entry.best}" in table.aside
        steps = session.command("solution").run().steps
        solution = [solution_frame(session, steps, index) for index in range(len(steps) + 1)]
        assert len(steps) == len(entry.solution)
        assert f"That makes {entry.best}" in plain(solution[-1].lines[0])
        for frame in (table, *solution):
            assert_fits(frame, SMALLEST, entry.title)
        assert_fits(table, ROOMY, entry.title)

    screen = Screen()
    for number, entry in enumerate(read_ladder(name), 1):
        screen.call(check, number, entry)


def test_the_solution_is_stepped_through_by_keys():
    screen, entry = at_rung("village-green", 1).press("v", "y"), read_ladder("village-green")[0]
    assert f"Move 1 of {len(entry.solution)}." in screen.text
    assert f"That makes {entry.best}" in screen.press(*["right"] * len(entry.solution)).text
    assert not screen.cut


@pytest.mark.parametrize("name", NAMES)
def test_following_the_hints_solves_it_for_one_star(name):
    """The screen's own handlers are called, and each frame is painted without being shown."""

    def follow(number):
        session = rung(REGISTRY, name, number, unwatched)
        table = UnseenPuzzleScreen(session)
        while not session.match.over:
            for step in range(1, STEPS + 1):
                hint = session.command("hint").run()
                hint = hint.then() if isinstance(hint, Confirm) else hint
                table.respond(hint.run(unwatched)() if isinstance(hint, Search) else hint)
                assert f"Hint {step} of 3" in " ".join(map(plain, table.frame().lines))
                assert_fits(table.frame(), SMALLEST, number)
            make_hinted_move(table, partial(table.press, "enter"))
        assert session.finish().text.startswith("Solved:")
        assert load_history().mark(read_ladder(name)[number - 1].code) == Mark(stars=1, solved=True)

    screen = Screen()
    for number in (1, 2, 3, 4, 5, 7, 8, 9, 13, 31):
        screen.call(follow, number)


@pytest.mark.parametrize("name", NAMES)
def test_hints_are_followed_by_keys(name):
    screen = at_rung(name, 1)
    table = screen.top
    while not table.match.over:
        for step in range(1, STEPS + 1):
            costs_a_star = not table.match.steps and step != 2
            assert f"Hint {step} of 3" in screen.press(*"ty"[: 1 + costs_a_star]).settle().prose
        make_hinted_move(table, partial(screen.press, "enter"))
    beside_the_board = " ".join(row[56:] for row in screen.text.splitlines())
    assert "1 of 3 stars, with help" in " ".join(beside_the_board.split())


def test_from_the_menu_up_the_ladder_and_back():
    screen = Screen().press("s", "p", "enter").settle()
    assert "1. The Bandstand" in screen.text
    make(screen, *screen.top.session.puzzle.solution)
    assert len(pieces(screen.top.query(BoardView).last().scene, "star")) == 3
    assert "2. Last Year's Rosette" in screen.press("n").settle().text
    screen.press("escape").click("Leave the puzzle")
    assert "1 of 40 solved, 3 of 120 stars" in screen.text


@pytest.mark.parametrize("size", [(80, 24), (120, 30)])
@pytest.mark.parametrize("name", NAMES)
def test_a_solved_puzzle_shows_its_board_and_only_the_stars_that_were_won(name, size):
    screen = at_rung(name, 1, size=size).press("t", "y").settle()
    make(screen, *screen.top.session.puzzle.solution)
    assert not screen.cut
    board, stars = (view.scene for view in screen.top.query(BoardView))
    assert [each.name for each in pieces(stars)] == ["star", "star", "star-empty"]
    assert pieces(board, "bunting") and len(board.items) > 10


def test_a_held_enter_neither_leaves_nor_restarts_a_finished_puzzle():
    screen = at_rung("pergola", 1)
    table = screen.top
    make(screen, *table.session.puzzle.solution)
    screen.press(*["enter"] * 5).settle()
    assert screen.top is table
    assert table.match.over


def test_once_solved_there_is_no_hint_and_the_solution_is_free():
    screen = at_rung("pergola", 1)
    make(screen, *screen.top.session.puzzle.solution)
    assert "Move 1 of" in screen.press("enter", "t").settle().press("v").text
    assert "3 of 3 stars" in screen.press("escape", "escape").prose


def test_a_miss_offers_a_hint_and_a_free_retry():
    screen = at_rung("village-green", 1)
    table = screen.top
    make(screen, table.plugin.game.parse_move("finish"))
    assert "short" in screen.text
    assert "can no longer be reached" in screen.press("t", "y").settle().prose
    screen.press("z")
    assert table.match.state == table.session.puzzle.start
    assert not table.match.take_backs


@pytest.mark.parametrize("name", NAMES)
def test_a_shown_code_can_be_pasted_in(name):
    entry = read_ladder(name)[0]
    sharing = at_rung(name, 1).press("g")
    assert f" {entry.code}" in sharing.text.split("\n")
    assert sharing.press("c").app.clipboard == entry.code
    assert entry.code in sharing.press("ctrl+c").app.farewell
    screen = Screen().press("s", "c")
    screen.paste(f"{entry.code[:20]}\n{entry.code[20:-1]}")
    assert "mistyped or cut short" in screen.press("enter").prose
    assert f"Target {entry.best}" in screen.press(entry.code[-1], "enter").settle().text


def test_the_search_for_a_puzzle_shows_progress_and_can_be_cancelled(monkeypatch):
    def for_ever(support, level, seed, progress):
        while True:
            progress(0.25)

    monkeypatch.setattr("hedgerow.sessions.puzzle_sources.new_puzzle", for_ever)
    screen = Screen().press("s", "n", "3").wait_for("25%")
    assert isinstance(screen.top, Waiting)
    assert isinstance(screen.press("escape").top, SoloScreen)
    screen.wait_until(lambda: len(screen.app.workers) == 1)


@pytest.mark.parametrize("size", SIZES)
def test_the_menu_and_its_pages_fit_in_ascii(size):
    screen = Screen(size=size, look=Look(ascii=True)).press("s").click("Pergola")
    assert "Hedgerow's own" in screen.text
    for key in ("a", "escape", "p", "end", "escape", "c", "escape", "n", "escape", "m", "escape", "s"):
        assert not screen.press(key).cut
        assert screen.text.isascii()
    assert "turn 1 of 15" in screen.text


def test_a_puzzle_that_was_left_is_resumed_from_the_menu_with_its_help():
    screen = at_rung("pergola", 10)
    make(screen, screen.top.session.puzzle.solution[0])
    state = screen.press("t", "y").settle().top.match.state
    assert "The puzzle is saved" in screen.press("q").app.farewell
    screen = Screen().press("s")
    assert "Resume puzzle 10. The Potting Shed" in screen.prose
    assert screen.press("enter").settle().top.match.state == state
    assert "Carrying on" in screen.text
    assert "2 stars at most" in screen.text


def test_a_key_copies_the_result_and_shows_it():
    screen = at_rung("village-green", 3)
    table = screen.top
    # Before the end, this key is the board's: it is Cover.
    assert screen.press("c").top is table
    screen.press("z")
    make(screen, *table.session.puzzle.solution)
    rows = screen.press("c").app.clipboard.splitlines()
    assert rows == [
        "Hedgerow: Village Green, ladder 3 (easy)",
        "★★★ Solved, 3 of 3 stars",
        "hedgerow puzzle village-green --ladder 3",
    ]
    assert all(row in screen.wait_for("Asked the terminal to copy").text for row in rows)
    assert "Copied" not in screen.text


def test_the_menu_opens_on_the_game_last_played():
    run("play", "pergola", "--players", "Ann", "--plain", typed=["quit"])
    screen = Screen().press("s")
    assert "1000 Point Club" in screen.text
    screen.call(screen.app.post_message, Open(rung(REGISTRY, "village-green", 1, unwatched)))
    screen.press("escape").click("Leave the puzzle")
    assert "1000 Point Club" not in screen.press("s").text


@pytest.fixture
def any_daily(monkeypatch):
    """Every day has the first rung, which takes no search."""
    monkeypatch.setattr(
        "hedgerow.sessions.puzzle_sources.daily_puzzle",
        lambda support, day, progress: read_ladder(support.game.name)[0].puzzle(support),
    )


@pytest.mark.usefixtures("any_daily")
def test_the_daily_follows_the_clock_over_midnight(monkeypatch):
    monkeypatch.setattr("hedgerow.tui.screens.solo.CLOCK_CHECK", 0.05)
    set_clock(monkeypatch, date(2027, 1, 10))
    screen = Screen().press("s")
    assert "hard, unsolved" in screen.text
    set_clock(monkeypatch, date(2027, 1, 11))
    screen.wait_for("easy, unsolved")
    set_clock(monkeypatch, date(2027, 1, 12))
    assert "Daily 2027-01-12" in screen.press("d").settle().text


@pytest.mark.usefixtures("any_daily")
def test_the_calendar_shows_the_streak_and_opens_a_missed_day(monkeypatch):
    set_clock(monkeypatch, date(2027, 1, 13))
    for day in (9, 11, 12):
        record_puzzle([daily_key("village-green", date(2027, 1, day))], Mark(stars=3, solved=True))
    screen = Screen().press("s", "m")
    assert "2 days running" in screen.text
    assert "Wednesday 13 January: medium, not solved yet" in screen.press("down").text
    assert "December 2026" in screen.press("pageup").text
    assert "Sunday 10 January: hard, missed" in screen.press("t", "left", "left", "left").text
    assert "Daily 2027-01-10" in screen.press("enter").settle().text
    make(screen, *screen.top.session.puzzle.solution)
    assert "solved late, 3 stars" in screen.click("Leave the puzzle").text
    assert "2 days running" in screen.text
    assert "Daily 2027-01-13" in screen.click("today").settle().text


@pytest.mark.parametrize("month", [date(2027, 2, 28), date(2027, 3, 31), date(2027, 5, 31)])
def test_a_month_of_four_five_or_six_weeks_fits(month):
    record_puzzle([daily_key("pergola", month.replace(day=20), late=True)], Mark(stars=2, solved=True))
    canvas = Painted(
        lay_out_month(Rect(0, 0, 80, 21), PuzzleCalendar("pergola", month), month), Look(ascii=True)
    )
    assert not canvas.cut
    assert "20 late" in str(canvas)
    assert all(canvas.place_of(month.replace(day=day)) for day in range(1, month.day + 1))


@pytest.mark.parametrize("name", NAMES)
def test_random_keys_raise_nothing(name):
    rng, screen = random.Random(1), at_rung(name, 1)
    keys = [*"tuzrvgcny123", *["enter"] * 6, "escape", "tab", "space", "left", "right", "up", "down"]
    for _ in range(150):
        if not any(isinstance(each, PuzzleScreen) for each in screen.app.screen_stack):
            screen.call(screen.app.post_message, Open(rung(REGISTRY, name, 1, unwatched)))
        screen.press(rng.choice(keys)).settle()
        assert screen.text
