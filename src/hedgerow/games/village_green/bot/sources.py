"""What decided each part of a finished village's score."""

from hedgerow.bots.strategy import Fact, Source
from hedgerow.games.village_green.rules.awards import Award, CardLine, Per, When
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.greens import Feature
from hedgerow.games.village_green.rules.grid import LINE_NAMES, SLOTS
from hedgerow.games.village_green.rules.scoring import (
    green_cards,
    line,
    ponds,
    slot_points,
    village_card_points,
)
from hedgerow.games.village_green.rules.state import State, Village


def sources(components: Components, view: State, village: Village) -> dict[str, Source]:
    """An award that was in sight in `view` goes by its title, wherever it ends. The others count as one."""
    found: dict[str, Source] = {}
    known = [award for award in (*view.village.awards, view.award, *view.award_row) if award]
    for name in known:
        award, missed = components.awards[name], "go without it" if name in view.award_row else "cover it"
        facts, points = {Fact("you", missed, worth=-1): int(name not in village.awards)}, 0
        if name in village.awards:
            slot = village.awards.index(name)
            where = LINE_NAMES[slot] if view.village.awards[slot] == name else "its row or column"
            facts |= _counts(award, line(village, slot), where)
            points = slot_points(components, village, slot)
        facts[Fact("it", "ends below zero", worth=-1)] = points < 0
        found[f"on {award.title}"] = Source(points, facts)
    later = [slot for slot in SLOTS if village.awards[slot] and village.awards[slot] not in known]
    structures = sum(card.feature is Feature.STRUCTURE for card in village.greens if card)
    found["on awards yet to turn up"] = Source(
        sum(slot_points(components, village, slot) for slot in later),
        {
            Fact("you", "take", "new award"): len(later),
            Fact("you", "fill", "space"): green_cards(village),
            Fact("you", "end with", "structure"): structures,
        },
    )
    found["in ponds"] = Source(
        components.pond_points * ponds(village), {Fact("you", "end with", "pond"): ponds(village)}
    )
    found["on the village card"] = Source(
        village_card_points(components, village),
        {Fact("it", "ends face down", worth=-1): not village.face_up},
    )
    return found


def _counts(award: Award, cards: CardLine, where: str) -> dict[Fact, int]:
    facts = {}
    for term in award.terms:
        worth = term.points if isinstance(term, Per) else 0
        for thing in [each.thing for each in term.conditions] if isinstance(term, When) else [term.thing]:
            facts[Fact(where, "ends with", thing.name, thing.plural, worth)] = thing.count(cards)
    return facts
