"""The cards to offer for what has been typed."""

import re
from contextlib import suppress
from difflib import get_close_matches

from hedgerow.games.village_green.rules.awards import Award
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.greens import Green
from hedgerow.games.village_green.schema.abbreviations import (
    awards_like,
    fits,
    greens_like,
    read_side,
    read_slot,
    read_space,
)
from hedgerow.games.village_green.schema.words import title_words
from hedgerow.games.village_green.wording.awards import describe, short_title
from hedgerow.games.village_green.wording.pieces import green_words
from hedgerow.pad.support import Choice

SIDES = {True: "face up", False: "face down"}


def side_choices(text: str) -> list[Choice]:
    try:
        sides = [SIDES[read_side(text)]]
    except ValueError:
        sides = list(SIDES.values())
    return [Choice(side, side) for side in sides]


def green_choices(components: Components, text: str) -> list[Choice]:
    try:
        cards = [card] if (card := read_space(components, text)) else []
    except ValueError:
        cards = greens_like(components, text)
    return [Choice(card.name, green_label(card)) for card in cards]


def award_choices(components: Components, text: str) -> list[Choice]:
    return [Choice(each.id, short_title(each), describe(each)) for each in _awards(components, text)]


def _awards(components: Components, text: str) -> list[Award]:
    """Those that the text names, or else those whose terms it fits, or else those it may be a slip for."""
    with suppress(ValueError):
        named = read_slot(components, text)
        return [components.awards[named]] if named else []
    deck = components.awards.values()
    titles = {" ".join(title_words(short_title(award))): award for award in deck}
    return (
        awards_like(components, text)
        or [award for award in deck if fits(text, f"{award.title} {award.id} {describe(award)}")]
        or [titles[title] for title in get_close_matches(" ".join(title_words(text)), titles)]
    )


def green_label(card: Green) -> str:
    """A green's name, shorter than in the log: "red rose 2 oaks"."""
    return re.sub(r" (with|and)( an?)?\b", "", green_words(card)).replace(" two ", " 2 ")
