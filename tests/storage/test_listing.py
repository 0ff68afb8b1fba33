"""The index follows the files, spares reading them, and can be lost at any time."""

import os
import random
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from hedgerow.files import safe
from hedgerow.files.home import data_home
from hedgerow.match.seats import Options
from hedgerow.storage import index, listing
from hedgerow.storage.index import read_index
from hedgerow.storage.listing import SaveIndex, indexed_saves, latest_indexed, latest_unfinished
from hedgerow.storage.saves import saves_folder
from tests.cli.running import run
from tests.storage.results import index_path, printed, restart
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
    SaveIndex().update(most=1)
    assert latest_indexed() is None
    assert [latest_unfinished().path.stem for _ in range(2)] == ["open", "open"]
    assert opened == ["new", "open"]
    SaveIndex().update()
    restart()
    assert [save.path.stem for save in SaveIndex()] == ["new", "open", "old"]
    assert opened == ["new", "open", "old"]


def test_files_that_are_changed_or_removed_by_hand_are_noticed():
    first, second = place("first", "unfinished", 1), place("second", "unfinished", 2)
    SaveIndex().update()
    place("second", "finished", 2)
    assert latest_unfinished().path == first
    first.unlink()
    assert latest_unfinished() is None
    restart()
    assert [(save.path, save.scores) for save in indexed_saves()] == [(second, (59, 55))]


@pytest.mark.parametrize(("written", "tick"), [(1000.25, 0.016), (1000, 2)], ids=["Windows", "FAT"])
def test_a_file_that_could_change_again_within_one_tick_is_not_trusted(monkeypatch, written, tick):
    status = SimpleNamespace(st_mtime=written, st_mtime_ns=int(written * 10**9), st_ctime_ns=0, st_size=9)
    for now, trusted in (
        (written, False),
        (written + tick, False),
        (written + 5, True),
        (written - 99, True),
    ):
        monkeypatch.setattr(safe, "time", SimpleNamespace(time=lambda now=now: now))
        assert (safe.file_version(status) == safe.file_version(status)) == trusted


@pytest.mark.parametrize(
    "spoil",
    [
        lambda: index_path().unlink(),
        lambda: index_path().write_bytes(b"no index" * 99),
        lambda: index_path().write_bytes(index_path().read_bytes()[:150]),
        lambda: index_path().write_text(index_path().read_text().replace("1.0", "null")),
        lambda: index_path().write_text('{"format": 2}'),
    ],
    ids=["deleted", "noise", "cut", "row", "newer"],
)
def test_an_index_that_cant_be_used_is_rebuilt_without_a_word(spoil):
    place("open", "unfinished", 1), place("over", "finished", 2)
    before = run("history").stdout
    spoil(), restart()
    assert ((listed := run("history")).stdout, listed.stderr) == (before, "")
    assert latest_unfinished().path.stem == "open"
    assert sorted(save.moves > 0 for save in read_index(data_home()).values()) == [True, True]


def test_any_damage_to_the_indexs_bytes_raises_nothing():
    place("open", "unfinished", 1), SaveIndex().update()
    whole, rng = index_path().read_bytes(), random.Random(1)
    places = [at for at, byte in enumerate(whole) if byte]
    for _ in range(60):
        at = rng.choice(places)
        index_path().write_bytes(whole[:at] + rng.randbytes(2) + whole[at + 2 :])
        restart()
        assert [save.path.stem for save in SaveIndex()] == ["open"]


def test_an_index_that_cant_be_written_is_done_without_and_used_again_once_it_can():
    place("before", "unfinished", 1), place("meanwhile", "finished", 2)
    index_path().mkdir()
    assert (printed()[0]["scores"], latest_unfinished().path.stem) == ([59, 55], "before")
    index_path().rmdir()
    place("after", "unfinished", 3), SaveIndex().update()
    assert set(read_index(data_home())) == {"saves/before.json", "saves/meanwhile.json", "saves/after.json"}


def test_merely_looking_writes_nothing(home):
    assert (printed(), latest_unfinished(), SaveIndex().up_to_date()) == ([], None, True)
    assert not home.exists()


def test_a_table_that_hides_its_running_scores_is_listed_without_them():
    sit("pergola", options=Options(running_scores=False)).save()
    assert not latest_unfinished().scores


@pytest.mark.skipif(os.name != "posix", reason="needs named pipes, and names that aren't UTF-8")
def test_a_named_pipe_or_an_odd_name_among_the_saves_hangs_nothing(home):
    odd = place(os.fsdecode(b"\xff"), "finished", 1)
    for name in ("saves/pipe.json", "records.json", "elsewhere.json", "recent.json", index.NAME):
        os.mkfifo(home / name), os.utime(home / name, (2, 2))
    assert latest_unfinished() is None
    assert {save.path.stem: bool(save.problem) for save in SaveIndex()} == {"pipe": True, odd.stem: False}
    assert "named pipe" in run("resume", saves_folder() / "pipe.json", "--plain").stderr
    assert "Ann 59, Ben 55" in run("history").stdout
    assert SaveIndex().up_to_date()
