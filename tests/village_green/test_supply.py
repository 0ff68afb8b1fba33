"""The hand and the cards on offer, as a list and as cards."""

import re
from dataclasses import replace

import pytest

from hedgerow.drawing.board import BoardInput
from hedgerow.drawing.palette import Look
from hedgerow.drawing.text import plain
from hedgerow.games.village_green.board.faces import list_faces
from hedgerow.games.village_green.board.targets import SupplySpot, Zone
from hedgerow.games.village_green.puzzles.support import posed
from hedgerow.games.village_green.rules.awards import THINGS, Per
from hedgerow.games.village_green.rules.state import Phase
from hedgerow.puzzles.ladder import read_ladder
from tests.support import painted
from tests.village_green.boards import EVERY_SIZE, board_of, fits, points_in, text_of
from tests.village_green.tables import GAME, PLUGIN, play, table, village

AWARDS = GAME.components.awards
WORDY = ("integration", "tasteful-displays", "feature-variety")
LADDER = [entry.puzzle(PLUGIN.puzzles).start for entry in read_ladder("village-green")]


def puzzle_board(state):
    return PLUGIN.board(BoardInput(state, ("Ann",), 0, True), None)


def unread(board, size):
    """The cards of the supply that are not on show, or whose points are not all there."""
    canvas, supply = painted(board, size), board.cursor.supply
    assert canvas.cut == []

    def legible(spot):
        if not canvas.place_of(spot):
            return False
        text, card = text_of(canvas, spot), supply.card(spot)
        if card in AWARDS:
            return points_in(AWARDS[card]) <= set(re.findall(r"[+-]\d+", text))
        return "↑" not in text

    return [spot for spot in supply.spots() if not legible(spot)]


def side_list(board):
    return [row[59:].rstrip() for row in str(painted(board)).split("\n")]


def test_every_award_is_whole_in_three_rows_of_the_narrowest_list():
    for award in AWARDS.values():
        wordings = list_faces(award, 18)
        assert min(map(len, wordings)) <= 3
        for rows in wordings:
            assert points_in(award) <= set(re.findall(r"[+-]\d+", " ".join(map(plain, rows)))), award.id


def test_an_owners_award_that_no_list_could_hold_is_named_rather_than_shown_in_part():
    long = replace(AWARDS["ponds"], title="Long Cup", terms=tuple(map(Per, THINGS[:6], range(1, 7))))
    assert [[plain(row) for row in rows] for rows in list_faces(long, 18)] == [["Long Cup…"]]


@pytest.mark.parametrize("size", [size for size in EVERY_SIZE if size != (80, 24)])
def test_a_puzzle_shows_every_card_to_come(size):
    start = posed(GAME.new(players=1, seed=3), 2)
    for state in (start, play(start, "draw green"), *(LADDER if size == (120, 30) else LADDER[15::24])):
        board = puzzle_board(state)
        assert fits(board, size, Look())
        assert unread(board, size) == []


def test_a_crowded_list_counts_the_awards_below_it_and_turns_to_them():
    crowded = 0
    placing = [GAME.apply(start, GAME.legal_moves(start)[0]) for start in LADDER[::3]]
    assert Phase.PLACE in {state.phase for state in placing}
    for state in (*LADDER, *placing):
        board = puzzle_board(state)
        assert "…" not in "".join(side_list(board))
        if below := unread(board, (80, 24)):
            crowded += 1
            assert f"↓ {len(below)} more award" in "".join(side_list(board))
            assert board.cursor.choices.placing or {spot.zone for spot in below} == {Zone.AWARD_DECK}
            board.point(below[0], click=True)
            assert not set(below) & set(unread(board, (80, 24)))
    assert crowded


def test_the_arrows_reach_the_end_of_a_crowded_list_and_come_back():
    board = puzzle_board(LADDER[15])
    before = side_list(board)
    for _ in board.cursor.supply.spots():
        board.press("down")
        assert board.cursor.at not in unread(board, (80, 24))
    assert side_list(board) == before


def test_the_wordiest_awards_on_offer_are_all_whole():
    assert unread(board_of(table(award_row=WORDY)), (80, 24)) == []


def test_the_keys_run_down_the_list_in_order():
    assert re.findall(r"(\d)\)", " ".join(side_list(board_of(table())))) == list("12345678")


def test_a_flower_is_set_apart_from_its_trees():
    board = board_of(table(row="red petunia birch"))
    assert "R▲ & birch" in str(painted(board))
    assert "R▲ petunia & birch" in str(painted(board, (100, 30)))


def test_the_numbers_on_the_cards_are_explained():
    board = board_of(table(village(a1="red rose pond"), village()))
    assert side_list(board)[0].split() == ["Hand", "at", "best"]
    canvas = painted(board, (120, 30))
    assert "+2 at best" in text_of(canvas, SupplySpot(Zone.AWARD_ROW))
    assert "the most a" in text_of(canvas, SupplySpot(Zone.HAND, 3))


@pytest.mark.parametrize("phase", [Phase.ACTION, Phase.PLACE])
@pytest.mark.parametrize("tips", [True, False])
def test_the_list_offers_the_unseen_cards_where_tips_are_allowed(phase, tips):
    board = PLUGIN.board(
        BoardInput(GAME.view(table(phase=phase), 0), ("Ann", "Ben"), 0, True, tips=tips), None
    )
    assert ("s unseen" in str(painted(board))) == tips


def test_the_strip_takes_a_puzzles_last_award_rather_than_let_the_list_scroll():
    board = puzzle_board(LADDER[39])
    assert unread(board, (80, 24)) == []
    assert "Last: 0/1/2/3 structures score -2/+1/+2/+4" in str(painted(board))
