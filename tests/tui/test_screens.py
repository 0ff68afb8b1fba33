"""The menu, set-up, table, result and review, through the real app."""

import errno
import re

import pytest
from rich.cells import cell_len
from textual import events

from hedgerow.drawing.palette import Look
from hedgerow.drawing.text import plain
from hedgerow.files.home import settings_path
from hedgerow.games import GAMES
from hedgerow.match.log import LogEntry
from hedgerow.match.seats import Options
from hedgerow.tui.screens.menu import MenuScreen
from hedgerow.tui.screens.results import ResultsScreen
from hedgerow.tui.screens.review.screen import ReviewScreen
from hedgerow.tui.screens.table.screen import TableScreen
from hedgerow.tui.widgets.commentary import _recent, fitted, with_message
from tests.screen import Screen, at_table
from tests.support import SIZES, play_on, sit

each_game = pytest.mark.parametrize("game", [game.name for game in GAMES])


def finished(game, players="Ann,Ben", **screen):
    session = sit(game, players)
    play_on(session.match)
    return Screen(session, **screen)


def test_set_up_takes_names_and_remembers_the_table():
    screen = Screen().press("n", "enter").type("Jo Ann").press("enter").type("[/]")
    screen.press("down", "right", "right", "right").press("down", "down", "down", "right")
    screen.click("secret").click("open").press("down", "right").click("Start the game")
    match = screen.top.match
    assert [seat.entry for seat in match.seats] == ["[/]", "bot:greedy", "Jo Ann"]
    assert match.options == Options(open_hands=True, tips=False)
    again = Screen().press("n", "enter").top.match
    assert (sorted(again.names), again.options) == (sorted(match.names), match.options)


def test_the_first_bot_offered_is_the_beginner_and_its_seat_says_so():
    screen = Screen().press("n", "enter", "enter", "right")
    assert "Seat 2 Beginner bot beginner bot" in screen.prose
    assert "Seat 3 Player 3 person" in screen.press("down", "right").prose
    assert "Seat 4 nobody" in screen.press("enter", "space").prose
    assert "Enter start" in screen.press("enter").text


@each_game
def test_a_tip_leaves_the_prompt_in_sight(game):
    screen = at_table(game, "Ann,bot:greedy").press("t").settle()
    assert "Tip:" in screen.text and screen.cut == []
    assert plain(screen.top.board.prompt().lines[0]) in screen.text


def test_a_name_is_edited_as_any_text_is():
    screen = Screen().press("n", "enter").type("Jo An").press("left", "n", "end").type(" Lee")
    screen.press("ctrl+w", "backspace", "enter", "tab", "left", "enter", "enter")
    assert screen.top.match.names == ("Jo Ann",)


def test_the_palette_reaches_commands_and_help_pages():
    screen = at_table("pergola").press("enter", "ctrl+p").type("undo")
    match = screen.app.screen_stack[1].match
    assert match.steps
    screen.press("enter")
    assert not match.steps
    screen.press("ctrl+p").type("village ponds").press("enter")
    assert type(screen.top).__name__ == "HelpScreen"
    assert "Village Green" in screen.text


@each_game
def test_a_board_survives_a_window_that_shrinks_and_grows_again(game):
    screen = at_table(game, "Ann")
    before = screen.text
    assert "80x24" in screen.resize(40, 10).wait_for("40x10").text
    assert screen.resize(80, 24).wait_until(lambda: "80x24" not in screen.text).text == before


def test_the_log_can_be_selected_and_is_then_copied():
    screen = at_table("pergola").press("enter", "g")
    x, y = screen.find("Ann: too")
    screen.mouse(x, y, events.MouseDown).mouse(x + 7, y, events.MouseMove, events.MouseUp)
    assert screen.app.clipboard == "Ann: too"


