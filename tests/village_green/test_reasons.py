"""The figures in a tip's sentence."""

from hedgerow.games.village_green.rules.state import Ending
from tests.village_green.tables import GAME, PLUGIN, filled, play, table, village


def test_a_cover_counts_the_village_cards_point_among_its_costs():
    # With no awards, a pond gains 2 wherever it goes, and turning the village card gives up 1.
    mine = filled("red rose oak oak", hand="red rose pond, red lilac pond, red petunia pond")
    view = GAME.view(table(mine, row="red petunia oak, red petunia birch, red petunia willow"), 0)
    reason = PLUGIN.strategy.reason(view, GAME.parse_move("cover"))
    assert reason.endswith("gains 2 for the pond, at a cost of 1.")


def test_an_award_on_the_very_last_move_is_given_as_it_scores():
    mine = village(awards=("red-roses",), a1="red rose oak oak")
    for ending in ({"ending": Ending.GREEN_DECK}, {"turn_limit": 1}):
        view = GAME.view(play(table(mine, village(), **ending), "take award trees"), 0)
        reason = PLUGIN.strategy.reason(view, GAME.parse_move("award column a"))
        assert reason == "There it scores 2, in place of an award that scores 3."
