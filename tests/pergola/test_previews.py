"""Every figure that the board and --plain foretell, against a plain walk of the engine."""

import re
from functools import cache

import pytest

from hedgerow.drawing.board import BoardInput, Play
from hedgerow.games.pergola.board.targets import NamedTarget, TargetKind
from hedgerow.games.pergola.rules import outlook
from hedgerow.games.pergola.rules.moves import END, Swap
from tests.pergola.support import GAME, MIDDLING, PLUGIN, at_action, board_for, play, table
from tests.pergola.test_board import said
from tests.scenes import words
from tests.support import laid_out, playthrough, uniform_move


@cache
def most(state, turn):
    """The best score with which the turn can end, and minus the lanterns then used."""
    if state.turn != turn:
        garden = state.gardens[turn % len(state.gardens)]
        return GAME.scorer.total(garden), -len(garden.arrangement.used_lanterns)
    return max(most(GAME.apply(state, move), turn) for move in GAME.legal_moves(state))


def gain(state, *moves):
    """The most points that can follow the moves, and the fewest lanterns that those need."""
    points, lanterns = most(play(state, *map(str, moves)), state.turn)
    return points - GAME.total(state, state.seat), -lanterns - len(state.garden.arrangement.used_lanterns)


def foretold(text):
    found = re.search(r"([-+]\d+) at best(?: this turn|, using (\d) lantern)", re.sub(r"Tab,[^.]*", "", text))
    return found and (int(found[1]), int(found[2] or 0))


@cache
def positions():
    games = (playthrough(GAME, players, seed, uniform_move) for players, seed in ((1, 1), (2, 2)))
    played = [state for game in games for state, _ in game if not GAME.forced(state)]
    laden = table("lavender+bee", unused="jump swap twin", lavender_leaves=3, large_buttercups=[2, 1])
    # The plain walk is slow with a hoard of lanterns, so one laden garden stands for those.
    return [
        *(state for state in played if len(state.garden.lanterns) < 3),
        laden,
        play(laden, "take 1", "plant lavender", "pair flower", "land bee large 1"),
    ]


def test_every_figure_is_the_most_that_can_follow():
    for state in positions():
        board, now = board_for(state), GAME.total(state, state.seat)
        for move in GAME.legal_moves(state):
            best = gain(state, move)
            at_once = GAME.total(GAME.apply(state, move), state.seat) - now
            assert foretold(PLUGIN.wording.prospect(state, move)) == (best if best[0] != at_once else None)
            board.suggest(move)
            if shown := foretold(said(board)):
                assert shown == best
            else:
                assert (board.prompt().change or 0) == best[0]


def test_a_tools_badge_is_the_most_that_its_turn_can_score():
    for state in [state for state in positions() if state.taken is None][::4]:
        badges = [each for each in words(laid_out(board_for(state))) if each.area.y < 2]
        shown = [
            int(each.text) for each in sorted(badges, key=lambda each: each.area.x) if each.text[0] == "+"
        ]
        assert shown == [gain(state, take)[0] for take in GAME.legal_moves(state)]


def test_enter_gives_up_no_points_without_a_word_and_wastes_no_lantern():
    for state in [state for state in positions() if state.taken is not None]:
        board, best = board_for(state), gain(state)
        prompt = said(board)
        while not isinstance(reply := board.press("enter"), Play):
            pass
        points, lanterns = gain(state, *reply.moves)
        if points < best[0]:
            assert re.search(rf"Tab, [\w ]+: \+{best[0]} at best", prompt)
            assert reply.moves != (END,)
        else:
            assert "Tab," not in prompt
            assert lanterns == best[1] or len(board.cursor.menus) > 1


def test_a_fourth_plant_opens_its_dragonfly_in_the_tools_preview():
    board = board_for(table("red+small", frog="d", hollyhocks={"red": 3}))
    board.suggest(GAME.parse_move("take 3"))
    # A hollyhock alone on its level scores 1, and a large dragonfly 5.
    assert "+6 at best this turn Then frog jump, for a large dragonfly or ladybug." in said(board)
    assert "large dragonfly" in " ".join(each.text for each in words(laid_out(board)))


def test_enter_takes_a_swap_that_gains_rather_than_end_the_turn():
    state = at_action("flutter", unused="swap", hollyhocks={"red": 4})
    assert "your swap lantern can" in said(board_for(state))
    assert board_for(state).press("enter") == Play((Swap("frog-jump"),))
    assert board_for(state).press("space") == Play((END,))
    assert "swap lantern can be used" in said(board_for(state, points=False))
    assert board_for(state, points=False).press("enter") == Play((END,))


def test_enter_ends_the_turn_at_once_if_a_swap_would_gain_nothing():
    board = board_for(at_action("flutter", unused="swap", piles=[[], [], []]))
    assert "Neither a flutter nor a swap gains points" in said(board)
    assert board.press("enter") == Play((END,))


def test_space_does_not_end_the_turn_while_the_prompt_is_about_something_else():
    board = board_for(at_action("flutter", hollyhocks={"red": 4}, butterflies=[1]))
    board.press("tab")
    assert board.press("space") is False


def test_a_puzzles_previews_stop_at_the_items_and_say_so():
    state = table("red+small", frog="d", hollyhocks={"red": 3}, unused="swap")
    board = PLUGIN.board(BoardInput(state, ("Ann", "Ben"), 0, True, foresight=False), None)
    board.suggest(GAME.parse_move("take 3"))
    assert "+1 for the items alone Then frog jump, for a large dragonfly" in said(board)
    state = play(state, "take 1", "plant red", "plant small")
    board = PLUGIN.board(BoardInput(state, ("Ann", "Ben"), 0, True, foresight=False), None)
    assert "Your swap lantern can be used now." in said(board)


def test_a_search_that_is_cut_short_says_so_and_promises_only_what_can_be_had(monkeypatch):
    monkeypatch.setattr(outlook, "MOST_POSITIONS", 20)
    state = table("small+bee", unused="twin", **MIDDLING)
    for take in GAME.legal_moves(state):
        found = re.match(r"\+(\d+) or more", PLUGIN.wording.prospect(state, take))
        assert 0 < int(found[1]) <= gain(state, take)[0]


@pytest.mark.parametrize("caught", [(), ("hollyhocks",)])
def test_nothing_in_a_rivals_garden_is_called_yours(caught):
    state = table(**MIDDLING)
    state = state._replace(gardens=(state.garden, state.gardens[1]._replace(caught=caught)))
    board = board_for(state, seat=1, active=False)
    scene = laid_out(board, (140, 42))
    assert not re.search(r"(?i)\byour?\b", " ".join(each.text for each in words(scene)))
    for _, target in scene.targets:
        board.point(target, click=False)
        assert not re.search(r"(?i)\byour?\b", " ".join([said(board), *board.focus().lines]))
    board.point(NamedTarget(TargetKind.LILY, "a"), click=False)
    assert ("Ben has its hollyhock dragonfly" if caught else "Ben needs 4 more") in said(board)
