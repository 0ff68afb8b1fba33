"""The four actions, and the lanterns that add to them."""

import pytest

from tests.pergola.support import at_action, edited, garden, legal, play, points, refusal, table

ANY_INSECT = {"land bee loose", "land butterfly loose", "land ladybug loose"}
TALL = {"hollyhocks": {"red": 4}}


def insects(state):
    own = state.garden
    return own.flowers.insects, own.hollyhocks.insects, own.magnolia.insects


@pytest.mark.parametrize("action", ["bird", "jump", "drip"])
def test_ruling_all_actions_but_the_flutter_must_be_done(action):
    assert "must be done" in refusal(at_action(action), "end")
    assert "end" in legal(at_action("flutter", **TALL, butterflies=[1]))


def test_there_are_at_most_two_flutters():
    state = at_action("flutter", **TALL, loose={"butterfly": 3})
    assert legal(play(state, "flutter butterfly loose to 4", "flutter butterfly loose to 3")) == {"end"}


def test_the_second_flutter_moves_another_insect():
    state = play(at_action("flutter", **TALL, butterflies=[1]), "flutter butterfly 1 to 2")
    assert legal(state) == {"end"}
    assert "different insect" in refusal(state, "flutter butterfly 2 to 4")
    state = at_action("flutter", hollyhocks={"red": 4, "blue": 2}, butterflies=[1, 1])
    assert "flutter butterfly 2 to 4" in legal(play(state, "flutter butterfly 1 to 2"))


def test_ruling_two_bees_on_one_flower_are_different_insects():
    state = at_action("flutter", large_buttercups=[1], small_buttercups=[0], loose={"bee": 1})
    assert "flutter bee large 2 to small 0" in legal(play(state, "flutter bee loose to large 1"))


def test_ruling_a_flutter_never_sets_an_insect_loose():
    state = at_action("flutter", hollyhocks={"red": 1}, butterflies=[1])
    assert "never sets an insect loose" in refusal(state, "flutter butterfly 1 to loose")


def test_ruling_a_flutter_that_changes_no_count_is_not_offered():
    state = at_action("flutter", hollyhocks={"red": 1, "blue": 1}, butterflies=[1], small_buttercups=[1, 0])
    assert legal(state) == {"end"}
    assert "change nothing" in refusal(state, "flutter butterfly 1 to 1")
    assert legal(at_action("flutter", large_buttercups=[2, 1])) == {"end"}
    assert legal(at_action("flutter", large_buttercups=[1, 1])) == {"flutter bee large 1 to large 1", "end"}


def test_a_leaf_gives_its_insect_and_goes_to_the_birdhouse():
    state = at_action("bird", piles=[["red bee", "green ladybug"], [], ["brown butterfly"]])
    assert legal(state) == {"leaf 1", "leaf 3"}
    state = play(state, "leaf 1", "land bee loose")
    assert legal(state) == {"end"}
    assert points(state)["leaves"] == 1
    assert str(state.leaves[0][0]) == "green ladybug"


def test_a_leaf_with_a_flutter_gives_one_with_any_insect_even_its_own():
    state = at_action("bird", piles=[["red butterfly flutter"], [], []], **TALL, loose={"butterfly": 1})
    state = play(state, "leaf 1", "land butterfly 1")
    assert {"flutter butterfly 1 to 4", "flutter butterfly loose to 4", "end"} <= legal(state)
    assert legal(play(state, "flutter butterfly 1 to 4")) == {"end"}


def test_with_no_leaf_left_the_flight_gives_any_insect():
    state = at_action("bird", piles=[[], [], []])
    assert legal(state) == {"leaf none"}
    assert legal(play(state, "leaf none")) == ANY_INSECT


def test_the_first_jump_goes_to_any_lily_that_is_not_shut():
    assert legal(at_action("jump")) == {f"jump {lily}" for lily in "bdefgi"}
    assert legal(at_action("jump", **TALL)) == {f"jump {lily}" for lily in "abdefgi"}


def test_later_jumps_go_to_a_neighbour_and_gain_its_insect():
    state = at_action("jump", frog="e", hollyhocks={"red": 3})
    assert legal(state) == {"jump b", "jump d", "jump f", "jump i"}
    assert legal(play(state, "jump b")) == {"land bee loose"}
    assert "shares no side" in refusal(state, "jump g")
    assert refusal(state, "jump a") == "lily A needs 4 hollyhocks, and you are 1 short"


