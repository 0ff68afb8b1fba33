"""What happened, in words."""

from hedgerow.engine.events import Event
from hedgerow.engine.words import a_or_an
from hedgerow.games.village_green.rules import events as happened
from hedgerow.games.village_green.rules import moves
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.grid import LINE_NAMES, SPACE_NAMES
from hedgerow.games.village_green.rules.state import Ending
from hedgerow.games.village_green.wording.pieces import award_title, green_words, in_order

ENDINGS = {
    Ending.FULL_VILLAGE: "a village is full",
    Ending.GREEN_DECK: "the green deck has run out",
    Ending.AWARD_DECK: "the award deck has run out",
    Ending.NOBODY_CAN_PLACE: "nobody can place any green that is left",
    Ending.FINISHED: "the village is finished",
    Ending.OUT_OF_TURNS: "the turns have run out",
}


def event_words(components: Components, event: Event) -> str:
    match event:
        case happened.DrewGreen(card=card):
            return f"drew {a_or_an(green_words(card))}"
        case happened.Discarded(card=card):
            return f"discarded {a_or_an(green_words(card))}"
        case happened.DrewAward(award=award):
            return f"drew {award_title(components, award)}"
        case happened.Placed(_, card, space, under):
            over = f" over the {green_words(under)}" if under else ""
            return f"placed {a_or_an(green_words(card))} on {SPACE_NAMES[space]}{over}"
        case happened.Awarded(_, slot, under):
            return f"put it on {LINE_NAMES[slot]}" + (
                f" over {award_title(components, under)}" if under else ""
            )
        case happened.Refreshed(_, pile, cards):
            return f"refreshed the {pile}s (under the deck: {in_order(components, cards)})"
        case happened.NoAwardLeft():
            return "found no award left for it"
        case happened.Did(move=moves.TakeGreen(card)):
            return f"took {a_or_an(green_words(card))}"
        case happened.Did(move=moves.TakeAward(award)):
            return f"took {award_title(components, award)}"
        case happened.Did(move=moves.Reorder()):
            return "reordered the starting awards"
        case happened.Did(move=moves.Cover()):
            return "turned the village card for Cover"
        case happened.Did(move=moves.Pass()):
            return "had no action and passed"
        case happened.Did(move=moves.Finish()):
            return "finished the village"
    return ""
