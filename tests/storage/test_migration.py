"""Whole folders from earlier releases open with nothing lost, and their files stay as they were."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from hedgerow.cli.options import registry_for
from hedgerow.engine.progress import unwatched
from hedgerow.history.calendar import PuzzleCalendar
from hedgerow.history.campaign import runs
from hedgerow.match.seats import join_names
from hedgerow.puzzles.ladder import read_ladder
from hedgerow.sessions.history import open_pad_of, open_result
from hedgerow.sessions.pad import PadSession, last_table
from hedgerow.sessions.puzzle_sources import rung
from hedgerow.storage.history import load_history, read_results
from hedgerow.storage.listing import SaveIndex, latest_unfinished
from hedgerow.storage.result import Mark
from hedgerow.storage.settings import load_settings
from tests.cli.running import run
from tests.storage.results import contents, printed, restart

FOLDERS = Path(__file__).parent.parent / "fixtures" / "folders"
OLD_FILES = ("history.sqlite3", "history.jsonl", "records.json")
REGISTRY = registry_for(None)


def released(name, folder):
    return shutil.copytree(FOLDERS / name / "hedgerow", folder)


def as_the_second_release_printed():
    lines = (FOLDERS / "second-release" / "printed.jsonl").read_text().splitlines()
    return [{key: value for key, value in json.loads(line).items() if key != "file"} for line in lines]


def as_printed_now():
    apart = "id", "file", "ratings"
    return [{key: value for key, value in each.items() if key not in apart} for each in printed()]


def test_the_first_releases_folder(home):
    before = contents(released("first-release", home))
    games = {(each["game"], *each["players"]): each["scores"] for each in printed()}
    assert games == {
        ("pergola", "Ann"): [43],
        ("village-green", ""): [-5],
        ("village-green", "Ann", "Ben"): [12, 3],
    }
    records = load_history()
    assert records.mark(read_ladder("village-green")[0].code) == Mark(3, True)
    assert runs(records.solo("pergola"), 1000)[0].total == 53
    assert contents(home).items() >= before.items()


def test_the_second_releases_folder_in_another_place(home):
    before = contents(released("second-release", home))
    assert as_printed_now() == as_the_second_release_printed()
    opened = [
        (open_pad_of(REGISTRY, each).game() if each.with_box else open_result(REGISTRY, each)).match.names
        for each in read_results()
        if each.file
    ]
    assert list(map(list, opened)) == [["Flo"], ["Cy"], ["Ann", "Ben"], ["Ann", "Ben", "Random bot"], ["Ann"]]
    records = load_history()
    assert records.mark(read_ladder("pergola")[1].code) == Mark(2, True)
    assert (PuzzleCalendar("pergola", date(2026, 12, 29)).streak, records.problem) == (1, "")
    puzzle = rung(REGISTRY, "village-green", 5, unwatched)
    assert (puzzle.resumed, puzzle.helped) == (True, 1)
    assert PadSession.open(REGISTRY, "pergola").names == ("Di", "Ed")
    assert last_table() == ["Flo"]
    assert latest_unfinished().names == ("Cy", "Di")
    assert contents(home).items() >= before.items()


def test_the_third_releases_folder(home):
    released("third-release", home)
    lines = (FOLDERS / "third-release" / "printed.jsonl").read_text().splitlines()
    for then, now in zip(map(json.loads, lines), printed(), strict=True):
        assert Path(then.pop("file")).name == Path(now["file"]).name
        assert now.items() >= then.items()
    for each in read_results():
        match = (open_pad_of(REGISTRY, each).game() if each.with_box else open_result(REGISTRY, each)).match
        assert [score.total for score in match.game.scores(match.state)] == [
            seat.score for seat in each.seats
        ]
    for game in REGISTRY.names:
        assert load_history().mark(read_ladder(game)[1].code) == Mark(2, True)
        assert (puzzle := rung(REGISTRY, game, 12, unwatched)).resumed and puzzle.helped == 2
        pad = PadSession.open(REGISTRY, game)
        pad.name_players(join_names(pad.names))
        assert pad.names == ('"Q"', "Ed + Flo") and pad.sheets[0].entered
    assert (load_settings().solo_player, load_settings().pace) == ("Mum and Dad", "quick")
    assert latest_unfinished().names == ("Ann", "Beginner bot")


def test_once_migrated_nothing_rests_on_the_old_files_or_the_index(home):
    released("second-release", home)
    marks = load_history().marks
    for name in OLD_FILES:
        (home / name).unlink()
    restart(rebuild=True)
    assert (as_printed_now(), load_history().marks) == (as_the_second_release_printed(), marks)


def test_the_old_files_are_read_only_once(home, monkeypatch):
    released("second-release", home), printed(), restart(rebuild=True)
    monkeypatch.setattr("hedgerow.storage.history.old_entries", lambda path: pytest.fail("read again"))
    assert len(printed()) == 9


@pytest.mark.parametrize("release", ["first-release", "second-release"])
def test_the_saves_that_it_listed_elsewhere_are_still_listed(home, tmp_path, release):
    listed = released(release, home) / "elsewhere.json"
    games = shutil.copytree(FOLDERS / release / "games", tmp_path / "games")
    listed.write_text(listed.read_text().replace("/tmp/ann/games", games.as_posix()))
    assert {save.path for save in SaveIndex()} >= set(games.iterdir())
    holiday = [each["file"] for each in printed() if each["players"] == ["Ann", "Cy"]]
    assert holiday == list(map(str, games.glob("holiday.json")))


def test_a_database_that_the_old_release_has_locked_is_read_all_the_same(home):
    released("second-release", home)
    with closing(sqlite3.connect(home / "history.sqlite3", isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert as_printed_now() == as_the_second_release_printed()


def test_a_damaged_database_is_said_and_left_and_read_once_it_is_mended(home):
    path = released("second-release", home) / "history.sqlite3"
    whole = path.read_bytes()
    path.write_bytes(noise := b"no database" * 99)
    assert "history.sqlite3: the file is damaged" in run("history").stderr
    assert (len(printed()), path.read_bytes()) == (8, noise)
    assert [141, 0] in [each["scores"] for each in printed()]
    path.write_bytes(whole)
    assert (len(printed()), load_history().problem) == (9, "")


def test_a_pad_whose_result_the_old_release_lost_gets_one(home):
    (released("second-release", home) / "history.jsonl").unlink()
    assert [each["scores"] for each in printed() if each["players"] == ["Flo"]] == [[136]]


def test_a_folder_that_cant_be_written_still_shows_its_history(home, monkeypatch):
    def refuse(*arguments):
        raise OSError(30, "Read-only file system")

    released("second-release", home)
    monkeypatch.setattr("hedgerow.storage.history.write_atomically", refuse)
    assert as_printed_now() == as_the_second_release_printed()
