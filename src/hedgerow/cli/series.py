"""A series of games between bots, shared among processes. Each game depends only on its number."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial

from hedgerow.bots.simulation import PlayerResult, play_numbered
from hedgerow.engine.game import M, S
from hedgerow.files.document import Document
from hedgerow.games import load_plugin
from hedgerow.plugin import AnyPlugin, GamePlugin

_plugin: AnyPlugin
"""A worker's own."""


def play_series(
    plugin: GamePlugin[S, M], bots: Sequence[str], seed: int, games: int, jobs: int | None
) -> Generator[list[PlayerResult], None, None]:
    """Each game's results, in order."""
    jobs = min(jobs or _cores(), _cores(), games)
    if jobs == 1:
        yield from map(partial(play_numbered, plugin.game, plugin.strategy, bots, seed), range(games))
        return
    with ExitStack() as stack:
        with _interrupts_held():
            pool = stack.enter_context(
                multiprocessing.Pool(jobs, _open, (plugin.game.name, plugin.components))
            )
        yield from pool.imap(partial(_play, bots, seed), range(games), min(1 + games // (200 * jobs), 20))


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Put off Ctrl+C.

    Workers started meanwhile never see Ctrl+C, even as they start. This process gets it afterwards.
    """
    if sys.platform == "win32":
        yield
        return
    # The first lock may start multiprocessing's resource tracker, which lets Ctrl+C through again.
    multiprocessing.Lock()
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _open(name: str, components: object) -> None:
    global _plugin
    # Ctrl+C is for the parent, which then stops the pool.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _plugin = load_plugin(name, Document(components, {(): "components"}))


def _play(bots: Sequence[str], seed: int, number: int) -> list[PlayerResult]:
    return play_numbered(_plugin.game, _plugin.strategy, bots, seed, number)
