"""What every game must pass, on positions reached by seeded legal play."""

import pickle
import random
import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import chain

import pytest

import hedgerow
from hedgerow.cli.options import registry_for
from hedgerow.drawing.board import BoardInput
from hedgerow.engine.chance import Chance
from hedgerow.games import GAMES
from tests.support import laid_out, patient_move, play_on, playthrough, plugin_of, sit, uniform_move

NAMES = ("Ann", "Ben", "Cy", "Di", "Ed")
TABLES = [(game.name, players) for game in GAMES for players in plugin_of(game.name).game.player_counts]
each_table = pytest.mark.parametrize(("name", "players"), TABLES)


def village_green_pieces(state):
    held = [card for village in state.villages for card in (*village.greens, *village.awards, *village.hand)]
    piles = (state.green_row, state.green_deck, state.award_row, state.award_deck)
    return chain(held, *piles, state.covered_greens, state.covered_awards, [state.award])


def pergola_pieces(state):
    dragonflies = sum(len(stack.dragonflies) for stack in state.stacks)
    dragonflies += sum(len(garden.caught) for garden in state.gardens)
    return chain(state.row, state.tools, *state.leaves, state.gone, ["pond dragonfly"] * dragonflies)


PIECES = {"village-green": village_green_pieces, "pergola": pergola_pieces}


@cache
def games(name, players):
    """Whole games as (state, move, state after)."""
    game = plugin_of(name).game
    return [
        [(state, move, game.apply(state, move)) for state, move in playthrough(game, players, seed, policy)]
        for seed, policy in enumerate([uniform_move, patient_move, patient_move, patient_move])
    ]


def steps(name, players, every=1):
    return list(chain(*games(name, players)))[::every]


@each_table
def test_nothing_is_created_or_lost(name, players):
    for played in games(name, players):
        dealt = Counter(filter(None, PIECES[name](played[0][0])))
        assert sum(dealt.values()) > 40
        for _, _, after in played:
            assert Counter(filter(None, PIECES[name](after))) == dealt


@each_table
def test_there_is_a_legal_move_until_the_end_and_none_after(name, players):
    game = plugin_of(name).game
    for state, _, after in steps(name, players):
        moves = game.legal_moves(state)
        assert len(set(moves)) == len(moves) > 0
        assert game.forced(state) in (None, *moves)
        assert game.to_move(state) in range(players)
        assert game.turn(after) - game.turn(state) in (0, 1)
        assert bool(game.legal_moves(after)) is not game.is_over(after)


@each_table
def test_apply_is_pure_and_refuses_all_else(name, players):
    game, rng = plugin_of(name).game, random.Random(0)
    every_move = list(
        dict.fromkeys(m for state, _, _ in steps(name, players) for m in game.legal_moves(state))
    )
    ends = [played[-1] for played in games(name, players)]
    for state, move, after in steps(name, players, 5) + ends:
        untouched = pickle.loads(pickle.dumps(state))
        again = game.apply(state, move)
        assert (again, hash(again), state) == (after, hash(after), untouched)
        for other in [*rng.sample(every_move, 25), "place", None]:
            if other not in game.legal_moves(after):
                with pytest.raises(hedgerow.IllegalMove, match=r"\w+ \w+ \w+"):
                    game.apply(after, other)


@each_table
def test_notation_parses_back(name, players):
    game = plugin_of(name).game
    for move in {move for state, _, _ in steps(name, players) for move in game.legal_moves(state)}:
        assert game.parse_move(str(move)) == move == game.parse_move(f"  {str(move).upper()} ")
        assert str(move).isascii()


@each_table
def test_the_itemised_score_adds_up_to_the_quick_total(name, players):
    game = plugin_of(name).game
    for _, _, state in steps(name, players, 7):
        totals = [score.total for score in game.scores(state)]
        assert totals == [game.total(state, seat) for seat in range(players)]
        assert {totals[seat] for seat in game.winners(state)} == {max(totals)}
        assert {line.category for line in game.scores(state)[0].lines} <= set(game.categories)


