"""The menu, set-up, table, result and review, through the shell."""

import errno
import random

import pytest
from hedgerow.tui.menu import MainMenu
from hedgerow.tui.results import Results
from hedgerow.tui.review import Review
from hedgerow.tui.table import Table
from rich.cells import cell_len

from hedgerow.drawing.palette import Look
from hedgerow.games import GAMES
from hedgerow.match.seats import Options
from hedgerow.storage.settings import load_settings
from tests.support import SIZES, Screen, at_table, play_on, sit

each_game = pytest.mark.parametrize("game", [game.name for game in GAMES])


def finished(game, players="Ann,Ben", **screen):
    session = sit(game, players)
    play_on(session.match)
    return Screen(Table(session), **screen)


def test_set_up_takes_names_and_remembers_the_table():
    screen = Screen().press("n", "enter").type("Jo Ann").press("enter").type("[/]")
    screen.press("down", "right", "right", "right").click("Who starts").press("right")
    screen.click("◄ secret").press("down", "right").click("Start the game")
    match = screen.top.match
    assert [seat.entry for seat in match.seats] == ["[/]", "bot:greedy", "Jo Ann"]
    assert match.options == Options(open_hands=True, tips=False)
    again = Screen(settings=load_settings()).press("n", "enter").top.match
    assert (sorted(again.names), again.options) == (sorted(match.names), match.options)


def test_set_up_says_what_is_wrong_and_keeps_what_was_typed():
    screen = (
        Screen().press("n", "enter").type("Ann").press("enter").type("ANN").press("enter", "enter", "enter")
    )
    assert "'ANN' is repeated" in screen.prose
    assert "Ann" in screen.text


def test_broken_data_is_a_notice_and_not_a_crash(tmp_path):
    (tmp_path / "cards").mkdir()
    (tmp_path / "cards" / "solo.yaml").write_text("ratings: 3")
    screen = Screen(data=tmp_path).press("n")
    assert "where a list belongs" in screen.prose
    assert isinstance(screen.press("enter").top, MainMenu)


def test_continue_returns_to_the_exact_step_behind_the_curtain():
    state = at_table("village-green").press("space", "enter").top.match.state
    screen = Screen()
    assert "Village Green: Ann, Ben" in screen.text
    assert "Ann's turn" in screen.press("enter").text
    assert screen.top.match.state == state


def test_a_damaged_save_is_listed_with_its_reason(home):
    at_table("pergola")
    (home / "saves" / "torn.json").write_text('{"format": 1, "ga')
    screen = Screen().press("g")
    assert "Pergola: Ann, Ben" in screen.text
    assert "cut off" in screen.click("torn.json").prose


def test_a_save_is_deleted_only_after_a_yes():
    paths = {at_table(game.name).top.session.file.path for game in GAMES}
    screen = Screen().press("g", "end")
    chosen = screen.top.saves[-1].path
    screen.press("d", "enter", "d", "escape")
    assert all(path.exists() for path in paths)
    assert "1 game" in screen.press("d", "y").text
    assert {path for path in paths if path.exists()} == paths - {chosen}
    assert "None yet" in screen.press("delete", "y", "d").text
    assert "Continue" not in screen.press("escape").text


def test_a_save_that_cant_be_deleted_says_why_and_stays_listed(monkeypatch):
    def read_only(path, missing_ok=False):
        raise OSError(errno.EROFS, "Read-only file system")

    at_table("pergola")
    screen = Screen().press("g")
    monkeypatch.setattr("pathlib.Path.unlink", read_only)
    assert "can't be deleted (read-only file system)" in screen.press("d", "y").prose
    assert "Pergola: Ann, Ben" in screen.press("enter").text


@each_game
@pytest.mark.parametrize("size", SIZES)
def test_any_printable_name_is_shown_as_typed_and_shifts_nothing(game, size):
    names = ["[/]", "李雷", "[@click=app.quit]x"]
    for screen in (at_table(game, ",".join(names), size=size), finished(game, ",".join(names), size=size)):
        assert all(name in screen.text for name in names)
        rows = ["".join(segment.text for segment in screen.canvas.segments(y)) for y in range(size[1])]
        assert {cell_len(row) for row in rows} == {size[0]}


@each_game
@pytest.mark.parametrize("size", SIZES)
def test_a_full_table_of_long_names_is_never_cut_off(game, size):
    players = ",".join(f"{letter * 19} 李{'w' * 18}" for letter in "ABCD")
    for screen in (at_table(game, players, size=size), finished(game, players, size=size)):
        for key in ("space", "v", "escape", "escape"):
            assert screen.canvas.cut == []
            screen.press(key)


def test_escape_steps_back_while_that_is_free_and_then_opens_the_menu():
    screen = at_table("pergola")
    match = screen.top.match
    screen.press("enter")
    assert match.steps
    assert not screen.press("escape").top.match.steps
    assert "Paused" in screen.press("escape").text


@each_game
def test_a_rivals_board_says_whose_it_is_and_escape_is_always_shown(game):
    screen = at_table(game).press("space")
    assert "Esc menu" in screen.text
    assert "Ben's board." in screen.press("v").text
    assert "Ben's board." not in screen.press("escape").text


