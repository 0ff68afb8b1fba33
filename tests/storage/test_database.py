"""Kills, a full disk, two copies and a damaged or newer database lose no result and never stop play."""

import random
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from hedgerow.engine.errors import BadFile
from hedgerow.storage import database
from hedgerow.storage.database import database_path
from hedgerow.storage.history import import_results, keep, read_results
from hedgerow.storage.journal import journal_path
from hedgerow.storage.listing import latest_unfinished
from hedgerow.storage.records import Mark, load_records, record_puzzle
from hedgerow.storage.result import Entries
from tests.cli.running import run
from tests.storage.results import result
from tests.support import sit

SOLVED = Mark(stars=3, solved=True)
KEEPING = """
import sys
from itertools import count, islice
from hedgerow.storage.history import keep
from hedgerow.storage.result import Entries
from tests.storage.results import result
for number in islice(count(), int(sys.argv[2])):
    keep(Entries(results=[result(f"{sys.argv[1]}{number}", Ann=number)]))
    print(number, flush=True)
"""


def add(id, **scores):
    keep(Entries(results=[result(id, **scores or {"Ann": 1})]))


def ids_after_a_restart():
    database._stand_ins.pop(database_path(), None)
    assert not import_results()
    return {each.id for each in read_results()}


def execute(statement):
    with closing(sqlite3.connect(database_path())) as connection, connection:
        connection.execute(statement)


def test_two_copies_at_once_and_a_kill_lose_nothing():
    def copy(name, results):
        return subprocess.Popen([sys.executable, "-c", KEEPING, name, str(results)], stdout=subprocess.PIPE)

    with copy("killed", 10**6) as killed, copy("whole", 20) as whole:
        lines = [killed.stdout.readline() for _ in range(10)]
        killed.kill()
        last = int([*lines, *killed.stdout][-1])
        whole.stdout.read()
    assert ids_after_a_restart() >= {f"killed{n}" for n in range(last + 1)} | {f"whole{n}" for n in range(20)}


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda: database_path().write_bytes(b"no database" * 99), "is damaged"),
        (lambda: database_path().write_bytes(database_path().read_bytes()[:5000]), "is damaged"),
        (lambda: execute("UPDATE results SET result = '{'"), "is damaged"),
        (lambda: execute("PRAGMA user_version = 2"), "newer Hedgerow"),
    ],
    ids=["noise", "cut", "row", "newer"],
)
def test_a_database_that_cant_be_used_is_left_alone_and_results_wait_for_it(spoil, reason):
    add("before")
    whole = database_path().read_bytes()
    spoil()
    spoilt = database_path().read_bytes()
    played = run("play", "village-green", "--players", "Ann", "--plain", typed=["finish"])
    assert played.exit_code == 0
    assert reason in played.stdout.partition("Game over.")[2]
    assert record_puzzle(["code"], SOLVED).mark("code") == SOLVED
    add("meanwhile")
    (unfinished := sit("pergola")).save()
    assert latest_unfinished().path == unfinished.file.path
    listed = run("history")
    assert "Village Green: Ann" in listed.stdout
    assert reason in listed.stderr
    assert database_path().read_bytes() == spoilt

    database_path().write_bytes(whole)
    assert len(ids_after_a_restart() - {"before", "meanwhile"}) == 1
    assert len(read_results()) == 3
    assert load_records().mark("code") == SOLVED


def test_a_damaged_database_still_shows_everything_and_is_rebuilt_once_moved():
    add("first"), record_puzzle(["code"], SOLVED)
    with journal_path().open("ab") as journal:
        journal.write(b'{"format": 1, "resu')
    add("after a kill")
    database_path().write_bytes(b"no database" * 99)
    for problem in (True, False):
        records = load_records()
        assert (list(records.games), records.mark("code")) == (["first", "after a kill"], SOLVED)
        assert bool(records.problem) == problem
        database_path().unlink()


def test_what_is_kept_again_adds_nothing_to_the_journal():
    sizes = set()
    for _ in range(2):
        add("game"), record_puzzle(["code"], SOLVED)
        sizes.add(journal_path().stat().st_size)
    assert len(sizes) == 1


def test_any_damage_to_the_bytes_raises_nothing():
    add("a", Ann=3, Ben=2), add("b"), record_puzzle(["code"], SOLVED)
    whole, rng = database_path().read_bytes(), random.Random(1)
    places = [at for at, byte in enumerate(whole) if byte]
    for _ in range(60):
        database._stand_ins.clear()
        journal_path().unlink(missing_ok=True)
        at = rng.choice(places)
        database_path().write_bytes(whole[:at] + rng.randbytes(2) + whole[at + 2 :])
        read_results()
        assert latest_unfinished() is None
        assert record_puzzle(["new"], SOLVED).mark("new") == SOLVED


def test_a_copy_that_holds_the_lock_only_makes_a_result_wait(monkeypatch):
    add("before")
    monkeypatch.setattr(database, "_PATIENCE", 0)
    with closing(sqlite3.connect(database_path(), isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        add("meanwhile")
        assert "locked" in import_results()
    assert ids_after_a_restart() == {"before", "meanwhile"}


def test_a_full_disk_is_said_and_what_was_kept_still_shows(monkeypatch):
    add("before")
    connect = database._connect

    def no_room(path, create):
        connection = connect(path, create)
        connection.execute("PRAGMA max_page_count = 1")
        return connection

    def full(descriptor):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as disk:
        disk.setattr(database, "_connect", no_room)
        disk.setattr("os.fsync", full)
        with pytest.raises(BadFile, match="no space left"):
            add("long" * 2000)
        assert "can't be kept" in record_puzzle(["code"], SOLVED).problem
        assert "before" in load_records().games
    assert "before" in ids_after_a_restart()
