"""The index follows the files, and spares reading them."""

import os
import shutil
from pathlib import Path

import pytest

from hedgerow.match.seats import Options
from hedgerow.storage import listing
from hedgerow.storage.listing import SaveIndex, indexed_saves, latest_unfinished, saved_games
from hedgerow.storage.saves import saves_folder
from tests.cli.running import run
from tests.support import sit

FIXTURES = Path(__file__).parent.parent / "fixtures" / "saves"


def place(name, fixture, when):
    saves_folder().mkdir(parents=True, exist_ok=True)
    path = shutil.copyfile(FIXTURES / f"pergola-{fixture}.json", saves_folder() / f"{name}.json")
    os.utime(path, (when, when))
    return path


@pytest.fixture
def opened(monkeypatch):
    names, read_save = [], listing.read_save
    monkeypatch.setattr(listing, "read_save", lambda path: names.append(path.stem) or read_save(path))
    return names


def test_a_save_is_read_once_and_only_as_far_back_as_is_needed(opened):
    place("old", "finished", 1), place("open", "unfinished", 2), place("new", "finished", 3)
    assert SaveIndex().latest_unfinished(most=1) is None
    assert [latest_unfinished().path.stem for _ in range(2)] == ["open", "open"]
    assert opened == ["new", "open"]
    SaveIndex().update()
    assert [save.path.stem for save in saved_games()] == ["new", "open", "old"]
    assert opened == ["new", "open", "old"]


def test_files_that_are_changed_or_removed_by_hand_are_noticed():
    first, second = place("first", "unfinished", 1), place("second", "unfinished", 2)
    SaveIndex().update()
    place("second", "finished", 2)
    assert latest_unfinished().path == first
    first.unlink()
    assert latest_unfinished() is None
    assert [(save.path, save.scores) for save in indexed_saves()] == [(second, [59, 55])]


def test_a_table_that_hides_its_running_scores_is_listed_without_them():
    sit("pergola", options=Options(running_scores=False)).save()
    assert not latest_unfinished().scores


@pytest.mark.skipif(os.name != "posix", reason="needs named pipes, and names that aren't UTF-8")
def test_a_named_pipe_or_an_odd_name_among_the_saves_hangs_nothing(home):
    odd = place(os.fsdecode(b"\xff"), "finished", 1)
    for path in (saves_folder() / "pipe.json", home / "records.json", home / "elsewhere.json"):
        os.mkfifo(path)
    assert latest_unfinished() is None
    assert {save.path.stem: bool(save.problem) for save in saved_games()} == {"pipe": True, odd.stem: False}
    assert "named pipe" in run("resume", saves_folder() / "pipe.json", "--plain").stderr
    assert "Ann 59, Ben 55" in run("history").stdout
