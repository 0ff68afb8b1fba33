"""Pergola's pages in order, and what they may draw on."""

from pathlib import Path

from hedgerow.games.pergola.help import catalogue, examples, referee
from hedgerow.games.pergola.rules import pieces, scoring
from hedgerow.games.pergola.rules.game import Pergola
from hedgerow.games.pergola.rules.names import PLANTS_NEEDED, flower_name, item_name
from hedgerow.games.pergola.rules.state import State
from hedgerow.games.pergola.wording.pieces import ways_down
from hedgerow.help.templates import Pages
from hedgerow.help.topics import Manual
from hedgerow.history.campaign import Campaign

_CHAPTERS = {
    "Playing": "overview set-up turn scoring end solo",
    "The actions": "flutter bird-flight frog-jump water-drip",
    "The garden": "hollyhocks magnolias buttercups lavender insects butterflies ladybugs bees dragonflies",
    "Catalogue": "tools leaves lanterns honey pond cascade",
    "Reference": "strategy mistakes rulings components signs keys credits",
}
_SPELLINGS = {"ladybird": "ladybug", "lilypad": "lily", "leaves": "leaf"}
_VALUES = {
    "sign": examples.sign,
    "catalogue": catalogue,
    "examples": examples,
    "referee": referee,
    "scoring": scoring,
    "entry": scoring.entry,
    "flower_name": flower_name,
    "item_name": item_name,
    "ways_down": ways_down,
    "Action": pieces.Action,
    "Bonus": pieces.Bonus,
    "Pot": pieces.Pot,
    "Dragonfly": pieces.Dragonfly,
    "BEE_SPACES": pieces.BEE_SPACES,
    "HOLLYHOCKS": pieces.HOLLYHOCKS,
    "LEAF_PILES": pieces.LEAF_PILES,
    "START": pieces.START,
    "PLANTS_NEEDED": PLANTS_NEEDED,
}


def manual(game: Pergola, campaign: Campaign[State] | None) -> Manual:
    components = game.components
    in_use = {"game": game, "components": components, "tables": components.tables, "campaign": campaign}
    pages = Pages(Path(__file__).with_name("pages"), _VALUES | in_use)
    entries = {
        "lanterns": [pages.topic(f"lantern:{lantern}") for lantern in pieces.Lantern],
        "honey": [pages.topic(f"pot:{pot}", prize=pot) for pot in pieces.Pot],
        "cascade": [pages.topic(f"bonus:{bonus}", prize=bonus) for bonus in pieces.Bonus],
    }
    chapters = {
        chapter: [pages.topic(name, entries.get(name, ())) for name in names.split()]
        for chapter, names in _CHAPTERS.items()
    }
    return Manual("Pergola", chapters, _SPELLINGS, pages.thesaurus, pages.lexicon, referee.landings)
