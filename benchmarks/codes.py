"""The real program opening a game's longest code, against resuming that game's save. In processor time."""

import os
import resource
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.figure import Figure
from benchmarks.long_game import discarding
from hedgerow.codes.word import LONGEST
from hedgerow.games import GAMES, load_plugin
from hedgerow.match.match import Match
from hedgerow.match.seats import parse_seats
from hedgerow.sessions.code_writing import write_code
from hedgerow.storage.saves import SaveFile
from tests.support import play_on
from tests.terminal import HEDGEROW

RUNS = 5
NAMES = ["Ann", "Ben", "Cat", "Dan", "Eve"]


def whole_game(plugin) -> Match:
    """The longest of some games at the largest table."""
    seats = parse_seats(NAMES[: plugin.game.player_counts[-1]])
    games = (play_on(Match.dealt(plugin.game, seats, seed), seed=seed) for seed in range(20))
    return max(games, key=lambda match: len(match.steps))


def endless_game(plugin) -> Match:
    """Village Green's players can discard for ever, until the code is nearly as long as any may be."""
    match = Match.dealt(plugin.game, parse_seats(NAMES[:2]), 1)
    while len(write_code(plugin, match)) < LONGEST - 100:
        for _ in range(80):
            match.play(discarding(match))
    return play_on(match)


def seconds(home: Path, *arguments: object) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command, env = [*HEDGEROW, *map(str, arguments), "--plain"], {**os.environ, "HEDGEROW_HOME": str(home)}
    subprocess.run(command, env=env, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def figure(plugin, match: Match) -> Figure:
    """The code is opened by a player who has the game as it stood after their own last move."""
    code, us = write_code(plugin, match), (match.steps[-1].seat + 1) % len(match.seats)
    match.mark_away(set(match.people) - {us})
    earlier = match.after(match.unwatched_from)
    earlier.id = earlier.code_id = match.id
    times = []
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder, "home")
        os.environ["HEDGEROW_HOME"], save = str(home), home / "saves" / "game.json"
        for _ in range(RUNS):
            shutil.rmtree(home, ignore_errors=True)
            SaveFile(save).write(earlier, plugin.components)
            times.append((seconds(home, "open", code), seconds(home, "resume", save)))
    opening, resuming = (1000 * median(each) for each in zip(*times, strict=True))
    name = f"{plugin.game.title}: opening a code of {len(code):,} characters and {len(match.steps):,} moves"
    return Figure(name, opening, "ms", resuming, "resuming its save", at_most=1.5)


def figures() -> Iterator[Figure]:
    for game in GAMES:
        yield figure(plugin := load_plugin(game.name), whole_game(plugin))
    yield figure(plugin := load_plugin("village-green"), endless_game(plugin))