@each_table
def test_a_save_replays_to_the_same_state(name, players):
    session = sit(name, ",".join(NAMES[:players]), seed=players)
    for moves in (0, 7, 1000):
        play_on(session.match, moves).lift_curtain()
        session.save()
        again = registry_for(None).resume(session.file.path).match
        assert (again.state, again.steps) == (session.match.state, session.match.steps)


def shown(plugin, state, seat, moves):
    """All that a seat can be shown of a state."""
    game, view = plugin.game, plugin.game.view(state, seat)
    names = NAMES[: len(game.scores(state))]
    pictures = []
    for size in ((80, 24), (140, 42)):
        board = plugin.board(BoardInput(view, names, seat, seat == game.to_move(state)), None)
        pictures.append((laid_out(board, size), board.prompt(), board.focus()))
    mine = seat == game.to_move(state)
    refusals = [game.refusal(state, move) for move in moves if mine]
    return (
        view,
        pictures,
        plugin.wording.position(view, names, True),
        mine and game.legal_moves(state),
        refusals,
    )


@each_table
def test_redealing_what_a_seat_cannot_see_changes_nothing_that_it_is_shown(name, players):
    plugin, differed = plugin_of(name), 0
    moves = [move for _, move, _ in steps(name, players, 9)]
    sample = steps(name, players, len(steps(name, players)) // 6)
    for number, (state, _, _) in enumerate(sample):
        seat = (plugin.game.to_move(state) + number % 2) % players
        other = plugin.game.redeal(plugin.game.view(state, seat), Chance(number))
        differed += other != state
        assert shown(plugin, other, seat, moves) == shown(plugin, state, seat, moves)
    assert differed >= len(sample) - 1


@each_table
def test_a_view_is_enough_for_legal_moves_and_previews(name, players):
    game = plugin_of(name).game
    for state, move, after in steps(name, players):
        seat = game.to_move(state)
        view = game.view(state, seat)
        assert game.legal_moves(view) == game.legal_moves(state)
        if not any(event.reveals for event in game.events(state, move, after)):
            assert game.scores(game.advance(view, move)) == game.scores(after)


@each_table
def test_a_step_is_marked_as_revealing_whenever_its_result_depends_on_hidden_pieces(name, players):
    game = plugin_of(name).game
    for number, (state, move, after) in enumerate(steps(name, players, 3)):
        if not game.is_over(after) and not any(event.reveals for event in game.events(state, move, after)):
            seat = game.to_move(state)
            other = game.apply(game.redeal(game.view(state, seat), Chance(number)), move)
            assert game.view(other, seat) == game.view(after, seat)


@pytest.mark.parametrize("name", [game.name for game in GAMES])
def test_a_wrong_player_count_is_refused(name):
    for players in (0, 6, -1, "2"):
        with pytest.raises(hedgerow.HedgerowError, match="whole number" if players == "2" else "is for 1 to"):
            hedgerow.load_game(name).new(players=players, seed=1)


def test_nothing_depends_on_hash_order():
    program = """
import hedgerow, random
for name in ("village-green", "pergola"):
    game, rng = hedgerow.load_game(name), random.Random(1)
    state = game.new(players=3, seed=7)
    while not game.is_over(state):
        moves = game.legal_moves(state)
        print(*moves)
        state = game.apply(state, moves[int(rng.random() * len(moves))])
"""
    runs = [
        subprocess.check_output([sys.executable, "-c", program], env={"PYTHONHASHSEED": seed})
        for seed in "12"
    ]
    assert runs[0] == runs[1]


def test_the_shuffle_is_fisher_yates_on_pythons_stable_sequence():
    # random.Random(0).random() gives 0.844, 0.758 and 0.421, which pick positions 3, 2 and 0.
    assert Chance(0).shuffled("abcd") == list("bacd")
