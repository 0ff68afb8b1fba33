"""Pergola as the puzzle maker is handed it."""

from hedgerow.engine.chance import Chance
from hedgerow.games.pergola.puzzles import hints
from hedgerow.games.pergola.puzzles.bound import PergolaBound
from hedgerow.games.pergola.puzzles.codec import PergolaCodec, upcoming_tools
from hedgerow.games.pergola.puzzles.rungs import RUNGS
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.moves import Move
from hedgerow.games.pergola.rules.pieces import Pile
from hedgerow.games.pergola.rules.state import State
from hedgerow.puzzles.random_play import random_play
from hedgerow.puzzles.support import Level

_TURNS_PLAYED = {1: range(5, 14), 2: range(3, 9), 3: range(2, 5)}
"""By the puzzle's length: a bigger garden has many more choices in each turn."""
_MASTER_TURNS_PLAYED = range(1, 3)


class PergolaPuzzles:
    rungs = RUNGS

    def __init__(self, game: Pergola) -> None:
        self.game = game
        self.bound = PergolaBound(game)
        self.codec = PergolaCodec(game.components)

    def turns(self, level: Level) -> int:
        return 3 if level is Level.MASTER else 2

    def position(self, chance: Chance, level: Level, turns: int) -> State | None:
        choices = _MASTER_TURNS_PLAYED if level is Level.MASTER else _TURNS_PLAYED[turns]
        played = min(chance.choice(choices), self.game.components.turns - turns)
        state = random_play(self.game, chance, played) if played >= 0 else None
        return None if state is None else posed(state, turns)

    def aim(self, state: State, move: Move, end: State) -> str:
        return hints.aim(state, move, end)

    def piece_hint(self, state: State, move: Move) -> str:
        return hints.piece_hint(self.game.components, state, move)


def posed(state: State, turns: int) -> State:
    """The position with its turns counted afresh, and without the pieces that can't be reached in them."""
    return State(
        state.gardens,
        state.row,
        Pile(state.tools[: upcoming_tools(turns)]),
        tuple(Pile(pile[:turns]) for pile in state.leaves),
        state.stacks,
        last_turn=turns,
    )
