import gc
import os

import pytest
from hypothesis import settings

from hedgerow.sessions import review
from tests.screen import OPEN
from tests.shortcuts import take_shortcuts

# An app makes many objects that live as long as its test, so collecting sooner frees little.
gc.set_threshold(200_000)
# Or each program that a test starts would compile Hedgerow afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
take_shortcuts()
# A review can then afford to play out only the last few turns. benchmarks/coach.py measures whole ones.
review.FIRST_WORK, review.MORE_WORK = 120, 40

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """What is loaded by now stays to the end, so the collector needn't go through it again."""
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user folders, or the clipboard, which is left alone over SSH."""
    folder = tmp_path / "home"
    monkeypatch.setenv("HEDGEROW_HOME", str(folder))
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("SSH_CONNECTION", "")
    yield folder
    while OPEN:
        OPEN[-1].close()
