"""The cursor and the drawing."""

import copy
import re
from collections import deque

import pytest

from hedgerow.drawing.board import BoardInput, Play, Refuse, Visit
from hedgerow.drawing.canvas import Canvas
from hedgerow.drawing.palette import Look
from hedgerow.drawing.text import plain, wrap
from hedgerow.games.village_green.board.targets import VillageCell
from hedgerow.games.village_green.rules.state import Phase
from hedgerow.games.village_green.wording.awards import describe
from hedgerow.match.match import Match
from hedgerow.match.seats import Options, parse_seats
from hedgerow.sessions.game import GameSession
from tests.screen import Screen
from tests.support import SIZES, painted, playthrough
from tests.village_green.boards import EVERY_SIZE, NAMES, board_of, fits, points_in, text_of
from tests.village_green.tables import GAME, PLUGIN, filled, table, village

ASCII = Look("light", "none", ascii=True)


def screen_of(state, options=None, **screen):
    match = Match(GAME, parse_seats(NAMES[: len(state.villages)]), state, options)
    match.lift_curtain()
    return Screen(GameSession(PLUGIN, match), **screen)


def made(screen):
    return [str(step.move) for step in screen.top.match.steps]


def reachable(state, side_by_side):
    """Every move that arrows, Tab, Enter, Space and Escape can make."""
    view = GAME.view(state, state.seat)
    start = PLUGIN.board(BoardInput(view, tuple(NAMES[: len(view.villages)]), view.seat, True), None).cursor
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
            board = PLUGIN.board(
                BoardInput(GAME.view(state, state.seat), ("Ann", "Ben"), state.seat, True), None
            )
            board.suggest(move)
            assert board.press("enter") == Play((move,))


