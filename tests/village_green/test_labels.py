"""An owner's own words on an award."""

from dataclasses import replace

import pytest

from hedgerow.drawing.canvas import Canvas
from hedgerow.drawing.palette import Look
from hedgerow.games.village_green.board.cards import paint_award
from hedgerow.games.village_green.rules.awards import THINGS, Award, Per
from tests.village_green.tables import GAME

OAKS = GAME.components.awards["oak-plantation"]


def drawn(award, size):
    canvas = Canvas(*size, Look())
    paint_award(canvas, canvas.area, award, "12 pts", brief="=12")
    assert canvas.cut == []
    return str(canvas)


@pytest.mark.parametrize("size", [(14, 4), (17, 4), (14, 6)])
def test_a_label_is_the_face_of_a_small_card(size):
    text = drawn(replace(OAKS, label=("oaks: good", "others: bad")), size)
    assert "oaks: good" in text
    assert "others: bad" in text


def test_a_label_from_an_older_save_gives_way_to_the_whole_rule():
    text = drawn(replace(OAKS, label=("3 each oak", "-2 bir -1 wi")), (14, 6))
    assert all(term in text for term in ("+3 oak", "-2 birch", "-1 willow"))


def test_a_rule_too_long_for_its_card_is_named_rather_than_shown_in_part():
    terms = tuple(Per(thing, points) for points, thing in enumerate(THINGS[:6], 1))
    text = drawn(Award("long", "The Long Cup", terms), (14, 4))
    assert "Long Cup" in text
    assert "+" not in text


def test_no_ascii_corner_is_read_as_a_plus():
    canvas = Canvas(17, 4, Look(ascii=True))
    paint_award(canvas, canvas.area, GAME.components.awards["tree-variety"], "1 pt", brief="=1")
    assert "|-2 per gap" in str(canvas)
