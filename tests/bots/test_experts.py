"""The experts play the components in front of them."""

from hedgerow.games.village_green.rules.greens import Feature, parse_green
from hedgerow.games.village_green.rules.state import Ending, Phase
from tests.bots.support import bot_game, bot_turn, edited_plugin
from tests.bots.test_bots import every_award
from tests.support import plugin_of


def test_the_last_turn_of_village_green_takes_the_most_points():
    plugin = plugin_of("village-green")
    state = plugin.game.new(2, 1)
    rose, pond, oak = map(parse_green, ["red rose oak oak", "red rose pond", "yellow petunia oak"])
    village = state.villages[1]._replace(
        awards=("red-roses", None, None, "ponds", None, None), hand=(rose, oak, pond), face_up=False
    )
    state = state._replace(
        villages=(state.villages[0], village),
        green_deck=(),
        turn=9,
        phase=Phase.ACTION,
        ending=Ending.GREEN_DECK,
    )
    moves, end = bot_turn(plugin, "expert", state)
    assert moves[-1] == "place red-rose-pond a1"
    assert plugin.game.total(end, 1) == 3 + 2 + 2


def test_awards_are_judged_by_their_terms_and_not_by_their_ids():
    plugin = edited_plugin("village-green", every_award([{"per": "structure", "points": 4}]))
    _, end = bot_game(plugin, ["expert"], seed=4)
    features = [card.feature for card in end.village.greens if card]
    # Three greens in ten are structures.
    assert features.count(Feature.STRUCTURE) >= 5


def test_pergola_is_judged_by_the_tables_in_use():
    def short_game(points):
        def change(data):
            data["tools"]["turns"] = 5
            data["scoring"]["lavender_leaf"] = points

        return bot_game(edited_plugin("pergola", change), ["expert"], seed=4)[1].gardens[0]

    assert short_game(20).lavender > short_game(0).lavender