def test_a_table_with_no_curtain_says_when_the_keyboard_changes_hands():
    screen = at_table("pergola")
    assert "Ann's turn." in screen.text
    assert "'s turn." not in screen.press("enter").text
    while screen.top.match.seat == 0:
        screen.press("enter")
    assert "Ben's turn." in screen.text


def test_a_take_back_needs_the_table_to_agree():
    screen = at_table("village-green").press("space", "enter", "u")
    assert "Does the table agree?" in screen.prose
    assert len(screen.press("enter").top.match.steps) == 1
    assert screen.press("u", "y").top.match.steps == []
    assert "Take-back: Ann" in screen.text


def test_a_save_that_fails_is_said_on_screen_and_leaving_asks_first(monkeypatch):
    def read_only(descriptor):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr("os.fsync", read_only)
    screen = at_table("pergola")
    assert "can't be saved (read-only file system)" in screen.prose
    screen.press(*["enter"] * 30)
    assert len(screen.top.match.steps) > 20
    assert "can't be saved" not in screen.prose
    assert not screen.press("q").stopped
    assert screen.click("Leave").stopped


@each_game
def test_a_bots_turn_is_shown_step_by_step_and_waits_while_the_game_is_paused(game):
    screen = at_table(game, "bot:greedy,Ann")
    match, counts = screen.top.match, set()
    assert not screen.press("escape").settle().press("escape").top.match.steps
    while screen.jobs:
        assert "Greedy bot is playing" in screen.text
        counts.add(len(match.steps))
        screen.step()
    assert len(counts) >= 3
    assert screen.top.sight.active


@each_game
def test_a_tip_is_marked_explained_and_made_by_enter(game):
    screen = at_table(game, "Ann,bot:random")
    table = screen.top
    move, _ = table.session.tip()(lambda _: None)
    assert "Tip:" in screen.press("t").settle().text
    assert screen.canvas.cut == []
    assert screen.press("enter").top.match.steps[0].move == move


def test_a_table_may_forbid_tips():
    screen = at_table("pergola", options=Options(tips=False)).press("t")
    assert not screen.jobs
    assert "without tips" in screen.text


@each_game
def test_the_result_ignores_a_held_enter_and_offers_the_boards_and_a_rematch(game):
    screen = finished(game).press(*["enter"] * 5)
    assert isinstance(screen.top, Results)
    assert isinstance(screen.press("v", "v").top, Table)
    rematch = screen.press("escape", "n").top.match
    assert (rematch.names, rematch.over) == (("Ben", "Ann"), False)


def test_a_review_shows_the_costliest_turns_and_plays_on_as_a_new_game():
    screen = finished("village-green", "Ann")
    old = screen.top.table.session
    review = screen.press("w")
    screen.step()
    assert isinstance(review.top, Review)
    assert "Better by about" in screen.text
    index = screen.top.index
    for key in ["home", *["right"] * len(old.match.steps), "tab"]:
        assert screen.press(key).canvas.cut == []
    while screen.top.index != index:
        screen.press("tab")
    new = screen.press("enter", "enter").top.session
    assert new.match.state == old.match.steps[index].before
    assert new.file.path != old.file.path
    assert new.match.take_backs
    assert old.match.over


KEYS = [
    *["enter"] * 12,
    *["up", "down", "left", "right", "tab", "space"] * 3,
    *["escape"] * 2,
    *"12345678abcdefgmnoprstuvwxy?/李[",
    *["shift+tab", "backspace", "home", "end", "pageup", "pagedown", "f1"],
]


@pytest.mark.parametrize("seed", range(8))
def test_random_keys_clicks_and_resizes_over_every_screen_raise_nothing(seed):
    rng, game = random.Random(seed), GAMES[seed % 2].name
    look = rng.choice([Look(), Look("light"), Look(colours="none"), Look(colours="basic", ascii=True)])
    screen = [
        lambda: Screen(look=look),
        lambda: at_table(game, "Ann,Ben,bot:random", seed, look=look),
        lambda: at_table(game, "Ann", seed, look=look),
        lambda: finished(game, "bot:random,bot:random", look=look),
    ][seed // 2]()
    shell, scenes = screen.shell, set()
    for _ in range(700):
        luck = rng.random()
        if luck < 0.75:
            screen.press(rng.choice(KEYS))
        elif luck < 0.93 and screen.canvas.targets:
            area, _ = rng.choice(screen.canvas.targets)
            shell.point(area.x, area.y, click=rng.random() < 0.6)
        elif luck < 0.95:
            shell.scroll(rng.choice([-2, 2]))
        elif luck < 0.96:
            shell.paste("pasted\n\x1b[2J")
        elif luck < 0.97:
            shell.resize(*rng.choice([*SIZES, *SIZES, (40, 10), (1, 1), (120, 36), (119, 50), (200, 25)]))
        elif shell.too_small:
            shell.resize(80, 24)
        # Long searches are left unfinished here; their own tests run them.
        if screen.jobs and (isinstance(screen.top, Table) and screen.top.match.bot == "random"):
            screen.step()
        scenes.add(type(screen.top))
        assert screen.text.isascii() or not look.ascii
    assert len(scenes) >= 3
