"""The cursor and the drawing."""

import copy
import re
from collections import deque
from functools import cache
from itertools import product

import pytest

from hedgerow.drawing.board import BoardInput, Play, Refuse, Visit
from hedgerow.drawing.geometry import Rect
from hedgerow.drawing.scene import Finish, Mark
from hedgerow.drawing.sizes import SpriteSizes
from hedgerow.drawing.text import plain, wrap
from hedgerow.games.village_green.board.targets import CELLS, CORNER, SupplySpot, VillageCell, Zone
from hedgerow.games.village_green.rules.state import Phase
from hedgerow.games.village_green.wording.awards import describe, titles
from hedgerow.match.match import Match
from hedgerow.match.seats import Options, parse_seats
from hedgerow.sessions.game import GameSession
from hedgerow.tui.screens.review.move_marks import with_moves_marked
from tests.scenes import pieces
from tests.screen import Screen
from tests.support import EVERY_SIZE, PAINTERS, SIZES, laid_out, playthrough
from tests.village_green.boards import (
    BADGES,
    NAMES,
    board_of,
    check,
    fits,
    numbers_in,
    pictured,
    points_in,
    text_of,
)
from tests.village_green.tables import GAME, PLUGIN, filled, table, village


def screen_of(state, options=None, **screen):
    match = Match(GAME, parse_seats(NAMES[: len(state.villages)]), state, options)
    match.lift_curtain()
    return Screen(GameSession(PLUGIN, match), **screen)


def made(screen):
    return [str(step.move) for step in screen.top.match.steps]


def reachable(state, size):
    """Every move that arrows, Tab, Enter, Space and Escape can make."""
    board = board_of(state)
    laid_out(board, size)
    start = board.cursor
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


@pytest.mark.parametrize(("players", "size"), [(1, (80, 24)), (3, (120, 30))])
def test_every_legal_move_can_be_reached_without_shortcuts(players, size):
    states = [state for state, _ in playthrough(GAME, players, seed=2)]
    assert {Phase.OPENING, Phase.PLACE, Phase.STRUCTURE_DRAW} <= {state.phase for state in states[:16]}
    for state in states[:16]:
        assert reachable(state, size) == set(GAME.legal_moves(state))


def test_a_suggested_move_is_what_enter_then_makes():
    for state, _ in list(playthrough(GAME, 2, seed=5))[::3]:
        for move in GAME.legal_moves(state):
            board = PLUGIN.board(
                BoardInput(GAME.view(state, state.seat), ("Ann", "Ben"), state.seat, True), None
            )
            board.suggest(move)
            assert board.press("enter") == Play((move,))


