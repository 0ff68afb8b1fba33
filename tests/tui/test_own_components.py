"""The folder of components that Settings remembers, and the seed in set-up."""

import shutil
from typing import get_args

import pytest
from click.testing import CliRunner

from hedgerow.cli.main import hedgerow
from hedgerow.cli.options import registry_for
from hedgerow.sessions.registry import TableRequest
from hedgerow.storage.settings import Settings, load_settings, store_settings
from hedgerow.tui.navigation import Go, Page
from tests.screen import Screen
from tests.support import plugin_of


def folder_with(path, pond_points):
    (path / "cards").mkdir(parents=True)
    (path / "cards/setup.yaml").write_text(
        f"remove: []\npond_points: {pond_points}\nvillage_card_points: 1\n"
    )
    return path


def pond_points(registry):
    return registry.open("village-green").game.components.pond_points


def test_the_command_line_wins_over_the_remembered_folder(tmp_path):
    store_settings(Settings(), Settings(data=str(folder_with(tmp_path / "kept", 7))))
    assert pond_points(registry_for(None)) == 7
    assert pond_points(registry_for(folder_with(tmp_path / "given", 9))) == 9


@pytest.mark.parametrize(
    ("name", "words"), [("gone", "no such folder"), ("x" * 300, "no such folder"), ("bad", "setup.yaml")]
)
def test_a_remembered_folder_that_wont_do_is_explained(tmp_path, name, words):
    folder_with(tmp_path / "bad", "many")
    store_settings(Settings(), Settings(data=str(tmp_path / name)))
    result = CliRunner().invoke(hedgerow, ["play", "village-green", "--plain", "--players", "Ann"])
    assert result.exit_code == 1 and words in result.stderr and "clear it in Settings" in result.stderr


def test_settings_takes_a_good_folder_at_once_and_refuses_a_bad_one(tmp_path):
    screen = Screen()
    assert pond_points(screen.app.registry) == 2
    screen.press("o", "up").paste(str(folder_with(tmp_path / "bad", "many"))).press("enter")
    assert "can't be used" in screen.prose and load_settings().data == ""
    screen.press("ctrl+u").paste(str(folder_with(tmp_path / "mine", 7))).press("escape")
    assert load_settings().data == str(tmp_path / "mine") and pond_points(screen.app.registry) == 7


def test_a_folder_that_has_gone_can_be_cleared_in_settings(tmp_path):
    store_settings(Settings(), Settings(data=str(folder_with(tmp_path / "mine", 7))))
    shutil.rmtree(tmp_path / "mine")
    screen = Screen().press("n")
    assert "clear it in Settings" in screen.prose
    assert "no such folder" in screen.press("escape", "o").prose
    assert "Seat 1" in screen.press("up", "backspace", "enter", "escape", "n").text


def test_set_up_deals_from_the_seed_that_is_typed():
    screen = Screen(TableRequest("pergola", seed=4)).press("up", "up", "up", "end").type("2k")
    assert "'42k' is not a whole number" in screen.press("enter", "enter").prose
    match = screen.press("up", "end", "backspace", "enter", "enter").top.match
    assert match.start == plugin_of("pergola").game.new(2, 42)


def test_no_row_of_the_menu_crashes_when_the_folder_has_gone(tmp_path):
    store_settings(Settings(), Settings(data=str(tmp_path / "gone")))
    screen = Screen()
    for page in sorted(set(get_args(Page)) - {"quit"}):
        screen.call(screen.app.post_message, Go(page))
        screen.press("enter").call(screen.app.post_message, Go("menu"))
    assert "Own components" in screen.press("o").text
