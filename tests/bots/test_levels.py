"""The weaker bots err as people do, and every bot can be told from the others."""

import pytest

from hedgerow.bots.levels import choose
from hedgerow.drawing.text import shorten
from hedgerow.engine.chance import Chance
from hedgerow.engine.progress import unwatched
from hedgerow.match.seats import BOTS, parse_seats
from tests.bots.support import GAMES, bot_move, bot_turn
from tests.support import plugin_of


@pytest.mark.parametrize("name", GAMES)
def test_the_beginner_misses_points_but_never_throws_them_away(name):
    plugin, missed = plugin_of(name), []
    game, state = plugin.game, plugin.game.new(2, 3)
    for number in range(8):
        seat, (_, best) = game.to_move(state), bot_turn(plugin, "greedy", state)
        before, (_, state) = game.total(state, seat), bot_turn(plugin, "beginner", state, number)
        assert game.total(state, seat) >= before
        missed.append(game.total(best, seat) - game.total(state, seat))
    assert max(missed) > 0


@pytest.mark.parametrize("name", GAMES)
def test_the_skilled_bot_misjudges_only_close_calls(name):
    plugin, errors = plugin_of(name), []
    game, strategy, state = plugin.game, plugin.strategy, plugin.game.new(2, 3)
    for number in range(20):
        view = game.view(state, game.to_move(state))
        worth = strategy.glance(view, Chance(number), unwatched)
        errors.append(max(worth.values()) - worth[choose("skilled", game, strategy, view, Chance(number))])
        state = game.apply(state, bot_move(plugin, "skilled", state, number))
    assert 0 < max(errors) < 2.5


def test_bots_names_stay_distinct_when_they_are_cut():
    names = [seat.name for seat in parse_seats([f"bot:{bot}" for bot in BOTS] * 5)]
    assert len({shorten(name, 6) for name in names}) == 25