@pytest.mark.parametrize(
    ("lily", "plants"),
    [
        ("a", {"hollyhocks": {"red": 2, "yellow": 1, "blue": 1}}),
        ("c", {"magnolias": [1, 2, 1]}),
        ("h", {"small_buttercups": [0], "large_buttercups": [0, 0, 0]}),
        ("j", {"lavender_leaves": 4}),
    ],
)
def test_four_of_a_plant_win_the_top_dragonfly(lily, plants):
    state = play(at_action("jump", **plants), f"jump {lily}")
    assert state.garden.dragonflies[1:] == (0, 1)
    assert state.stack_on(lily).dragonflies == ("medium",)


def test_a_second_dragonfly_of_one_requirement_is_not_given():
    state = at_action("jump", **TALL, unused="jump jump")
    state = play(state, "jump a", "jump b", "land bee loose", "jump a")
    assert state.garden.dragonflies == (0, 0, 1)
    assert state.stack_on("a").dragonflies == ("medium",)


def test_ruling_an_empty_lily_has_no_requirement():
    state = at_action("jump")
    state = state._replace(stacks=(state.stacks[0]._replace(dragonflies=()), *state.stacks[1:]))
    assert play(state, "jump a").garden.dragonflies == (0, 0, 0)


def test_ruling_frogs_may_share_a_lily():
    state = at_action("jump")
    assert "jump e" in legal(state._replace(gardens=(state.garden, garden(frog="e"))))


def test_ruling_a_frog_with_nowhere_to_go_stays_and_gains_nothing(tmp_path):
    def cut_d_from_e(pond):
        pond["lilies"]["d"]["neighbours"].remove("e")
        pond["lilies"]["e"]["neighbours"].remove("d")

    game = edited(tmp_path, "pond", cut_d_from_e).game
    state = at_action("jump", game, frog="d", unused="jump")
    assert legal(state, game) == {"jump none"}
    after = play(state, "jump none", game=game)
    assert after.garden == state.garden
    assert legal(after, game) == {"end"}


def test_either_drop_goes_one_step_and_they_never_share_a_space():
    assert legal(at_action("drip")) == {"drip start to a", "drip start to b", "drip start to c"}
    state = at_action("drip", drops="start a")
    assert legal(state) == {"drip start to b", "drip start to c", "drip a to d", "drip a to e"}
    assert "never share" in refusal(state, "drip start to a")
    assert legal(play(state, "drip a to e")) == {"land bee loose"}


def test_the_last_row_leads_to_any_free_bonus_and_any_insect():
    state = at_action("drip", drops="g honey")
    assert legal(state) == {"drip g to dragonflies", "drip g to insect-sets"}
    assert legal(play(state, "drip g to dragonflies")) == ANY_INSECT


def test_with_both_drops_at_the_bottom_a_drip_gives_any_insect():
    assert legal(play(at_action("drip", drops="honey dragonflies"), "drip none")) == ANY_INSECT


def test_ruling_drops_that_cannot_move_give_any_insect(tmp_path):
    # No cascade that passes the data check can block both drops, so this one is changed after it.
    game = edited(tmp_path, "cascade", lambda cascade: None).game
    game.components.cascade.paths.update(a=("d",), d=())
    assert legal(play(at_action("drip", game, drops="a d"), "drip none", game=game), game) == ANY_INSECT


def test_a_lantern_can_be_used_on_the_turn_it_is_gained_and_only_once():
    state = play(table("red+drip"), "take 4", "plant red", "hang drip", "drip start to c", "land bee loose")
    state = play(state, "drip c to f", "land ladybug loose")
    assert legal(state) == {"end"}
    assert (state.garden.lanterns, state.garden.lanterns_gained) == ((), 1)


def test_a_declined_lantern_is_kept():
    state = play(at_action("jump", unused="jump"), "jump b", "land bee loose", "end")
    assert state.gardens[0].lanterns == ("jump",)


def test_a_lantern_follows_only_its_own_action():
    assert legal(play(at_action("jump", unused="drip"), "jump b", "land bee loose")) == {"end"}


