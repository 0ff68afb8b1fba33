"""The cursor: what keys and the mouse can reach, and what the board says about it."""

import copy
import random
import statistics

import pytest

from hedgerow.bots.outcomes import outcomes
from hedgerow.drawing.board import ARROWS, Play, Refuse, Visit
from hedgerow.drawing.palette import Look
from hedgerow.drawing.text import plain, wrap
from hedgerow.games.pergola.board.targets import NamedTarget, Perch, TargetKind
from tests.pergola.support import GAME, MIDDLING, TALLEST, at_action, board_for, play, table
from tests.support import laid_out, painted

TOPICS = {
    *("hollyhocks", "magnolias", "buttercups", "lavender", "butterflies", "ladybugs", "bees", "dragonflies"),
    *("honey", "tools", "flutter", "bird-flight", "frog-jump", "water-drip", "leaves", "pond", "cascade"),
    *(f"pot:{pot}" for pot in ("butterflies", "ladybugs", "lanterns", "leaves")),
    *(f"bonus:{bonus}" for bonus in ("dragonflies", "honey", "insect-sets")),
    *(f"lantern:{lantern}" for lantern in ("drip", "twin", "swap")),
}


def sample(players=2, seed=0):
    state, rng = GAME.new(players, seed), random.Random(seed)
    while not GAME.is_over(state):
        yield state
        state = GAME.apply(state, rng.choice(GAME.legal_moves(state)))


def said(board):
    return " ".join(map(plain, board.prompt().lines)).replace("\u00a0", " ")


def plays_by_keys(state):
    """All that arrows, Tab, Enter and Space can play. Looking round is left out."""
    pending, seen, plays = [board_for(state).cursor], set(), set()
    while pending:
        cursor = pending.pop()
        for key in (*ARROWS, "tab", "enter", "space"):
            moved = copy.copy(cursor)
            reply = moved.press(key)
            where = (moved.tab, moved.opened and moved.opened.target, moved.index)
            if isinstance(reply, Play):
                plays.add(reply.moves)
            elif moved.menu and where not in seen:
                seen.add(where)
                pending.append(moved)
    return plays


def after(state, moves):
    """As the table plays: a step with one outcome is made for the player."""
    for move in moves:
        state = GAME.apply(state, move)
    while not GAME.is_over(state) and state.taken is not None and (move := GAME.forced(state)):
        state = GAME.apply(state, move)
    return state


def outcomes_by_keys(start):
    pending, seen, ends = [start], set(), set()
    while pending:
        state = pending.pop()
        for moves in plays_by_keys(state):
            reached = after(state, moves)
            if (key := GAME.key(reached)) in seen:
                continue
            seen.add(key)
            if reached.turn == start.turn:
                pending.append(reached)
            else:
                ends.add(key)
    return ends


SMALL = {"hollyhocks": {"red": 2}, "butterflies": [1], "magnolias": [1], "large_buttercups": [2, 1]}


@pytest.mark.parametrize(
    "state",
    [
        *[state for state in sample() if state.taken is None][3:20:4],
        play(table("red+butterfly", unused="twin swap", **SMALL), "take 1"),
        play(table("lavender+bee", unused="twin drip", lavender_leaves=1, drops="a b", **SMALL), "take 4"),
        play(table("double+ladybug", unused="jump", frog="e", **SMALL), "take 3"),
    ],
)
def test_every_outcome_of_a_turn_can_be_reached_by_keys(state):
    assert outcomes_by_keys(state) == {GAME.key(outcome.state) for outcome in outcomes(GAME, state)}


def middle(area):
    return area.x + area.width // 2, area.y + area.height // 2


def test_the_mouse_reaches_all_that_enter_does():
    for state in list(sample(seed=3))[::3]:
        cursor = board_for(state).cursor
        scene = laid_out(board_for(state))
        on_top = {scene.target_at(x, y) for area, _ in scene.targets for x, y in (area[:2], middle(area))}
        for option in cursor.menu.options:
            if option.target and not option.shut:
                assert option.target in on_top
                reply = copy.copy(cursor).point(option.target, click=True)
                assert reply == (True if option.then else Play(option.moves))


def test_a_tip_puts_the_cursor_where_enter_makes_just_that_move():
    for state in list(sample(seed=5))[::3]:
        for move in GAME.legal_moves(state):
            board = board_for(state)
            board.suggest(move)
            assert said(board)
            assert board.press("enter") == Play((move,))


def test_a_usual_turn_takes_five_keys():
    state, rng, keys = GAME.new(2, 8), random.Random(8), [0] * 30
    while not GAME.is_over(state):
        board, reply = board_for(state), None
        while not isinstance(reply, Play):
            keys[state.turn] += 1
            reply = board.press(rng.choice([o.key for o in board.cursor.offer.options if o.key.isdigit()]))
        state = after(state, reply.moves)
    assert statistics.median(keys) <= 5


def test_every_prompt_fits_two_rows():
    for state in sample(seed=2):
        board = board_for(state)
        for key in ("right", "down", "tab", "right", "down"):
            assert 0 < sum(len(wrap(line, 78)) for line in board.prompt().lines) <= 2
            board.press(key)


def test_a_placement_shows_its_change_in_points():
    board = board_for(play(table("blue+butterfly", hollyhocks={"red": 4}), "take 1"))
    assert board.prompt().change == 2 + 3
    assert "hollyhocks +2" in said(board)
    assert "butterflies +3" in said(board)
    assert "+5" in str(painted(board))


def test_no_points_show_at_a_table_without_them():
    for state in (table(**MIDDLING), play(table("blue+butterfly", **MIDDLING), "take 4")):
        board = board_for(state, points=False)
        assert board.prompt().change is None
        assert not any(f"+{digit}" in said(board) + str(painted(board, (140, 42))) for digit in range(10))
        assert "hollyhocks 1" not in str(painted(board))


