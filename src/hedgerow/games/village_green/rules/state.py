"""A moment of play."""

from enum import StrEnum
from typing import NamedTuple

from hedgerow.games.village_green.rules.greens import Green


class Phase(StrEnum):
    """What the player to move still owes."""

    OPENING = "opening"
    """An action, before which the starting awards may be put in another order."""
    ACTION = "action"
    COVER_DRAW = "cover-draw"
    PLACE = "place"
    COVER_PLACE = "cover-place"
    AWARD = "award"
    STRUCTURE_DRAW = "structure-draw"
    STRUCTURE_AWARD = "structure-award"
    OVER = "over"


BEFORE_ACTION = (Phase.OPENING, Phase.ACTION)
PLACING = (Phase.PLACE, Phase.COVER_PLACE)
AWARDING = (Phase.AWARD, Phase.STRUCTURE_AWARD)
COVERING = (Phase.COVER_DRAW, Phase.COVER_PLACE)


class Ending(StrEnum):
    FULL_VILLAGE = "full-village"
    GREEN_DECK = "green-deck"
    AWARD_DECK = "award-deck"
    NOBODY_CAN_PLACE = "nobody-can-place"
    FINISHED = "finished"
    OUT_OF_TURNS = "out-of-turns"


class Village(NamedTuple):
    name: str
    greens: tuple[Green | None, ...]
    """The top card of each space."""
    awards: tuple[str | None, ...]
    """The id of the top award in each slot."""
    hand: tuple[Green, ...]
    face_up: bool = True

    # Nearly every move makes one of these changes, and `_replace` takes twice as long.
    def holding(self, hand: tuple[Green, ...]) -> "Village":
        return Village(self.name, self.greens, self.awards, hand, self.face_up)

    def planted(self, greens: tuple[Green | None, ...], hand: tuple[Green, ...]) -> "Village":
        return Village(self.name, greens, self.awards, hand, self.face_up)

    def awarded(self, awards: tuple[str | None, ...]) -> "Village":
        return Village(self.name, self.greens, awards, self.hand, self.face_up)


class State(NamedTuple):
    """The whole table at one moment. Decks are listed top first."""

    villages: tuple[Village, ...]
    green_row: tuple[Green, ...]
    green_deck: tuple[Green, ...]
    award_row: tuple[str, ...]
    award_deck: tuple[str, ...]
    turn: int = 0
    phase: Phase = Phase.OPENING
    award: str | None = None
    """Drawn, and yet to be placed."""
    ending: Ending | None = None
    """What began the last round or, once the game is over, what ended it."""
    covered_greens: tuple[Green, ...] = ()
    covered_awards: tuple[str, ...] = ()
    turn_limit: int | None = None
    """A puzzle ends when `turn` reaches this."""

    @property
    def seat(self) -> int:
        return self.turn % len(self.villages)

    @property
    def village(self) -> Village:
        return self.villages[self.turn % len(self.villages)]

    @property
    def solo(self) -> bool:
        return len(self.villages) == 1
