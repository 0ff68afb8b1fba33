"""The real program with 10,000 finished saves, against the same with none."""

import json
import os
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks.figure import Figure
from hedgerow.bots.levels import choose
from hedgerow.cli.options import registry_for
from hedgerow.games import GAMES, load_plugin
from hedgerow.history.results import result_of
from hedgerow.match.seats import parse_seats
from hedgerow.sessions.game import GameSession
from hedgerow.sessions.history import index_saves
from hedgerow.storage import index
from hedgerow.storage.history import read_results, record
from hedgerow.storage.result import Result
from hedgerow.storage.save_format import checksum
from hedgerow.storage.saves import saves_folder
from tests.terminal import HEDGEROW, Terminal

SAVES, DIFFERENT, STARTS = 10_000, 20, 7
END = "\x1b[F"
FIRST_STAGES = ("Start to the menu", "Start to the menu taking a key")
STAGES = ("Start to the menu", "Start to Continue taking a key", "Opening Saved games", "Opening History")


def save_game(number: int, finish: bool) -> Path:
    plugin = load_plugin(GAMES[number % len(GAMES)].name)
    session = GameSession.begin(plugin, parse_seats(["Ann", "Ben"]), seed=number)
    match = session.match
    while finish and not match.over:
        match.play(choose("greedy", plugin.game, plugin.strategy, match.own_view(), match.chance()))
    session.file.write(match, plugin.components)
    return session.file.path


def fill_with_finished() -> list[Result]:
    """A few games over and over, each copy with an id of its own. Their results spare replaying them all."""
    registry, results = registry_for(None), []
    for first in range(DIFFERENT):
        original = save_game(first, finish=True)
        content, result = (
            json.loads(original.read_bytes()),
            result_of(registry.resume(original).match, original),
        )
        text = original.read_text(encoding="utf-8")
        original.unlink()
        for number in range(first, SAVES, DIFFERENT):
            id, path = f"{number:016x}", saves_folder().resolve() / f"{number}.json"
            copy = text.replace(content["checksum"], checksum({**content, "id": id}))
            path.write_text(copy.replace(content["id"], id), encoding="utf-8")
            results.append(replace(result, id=id, path=f"saves/{path.name}"))
    return results


def until(terminal: Terminal, words: bytes, seen: bytes = b"") -> bytes:
    while words not in seen:
        assert terminal.process.poll() is None
        seen += terminal.receive(1)
    return seen


def visit(home: Path, indexed: bool) -> list[float]:
    """Milliseconds for each of `STAGES`. Before indexing, only for the menu to show and to take a key."""
    os.environ["HEDGEROW_HOME"] = str(home)
    began, times = perf_counter(), []
    with Terminal(HEDGEROW) as terminal:
        seen = until(terminal, b"New game")
        times.append(perf_counter() - began)
        if indexed:
            until(terminal, b"Continue", seen)
        until(terminal.send(END), "► Quit".encode())
        times.append(perf_counter() - began)
        # A list has opened when its footer shows, which comes after its rows.
        for key in "gy" if indexed else "":
            terminal.settle(0.5)
            began = perf_counter()
            until(terminal.send(key), b"back")
            times.append(perf_counter() - began)
            until(terminal.settle(0.5).send("\x1b"), b"New game")
    return [1000 * each for each in times]


def compared(names: Sequence[str], visits: list[tuple[list[float], list[float]]]) -> Iterator[Figure]:
    for stage, name in enumerate(names):
        value, baseline = (median(pair[side][stage] for pair in visits) for side in (0, 1))
        yield Figure(name, value, "ms", baseline, "no finished saves", at_most=1.5)


def figures() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        empty, full = Path(folder, "empty"), Path(folder, "full")
        # The game to continue is older than all the rest, which is the worst case.
        for home in (empty, full):
            os.environ["HEDGEROW_HOME"] = str(home)
            save_game(0, finish=False)
        results = fill_with_finished()

        def unindexed() -> list[float]:
            for path in full.glob(f"{index.NAME}*"):
                path.unlink()
            return visit(full, indexed=False)

        # Turn and turn about, so that a busy moment on the machine falls on both.
        visits = [(unindexed(), visit(empty, indexed=False)) for _ in range(STARTS)]
        yield from compared([f"{name}, {SAVES:,} saves not yet indexed" for name in FIRST_STAGES], visits)

        os.environ["HEDGEROW_HOME"] = str(full)
        assert not record(results)
        index_saves(registry_for(None))
        assert len(read_results()) == SAVES
        visits = [(visit(full, indexed=True), visit(empty, indexed=True)) for _ in range(STARTS)]
        yield from compared([f"{name}, {SAVES:,} saves" for name in STAGES], visits)