def test_a_shut_lily_says_what_is_missing():
    board = board_for(at_action("jump", frog="d", hollyhocks={"red": 3}))
    assert "4 hollyhocks   3" in str(painted(board))
    board.press("up")
    assert "but you need 1 more" in said(board)
    assert board.press("enter") == Refuse("lily A needs 4 hollyhocks, and you are 1 short")


def test_a_click_on_what_is_not_legal_names_the_rule():
    board = board_for(at_action("jump", frog="d"))
    assert "shares no side" in board.point(NamedTarget(TargetKind.LILY, "g"), click=True).reason
    board = board_for(play(table("butterfly+small", **MIDDLING), "take 1", "plant small"))
    assert "no free space" in board.point(Perch("butterfly", 2), click=True).reason


def test_honey_shows_how_far_the_next_pot_is():
    board = board_for(table(**MIDDLING))
    assert "next pot: 3/4 bees" in str(painted(board))
    assert "next pot: 3/4 bees" in str(painted(board, look=Look(colours="none")))


def test_a_lantern_shows_when_it_can_be_used_and_one_key_declines_it():
    state = play(at_action("jump", unused="jump"), "jump b")
    assert "jump!" not in str(painted(board_for(state)))
    board = board_for(play(state, "land bee loose"))
    assert "jump!" in str(painted(board))
    assert board.press("space") == Play((GAME.parse_move("end"),))


@pytest.mark.parametrize(
    ("state", "decline", "use"),
    [
        (play(table("bee+red", unused="twin"), "take 4", "land bee loose"), "pass", "twin bee loose"),
        (play(at_action("jump", unused="jump"), "jump b", "land bee loose"), "end", "jump e"),
        (
            play(at_action("drip", unused="drip"), "drip start to c", "land bee loose"),
            "end",
            "drip start to a",
        ),
    ],
)
@pytest.mark.parametrize("points", [True, False])
def test_enter_keeps_a_lantern_that_would_gain_nothing_and_its_digit_uses_it(state, decline, use, points):
    assert board_for(state, points=points).press("enter") == Play((GAME.parse_move(decline),))
    assert board_for(state, points=points).press("1") == Play((GAME.parse_move(use),))


def test_enter_uses_a_lantern_that_gains_points():
    state = play(table("bee+red", unused="twin", large_buttercups=[0]), "take 4", "land bee large 0")
    assert board_for(state).press("enter") == Play((GAME.parse_move("twin bee large 1"),))


def test_a_lily_or_a_pool_is_chosen_by_its_name_or_its_place_in_line():
    pond, cascade = at_action("jump"), at_action("drip")
    for state, key, move in (
        (pond, "e", "jump e"),
        (pond, "G", "jump g"),
        (pond, "3", "jump e"),
        (cascade, "A", "drip start to a"),
        (cascade, "2", "drip start to b"),
    ):
        assert board_for(state).press(key) == Play((GAME.parse_move(move),))
    assert "needs 4 hollyhocks" in board_for(pond).press("A").reason


def test_picking_a_tool_says_what_its_action_offers():
    board = board_for(table(frog="d", hollyhocks={"red": 4}))
    board.suggest(GAME.parse_move("take 3"))
    assert "Then frog jump, for a large dragonfly or ladybug." in said(board)


def test_solo_marks_the_rightmost_other_tool_as_leaving():
    board = board_for(table(players=1))
    assert "Discards tool 4" in said(board)
    board.press("left")
    assert "Discards tool 3" in said(board)
    assert str(painted(board)).splitlines()[0].index("✗") // 20 == 2
    assert "Discards" not in said(board_for(table(players=2)))


def test_escape_leaves_a_flutter_half_made_and_then_is_the_tables():
    board = board_for(at_action("flutter", hollyhocks={"red": 4}, butterflies=[1]))
    assert [board.press(key) for key in ("enter", "escape", "escape")] == [True, True, False]


def test_enter_ends_the_turn_when_every_flutter_would_lose_points_and_an_arrow_finds_them():
    board = board_for(at_action("flutter", hollyhocks={"red": 2}, butterflies=[0, 1]))
    assert board.press("enter") == Play((GAME.parse_move("end"),))
    board.press("down")
    assert board.press("enter") == Play((GAME.parse_move("flutter butterfly 2 to 1"),))


def test_a_rivals_garden_can_only_be_looked_at():
    board = board_for(table(**MIDDLING), seat=1, active=False)
    assert "hollyhocks 0" in str(painted(board))
    assert not any(isinstance(board.press(key), Play) for key in ("right", "enter", "space", "1"))
    assert board.point(NamedTarget(TargetKind.TOOL, "1"), click=True) is True


@pytest.mark.parametrize("size", [(80, 24), (140, 42)])
def test_all_that_is_drawn_has_a_topic(size):
    board = board_for(table(**TALLEST), active=False)
    for _, target in laid_out(board, size).targets:
        if isinstance(target, Visit):
            continue
        board.point(target, click=False)
        assert board.focus().topic in {*TOPICS, "turn"}
        assert board.focus().lines


def test_the_arrows_reach_every_topic():
    board = board_for(table(**TALLEST))
    board.press("tab")
    pending, topics, seen = [board.cursor], set(), set()
    while pending:
        cursor = pending.pop()
        topics.add(board.notes.on(cursor.target).topic)
        for arrow in ARROWS:
            (moved := copy.copy(cursor)).press(arrow)
            if moved.target not in seen:
                seen.add(moved.target)
                pending.append(moved)
    assert topics == TOPICS