def test_one_of_textuals_themes_colours_the_board_too_and_is_remembered():
    screen = at_table("village-green")
    screen.call(setattr, screen.app, "theme", "nord")
    grounds = {segment.style.bgcolor.triplet.hex for segment in screen.strips[12] if segment.style}
    assert screen.app.current_theme.background.lower() in grounds
    assert Screen().app.theme == "nord"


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
    assert isinstance(screen.press("enter").top, MenuScreen)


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
    assert "Pergola Ann 0, Ben 0" in screen.prose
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
    assert "Pergola Ann 0, Ben 0" in screen.press("enter").prose


@each_game
@pytest.mark.parametrize("size", SIZES)
def test_any_printable_name_is_shown_as_typed_and_shifts_nothing(game, size):
    names = ["[/]", "李雷", "[@click=app.quit]x"]
    for screen in (at_table(game, ",".join(names), size=size), finished(game, ",".join(names), size=size)):
        assert all(name in screen.text for name in names)
        rows = [strip.text for strip in screen.strips]
        assert {cell_len(row) for row in rows} == {size[0]}


@each_game
@pytest.mark.parametrize("size", SIZES)
def test_a_full_table_of_long_names_is_never_cut_off(game, size):
    players = ",".join(f"{letter * 19} 李{'w' * 18}" for letter in "ABCD")
    for screen in (at_table(game, players, size=size), finished(game, players, size=size)):
        for key in ("space", "v", "escape", "escape"):
            assert screen.cut == []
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
    screen = at_table(game, "bot:greedy,Ann", pace="slow")
    table, counts = screen.top, set()
    screen.press("escape")
    screen.app.settings = screen.app.settings.model_copy(update={"pace": "quick"})
    paused_at = len(table.match.steps)
    assert len(screen.pass_time(1.6).top.app.screen_stack) == 3
    assert len(table.match.steps) == paused_at
    redraw = table.redraw

    def watch():
        redraw()
        if table.bots.busy:
            assert table.shown.lines[-1] == [("Greedy bot", "bold"), (" is playing…", "")]
            counts.add(len(table.match.steps))

    table.redraw = watch
    screen.press("escape").settle()
    assert len(counts) >= 3
    assert screen.top.inputs.active


@each_game
def test_a_tip_is_marked_explained_and_made_by_enter(game):
    screen = at_table(game, "Ann,bot:random")
    table = screen.top
    move = table.session.command("tip").run().run(lambda _: None)().move
    assert "Tip:" in screen.press("t").settle().text
    assert screen.cut == []
    assert screen.press("enter").top.match.steps[0].move == move


def test_a_command_that_is_refused_leaves_the_prompt_in_sight():
    screen = at_table("village-green", "Ann").press("5")
    prompt = screen.text.split("\n")[-3:-1]
    assert "There is nothing to undo." in screen.press("u").text
    assert screen.text.split("\n")[-3:-1] == prompt
    assert "nothing to undo" not in screen.press("6").text


def test_a_table_may_forbid_tips():
    screen = at_table("pergola", options=Options(tips=False)).press("t")
    assert "without tips" in screen.text


@each_game
def test_the_result_ignores_a_held_enter_and_offers_the_boards_and_a_rematch(game):
    screen = finished(game).press(*["enter"] * 5)
    assert isinstance(screen.top, ResultsScreen)
    assert isinstance(screen.press("v", "v").top, TableScreen)
    rematch = screen.press("escape", "n").top.match
    assert (rematch.names, rematch.over) == (("Ben", "Ann"), False)


def test_a_review_shows_the_costliest_turns_and_plays_on_as_a_new_game():
    screen = finished("village-green", "Ann")
    old = screen.top.session
    review = screen.press("w").settle()
    assert isinstance(review.top, ReviewScreen)
    assert "Better by about" in screen.press("space").text
    index = screen.top.index
    for key in ["home", *["right"] * len(old.match.steps), "tab"]:
        assert screen.press(key).cut == []
    while screen.top.index != index:
        screen.press("tab")
    new = screen.press("space", "enter", "enter").top.session
    assert new.match.state == old.match.steps[index].before
    assert new.file.path != old.file.path
    assert new.match.take_backs
    assert old.match.over


