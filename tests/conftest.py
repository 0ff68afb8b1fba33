import pytest
from hypothesis import settings

from tests.screen import OPEN

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user folders."""
    folder = tmp_path / "home"
    monkeypatch.setenv("HEDGEROW_HOME", str(folder))
    yield folder
    while OPEN:
        OPEN[-1].close()
