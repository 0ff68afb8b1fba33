import sys

import pytest

from tests.help.conftest import edited  # noqa: F401

if sys.platform == "win32":
    collect_ignore = [
        "test_terminal.py",
        "test_forgiving_input.py",
        "test_whole_games.py",
        "test_probe.py",
        "test_pixels.py",
        "test_frames.py",
    ]


@pytest.fixture
def save(tmp_path):
    return tmp_path / "game.json"
