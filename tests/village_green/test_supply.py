"""The hand and the cards on offer, as a list and as cards."""

from dataclasses import replace
from itertools import cycle

import pytest

from hedgerow.drawing.board import BoardInput
from hedgerow.drawing.text import plain
from hedgerow.games.village_green.board.faces import list_faces
from hedgerow.games.village_green.board.slips import award_wordings
from hedgerow.games.village_green.board.targets import SupplySpot, Zone
from hedgerow.games.village_green.puzzles.support import posed
from hedgerow.games.village_green.rules.awards import THINGS, Per
from hedgerow.games.village_green.rules.state import Phase
from hedgerow.puzzles.ladder import read_ladder
from tests.scenes import pieces, words
from tests.support import EVERY_SIZE, PAINTERS, laid_out
from tests.village_green.boards import board_of, check, fits, numbers_in, pictured, points_in, text_of
from tests.village_green.tables import GAME, PLUGIN, play, table, village

AWARDS = GAME.components.awards
WORDY = ("integration", "tasteful-displays", "feature-variety")
LADDER = [entry.puzzle(PLUGIN.puzzles).start for entry in read_ladder("village-green")]


def puzzle_board(state):
    return PLUGIN.board(BoardInput(state, ("Ann",), 0, True), None)


def unread(board, size, painter="blocks"):
    """The cards of the supply that are not on show, or whose points are not all there."""
    scene, supply = laid_out(board, size, painter), board.cursor.supply
    check(scene)

    def legible(spot):
        if not scene.place_of(spot):
            return False
        text, card = text_of(scene, spot), supply.card(spot)
        if card in AWARDS:
            return points_in(AWARDS[card]) <= numbers_in(text)
        return "↑" not in text and "more card" not in text

    return [spot for spot in supply.spots() if not legible(spot)]


def test_every_award_is_whole_in_three_rows_of_the_narrowest_list():
    for award in AWARDS.values():
        wordings = list_faces(award, 23)
        assert min(map(len, wordings)) <= 3
        for rows in wordings:
            assert points_in(award) <= numbers_in(" ".join(map(plain, rows))), award.id


def test_an_owners_award_that_no_list_could_hold_is_named_rather_than_shown_in_part():
    long = replace(AWARDS["ponds"], title="Long Cup", terms=tuple(map(Per, THINGS[:6], range(1, 7))))
    assert [[plain(row) for row in rows] for rows in award_wordings(long, 23)] == [["Long Cup", "long rule"]]


@pytest.mark.parametrize("size", [size for size in EVERY_SIZE if size != (80, 24)])
def test_a_puzzle_shows_every_upcoming_card(size):
    start = posed(GAME.new(players=1, seed=3), 2)
    states = (start, play(start, "draw green"), *(LADDER if size == (120, 30) else LADDER[15::24]))
    for state, painter in zip(states, cycle(PAINTERS)):
        board = puzzle_board(state)
        assert fits(board, size, painter)
        assert unread(board, size, painter) == []


def test_a_crowded_list_counts_the_awards_below_it_and_turns_to_them():
    crowded = 0
    placing = [GAME.apply(start, GAME.legal_moves(start)[0]) for start in LADDER[::3]]
    assert Phase.PLACE in {state.phase for state in placing}
    for state in (*LADDER, *placing):
        board = puzzle_board(state)
        if below := unread(board, (80, 24)):
            crowded += 1
            assert f"↓ {len(below)} more card" in text_of(laid_out(board))
            assert board.cursor.choices.placing or {spot.zone for spot in below} == {Zone.AWARD_DECK}
            board.point(below[0], click=True)
            assert not set(below) & set(unread(board, (80, 24)))
    assert crowded


def test_the_arrows_reach_the_end_of_a_crowded_list_and_come_back():
    board = puzzle_board(LADDER[15])
    before = laid_out(board)
    for _ in board.cursor.supply.spots():
        board.press("down")
        assert board.cursor.at not in unread(board, (80, 24))
    assert laid_out(board) == before


def test_the_wordiest_awards_on_offer_are_all_whole():
    assert unread(board_of(table(award_row=WORDY)), (80, 24)) == []


def test_the_keys_run_down_the_list_in_order():
    scene, keyed = laid_out(board_of(table())), {}
    for zone, deck in ((Zone.GREEN_ROW, Zone.GREEN_DECK), (Zone.AWARD_ROW, Zone.AWARD_DECK)):
        rows = [scene.place_of(SupplySpot(zone, index)).y for index in range(3)]
        assert rows == sorted(rows)
        for spot in (*(SupplySpot(zone, index) for index in range(3)), SupplySpot(deck)):
            keyed[text_of(scene, spot)[0]] = spot
    assert list(keyed) == list("12345678")
    assert [each.name for each in pieces(scene, "back-green", "back-award")] == ["back-green", "back-award"]


def test_a_flower_is_set_apart_from_its_trees():
    board, spot = board_of(table(row="red petunia birch")), SupplySpot(Zone.GREEN_ROW)
    assert "red petunia, birch" in text_of(laid_out(board), spot)
    assert pictured(laid_out(board, painter="pixels"), spot) == ["red", "petunia", "birch"]


def test_the_numbers_on_the_cards_are_explained():
    board = board_of(table(village(a1="red rose pond"), village()))
    assert "Hand points at best" in text_of(laid_out(board))
    scene = laid_out(board, (120, 30))
    assert "+2 at best" in text_of(scene, SupplySpot(Zone.AWARD_ROW))
    card = scene.place_of(SupplySpot(Zone.GREEN_ROW, 1))
    tab = [each.text for each in words(scene) if each.box.within(card._replace(y=card.y - 1, height=1))]
    assert tab == ["2 fits +2"]


@pytest.mark.parametrize("tips", [True, False])
def test_a_deck_offers_the_unseen_cards_where_tips_are_allowed(tips):
    board = PLUGIN.board(BoardInput(GAME.view(table(), 0), ("Ann", "Ben"), 0, True, tips=tips), None)
    board.press("4")
    assert ("s lists the cards not seen yet" in " ".join(map(plain, board.prompt().lines))) == tips


def test_the_strip_takes_a_puzzles_greens_rather_than_let_the_list_scroll():
    assert unread(puzzle_board(LADDER[39]), (80, 24)) == []
