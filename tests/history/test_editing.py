"""People delete, rename, merge, date and import, and it all outlasts the index."""

import shutil
from datetime import date, timedelta

import pytest

from hedgerow.cli.options import registry_for
from hedgerow.history.editing import date_result
from hedgerow.sessions.history import open_pad_of, open_result
from hedgerow.sessions.pad import PadSession, last_table
from hedgerow.storage.history import load_history, read_results
from hedgerow.storage.result import Mark
from tests.cli.running import run
from tests.pad.tables import GARDEN, answer, at, new_pad, total
from tests.storage.results import contents, keep, printed, record_puzzle, restart, result, solo_results
from tests.storage.test_migration import as_printed_now, as_the_second_release_printed, released
from tests.support import play_on, sit

REGISTRY = registry_for(None)


def finished(players="Ann,Ben"):
    session = sit("village-green", players)
    play_on(session.match)
    session.save()
    return session


def padded(players="Ann, Ben"):
    (pad := answer(new_pad("pergola", players), *GARDEN)).finish()
    return pad


def corrected(kept):
    answer(at(open_pad_of(REGISTRY, kept), "hollyhocks"), "10 3 2").finish()


def changed(*arguments):
    ran = run("history", *arguments)
    assert (ran.exit_code, ran.stderr) == (0, "")
    restart(rebuild=True)
    return ran.stdout.strip()


def players():
    return [each["players"] for each in printed()]


@pytest.fixture
def other(home, tmp_path):
    """Call it to make all that has been played so far another machine's."""

    def move():
        restart()
        return home.rename(tmp_path / "other")

    return move


def test_a_deleted_result_stays_deleted_though_its_file_is_kept():
    session, _, _ = finished("Ann"), padded(), keep(result("kept", Cy=1))
    for each in printed():
        if each["id"] != "kept":
            assert changed("--delete", each["id"]).startswith(f"Deleted: {each['date']}")
    REGISTRY.resume(session.file.path).open()
    assert "may have been deleted" in run("history", "--delete", session.match.id).stderr
    assert (players(), list(solo_results())) == ([["Cy"]], ["kept"])


def test_a_deleted_result_of_an_earlier_release_stays_deleted(home):
    released("second-release", home)
    for each in printed()[:4]:
        changed("--delete", each["id"])
    for path in home.glob("*.*"):
        path.touch()
    assert as_printed_now() == as_the_second_release_printed()[4:]


def test_a_rename_outlasts_the_save_a_new_ending_and_a_correction():
    session, _ = finished("Anne,Ben"), padded("ANNE, Cy")
    assert changed("--rename", "anne", "Ann") == "anne is now Ann in 2 games."
    changed("--rename", "Ann", "Annie")
    session = REGISTRY.resume(session.file.path)
    while not session.match.take_backs:
        session.match.undo()
    play_on(session.match, seed=1), session.save(), corrected(read_results("pergola")[0])
    game, pad = printed()
    assert (game["players"], game["take_backs"]) == (["Annie", "Ben"], 1)
    assert (pad["players"], pad["winners"], pad["scores"]) == (["Annie", "Cy"], ["Annie"], [141, 0])


def test_a_game_that_is_finished_after_a_rename_has_its_own_names_until_the_next():
    finished("Anne,Ben"), (waiting := sit("village-green", "Anne,Cy")).save()
    changed("--rename", "Anne", "Ann")
    play_on(waiting.match), waiting.save()
    assert players() == [["Ann", "Ben"], ["Anne", "Cy"]]
    changed("--rename", "Anne", "Ann")
    assert players() == [["Ann", "Ben"], ["Ann", "Cy"]]


def test_renaming_onto_a_name_in_use_merges_the_two():
    keep(result("a", Anne=10, Ben=2), result("b", Ann=20, Ben=30))
    changed("--rename", "Anne", "Ann")
    assert "Ann: 2 games, 1 win, mean 15.0, best 20" in run("history").stdout
    assert "Anne" not in run("history").stdout


