"""The FAQ. The questions here are model-written, and what they expect comes from the rules."""

import pytest

from hedgerow.cli.options import registry_for
from hedgerow.help.passages import find_quote
from hedgerow.help.search import index_of
from tests.help.reading import NAMES, edit, prose
from tests.support import plugin_of


def reply(manual, question):
    """The question that is answered and its answer, on one line."""
    results = index_of(manual).search(question)
    rows = results.lead(results.pages[0]).paragraphs[:2] if results.pages else []
    return " ".join("".join(text for text, _ in runs) for runs in rows)


ANSWERS = {
    "village-green": {
        "runner-up": "26 to 35, Runner-up",
        "can I move an award": "No. A placed award never moves",
        "can I discard even if I could play": "Yes. After drawing a green you may discard",
        "can I discard in solo": "(solo) No.",
        "playing by myself, can i replace an award": "may only fill an empty slot",
        "can i replace an award": "Yes. A new award may go on top",
        "must I take the award for a building": "Yes. After placing a structure you must",
        "can i skip the award from a building": "No. You must",
        "strukture award optional": "No. You must",
        "can a lawn be covered": "Yes.",
        "can a lawn cover a flower": "No. Only a lawn can be built over: a lawn goes on a flower only with",
        "how many cards do we take out with 3 people": "10 greens and 5 awards",
        "how much is a pond": "2 points",
        "what is the Rosie Redford award worth": "3 per red rose",
        "same score, who wins": "most visible green cards",
        "is the discard face up": "face up? No. A discard goes face down",
        "can i refresh when the pile is empty": "(ruling) Yes.",
        "do diago": "Do diagonals count? Only the greens above",
        "can i put a card on grass": "Yes. Any green may go on top of a lawn",
        "do cards have to be next to each other": "It need not touch another card",
        "what does flipping my village do": "to Refresh a face-up row, or to Cover",
        "what can i do on my go": "You take one action",
        "why wont it let me put this here": "must share a colour or a type",
        "how many points for 3 lawns": "-2/1/4/8",
        "how do i end a solo game": "can't place any more, or don't wish to",
        "how do i make the computer easier": "random, beginner, greedy, skilled and expert",
        "how do i carry on yesterdays game": "Continue",
        "will i lose my game if i close the window": "No. Press q to quit. A game is saved after every move",
        "undo last move": "Press u",
        "how do i type in my village to score it": "Score pad",
    },
    "pergola": {
        "can I skip the frog jump": "(ruling) No.",
        "must i jump": "(ruling) Yes.",
        "is fluttering mandatory": "No. Flutters are optional",
        "is fluttering optional": "Yes. Flutters are optional",
        "where does the frog begin": "starts in your garden",
        "can the frog hop to an empty lilypad": "Yes. You may land on a lily with no dragonfly left",
        "do loose ladybirds count for the pot": "pot? Yes.",
        "how do ladybirds score": "With 1: 1 point; 2: 2 points; 3 or more: 3 points",
        "magnolia level 5 points": "1 to 3: 1 point; 4: 2 points; 5 or higher: 3 points",
        "how much is a big dragonfly": "a large 5",
        "how many bees for second honey": "4, 7 and 9",
        "do flying bugs score": "No. Loose insects score nothing",
        "how do tools refill": "draw a new one for the leftmost",
        "how do tools refill in solo": "(solo) (ours) The rightmost",
        "can i twin a dargonfly": "No.",
        "where can the frog go": "later ones to a lily that shares a side",
        "why cant i take the dragonfly": "needs 4 of its plant",
        "flower or dragonfly for lavendar": "either a lavender flower or a small dragonfly",
        "no room for my bee what happens": "flies loose",
        "i misclicked can i take it back": "Press u",
        "can it add up scores for our real board game": "Score pad",
        "how do i see the other players garden": "Press v",
        "the symbols look broken in my terminal": "--ascii",
    },
}


@pytest.mark.parametrize(
    ("game", "question", "words"), [(game, *each) for game in NAMES for each in ANSWERS[game].items()]
)
def test_a_question_gets_its_answer(game, question, words):
    assert words in reply(plugin_of(game).manual, question)


@pytest.mark.parametrize("game", NAMES)
def test_each_answer_is_short_and_marks_a_passage_that_is_there(game):
    for topic in plugin_of(game).manual.topics.values():
        for answer in topic.answers:
            assert len(answer.text) <= 3 * 70, answer.text
            assert all(question.endswith("?") for question in answer.questions), answer.text
            assert not answer.quote or find_quote(topic.passages, answer.quote), answer.quote


