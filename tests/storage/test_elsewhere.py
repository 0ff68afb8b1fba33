"""The list of saves that are kept outside the saves folder."""

import json
from pathlib import Path

import pytest

from hedgerow.match.match import Match
from hedgerow.match.seats import parse_seats
from hedgerow.storage.elsewhere import note_elsewhere, saves_elsewhere
from hedgerow.storage.saves import SaveFile, read_save
from tests.support import plugin_of


@pytest.fixture
def listed(home):
    home.mkdir()
    return home / "elsewhere.json"


def test_the_latest_hundred_are_kept_newest_first_and_once_each(listed, tmp_path):
    paths = [tmp_path / f"{number}.json" for number in range(100)]
    listed.write_text(json.dumps({"format": 1, "paths": list(map(str, paths))}))
    note_elsewhere(paths[5])
    note_elsewhere(odd := tmp_path / "Zo\udceb.json")
    assert saves_elsewhere() == [odd, paths[5], *paths[:5], *paths[6:99]]


def test_an_entry_that_is_no_path_hides_no_other_and_unknown_keys_survive(listed, tmp_path):
    listed.write_text('{"format": 1, "paths": [7, "a.json", null], "more": [1]}')
    assert saves_elsewhere() == [Path("a.json")]
    note_elsewhere(new := tmp_path / "b.json")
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
