import pytest

from hedgerow.help.search import index_of, nearest_names
from tests.help.reading import NAMES
from tests.support import plugin_of

QUESTIONS = {
    "village-green": {
        "placing": [
            "diagonal",
            "diagonally",
            "diag",
            "match",
            "neighbors",
            "adjacent",
            "do I have to match all neighbours?",
            "is matching one neighbour enough",
            "must a card touch another",
            "same color",
        ],
        "lawns": [
            "lawn",
            "LAWNS",
            "can a lawn go on top of a card?",
            "can I put a lawn over a flower",
            "cover a lawn",
            "can a lawn cover a card",
        ],
        "discarding": [
            "discard",
            "stuck",
            "can I discard if a card fits?",
            "can't place",
            "do I have to place a card",
        ],
        "flowers": ["lily", "lilies", "blue", "purple", "petunia"],
        "end": ["tie", "tie-break", "who wins", "draw pile runs out", "when does the game end"],
        "village-card": ["refresh", "cover", "flip"],
        "structures": ["structure", "is the award for a structure optional"],
        "ponds": ["pond"],
        "set-up": ["setup", "set up", "who goes first"],
        "solo": ["solo", "can I discard in solo"],
        "award:purple-lilacs": ["blue lily", "purple-lilacs", "Linda Flowers"],
        "award:forestry": ["forestry", "award:forestry"],
        "keys": ["undo", "mouse"],
        "credits": ["designer", "osprey"],
    },
    "pergola": {
        "ladybugs": [
            "ladybird",
            "ladybirds",
            "ladyb",
            "how do ladybugs score?",
            "do ladybirds score by height",
        ],
        "butterflies": ["butterfly", "how do butterflies score", "butterfly points"],
        "frog-jump": [
            "frog",
            "where does the frog start?",
            "does the frog start on the pond",
            "first jump",
            "diagonal",
        ],
        "pond": ["lily", "lily pad", "pond"],
        "hollyhocks": ["blue", "hollyhock"],
        "end": ["tie", "how many turns"],
        "insects": ["loose", "no space for an insect"],
        "honey": ["honey", "can I fill the fourth pot"],
        "leaves": ["leaf", "birdhouse"],
        "lanterns": ["lantern"],
        "lantern:twin": ["twin", "twin lantern"],
        "lantern:jump": ["jump lantern"],
        "pot:ladybugs": ["ladybird pot"],
        "bonus:insect-sets": ["insect sets"],
        "water-drip": ["drip", "drop"],
        "tools": ["shovel"],
        "credits": ["Golab", "Gołębiowski"],
    },
}


def index(game):
    return index_of(plugin_of(game).manual)


@pytest.mark.parametrize(
    ("game", "query", "topic"),
    [
        (game, query, topic)
        for game in NAMES
        for topic, queries in QUESTIONS[game].items()
        for query in queries
    ],
)
def test_a_question_finds_its_page_first(game, query, topic):
    assert index(game).search(query).pages[0].name == topic


@pytest.mark.parametrize("game", NAMES)
def test_every_page_is_found_by_its_name_and_by_its_title(game):
    for name, topic in plugin_of(game).manual.topics.items():
        for query in (name, topic.title):
            results = index(game).search(query)
            assert results.pages[0] is topic
            assert not results.lead(topic).paragraphs


@pytest.mark.parametrize("query", ["", " ", "zzz", "?!", "[/]", "(", "庭", "x" * 5000])
def test_nonsense_finds_nothing_but_is_offered_something(query):
    assert index("pergola").search(query).pages == []
    assert nearest_names(plugin_of("pergola").manual, query)


@pytest.mark.parametrize("slip", ["ladybrid", "ladybgus", "laddybug", "ladbug"])
def test_a_slip_finds_what_was_meant(slip):
    assert index("pergola").search(slip).pages[0].name == "ladybugs"
