"""The real program through a pseudo-terminal: start-up, repaints, bytes, idle time and peak memory."""

import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path
from statistics import mean, median
from time import perf_counter
from typing import NamedTuple

from benchmarks.figure import Figure
from hedgerow.bots.levels import choose
from hedgerow.games import GAMES, load_plugin
from hedgerow.match.seats import parse_seats
from hedgerow.sessions.game import GameSession
from tests.pixel_terminal import AnsweringTerminal
from tests.terminal import HEDGEROW, Terminal

BARE = [sys.executable, str(Path(__file__).with_name("bare_app.py"))]
SMALL, ROOMY = (80, 24), (140, 42)
STARTS, PRESSES, FIRST_BOARDS, WATCHED_GAMES = 15, 60, 5, 3
IDLE = 5  # seconds
QUIET = 0.04  # seconds without output, after which a repaint is taken to be whole

# Each game's late turn, and a key that moves its cursor to another card or tool.
LATE = {"village-green": (14, "\t"), "pergola": (26, "\x1b[C")}
LOOKING = ["\x1b[C", "\x1b[C", "\x1b[D", "\x1b[D"]
"""Right and left, which move the cursor over a bot's board once a first key has woken it."""
TO_THE_REVIEW = [("Review", "w"), ("takeaways", "\t"), ("costliest  ", "\x1b[H")]
"""From a game's result to its first decision, from which right and left step through the moves."""

# The expert ponders a move, works out par or reviews a game over and over, so that every key finds it busy.
PONDERING = """
from hedgerow.cli.main import main
from hedgerow.sessions.deal import DealSession
from hedgerow.sessions.game import GameSession
def for_ever(once):
    def work(session, progress):
        while True:
            once(session)(progress)
            progress(0)
    return lambda session: lambda progress: work(session, progress)
GameSession.bot_move = for_ever(GameSession.bot_move)
DealSession.par_search = for_ever(DealSession.par_search)
main()
"""
REVIEWING = """
from hedgerow.cli.main import main
from hedgerow.sessions.review import review, review_further
from hedgerow.tui.screens.review import analysis
def never_done(session, so_far, progress, wanted):
    while so_far.hunches:
        review(session, progress)
    return review_further(session, so_far, progress, wanted)
analysis.review_further = never_done
main()
"""


class Limits(NamedTuple):
    repaint: float
    kilobytes: float
    start: float
    megabytes: float


BLOCKS, PIXELS = Limits(2.5, 4, 1.5, 120), Limits(4, 12, 1.6, 180)
WAYS = {"blocks": ("xterm", BLOCKS), "sixel": ("sixel", PIXELS), "kitty": ("kitty", PIXELS)}
"""The terminal whose replies are given. Each has true colour, and cells of 10x20 pixels."""


def opened(way: str, command: list[str], size: tuple[int, int] = SMALL) -> Terminal:
    return AnsweringTerminal(WAYS[way][0], command, size)


def read_until(terminal: Terminal, words: bytes) -> None:
    """Without the emulator, which is slower than what is being measured."""
    seen = b""
    while words not in seen:
        assert terminal.process.poll() is None
        seen = seen[-len(words) :] + terminal.receive(1)


def start(way: str, command: list[str], words: bytes) -> float:
    began = perf_counter()
    with opened(way, command) as terminal:
        read_until(terminal, words)
        return 1000 * (perf_counter() - began)


def repaint(terminal: Terminal, key: str) -> tuple[float, int]:
    """Milliseconds from the key to the last byte that it brings, and how many bytes."""
    began = perf_counter()
    sent = len(terminal.send(key).receive(5))
    assert sent, "the key changed nothing"
    ended = perf_counter()
    while more := terminal.receive(QUIET):
        ended, sent = perf_counter(), sent + len(more)
    return 1000 * (ended - began), sent


def against_bare(
    name: str, way: str, command: list[str], keys: list[str], way_in: Sequence[tuple[str, str]] = ()
) -> Figure:
    """`way_in` leads to the screen that is measured: words to wait for, each with the key to press then."""
    with opened(way, BARE, ROOMY) as bare, opened(way, command, ROOMY) as ours:
        for words, key in way_in:
            ours.wait_for(words).send(key)
        for terminal, words in ((bare, "bare 0"), (ours, "Ann")):
            terminal.wait_for(words).send(keys[0]).settle()
        # Turn and turn about, so that a busy moment on the machine falls on both.
        pairs = [(repaint(ours, key)[0], repaint(bare, key)[0]) for key in islice(cycle(keys), PRESSES)]
    value, baseline = map(median, zip(*pairs, strict=True))
    return Figure(name, value, "ms", baseline, "a bare Textual app", at_most=WAYS[way][1].repaint)


def kilobytes_a_move(way: str, command: list[str], key: str) -> float:
    with opened(way, command) as terminal:
        terminal.wait_for("Ann").settle()
        return mean(repaint(terminal, key)[1] for _ in range(PRESSES)) / 1000