def test_the_menu_says_when_the_settings_cannot_be_read():
    settings_path().parent.mkdir(parents=True, exist_ok=True)
    settings_path().write_text('{"format": 1, "theme": "light",}', encoding="utf-8")
    assert "► New game" in Screen().wait_for("Settings are not in use").text


def test_news_of_a_saved_picture_leaves_the_buttons_in_sight(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    screen = finished("village-green").wait_for("Rematch").press("p").wait_for("Saved")
    assert "Log g Menu m" in screen.prose


@pytest.mark.parametrize("keys", [(), ("s",)], ids=["board", "unseen"])
def test_yellow_reads_as_yellow_on_the_light_theme(keys):
    screen = at_table("village-green", "Ann,bot:greedy", seed=3, look=Look("light")).press(*keys)
    signs = [part for strip in screen.strips for part in strip if re.match("Y[●▲◆]|yellow", part.text)]
    assert signs
    for part in signs:
        red, green, blue = part.style.bgcolor.triplet
        assert min(red, green) > 200 and blue < 100


def test_a_log_line_says_less_rather_than_break_off():
    entry = LogEntry("Ann", "bee (+2), then a leaf for a bee (+1)", ("bee, a leaf (+3 in all)",))
    told = [list(map(plain, fitted(entry, across, 1))) for across in (41, 34, 20)]
    assert told == [["Ann: bee (+2), then a leaf for a bee (+1)"], ["Ann: bee, a leaf (+3 in all)"], []]


@each_game
def test_every_turn_can_be_told_in_one_row_with_its_placement_and_all_its_points(game):
    session = sit(game, seed=3)
    play_on(session.match)
    for entry in filter(lambda entry: entry.name, session.log()):
        (row,) = map(plain, fitted(entry, 78, 1))
        assert "…" not in row
        assert re.findall(r" on [abc][123]", row) == re.findall(r" on [abc][123]", entry.text)
        shown, whole = (sum(map(int, re.findall(r"\(([+-]\d+)", text))) for text in (row, entry.text))
        assert shown == whole


def test_an_open_list_is_framed_and_chosen_from():
    screen = Screen(look=Look(colours="none")).press("o", "down", "space")
    assert re.search(r"│ *quick +│", screen.text)
    assert screen.press("up", "enter").app.settings.pace == "quick"


def test_a_refusal_is_not_said_twice():
    reason = "The rose shares nothing with the lilac above."
    prompt = ["Place a card.", [(f"✗ {reason}", "bad")]]
    assert list(map(plain, with_message([], f"✗ {reason}", prompt, 78, 4))) == [f"✗ {reason}", prompt[0]]


def test_escape_closes_a_list_before_its_form():
    screen = Screen().press("o", "space", "down")
    assert screen.text.split("\n")[-1].split() == ["↑↓", "move", "Enter", "choose", "Esc", "close"]
    assert "Theme dark" in screen.press("escape").prose and "nord" not in screen.text
    assert isinstance(screen.press("escape").top, MenuScreen)


@each_game
def test_the_logs_place_beside_the_board_says_what_it_is_for_until_the_first_move(game):
    screen = at_table(game, "Ann,bot:greedy", size=(140, 42))
    (column,) = [row.index("Moves will") for row in screen.text.splitlines() if "Moves will be listed" in row]
    screen.press("enter", "enter", "enter")
    assert any(row[column:].startswith("Ann: ") for row in screen.text.splitlines()[1:-4])
    assert "Moves will be listed here" not in screen.text


def test_an_older_log_line_is_left_out_rather_than_cut_to_nothing():
    entries = [
        LogEntry("Ben", "blue hollyhock + bee (+1), then a jump for a ladybug (+3)"),
        LogEntry("Ann", "bee"),
    ]
    assert list(map(plain, _recent(entries, 24, 2))) == ["Ann: bee"]
