"""Keys and clicks, turned into moves."""

from collections.abc import Hashable, Sequence
from functools import cached_property

from hedgerow.drawing.board import ARROWS, Play, Refuse, Reply, Sight
from hedgerow.games.village_green.board.options import Option, OptionRow, all_options
from hedgerow.games.village_green.board.targets import (
    CORNER,
    DECKS,
    Supply,
    SupplySpot,
    VillageCell,
    Zone,
    is_hidden,
)
from hedgerow.games.village_green.board.trial import Trial
from hedgerow.games.village_green.rules.game import VillageGreen
from hedgerow.games.village_green.rules.grid import SLOT_NAMES
from hedgerow.games.village_green.rules.moves import (
    Deck,
    Discard,
    Finish,
    Move,
    Place,
    PlaceAward,
)
from hedgerow.games.village_green.rules.state import AWARDING, PLACING, Phase, State

_STEPS = {"tab": 1, "down": 1, "right": 1, "shift+tab": -1, "up": -1, "left": -1}
NO_OPTION = -1
"""The options open with none chosen, so that a stray Enter can't spend the village card."""
_GREENS, _AWARDS = (Zone.GREEN_ROW, Zone.GREEN_DECK), (Zone.AWARD_ROW, Zone.AWARD_DECK)
_DRAW_KEYS = {
    **{str(index + 1): SupplySpot(Zone.GREEN_ROW, index) for index in range(3)},
    "4": SupplySpot(Zone.GREEN_DECK),
    **{str(index + 5): SupplySpot(Zone.AWARD_ROW, index) for index in range(3)},
    "8": SupplySpot(Zone.AWARD_DECK),
}


