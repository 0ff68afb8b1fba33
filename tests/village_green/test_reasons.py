"""The figures in a tip's sentence."""

from tests.village_green.tables import GAME, PLUGIN, filled, table


def test_a_cover_counts_the_village_cards_point_among_its_costs():
    # With no awards, a pond gains 2 wherever it goes, and turning the village card gives up 1.
    mine = filled("red rose oak oak", hand="red rose pond, red lilac pond, red petunia pond")
    view = GAME.view(table(mine, row="red petunia oak, red petunia birch, red petunia willow"), 0)
    reason = PLUGIN.strategy.reason(view, GAME.parse_move("cover"))
    assert reason.endswith("gains 2 for the pond, at a cost of 1.")
