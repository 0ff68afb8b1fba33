"""Results made up for a test, and ways to keep them and to look at the history."""

import json
from datetime import datetime

from hedgerow.files.home import data_home
from hedgerow.storage import history, index, listing
from hedgerow.storage.result import PuzzleMark, Result, SeatResult
from tests.cli.running import run


def result(id, game="pergola", day=1, **scores):
    """The highest scores win."""
    seats = tuple(SeatResult(name, score, score == max(scores.values())) for name, score in scores.items())
    return Result(id, game, datetime(2027, 1, day), seats)


def keep(*results):
    assert history.record(results) == ""


def record_puzzle(keys, mark):
    assert history.record(PuzzleMark(key, mark) for key in keys) == ""


def solo_results():
    return {id: each for id, each in history.load_history().results.items() if each.solo}


def index_path():
    return data_home() / index.NAME


def restart(rebuild=False):
    """Forget all that this process remembers of the data folder, and to `rebuild`, the index too."""
    history._load.cache_clear(), listing._load.cache_clear(), history.History._parsed.clear()
    if rebuild:
        index_path().unlink(missing_ok=True)


def printed(*game):
    return [json.loads(line) for line in run("history", *game, "--json").stdout.splitlines()]


def contents(folder):
    """Each file's bytes and time."""
    return {
        path.relative_to(folder).as_posix(): (path.read_bytes(), path.stat().st_mtime_ns)
        for path in folder.rglob("*")
        if path.is_file()
    }
