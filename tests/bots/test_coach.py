"""Tips and the review."""

import pytest

from tests.bots.support import GAMES
from tests.support import playthrough, plugin_of


@pytest.mark.parametrize("players", [1, 3])
@pytest.mark.parametrize("name", GAMES)
def test_every_kind_of_move_has_a_reason_of_one_short_sentence(name, players):
    plugin, explained = plugin_of(name), set()
    game = plugin.game
    for state, _ in playthrough(game, players, seed=6):
        view = game.view(state, game.to_move(state))
        for move in game.legal_moves(view):
            sort = type(move), game.turn(state) // (4 * players)
            if sort not in explained:
                explained.add(sort)
                reason = plugin.strategy.reason(view, move)
                assert reason[0].isupper() and reason.endswith(".") and ". " not in reason
                assert 20 < len(reason) <= 110 and reason.isascii()