class Cursor:
    def __init__(self, game: VillageGreen, sight: Sight[State], before: "Cursor | None") -> None:
        self.game, self.sight, self.view = game, sight, sight.view
        self.supply = Supply(sight.view, sight.seat)
        self.legal = game.legal_moves(sight.view) if sight.active else ()
        self.placing = sight.active and self.view.phase in PLACING
        self.awarding = sight.active and self.view.phase in AWARDING
        self.drawing = sight.active and not self.placing and not self.awarding
        self.side_by_side = False
        """Whether the layout sets the supply's cards in rows, rather than in one list."""

        self.at: VillageCell | SupplySpot | None = None
        self.picked: SupplySpot | None = None
        """The card being tried. It stays picked while the cursor is in the village."""
        self.cell = VillageCell(2, 2)
        """Where the card would go."""
        self.option: int | None = None
        """The chosen row, while the options are open."""
        self.orders: Sequence[Move] = ()
        """While an order is being chosen, the moves for each, the present one first."""
        self.marked: VillageCell | SupplySpot | None = None
        self._clicked: SupplySpot | None = None
        self._trials: dict[SupplySpot | None, Trial | None] = {}
        self._options: dict[SupplySpot | None, list[Option]] = {}
        self._begin(before)

    def _begin(self, before: "Cursor | None") -> None:
        if self.drawing:
            self.at = next(
                spot for spot in self.pickable if self.supply.draw(spot) in self.legal or not self._can_draw
            )
            self._pick(self.at)
        elif self.sight.active:
            if self.placing:
                # The card just drawn, unless it fits nowhere and another does.
                hand = self.pickable[::-1]
                self.picked = next((spot for spot in hand if self._fits(spot)), hand[0])
            self._aim()
            tried = before.trial if before and before.drawing and isinstance(before.at, VillageCell) else None
            if (
                before
                and tried
                and self.trial
                and tried.card == self.trial.card
                and before.cell in tried.outcomes
            ):
                self.cell = before.cell
            self.at = self.cell

    @property
    def _can_draw(self) -> bool:
        return any(self.supply.draw(spot) in self.legal for spot in self.pickable)

    def _fits(self, spot: SupplySpot) -> bool:
        trial = self.trial_of(spot)
        return bool(trial and trial.outcomes)

    # What is on offer

    @cached_property
    def pickable(self) -> list[SupplySpot]:
        """In the order that Tab goes through them."""
        if self.placing:
            return self.supply.spots(Zone.HAND)
        if not self.drawing:
            return []
        zones = {Phase.STRUCTURE_DRAW: _AWARDS, Phase.COVER_DRAW: (*_GREENS, Zone.HAND)}
        spots = self.supply.spots(*zones.get(self.view.phase, (*_GREENS, *_AWARDS, Zone.HAND)))
        return [spot for spot in spots if spot.zone not in DECKS or spot.index == 0]

    @property
    def shortcuts(self) -> dict[str, SupplySpot]:
        if self.placing:
            return {str(spot.index + 1): spot for spot in self.pickable}
        pickable = self.pickable
        return {key: spot for key, spot in _DRAW_KEYS.items() if spot in pickable}

    @property
    def options(self) -> list[Option]:
        return [option for option in self._all_options() if option.moves]

    def _all_options(self) -> list[Option]:
        if self.picked not in self._options:
            card = self.view.village.hand[self.picked.index if self.placing and self.picked else 0]
            pile = Deck.AWARDS if self.picked and self.picked.zone in _AWARDS else Deck.GREENS
            self._options[self.picked] = all_options(self.legal, card, pile)
        return self._options[self.picked]

    @property
    def trial(self) -> Trial | None:
        return None if self.orders else self.trial_of(self.picked)

    def trial_of(self, spot: SupplySpot | None) -> Trial | None:
        if spot not in self._trials:
            self._trials[spot] = self._try(spot)
        return self._trials[spot]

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

    # Moving the cursor

    def _aim(self) -> None:
        """At the picked card's best place, or with scores hidden its nearest. An empty one wins a tie."""
        if (trial := self.trial) and trial.changes:
            here, points = self.cell, self.sight.points
            self.cell = min(
                trial.changes,
                key=lambda cell: (
                    -trial.changes[cell] if points else 0,
                    cell.card(self.view.village) is not None,
                    abs(cell.column - here.column) + abs(cell.row - here.row),
                ),
            )

    def _pick(self, spot: SupplySpot) -> None:
        in_village = isinstance(self.at, VillageCell)
        if spot != self.picked:
            self.picked = spot
            self._aim()
        self.at = self.cell if in_village and (self.trial or self.placing) else spot

    def _go(self, place: VillageCell | SupplySpot) -> None:
        self.at = place
        if isinstance(place, VillageCell):
            self.cell = place
        elif place in self.pickable:
            self._pick(place)

    def _arrow(self, across: int, down: int) -> None:
        at = self.at
        if at is None:
            self._go(CORNER)
        elif isinstance(at, SupplySpot):
            self._go(self._beside(at, across, down))
        elif at.column + across > 3:
            self._go(self.picked or self.supply.spots()[0])
        else:
            self._go(VillageCell(max(at.column + across, 0), min(max(at.row + down, 0), 3)))

    def _beside(self, spot: SupplySpot, across: int, down: int) -> VillageCell | SupplySpot:
        groups = [self.supply.spots(*zones) for zones in ((Zone.HAND,), _GREENS, _AWARDS)]
        rows = (
            [row for row in groups if row] if self.side_by_side else [[each] for each in self.supply.spots()]
        )
        row = next(index for index, spots in enumerate(rows) if spot in spots)
        column = rows[row].index(spot) + across
        if column < 0:
            return self.cell
        spots = rows[(row + down) % len(rows)]
        return spots[min(column, len(spots) - 1)]

    def _tab(self, step: int) -> None:
        if pickable := self.pickable:
            self._pick(pickable[(pickable.index(self.picked or pickable[0]) + step) % len(pickable)])
        elif self.trial:
            cells = list(self.trial.outcomes)
            self._go(cells[(cells.index(self.cell) + step) % len(cells) if self.cell in cells else 0])

    # Input

    def press(self, key: str) -> Reply[Move]:
        if self.orders:
            return self._press_ordering(key)
        if self.option is not None:
            return self._press_options(key)
        if key in ARROWS:
            self._arrow(*ARROWS[key])
        elif not self.sight.active:
            return False
        elif key in ("tab", "shift+tab"):
            self._tab(_STEPS[key])
        elif key in self.shortcuts:
            self._pick(self.shortcuts[key])
        elif self.awarding and key in SLOT_NAMES:
            self._go(VillageCell.of_slot(SLOT_NAMES.index(key)))
        elif key == "enter":
            return self._enter()
        elif key == "space" and self.options:
            self.option = NO_OPTION
        elif key == "escape" and self.drawing and isinstance(self.at, VillageCell):
            self.at = self.picked
        else:
            return self._option_key(key)
        return True

    def _enter(self) -> Reply[Move]:
        at, trial = self.at, self.trial
        if at == CORNER and self.drawing and self.options:
            self.option = NO_OPTION
            return True
        if isinstance(at, SupplySpot) and (draw := self.supply.draw(at)):
            return self._attempt(draw)
        if isinstance(at, SupplySpot) and self.placing and at.zone is Zone.HAND:
            self.at = self.cell
            return True
        if isinstance(at, SupplySpot) and at.zone in DECKS:
            return Refuse("only the top card of a deck can be drawn")
        if isinstance(at, VillageCell) and trial and (refusal := trial.refusal(at)):
            return Refuse(refusal)
        move = self.supply.draw(self.picked) if self.drawing and self.picked else None
        if not self.drawing and trial and isinstance(at, VillageCell):
            move = trial.move(at)
        if move is None and self.drawing:
            return Refuse("draw a green first, and then any card in the hand may be played")
        return self._attempt(move) if move else Refuse("the award that was drawn must be placed first")

    def _attempt(self, move: Move) -> Reply[Move]:
        refusal = self.game.refusal(self.view, move)
        return Refuse(refusal) if refusal else Play((move,))

    def _option_key(self, key: str) -> Reply[Move]:
        option = next((option for option in self._all_options() if option.key == key), None)
        if option is None:
            return False
        if not option.moves:
            return self._attempt(option.wish)
        # One slip of a finger must not end a game.
        if isinstance(option.wish, Finish) and self.option is None:
            self.option = self.options.index(option)
            return True
        return self._choose(option)

    def _choose(self, option: Option) -> Reply[Move]:
        self.option = None
        if option.needs_order:
            self.orders = option.moves
            return True
        return Play(option.moves)

    def _press_options(self, key: str) -> Reply[Move]:
        assert self.option is not None
        if key in _STEPS:
            self.option = max(self.option + _STEPS[key], -1) % len(self.options)
        elif key == "enter" and self.option != NO_OPTION:
            return self._choose(self.options[self.option])
        elif key in ("enter", "escape", "space"):
            self.option = None
        else:
            return self._option_key(key)
        return True

    def _press_ordering(self, key: str) -> Reply[Move]:
        if key in _STEPS:
            step = _STEPS[key]
            self.orders = (*self.orders[step:], *self.orders[:step])
        elif key == "enter":
            return Play((self.orders[0],))
        elif key == "escape":
            self.orders = ()
        return True

    def point(self, target: Hashable, click: bool) -> Reply[Move]:
        if isinstance(target, OptionRow):
            self.option = target.index
            return self.press("enter") if click else True
        if self.orders or self.option is not None:
            return self.press("tab" if self.orders else "escape") if click else False
        if isinstance(target, VillageCell):
            self._go(target)
            usable = (self.trial and self.trial.move(target)) or (
                target == CORNER and self.drawing and self.options
            )
            return self._enter() if click and usable else True
        # A draw can't be undone for free, so the first click only picks the card.
        if isinstance(target, SupplySpot) and click:
            again, self._clicked = target == self._clicked, target
            self._go(target)
            if again and self.sight.active:
                return self._enter()
        return True

    def suggest(self, move: Move) -> None:
        self.option, self.orders = None, ()
        if isinstance(move, Place | Discard):
            self.picked = SupplySpot(Zone.HAND, self.view.village.hand.index(move.card))
        if isinstance(move, Place):
            self._go(VillageCell.of_space(move.space))
        elif isinstance(move, PlaceAward):
            self._go(VillageCell.of_slot(move.slot))
        elif spot := next((spot for spot in self.pickable if self.supply.draw(spot) == move), None):
            self._go(spot)
        for index, option in enumerate(self.options):
            if move in option.moves:
                self.at = self.picked if isinstance(move, Discard) else CORNER
                if option.needs_order:
                    self.orders = sorted(option.moves, key=lambda other: other != move)
                else:
                    self.option = index
        self.marked = self.at
