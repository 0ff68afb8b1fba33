"""The hand, the rows and the decks: the marks that their cards carry, however they are laid out."""

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.scene import MarkKind
from hedgerow.drawing.text import Span, shorten_name
from hedgerow.engine.words import possessive
from hedgerow.games.village_green.board.cursor import Cursor
from hedgerow.games.village_green.board.stock import badge
from hedgerow.games.village_green.board.targets import AWARDS, GREENS, ROWS, SupplySpot, Zone
from hedgerow.games.village_green.rules.moves import Refresh

GROUPS = ((Zone.HAND,), GREENS, AWARDS)
"""Each has a heading, and is a row and then its deck."""
NO_FIT = "no fit"
MORE = "*"
"""Marks a card that could gain more by covering one of the village's."""
_ORDINALS = ("1st", "2nd", "3rd")


class SupplyLayout:
    def __init__(self, scene: SceneBuilder, cursor: Cursor) -> None:
        self.scene, self.cursor, self.supply = scene, cursor, cursor.supply
        self.awards = cursor.game.components.awards
        self.keys = {spot: key for key, spot in cursor.choices.shortcuts.items() if not cursor.orders}
        move = cursor.orders[0] if cursor.orders else None
        self.going_under = (
            {SupplySpot(ROWS[move.deck], index): _ORDINALS[turn] for turn, index in enumerate(move.order)}
            if isinstance(move, Refresh)
            else {}
        )

    def heading(self, row: Zone, room: int) -> Span:
        inputs = self.cursor.inputs
        if row is Zone.AWARD_DECK:
            return ("Next", "bold purple")
        if row is not Zone.HAND:
            return ("Greens", "bold green") if row in GREENS else ("Awards", "bold purple")
        return (
            "Hand"
            if inputs.active
            else f"{possessive(shorten_name(inputs.names[inputs.seat], room - 8))} hand",
            "bold",
        )

    def ring(self, spot: SupplySpot) -> MarkKind | None:
        if self.cursor.orders:
            return MarkKind.CURSOR if spot in self.going_under else None
        if spot == self.cursor.at:
            return MarkKind.CURSOR
        return MarkKind.PICKED if spot == self.cursor.picked else None

    def note(self, spot: SupplySpot) -> Span:
        """The most that the card could bring without covering another, or its turn to go under the deck."""
        if spot in self.going_under:
            return (self.going_under[spot], "bold accent")
        trial = self.cursor.choices.trial(spot)
        if trial is None or self.cursor.orders:
            return ("", "")
        if trial.best is None:
            return (NO_FIT, "bad")
        if not self.cursor.inputs.points:
            return badge(0, "")
        points = trial.best.uncovering
        if points is None:
            return badge(trial.best.points, f"cover {trial.best.points:+}")
        more = MORE * trial.best.by_covering
        return badge(points, f"{points:+}{more}" if points or more else "")

    def legend(self) -> str:
        """What the numbers on the greens mean, if they have any."""
        notes = [self.note(spot)[0] for spot in self.supply.spots(Zone.HAND, Zone.GREEN_ROW)]
        if any(note.endswith(MORE) for note in notes):
            return f"{MORE} more by covering"
        return "points at best" * any(note.startswith(("+", "-")) for note in notes)
