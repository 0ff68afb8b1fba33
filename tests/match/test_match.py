"""The curtain, undo, take-backs and the log."""

import pytest

from hedgerow.cli.options import registry_for
from hedgerow.engine.errors import BadArgument
from hedgerow.match.log import log, notation, verdict
from hedgerow.match.match import Match
from hedgerow.match.seats import Options, parse_seats
from tests.support import play_on, sit
from tests.village_green.tables import GAME, PLUGIN, filled, table, village


def match_of(players="Ann,Ben", state=None, options=None):
    match = Match(GAME, parse_seats(players.split(",")), state or table(), options)
    match.lift_curtain()
    return match


def play(match, *moves):
    for move in moves:
        match.play(match.game.parse_move(move))
    return match


def hands(match):
    return [str(each.hand[0]) != "?" for each in match.view().villages]


def told(match):
    return [str(entry) for entry in log(match, PLUGIN.wording) if "at the start" not in entry.text]


def test_the_curtain_comes_first_and_between_turns_and_masks_every_hand():
    match = Match(GAME, parse_seats(["Ann", "Ben"]), table())
    assert (match.curtained, hands(match)) == (True, [False, False])
    match.lift_curtain()
    assert (match.curtained, hands(match)) == (False, [True, False])
    play(match, "draw green", "discard lawn")
    assert (match.curtained, hands(match)) == (True, [False, False])
    match.lift_curtain()
    assert hands(match) == [False, True]


def test_there_is_no_curtain_for_one_person_for_open_hands_or_in_pergola():
    alone = Match(GAME, parse_seats(["bot:greedy", "Ann"]), table())
    assert (alone.curtained, hands(alone)) == (False, [False, True])
    open_hands = Match(GAME, parse_seats(["Ann", "Ben"]), table(), Options(open_hands=True))
    assert (open_hands.curtained, hands(open_hands)) == (False, [True, True])
    assert not sit("pergola").match.curtained


def test_no_hand_shows_while_a_bot_plays_between_two_people():
    match = match_of("Ann,bot:random,Ben", table(village(), village(), village()))
    play(match, "draw green", "discard lawn")
    assert (match.bot, hands(match)) == ("random", [False, False, False])


@pytest.mark.parametrize("move", ["draw green", "draw award", "take red-lilac-pond", "refresh greens 123"])
def test_undoing_what_showed_a_hidden_card_is_a_take_back(move):
    assert play(match_of(), move).undo_is_take_back


def test_taking_from_a_row_that_is_not_refilled_is_free_to_undo():
    assert not play(match_of(state=table(deck="")), "take red-lilac-pond").undo_is_take_back


def test_a_placement_is_free_to_undo_until_the_next_curtain_lifts():
    match = play(match_of(), "draw green", "place lawn a1")
    placed = match.state
    assert not match.undo_is_take_back
    match.undo()
    assert (match.seat, match.curtained, match.take_backs) == (0, True, [])
    match.lift_curtain()
    match.redo()
    assert (match.state, match.curtained, match.undo_is_take_back) == (placed, True, False)
    match.lift_curtain()
    assert match.undo_is_take_back


def test_a_new_move_forgets_what_could_be_redone():
    match = play(match_of(), "draw green", "place lawn a1")
    match.undo()
    assert not play(match, "place lawn b1").can_redo


def test_a_take_back_is_in_the_log_and_the_result():
    match = play(match_of(), "draw green")
    match.undo()
    play(match, "take red-lilac-pond")
    assert told(match) == ["Take-back: Ann undid a move.", "Ann: took a red lilac pond"]
    assert verdict(play_on(match), PLUGIN.wording)[-1] == "This game had 1 take-back, by Ann."


def test_quitting_and_resuming_does_not_get_round_a_take_back():
    session = sit("village-green")
    match = play(session.match, "draw award", "award row 1")
    for lifted in (False, True):
        if lifted:
            match.lift_curtain()
        session.save()
        again = registry_for(None).resume(session.file.path).match
        assert (again.curtained, again.undo_is_take_back) == (True, lifted)
    match.undo()
    session.save()
    assert len(registry_for(None).resume(session.file.path).match.take_backs) == 1


def test_a_step_with_one_outcome_is_made_logged_and_undone_with_the_choice_before_it():
    five_awards = ("red-roses", "red-lilacs", "forestry", "integration", "consistency")
    match = play(match_of("Ann", table(filled(awards=five_awards, face_up=False))), "take award ponds")
    assert notation(match) == ["take award ponds", "award row 3", "finish"]
    assert told(match) == ["Ann: Excellence in Ponds on row 3 (+6)", "Ann: finished the village"]
    match.undo()
    assert match.steps == []


def test_undo_goes_back_past_a_bots_turn():
    match = play(match_of("Ann,bot:random"), "draw green", "discard lawn", "draw award", "award row 1")
    assert match.undo_is_take_back
    match.undo()
    assert notation(match) == ["draw green"]


def test_secrets_stay_out_of_the_log_until_the_game_is_over():
    match = play(match_of(), "draw green", "discard lawn")
    assert (told(match), notation(match)) == (
        ["Ann: discarded a card"],
        ["draw green", "discard ?"],
    )
    play_on(match)
    assert told(match)[0] == "Ann: drew a red petunia with a birch, then discarded a lawn"
    assert notation(match)[1] == "discard lawn"


@pytest.mark.parametrize(
    ("players", "reason"),
    [
        ("Ann,,Ben", "player 2 has an empty name"),
        ("Ann, ann", "repeated"),
        ("Ann,\u200b", "empty name"),
        ("Ann,B\x1b[2Jn", "can't be printed"),
        ("bot:exprt", "use bot:random, bot:beginner, bot:greedy, bot:skilled or bot:expert"),
        ("A" * 41, "at most 40"),
    ],
)
def test_bad_names_are_refused(players, reason):
    with pytest.raises(BadArgument, match=reason):
        parse_seats(players.split(","))


def test_two_bots_of_a_kind_get_different_names():
    assert [seat.name for seat in parse_seats(["bot:expert", "BOT: Expert"])] == [
        "Expert bot",
        "2nd expert bot",
    ]


@pytest.mark.parametrize("game", ["village-green", "pergola"])
def test_playing_on_from_a_bots_move_is_a_persons_take_back(game):
    match = play_on(sit(game, "Ann,bot:random").match)
    by_bot = [index for index, step in enumerate(match.steps) if step.seat == 1]
    for index in (by_bot[0], by_bot[-1]):
        fork = match.fork(index)
        assert (fork.over, fork.seat, [each.seat for each in fork.take_backs]) == (False, 0, [0])
