"""Which rule forbids a move. Legality itself is decided in `legality`."""

from hedgerow.games.village_green.rules.greens import LAWN, Green, fits_beside
from hedgerow.games.village_green.rules.grid import NEIGHBOURS, SPACE_NAMES, side
from hedgerow.games.village_green.rules.legality import Greens, has_flower
from hedgerow.games.village_green.rules.moves import (
    Cover,
    Deck,
    Discard,
    Draw,
    Finish,
    Move,
    Pass,
    Place,
    PlaceAward,
    Refresh,
    Reorder,
    TakeAward,
    TakeGreen,
)
from hedgerow.games.village_green.rules.state import AWARDING, BEFORE_ACTION, PLACING, Phase, State

_OWED = {
    Phase.COVER_DRAW: "Cover is declared, so a green must be drawn now",
    Phase.STRUCTURE_DRAW: "the structure's award must be drawn first",
    **dict.fromkeys(PLACING, "a green has been drawn, so a card from the hand must be played first"),
    **dict.fromkeys(AWARDING, "the award that was drawn must be placed first"),
}


def placement_refusal(card: Green, space: int, greens: Greens, covering: bool) -> str | None:
    if not covering and greens[space] not in (None, LAWN):
        return f"{SPACE_NAMES[space]} is taken, and without Cover only a lawn may be built over"
    for neighbour in NEIGHBOURS[space]:
        other = greens[neighbour]
        if other and not fits_beside(card.flower, other.flower):
            where = side(space, neighbour)
            return f"the {card.flower} shares neither colour nor type with the {other.flower} {where}"
    return None


def explain(state: State, move: Move) -> str | None:
    phase = state.phase
    match move:
        case Place() | Discard() if phase in PLACING:
            return _playing(state, move)
        case PlaceAward() if phase in AWARDING:
            return "in solo, only a structure's award may cover another"
        case Draw(Deck.GREENS) | TakeGreen() if phase in (*BEFORE_ACTION, Phase.COVER_DRAW):
            return _drawing_green(state, move)
        case Draw(Deck.AWARDS) | TakeAward() if phase in (*BEFORE_ACTION, Phase.STRUCTURE_DRAW):
            return _drawing_award(state, move)
    return _OWED.get(phase) or _before_action(state, move)


def _playing(state: State, move: Place | Discard) -> str | None:
    if move.card not in state.village.hand:
        return f"there is no {move.card.name.replace('-', ' ')} in the hand"
    if isinstance(move, Discard):
        return "there is no discarding in solo"
    return placement_refusal(move.card, move.space, state.village.greens, state.phase is Phase.COVER_PLACE)


def _drawing_green(state: State, move: Move) -> str:
    if isinstance(move, TakeGreen):
        if move.card not in state.green_row:
            return f"there is no {move.card.name.replace('-', ' ')} in the row"
        return "solo must place a card, and neither that one nor any in hand fits"
    if not state.green_deck:
        return "the green deck is empty"
    return "solo must place a card, so a blind draw needs one in hand that already fits"


def _drawing_award(state: State, move: Move) -> str:
    if isinstance(move, TakeAward) and move.award not in state.award_row:
        return "that award is not in the row"
    if isinstance(move, Draw) and not state.award_deck:
        return "the award deck is empty"
    return "in solo the award action needs an empty slot; only a structure's award may cover"


def _before_action(state: State, move: Move) -> str | None:
    match move:
        case Place() | Discard():
            return "a green must be drawn before a card is played"
        case PlaceAward():
            return "an award must be drawn before it is placed"
        case Cover() | Refresh() if not state.village.face_up:
            return "the village card has been used, and works once a game"
        case Cover() if not has_flower(state.village.greens):
            return "there is no flower card in the village to cover"
        case Cover() if state.solo:
            return "even with Cover, no card that could be drawn or played would fit"
        case Cover():
            return "Cover needs a green to draw, and there is none"
        case Refresh(pile, order):
            size = len(state.green_row if pile is Deck.GREENS else state.award_row)
            if not size:
                return "an empty row can't be refreshed"
            if sorted(order) != list(range(size)):
                return f"the order must name each position from 1 to {size} once"
            return "cards that are alike go under from left to right"
        case Reorder() if state.phase is not Phase.OPENING:
            return "the starting awards may be reordered only once, first thing in the first turn"
        case Reorder():
            return "the new order must name positions 1, 2 and 3 once each, and move something"
        case Pass() if state.solo:
            return "there is no passing in solo; play on, or finish"
        case Pass():
            return "only a player with no action at all may pass"
        case Finish():
            return "only a solo game is finished by choice"
    return None
