"""The cards that a player has not seen yet."""

from collections import Counter

import pytest

from hedgerow.games.village_green.rules.counting import unseen_awards, unseen_greens
from hedgerow.games.village_green.rules.greens import parse_green
from hedgerow.match.match import Match
from hedgerow.match.seats import Options, parse_seats
from hedgerow.sessions.commands import Refused
from hedgerow.sessions.game import GameSession
from tests.screen import Screen
from tests.support import playthrough, sit
from tests.village_green.tables import GAME, PLUGIN, play, table, village

ANN = village("red rose pond, red rose oak oak, red lilac structure")
BEN = village("yellow lilac pond, purple lilac pond, lawn")


def history(state, moves):
    states = [play(state, *moves[:count]) for count in range(len(moves) + 1)]
    return [GAME.view(each, 0) for each in states], [GAME.parse_move(move) for move in moves]


def left(card, state, *moves):
    return unseen_greens(GAME.components, *history(state, moves))[parse_green(card)]


def test_a_rivals_hand_is_unseen_until_it_is_played():
    state = table(ANN, BEN, turn=3)
    assert left("yellow lilac pond", state) == 1
    assert left("yellow lilac pond", state, "draw green", "discard yellow lilac pond") == 1
    assert left("yellow lilac pond", state, "draw green", "place yellow lilac pond a1") == 0


def test_a_card_that_a_rival_takes_stays_seen_and_is_counted_once():
    state = table(ANN, BEN, row="lawn, red lilac pond, yellow rose pond", turn=3)
    assert left("lawn", state, "take lawn") == 5
    assert left("lawn", state, "take lawn", "place lawn a1") == 5
    again = ("take award ponds", "award row 1", "draw green", "place lawn a1")
    assert left("lawn", state, "take lawn", "place lawn a1", *again) == 4


def test_a_copy_that_cannot_be_the_one_discarded_is_counted_too():
    mine = village("lawn, red rose pond, red rose oak oak")
    state = table(mine, BEN, deck="red petunia oak, red petunia birch, lawn")
    moves = ("draw green", "discard lawn", "draw green", "place yellow lilac pond a1", "draw green")
    moves += ("discard red rose pond", "draw green", "discard purple lilac pond", "draw green")
    assert [left("lawn", state, *moves[:count]) for count in (4, 5, 9)] == [5, 4, 4]


def test_a_refreshed_row_stays_seen():
    state = table(ANN, BEN)
    assert left("red lilac pond", state, "refresh greens 123") == 0
    awards = unseen_awards(GAME.components, history(state, ["refresh awards 123"])[0])
    seen = {"ponds", "lawns", "trees", "forestry", "structures", "red-roses"}
    assert set(awards) == set(GAME.components.awards) - seen


@pytest.mark.parametrize("players", [1, 2, 5])
def test_the_count_never_claims_a_card_that_is_in_sight_nor_drops_one_that_never_was(players):
    states, moves = zip(*playthrough(GAME, players, seed=4), strict=True)
    views, box = [GAME.view(state, 0) for state in states], Counter(GAME.components.greens)
    most_at_once = Counter()
    for count, view in enumerate(views):
        on_table = [card for each in view.villages for card in (*each.greens, *each.hand)]
        most_at_once |= Counter([*on_table, *view.green_row, *view.covered_greens]) & box
        unseen = unseen_greens(GAME.components, views[: count + 1], moves[:count])
        assert unseen <= box - most_at_once
        assert all(unseen[card] == box[card] for card in box if card not in most_at_once)


def answer(state, options=None, lifted=True):
    match = Match(GAME, parse_seats(["Ann", "Ben"]), state, options)
    if lifted:
        match.lift_curtain()
    return GameSession(PLUGIN, match).command("unseen").run()


def test_it_says_the_same_whatever_is_in_a_rivals_hand_or_the_deck():
    other = table(ANN, village("lawn, lawn, red petunia pond"), deck="lawn, lawn, lawn, yellow rose oak oak")
    assert answer(table(ANN, BEN)) == answer(other)
    assert "  red rose: structure x2, 2 birches, 2 willows" in answer(other).sections[0].spoken()


def test_it_is_refused_without_tips_and_behind_the_curtain():
    assert isinstance(answer(table(), Options(tips=False)), Refused)
    assert isinstance(answer(table(), lifted=False), Refused)
    assert sit("pergola").command("unseen") is None


def test_a_key_shows_them():
    text = Screen(sit("village-green", "Ann")).press("s").settle().text
    assert "54 greens of 60" in text
    assert "24 awards of 30" in text
