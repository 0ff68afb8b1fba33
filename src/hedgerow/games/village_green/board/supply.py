"""The hand, the rows and the decks: the marks that their cards carry, however they are laid out."""

from hedgerow.drawing.canvas import Canvas
from hedgerow.drawing.text import Span, shorten
from hedgerow.games.village_green.board import cards
from hedgerow.games.village_green.board.cursor import Cursor
from hedgerow.games.village_green.board.targets import ROWS, SupplySpot, Zone
from hedgerow.games.village_green.rules.moves import Refresh

_ORDINALS = ("1st", "2nd", "3rd")


class SupplyPainter:
    def __init__(self, canvas: Canvas, cursor: Cursor) -> None:
        self.canvas, self.cursor, self.supply = canvas, cursor, cursor.supply
        self.awards = cursor.game.components.awards
        self.keys = {spot: key for key, spot in cursor.choices.shortcuts.items() if not cursor.orders}
        move = cursor.orders[0] if cursor.orders else None
        self.going_under = (
            {SupplySpot(ROWS[move.deck], index): _ORDINALS[turn] for turn, index in enumerate(move.order)}
            if isinstance(move, Refresh)
            else {}
        )

    def groups(self, room: int) -> list[tuple[Span, Zone, Zone | None]]:
        """Each with its title, its row and its deck."""
        inputs = self.cursor.inputs
        hand = "Hand" if inputs.active else f"{shorten(inputs.names[inputs.seat], room - 8)}'s hand"
        return [
            ((hand, "bold"), Zone.HAND, None),
            (("Greens", "bold green"), Zone.GREEN_ROW, Zone.GREEN_DECK),
            (("Awards", "bold purple"), Zone.AWARD_ROW, Zone.AWARD_DECK),
        ]

    def edge(self, spot: SupplySpot) -> cards.Edge | None:
        if self.cursor.orders:
            return cards.CURSOR if spot in self.going_under else None
        if spot == self.cursor.at:
            return cards.CURSOR
        return cards.PICKED if spot == self.cursor.picked else None

    def badge(self, spot: SupplySpot) -> Span:
        """The most that the card could bring at once, or its turn to go under the deck."""
        if spot in self.going_under:
            return (self.going_under[spot], "bold accent")
        trial = self.cursor.choices.trial(spot)
        if trial is None or self.cursor.orders:
            return ("", "")
        if trial.best is None:
            return ("✗", "bad")
        text = f"{trial.best:+}" if trial.best and self.cursor.inputs.points else ""
        return (text, "good" if trial.best > 0 else "bad")

    def greens_show_points(self) -> bool:
        """Whether there is a number on a green to be explained."""
        spots = self.supply.spots(Zone.HAND, Zone.GREEN_ROW)
        return any(self.badge(spot)[0].startswith(("+", "-")) for spot in spots)
