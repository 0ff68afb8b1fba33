"""Where a puzzle comes from. With all but `progress` given, each of these is a `PuzzleSource`."""

import secrets
from datetime import date
from functools import partial

from hedgerow.codes.word import Code
from hedgerow.engine.errors import BadArgument
from hedgerow.engine.game import M, S
from hedgerow.engine.progress import Progress
from hedgerow.engine.words import counted
from hedgerow.plugin import AnyPlugin, GamePlugin
from hedgerow.puzzles.codes import edition, read_code
from hedgerow.puzzles.ladder import read_ladder
from hedgerow.puzzles.puzzle import Puzzle, daily_level, daily_puzzle, new_puzzle, prove
from hedgerow.puzzles.support import Level
from hedgerow.sessions.codes import editions
from hedgerow.sessions.puzzle import AnyPuzzleSession, PuzzleHeading, PuzzleSession, most_stars
from hedgerow.sessions.registry import GameRegistry
from hedgerow.storage.history import load_history
from hedgerow.storage.puzzle_saves import Origin, PuzzleFile, PuzzleSave


def daily(registry: GameRegistry, game: str, day: date, progress: Progress) -> AnyPuzzleSession:
    plugin = registry.open(game)
    return _session(registry, plugin, daily_puzzle(plugin.puzzles, day, progress), Origin(day=day))


def endless(
    registry: GameRegistry, game: str, level: Level, seed: int | None, progress: Progress
) -> AnyPuzzleSession:
    plugin, seed = registry.open(game), secrets.randbelow(10**6) if seed is None else seed
    puzzle = new_puzzle(plugin.puzzles, level, seed, progress)
    return _session(registry, plugin, puzzle, Origin(level=level, seed=seed))


def rung(registry: GameRegistry, game: str, number: int, progress: Progress) -> AnyPuzzleSession:
    """A puzzle of the ladder. `number` counts from 1."""
    ladder = read_ladder(game)
    if not 1 <= number <= len(ladder):
        raise BadArgument(f"the ladder has puzzles 1 to {len(ladder)}; choose one of those")
    entry = ladder[number - 1]
    plugin = _plugin_for(registry, read_code(entry.code, registry.listings))
    heading = PuzzleHeading(
        f"{number}. {entry.title}",
        f"ladder {number} ({entry.level})",
        f"--ladder {number}",
        entry.lesson,
        partial(rung, registry, game, number + 1) if number < len(ladder) else None,
    )
    return PuzzleSession(plugin, entry.puzzle(plugin.puzzles), heading, Origin())


def next_rung(game: str) -> int:
    """The first unsolved rung or, failing that, the first with the most stars still to be won."""
    history, ladder = load_history(), read_ladder(game)
    marks = [history.mark(entry.code) for entry in ladder]
    for number, mark in enumerate(marks, 1):
        if not mark.solved:
            return number
    saves = [PuzzleFile(game, entry.code).read() for entry in ladder]
    to_win = [
        most_stars(save.helped if save else 0) - mark.stars for save, mark in zip(saves, marks, strict=True)
    ]
    return 1 + to_win.index(max(to_win))


def from_code(registry: GameRegistry, code: Code, progress: Progress) -> AnyPuzzleSession:
    """The puzzle that a code stands for.

    A rung, or a saved puzzle of a date or a seed, opens as what it is.
    """
    for number, entry in enumerate(read_ladder(code.game), 1):
        if entry.code == str(code):
            return rung(registry, code.game, number, progress)
    plugin, saved = _plugin_for(registry, code), PuzzleFile(code.game, str(code)).read()
    puzzle = prove(plugin.puzzles, code, progress)
    return _session(registry, plugin, puzzle, saved.origin if saved else Origin())


def from_save(registry: GameRegistry, save: PuzzleSave, progress: Progress) -> AnyPuzzleSession:
    return from_code(registry, read_code(save.code, registry.listings), progress)


def _session(
    registry: GameRegistry, plugin: GamePlugin[S, M], puzzle: Puzzle[S, M], origin: Origin
) -> PuzzleSession[S, M]:
    by_code, day, seed = f'--code "{puzzle.code}"', origin.day, origin.seed
    level = next((each for each in Level if each == origin.level), None)
    if day:
        about = f"daily {day} ({daily_level(day)})"
        heading = PuzzleHeading(about.capitalize(), about, f"--date {day}")
    elif level and seed is not None:
        heading = PuzzleHeading(
            f"{level.title()}, seed {seed}"[:30],
            f"{level} puzzle",
            f"--level {level} --seed {seed}",
            following=partial(endless, registry, plugin.game.name, level, seed + 1),
        )
    else:
        heading = PuzzleHeading("A shared puzzle", f"a puzzle of {counted(puzzle.turns, 'turn')}", by_code)
    # With one's own components, a date or a seed would give a friend some other puzzle.
    if puzzle.code.edition != edition(registry.built_in(plugin.game.name).puzzles):
        heading = heading._replace(options=by_code)
    return PuzzleSession(plugin, puzzle, heading, origin)


def _plugin_for(registry: GameRegistry, code: Code) -> AnyPlugin:
    """Today's components, unless the code was made with built-in ones that differ from them."""
    fitting = (each for each in editions(registry, code.game) if edition(each.puzzles) == code.edition)
    return next(fitting, None) or registry.open(code.game)
