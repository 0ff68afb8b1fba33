"""The cursor and the drawing."""

import copy
from collections import deque

import pytest

from hedgerow.drawing.board import Play, Sight
from hedgerow.drawing.palette import Look
from hedgerow.games.village_green.rules.state import Phase
from hedgerow.match.match import Match
from hedgerow.match.seats import Options, parse_seats
from hedgerow.sessions.game import GameSession
from tests.screen import Screen
from tests.support import SIZES, painted, playthrough, prompt_rows
from tests.village_green.tables import GAME, PLUGIN, filled, table, village

NAMES = ["Ann", "Ben", "Cy", "Di", "Ed"]


def screen_of(state, options=None, **screen):
    match = Match(GAME, parse_seats(NAMES[: len(state.villages)]), state, options)
    match.lift_curtain()
    return Screen(GameSession(PLUGIN, match), **screen)


def board_of(state):
    names = tuple(NAMES[: len(state.villages)])
    return PLUGIN.board(Sight(GAME.view(state, state.seat), names, state.seat, True), None)


def fits(board, size, look):
    canvas = painted(board, size, look)
    assert canvas.cut == []
    assert str(canvas).isascii() or not look.ascii
    return len(prompt_rows(board, size)) <= 3


def made(screen):
    return [str(step.move) for step in screen.top.match.steps]


def reachable(state, side_by_side):
    """Every move that arrows, Tab, Enter, Space and Escape can make."""
    view = GAME.view(state, state.seat)
    start = PLUGIN.board(Sight(view, tuple(NAMES[: len(view.villages)]), view.seat, True), None).cursor
    start.side_by_side = side_by_side
    found, seen, queue = set(), set(), deque([start])
    while queue:
        cursor = queue.popleft()
        for key in ("left", "right", "up", "down", "tab", "enter", "space", "escape"):
            moved = copy.copy(cursor)
            reply = moved.press(key)
            where = (moved.at, moved.picked, moved.option, tuple(moved.orders))
            if isinstance(reply, Play):
                found.update(reply.moves)
            elif where not in seen:
                seen.add(where)
                queue.append(moved)
    return found


@pytest.mark.parametrize(("players", "side_by_side"), [(1, False), (3, True)])
def test_every_legal_move_can_be_reached_without_shortcuts(players, side_by_side):
    states = [state for state, _ in playthrough(GAME, players, seed=2)]
    assert {Phase.OPENING, Phase.PLACE, Phase.STRUCTURE_DRAW} <= {state.phase for state in states[:16]}
    for state in states[:16]:
        assert reachable(state, side_by_side) == set(GAME.legal_moves(state))


def test_a_suggested_move_is_what_enter_then_makes():
    for state, _ in list(playthrough(GAME, 2, seed=5))[::3]:
        for move in GAME.legal_moves(state):
            board = PLUGIN.board(Sight(GAME.view(state, state.seat), ("Ann", "Ben"), state.seat, True), None)
            board.suggest(move)
            assert board.press("enter") == Play((move,))


@pytest.mark.parametrize("size", [*SIZES, (100, 30), (120, 36), (220, 60)])
@pytest.mark.parametrize("look", [Look(), Look("light", "none", ascii=True)])
def test_nothing_is_cut_off_wherever_the_cursor_is(size, look):
    for players, every in ((1, 14), (2, 23), (5, 37)):
        for state, _ in list(playthrough(GAME, players, seed=size[0]))[::every]:
            board = board_of(state)
            for _, target in painted(board, size, look).targets[:: 1 if size == (80, 24) else 5]:
                board.point(target, click=False)
                board.press("tab")
                assert fits(board, size, look)


def test_every_award_fits_every_card_size():
    ids = list(GAME.components.awards)
    for size in (*SIZES, (120, 36)):
        for first in range(0, len(ids), 3):
            awards = ids[first : first + 3]
            board = board_of(table(filled(awards=awards), village(), award_row=awards))
            for key in ("5", "6", "7", "left"):
                board.press(key)
                assert fits(board, size, Look())


def test_a_face_up_card_is_tried_on_the_board_before_it_is_taken():
    screen = screen_of(table(village(awards=("ponds",)), village())).press("2", "left")
    assert "Ann: 1 → 5" in screen.text
    assert "Excellence in Ponds +2, pond +2" in screen.text
    assert made(screen) == []
    assert made(screen.press("down", "enter", "enter")) == ["take red-lilac-pond", "place red-lilac-pond a3"]


def test_a_refusal_names_the_neighbour():
    screen = screen_of(table(village("red rose pond", a2="purple lilac pond"), village(), phase=Phase.PLACE))
    screen.click("✗ no match")
    assert "shares neither colour nor type with the purple lilac below" in screen.prose
    assert made(screen) == []


def test_the_mouse_picks_a_card_with_one_click_and_takes_it_with_another():
    screen = screen_of(table()).click("Y● pond")
    assert made(screen) == []
    assert made(screen.click("Y● pond").click("c3")) == ["take yellow-rose-pond", "place yellow-rose-pond c3"]


def test_an_awards_arithmetic_shows_under_the_cursor():
    mine = village(awards=("birch-plantation",), a1="red lilac birch willow", a2="red rose birch birch")
    screen = screen_of(table(mine, village()), size=(140, 42)).click("Birch Plantation")
    assert "4 points now, from 3 birches x 2, 1 willow x -2" in screen.prose


def test_the_end_is_announced_before_and_after_it_is_triggered():
    screen = screen_of(table(village(), village(), village(), deck="lawn"))
    assert "This begins the last round!" in screen.text
    assert "Last round: Ben and Cy still to play." in screen.press("enter").text


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("rivals", [0, 1])
def test_the_list_of_powers_hides_no_green(size, rivals):
    screen = screen_of(table(filled("purple lilac structure", but=("c3",)), *[village()] * rivals), size=size)
    before = screen.text.count("P◆ lilac")
    assert "Refresh the awards" in screen.press("space").text
    assert screen.text.count("P◆ lilac") == before == 8


def test_hidden_scores_hide_previews_too():
    state = table(village(awards=("ponds",)), village())
    text = screen_of(state, Options(running_scores=False)).press("2", "left").text
    assert not any(shown in text for shown in ("Ann: 1", "→ 5", "+2", "+4"))


def test_finishing_a_solo_game_takes_two_keys():
    screen = screen_of(table(village())).press("e")
    assert made(screen) == []
    match = screen.top.match
    screen.press("enter")
    assert match.over


def test_an_award_is_aimed_at_an_empty_slot_when_covering_gains_nothing():
    mine = village(awards=("red-roses", "red-lilacs", "red-petunias"))
    assert made(screen_of(table(mine, village())).press("5", "enter", "enter"))[1].startswith("award row")
