"""Set-up, the tool row, plants, insects and honey."""

import pickle
import random
from collections import Counter

import pytest

from hedgerow import IllegalMove
from hedgerow.engine.chance import Chance
from hedgerow.engine.errors import BadArgument
from tests.pergola.support import GAME, at_action, legal, play, points, refusal, table


def finish_turn(state, rng):
    turn = state.turn
    while state.turn == turn:
        state = GAME.apply(state, rng.choice(GAME.legal_moves(state)))
    return state


def kinds(players):
    return [text.split()[0] for text in GAME.deal(players, 3)["tools"]]


def test_two_players_use_shovels_then_hoes_and_three_add_rakes():
    assert kinds(2) == kinds(1) == ["shovels"] * 18 + ["hoes"] * 15
    assert kinds(3) == ["shovels"] * 18 + ["rakes"] * 15 + ["hoes"] * 15


def test_ruling_trowels_come_between_rakes_and_hoes():
    assert kinds(4) == ["shovels"] * 18 + ["rakes"] * 15 + ["trowels"] * 15 + ["hoes"] * 15


def test_the_row_is_filled_from_the_right():
    deal = GAME.deal(2, 5)
    assert [str(tool) for tool in GAME.start(2, deal).row] == deal["tools"][3::-1]


@pytest.mark.parametrize(("players", "mediums"), [(1, 1), (2, 1), (3, 1), (4, 2)])
def test_leaves_and_dragonflies_at_set_up(players, mediums):
    state = GAME.new(players, 1)
    assert [len(pile) for pile in state.leaves] == [10, 10, 10]
    assert [stack.lily for stack in state.stacks] == ["a", "c", "h", "j"]
    assert len({stack.requirement for stack in state.stacks}) == 4
    assert {stack.dragonflies for stack in state.stacks} == {("large", *["medium"] * mediums)}


@pytest.mark.parametrize(
    "spoil",
    [
        lambda deal: deal.pop("dragonflies"),
        lambda deal: deal["tools"].pop(),
        lambda deal: deal["tools"].reverse(),
        lambda deal: deal["leaves 1"].append(deal["leaves 2"].pop()),
        lambda deal: deal.update(dragonflies=["lavender"] * 4),
    ],
)
def test_a_deal_that_the_box_cannot_give_is_refused(spoil):
    deal = dict(GAME.deal(2, 1))
    spoil(deal)
    with pytest.raises(BadArgument):
        GAME.start(2, deal)


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_each_player_has_fifteen_turns_and_nothing_is_drawn_after_the_last(players):
    state, rng, seats = GAME.new(players, 2), random.Random(2), []
    while not GAME.is_over(state):
        assert all(state.row)
        seats.append(GAME.to_move(state))
        state = finish_turn(state, rng)
    assert seats == list(range(players)) * 15
    assert state.row[0] is None
    assert len(state.tools) == (players == 1)


def test_clean_up_slides_the_tools_right_and_draws_on_the_left():
    state = GAME.new(2, 1)
    first, second, _, fourth = state.row
    after = finish_turn(play(state, "take 3"), random.Random(0))
    assert after.row == (state.tools[0], first, second, fourth)


@pytest.mark.parametrize(("space", "kept"), [(1, (1, 2)), (4, (0, 1))])
def test_solo_loses_the_rightmost_other_tool_and_draws_two(space, kept):
    state = GAME.new(1, 1)
    after = finish_turn(play(state, f"take {space}"), random.Random(0))
    assert after.row == (state.tools[1], state.tools[0], *(state.row[index] for index in kept))


def test_a_game_whose_tools_run_short_ends_with_the_last_of_them():
    state, rng = GAME.new(1, 1), random.Random(0)
    state = finish_turn(state._replace(tools=type(state.tools)()), rng)
    assert legal(state) == {"take 3", "take 4"}
    assert GAME.is_over(finish_turn(state, rng))


def test_a_tie_is_shared():
    assert GAME.winners(GAME.new(3, 1)) == (0, 1, 2)


def test_items_are_placed_in_either_order():
    state = play(table("red+butterfly"), "take 1")
    assert legal(state) == {"plant red", "land butterfly loose"}
    assert GAME.forced(state) is None
    assert legal(play(state, "plant red")) == {"land butterfly 1"}
    assert play(state, "land butterfly loose", "plant red").garden.hollyhocks.loose == 1


def test_an_item_with_one_place_is_made_for_the_player_when_the_order_cannot_matter():
    state = play(table("single+blue", magnolias=[1]), "take 1")
    assert GAME.forced(state) is not None


def test_neither_the_end_of_a_turn_nor_a_leaf_is_made_for_the_player():
    assert GAME.forced(at_action("flutter")) is None
    assert GAME.forced(at_action("bird", piles=[["red bee", "green bee"], [], []])) is None


def test_a_magnolia_grows_only_on_open_buds():
    state = play(table("double+single"), "take 1")
    assert legal(state) == {"plant double 1", "plant single 1"}
    state = play(state, "plant double 1", "plant single 2")
    assert state.garden.buds == (0, 1, 1)
    again = play(table("single+red")._replace(gardens=state.gardens), "take 1")
    assert legal(again) == {"plant single 2", "plant single 3", "plant red"}
    assert "no open bud" in refusal(again, "plant single 4")


def test_ruling_a_garden_has_no_limit_and_the_supply_never_runs_out():
    state = play(table("red+single", hollyhocks={"red": 40}, magnolias=[1] * 40), "take 1")
    assert legal(state) == {"plant red", "plant single 41"}