def test_chain_two_jump_lanterns_make_three_jumps():
    state = at_action("jump", unused="jump jump")
    state = play(state, "jump b", "land bee loose", "jump e", "land ladybug loose", "jump d")
    assert legal(play(state, "land butterfly loose")) == {"end"}


def test_chain_two_drip_lanterns_make_three_drips_with_either_drop():
    state = play(at_action("drip", unused="drip drip"), "drip start to c", "land bee loose")
    state = play(state, "drip start to a", "land ladybug loose", "drip c to g", "land butterfly loose")
    assert legal(state) == {"end"}
    assert state.garden.drops == ("a", "g")


def test_chain_two_twin_lanterns_make_three_insects():
    state = play(at_action("jump", unused="twin twin"), "jump b", "land bee loose")
    state = play(state, "twin bee loose", "twin bee loose")
    assert insects(state) == (3, 0, 0)
    assert legal(state) == {"end"}


def test_chain_the_insect_of_a_lanterns_jump_can_be_twinned():
    state = play(at_action("jump", unused="jump twin"), "jump b", "land bee loose", "pass", "jump e")
    assert insects(play(state, "land ladybug loose", "twin ladybug loose")) == (1, 0, 2)


@pytest.mark.parametrize(
    ("action", "moves"),
    [
        ("frog-jump", ["jump b", "land bee loose", "jump e"]),
        ("water-drip", ["drip start to c", "land bee loose", "drip c to f"]),
    ],
)
def test_chain_a_swapped_in_action_can_be_followed_by_its_own_lantern(action, moves):
    state = play(at_action("bird", unused="swap jump drip"), f"swap {action}", *moves)
    assert legal(state) == {"land ladybug loose"}


def test_a_swap_gives_one_of_the_other_three_actions_after_the_items():
    swaps = {move for move in legal(at_action("bird", unused="swap")) if "swap" in move}
    assert swaps == {"swap flutter", "swap frog-jump", "swap water-drip"}
    assert "after the tool's items" in refusal(play(table(unused="swap"), "take 2"), "swap flutter")


def test_ruling_one_swap_a_turn():
    state = play(at_action("bird", unused="swap swap"), "swap frog-jump")
    assert "once a turn" in refusal(state, "swap water-drip")


def test_ruling_the_order_after_an_insect_is_land_honey_twin_then_the_source():
    state = at_action(
        "bird", piles=[["red bee flutter"], [], []], unused="twin", large_buttercups=[2, 1, 0, 0]
    )
    state = play(state, "leaf 1", "land bee large 1")
    assert all(move.startswith("fill") for move in legal(state))
    state = play(state, "fill leaves")
    assert legal(state) == {"twin bee large 0", "pass", "end"}
    assert "flutter bee large 2 to large 0" in legal(play(state, "twin bee large 0"))


def test_a_twin_that_is_the_last_offer_is_declined_by_ending_the_turn():
    last = play(at_action("jump", unused="twin"), "jump b", "land bee loose")
    assert legal(last) == {"twin bee loose", "end"}
    assert refusal(last, "pass") == refusal(last, "jump e") == "use the twin lantern or end the turn"
    earlier = play(table("bee+small", unused="twin"), "take 1", "land bee loose")
    assert refusal(earlier, "end") == "use the twin lantern or pass first"


def test_a_twin_can_fill_a_pot():
    state = play(at_action("jump", unused="twin", large_buttercups=[2, 0]), "jump b", "land bee large 0")
    assert "fill leaves" in legal(play(state, "twin bee large 1"))


def test_ruling_items_are_gained_one_at_a_time():
    state = play(table("bee+twin"), "take 1")
    assert "twin bee loose" in legal(play(state, "hang twin", "land bee loose"))
    assert legal(play(state, "land bee loose", "hang twin")) == {"end"}


def test_ruling_a_loose_insect_can_be_doubled():
    state = play(table("bee+small", unused="twin"), "take 1", "land bee loose")
    assert legal(state) == {"twin bee loose", "pass"}


def test_ruling_a_flutter_gains_nothing_to_double():
    state = at_action("flutter", **TALL, loose={"butterfly": 1}, unused="twin")
    assert legal(play(state, "flutter butterfly loose to 4")) == {"end"}


def test_ruling_a_dragonfly_cannot_be_doubled():
    assert legal(play(at_action("jump", **TALL, unused="twin"), "jump a")) == {"end"}
