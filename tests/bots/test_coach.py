"""Tips and the review."""

import pytest

from hedgerow.bots.coach import review
from hedgerow.engine.chance import Chance
from tests.bots.support import GAMES, bot_move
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


def opening(game, turns):
    steps = [(state, move) for state, move in playthrough(game, 2, seed=2) if game.turn(state) < turns]
    return [state for state, _ in steps], [move for _, move in steps]


@pytest.mark.parametrize("name", GAMES)
def test_a_review_finds_the_three_costliest_turns_of_careless_play(name):
    plugin, shares = plugin_of(name), []
    game = plugin.game
    states, moves = opening(game, turns=10)
    found = review(game, plugin.strategy, states[0], moves, [1], shares.append)
    assert list(found) == [1]
    lapses = found[1]
    assert len({game.turn(states[lapse.index]) for lapse in lapses}) == len(lapses) == 3
    assert lapses[0].cost >= lapses[1].cost >= lapses[2].cost > 0
    for lapse in lapses:
        state = states[lapse.index]
        assert game.to_move(state) == 1
        assert lapse.better in game.legal_moves(state) and lapse.better != moves[lapse.index]
    assert shares == sorted(shares) and 0 <= shares[0] < shares[-1] <= 1


@pytest.mark.parametrize("name", GAMES)
def test_a_review_judges_only_on_what_could_be_seen(name):
    plugin = plugin_of(name)
    game, start = plugin.game, plugin.game.new(2, 2)
    other = game.redeal(game.view(start, 0), Chance(1))
    reviews = [
        [review(game, plugin.strategy, state, [move], [0]) for move in game.legal_moves(start)[:4]]
        for state in (start, other)
    ]
    assert reviews[0] == reviews[1]
    assert any(each[0] for each in reviews[0])


def test_a_review_finds_no_fault_in_the_experts_own_turn():
    plugin = plugin_of("village-green")
    start = state = plugin.game.new(2, 2)
    moves = []
    while plugin.game.turn(state) < 2:
        moves.append(bot_move(plugin, "expert", state))
        state = plugin.game.apply(state, moves[-1])
    assert review(plugin.game, plugin.strategy, start, moves, [0, 1]) == {0: [], 1: []}
