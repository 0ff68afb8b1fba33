"""A player's own move against a tip or a takeaway, and two play-outs side by side."""

from collections.abc import Sequence
from functools import reduce
from itertools import groupby
from typing import Generic, NamedTuple

from hedgerow.bots.coach import doubt
from hedgerow.bots.explanation import EXPERTS, explain, verdict
from hedgerow.bots.levels import chance_for
from hedgerow.bots.playouts import WORK, Comparison, PlayOut, compare
from hedgerow.engine.game import M, S
from hedgerow.engine.progress import Progress
from hedgerow.engine.words import sentence
from hedgerow.match.log import LogEntry, log
from hedgerow.match.match import Match
from hedgerow.match.seats import Seat
from hedgerow.plugin import GamePlugin

_LONGEST = 280
"""Characters: four rows of the smallest screen."""


class Decision(NamedTuple, Generic[S, M]):
    """One choice in a game, as its player saw it. It holds nothing that changes, so a thread may use it."""

    plugin: GamePlugin[S, M]
    view: S
    names: tuple[str, ...]
    seed: int
    step: int

    @staticmethod
    def at(plugin: GamePlugin[S, M], match: Match[S, M], step: int) -> "Decision[S, M]":
        """That of a move made, or one past the last, that which is to be made now."""
        state = match.steps[step].before if step < len(match.steps) else match.state
        view = match.game.view(state, match.game.to_move(state))
        return Decision(plugin, view, match.names, match.seed, step)

    def compare(
        self, moves: Sequence[M], other: M, progress: Progress, work: int = WORK, only_losses: bool = False
    ) -> Comparison[S, M]:
        """Every comparison of one decision meets the same futures."""
        game, strategy, seed = self.plugin.game, self.plugin.strategy, f"{self.seed}/{self.step}"
        return compare(game, strategy, self.view, (moves, [other]), seed, progress, work, only_losses)

    def words(self, moves: Sequence[M]) -> str:
        """For a run of moves that one key makes. The last is the one chosen."""
        return self.plugin.wording.move(reduce(self.plugin.game.advance, moves[:-1], self.view), moves[-1])

    def against_tip(self, moves: Sequence[M], tip: M, progress: Progress) -> str:
        if tip == moves[0]:
            return "That is the tip's move."
        found = self.compare(moves, tip, progress)
        more = self._reasons(found)
        if not found.clear and len(moves) == 1:
            guess = doubt(
                self.plugin.strategy, self.view, moves[0], chance_for(self.seed, self.step), progress
            )
            gap = f"it is {guess.cost:.1f} behind" if guess else "there is little in it"
            more = [f"The expert guesses that {gap}."]
        return self._told(moves, verdict(found, "the tip"), more)

    def retried(self, moves: Sequence[M], played: M, better: M, progress: Progress) -> str:
        """How a new move compares with the one that was played, and with the better one."""
        first = self.compare(moves, played, lambda done: progress(done / 2), WORK * 2 // 3)
        second = self.compare(moves, better, lambda done: progress((1 + done) / 2), WORK * 2 // 3)
        verdicts = f"{verdict(first, 'the move played')} {verdict(second, EXPERTS)}"
        return self._told(moves, verdicts, self._reasons(second))

    def _reasons(self, found: Comparison[S, M]) -> list[str]:
        """Why the move is worse, if it is, at length and then in brief."""
        if not (found.clear and found.cost > 0):
            return []
        why = explain(self.plugin.game, self.plugin.strategy, self.plugin.wording, found, self.names)
        return [why.reason, why.brief]

    def _told(self, moves: Sequence[M], verdicts: str, more: Sequence[str]) -> str:
        """The move is named, since the cursor may have left it. Notation is the last resort."""
        tellings = [f"{sentence(self.words(moves))} {verdicts} {rest}".strip() for rest in (*more, "")]
        tellings.append(f"{sentence(str(moves[-1]))} {verdicts}")
        return min(tellings, key=lambda text: len(text) > _LONGEST)


class Stage(NamedTuple, Generic[S]):
    """A play-out after one of the player's turns, and the rivals' that follow it."""

    view: S
    told: LogEntry
    """The player's turn."""


def stages(plugin: GamePlugin[S, M], names: Sequence[str], line: PlayOut[S, M]) -> list[Stage[S]]:
    game, seat = plugin.game, plugin.game.to_move(line.start)
    match = Match(game, [Seat(name) for name in names], line.start)
    for move in line.moves:
        match.record(move)
    states, found = [*(step.before for step in match.steps), match.state], []
    first = game.turn(line.start)
    for _, group in groupby(
        range(len(line.moves)), key=lambda n: (game.turn(states[n]) - first) // len(names)
    ):
        steps = list(group)
        entries = log(match, plugin.wording, steps[0], steps[-1] + 1)
        own = next((entry for entry in entries if entry.name == names[seat]), LogEntry("", "ends the turn"))
        found.append(Stage(game.view(states[steps[-1] + 1], seat), own))
    return found
