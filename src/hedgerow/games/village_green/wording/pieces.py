"""The cards in words."""

from collections.abc import Sequence

from hedgerow.engine.words import a_or_an, listed
from hedgerow.games.village_green.rules.awards import HIDDEN_AWARD
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.greens import HIDDEN, Green
from hedgerow.games.village_green.wording.awards import describe


def green_words(card: Green) -> str:
    """A green in full: "red rose with two oaks"."""
    if card.flower is None:
        return "card" if card is HIDDEN else "lawn"
    if card.feature:
        return f"{card.flower} {card.feature}"
    first, *others = card.trees
    if others == [first]:
        return f"{card.flower} with two {first}{'es' if first.endswith('ch') else 's'}"
    return f"{card.flower} with {listed(card.trees) if others else a_or_an(first)}"


def award_title(components: Components, award: str) -> str:
    return "an award" if award == HIDDEN_AWARD else components.awards[award].title


def award_words(components: Components, award: str) -> str:
    return f"{award_title(components, award)} ({describe(components.awards[award])})"


def in_order(components: Components, cards: Sequence[Green | str]) -> str:
    return ", then ".join(
        award_title(components, card) if isinstance(card, str) else green_words(card) for card in cards
    )
