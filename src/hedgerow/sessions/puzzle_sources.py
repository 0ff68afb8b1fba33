"""Where a puzzle comes from. With all but `progress` given, each of these is a `PuzzleSource`."""

import secrets
from datetime import date
from functools import partial

from hedgerow.engine.errors import BadArgument
from hedgerow.engine.progress import Progress
from hedgerow.plugin import AnyPlugin
from hedgerow.puzzles.codes import Code, edition, read_code
from hedgerow.puzzles.ladder import frozen_components, read_ladder
from hedgerow.puzzles.puzzle import daily_level, daily_puzzle, new_puzzle, prove
from hedgerow.puzzles.support import Level
from hedgerow.sessions.puzzle import AnyPuzzleSession, PuzzleSession
from hedgerow.sessions.registry import GameRegistry
from hedgerow.storage.records import load_records


def daily(registry: GameRegistry, game: str, day: date, progress: Progress) -> AnyPuzzleSession:
    plugin = registry.open(game)
    puzzle = daily_puzzle(plugin.puzzles, day, progress)
    return PuzzleSession(plugin, puzzle, f"Daily {day} ({daily_level(day)})", daily=day)


def endless(
    registry: GameRegistry, game: str, level: Level, seed: int | None, progress: Progress
) -> AnyPuzzleSession:
    plugin, seed = registry.open(game), secrets.randbelow(10**6) if seed is None else seed
    puzzle = new_puzzle(plugin.puzzles, level, seed, progress)
    following = partial(endless, registry, game, level, seed + 1)
    return PuzzleSession(plugin, puzzle, f"{level.title()}, seed {seed}"[:30], following=following)


def rung(registry: GameRegistry, game: str, number: int, progress: Progress) -> AnyPuzzleSession:
    """`number` counts from 1."""
    ladder = read_ladder(game)
    if not 1 <= number <= len(ladder):
        raise BadArgument(f"the ladder has puzzles 1 to {len(ladder)}; choose one of those")
    entry = ladder[number - 1]
    plugin = _plugin_for(registry, read_code(entry.code, [game]))
    following = partial(rung, registry, game, number + 1) if number < len(ladder) else None
    title = f"{number}. {entry.title}"
    return PuzzleSession(
        plugin, entry.puzzle(plugin.puzzles), title, lesson=entry.lesson, following=following
    )


def next_rung(game: str) -> int:
    """The first that is unsolved or, failing that, the first with the fewest stars."""
    records = load_records()
    marks = [records.mark(entry.code) for entry in read_ladder(game)]
    return 1 + marks.index(min(marks, key=lambda mark: mark.stars if mark.solved else 0))


def from_code(registry: GameRegistry, code: Code, progress: Progress) -> AnyPuzzleSession:
    plugin = _plugin_for(registry, code)
    return PuzzleSession(plugin, prove(plugin.puzzles, code, progress), "A shared puzzle")


def _plugin_for(registry: GameRegistry, code: Code) -> AnyPlugin:
    """Today's components, unless the code was made with built-in ones that differ from them."""
    plugin = registry.open(code.game)
    if edition(plugin.puzzles) != code.edition and (frozen := frozen_components(code)):
        return registry.load(code.game, frozen)
    return plugin