def test_a_score_with_no_name_can_be_given_one(home):
    released("first-release", home)
    changed("--rename", "(no name)", "Zoë")
    assert [each["scores"] for each in printed() if each["players"] == ["Zoë"]] == [[-5]]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--rename", "Zed", "Ann"], "no person in the history is called 'Zed'"),
        (["--rename", "Random bot", "Bob"], "no person"),
        (["--rename", "Ann", "ben"], "played against"),
        (["--rename", "Ann", "Random bot"], "played against"),
        (["--rename", "Ann", " "], "can't be a person's name"),
        (["--rename", "Ann", "bot:expert"], "can't be a person's name"),
        (["--rename", "Ann", "x" * 41], "too long"),
        (["--rename", "Ann", "a\x1bb"], "can't be printed"),
        (["--delete", "nothing"], "no result has the id"),
        (["--delete", ""], "no result has the id"),
        (["pergola", "--rename", "Ann", "Jo"], "go alone"),
        (["--delete", "a", "--rename", "Ann", "Jo"], "go alone"),
    ],
)
def test_what_cant_be_done_is_refused_and_changes_nothing(home, arguments, reason):
    finished("Ann,Ben,bot:random")
    before = (home / "results.jsonl").read_bytes()
    ran = run("history", *arguments)
    assert (ran.exit_code, reason in ran.stderr, (home / "results.jsonl").read_bytes()) == (2, True, before)


def test_an_import_brings_results_boards_and_stars_once_and_changes_nothing_there(other):
    finished(), padded("Cy"), record_puzzle(["code"], Mark(2, True))
    before = contents(theirs := other())
    finished("Di"), record_puzzle(["code"], Mark(1, True))
    assert changed("--import", theirs) == "Imported 2 new results and stars for 1 puzzle."
    assert changed("--import", theirs) == "There was nothing new to import."
    assert contents(theirs) == before
    shutil.rmtree(theirs)
    assert (players(), load_history().mark("code")) == ([["Ann", "Ben"], ["Cy"], ["Di"]], Mark(2, True))
    _, pad, game = read_results()
    assert (open_pad_of(REGISTRY, pad).names, open_result(REGISTRY, game).match.over) == (("Cy",), True)


def test_a_second_import_undoes_no_change_of_ours(other):
    session, _ = finished(), padded("Cy")
    changed("--import", theirs := other())
    changed("--delete", session.match.id), changed("--rename", "Cy", "Cyril"), corrected(read_results()[0])
    changed("--import", theirs)
    assert [(each["players"], each["scores"]) for each in printed()] == [(["Cyril"], [141])]


def test_a_pad_that_was_corrected_there_is_corrected_here(home, tmp_path, other):
    padded("Cy")
    ours = shutil.copytree(home, tmp_path / "ours")
    corrected(read_results()[0])
    theirs = other()
    ours.rename(home)
    assert changed("--import", theirs) == "Imported changes to 1 game."
    (kept,) = read_results()
    assert kept.player.score == total(open_pad_of(REGISTRY, kept)) == 141


def test_a_pad_that_was_dated_there_is_dated_here(home, tmp_path, other):
    pad = padded("Cy")
    ours = shutil.copytree(home, tmp_path / "ours")
    date_result(pad.id, date(2025, 6, 1))
    theirs = other()
    ours.rename(home)
    assert changed("--import", theirs) == "Imported changes to 1 game."
    assert [(each["date"], each["scores"]) for each in printed()] == [("2025-06-01", [136])]


