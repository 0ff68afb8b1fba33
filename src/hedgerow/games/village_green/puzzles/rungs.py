"""The plan of the ladder. `python -m hedgerow.cli.ladder` finds a puzzle for each rung."""

from hedgerow.games.village_green.rules.greens import LAWN, Feature
from hedgerow.games.village_green.rules.moves import Cover, Deck, Draw, Move, Place, PlaceAward, Refresh
from hedgerow.games.village_green.rules.state import Phase, State
from hedgerow.puzzles.solver import Rule
from hedgerow.puzzles.support import Level, Rung

EASY, MEDIUM, HARD, MASTER = Level


def places_structure(state: State, move: Move) -> bool:
    return isinstance(move, Place) and move.card.feature is Feature.STRUCTURE


def covers_award(state: State, move: Move) -> bool:
    return isinstance(move, PlaceAward) and state.village.awards[move.slot] is not None


def covers_flower(state: State, move: Move) -> bool:
    return isinstance(move, Cover)


def refreshes(state: State, move: Move) -> bool:
    return isinstance(move, Refresh)


def covers_lawn(state: State, move: Move) -> bool:
    return isinstance(move, Place) and state.village.greens[move.space] is LAWN


def places_lawn(state: State, move: Move) -> bool:
    return isinstance(move, Place) and move.card is LAWN


def places_pond(state: State, move: Move) -> bool:
    return isinstance(move, Place) and move.card.feature is Feature.POND


def spends_turn_on_award(state: State, move: Move) -> bool:
    return isinstance(move, PlaceAward) and state.phase is Phase.AWARD


def draws_from_deck(state: State, move: Move) -> bool:
    return move == Draw(Deck.GREENS)


def turns_village_card(state: State, move: Move) -> bool:
    return isinstance(move, Cover | Refresh)


def _lesson(title: str, turns: int, rule: Rule[State, Move], lesson: str) -> Rung[State, Move]:
    return Rung(title, EASY, turns, (rule,), lesson, spares=turns_village_card)


RUNGS: tuple[Rung[State, Move], ...] = (
    _lesson("The Bandstand", 1, places_structure, "A structure brings an award with it."),
    _lesson("Last Year's Rosette", 1, covers_award, "A structure's award may go on top of another."),
    Rung(
        "Second Thoughts",
        EASY,
        1,
        (covers_flower,),
        "Turn your village card, and a green may cover a flower.",
    ),
    Rung("Fresh Stock", EASY, 1, (refreshes,), "Turn your village card, and a row is dealt afresh."),
    _lesson("Lifting the Turf", 2, covers_lawn, "Any card that fits its neighbours may cover a lawn."),
    _lesson("The Cricket Pitch", 2, places_lawn, "A lawn fits beside anything."),
    _lesson("The Duck Pond", 2, places_pond, "A pond scores by itself, whatever the awards ask."),
    _lesson("An Entry Form", 2, spends_turn_on_award, "A turn may be spent on an award for an empty slot."),
    _lesson("Off the Cart", 2, draws_from_deck, "The top card of a deck can be drawn too."),
    Rung("The Parish Pump", EASY, 2),
    Rung("Morning Dew", EASY, 2),
    Rung("The Lych Gate", EASY, 2),
    Rung("Patience", MEDIUM, 2),
    Rung("The Long Border", MEDIUM, 2),
    Rung("Bell Practice", MEDIUM, 2),
    Rung("The Vicar's Roses", MEDIUM, 2),
    Rung("Market Day", MEDIUM, 2),
    Rung("Under the Willow", MEDIUM, 2),
    Rung("The Maypole", MEDIUM, 3),
    Rung("Tea on the Green", MEDIUM, 3),
    Rung("The Old Forge", MEDIUM, 3),
    Rung("Beating the Bounds", MEDIUM, 3),
    Rung("The Rival Village", HARD, 2),
    Rung("A Late Frost", HARD, 2),
    Rung("The Committee", HARD, 2),
    Rung("Harvest Supper", HARD, 3),
    Rung("The Eve of the Show", HARD, 3),
    Rung("The Judges Arrive", HARD, 3),
    Rung("A Steward's Inquiry", HARD, 3),
    Rung("Best in Show", HARD, 4),
    Rung("The County Round", MASTER, 4),
    Rung("A Title to Defend", MASTER, 4),
    Rung("The Tithe Barn", MASTER, 4),
    Rung("Well Dressing", MASTER, 4),
    Rung("The Lord Lieutenant", MASTER, 4),
    Rung("Michaelmas Fair", MASTER, 4),
    Rung("The Silver Trowel", MASTER, 4),
    Rung("A Photo Finish", MASTER, 4),
    Rung("The National Final", MASTER, 4),
    Rung("Village of the Year", MASTER, 4),
)
