"""Village Green's pages in order, and what they may draw on."""

from functools import cache, partial
from pathlib import Path

from hedgerow.games.village_green.board.green_cards import sign
from hedgerow.games.village_green.help import catalogue, examples, referee
from hedgerow.games.village_green.rules import scoring
from hedgerow.games.village_green.rules.awards import award_points
from hedgerow.games.village_green.rules.components import (
    HAND,
    PLAYER_COUNTS,
    ROW,
    STARTING_AWARDS,
    Components,
)
from hedgerow.games.village_green.rules.greens import Colour, Kind, Tree, fits_beside
from hedgerow.games.village_green.rules.grid import SPACES
from hedgerow.games.village_green.wording.awards import SHAPES, describe, describe_term, short_title
from hedgerow.help.templates import Pages
from hedgerow.help.topics import Manual

_CHAPTERS = {
    "Playing": "overview set-up turn drawing placing discarding village-card scoring end secrets solo",
    "The cards": "awards flowers lawns ponds structures trees",
    "Catalogue": "green-cards award-cards village-cards",
    "Reference": "strategy mistakes rulings components keys credits",
}
_SPELLINGS = {"lily": "lilac", "blue": "purple", "violet": "purple", "gap": "empty"}
_VALUES = {
    "catalogue": catalogue,
    "examples": examples,
    "referee": referee,
    "scoring": scoring,
    "award_points": award_points,
    "describe": describe,
    "describe_term": describe_term,
    "fits_beside": fits_beside,
    "short_title": short_title,
    "sign": sign,
    "Colour": Colour,
    "Kind": Kind,
    "Tree": Tree,
    "HAND": HAND,
    "PLAYER_COUNTS": PLAYER_COUNTS,
    "ROW": ROW,
    "SHAPES": SHAPES,
    "SPACES": SPACES,
    "STARTING_AWARDS": STARTING_AWARDS,
}


def manual(components: Components) -> Manual:
    sample_lines = cache(lambda: examples.sample_lines(components.greens))
    in_use = {"components": components, "sample_lines": sample_lines}
    pages = Pages(Path(__file__).with_name("pages"), _VALUES | in_use)
    awards = [
        pages.topic(f"award:{award.id}", file="award.md", award=award) for award in components.awards.values()
    ]
    chapters = {
        chapter: [pages.topic(name, awards if name == "award-cards" else ()) for name in names.split()]
        for chapter, names in _CHAPTERS.items()
    }
    lexicon, answers = partial(pages.lexicon, referee.names(components)), partial(referee.answers, components)
    return Manual("Village Green", chapters, _SPELLINGS, pages.thesaurus, lexicon, answers)
