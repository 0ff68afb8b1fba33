"""The real program's memory as each screen is opened and closed, round after round. Linux only."""

import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.figure import Figure
from tests.terminal import WATCHED, Terminal

ROUNDS, WARM_UP = 40, 10
ESCAPE, UP, DOWN, PALETTE = "\x1b[27u", "\x1b[A", "\x1b[B", "\x10"

TOURS = {
    "n": "Start the game",
    "s": "Best solo scores",
    "p2": "Who played?",
    f"?2{DOWN}": "rules and help",
    "g": "Saved games",
    "y": "History",
    "o": "Theme",
    PALETTE: "Quit",
}
"""The keys that lead from the menu to each screen, and words that it shows. Escape leads back."""
MENU = "Two garden board games"


def one_round(terminal: Terminal) -> None:
    for keys, words in TOURS.items():
        terminal.send(keys).catch_up().wait_for(words).send(ESCAPE).catch_up().wait_for(MENU)
    for game in "12":
        terminal.send(f"t{game}").wait_for("go on").send(f"?{ESCAPE}{PALETTE}main menu\r")
        terminal.catch_up().wait_for(MENU)


def megabytes(terminal: Terminal) -> float:
    pages = int(Path(f"/proc/{terminal.process.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def figures() -> Iterator[Figure]:
    if sys.platform != "linux":
        return
    with tempfile.TemporaryDirectory() as home:
        os.environ["HEDGEROW_HOME"] = home
        with Terminal(WATCHED, (120, 30)) as terminal:
            terminal.wait_for(MENU)
            used = []
            for _ in range(ROUNDS):
                one_round(terminal)
                used.append(megabytes(terminal))
    name = f"Memory after {ROUNDS} rounds of the screens"
    yield Figure(name, used[-1], "MB", used[WARM_UP - 1], f"that after {WARM_UP}", at_most=1.1)