@pytest.mark.parametrize("game", NAMES)
def test_each_answer_is_found_by_its_first_question(game):
    manual = plugin_of(game).manual
    for answer in (answer for topic in manual.topics.values() for answer in topic.answers):
        question = answer.questions[0]
        best = index_of(manual).answer(question).replies[0]
        assert best.verdict or best.answer.text == answer.text, question


@pytest.mark.parametrize("game", NAMES)
def test_a_solo_exception_never_answers_for_the_usual_game(game):
    manual = plugin_of(game).manual
    exceptions = [answer for answer in manual.topics["solo"].answers if answer.solo]
    assert exceptions
    for question in (question for answer in exceptions for question in answer.questions):
        replies = index_of(manual).search(question.replace("solo", "")).replies
        assert not any(each.answer.solo for each in replies), question


@pytest.mark.parametrize(
    ("game", "question", "words"),
    [
        ("pergola", "what happens to the tool after i use it", "You keep the tool"),
        ("pergola", "how does the water thing work", "one step down"),
        ("pergola", "how do i play against a friend on one laptop", "one keyboard"),
        ("village-green", "how do i get points", "each visible award"),
        ("village-green", "i filled all 9 is it over", "same number of turns"),
        ("village-green", "what if nobody can play anything", "ends there and then"),
        ("village-green", "whats different in one player", "no discarding"),
        ("village-green", "how do i see my past games", "history"),
    ],
)
def test_a_loosely_worded_question_is_not_given_its_neighbours_answer(game, question, words):
    assert words in reply(plugin_of(game).manual, question)


@pytest.mark.parametrize(
    "question",
    ["how do I order pizza", "can I sell my garden", "can I bribe the frog", "can the frog eat insects"],
)
def test_it_owns_up_when_nothing_fits(question):
    assert reply(plugin_of("pergola").manual, question).startswith(("No answer fits", "No sure answer"))


@pytest.mark.parametrize(
    ("game", "question"),
    [
        ("pergola", "can bees sting"),
        ("pergola", "is there a time limit"),
        ("village-green", "do ponds have fish"),
        ("village-green", "can i buy more cards"),
    ],
)
def test_no_neighbour_answers_for_what_the_rules_never_speak_of(game, question):
    assert reply(plugin_of(game).manual, question) == "No answer fits that. This is the nearest page."


def test_it_says_which_word_it_took_for_a_slip():
    manual = plugin_of("pergola").manual
    assert reply(manual, "can i paint the frog").startswith("Reading 'paint' as 'point':")
    assert reply(manual, "does the frog score points").startswith("Does the frog score points? No.")


@pytest.mark.parametrize(
    ("game", "question", "words"),
    [
        ("village-green", "what is a pond worth", "7 points"),
        ("village-green", "how many cards are removed with two players", "no cards at all"),
        ("pergola", "how many rounds", "9 turns"),
        ("pergola", "when do I get honey", "11 bees"),
        ("pergola", "what does the leaves pot score", "4 for every 3 leaves"),
    ],
)
def test_the_numbers_follow_the_components(game, question, words, owners_manuals):
    assert words in reply(owners_manuals[game], question)


@pytest.fixture(scope="module")
def owners_manuals(edited):
    return {game: registry_for(edited).open(game).manual for game in NAMES}


def test_diagonals_are_neighbours_only_on_a_pond_of_six_sided_lilies(tmp_path):
    def square(data):
        places = [(row, column) for row in range(2) for column in range(3)]
        data["lilies"] = {
            f"{row}{column}": {
                "shows": "bee" if column == 1 else "dragonflies",
                "row": row + 1,
                "column": 2 * column + 1,
                "neighbours": [f"{y}{x}" for y, x in places if abs(y - row) + abs(x - column) == 1],
            }
            for row, column in places
        }

    edit(tmp_path, "tiles/pond.yaml", square)
    ours, theirs = plugin_of("pergola").manual, registry_for(tmp_path).open("pergola").manual
    assert "diagonal" in prose(ours.topics["frog-jump"])
    assert "diagonal" not in prose(theirs.topics["frog-jump"])
    assert "six sides" in reply(ours, "can the frog jump diagonally")
    assert "six sides" not in reply(theirs, "can the frog jump diagonally")


@pytest.mark.parametrize(
    ("game", "published"),
    [
        ("pergola", "count for honey pots"),
        ("pergola", "no dragonfly left"),
        ("village-green", "what you discard"),
    ],
)
def test_a_published_rule_is_not_called_a_ruling(game, published):
    topics = plugin_of(game).manual.topics
    assert published not in prose(topics["rulings"])
    assert any(published in prose(topics[name]) for name in {"insects", "frog-jump", "secrets"} & set(topics))