@cache
def stages(players):
    """An empty, a middling and a full village, and then one of each later step of a turn."""
    states = [state for state, _ in playthrough(GAME, players, seed=players)]
    full = filled("yellow lilac birch willow", awards=list(GAME.components.awards)[-6:])
    steps = {state.phase: state for state in states}
    return [states[0], states[len(states) // 2], table(*[full] * players), *steps.values()]


@pytest.mark.parametrize("size", [*EVERY_SIZE, (119, 50), (200, 25), (260, 70)])
def test_nothing_is_cut_off_wherever_the_cursor_is(size):
    for players, painter in product((1, 2, 5), PAINTERS):
        for number, state in enumerate(stages(players)):
            if number > 2 and painter != PAINTERS[players % 3]:
                continue
            board = board_of(state)
            scene = laid_out(board, size, painter)
            check(scene)
            assert NAMES[state.seat] in text_of(scene, CORNER)
            for _, target in scene.targets[number :: 5 if size == (80, 24) else 29]:
                board.point(target, click=False)
                board.press("tab")
                assert fits(board, size, painter)


@pytest.mark.parametrize("size", EVERY_SIZE)
def test_every_award_shows_all_its_points_on_a_column_on_a_row_and_on_offer(size):
    for number, award in enumerate(GAME.components.awards.values()):
        mine = filled(awards=(award.id, None, None, award.id))
        view = GAME.view(table(mine, village(), award_row=(award.id, "ponds", "lawns")), 0)
        scene = laid_out(
            PLUGIN.board(BoardInput(view, ("Ann", "Ben"), 0, False), None), size, PAINTERS[number % 3]
        )
        check(scene)
        for target in (VillageCell(1, 0), VillageCell(0, 1), SupplySpot(Zone.AWARD_ROW)):
            text = text_of(scene, target)
            assert points_in(award) <= numbers_in(text), award.id
            assert size[0] < 120 or any(title in text for title in titles(award)), award.id


def test_a_table_says_what_its_rows_are_where_there_is_room():
    scene = laid_out(
        board_of(table(village(awards=("lawns",)), village(), award_row=("structures",))), (120, 30)
    )
    for target in (VillageCell(1, 0), SupplySpot(Zone.AWARD_ROW)):
        assert "0 1 2 3 score -2 +1" in text_of(scene, target)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("painter", PAINTERS)
def test_every_green_is_pictured_as_what_it_is_and_is_named(size, painter):
    greens = list(dict.fromkeys(GAME.components.greens))
    for first in range(0, len(greens), 9):
        nine = (greens * 2)[first : first + 9]
        view = GAME.view(table(village()._replace(greens=tuple(nine)), village()), 0)
        scene = laid_out(PLUGIN.board(BoardInput(view, ("Ann", "Ben"), 0, False), None), size, painter)
        check(scene)
        for space, card in enumerate(nine):
            cell = VillageCell.of_space(space)
            assert pictured(scene, cell) == card.name.split("-")
            assert str(card.flower or "lawn") in text_of(scene, cell)
            assert painter == "pixels" or all(word in text_of(scene, cell) for word in card.name.split("-"))


@pytest.mark.parametrize("painter", PAINTERS)
def test_every_green_is_whole_on_the_narrowest_card_of_all(painter):
    for card in dict.fromkeys(GAME.components.greens):
        board = board_of(table(village(a1=card.name), village()))
        scene = board.lay_out_portrait(Rect(0, 0, 38, 19), SpriteSizes(board.art, painter))
        check(scene)
        assert pictured(scene, VillageCell(1, 1)) == card.name.split("-")


@pytest.mark.parametrize("size", [(80, 24), (120, 30), (200, 55)])
def test_a_scene_is_the_same_whatever_the_hidden_cards_are(size):
    scenes = [
        laid_out(board_of(table(village(), village(hand), deck=hand, award_deck=awards)), size, "pixels")
        for hand, awards in (
            ("lawn, lawn, lawn", ["forestry"]),
            ("red rose pond, red lilac pond, lawn", ["consistency"]),
        )
    ]
    assert scenes[0] == scenes[1]


def test_a_spent_village_card_is_muted_and_says_so():
    for face_up, finish in ((True, Finish.SOLID), (False, Finish.SPENT)):
        scene = laid_out(board_of(table(village(face_up=face_up), village())))
        assert [each.finish for each in pieces(scene, "village-3")] == [finish]
        assert ("face down" in text_of(scene, CORNER)) != face_up


def test_a_cursor_move_changes_only_the_two_spaces_and_their_awards():
    board = board_of(table(village(awards=("ponds", "lawns", "trees")), village(), phase=Phase.PLACE))
    board.press("1")
    board.press("A")
    before = laid_out(board)
    board.press("right")
    changed = set(before.items) ^ set(laid_out(board).items)
    cells = {cell for cell in CELLS for item in changed if item.box.within(before.place_of(cell))}
    assert cells == {VillageCell(1, 0), VillageCell(1, 1), VillageCell(2, 1)}
    assert all(any(item.box.within(before.place_of(cell)) for cell in cells) for item in changed)
    assert [item.box for item in before.items if isinstance(item, Mark)] == [
        before.place_of(VillageCell(1, 1))
    ]


def test_each_space_shows_a_key_that_moves_the_card_there():
    state = table(village(c3="lawn"), village(), phase=Phase.PLACE)
    assert "[" not in text_of(laid_out(board_of(table())))
    board = board_of(state)
    board.point(CORNER, click=False)
    scene = laid_out(board)
    for space, key in enumerate("ABCDEFGHI"):
        assert f"[{key}]" in text_of(scene, VillageCell.of_space(space))
    # G and H, whose small letters are the log and an arrow.
    for key, name in (("G", "a3"), ("H", "b3")):
        assert made(screen_of(state).press("1", key, "enter")) == [f"place red-rose-pond {name}"]


def test_an_awards_title_is_given_under_the_cursor():
    for award, phase in product(GAME.components.awards.values(), (Phase.ACTION, Phase.STRUCTURE_DRAW)):
        board = board_of(table(award_row=(award.id,), phase=phase))
        board.press("5")
        assert titles(award)[0] in plain(board.prompt().lines[0])


def test_the_rule_under_the_cursor_is_whole_even_beside_a_refusal():
    for award in GAME.components.awards.values():
        rule = describe(award)
        for phase in (Phase.ACTION, Phase.PLACE):
            board = board_of(table(filled(awards=(award.id,)), village(), phase=phase))
            board.point(VillageCell(1, 0), click=False)
            assert rule in plain(board.prompt().lines[-1])
            assert fits(board, (80, 24), "blocks")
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
        canvas = laid_out(
            PLUGIN.board(BoardInput(GAME.view(state), tuple(NAMES[:players]), seat, False), None), size
        )
        for rival in set(range(players)) - {seat}:
            assert NAMES[rival] in text_of(canvas, Visit(rival))
            assert places.setdefault(rival, canvas.place_of(Visit(rival))) == canvas.place_of(Visit(rival))
    corners = [(places[seat].y, places[seat].x) for seat in range(players)]
    assert corners == sorted(corners)


@pytest.mark.parametrize("painter", PAINTERS)
def test_a_rivals_awards_are_told_apart(painter):
    rival = village(awards=("ponds", "lawns", "trees", "structures"))
    scene = laid_out(board_of(table(village(), rival, rival)), (200, 55), painter)
    assert re.search("awards(:| for) ponds, lawns, trees(,| and) structures", text_of(scene, Visit(1)))


def test_a_rivals_greens_are_pictures_or_whole_words_or_else_only_counted():
    rival = village(awards=("ponds",), a1="red rose oak oak", c3="yellow petunia pond")

    def miniature(players, size, painter):
        scene = laid_out(board_of(table(village(), *[rival] * (players - 1))), size, painter)
        return " ".join(pictured(scene, Visit(1))), text_of(scene, Visit(1))

    both = "red rose oak oak yellow petunia pond"
    assert miniature(3, (120, 30), "pixels") == (both, "Ben 3 points R Y awards: ponds")
    assert miniature(2, (160, 35), "blocks") == (both, "Ben 3 points R Y 1 award for ponds")
    for painter in ("pixels", "blocks"):
        features, text = miniature(2, (120, 30), painter)
        assert features == "oak oak pond" and re.search("red rose (empty ){7}yellow petunia", text)
    assert miniature(5, (120, 30), "blocks") == ("", "Ben 3 points 2 greens, 1 award for ponds")


@pytest.mark.parametrize("painter", PAINTERS)
def test_the_portrait_fills_any_area_from_its_smallest_and_shows_no_hand(painter):
    ids, sizes = list(GAME.components.awards), SpriteSizes(board_of(table()).art, painter)
    for first in range(0, len(ids), 3):
        awards = ids[first : first + 3] * 2
        board = board_of(table(filled("lawn", awards=awards), village()))
        for size in (*board.portrait_sizes(sizes), (39, 20), (54, 30), (57, 40), (150, 18)):
            scene = board.lay_out_portrait(Rect(3, 2, *size), sizes)
            check(scene)
            assert ("Ann" if size[0] >= 55 else "Market Foxby") in text_of(scene, CORNER)
            assert all(scene.place_of(cell) for cell in CELLS)
            assert [pictured(scene, VillageCell.of_space(space)) for space in range(9)] == [["lawn"]] * 9
            assert first < 12 or not pieces(scene, *BADGES)
            for slot, award in enumerate(GAME.components.awards[each] for each in awards):
                text = text_of(scene, VillageCell.of_slot(slot))
                assert points_in(award) <= numbers_in(text) or any(title in text for title in titles(award))


def test_three_of_the_narrowest_portrait_fit_the_ending():
    board = board_of(table())
    across, down = board.portrait_sizes(SpriteSizes(board.art, "blocks"))[0]
    assert across <= 38 and down <= 20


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
            assert laid_out(boards[0], size).place_of(flight.source)
            assert laid_out(boards[1], size).place_of(flight.destination)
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
    screen.click("no match")
    assert "shares neither colour nor type with the purple lilac below" in screen.prose
    assert made(screen) == []


def test_the_mouse_picks_a_card_with_one_click_and_takes_it_with_another():
    screen = screen_of(table()).click("yellow rose, pond")
    assert made(screen) == []
    assert made(screen.click("yellow rose, pond").click("c3")) == [
        "take yellow-rose-pond",
        "place yellow-rose-pond c3",
    ]


def test_an_awards_arithmetic_shows_under_the_cursor():
    mine = village(awards=("birch-plantation",), a1="red lilac birch willow", a2="red rose birch birch")
    screen = screen_of(table(mine, village()), size=(140, 42)).click("per willow")
    assert "4 points now, from 3 birches x 2, 1 willow x -2" in screen.prose


def test_the_end_is_announced_before_and_after_it_is_triggered():
    screen = screen_of(table(village(), village(), village(), deck="lawn"))
    assert "This begins the last round!" in screen.text
    assert "Last round: Ben and Cy still to play." in screen.press("enter").text


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("rivals", [0, 1])
def test_the_list_of_powers_hides_no_green(size, rivals):
    screen = screen_of(table(filled("purple lilac structure", but=("c3",)), *[village()] * rivals), size=size)
    before = screen.text.count("purple lilac")
    assert "Refresh the awards" in screen.press("space").text
    assert screen.text.count("purple lilac") == before == 8


def test_hidden_scores_hide_previews_too():
    state = table(village(awards=("ponds",)), village(), award_row=("trees", "red-roses", "red-lilacs"))
    text = screen_of(state, Options(running_scores=False)).press("2", "left").text
    assert "+2 per pond" in text
    assert not any(
        shown in text.replace("+2 per pond", "") for shown in ("Ann: 1", "→ 5", "+2", "+4", " point")
    )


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


def test_a_reviews_label_leaves_no_stray_letters_on_a_card():
    board = board_of(table(village("red rose pond", a1="lawn"), village(), phase=Phase.PLACE))
    moves = [GAME.parse_move(f"place red-rose-pond {space}") for space in ("a1", "c3")]
    scene = with_moves_marked(laid_out(board), PLUGIN, board.inputs, *moves)
    assert text_of(scene, VillageCell(1, 1)) == "✗ played lawn"
