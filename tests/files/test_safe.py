import os
import subprocess
import sys
from pathlib import Path

import pytest

from hedgerow.files import home, safe
from hedgerow.files.safe import write_atomically

KILLED = """
import os, pathlib, sys
from hedgerow.files.safe import write_atomically
os.fsync = lambda descriptor: os._exit(9)
write_atomically(pathlib.Path(sys.argv[1]), b"lost")
"""


@pytest.mark.skipif(os.name != "posix", reason="elsewhere a live draft is known by being open")
def test_the_draft_of_a_killed_copy_is_removed_and_that_of_a_live_one_is_not(tmp_path):
    subprocess.run([sys.executable, "-c", KILLED, tmp_path / "one.json"], check=False)
    assert len(list(tmp_path.glob(".*.tmp"))) == 1
    others = {tmp_path / f".hedgerow-{os.getppid()}.tmp", tmp_path / "mine.tmp"}
    for path in others:
        path.touch()
    write_atomically(tmp_path / "two.json", b"kept")
    assert set(tmp_path.iterdir()) == {tmp_path / "two.json", *others}


def test_a_file_that_a_scanner_holds_is_tried_again_but_not_for_ever(tmp_path, monkeypatch):
    replace, refusals = Path.replace, [2]

    def held(draft, path):
        refusals[0] -= 1
        if refusals[0] >= 0:
            raise PermissionError(13, "Access is denied")
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(safe.time, "sleep", lambda seconds: None)
    write_atomically(tmp_path / "file", b"first")
    refusals[0] = 100
    with pytest.raises(PermissionError):
        write_atomically(tmp_path / "file", b"second")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"first"]


def test_on_macos_files_in_the_library_are_found_whatever_xdg_says(tmp_path, monkeypatch):
    monkeypatch.delenv("HEDGEROW_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(home.sys, "platform", "darwin")
    monkeypatch.setattr(home, "user_data_path", lambda *name, **more: tmp_path / "data")
    monkeypatch.setattr(home, "user_config_path", lambda *name, **more: tmp_path / "config")
    assert (home.data_home(), home.settings_path()) == (tmp_path / "data", tmp_path / "config/settings.json")
    library = tmp_path / "Library/Application Support/hedgerow"
    library.mkdir(parents=True)
    (library / "settings.json").touch()
    assert (home.data_home(), home.settings_path()) == (library, library / "settings.json")
    (tmp_path / "data").mkdir()
    assert home.data_home() == tmp_path / "data"
