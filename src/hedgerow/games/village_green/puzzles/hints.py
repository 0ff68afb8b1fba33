"""The first two hints: where to look, and which piece."""

from collections.abc import Sequence

from hedgerow.games.village_green.rules import moves
from hedgerow.games.village_green.rules.grid import LINE_NAMES, LINES, SLOTS
from hedgerow.games.village_green.rules.state import State
from hedgerow.games.village_green.wording.pieces import green_words
from hedgerow.games.village_green.wording.wording import VillageGreenWording

_COLUMNS, _ROWS = SLOTS[:3], SLOTS[3:]


def first_hints(words: VillageGreenWording, state: State, line: Sequence[moves.Move]) -> tuple[str, str]:
    match line[0]:
        case moves.TakeGreen(card):
            return "Look at the greens that you could draw.", f"You want the {green_words(card)}."
        case moves.Draw(moves.Deck.GREENS):
            return "Look at the greens that you could draw.", "You want the top card of the green deck."
        case moves.TakeAward(award):
            return "Look at the awards that you could draw.", f"You want {words.title(award)}."
        case moves.Draw():
            return "Look at the awards that you could draw.", "You want the top card of the award deck."
        case moves.Place(card, space):
            row = next(slot for slot in _ROWS if space in LINES[slot])
            return f"Look along {LINE_NAMES[row]}.", f"The card to place is the {green_words(card)}."
        case moves.PlaceAward(slot):
            under = state.village.awards[slot]
            where = f"Look at the {'columns' if slot in _COLUMNS else 'rows'}."
            return where, f"{words.title(under)} can go." if under else "Use an empty slot."
        case moves.Refresh(pile):
            return "Look at your village card.", f"What you need is further down the {pile} deck."
        case moves.Cover():
            return "Look at your village card.", "One of your flowers is worth covering."
    return "Look at what your village scores already.", "No card that is left would add to it."
