"""Yes and No. The questions in `questions.tsv` are model-written and model-labelled, from the rules."""

import re
from itertools import product
from pathlib import Path

import pytest

from hedgerow.cli.options import registry_for
from hedgerow.help.search import Index, index_of
from hedgerow.help.topics import Topic
from tests.help.reading import NAMES
from tests.support import plugin_of

LABELLED = [line.split("\t") for line in Path(__file__).with_name("questions.tsv").read_text().splitlines()]


def ask(game, question):
    """The verdict, if there is one, and the words of the answer."""
    manual = plugin_of(game).manual if isinstance(game, str) else game
    results = index_of(manual).answer(question)
    return (results.replies[0].verdict, results.replies[0].answer.text) if results else ("", "")


@pytest.mark.parametrize("game", NAMES)
def test_no_labelled_question_gets_the_wrong_word_and_nearly_all_get_the_right_one(game):
    given = [
        (question, label, ask(game, question)[0].lower())
        for name, question, label in LABELLED
        if name == game
    ]
    assert [question for question, label, word in given if word not in ("", label)] == []
    assert sum(word == label for _, label, word in given) >= 0.95 * len(given)


@pytest.mark.parametrize(
    ("question", "verdict"),
    [
        ("can the frog jump", "Yes"),
        ("must the frog jump", "Yes"),
        ("can i skip the jump", "No"),
        ("is the jump optional", "No"),
        ("can i flutter", "Yes"),
        ("do i have to flutter", "No"),
        ("is it true that i dont have to flutter", "Yes"),
        ("can i move a dragonfly", "No"),
        ("cant i move a dragonfly", "No"),
        ("must i move a dragonfly", "No"),
        ("is it true that i cant move a dragonfly", "Yes"),
        ("is it illegal to move a dragonfly", "Yes"),
        ("do loose insects score", "No"),
        ("are loose insects worth nothing", "Yes"),
        ("can i place the items before the action", "Yes"),
        ("can i place the items after the action", "No"),
        ("is a medium dragonfly worth 3", "Yes"),
        ("is a medium dragonfly worth 5", "No"),
        ("can i skip my go", "No"),
        ("is it true that unused lanterns score", "No"),
        ("isnt it true that a dragonfly can move", "No"),
        ("is it ok not to flutter", "Yes"),
        ("dragonflies dont move, right?", "Yes"),
        ("can i fluter a dragonfly", "No"),
    ],
)
def test_the_verdict_follows_the_mood_the_sign_the_order_and_the_number(question, verdict):
    assert ask("pergola", question)[0] == verdict


@pytest.mark.parametrize(
    ("game", "question"),
    [
        ("pergola", "can i paint the frog"),
        ("pergola", "can i sell a lantern"),
        ("pergola", "do loose insects not score"),
        ("pergola", "what is a lavender leaf worth"),
        ("pergola", "can the frog use a lantern on a hollyhock"),
        ("village-green", "can i discard 17 lawns under the village card"),
        ("village-green", "pond points"),
    ],
)
def test_another_question_than_the_one_answered_gets_no_verdict(game, question):
    assert ask(game, question)[0] == ""


@pytest.mark.parametrize(
    ("game", "question", "one", "other"),
    [
        ("pergola", "can {} land on {}", "bees", "buttercups"),
        ("pergola", "do {} go on {}", "butterflies", "hollyhocks"),
        ("pergola", "can two {} be on the same {}", "frogs", "lily"),
        ("pergola", "is the {} dragonfly taken before the {} one", "large", "medium"),
        ("pergola", "are there more {} than {} buttercups", "small", "large"),
        ("village-green", "does placing {} make me draw {}", "a structure", "an award"),
        ("village-green", "does {} give me {}", "a structure", "an award"),
        ("village-green", "do we {} before i {}", "refill", "place"),
    ],
)
def test_a_yes_does_not_survive_a_swap_of_roles(game, question, one, other):
    assert ask(game, question.format(one, other))[0] == "Yes"
    assert ask(game, question.format(other, one))[0] != "Yes"


def test_a_claim_about_the_condition_does_not_answer_the_question():
    assert ask("village-green", "can i draw from the deck")[0] == "Yes"
    assert ask("village-green", "if i draw from the deck must i keep it")[0] != "No"
    assert ask("pergola", "can i flutter on any turn")[0] != "Yes"


