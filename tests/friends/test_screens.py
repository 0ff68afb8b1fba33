"""A game by codes on the screen."""

import pytest

from hedgerow.sessions.opening import open_code
from hedgerow.storage.listing import SaveIndex
from hedgerow.tui.screens.board.screen import BoardScreen
from hedgerow.tui.screens.share import MessageScreen
from tests.friends.support import REGISTRY, at_last_move, begin, hands_in, receive, take_turn
from tests.screen import Screen


@pytest.fixture
def hands_shown(monkeypatch):
    """The seats whose cards any frame has been given."""
    shown, redraw = set(), BoardScreen.redraw

    def watched(screen):
        redraw(screen)
        shown.update(hands_in(screen.shown.inputs.view))

    monkeypatch.setattr(BoardScreen, "redraw", watched)
    return shown


def play_a_turn(screen):
    for _ in range(12):
        if isinstance(screen.press("enter").top, MessageScreen):
            return screen.wait_until(lambda: screen.app.clipboard).app.clipboard
    raise AssertionError(screen.text)


def test_a_turn_goes_there_and_back_with_no_frame_showing_the_others_hand(at, hands_shown):
    at("Ann")
    ann = Screen().press("n", "enter").type("Ann").press("enter").type("[b]Ben").press("right", "right")
    message = play_a_turn(ann.click("Start the game"))
    assert message.startswith("Your turn, [b]Ben.")
    assert message.replace("\n", "") in ann.text.replace("\n ", "")
    assert "Waiting for [b]Ben." in ann.press("escape").text
    assert "Undo stops at the last code" in ann.press("enter", "t", "s", "v", "v", "u").text
    assert hands_shown == {0}

    at("Ben")
    hands_shown.clear()
    ben = Screen(pace="slow").paste(message)
    assert "Which player are you?" in ben.text
    assert "Watching Ann's turn" in ben.press("enter").text
    assert [save.state for save in SaveIndex()] == ["your turn"]
    ben.press("right", "right", "right").wait_for("[b]Ben's turn.")
    reply = play_a_turn(ben)
    assert "waiting for Ann" in ben.press("escape", "escape").click("Main menu").press("f").text
    ben.app.copy_to_clipboard("")
    assert ben.press("c").wait_until(lambda: ben.app.clipboard).app.clipboard == reply
    assert reply in ben.press("escape", "enter", "q").app.farewell
    assert hands_shown == {1}

    at("Ann")
    hands_shown.clear()
    assert "cut short" in ann.paste(reply[:-2]).prose
    assert "Ann's turn." in ann.press("escape").paste(reply).press("space").text
    assert "nothing has changed" in ann.paste(message).text
    assert hands_shown == {0}


def test_the_last_mover_is_given_the_final_code_and_the_friend_the_result(at):
    at("Ann")
    session, last = at_last_move("pergola", away="Ann")
    ben = Screen(session)
    ben.call(ben.top.play, [last])
    assert "The game is over. Send this to Ann" in ben.text
    final = ben.wait_until(lambda: ben.app.clipboard).app.clipboard
    assert "final scores" in ben.press("escape").text
    assert "take back" not in ben.text
    assert final in ben.press("q").app.farewell

    at("Ben")
    ann = Screen(open_code(REGISTRY, final, "Ann"), pace="slow")
    assert "Watching Ben's turn" in ann.text
    assert "final scores" in ann.press("space").text


def test_a_contradiction_is_asked_about_on_the_paste_screen(at):
    at("Ann")
    first, replies = take_turn(begin()), []
    for seed in (1, 2):
        at(f"Ben {seed}")
        replies.append(take_turn(receive(first, "Ben"), seed))
    at("Ann")
    receive(replies[0])
    screen = Screen().press("f", "p").paste(replies[1]).press("enter")
    assert "differs at Ben's turn 1" in screen.prose
    assert "Both games are kept" in screen.press("y", "space").text
    assert len(list(SaveIndex())) == 2


def test_the_menus_other_games_lead_to_the_list_of_friends():
    for _ in range(3):
        begin()
    assert "Friends elsewhere" in Screen().wait_for("2 more games").press("6").text.split("\n")[0]
