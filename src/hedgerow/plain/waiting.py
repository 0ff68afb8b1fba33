"""The wait for a puzzle, with no screen."""

import sys

from hedgerow.sessions.puzzle import AnyPuzzleSession, PuzzleSource


def waiting_for(source: PuzzleSource) -> AnyPuzzleSession:
    """Run long work, at a terminal with a count that is wiped away afterwards. Ctrl-C cancels."""
    watched, shown = sys.stderr is not None and sys.stderr.isatty(), 0

    def progress(done: float) -> None:
        nonlocal shown
        if watched and (percent := int(done * 100)) > shown:
            shown = percent
            print(f"\rSearching: {percent}%", end="", file=sys.stderr, flush=True)

    try:
        return source(progress)
    finally:
        if shown:
            print("\r" + " " * len("Searching: 100%"), end="\r", file=sys.stderr, flush=True)
