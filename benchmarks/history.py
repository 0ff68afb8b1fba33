"""The real program with 10,000 finished saves, against the same with none."""

import json
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks.figure import Figure
from hedgerow.bots.levels import choose
from hedgerow.cli.options import registry_for
from hedgerow.files.stored import encode
from hedgerow.games import GAMES, load_plugin
from hedgerow.match.seats import parse_seats
from hedgerow.sessions.game import GameSession
from hedgerow.sessions.history import catch_up
from hedgerow.storage.database import database_path
from hedgerow.storage.history import count_results
from hedgerow.storage.save_format import checksum
from hedgerow.storage.saves import saves_folder
from tests.terminal import HEDGEROW, Terminal

SAVES, DIFFERENT, STARTS = 10_000, 20, 9
DOWN = "\x1b[B"
STAGES = ("Start to the menu", "Start to Continue taking a key", "Opening Saved games", "Opening History")


def save_game(number: int, finish: bool) -> Path:
    plugin = load_plugin(GAMES[number % len(GAMES)].name)
    session = GameSession.begin(plugin, parse_seats(["Ann", "Ben"]), seed=number)
    match = session.match
    while finish and not match.over:
        match.play(choose("greedy", plugin.game, plugin.strategy, match.own_view(), match.chance()))
    session.file.write(match, plugin.components)
    return session.file.path


def fill_with_finished() -> None:
    """A few games over and over, each copy with an id of its own."""
    paths = [save_game(number, finish=True) for number in range(DIFFERENT)]
    games = [json.loads(path.read_bytes()) for path in paths]
    for number in range(DIFFERENT, SAVES):
        content = {**games[number % DIFFERENT], "id": f"{number:016x}"}
        (saves_folder() / f"{number}.json").write_bytes(encode({**content, "checksum": checksum(content)}))


def until(terminal: Terminal, words: bytes, seen: bytes = b"") -> bytes:
    while words not in seen:
        assert terminal.process.poll() is None
        seen += terminal.receive(1)
    return seen


def visit(home: Path, lists: bool, wait_for_continue: bool = True) -> list[float]:
    """Milliseconds for each of `STAGES`, or for the first two."""
    os.environ["HEDGEROW_HOME"] = str(home)
    began, times = perf_counter(), []
    with Terminal(HEDGEROW) as terminal:
        seen = until(terminal, b"New game")
        times.append(perf_counter() - began)
        if wait_for_continue:
            until(terminal, b"Continue", seen)
        until(terminal.send(DOWN), b"Solo and puzzles" if not wait_for_continue else b"New game")
        times.append(perf_counter() - began)
        # Each list has opened when its footer shows, which comes after its rows.
        for key in "gy" if lists else "":
            terminal.settle(0.5)
            began = perf_counter()
            until(terminal.send(key), b"back")
            times.append(perf_counter() - began)
            until(terminal.settle(0.5).send("\x1b"), b"New game")
    return [1000 * each for each in times]


def figures() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        empty, full = Path(folder, "empty"), Path(folder, "full")
        # The game to continue is older than all the rest, which is the worst case.
        for home in (empty, full):
            os.environ["HEDGEROW_HOME"] = str(home)
            save_game(0, finish=False)
        fill_with_finished()

        def unindexed() -> list[float]:
            for path in full.glob(f"{database_path().name}*"):
                path.unlink()
            return visit(full, lists=False, wait_for_continue=False)

        # Turn and turn about, so that a busy moment on the machine falls on both.
        pairs = [(unindexed()[1], visit(empty, lists=False)[1]) for _ in range(STARTS)]
        value, baseline = map(median, zip(*pairs, strict=True))
        yield Figure(
            "Start to the menu taking a key, while first indexing",
            value,
            "ms",
            baseline,
            "no saves",
            at_most=1.5,
        )

        os.environ["HEDGEROW_HOME"] = str(full)
        catch_up(registry_for(None))
        assert count_results() == SAVES
        visits = [(visit(full, lists=True), visit(empty, lists=True)) for _ in range(STARTS)]
        for stage, name in enumerate(STAGES):
            value, baseline = (median(pair[side][stage] for pair in visits) for side in (0, 1))
            yield Figure(f"{name}, {SAVES:,} saves", value, "ms", baseline, "no saves", at_most=1.5)
