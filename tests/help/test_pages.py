"""What the pages say, and that they can all be drawn."""

import re

import pytest
from rich.cells import cell_len

from hedgerow.cli.options import registry_for
from hedgerow.drawing.painters.paint import paint
from hedgerow.drawing.palette import Look
from hedgerow.help.passages import escape, split
from hedgerow.help.printing import page_lines
from hedgerow.help.topics import Topic
from tests.help.reading import NAMES, ODD_TITLE, prose
from tests.support import SIZES, plugin_of

LOOKS = {"dark": Look(), "light": Look("light"), "ascii": Look(ascii=True), "no colour": Look(colours="none")}


def page(game, topic):
    return prose(plugin_of(game).manual.topics[topic])


def check_every_page(manual, size, look):
    room = 56 if size == (80, 24) else 92
    for name, topic in manual.topics.items():
        figures = [passage.figure for passage in topic.passages if passage.figure]
        drawn = [
            paint(each.lay_out(each.size_in(room, look.painter), look.painter), look) for each in figures
        ]
        assert [canvas.cut for canvas in drawn] == [[]] * len(drawn), name
        if not look.pictures:
            lines = page_lines(topic, room, look.ascii)
            assert max(map(cell_len, lines)) <= room, name
            assert "".join(lines).isascii() or not look.ascii, name


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", NAMES)
def test_nothing_is_cut_from_any_page(game, size, look):
    check_every_page(plugin_of(game).manual, size, LOOKS[look])


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("game", NAMES)
def test_nothing_is_cut_with_an_owners_components(game, size, edited):
    check_every_page(registry_for(edited).open(game).manual, size, Look())


@pytest.mark.parametrize("game", NAMES)
def test_no_sign_is_lost_in_ascii(game):
    for name, topic in plugin_of(game).manual.topics.items():
        drawn = ["".join(page_lines(topic, 56, only)) for only in (False, True)]
        assert drawn[0].count("?") == drawn[1].count("?"), name


@pytest.mark.parametrize("game", NAMES)
def test_every_picture_fits_the_smallest_screen(game):
    figures = [
        p.figure for topic in plugin_of(game).manual.topics.values() for p in topic.passages if p.figure
    ]
    assert len(figures) > 10
    assert all(figure.sizes[0][0] <= 56 for figure in figures)


@pytest.mark.parametrize("game", NAMES)
def test_links_lead_to_pages_and_no_markup_shows(game, edited):
    for manual in (plugin_of(game).manual, registry_for(edited).open(game).manual):
        assert {link for topic in manual.topics.values() for link in topic.links} <= set(manual.topics)
    for name, topic in plugin_of(game).manual.topics.items():
        assert not re.search(r"[][*{}]", prose(topic)), name


@pytest.mark.parametrize(
    ("game", "topic", "words"),
    [
        ("village-green", "placing", "has to match all the flowers"),
        ("village-green", "lawns", "can't be laid on top of a flower"),
        ("village-green", "discarding", "don't have to be stuck"),
        ("pergola", "ladybugs", "how many share a level"),
        ("pergola", "butterflies", "how high they sit"),
        ("pergola", "frog-jump", "does not start on the pond"),
    ],
)
def test_each_misreading_is_put_right_without_scrolling(game, topic, words):
    assert words in " ".join(
        " ".join(page_lines(plugin_of(game).manual.topics[topic], 400)).replace("│ ", "").split()[:60]
    )
    assert words in page(game, "mistakes")


