"""Tips and the review."""

import re
from functools import cache

import pytest

from hedgerow.bots.coach import doubt, tip
from hedgerow.bots.levels import chance_for, choose
from hedgerow.engine.chance import Chance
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


@cache
def tips(name):
    """From sensible play: the view, the move, its reason, and whether the turn is the player's last."""
    plugin, found = plugin_of(name), []
    game = plugin.game
    for players, seed in ((1, 1), (2, 3)):
        state, made = game.new(players, seed), []
        while not game.is_over(state):
            view = game.view(state, state.seat)
            move = choose("skilled", game, plugin.strategy, view, chance_for(seed, len(made)))
            made.append((view, move))
            state = game.apply(state, move)
        for view, move in made:
            last = view.turn >= state.turn - players and (name == "pergola" or bool(view.ending))
            if not game.forced(view) and (last or view.turn % 3 == 0):
                found.append((view, move, plugin.strategy.reason(view, move), last))
    return found


@pytest.mark.parametrize("name", GAMES)
def test_a_tip_foretells_nothing_on_a_players_last_turn(name):
    lasts = [reason for _, _, reason, last in tips(name) if last]
    assert lasts
    for reason in lasts:
        assert not re.search(r"should|later|will|next|yet|towards|readies|keep|long run", reason)


@pytest.mark.parametrize("name", GAMES)
def test_the_parts_that_a_tip_names_add_up_and_none_is_called_yours(name):
    sums = [found for *_, reason, _ in tips(name) if (found := re.search(r"(-?\d+) \((.*)\)", reason))]
    assert sums
    for total, parts in (found.groups() for found in sums):
        assert int(total) == sum(map(int, re.findall(r"(-?\d+) (?:for|elsewhere)", parts)))
    assert not [reason for *_, reason, _ in tips(name) if re.search(r"(?i)\byour?\b|scores 0 for", reason)]


@pytest.mark.parametrize("name", GAMES)
def test_what_a_tip_says_that_its_move_scores_is_what_it_scores(name):
    game, checked = plugin_of(name).game, 0
    for view, move, reason, _ in tips(name):
        change = game.total(game.apply(view, move), view.seat) - game.total(view, view.seat)
        if reason.startswith("It ") and "once it has" not in reason:
            gains = re.findall(r"(?:scores|gains) (\d+)", reason)
            costs = re.findall(r"(?:gives up|cost of|costs) (\d+)", reason)
            assert sum(map(int, gains)) - sum(map(int, costs)) == change, reason
            checked += 1
    assert checked > 5


def last_turn_alone(seed):
    """Of Pergola, after play that is careless enough to hoard lanterns."""
    plugin, chance = plugin_of("pergola"), Chance(seed)
    game, state = plugin.game, plugin.game.new(1, seed)
    while state.turn < state.last_turn - 1:
        bot = "random" if state.turn % 3 else "skilled"
        state = game.apply(state, choose(bot, game, plugin.strategy, game.view(state, 0), chance))
    return state


@pytest.mark.parametrize("seed", [8, 26])
def test_tips_on_a_last_turn_reach_the_best_score_there_is_and_are_never_doubted(seed):
    plugin, state = plugin_of("pergola"), last_turn_alone(seed)
    game, strategy = plugin.game, plugin.strategy

    @cache
    def best(state):
        moves = game.legal_moves(state)
        return max(best(game.apply(state, move)) for move in moves) if moves else game.total(state, 0)

    most = best(state)
    promise = f"the turn scores {most - game.total(state, 0)} "
    assert promise in tip(strategy, game.view(state, 0), Chance(0)).reason
    while not game.is_over(state):
        view = game.view(state, 0)
        move = tip(strategy, view, Chance(0)).move
        assert doubt(strategy, view, move, Chance(0)) is None
        state = game.apply(state, move)
    assert game.total(state, 0) == most


def test_a_tip_owns_up_to_a_tool_that_scores_more_now():
    plugin = plugin_of("pergola")
    game, view = plugin.game, plugin.game.view(plugin.game.new(2, 3), 0)

    def best(state):
        if state.turn > view.turn:
            return game.total(state, 0)
        return max(best(game.apply(state, move)) for move in game.legal_moves(state))

    now = {move: best(game.apply(game.new(2, 3), move)) for move in game.legal_moves(view)}
    top, advice = max(now, key=now.get), tip(plugin.strategy, view, Chance(0))
    assert now[advice.move] < now[top]
    assert advice.reason.endswith(f"Tool {top.space} can score {now[top]} now, but should end lower.")
    assert plugin.strategy.passed_over(view, top) == ""
