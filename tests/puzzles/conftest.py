import pytest

from hedgerow.puzzles.codes import edition
from hedgerow.puzzles.puzzle import daily_puzzle, new_puzzle

FOUND = {}


@pytest.fixture
def searches_remembered(monkeypatch):
    """Each puzzle of a date or a seed is searched for once."""
    for search in (daily_puzzle, new_puzzle):

        def remembered(support, *asked, search=search):
            key = (edition(support), *asked[:-1])
            return FOUND.get(key) or FOUND.setdefault(key, search(support, *asked))

        monkeypatch.setattr(f"hedgerow.sessions.puzzle_sources.{search.__name__}", remembered)
