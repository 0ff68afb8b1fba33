import random

import pytest

from hedgerow.cli.options import registry_for
from hedgerow.drawing.palette import Look
from hedgerow.engine.progress import unwatched
from hedgerow.puzzles.hints import STEPS
from hedgerow.puzzles.ladder import read_ladder
from hedgerow.sessions.puzzle_sources import rung
from hedgerow.storage.records import Mark, load_records
from hedgerow.tui.navigation import Open
from hedgerow.tui.screens.dialogs import Waiting
from hedgerow.tui.screens.puzzle import PuzzleScreen
from hedgerow.tui.screens.solo import SoloScreen
from tests.puzzles.plainly import NAMES
from tests.screen import Screen
from tests.support import SIZES

REGISTRY = registry_for(None)


def at_rung(name, number, **screen):
    return Screen(rung(REGISTRY, name, number, unwatched), **screen)


def make(screen, *moves):
    """As the board would."""
    screen.call(screen.top.play, moves)


def follow_hints(screen, inspect):
    table = screen.top
    while not table.match.over:
        for _ in range(3):
            screen.press("t").settle()
            inspect()
        moves = len(table.match.steps)
        # The cursor is on the hinted move, though a board may ask for it in several steps.
        for _ in range(4):
            if len(table.match.steps) == moves:
                screen.press("enter")
        assert len(table.match.steps) > moves


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
@pytest.mark.parametrize("name", NAMES)
def test_every_rung_and_its_solution_fit_the_screen(name, size):
    screen = Screen(size=size)
    for number, entry in enumerate(read_ladder(name), 1):
        screen.call(screen.app.post_message, Open(rung(REGISTRY, name, number, unwatched)))
        assert f"Target {entry.best}" in screen.text
        assert not screen.cut, entry.title
        screen.top.session.helped = STEPS
        screen.press("v")
        for _ in entry.solution if size == (80, 24) else ():
            assert not screen.cut, entry.title
            screen.press("right")
        assert f"That makes {entry.best}" in screen.press(*["right"] * len(entry.solution)).text


@pytest.mark.parametrize("number", [1, 2, 3, 4, 5, 7, 8, 9, 13])
@pytest.mark.parametrize("name", NAMES)
def test_following_the_hints_solves_it_for_one_star(name, number):
    screen, steps = at_rung(name, number), []

    def inspect():
        assert not screen.cut
        steps.append(screen.prose.split("Hint ")[1][0])

    follow_hints(screen, inspect)
    assert set(zip(steps[::3], steps[1::3], steps[2::3], strict=True)) == {("1", "2", "3")}
    assert "Solved:" in screen.text
    assert load_records().mark(read_ladder(name)[number - 1].code) == Mark(stars=1, solved=True)


def test_from_the_menu_up_the_ladder_and_back():
    screen = Screen().press("s", "p", "enter").settle()
    assert "1. The Bandstand" in screen.text
    make(screen, *screen.top.session.puzzle.solution)
    assert "★ ★ ★" in screen.text
    assert "2. Last Year's Rosette" in screen.press("n").settle().text
    screen.press("escape").click("Leave the puzzle")
    assert "1 of 30 solved, 3 of 90 stars" in screen.text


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
    assert "can no longer be reached" in screen.press("t").settle().prose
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
    for key in ("a", "escape", "p", "end", "escape", "c", "escape", "n", "escape", "s"):
        assert not screen.press(key).cut
        assert screen.text.isascii()
    assert "turn 1 of 15" in screen.text


@pytest.mark.parametrize("name", NAMES)
def test_random_keys_raise_nothing(name):
    rng, screen = random.Random(1), at_rung(name, 1)
    keys = [*"tuzrvgny123", *["enter"] * 6, "escape", "tab", "space", "left", "right", "up", "down"]
    for _ in range(150):
        if not any(isinstance(each, PuzzleScreen) for each in screen.app.screen_stack):
            screen.call(screen.app.post_message, Open(rung(REGISTRY, name, 1, unwatched)))
        screen.press(rng.choice(keys)).settle()
        assert screen.text