def test_it_names_a_strange_word_that_it_leaves_out_unless_the_word_may_deny():
    index = index_of(plugin_of("pergola").manual)
    results = index.answer("is a medium gorgeous dragonfly worth 3")
    assert (results.caution, results.replies[0].verdict) == ("Leaving out 'gorgeous':", "Yes")
    assert ask("pergola", "is a medium unearned dragonfly worth 3")[0] == ""


@pytest.mark.parametrize("game", NAMES)
def test_a_question_with_no_answer_finds_a_page_without_setting_any(game, monkeypatch):
    monkeypatch.setattr(Topic, "passages", property(lambda topic: pytest.fail(topic.name)))
    results = Index(plugin_of(game).manual).look_up("do zebras eat soup by the pond")
    assert results.caution.startswith("No answer fits")
    assert results.pages[0].name.startswith("pond")


def test_flowers_may_be_neighbours_if_they_share_a_colour_or_a_type():
    flowers = list(product(("red", "yellow", "purple"), ("rose", "petunia", "lilac")))
    for one, other in product(flowers[::2], flowers):
        verdict, _ = ask("village-green", f"can a {' '.join(one)} go next to a {' '.join(other)}")
        assert verdict == ("Yes" if {*one} & {*other} else "No"), (one, other)


def test_it_gives_the_reason_or_says_what_the_answer_depends_on():
    assert (
        "shares its type with the yellow rose"
        in ask("village-green", "can a red rose touch a yellow rose")[1]
    )
    verdict, text = ask("village-green", "can a rose go beside a lilac")
    assert not verdict
    assert text.startswith("It depends on the flowers' colours")


@pytest.mark.parametrize("card", ["pond", "structure", "red rose", "oak"])
def test_a_card_goes_on_a_lawn_but_a_lawn_on_a_card_only_by_cover(card):
    for question in (f"can i put a {card} on a lawn", f"can i cover a lawn with a {card}"):
        assert ask("village-green", question)[0] == "Yes"
    for question in (f"can I put a lawn on a {card}", f"can a {card} be covered by a lawn"):
        assert ask("village-green", question)[0] == "No"
        assert ask("village-green", f"{question} using my village card")[0] == "Yes"


def test_each_insect_lands_on_its_own_plants():
    homes = {"butterfly": ["hollyhock"], "ladybug": ["magnolia"], "bee": ["buttercup", "lavender flower"]}
    for insect, plant in product(
        homes, ("hollyhock", "magnolia", "buttercup", "lavender flower", "lavender leaf")
    ):
        verdict, _ = ask("pergola", f"can a {insect} land on a {plant}")
        assert verdict == ("Yes" if plant in homes[insect] else "No"), (insect, plant)


def test_verdicts_follow_an_owners_components(edited):
    village, pergola = (registry_for(edited).open(game).manual for game in NAMES)
    assert [ask(village, f"is a pond worth {points}")[0] for points in (2, 7)] == ["No", "Yes"]
    assert ask(village, "do two lawns score 34 on the odd award")[0] == "Yes"
    assert [ask(pergola, f"does everyone get {turns} turns")[0] for turns in (15, 9)] == ["No", "Yes"]


@pytest.mark.parametrize("game", NAMES)
def test_every_term_of_a_claim_is_one_that_a_question_can_have(game):
    manual = plugin_of(game).manual
    patterns = [
        claim.pattern for topic in manual.topics.values() for each in topic.answers for claim in each.claims
    ]
    terms = {term for pattern in patterns for term in re.findall(r"[a-z][\w:-]*", pattern)}
    assert terms - manual.lexicon().known == set()


@pytest.mark.parametrize(
    "query",
    [
        "can",
        "not",
        "if",
        "is it true",
        ", ? ,",
        "can i 99999999999999999999999",
        "must not",
        "can ² go on ½",
        "on",
    ],
)
@pytest.mark.parametrize("game", NAMES)
def test_scraps_get_no_verdict(game, query):
    assert ask(game, query)[0] == ""


def test_what_we_designed_is_marked_wherever_it_is_told():
    ours = r"tools? of the set|six sides|\d lilies|paths? leave|orange|left (they|to right the) a"
    told = []
    for topic in plugin_of("pergola").manual.topics.values():
        if any(re.search(ours, passage.text) for passage in topic.passages):
            told.append(topic.name)
            assert topic.name == "components" or any(each.flag == "Ours" for each in topic.passages), (
                topic.name
            )
        assert all(answer.flag == "Ours" for answer in topic.answers if re.search(ours, answer.text))
    assert {"lantern:twin", "leaves", "set-up"} <= set(told)
