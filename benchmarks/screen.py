"""The real program through a pseudo-terminal: start-up, key to repaint, idle time and peak memory."""

import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks.figure import Figure
from hedgerow.bots.levels import choose
from hedgerow.games import GAMES, load_plugin
from hedgerow.match.seats import parse_seats
from hedgerow.sessions.game import GameSession
from tests.terminal import HEDGEROW, Terminal

BARE = [sys.executable, str(Path(__file__).with_name("bare_app.py"))]
SMALL, ROOMY = (80, 24), (140, 42)
STARTS, PRESSES = 15, 60
IDLE = 5  # seconds
QUIET = 0.04  # seconds without output, after which a repaint is taken to be whole

# Each game's late turn, and a key that moves its cursor to another card or tool.
LATE = {"village-green": (14, "\t"), "pergola": (26, "\x1b[C")}
LOOKING = ["\x1b[C", "\x1b[C", "\x1b[D", "\x1b[D"]
"""Right and left, which move the cursor over a bot's board once a first key has woken it."""

# The expert ponders one move over and over, so that every key arrives while it thinks.
PONDERING = """
from hedgerow.cli.main import main
from hedgerow.sessions.game import GameSession
once = GameSession.bot_move
def for_ever(session):
    def work(progress):
        while True:
            once(session)(progress)
            progress(0)
    return work
GameSession.bot_move = for_ever
main()
"""


def first_frame(command: list[str], words: bytes) -> float:
    began, seen = perf_counter(), b""
    with Terminal(command) as terminal:
        while words not in seen:
            assert terminal.process.poll() is None
            seen += terminal.receive(1)
        return 1000 * (perf_counter() - began)


def repaint(terminal: Terminal, key: str) -> float:
    """Milliseconds from the key to the last byte that it brings."""
    began = perf_counter()
    assert terminal.send(key).receive(5), "the key changed nothing"
    ended = perf_counter()
    while terminal.receive(QUIET):
        ended = perf_counter()
    return 1000 * (ended - began)


def against_bare(name: str, command: list[str], keys: list[str]) -> Figure:
    with Terminal(BARE, ROOMY) as bare, Terminal(command, ROOMY) as ours:
        for terminal, words in ((bare, "bare 0"), (ours, "? help")):
            terminal.wait_for(words).send(keys[0]).settle()
        # Turn and turn about, so that a busy moment on the machine falls on both.
        pairs = [(repaint(ours, key), repaint(bare, key)) for key in islice(cycle(keys), PRESSES)]
    value, baseline = map(median, zip(*pairs, strict=True))
    return Figure(name, value, "ms", baseline, "a bare Textual app", at_most=2.5)


def kilobytes_a_move(command: list[str], keys: list[str]) -> float:
    """In true colour, which takes the most bytes."""
    with Terminal(command, SMALL, {"COLORTERM": "truecolor"}) as terminal:
        before = len(terminal.wait_for("? help").settle().raw)
        for key in islice(cycle(keys), PRESSES):
            terminal.send(key).show(terminal.receive(5))
            terminal.settle(QUIET)
        return (len(terminal.raw) - before) / PRESSES / 1000


def late_game(name: str, turns: int) -> str:
    """The path of a save in which Ann moves after an even number of turns, and an expert after an odd."""
    plugin = load_plugin(name)
    session = GameSession.begin(plugin, parse_seats(["Ann", "bot:expert"]), seed=5)
    match = session.match
    while plugin.game.turn(match.state) < turns:
        match.play(choose("greedy", plugin.game, plugin.strategy, match.own_view(), match.chance()))
    assert not match.over
    session.save()
    return str(session.file.path)


def peak_megabytes(name: str, players: int) -> float:
    """A whole game between experts on the screen, in a process of its own so that its peak can be read."""
    probe = f"from benchmarks.screen import watch_experts; watch_experts({name!r}, {players})"
    return float(subprocess.check_output([sys.executable, "-c", probe]))


def idle_share(command: list[str]) -> float:
    """The percentage of a core that the program uses while it waits for a key. Linux only."""

    def seconds_used() -> float:
        ticks = Path(f"/proc/{terminal.process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")

    with Terminal(command, ROOMY) as terminal:
        terminal.wait_for("? help").settle()
        before = seconds_used()
        terminal.settle(IDLE)
        return 100 * (seconds_used() - before) / IDLE


def watch_experts(name: str, players: int) -> None:
    command = [*HEDGEROW, "play", name, "--players", ",".join(["bot:expert"] * players), "--seed", "1"]
    with Terminal(command, ROOMY) as terminal:
        terminal.wait_for("is playing").send(" ")
        while b"final scores" not in terminal.receive(1):
            assert terminal.process.poll() is None
        terminal.send("q").finish()
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    print(peak / (2**20 if sys.platform == "darwin" else 2**10))


def figures() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as home:
        os.environ["HEDGEROW_HOME"] = home
        for game in GAMES:
            turns, key = LATE[game.name]
            ours, bots = late_game(game.name, turns), late_game(game.name, turns + 1)
            yield against_bare(f"{game.title}, key to repaint", [*HEDGEROW, "resume", ours], [key])
            sent = kilobytes_a_move([*HEDGEROW, "resume", ours], [key])
            yield Figure(f"{game.title}, a cursor move at 80x24", sent, "kB", 6, "the allowance", at_most=1)
            pondering = [sys.executable, "-c", PONDERING, "resume", bots]
            yield against_bare(f"{game.title}, key to repaint while a bot thinks", pondering, LOOKING)
            if sys.platform == "linux":
                share = idle_share([*HEDGEROW, "resume", ours])
                yield Figure(f"{game.title}, processor when idle", share, "%", 100, "one core", at_most=0.01)
            peak = peak_megabytes(game.name, load_plugin(game.name).game.player_counts[-1])
            yield Figure(
                f"{game.title}, peak memory with experts", peak, "MB", 150, "the allowance", at_most=1
            )
        pairs = [(first_frame(HEDGEROW, b"New game"), first_frame(BARE, b"bare 0")) for _ in range(STARTS)]
        value, baseline = map(median, zip(*pairs, strict=True))
        yield Figure("Start to the menu", value, "ms", baseline, "a bare Textual app", at_most=1.6)
