"""The solo rules and their rulings."""

import pytest

from hedgerow.games.village_green.rules.state import Phase
from tests.village_green.tables import GAME, filled, legal, play, refusal, table, village

SIX_AWARDS = ("red-lilacs", "yellow-lilacs", "purple-lilacs", "yellow-roses", "purple-roses", "red-petunias")
MISFIT = "purple lilac pond"


def test_there_is_no_discarding():
    state = play(table(village()), "draw green")
    assert refusal(state, "discard lawn") == "there is no discarding in solo"


def test_the_award_action_only_fills_an_empty_slot_but_a_structures_award_may_cover():
    assert legal(play(table(village(awards=SIX_AWARDS[:4])), "draw award")) == {"award row 2", "award row 3"}
    full = table(village(awards=SIX_AWARDS))
    assert not legal(full, "take award") | legal(full, "draw award")
    assert len(legal(play(full, "draw green", "place yellow-lilac-structure a1", "draw award"))) == 6


def test_ruling_none_of_the_usual_endings_applies():
    state = table(filled(but=["c3"]), deck="lawn", award_deck=["forestry"])
    state = play(state, "draw green", "place lawn c3", "draw award", "award row 1")
    assert not GAME.is_over(state)


def test_ruling_finishing_is_legal_before_an_action_or_after_a_refresh_but_not_after_cover():
    state = table(village(a1="red rose pond"))
    assert GAME.is_over(play(state, "finish"))
    assert "finish" in legal(play(state, "refresh greens 123"))
    assert "finish" not in legal(play(state, "cover"))
    assert "finish" not in legal(play(state, "draw green"))
    assert "finish" not in legal(table())


def test_ruling_finishing_is_made_for_the_player_when_nothing_else_is_left():
    assert str(GAME.forced(table(filled(awards=SIX_AWARDS, face_up=False)))) == "finish"
    assert GAME.forced(table(filled(awards=SIX_AWARDS))) is None


def test_ruling_a_draw_must_be_sure_of_a_placement():
    state = table(filled(but=["b2"], hand=MISFIT), row=f"{MISFIT}, red lilac pond", deck="lawn")
    assert legal(state, "take") - legal(state, "take award") == {"take red-lilac-pond"}
    assert "draw green" not in legal(state)
    with_a_fit = table(filled(but=["b2"], hand="lawn"), row=MISFIT, deck=MISFIT)
    assert {"take purple-lilac-pond", "draw green"} <= legal(with_a_fit)


def test_ruling_cover_is_offered_only_if_a_card_in_hand_or_row_could_then_be_placed():
    assert "cover" not in legal(table(filled(hand=MISFIT), row=MISFIT, deck="lawn"))
    state = play(table(filled(hand=MISFIT), row=f"{MISFIT}, red lilac pond", deck="lawn"), "cover")
    assert (state.phase, legal(state)) == (Phase.COVER_DRAW, {"take red-lilac-pond"})


@pytest.mark.parametrize(
    ("score", "rating"),
    [
        (-3, "Last place"),
        (15, "Last place"),
        (16, "Honourable mention"),
        (25, "Honourable mention"),
        (26, "Runner-up"),
        (35, "Runner-up"),
        (36, "Village Green of the Year"),
    ],
)
def test_ratings_with_the_ruling_that_fifteen_is_last_place(score, rating):
    assert GAME.components.rating(score) == rating
