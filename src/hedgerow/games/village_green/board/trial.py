"""One card tried on the village, before or after it is drawn. All legality comes from the engine."""

from dataclasses import dataclass
from functools import cached_property

from hedgerow.games.village_green.board.targets import CELLS, Card, VillageCell
from hedgerow.games.village_green.rules.game import VillageGreen
from hedgerow.games.village_green.rules.moves import Move, Place, PlaceAward
from hedgerow.games.village_green.rules.outlook import Best, after_placing, best_of
from hedgerow.games.village_green.rules.state import State


@dataclass(frozen=True)
class Trial:
    game: VillageGreen
    card: Card
    ready: State
    """The view as it is, or would be, with the card in hand and about to be placed."""

    def move(self, cell: VillageCell) -> Move | None:
        """The move that would put the card here, if this is its kind of place."""
        if isinstance(self.card, str):
            return None if cell.slot is None else PlaceAward(cell.slot)
        return None if cell.space is None else Place(self.card, cell.space)

    @cached_property
    def outcomes(self) -> dict[VillageCell, State]:
        """What follows from each legal place."""
        legal = self.game.legal_moves(self.ready)
        moves = {cell: self.move(cell) for cell in CELLS}
        return {
            cell: self.game.advance(self.ready, move)
            for cell, move in moves.items()
            if move and move in legal
        }

    @cached_property
    def changes(self) -> dict[VillageCell, int]:
        seat = self.ready.seat
        now = self.game.total(self.ready, seat)
        return {cell: self.game.total(after, seat) - now for cell, after in self.outcomes.items()}

    @cached_property
    def bests(self) -> dict[VillageCell, Best]:
        """Unlike `changes`, these count the award that a structure brings."""
        moves = {cell: self.move(cell) for cell in self.outcomes}
        return {cell: after_placing(self.game, self.ready, move) for cell, move in moves.items() if move}

    @cached_property
    def best(self) -> Best | None:
        """None if it fits nowhere."""
        return best_of(self.bests.values())

    def refusal(self, cell: VillageCell) -> str | None:
        if move := self.move(cell):
            return self.game.refusal(self.ready, move)
        if isinstance(self.card, str):
            return "an award goes in a slot along the top or down the left"
        return "a green goes on one of the nine spaces"
