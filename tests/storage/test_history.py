"""Two copies, a full disk, a lock and a damaged or newer file lose no result and never stop play."""

import random
import subprocess
import sys

import pytest
from filelock import FileLock

from hedgerow.files import safe
from hedgerow.storage import history
from hedgerow.storage.history import load_history, read_results, record
from hedgerow.storage.result import Mark, PuzzleMark
from tests.cli.running import run
from tests.storage.results import keep, printed, record_puzzle, restart, result, solo_results

SOLVED = Mark(stars=3, solved=True)
KEEPING = """
import sys
from datetime import datetime
from hedgerow.storage.history import record
from hedgerow.storage.result import Result, SeatResult
for number in range(int(sys.argv[2])):
    assert not record([Result(f"{sys.argv[1]}{number}", "pergola", datetime.now(), (SeatResult("Ann", 1),))])
    print(number, flush=True)
"""


@pytest.fixture
def file(home):
    return home / "results.jsonl"


def ids():
    return set(load_history().results)


def finish_by_lines():
    played = run("play", "village-green", "--players", "Ann", "--plain", typed=["finish"])
    assert played.exit_code == 0
    return played.stdout.partition("Game over.")[2]


def test_two_copies_at_once_and_a_kill_lose_nothing():
    def copy(name, results):
        return subprocess.Popen([sys.executable, "-c", KEEPING, name, str(results)], stdout=subprocess.PIPE)

    with copy("killed", 10**6) as killed, copy("whole", 20) as whole:
        lines = [killed.stdout.readline() for _ in range(10)]
        killed.kill()
        last = int([*lines, *killed.stdout][-1])
        whole.stdout.read()
    assert ids() >= {f"killed{n}" for n in range(last + 1)} | {f"whole{n}" for n in range(20)}


def test_a_damaged_line_is_said_and_kept_and_costs_no_other(file):
    keep(result("first", Ann=1), result("second", Ann=2), result("third", Ann=3))
    whole = file.read_bytes()
    file.write_bytes(whole.replace(b'"score": 2', b'"score": ?'))
    assert "line 3 of results.jsonl is damaged" in finish_by_lines()
    assert "line 3 of results.jsonl is damaged" in run("history").stderr
    assert len(ids() - {"first", "third"}) == 1
    file.write_bytes(file.read_bytes().replace(b'"score": ?', b'"score": 2'))
    assert (len(ids()), load_history().problem) == (4, "")


def test_a_newer_file_is_left_alone_and_a_result_waits_in_its_save(file):
    keep(result("before", Ann=1))
    whole = file.read_bytes()
    file.write_bytes(newer := whole.replace(b'"format": 1', b'"format": 2'))
    assert "newer Hedgerow" in finish_by_lines()
    assert "newer Hedgerow" in run("history").stderr
    assert file.read_bytes() == newer
    file.write_bytes(whole)
    assert [each["game"] for each in printed() if each["id"] != "before"] == ["village-green"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_survives_an_editors_line_ends_and_encoding(file, encoding):
    keep(result("before", Zoë=1))
    file.write_bytes(file.read_text().replace("\n", "\r\n").encode(encoding))
    keep(result("after", Ann=1))
    assert (ids(), load_history().problem) == ({"before", "after"}, "")


def test_what_is_kept_again_writes_nothing(monkeypatch):
    for _ in range(2):
        keep(result("game", Ann=1)), record_puzzle(["code"], SOLVED)
        monkeypatch.setattr(history, "write_atomically", lambda *arguments: pytest.fail("it was written"))


def test_any_damage_to_the_bytes_raises_nothing_and_spares_the_other_lines(file):
    keep(*(result(id, Ann=3, Ben=2) for id in "abcd")), record_puzzle(["code"], SOLVED)
    whole, rng = file.read_bytes(), random.Random(1)
    for _ in range(60):
        at = rng.randrange(4, len(whole))
        file.write_bytes(whole[:at] + rng.randbytes(2) + whole[at + 2 :])
        record_puzzle(["new"], SOLVED)
        assert load_history().mark("new") == SOLVED
        assert len(read_results()) >= 2


def test_a_copy_that_is_suspended_with_the_lock_stops_no_result(home, monkeypatch):
    keep(result("before", Ann=1))
    monkeypatch.setattr(safe, "_PATIENCE", 0)
    with FileLock(home / ".lock"):
        keep(result("meanwhile", Ann=1))
    restart(rebuild=True)
    assert (ids(), load_history().problem) == ({"before", "meanwhile"}, "")


def test_a_full_disk_is_said_and_what_was_kept_still_shows(monkeypatch):
    keep(result("before", Ann=1))

    def full(descriptor):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as disk:
        disk.setattr("os.fsync", full)
        assert "can't be kept (no space left" in record([PuzzleMark("code", SOLVED)])
        assert "can't be kept (no space left" in finish_by_lines()
        assert "before" in solo_results()
    keep(result("after", Ann=1))
    assert (ids(), load_history().problem) == ({"before", "after"}, "")


@pytest.mark.parametrize("where", ["history._parse", "listing.read_save", "index.TypeAdapter"])
def test_a_fault_of_our_own_is_raised_and_not_called_damage(where, monkeypatch, home):
    def faulty(*arguments):
        raise TypeError("ours")

    finish_by_lines(), printed(), restart(rebuild=where != "index.TypeAdapter")
    monkeypatch.setattr(f"hedgerow.storage.{where}", faulty)
    with pytest.raises(TypeError, match="ours"):
        run("history")
    assert where != "index.TypeAdapter" or (home / "index.json").exists()
