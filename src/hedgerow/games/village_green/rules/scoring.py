"""What a village is worth."""

from operator import itemgetter

from hedgerow.engine.scores import Score, ScoreLine
from hedgerow.engine.words import counted, listed
from hedgerow.games.village_green.rules.awards import (
    Award,
    AwardKind,
    ByCount,
    CardLine,
    Per,
    Term,
    award_points,
)
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.greens import Feature
from hedgerow.games.village_green.rules.grid import LINE_NAMES, LINES, SLOTS
from hedgerow.games.village_green.rules.state import Village

PONDS = "ponds"
VILLAGE_CARD = "village card"
CATEGORIES = (*LINE_NAMES, PONDS, VILLAGE_CARD)

_LINE_OF = tuple(itemgetter(*spaces) for spaces in LINES)


def line(village: Village, slot: int) -> CardLine:
    cards: CardLine = _LINE_OF[slot](village.greens)
    return cards


def slot_points(components: Components, village: Village, slot: int) -> int:
    award = components.awards.get(village.awards[slot] or "")
    return award_points(award, _LINE_OF[slot](village.greens)) if award else 0


def ponds(village: Village) -> int:
    return sum(card.feature is Feature.POND for card in village.greens if card)


def green_cards(village: Village) -> int:
    return len(village.greens) - village.greens.count(None)


def village_card_points(components: Components, village: Village) -> int:
    return components.village_points if village.face_up else 0


def total(components: Components, village: Village) -> int:
    awards = sum([slot_points(components, village, slot) for slot in SLOTS])
    return awards + components.pond_points * ponds(village) + village_card_points(components, village)


def score(components: Components, village: Village) -> Score:
    lines = [
        ScoreLine(
            LINE_NAMES[slot],
            slot_points(components, village, slot),
            award.title,
            working(award, line(village, slot)),
        )
        for slot in SLOTS
        if (award := components.awards.get(village.awards[slot] or ""))
    ]
    pond_working = f"{counted(ponds(village), 'pond')} x {components.pond_points}"
    lines.append(ScoreLine(PONDS, components.pond_points * ponds(village), working=pond_working))
    side = "face up" if village.face_up else "face down"
    lines.append(ScoreLine(VILLAGE_CARD, village_card_points(components, village), working=side))
    return Score(tuple(lines))


def points_by_kind(components: Components, village: Village) -> dict[str, int]:
    points = {kind.value: 0 for kind in AwardKind}
    for slot in SLOTS:
        if award := components.awards.get(village.awards[slot] or ""):
            points[award.kind] += slot_points(components, village, slot)
    points[PONDS] = components.pond_points * ponds(village)
    points[VILLAGE_CARD] = village_card_points(components, village)
    return points


def working(award: Award, cards: CardLine) -> str:
    """The award's arithmetic on a line: "2 birches x 2, 1 willow x -2"."""
    # Among several terms, those that add nothing are only noise.
    terms = [term for term in award.terms if term.score(cards)] or award.terms
    return ", ".join(dict.fromkeys(_term_working(term, cards) for term in terms))


def _term_working(term: Term, cards: CardLine) -> str:
    things = [term.thing] if isinstance(term, Per | ByCount) else [each.thing for each in term.conditions]
    counts = listed([counted(thing.count(cards), thing.name, thing.plural) for thing in things])
    return f"{counts} x {term.points}" if isinstance(term, Per) else f"{counts}: {term.score(cards)}"
