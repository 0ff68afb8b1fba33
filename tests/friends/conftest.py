import pytest


@pytest.fixture
def at(tmp_path, monkeypatch):
    """Go to someone's machine: a data folder of their own."""

    def go(name):
        monkeypatch.setenv("HEDGEROW_HOME", str(tmp_path / name))
        return tmp_path / name

    return go
