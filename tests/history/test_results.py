"""What goes into the history, from games played now and from the first release's files."""

import json
import os
import shutil
from datetime import date, datetime
from pathlib import Path

import pytest

from hedgerow.cli.options import registry_for
from hedgerow.engine.errors import BadFile
from hedgerow.engine.progress import unwatched
from hedgerow.history.results import record_pad
from hedgerow.sessions.history import delete_game, index_saves, open_result
from hedgerow.storage.history import load_history, read_results
from hedgerow.storage.listing import SaveIndex, unrecorded_files
from hedgerow.storage.saves import read_save
from tests.cli.running import run
from tests.pad.tables import GARDEN, answer, new_pad
from tests.storage.results import index_path, keep, printed, restart, result, solo_results
from tests.support import play_on, sit

FIXTURES = Path(__file__).parent.parent / "fixtures"
LONG_AGO = datetime(2026, 3, 4, 12).timestamp()
REGISTRY = registry_for(None)


@pytest.fixture
def released(home):
    """The first release's files. Gives the content of each save."""
    shutil.copytree(FIXTURES / "saves", home / "saves")
    shutil.copyfile(FIXTURES / "records.json", home / "records.json")
    paths = sorted((home / "saves").iterdir())
    for minute, path in enumerate(paths):
        os.utime(path, (LONG_AGO, LONG_AGO + 60 * minute))
    return {path: json.loads(path.read_bytes()) for path in paths}


def finished(game="village-green", players="Ann"):
    session = sit(game, players)
    play_on(session.match)
    session.save()
    return session


def test_the_first_releases_files_are_taken_in_once_and_left_as_they_are(released, home):
    def files():
        paths = set(home.rglob("*.json")) - {index_path()}
        return {path: (path.read_bytes(), path.stat().st_mtime) for path in paths}

    before, games = files(), printed()
    over = [save for save in released.values() if save["over"]]
    assert [(each["game"], each["date"], each["scores"]) for each in games] == [
        *((save["game"], "2026-03-04", save["scores"]) for save in over),
        ("village-green", "2026-12-23", [31]),
        ("pergola", "2026-12-24", [98]),
        ("pergola", "2026-12-25", [121]),
    ]
    assert (games[0]["players"], games[0]["winners"]) == (["Ann", "Ben"], ["Ann"])
    assert printed() == games
    assert printed("pergola") == [each for each in games if each["game"] == "pergola"]
    assert files() == before
    assert not unrecorded_files()


def test_an_old_solo_score_takes_its_name_from_its_save_and_keeps_its_date(released, home):
    save = released[home / "saves" / "pergola-solo.json"]
    old = {"id": save["id"], "game": "pergola", "score": 77, "date": "2026-01-02", "take_back": False}
    records = {"format": 1, "games": [{**old, "achievements": {}}], "puzzles": {}}
    for _ in range(2):
        (home / "records.json").write_text(json.dumps(records))
        index_saves(REGISTRY)
        (played,) = load_history().solo("pergola")
        assert (played.player.name, played.player.score, played.date) == ("Ann", 77, "2026-01-02")


def test_taking_in_that_is_stopped_goes_on_from_there(released):
    def stop(share):
        if share > 0.6:
            raise KeyboardInterrupt

    over = sum(save["over"] for save in released.values())
    with pytest.raises(KeyboardInterrupt):
        index_saves(REGISTRY, stop)
    assert 0 < len(unrecorded_files()) < over
    index_saves(REGISTRY)
    assert len(read_results()) == over + 3


def test_looking_at_a_finished_game_neither_dates_it_today_nor_counts_it_twice(released, home):
    path = home / "saves" / "pergola-finished.json"
    for opened in (path, path, shutil.copyfile(path, home / "copy.json")):
        REGISTRY.resume(opened).save()
    assert [each.date for each in read_results() if len(each.seats) == 2] == ["2026-03-04"]


def test_deleting_a_save_keeps_its_result_even_before_it_was_taken_in(released):
    save = next(save for save in SaveIndex() if save.path.stem == "pergola-finished")
    delete_game(REGISTRY, save)
    assert not save.path.exists()
    restart(rebuild=True)
    assert printed("pergola")[0]["scores"] == [59, 55]
    with pytest.raises(BadFile, match="only the scores are kept"):
        open_result(REGISTRY, read_results("pergola")[-1])


def test_a_game_that_ends_is_listed_with_points_that_add_up():
    session = finished("pergola", "Ann,bot:random")
    (kept,) = read_results()
    assert kept.date == date.today().isoformat()
    assert [(seat.name, seat.bot) for seat in kept.seats] == [("Ann", None), ("Random bot", "random")]
    assert [sum(seat.points.values()) for seat in kept.seats] == read_save(session.file.path)[0].scores
    assert open_result(REGISTRY, kept).match.state == session.match.state


def test_a_game_with_the_real_box_is_listed_but_is_no_solo_best(tmp_path):
    session = sit("village-green", "Ann")
    play_on(session.match)
    record_pad(session.match, tmp_path / "pad.json", None)
    assert printed()[0]["with_box"]
    assert not solo_results()


def test_a_tip_is_counted_once_saved_and_said_and_spoils_a_best():
    keep(result("plain", "village-green", Ann=-50))
    session = sit("village-green", "Ann")
    for _ in range(2):
        session.command("tip").run().run(unwatched)()
    session = REGISTRY.resume(session.file.path)
    play_on(session.match)
    session.save()
    assert {"Ann took 1 tip.", "Your best unaided is -50."} <= set(session.remarks())
    assert [(each.player.name, each.tips) for each in load_history().bests("village-green")] == [
        ("Ann", 0),
        ("Ann", 1),
    ]
    assert "Ann had 1 tip." in run("history").stdout


def test_a_save_keeps_its_own_rules_number(monkeypatch):
    (session := sit("pergola")).save()
    monkeypatch.setattr(type(session.plugin.game), "rules_version", 2)
    session = REGISTRY.resume(session.file.path)
    play_on(session.match, 1)
    session.save()
    assert read_save(session.file.path)[0].rules == 1


def test_an_empty_history_says_so_and_an_unknown_game_is_refused():
    assert "No finished games yet" in run("history").stdout
    assert printed() == []
    assert run("history", "chess").exit_code == 2


def test_by_lines_a_past_game_is_opened_from_the_history():
    play_on((session := sit("village-green")).match)
    session.save()
    answer(new_pad("pergola", "Cy"), *GARDEN).finish()
    assert "Game over. Cy scores 136 points." in run("--plain", typed=["9", "1"]).stdout
    assert f"hedgerow review {session.file.path}" in run("--plain", typed=["9", "2"]).stdout
