import gc

import pytest
from hypothesis import settings

from tests.screen import OPEN

# As the app itself does: its screens make many short-lived objects.
gc.set_threshold(50_000)

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user folders."""
    folder = tmp_path / "home"
    monkeypatch.setenv("HEDGEROW_HOME", str(folder))
    monkeypatch.setenv("TERM", "xterm-256color")
    yield folder
    while OPEN:
        OPEN[-1].close()
