"""What the seat may pick up and try in one position, wherever the cursor is."""

from dataclasses import replace
from functools import cached_property

from hedgerow.drawing.board import BoardInput
from hedgerow.games.village_green.board.options import Option, all_options
from hedgerow.games.village_green.board.targets import (
    AWARDS,
    DECKS,
    GREENS,
    Supply,
    SupplySpot,
    Zone,
    is_hidden,
)
from hedgerow.games.village_green.board.trial import Trial
from hedgerow.games.village_green.rules.game import VillageGreen
from hedgerow.games.village_green.rules.moves import Cover, Deck
from hedgerow.games.village_green.rules.state import AWARDING, PLACING, Phase, State

_DRAW_KEYS = {
    **{str(index + 1): SupplySpot(Zone.GREEN_ROW, index) for index in range(3)},
    "4": SupplySpot(Zone.GREEN_DECK),
    **{str(index + 5): SupplySpot(Zone.AWARD_ROW, index) for index in range(3)},
    "8": SupplySpot(Zone.AWARD_DECK),
}


class Choices:
    def __init__(self, game: VillageGreen, inputs: BoardInput[State]) -> None:
        self.game, self.view, self._inputs = game, inputs.view, inputs
        self.supply = Supply(inputs.view, inputs.seat)
        self.legal = game.legal_moves(inputs.view) if inputs.active else ()
        self.placing = inputs.active and self.view.phase in PLACING
        self.awarding = inputs.active and self.view.phase in AWARDING
        self.drawing = inputs.active and not self.placing and not self.awarding
        self._trials: dict[SupplySpot | None, Trial | None] = {}
        self._options: dict[SupplySpot | None, list[Option]] = {}

    @cached_property
    def pickable(self) -> list[SupplySpot]:
        """In the order that Tab goes through them."""
        if self.placing:
            return self.supply.spots(Zone.HAND)
        if not self.drawing:
            return []
        zones = {Phase.STRUCTURE_DRAW: AWARDS, Phase.COVER_DRAW: (*GREENS, Zone.HAND)}
        spots = self.supply.spots(*zones.get(self.view.phase, (*GREENS, *AWARDS, Zone.HAND)))
        return [spot for spot in spots if spot.zone not in DECKS or spot.index == 0]

    @cached_property
    def shortcuts(self) -> dict[str, SupplySpot]:
        if self.placing:
            return {str(spot.index + 1): spot for spot in self.pickable}
        return {key: spot for key, spot in _DRAW_KEYS.items() if spot in self.pickable}

    def first_pick(self) -> SupplySpot | None:
        """The first that may be drawn. Or the card just drawn, unless it fits nowhere and another does."""
        if self.placing:
            spots = self.pickable[::-1]
            usable = [spot for spot in spots if (trial := self.trial(spot)) and trial.outcomes]
        else:
            spots = self.pickable
            usable = [spot for spot in spots if self.supply.draw(spot) in self.legal]
        return next(iter(usable or spots), None)

    def options(self, picked: SupplySpot | None) -> list[Option]:
        """Legal or not."""
        if picked not in self._options:
            card = self.view.village.hand[picked.index if self.placing and picked else 0]
            pile = Deck.AWARDS if picked and picked.zone in AWARDS else Deck.GREENS
            self._options[picked] = all_options(self.legal, card, pile)
        return self._options[picked]

    def trial(self, spot: SupplySpot | None) -> Trial | None:
        """With no spot, it is of the award that has been drawn."""
        if spot not in self._trials:
            self._trials[spot] = self._try(spot)
        return self._trials[spot]

    def under_cover(self, spot: SupplySpot) -> int | None:
        """The most that the green could bring if Cover came first, less the village card's worth."""
        if self._covering is None or not (trial := self._covering.trial(spot)) or trial.best is None:
            return None
        seat = self.view.seat
        return (
            trial.best.points + self.game.total(self._covering.view, seat) - self.game.total(self.view, seat)
        )

    @cached_property
    def _covering(self) -> "Choices | None":
        if Cover() not in self.legal:
            return None
        return Choices(self.game, replace(self._inputs, view=self.game.advance(self.view, Cover())))

    def _try(self, spot: SupplySpot | None) -> Trial | None:
        view = self.view
        if spot is None:
            return Trial(self.game, view.award, view) if self.awarding and view.award else None
        card, draw = self.supply.card(spot), self.supply.draw(spot)
        if card is None or is_hidden(card) or spot not in self.pickable:
            return None
        if self.placing:
            return Trial(self.game, card, view)
        if spot.zone is Zone.HAND:
            phase = Phase.COVER_PLACE if view.phase is Phase.COVER_DRAW else Phase.PLACE
            return Trial(self.game, card, view._replace(phase=phase))
        return Trial(self.game, card, self.game.advance(view, draw)) if draw and draw in self.legal else None
