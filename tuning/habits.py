"""Measures what a habit costs, for the strategy pages: `python -m tuning.habits GAME`.

Each deal is played once by two free bots, and again for each habit, with one of them bound to it. The bot
takes the move that `Strategy.glance` likes best, and plans each turn knowing what its habit allows.
"""

import json
import time
from collections.abc import Callable, Sequence
from functools import cache
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

import click

from hedgerow.bots.levels import best_of, chance_for
from hedgerow.bots.simulation import Z
from hedgerow.engine.progress import unwatched
from hedgerow.games import load_plugin
from hedgerow.games.pergola.rules import moves as pergola
from hedgerow.games.pergola.rules.pieces import HOLLYHOCKS, Plant
from hedgerow.games.village_green.rules import moves as village
from hedgerow.games.village_green.rules.greens import Feature
from hedgerow.games.village_green.rules.grid import NEIGHBOURS
from hedgerow.games.village_green.rules.state import BEFORE_ACTION

GAMES = Path(__file__).parent.parent / "src/hedgerow/games"
FIRST_SEED = 2 * 10**9

Habit = Callable[[object, object], object]
"""Whether a move in a state is shunned. It is still made if every legal move is."""


def _takes_award(move) -> bool:
    return isinstance(move, village.TakeAward) or move == village.Draw(village.Deck.AWARDS)


def _uses(feature: Feature) -> Habit:
    return lambda state, move: isinstance(move, village.Place) and move.card.feature is feature


def _stands_apart(state, move) -> bool:
    greens = state.village.greens
    return (
        isinstance(move, village.Place)
        and any(greens)
        and not any(greens[space] for space in NEIGHBOURS[move.space])
    )


def _tool_has(state, move, plants: Sequence[Plant]) -> bool:
    return any(item in plants for item in state.row[move.space - 1].items)


def _branches_off(pick: Callable) -> Habit:
    def shunned(state, move) -> bool:
        if not isinstance(move, pergola.Grow) or not move.level:
            return False
        return move.level != pick(level for level, room in enumerate(state.garden.buds, 1) if room)

    return shunned


def _spends_lantern_early(state, move) -> bool:
    extra = isinstance(move, pergola.Jump | pergola.Drip) and state.owed[0].optional
    last_rounds = state.last_turn - state.turn <= 3 * len(state.gardens)
    return (extra or isinstance(move, pergola.Twin | pergola.Swap)) and not last_rounds


HABITS: dict[str, dict[str, Habit]] = {
    "village-green": {
        "draws_blind": lambda state, move: isinstance(move, village.TakeGreen | village.TakeAward),
        "no_award_turns": lambda state, move: state.phase in BEFORE_ACTION and _takes_award(move),
        "awards_first": lambda state, move: (
            state.phase in BEFORE_ACTION and state.turn < 3 * len(state.villages) and not _takes_award(move)
        ),
        "keeps_awards": lambda state, move: (
            isinstance(move, village.PlaceAward) and state.village.awards[move.slot]
        ),
        "no_structures": _uses(Feature.STRUCTURE),
        "no_ponds": _uses(Feature.POND),
        "never_discards": lambda state, move: isinstance(move, village.Discard),
        "keeps_village_card": lambda state, move: isinstance(move, village.Cover | village.Refresh),
        "refreshes_at_once": lambda state, move: (
            state.phase in BEFORE_ACTION and state.village.face_up and not isinstance(move, village.Refresh)
        ),
        "builds_outwards": _stands_apart,
    },
    "pergola": {
        "always_flower": lambda state, move: move == pergola.Pair(flower=False),
        "never_flower": lambda state, move: move == pergola.Pair(flower=True),
        "no_pond_dragonflies": lambda state, move: (
            isinstance(move, pergola.Jump) and state.stack_on(move.lily)
        ),
        "hoards_lanterns": _spends_lantern_early,
        "wide_magnolia": _branches_off(min),
        "tall_magnolia": _branches_off(max),
        "chases_hollyhocks": lambda state, move: (
            isinstance(move, pergola.Take) and not _tool_has(state, move, HOLLYHOCKS)
        ),
        "shuns_lavender": lambda state, move: (
            isinstance(move, pergola.Take) and _tool_has(state, move, [Plant.LAVENDER])
        ),
        "never_flutters": lambda state, move: isinstance(move, pergola.Flutter),
        "shuns_the_cascade": lambda state, move: (
            isinstance(move, pergola.Take) and move.space == len(state.row)
        ),
    },
}


class Table:
    """Two bots at one game, whose list of moves is narrowed while a bot with a habit thinks."""

    def __init__(self, name: str) -> None:
        self.game, self._habit = load_plugin(name).game, None
        bound = load_plugin(name)
        bound.game.list_moves = bound.game.legal_moves = self._allowed
        self._strategy = bound.strategy

    def _allowed(self, state):
        moves = self.game.list_moves(state)
        return (self._habit and tuple(move for move in moves if not self._habit(state, move))) or moves

    def leads(self, seed: int, habits: Sequence[Habit | None]) -> list[int]:
        """One seat's final lead with each habit. The seat alternates with the seed."""
        seat, decide, leads = seed % 2, cache(self.decide), []
        for habit in habits:
            state = self.game.new(2, seed)
            while not self.game.is_over(state):
                state = self.game.apply(
                    state, decide(state, seed, habit if self.game.to_move(state) == seat else None)
                )
            leads.append(self.game.total(state, seat) - self.game.total(state, 1 - seat))
        return leads

    def decide(self, state, seed: int, habit: Habit | None):
        self._habit = habit
        view = self.game.view(state, self.game.to_move(state))
        choices = self._strategy.choices(view)
        if len(choices) == 1:
            return choices[0]
        return best_of(
            choices, self._strategy.glance(view, chance_for(seed, self.game.turn(state)), unwatched)
        )


@click.command()
@click.argument("name", type=click.Choice(list(HABITS)))
@click.option("--deals", default=100, type=click.IntRange(2))
def measure(name: str, deals: int) -> None:
    """Rewrite the figures of one game's strategy page."""
    table, costs = Table(name), {habit: [] for habit in HABITS[name]}
    for done in range(1, deals + 1):
        free, *bound = table.leads(FIRST_SEED + done, [None, *HABITS[name].values()])
        for each, lead in zip(costs.values(), bound, strict=True):
            each.append(free - lead)
        # A long run that is stopped keeps what it has measured.
        if done == deals or done % 10 == 0:
            figures = {
                habit: {"cost": round(fmean(each), 1), "margin": round(Z * stdev(each) / sqrt(done), 1)}
                for habit, each in costs.items()
            }
            command = f"python -m tuning.habits {name} --deals {done}"
            text = json.dumps({"command": command, "deals": done, "habits": figures}, indent=1)
            (GAMES / name.replace("-", "_") / "help/habits.json").write_text(text + "\n")
            click.echo(f"{done} deals, {time.process_time():.0f} s")


if __name__ == "__main__":
    measure()
