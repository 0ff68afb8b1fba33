"""This game's words for the first two hints: what a best line does, and which piece it uses next."""

from hedgerow.games.village_green.rules import moves
from hedgerow.games.village_green.rules.grid import LINE_NAMES, LINES, SLOTS
from hedgerow.games.village_green.rules.state import State
from hedgerow.games.village_green.wording.pieces import green_words
from hedgerow.games.village_green.wording.wording import VillageGreenWording

_COLUMNS, _ROWS = SLOTS[:3], SLOTS[3:]


def aim(move: moves.Move) -> str:
    match move:
        case moves.TakeGreen() | moves.Draw(moves.Deck.GREENS):
            return "draws a green now"
        case moves.TakeAward() | moves.Draw():
            return "draws an award now"
        case moves.Place(_, space):
            return f"plants in {next(LINE_NAMES[row] for row in _ROWS if space in LINES[row])} now"
        case moves.PlaceAward(slot):
            return f"gives this award to a {'column' if slot in _COLUMNS else 'row'}"
        case moves.Refresh() | moves.Cover():
            return "turns the village card now"
    return "stops here"


def piece_hint(words: VillageGreenWording, state: State, move: moves.Move) -> str:
    match move:
        case moves.TakeGreen(card):
            return f"You want the {green_words(card)}."
        case moves.TakeAward(award):
            return f"You want {words.title(award)}."
        case moves.Draw(deck):
            return f"You want the top card of the {deck} deck."
        case moves.Place(card):
            return f"The card to place is the {green_words(card)}."
        case moves.PlaceAward(slot):
            under = state.village.awards[slot]
            return f"{words.title(under)} can go." if under else "Use an empty slot."
        case moves.Refresh(deck):
            return f"What you need is further down the {deck} deck."
        case moves.Cover():
            return "One of your flowers is worth covering."
    return "No card that is left would add to your score."