def first_board(way: str) -> float:
    """Milliseconds from Continue, on the menu, to the last byte of the latest game's board."""
    with opened(way, HEDGEROW) as terminal:
        terminal.wait_for("Continue").settle()
        began = perf_counter()
        read_until(terminal.send("c"), b"Ann")
        ended = perf_counter()
        while terminal.receive(0.5):
            ended = perf_counter()
        return 1000 * (ended - began)


def late_game(name: str, turns: int | None) -> str:
    """The path of a save in which Ann moves after an even number of turns, and an expert after an odd.

    With no number, the game is over.
    """
    plugin = load_plugin(name)
    session = GameSession.begin(plugin, parse_seats(["Ann", "bot:expert"]), seed=5)
    match = session.match
    while not match.over and plugin.game.turn(match.state) != turns:
        match.play(choose("greedy", plugin.game, plugin.strategy, match.own_view(), match.chance()))
    assert match.over == (turns is None)
    session.save()
    return str(session.file.path)


def peak_megabytes(way: str, name: str) -> float:
    """In a process of its own, so that its peak can be read."""
    probe = f"from benchmarks.screen import watch_experts; watch_experts({way!r}, {name!r})"
    return float(subprocess.check_output([sys.executable, "-c", probe]))


def idle_share(command: list[str]) -> float:
    """The percentage of a core that the program uses while it waits for a key. Linux only."""

    def seconds_used() -> float:
        ticks = Path(f"/proc/{terminal.process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")

    with Terminal(command, ROOMY) as terminal:
        terminal.wait_for("Ann").settle()
        before = seconds_used()
        terminal.settle(IDLE)
        return 100 * (seconds_used() - before) / IDLE


def watch_experts(way: str, name: str) -> None:
    """Whole games on the screen, one after another, at the largest table."""
    players = ",".join(["bot:expert"] * load_plugin(name).game.player_counts[-1])
    with opened(way, [*HEDGEROW, "play", name, "--players", players, "--seed", "1"], ROOMY) as terminal:
        for key in [*"n" * (WATCHED_GAMES - 1), "q"]:
            read_until(terminal, b"is playing")
            read_until(terminal.send(" "), b"Rematch")
            terminal.send(key)
        while terminal.process.poll() is None:
            terminal.receive(0.1)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    print(peak / (2**20 if sys.platform == "darwin" else 2**10))


def game_figures(name: str, title: str) -> Iterator[Figure]:
    turns, key = LATE[name]
    reviewing = [sys.executable, "-c", REVIEWING, "resume", late_game(name, None)]
    pondering = [sys.executable, "-c", PONDERING, "resume", late_game(name, turns + 1)]
    ours = [*HEDGEROW, "resume", late_game(name, turns)]
    rounds = [[first_board(way) for way in WAYS] for _ in range(FIRST_BOARDS)]
    first = dict(zip(WAYS, map(median, zip(*rounds, strict=True)), strict=True))
    daily = [sys.executable, "-c", PONDERING, "play", name, "--daily", "--players", "Ann"]
    if sys.platform == "linux":
        yield Figure(f"{title}, processor when idle", idle_share(ours), "%", 100, "one core", at_most=0.01)
    for way, (_, limits) in WAYS.items():
        lead = f"{title} in {way}"
        yield against_bare(f"{lead}, key to repaint", way, ours, [key])
        yield against_bare(f"{lead}, key to repaint while a bot thinks", way, pondering, LOOKING)
        yield against_bare(f"{lead}, key to repaint while par is worked out", way, daily, LOOKING)
        yield against_bare(f"{lead}, key to repaint during a review", way, reviewing, LOOKING, TO_THE_REVIEW)
        sent = kilobytes_a_move(way, ours, key)
        yield Figure(f"{lead}, a cursor move at 80x24", sent, "kB", limits.kilobytes, "the limit", at_most=1)
        if way != "blocks":
            yield Figure(
                f"{lead}, a board's first frame", first[way], "ms", first["blocks"], "blocks", at_most=2
            )
        peak = peak_megabytes(way, name)
        yield Figure(
            f"{lead}, peak memory over three games", peak, "MB", limits.megabytes, "the limit", at_most=1
        )


def figures() -> Iterator[Figure]:
    for game in GAMES:
        with tempfile.TemporaryDirectory() as os.environ["HEDGEROW_HOME"]:
            yield from game_figures(game.name, game.title)
    with tempfile.TemporaryDirectory() as os.environ["HEDGEROW_HOME"]:
        for way, (_, limits) in WAYS.items():
            pairs = [(start(way, HEDGEROW, b"New game"), start(way, BARE, b"bare 0")) for _ in range(STARTS)]
            value, baseline = map(median, zip(*pairs, strict=True))
            name = f"Start to the menu in {way}"
            yield Figure(name, value, "ms", baseline, "a bare Textual app", at_most=limits.start)
