"""The most that playing a card can score this turn, from cards that are face up."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hedgerow.games.village_green.rules.awards import HIDDEN_AWARD
from hedgerow.games.village_green.rules.game import VillageGreen
from hedgerow.games.village_green.rules.greens import Green
from hedgerow.games.village_green.rules.moves import Move, Place, PlaceAward
from hedgerow.games.village_green.rules.state import Phase, State


class Best(NamedTuple):
    points: int
    uncovering: int | None
    """The most that comes with no card of the village covered, if there is such a way.

    Once Cover is declared, covering a green is the purpose and doesn't count.
    """
    award: bool
    """Whether the points count the award that a structure brings."""

    @property
    def by_covering(self) -> bool:
        return self.points != self.uncovering


def placements(game: VillageGreen, ready: State, card: Green | str) -> list[Move]:
    """Every place for a card that is in hand, or an award that is drawn."""
    legal = game.legal_moves(ready)
    if isinstance(card, str):
        return [move for move in legal if isinstance(move, PlaceAward)]
    return [move for move in legal if isinstance(move, Place) and move.card is card]


def after_placing(game: VillageGreen, ready: State, move: Move) -> Best:
    now, after = game.total(ready, ready.seat), game.advance(ready, move)
    greens = after.covered_greens if ready.phase is Phase.COVER_PLACE else ready.covered_greens
    gains = [
        (game.total(end, ready.seat) - now, (end.covered_greens, end.covered_awards))
        for end in list(_awarded(game, after)) or [after]
    ]
    uncovering = [points for points, covered in gains if covered == (greens, ready.covered_awards)]
    award = after.phase is Phase.STRUCTURE_DRAW
    return Best(max(points for points, _ in gains), max(uncovering, default=None), award)


def best_of(bests: Iterable[Best]) -> Best | None:
    if not (found := list(bests)):
        return None
    uncovering = max((each.uncovering for each in found if each.uncovering is not None), default=None)
    return Best(max(each.points for each in found), uncovering, found[0].award)


def _awarded(game: VillageGreen, state: State) -> Iterator[State]:
    """Each way to draw and place a structure's award, if one is due."""
    for draw in game.list_moves(state) if state.phase is Phase.STRUCTURE_DRAW else ():
        if (drawn := game.advance(state, draw)).award != HIDDEN_AWARD:
            yield from (game.advance(drawn, move) for move in game.list_moves(drawn))
