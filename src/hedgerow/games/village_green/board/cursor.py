"""Keys and clicks, turned into moves."""

from collections.abc import Hashable, Sequence

from hedgerow.drawing.board import ARROWS, BoardInput, Play, Refuse, Reply
from hedgerow.games.village_green.board.choices import Choices
from hedgerow.games.village_green.board.options import Option, OptionRow
from hedgerow.games.village_green.board.targets import (
    CORNER,
    DECKS,
    SPACE_KEYS,
    Card,
    SupplySpot,
    VillageCell,
    Zone,
    is_hidden,
)
from hedgerow.games.village_green.board.trial import Trial
from hedgerow.games.village_green.rules.game import VillageGreen
from hedgerow.games.village_green.rules.grid import SLOT_NAMES
from hedgerow.games.village_green.rules.moves import Discard, Finish, Move, Place, PlaceAward
from hedgerow.games.village_green.rules.state import COVERING, State

_STEPS = {"tab": 1, "down": 1, "right": 1, "shift+tab": -1, "up": -1, "left": -1}
NO_OPTION = -1
"""The options open with none chosen, so that a stray Enter can't spend the village card."""


class Cursor:
    def __init__(self, game: VillageGreen, inputs: BoardInput[State], before: "Cursor | None") -> None:
        self.game, self.inputs, self.view = game, inputs, inputs.view
        self.village = inputs.view.villages[inputs.seat]
        self.choices = Choices(game, inputs)
        self.supply = self.choices.supply
        self.rows = [[spot] for spot in self.supply.spots()]
        """The supply's cards as they were last laid out, for the arrows to follow."""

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
        if first := self.choices.first_pick():
            self._pick(first)
        if inputs.active and not self.choices.drawing:
            self._aim()
            self._go(self._tried_on(before) or self.cell)

    def _tried_on(self, before: "Cursor | None") -> VillageCell | None:
        """Where the card was being tried as it was taken, if it may go there."""
        if not (
            before and before.choices.drawing and before.at == before.cell and before.trial and self.trial
        ):
            return None
        tried = before.trial
        return before.cell if tried.card == self.trial.card and before.cell in tried.outcomes else None

    @property
    def options(self) -> list[Option]:
        return [option for option in self.choices.options(self.picked) if option.moves]

    @property
    def trial(self) -> Trial | None:
        return None if self.orders else self.choices.trial(self.picked)

    @property
    def card(self) -> Card | None:
        """The one under the cursor, unless it lies face down."""
        if self.at is None:
            return None
        card = self.supply.card(self.at) if isinstance(self.at, SupplySpot) else self.at.card(self.village)
        return None if is_hidden(card) else card

    # Moving the cursor

    def _aim(self) -> None:
        """At the picked card's best place, or with scores hidden its nearest.

        It covers a card only if no place is empty, or if Cover was declared and that scores more.
        """
        if not (trial := self.trial) or not trial.bests:
            return
        here, points, declared = self.cell, self.inputs.points, self.view.phase in COVERING

        def rank(cell: VillageCell) -> tuple[int, ...]:
            best, covers = trial.bests[cell], cell.card(self.village) is not None
            worth = best.points if best.uncovering is None else best.uncovering
            distance = abs(cell.column - here.column) + abs(cell.row - here.row)
            return covers and not declared, -worth * points, covers, distance

        self.cell = min(trial.bests, key=rank)

    def _pick(self, spot: SupplySpot) -> None:
        in_village = isinstance(self.at, VillageCell)
        if spot != self.picked:
            self.picked = spot
            self._aim()
        self.at = self.cell if in_village and (self.trial or self.choices.placing) else spot

    def _go(self, place: VillageCell | SupplySpot) -> None:
        self.at = place
        if isinstance(place, VillageCell):
            self.cell = place
        elif place in self.choices.pickable:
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
        rows = self.rows
        row = next(index for index, spots in enumerate(rows) if spot in spots)
        column = rows[row].index(spot) + across
        if column < 0:
            return self.cell
        spots = rows[(row + down) % len(rows)]
        return spots[min(column, len(spots) - 1)]

    def _tab(self, step: int) -> None:
        if pickable := self.choices.pickable:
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
        elif not self.inputs.active:
            return False
        elif key in ("tab", "shift+tab"):
            self._tab(_STEPS[key])
        elif key in self.choices.shortcuts:
            self._pick(self.choices.shortcuts[key])
        elif self.choices.awarding and key in SLOT_NAMES:
            self._go(VillageCell.of_slot(SLOT_NAMES.index(key)))
        elif self.choices.placing and key in SPACE_KEYS:
            self._go(VillageCell.of_space(SPACE_KEYS.index(key)))
        elif key == "enter":
            return self._enter()
        elif key == "space" and self.options:
            self.option = NO_OPTION
        elif key == "escape" and self.choices.drawing and isinstance(self.at, VillageCell):
            self.at = self.picked
        else:
            return self._option_key(key)
        return True

    def _enter(self) -> Reply[Move]:
        at, trial = self.at, self.trial
        if at == CORNER and self.choices.drawing and self.options:
            self.option = NO_OPTION
            return True
        if isinstance(at, SupplySpot) and (draw := self.supply.draw(at)):
            return self._attempt(draw)
        if isinstance(at, SupplySpot) and self.choices.placing and at.zone is Zone.HAND:
            self.at = self.cell
            return True
        if isinstance(at, SupplySpot) and at.zone in DECKS:
            return Refuse("only the top card of a deck can be drawn")
        if isinstance(at, VillageCell) and trial and (refusal := trial.refusal(at)):
            return Refuse(refusal)
        move = self.supply.draw(self.picked) if self.choices.drawing and self.picked else None
        if not self.choices.drawing and trial and isinstance(at, VillageCell):
            move = trial.move(at)
        if move is None and self.choices.drawing:
            return Refuse("draw a green first, and then any card in the hand may be played")
        return self._attempt(move) if move else Refuse("the award that was drawn must be placed first")

    def _attempt(self, move: Move) -> Reply[Move]:
        refusal = self.game.refusal(self.view, move)
        return Refuse(refusal) if refusal else Play((move,))

    def _option_key(self, key: str) -> Reply[Move]:
        option = next((option for option in self.choices.options(self.picked) if option.key == key), None)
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
                target == CORNER and self.choices.drawing and self.options
            )
            return self._enter() if click and usable else True
        # A draw can't be undone for free, so the first click only picks the card.
        if isinstance(target, SupplySpot) and click:
            again, self._clicked = target == self._clicked, target
            self._go(target)
            if again and self.inputs.active:
                return self._enter()
        return True

    def suggest(self, move: Move) -> None:
        self.option, self.orders = None, ()
        if isinstance(move, Place | Discard):
            self.picked = SupplySpot(Zone.HAND, self.village.hand.index(move.card))
        if isinstance(move, Place):
            self._go(VillageCell.of_space(move.space))
        elif isinstance(move, PlaceAward):
            self._go(VillageCell.of_slot(move.slot))
        elif spot := next((spot for spot in self.choices.pickable if self.supply.draw(spot) == move), None):
            self._go(spot)
        for index, option in enumerate(self.options):
            if move in option.moves:
                self.at = self.picked if isinstance(move, Discard) else CORNER
                if option.needs_order:
                    self.orders = sorted(option.moves, key=lambda other: other != move)
                else:
                    self.option = index
        self.marked = self.at
