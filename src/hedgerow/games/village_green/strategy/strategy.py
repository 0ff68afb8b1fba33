"""Village Green's `Strategy`."""

from collections.abc import Sequence

from hedgerow.engine.chance import Chance
from hedgerow.games.village_green.rules.game import VillageGreen
from hedgerow.games.village_green.rules.greens import HIDDEN
from hedgerow.games.village_green.rules.legality import award_draws
from hedgerow.games.village_green.rules.moves import Discard, Finish, Move, Place, Reorder, TakeGreen
from hedgerow.games.village_green.rules.state import BEFORE_ACTION, State
from hedgerow.search.outcomes import outcomes
from hedgerow.search.pulse import Pulse, unwatched

PATIENCE = 30
"""After this many rounds a bot only takes awards, which runs their deck out and so ends the game."""

_KEENNESS: dict[type, int] = {Place: 1, Discard: -1, Reorder: -1, Finish: -1}


class VillageStrategy:
    def __init__(self, game: VillageGreen) -> None:
        self.game = game

    def choices(self, view: State) -> Sequence[Move]:
        overdue = not view.solo and view.turn >= PATIENCE * len(view.villages)
        if overdue and view.step in BEFORE_ACTION and (draws := award_draws(view)):
            return draws
        moves = self.game.list_moves(view)
        return [move for move in moves if not (isinstance(move, TakeGreen | Place) and move.card is HIDDEN)]

    def keenness(self, move: Move) -> int:
        return _KEENNESS.get(type(move), 0)

    def appraise(self, view: State, chance: Chance, pulse: Pulse) -> dict[Move, float]:
        return {move: self._gain(view, move, pulse) for move in self.game.list_moves(view)}

    def reason(self, view: State, move: Move) -> str:
        return f"It can change your score by {self._gain(view, move, unwatched):+} this turn."

    def _gain(self, view: State, move: Move, pulse: Pulse) -> int:
        pulse(0.0)
        game, after = self.game, self.game.advance(view, move)
        ended = after.turn != view.turn or game.is_over(after)
        ends = [after] if ended else [end.state for end in outcomes(game, after, self.choices)] or [after]
        return max(game.total(end, view.seat) for end in ends) - game.total(view, view.seat)
