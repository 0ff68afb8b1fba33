"""What happened, in words."""

from collections.abc import Sequence

from hedgerow.engine.events import Event
from hedgerow.engine.wording import Deed
from hedgerow.engine.words import a_or_an
from hedgerow.games.village_green.rules import events as happened
from hedgerow.games.village_green.rules import moves
from hedgerow.games.village_green.rules.awards import HIDDEN_AWARD
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.greens import HIDDEN
from hedgerow.games.village_green.rules.grid import LINE_NAMES, SPACE_NAMES
from hedgerow.games.village_green.rules.state import Ending
from hedgerow.games.village_green.wording.awards import short_title
from hedgerow.games.village_green.wording.pieces import green_words, in_order

ENDINGS = {
    Ending.FULL_VILLAGE: "a village is full",
    Ending.GREEN_DECK: "the green deck has run out",
    Ending.AWARD_DECK: "the award deck has run out",
    Ending.NOBODY_CAN_PLACE: "nobody can place any green that is left",
    Ending.FINISHED: "the village is finished",
    Ending.OUT_OF_TURNS: "the turns have run out",
}


def deeds(components: Components, events: Sequence[Event]) -> list[Deed]:
    """Words for each event. A card that is drawn and then put down is named once, where it lands."""
    told, award = [], ""
    placed = [event.card for event in events if isinstance(event, happened.Placed)]
    discarded = [event.card for event in events if isinstance(event, happened.Discarded)]
    awarded = any(isinstance(event, happened.Awarded) for event in events)
    drawn = None
    for event in events:
        match event:
            case happened.DrewGreen(card=card) | happened.Did(move=moves.TakeGreen(card)):
                drawn, verb = card, "drew" if isinstance(event, happened.DrewGreen) else "took"
                told_later = card in placed or (card is HIDDEN and bool(placed or discarded))
                told.append(Deed("" if told_later else f"{verb} {a_or_an(green_words(card))}", weight=0))
            case happened.DrewAward(award=name) | happened.Did(move=moves.TakeAward(name)):
                award = _title(components, name)
                told.append(Deed("" if awarded else f"took {award}"))
            case happened.Awarded(_, slot, under):
                over = f" over {_title(components, under)}" if under else ""
                put = f"{award or 'the award'} on {LINE_NAMES[slot]}"
                told.append(Deed(put + over, put, weight=2))
            case happened.Discarded(card=card):
                same = card == drawn and card is not HIDDEN
                named = f"discarded {a_or_an(green_words(card))}"
                told.append(Deed("discarded it" if same else named, named))
            case happened.Placed(_, card, space, under):
                put = f"{green_words(card)} on {SPACE_NAMES[space]}"
                told.append(Deed(f"{put} over the {green_words(under)}" if under else put, put, weight=3))
            case happened.Refreshed(_, pile, cards):
                did = f"refreshed the {pile}s"
                under = f"(under the deck: {in_order(components, cards)})"
                told.append(Deed(f"{did} {under} by turning the village card", did))
            case _:
                told.append(Deed(_deed(event)))
    return told


def _title(components: Components, award: str) -> str:
    return "an award" if award == HIDDEN_AWARD else short_title(components.awards[award])


def _deed(event: Event) -> str:
    match event:
        case happened.NoAwardLeft():
            return "no award left for it"
        case happened.Did(move=moves.Reorder()):
            return "reordered the starting awards"
        case happened.Did(move=moves.Cover()):
            return "turned the village card for Cover"
        case happened.Did(move=moves.Pass()):
            return "had no action and passed"
        case happened.Did(move=moves.Finish()):
            return "finished the village"
    return ""