def test_every_second_lavender_leaf_brings_a_flower_or_a_small_dragonfly_at_once():
    assert legal(play(table("lavender+red"), "take 1", "plant lavender")) == {"plant red"}
    state = play(table("lavender+bee", lavender_leaves=1), "take 1", "plant lavender")
    assert legal(state) == {"pair flower", "pair dragonfly"}
    assert legal(play(state, "pair flower")) == {"land bee lavender 0"}
    assert points(play(state, "pair dragonfly"))["dragonflies"] == 1


def test_an_insect_must_land_if_it_can_and_equal_spaces_are_one_move():
    state = play(
        table("bee+red", small_buttercups=[0, 0, 1], large_buttercups=[1, 1, 2]), "take 1", "plant red"
    )
    assert legal(state) == {"land bee small 0", "land bee large 1"}
    assert "must land" in refusal(state, "land bee loose")


def test_a_loose_insect_stays_loose_when_a_space_appears():
    state = play(table("small+red", loose={"bee": 1}), "take 2", "plant small", "plant red")
    assert state.garden.flowers.loose == 1


@pytest.mark.parametrize("bees", range(1, 13))
def test_a_pot_is_filled_at_four_seven_and_nine_bees_and_never_a_fourth(bees):
    full = ["leaves", "lanterns", "ladybugs"][: sum(bees > at for at in (4, 7, 9))]
    state = table("bee+red", small_buttercups=[1] * (bees - 1) + [0], honey_pots=full)
    state = play(state, "take 1", "land bee small 0")
    empty = {"butterflies", "ladybugs", "lanterns", "leaves"} - set(full)
    assert legal(state) == ({f"fill {pot}" for pot in empty} if bees in (4, 7, 9) else {"plant red"})


def test_bees_on_lavender_and_loose_bees_make_no_honey():
    state = table("bee+red", small_buttercups=[1, 1, 0], lavender_flowers=[3], loose={"bee": 3})
    assert legal(play(state, "take 1", "land bee small 0")) == {"plant red"}


def test_a_threshold_touched_between_two_flutters_fills_a_pot_but_only_once():
    state = at_action("flutter", small_buttercups=[1, 1, 1, 0], lavender_flowers=[2], loose={"bee": 1})
    state = play(state, "flutter bee loose to small 0", "fill leaves", "flutter bee small 1 to lavender 2")
    assert state.garden.flowers.on_buttercups == 3
    assert state.garden.pots == ("leaves",)
    again = at_action("flutter")._replace(gardens=state.gardens)
    assert not any("fill" in move for move in legal(play(again, "flutter bee lavender 3 to small 0")))


def test_a_view_hides_what_is_to_come_and_a_redeal_keeps_the_order_of_kinds():
    state, rng = GAME.new(3, 4), random.Random(4)
    for _ in range(12):
        state = finish_turn(state, rng)
    view = GAME.view(state, 0)
    assert not any(tool.items for tool in view.tools)
    assert not any(leaf.insect for pile in view.leaves for leaf in pile[1:])
    other = GAME.redeal(view, Chance(1))
    assert other != state
    assert GAME.view(other, 0) == view
    assert Counter(other.tools) == Counter(state.tools)
    assert Counter(sum(other.leaves, ())) == Counter(sum(state.leaves, ()))


def test_a_view_can_be_played_to_the_end():
    view, rng = GAME.view(GAME.new(2, 1)), random.Random(1)
    for turn in range(2 * 15):
        assert (GAME.is_over(view), GAME.to_move(view)) == (False, turn % 2)
        view = finish_turn(view, rng)
    assert GAME.is_over(view) and not GAME.legal_moves(view)
    # The first row was in sight, so each player has had real items to score.
    assert all(score.total > 0 for score in GAME.scores(view))


def test_only_a_new_tool_or_leaf_reveals():
    state, rng = GAME.new(2, 6), random.Random(6)
    while not GAME.is_over(state):
        move = rng.choice(GAME.legal_moves(state))
        after = GAME.apply(state, move)
        shorter = [new for old, new in zip(state.leaves, after.leaves, strict=True) if new and new != old]
        expected = after.tools != state.tools or bool(shorter)
        assert any(event.reveals for event in GAME.events(state, move, after)) == expected
        state = after


def test_the_order_of_planting_is_kept_but_search_merges_it():
    state = play(table("red+blue"), "take 1")
    one, other = play(state, "plant red", "plant blue"), play(state, "plant blue", "plant red")
    assert one != other
    assert GAME.key(one) == GAME.key(other)


def test_a_game_and_a_state_can_be_sent_to_another_process():
    state = GAME.new(2, 1)
    game, copy = pickle.loads(pickle.dumps((GAME, state)))
    assert copy == state
    assert game.legal_moves(copy) == GAME.legal_moves(state)


def test_notation_forgives_case_and_spacing():
    assert str(GAME.parse_move("  Flutter LADYBIRD  loose to 2 ")) == "flutter ladybug loose to 2"
    assert str(GAME.parse_move("drip d to Insect_Sets")) == "drip d to insect-sets"


@pytest.mark.parametrize(
    "text",
    ["", "tak 1", "take", "take ²", "plant single", "plant red 2", "land bee 2", "flutter bee", "end 1"],
)
def test_text_that_names_no_move_is_refused(text):
    with pytest.raises(IllegalMove, match="is not a move"):
        GAME.parse_move(text)


def test_every_illegal_move_is_refused_with_a_rule():
    rng, states, moves = random.Random(0), [], {}
    for seed in range(4):
        state = GAME.new(2, seed)
        while not GAME.is_over(state):
            states.append(state)
            moves |= dict.fromkeys(GAME.legal_moves(state))
            state = GAME.apply(state, rng.choice(GAME.legal_moves(state)))
    for state in states[::3]:
        for move in moves.keys() - set(GAME.legal_moves(state)):
            assert GAME.explain(state, move)