def test_both_earlier_releases_folders_are_imported_without_doubles(tmp_path):
    folders = [released(name, tmp_path / name) for name in ("first-release", "second-release")]
    before = list(map(contents, folders))
    assert changed("--import", folders[0]) == "Imported 3 new results and stars for 1 puzzle."
    assert changed("--import", folders[1]) == "Imported 6 new results and stars for 2 puzzles."
    assert {changed("--import", folder) for folder in folders} == {"There was nothing new to import."}
    assert sorted(each["scores"] for each in printed()) == sorted(
        each["scores"] for each in as_the_second_release_printed()
    )
    assert list(map(contents, folders)) == before


def test_importing_our_own_folder_changes_nothing(home):
    finished(), padded(), printed()
    restart(rebuild=True)
    before = set(contents(home))
    assert changed("--import", home) == "There was nothing new to import."
    assert set(contents(home)) == before


def test_only_a_games_own_file_is_copied_and_damage_is_said(home, other):
    finished().file.path.write_text("private")
    with (home / "results.jsonl").open("a") as file:
        file.write("{\n")
    assert "Left out: line 3 of results.jsonl is damaged." in changed("--import", other())
    assert (players(), list(home.glob("saves/*"))) == ([["Ann", "Ben"]], [])


@pytest.mark.parametrize(("name", "reason"), [("missing", "no such folder"), ("", "not a data folder")])
def test_a_folder_that_is_no_data_folder_is_refused(tmp_path, name, reason):
    ran = run("history", "--import", tmp_path / name)
    assert (ran.exit_code, reason in ran.stderr) == (1, True)


@pytest.mark.parametrize("carry", [shutil.copytree, shutil.move])
def test_a_folder_that_is_copied_or_moved_opens_its_own_files(home, tmp_path, monkeypatch, carry):
    finished(), padded("Cy"), printed()
    carry(home, there := tmp_path / "there")
    monkeypatch.setenv("HEDGEROW_HOME", str(there))
    pad, game = read_results()
    assert (pad.file.parent, open_result(REGISTRY, game).file.path.parent) == (
        there / "pads",
        there / "saves",
    )
    corrected(pad)
    assert [(each["scores"], each["file"]) for each in printed("pergola")] == [([141], str(pad.file))]
    assert not any(str(home).encode() in content for content, _ in contents(there).values())


def test_a_save_that_is_renamed_is_found_again():
    path = finished().file.path
    assert printed()[0]["file"] == str(path)
    assert str(path.rename(path.with_name("best.json"))) == printed()[0]["file"]


def test_a_pad_keeps_its_earlier_day_when_it_is_left_and_when_it_is_corrected():
    run("pad", "pergola", "--date", "2025-06-01", "--plain", typed=["Ann", *GARDEN[:3]])
    assert "It is dated 2025-06-01." in run("pad", "pergola", "--plain", typed=GARDEN[3:]).stdout
    corrected(read_results()[0])
    assert [(each["date"], each["scores"]) for each in printed()] == [("2025-06-01", [141])]


def test_by_lines_a_pad_is_dated_half_way():
    said = run("pad", "pergola", "--plain", typed=["Ann", "date soon", "date 2025-06-02", *GARDEN]).stdout
    assert ("'soon' is not a date" in said, printed()[0]["date"]) == (True, "2025-06-02")


@pytest.mark.parametrize(
    ("day", "reason"), [(date.today() + timedelta(2), "still to come"), ("2025-02-30", "not a date")]
)
def test_a_day_that_is_none_or_is_to_come_is_refused(day, reason):
    ran = run("pad", "pergola", "--date", day, "--plain")
    assert (ran.exit_code, reason in ran.stderr) == (2, True)


def test_the_pad_offers_the_last_tables_people():
    assert last_table() == []
    sit("pergola", "Ann,bot:random,Ben").save()
    assert last_table() == ["Ann", "Ben"]
    padded("Cy, Di"), changed("--rename", "Di", "Dinah")
    assert "An empty line takes Cy, Dinah." in run("pad", "village-green", "--plain", typed=[""]).stdout
    assert PadSession.open(REGISTRY, "village-green").names == ("Cy", "Dinah")
