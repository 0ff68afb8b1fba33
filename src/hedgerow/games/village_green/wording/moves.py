"""What a move would do, in words."""

from hedgerow.games.village_green.rules import moves
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.grid import LINE_NAMES, SPACE_NAMES
from hedgerow.games.village_green.rules.outlook import Best
from hedgerow.games.village_green.rules.state import State
from hedgerow.games.village_green.wording.pieces import award_title, green_words, in_order


def move_words(components: Components, view: State, move: moves.Move) -> str:
    village = view.village
    match move:
        case moves.Draw(pile):
            return f"draw the top card of the {pile} deck"
        case moves.TakeGreen(card):
            return f"take the {green_words(card)}"
        case moves.TakeAward(award):
            return f"take {award_title(components, award)}"
        case moves.Place(card, space):
            over = f", over the {green_words(under)}" if (under := village.greens[space]) else ""
            return f"place the {green_words(card)} on {SPACE_NAMES[space]}{over}"
        case moves.Discard(card):
            return f"put the {green_words(card)} under the deck"
        case moves.PlaceAward(slot):
            over = f", over {award_title(components, covered)}" if (covered := village.awards[slot]) else ""
            drawn = award_title(components, view.award) if view.award else "the award"
            return f"put {drawn} on {LINE_NAMES[slot]}{over}"
        case moves.Reorder(order):
            return (
                f"reorder the awards: {in_order(components, [village.awards[each] or '' for each in order])}"
            )
        case moves.Refresh(pile, order):
            row = view.green_row if pile is moves.Deck.GREENS else view.award_row
            return f"refresh the {pile}s, putting under {in_order(components, [row[each] for each in order])}"
        case moves.Cover():
            return "turn the village card to place this turn's green on top of any card"
        case moves.Pass():
            return "pass"
        case moves.Finish():
            return "finish the game"


def best_words(best: Best) -> str:
    """The most that a card can bring, and what that rests on."""
    award = " with a face-up award" * best.award
    if not best.by_covering:
        return f"{best.points:+} at best{award}"
    if best.uncovering is None:
        return f"{best.points:+} at best{award}, by covering a card"
    return f"{best.uncovering:+}{award}, or {best.points:+} by covering a card"
