"""An owner's own awards and villages."""

from dataclasses import replace

import pytest

from hedgerow.drawing.builder import SceneBuilder
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.painters.paint import paint
from hedgerow.drawing.palette import Look
from hedgerow.drawing.sheets import sprites
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.games.village_green.art import ART
from hedgerow.games.village_green.board.award_cards import award_card, score_footers
from hedgerow.games.village_green.board.village import put_village
from hedgerow.games.village_green.rules.awards import THINGS, Award, Per
from tests.scenes import pieces
from tests.support import PAINTERS
from tests.village_green.boards import check, text_of
from tests.village_green.tables import GAME, village

OAKS = GAME.components.awards["oak-plantation"]


def drawn(award, size, painter="blocks"):
    scene = award_card(Rect(0, 0, *size), SpriteSizes(ART, painter), award, score_footers(12))
    check(scene)
    return scene


@pytest.mark.parametrize("size", [(13, 6), (16, 4), (19, 5)])
def test_a_label_is_the_face_of_a_small_card(size):
    assert "oaks: good others: bad" in text_of(
        drawn(replace(OAKS, label=("oaks: good", "others: bad")), size)
    )


def test_a_label_from_an_older_save_gives_way_to_the_whole_rule():
    text = text_of(drawn(replace(OAKS, label=("3 each oak", "-2 bir -1 wi")), (13, 6)))
    assert "+3 oak -2 birch -1 willow" in text


def test_a_rule_too_long_for_its_card_is_named_rather_than_shown_in_part():
    terms = tuple(Per(thing, points) for points, thing in enumerate(THINGS[:6], 1))
    text = text_of(drawn(Award("long", "The Long Cup", terms), (16, 4)))
    assert "Long Cup" in text
    assert "+" not in text


@pytest.mark.parametrize("title", ["Supercalifragilistic" * 3, "Cup " * 30, "Coupe d'Été"])
def test_no_title_pushes_out_the_rule(title):
    for size in ((13, 6), (16, 4), (21, 9)):
        assert {"+3", "-2", "-1"} <= set(text_of(drawn(replace(OAKS, title=title), size)).split())


@pytest.mark.parametrize("painter", PAINTERS[:2])
def test_an_award_for_anything_at_all_has_a_picture(painter):
    for thing in THINGS:
        scene = drawn(Award("own", "Own Cup", (Per(thing, 2),)), (21, 9), painter)
        assert {each.name for each in pieces(scene)} - {"card", "title-band", "meadow"}, thing.name


def test_the_five_villages_differ_and_an_owners_sixth_has_a_view_too():
    components = replace(GAME.components, villages=(*GAME.components.villages, "Much Binding"))
    views = []
    for name in components.villages:
        scene = SceneBuilder(Rect(0, 0, 88, 32), SpriteSizes(ART, "blocks"))
        put_village(scene, scene.area, components, village()._replace(name=name), "Ann")
        assert name in text_of(scene.done())
        views += [each.name for each in pieces(scene.done()) if each.name.startswith("village")]
    assert len(views) == 6 and len(set(views[:5])) == 5


def test_no_ascii_corner_is_read_as_a_sign():
    for award in GAME.components.awards.values():
        rows = str(paint(drawn(award, (16, 4), "glyphs"), Look(ascii=True))).splitlines()
        assert not any(row.startswith(("++", "+-", "--")) for row in rows)


def test_every_dot_of_the_art_has_a_paint():
    for name, sizes in sprites(ART, "blocks").items():
        assert all(set("".join(each.rows)) <= {".", " ", *each.paints} for each in sizes), name