def stages(players):
    """An empty, a middling and a full village, and then one of each later step of a turn."""
    states = [state for state, _ in playthrough(GAME, players, seed=players)]
    full = filled("yellow lilac birch willow", awards=list(GAME.components.awards)[-6:])
    steps = {state.phase: state for state in states}
    return [states[0], states[len(states) // 2], table(*[full] * players), *steps.values()]


@pytest.mark.parametrize("size", [*EVERY_SIZE, (119, 50), (200, 25), (260, 70)])
def test_nothing_is_cut_off_wherever_the_cursor_is(size):
    for players, look in ((1, Look()), (2, ASCII), (5, Look())):
        for state in stages(players):
            board = board_of(state)
            assert NAMES[state.seat] in str(painted(board, size, look))
            for _, target in painted(board, size, look).targets[:: 3 if size == (80, 24) else 11]:
                board.point(target, click=False)
                board.press("tab")
                assert fits(board, size, look)


@pytest.mark.parametrize("size", EVERY_SIZE)
def test_every_award_shows_all_its_points_on_a_column_on_a_row_and_on_offer(size):
    for award in GAME.components.awards.values():
        mine = filled(awards=(award.id, None, None, award.id))
        view = GAME.view(table(mine, village(), award_row=(award.id, "ponds", "lawns")), 0)
        board = PLUGIN.board(BoardInput(view, ("Ann", "Ben"), 0, False), None)
        canvas = painted(board, size)
        assert canvas.cut == []
        offered = next(
            spot for spot in board.cursor.supply.spots() if board.cursor.supply.card(spot) == award.id
        )
        for target in (VillageCell(1, 0), VillageCell(0, 1), offered):
            assert points_in(award) <= set(re.findall(r"[+-]\d+", text_of(canvas, target))), award.id


def test_the_rule_under_the_cursor_is_whole_even_beside_a_refusal():
    for award in GAME.components.awards.values():
        rule = describe(award)
        for phase in (Phase.ACTION, Phase.PLACE):
            board = board_of(table(filled(awards=(award.id,)), village(), phase=phase))
            board.point(VillageCell(1, 0), click=False)
            assert rule in plain(board.prompt().lines[-1])
            assert fits(board, (80, 24), Look())
            reply = board.press("enter")
            assert isinstance(reply, Refuse)
            assert rule in reply.reason
            assert len(wrap(f"✗ {reply.reason}.", 78)) <= 3


def test_an_award_that_may_not_be_drawn_can_still_be_read():
    mine = filled(awards=list(GAME.components.awards)[:6], but=("c3",))
    board = board_of(table(mine, award_row=("integration",)))
    board.press("5")
    why, rule = map(plain, board.prompt().lines)
    assert why.startswith("✗")
    assert rule == f"{describe(GAME.components.awards['integration'])}."
    assert len(wrap(f"✗ {board.press('enter').reason}.", 78)) <= 3


@pytest.mark.parametrize("size", [size for size in EVERY_SIZE if size[0] >= 120])
@pytest.mark.parametrize("players", [2, 3, 5])
def test_rivals_keep_their_places_in_seat_order(size, players):
    state, places = GAME.new(players=players, seed=1), {}
    for seat in range(players):
        canvas = painted(
            PLUGIN.board(BoardInput(GAME.view(state), tuple(NAMES[:players]), seat, False), None), size
        )
        for rival in set(range(players)) - {seat}:
            assert NAMES[rival] in text_of(canvas, Visit(rival))
            assert places.setdefault(rival, canvas.place_of(Visit(rival))) == canvas.place_of(Visit(rival))
    corners = [(places[seat].y, places[seat].x) for seat in range(players)]
    assert corners == sorted(corners)


def test_a_rivals_awards_are_told_apart():
    rival = village(awards=("ponds", "lawns", "trees", "structures"))
    text = text_of(painted(board_of(table(village(), rival, rival, rival, rival)), (200, 55)), Visit(1))
    assert all(name in text for name in ("Ponds", "Lawns", "Trees", "Struc"))


@pytest.mark.parametrize("look", [Look(), ASCII])
def test_the_portrait_fills_any_area_from_its_smallest_and_shows_no_hand(look):
    ids = list(GAME.components.awards)
    for first in range(0, len(ids), 3):
        board = board_of(table(filled("lawn", awards=ids[first : first + 3] * 2), village()))
        for size in (*board.portrait_sizes(look), (58, 20), (57, 40), (150, 17)):
            canvas = Canvas(*size, look)
            board.paint_portrait(canvas, canvas.area)
            assert canvas.cut == []
            assert "Ann" in str(canvas)
            assert not re.search("point at it|╭ [RYP][●▲◆]", str(canvas))


@pytest.mark.parametrize("size", [(80, 24), (120, 30)])
def test_every_flight_has_both_its_ends_on_a_masked_board(size):
    flown = set()
    for state, move in playthrough(GAME, 2, seed=2):
        before, after = (
            BoardInput(GAME.view(each), ("Ann", "Ben"), state.seat, False)
            for each in (state, GAME.apply(state, move))
        )
        boards = [PLUGIN.board(inputs, None) for inputs in (before, after)]
        for flight in boards[1].flights(before, move):
            assert painted(boards[0], size).place_of(flight.source)
            assert painted(boards[1], size).place_of(flight.destination)
            flown.add(str(move).split()[0])
    assert flown >= {"take", "draw", "place", "discard", "award"}


def test_a_doubled_space_and_enter_leave_the_village_card_alone():
    board = board_of(table(filled(but=("c3",)), village()))
    assert [board.press(key) for key in ("space", "enter")] == [True, True]
    assert [board.press(key) for key in ("space", "down", "enter")][-1] == Play((GAME.parse_move("cover"),))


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
    screen = screen_of(table()).click("Y● & pond")
    assert made(screen) == []
    assert made(screen.click("Y● & pond").click("c3")) == [
        "take yellow-rose-pond",
        "place yellow-rose-pond c3",
    ]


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
    state = table(village(awards=("ponds",)), village(), award_row=("trees", "red-roses", "red-lilacs"))
    text = screen_of(state, Options(running_scores=False)).press("2", "left").text
    assert "+2 per pond" in text
    assert not any(shown in text.replace("+2 per pond", "") for shown in ("Ann: 1", "→ 5", "+2", "+4", " pt"))


def test_finishing_a_solo_game_takes_two_keys():
    screen = screen_of(table(village())).press("e")
    assert made(screen) == []
    match = screen.top.match
    screen.press("enter")
    assert match.over


def test_an_award_is_aimed_at_an_empty_slot_when_covering_gains_nothing():
    mine = village(awards=("red-roses", "red-lilacs", "red-petunias"))
    assert made(screen_of(table(mine, village())).press("5", "enter", "enter"))[1].startswith("award row")


def test_the_prompt_explains_the_number_on_a_card():
    board = board_of(table(village(awards=("ponds",)), village()))
    board.press("2")
    assert plain(board.prompt().lines[-1]).startswith("Red lilac pond: fits 9 spaces, +4 at best.")


def test_the_prompt_describes_a_placing_and_gives_no_order_that_a_lesson_could_contradict():
    board = board_of(table(village("red rose pond"), village(), phase=Phase.PLACE))
    assert plain(board.prompt().lines[0]) == "Placing the red rose pond on b2."


def test_the_list_of_powers_says_whose_they_are():
    board = board_of(table())
    board.press("space")
    assert "village card" in plain(board.prompt().lines[0])


def test_a_narrow_miniature_marks_what_each_award_counts():
    awards = ("red-roses", "ponds", "oak-plantation", "structures", "yellow-lilacs", "polychromatism")
    rival = village(awards=awards, a1="red rose oak oak")
    text = text_of(painted(board_of(table(village(), rival, village())), (120, 30)), Visit(1))
    assert {"R●3", "≈0", "♣0", "#-2", "Y◆0", "★0"} <= set(text.split())


def test_a_miniatures_points_follow_their_own_award():
    rival = village(awards=("ponds", "lawns"), a1="red rose pond")
    assert re.search(
        "Ponds 2  +Lawns -2", text_of(painted(board_of(table(village(), rival)), (120, 30)), Visit(1))
    )
