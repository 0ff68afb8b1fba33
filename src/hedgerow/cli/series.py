"""A series of games between bots, shared among processes. Each game depends only on its number."""

import multiprocessing
import os
import signal
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from hedgerow.box import Box
from hedgerow.files.document import Document
from hedgerow.games import open_box
from hedgerow.search.simulation import Finish, play_numbered

_box: Box
"""A worker's own."""


def play_series(
    box: Box, bots: Sequence[str], seed: int, games: int, jobs: int | None
) -> Iterator[list[Finish]]:
    """Each game's finishes, in order."""
    jobs = min(jobs or _cores(), _cores(), games)
    if jobs == 1:
        yield from map(partial(play_numbered, box.game, box.strategy, bots, seed), range(games))
        return
    with multiprocessing.Pool(jobs, _open, (box.game.name, box.components)) as pool:
        yield from pool.imap(partial(_play, bots, seed), range(games), min(1 + games // (200 * jobs), 20))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _open(name: str, components: Any) -> None:
    global _box
    # Ctrl+C is for the parent, which then stops the pool.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _box = open_box(name, Document(components, {(): "components"}))


def _play(bots: Sequence[str], seed: int, number: int) -> list[Finish]:
    return play_numbered(_box.game, _box.strategy, bots, seed, number)