@pytest.mark.parametrize(
    ("game", "topic", "words"),
    [
        ("village-green", "set-up", "1 0 0 2 15 10 3 10 5 4 5 0 5 0 0"),
        ("village-green", "placing", "red petunia red petunia fits yellow rose rose yellow fits"),
        ("village-green", "placing", "red lilac red nothing no"),
        (
            "village-green",
            "solo",
            "up to 15 Last place 16 to 25 Honourable mention 26 to 35 Runner-up 36 or more",
        ),
        # Columns 6, 4 and 4 - 3; rows 9 - 2 and 1; two ponds; the village card.
        ("village-green", "scoring", "total 24"),
        ("village-green", "award:forestry", "points -2 4 -1 -1 -1 4 6"),
        ("village-green", "green-cards", "There are 6 lawns"),
        ("village-green", "credits", "Peer Sylvester"),
        ("village-green", "rulings", "Best Use of Space"),
        ("village-green", "mistakes", "unless you use your village card's Cover"),
        ("pergola", "mistakes", "It starts in your garden"),
        ("pergola", "hollyhocks", "11 points: by level, 6 + 3 + 1 + 1"),
        ("pergola", "butterflies", "1 1 2 to 3 2 4 or more 3"),
        ("pergola", "butterflies", "7 points"),
        ("pergola", "magnolias", "1 to 3 1 4 2 5 or more 3"),
        ("pergola", "ladybugs", "14 points"),
        ("pergola", "bees", "14 points"),
        ("pergola", "dragonflies", "9 points"),
        ("pergola", "honey", "reaches 4, 7 and 9"),
        ("pergola", "pot:leaves", "1 for every 2 leaves"),
        ("pergola", "tools", "Each of the 63 tools"),
        ("pergola", "components", "The pair of items on each built-in tool"),
        ("pergola", "credits", "unofficial fan implementation"),
    ],
)
def test_the_pages_agree_with_the_rules(game, topic, words):
    assert words in page(game, topic)


def test_the_catalogue_has_every_piece():
    village, pergola = (plugin_of(game).manual.topics for game in NAMES)
    assert sum(name.startswith("award:") for name in village) == 30
    kinds = [name.partition(":")[0] for name in pergola if ":" in name]
    assert [kinds.count(kind) for kind in ("lantern", "pot", "bonus")] == [4, 4, 3]
    assert len(re.findall(r"\(×2\)", page("village-green", "green-cards"))) == 9
    assert page("pergola", "leaves").count("+ flutter") == 15
    tools = [each.node.children[-1] for each in pergola["tools"].passages if each.node.type == "table"]
    assert [len(kind.children) for kind in tools] == [18, 15, 15, 15]


def test_every_award_has_an_example_that_scores():
    for name, topic in plugin_of("village-green").manual.topics.items():
        if name.startswith("award:"):
            assert re.search(r" [1-9]\d* points? \(", prose(topic)), name


@pytest.mark.parametrize(
    ("game", "topic", "words"),
    [
        ("village-green", "ponds", "worth 7 points"),
        ("village-green", "village-card", "worth 4 points"),
        ("village-green", "scoring", "2 ponds x 7"),
        ("village-green", "award-cards", "The 25 award cards"),
        ("village-green", "award:odd", "17 per lawn"),
        ("village-green", "solo", "any *Tidy*"),
        ("pergola", "overview", "in 9 turns"),
        ("pergola", "ladybugs", "30 points"),
        ("pergola", "butterflies", "1 to 2 1 3 to 4 7 5 or more 9"),
        ("pergola", "pond", "7 magnolias"),
        ("pergola", "pond", "P4 bee P0, P3"),
        ("pergola", "honey", "reaches 11"),
        ("pergola", "pot:leaves", "4 for every 3 leaves"),
        ("pergola", "leaves", "teal bee (×2)"),
    ],
)
def test_the_numbers_follow_the_components(game, topic, words, edited):
    assert words in prose(registry_for(edited).open(game).manual.topics[topic])


def test_a_title_from_a_file_is_never_markup(edited):
    topics = registry_for(edited).open("village-green").manual.topics
    for name in ("award:odd", "award-cards", "lawns"):
        assert ODD_TITLE in prose(topics[name])
    assert "lawns" not in topics["award-cards"].links


@pytest.mark.parametrize(
    "words", ["a *b* [c](d)", "a|b", "<b>", "{{ 1 }}", "# x", "[@click=app.quit]x", "&amp;"]
)
def test_escaped_words_read_as_they_were_typed(words):
    for markdown in (escape(words), f"| |\n|---|\n| {escape(words)} |"):
        (passage,) = split(markdown, {})
        assert (passage.text.strip(), passage.links) == (words, [])


def test_a_line_breaks_only_at_a_space_unless_a_word_is_too_long():
    topic = Topic("t", "T", "G", "", lambda: list(split("one [twelve](t), " + "x" * 12, {})))
    assert page_lines(topic, 10)[3:] == ["one", "twelve,", "x" * 10, "xx"]
