"""A puzzle at a table: where it came from, the help taken and the stars won. Both front ends play one."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from typing import NamedTuple, TypeAlias

from hedgerow.engine.errors import BadArgument
from hedgerow.engine.progress import Progress
from hedgerow.engine.words import counted
from hedgerow.match.match import Match
from hedgerow.match.seats import Seat
from hedgerow.plugin import GamePlugin
from hedgerow.puzzles import hints
from hedgerow.puzzles.codes import Code, edition, read_code
from hedgerow.puzzles.ladder import frozen_components, read_ladder
from hedgerow.puzzles.puzzle import Puzzle, daily_level, daily_puzzle, new_puzzle, prove
from hedgerow.puzzles.support import Level
from hedgerow.sessions.game import GameRegistry, GameSession
from hedgerow.storage.records import MOST_STARS, Mark, daily_key, load_records, record_puzzle

PLAYER = "Player"

_STARS_BY_MISS = (MOST_STARS, 2, 1, 1)
_STARS_BY_HINT = (MOST_STARS, 2, 2, 1)
"""The most that can be had after no hint, and after each of the three steps."""

Source: TypeAlias = Callable[[Progress], "PuzzleSession"]
"""The work of getting a puzzle ready, which a thread may do."""


class Outcome(NamedTuple):
    mark: Mark
    verdict: str
    problem: str
    """Why the stars couldn't be kept, if so."""


@dataclass
class PuzzleSession:
    plugin: GamePlugin
    puzzle: Puzzle
    title: str
    lesson: str = ""
    following: Source | None = None
    daily: date | None = None
    helped: int = 0
    """The furthest step of any hint taken. Starting again doesn't forget it."""
    session: GameSession = field(init=False)

    def __post_init__(self) -> None:
        self.match = Match(self.plugin.game, [Seat(PLAYER)], self.puzzle.start, open_table=True)
        self.session = GameSession(self.plugin, self.match)

    @property
    def command(self) -> str:
        return f"hedgerow puzzle {self.plugin.game.name} --code {self.puzzle.code}"

    @property
    def solved(self) -> bool:
        return self.match.over and self.plugin.game.total(self.match.state, 0) == self.puzzle.best

    def retry(self) -> None:
        while self.match.undo_point is not None:
            self.match.undo()

    def find_hints(self) -> Callable[[Progress], hints.Hints]:
        """The work holds nothing that changes, so a thread may run it."""
        decisions = [*(step.before for step in self.match.steps if not step.forced), self.match.state]
        return partial(
            hints.find_hints, self.plugin.puzzles, self.plugin.wording, self.puzzle.best, decisions
        )

    def take_hint(self, found: hints.Hints, step: int) -> str:
        """`step` counts from 1."""
        self.helped = max(self.helped, min(step, len(found.steps)))
        if found.move is None:
            return found.steps[0]
        return f"Hint {step} of {hints.STEPS}: {found.steps[step - 1]}"

    def see_solution(self) -> list[hints.Explained]:
        if not self.solved:
            self.helped = hints.STEPS
        return hints.explained(self.plugin.game, self.plugin.wording, self.puzzle.start, self.puzzle.solution)

    def finish(self) -> Outcome:
        """Judge the finished match, and keep its stars."""
        score, best = self.plugin.game.total(self.match.state, 0), self.puzzle.best
        miss = best - score
        earned = _STARS_BY_MISS[miss] if miss < len(_STARS_BY_MISS) else 0
        mark = Mark(stars=min(earned, _STARS_BY_HINT[self.helped]), solved=not miss)
        keys = [
            str(self.puzzle.code),
            *([daily_key(self.plugin.game.name, self.daily)] if self.daily else []),
        ]
        stars = f"{mark.stars} of {MOST_STARS} stars{', with help' * (mark.stars < earned)}."
        if miss:
            verdict = f"{counted(miss, 'point')} short: {score}, where {best} can be had. {stars}"
        else:
            verdict = f"Solved: {counted(score, 'point')}, the most that can be had. {stars}"
        return Outcome(mark, verdict, record_puzzle(keys, mark).problem if mark.stars else "")


def daily(registry: GameRegistry, game: str, day: date, progress: Progress) -> PuzzleSession:
    plugin = registry.open(game)
    return PuzzleSession(
        plugin, daily_puzzle(plugin.puzzles, day, progress), f"Daily {day} ({daily_level(day)})", daily=day
    )


def endless(
    registry: GameRegistry, game: str, level: Level, seed: int | None, progress: Progress
) -> PuzzleSession:
    plugin, seed = registry.open(game), secrets.randbelow(10**6) if seed is None else seed
    puzzle = new_puzzle(plugin.puzzles, level, seed, progress)
    following = partial(endless, registry, game, level, seed + 1)
    return PuzzleSession(plugin, puzzle, f"{level.title()}, seed {seed}"[:30], following=following)


def rung(registry: GameRegistry, game: str, number: int, progress: Progress) -> PuzzleSession:
    """`number` counts from 1."""
    ladder = read_ladder(game)
    if not 1 <= number <= len(ladder):
        raise BadArgument(f"the ladder has puzzles 1 to {len(ladder)}; choose one of those")
    entry = ladder[number - 1]
    plugin = _plugin_for(registry, read_code(entry.code, [game]))
    following = partial(rung, registry, game, number + 1) if number < len(ladder) else None
    return PuzzleSession(
        plugin, entry.puzzle(plugin.puzzles), f"{number}. {entry.title}", entry.lesson, following
    )


def next_rung(game: str) -> int:
    """The first that is unsolved or, failing that, the first with the fewest stars."""
    records = load_records()
    marks = [records.mark(entry.code) for entry in read_ladder(game)]
    return 1 + marks.index(min(marks, key=lambda mark: mark.stars if mark.solved else 0))


def from_code(registry: GameRegistry, code: Code, progress: Progress) -> PuzzleSession:
    plugin = _plugin_for(registry, code)
    return PuzzleSession(plugin, prove(plugin.puzzles, code, progress), "A shared puzzle")


def _plugin_for(registry: GameRegistry, code: Code) -> GamePlugin:
    """Today's components, unless the code was made with built-in ones that differ from them."""
    plugin = registry.open(code.game)
    if edition(plugin.puzzles) != code.edition and (frozen := frozen_components(code)):
        return registry.unpack(code.game, frozen)
    return plugin
