"""Every figure that the board and --plain foretell, against a plain walk of the engine."""

import re
from functools import cache

from hedgerow.drawing.board import BoardInput, Play
from hedgerow.drawing.text import plain
from hedgerow.games.village_green.board.targets import SupplySpot, Zone
from hedgerow.games.village_green.rules.moves import Cover, Place, PlaceAward, TakeAward, TakeGreen
from hedgerow.games.village_green.rules.state import Phase
from tests.scenes import words
from tests.support import laid_out, playthrough, prompt_rows
from tests.village_green.boards import board_of, text_of
from tests.village_green.tables import GAME, PLUGIN, filled, play, table, village


def said(board):
    return " ".join(map(plain, board.prompt().lines))


def endings(state, card, covered=False):
    """Each way to play the card and draw nothing unseen: the score, and whether it covered a card."""
    for move in GAME.legal_moves(state):
        if isinstance(move, PlaceAward):
            over = state.village.awards[move.slot]
        elif isinstance(move, Place) and move.card is card:
            over = state.village.greens[move.space] and state.phase is not Phase.COVER_PLACE
        elif isinstance(move, TakeAward):
            over = False
        else:
            continue
        after = GAME.apply(state, move)
        if after.turn == state.turn:
            yield from endings(after, card, covered or bool(over))
        else:
            yield GAME.total(after, state.seat), covered or bool(over)


def figures(state, *moves, card):
    """The most that covers nothing, if there is such a way, and then the most of all if that is more."""
    now = GAME.total(state, state.seat)
    ends = [(total - now, covered) for total, covered in endings(play(state, *map(str, moves)), card)]
    free = sorted(points for points, covered in ends if not covered)[-1:]
    return list(dict.fromkeys([*free, *sorted(points for points, _ in ends)[-1:]])), free


def numbers(text):
    return [int(each) for each in re.findall(r"[-+]\d+", text)]


@cache
def positions():
    games = (playthrough(GAME, players, seed) for players, seed in ((1, 1), (2, 2), (2, 3), (3, 4), (1, 5)))
    return [state for game in games for state, _ in game]


def takes(state):
    for move in GAME.legal_moves(state):
        if isinstance(move, TakeGreen | TakeAward):
            yield move, move.card if isinstance(move, TakeGreen) else move.award


def test_every_card_on_offer_gives_the_most_that_can_follow_and_says_if_that_covers():
    for state in positions()[::3]:
        board = board_of(state)
        for move, card in takes(state):
            expected, free = figures(state, move, card=card)
            spoken = PLUGIN.wording.prospect(board.inputs.view, move)
            assert numbers(spoken) == expected
            assert ("by covering" in spoken) == (expected != free)
            board.suggest(move)
            assert len(prompt_rows(board)) <= (2 if isinstance(move, TakeGreen) else 3)
            assert spoken.removeprefix("this card: ") in said(board) or expected == free == [0]


def test_a_cards_badge_is_what_it_brings_uncovering_and_is_marked_if_covering_does_better():
    for state in [state for state in positions() if state.phase is Phase.ACTION][::8]:
        board = board_of(state)
        scene = laid_out(board, (140, 42))
        for move, card in takes(state):
            expected, free = figures(state, move, card=card)
            board.suggest(move)
            place = scene.place_of(board.cursor.at)
            row = place.y - 1 if isinstance(move, TakeGreen) else place.bottom - 1
            badge = " ".join(
                each.text
                for each in words(scene)
                if each.area.y == row and place.x <= each.area.x < place.right
            )
            assert numbers(badge) in (expected, expected[:1]) or expected == [0]
            assert ("*" in badge or "cover" in badge) == (expected != free)


def test_a_green_says_what_cover_would_add_less_the_village_card():
    told = 0
    # Random play spends the village card at once, so it is turned back.
    solo = [state for state in positions() if state.solo and state.phase is Phase.ACTION]
    fresh = [state._replace(villages=(state.village._replace(face_up=True),)) for state in solo]
    for state in [state for state in fresh if Cover() in GAME.legal_moves(state)]:
        board = board_of(state)
        for move, card in takes(state):
            if isinstance(move, TakeGreen):
                board.suggest(move)
                plainly, covering = (figures(state, *first, move, card=card)[0] for first in ((), ["cover"]))
                better = covering[-1:] if max(covering, default=0) > max([0, *plainly]) else []
                assert numbers(said(board).partition("With Cover")[2]) == better
                told += bool(better)
    assert told


def test_enter_covers_nothing_while_there_is_an_empty_place_but_says_what_covering_gives():
    for state in [state for state in positions() if state.phase in (Phase.PLACE, Phase.AWARD)]:
        board = board_of(state)
        prompt, reply = said(board), board.press("enter")
        if isinstance(reply, Play):
            (move,), mine = reply.moves, state.village
            rivals = [
                each
                for each in GAME.legal_moves(state)
                if type(each) is type(move)
                if getattr(each, "card", None) is getattr(move, "card", None)
            ]
            under = {
                each: mine.greens[each.space] if state.award is None else mine.awards[each.slot]
                for each in rivals
            }
            now = GAME.total(state, state.seat)
            gains = {each: GAME.total(GAME.apply(state, each), state.seat) - now for each in rivals}
            assert under[move] is None or all(under.values())
            most = max((gains[each] for each in rivals if under[each]), default=gains[move])
            assert (f"gives {most:+}." in prompt) == (most > gains[move] and not under[move])


def test_an_award_that_only_gains_by_covering_ones_own_says_so():
    # Three empty spaces cost Tasteful Floral Displays 3 each.
    state = table(village(awards=("tasteful-displays",)), village())
    board = board_of(state)
    board.press("5")
    assert "+0, or +9 by covering a card" in said(board)
    assert "+0, cover +9" in text_of(laid_out(board, (120, 30)), SupplySpot(Zone.AWARD_ROW, 0))
    board = board_of(play(state, "take award ponds"))
    assert "Covering the card on column a gives +9." in said(board)
    assert board.press("enter") != Play((PlaceAward(0),))


def test_each_use_of_the_village_card_names_its_cost():
    state = table(filled(but=["a1"]), village())
    assert "gave up 1 point" in said(board_of(play(state, "cover")))
    board = board_of(state)
    board.press("f")
    assert "gives up 1 point" in said(board)


def test_finishing_says_what_could_still_be_gained():
    # The pond in the row would score its own 2 on the one empty space.
    for row, warning in (("red rose pond", ["2"]), ("red rose oak oak", [])):
        board = board_of(table(filled(but=["a1"], hand="lawn", face_up=False), row=row, award_row=("lawns",)))
        board.press("e")
        assert re.findall(r"could still gain (\d+)", said(board)) == warning


def test_nothing_in_a_rivals_village_is_called_yours():
    view = GAME.view(positions()[60], 0)
    board = PLUGIN.board(BoardInput(view, ("Ann", "Ben"), len(view.villages) - 1, False), None)
    scene = laid_out(board, (140, 42))
    assert not re.search(r"(?i)\byour?\b", " ".join(each.text for each in words(scene)))
    for _, target in scene.targets:
        board.point(target, click=True)
        assert not re.search(r"(?i)\byour?\b", " ".join([said(board), *board.focus().lines]))
