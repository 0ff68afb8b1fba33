"""The list of saves outside the saves folder, and that of what was played last."""

import json
import os
import time
from pathlib import Path

import pytest

from hedgerow.cli.options import registry_for
from hedgerow.engine.progress import unwatched
from hedgerow.match.match import Match
from hedgerow.match.seats import parse_seats
from hedgerow.sessions.pad import PadSession
from hedgerow.sessions.puzzle_sources import rung
from hedgerow.storage.listing import SaveIndex, latest_indexed, latest_unfinished
from hedgerow.storage.path_lists import ELSEWHERE, put_first, read_paths
from hedgerow.storage.puzzle_saves import latest_puzzle
from hedgerow.storage.saves import SaveFile, read_save
from tests.cli.running import run
from tests.pad.tables import new_pad
from tests.support import plugin_of, sit


def saves_elsewhere():
    return list(map(Path, read_paths(ELSEWHERE)))


@pytest.fixture
def listed(home):
    home.mkdir()
    return home / "elsewhere.json"


def test_the_latest_hundred_are_kept_newest_first_and_once_each(listed, tmp_path):
    paths = [tmp_path / f"{number}.json" for number in range(100)]
    listed.write_text(json.dumps({"format": 1, "paths": list(map(str, paths))}))
    put_first(ELSEWHERE, paths[5])
    put_first(ELSEWHERE, odd := tmp_path / "Zo\udceb.json")
    assert saves_elsewhere() == [odd, paths[5], *paths[:5], *paths[6:99]]


def test_an_entry_that_is_no_path_hides_no_other_and_unknown_keys_survive(listed, tmp_path):
    listed.write_text('{"format": 1, "paths": [7, "a.json", null], "more": [1]}')
    assert saves_elsewhere() == [Path("a.json")]
    put_first(ELSEWHERE, new := tmp_path / "b.json")
    assert json.loads(listed.read_bytes()) == {"format": 1, "paths": [str(new), "a.json"], "more": [1]}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 2}', "newer Hedgerow"),
        ('{"format": 1, "pa', "cut off"),
        ('{"format": 1, "paths": 7}', "a list belongs"),
    ],
)
def test_a_list_that_cannot_be_read_is_left_alone_and_said_once(listed, tmp_path, text, cause):
    listed.write_text(text)
    plugin, file = plugin_of("pergola"), SaveFile(tmp_path / "game.json")
    match = Match.dealt(plugin.game, parse_seats("AB"), seed=1)
    assert cause in file.write(match, plugin.components)
    assert file.write(match, plugin.components) is None
    assert read_save(file.path)[0].id == match.id
    assert (listed.read_text(), saves_elsewhere()) == (text, [])


@pytest.mark.parametrize("step", [-3600, 0], ids=["set back", "within one tick"])
def test_what_was_played_last_is_carried_on_whatever_the_clock_says(home, step):
    registry, now = registry_for(None), time.time()
    for turn, name in enumerate(("Ann", "Cy", "Ben")):
        before = set(home.rglob("*.json"))
        sit("pergola", f"{name},Zed").save(), new_pad("pergola", name)
        puzzle = rung(registry, "village-green", 5 + turn, unwatched)
        puzzle.play(puzzle.puzzle.solution[0])
        for path in set(home.rglob("*.json")) - before:
            os.utime(path, (now + step * turn,) * 2)
        SaveIndex().update()
        assert latest_unfinished().names == latest_indexed().names == (name, "Zed")
        assert name in run("resume", "--plain").stdout
        assert PadSession.open(registry, "pergola").names == (name,)
        assert latest_puzzle("village-green").title == puzzle.title
