"""The help browser, and `?` from every place on both boards."""

import asyncio

import pytest
from textual import events
from textual.app import App

from hedgerow.cli.options import registry_for
from hedgerow.drawing.board import BoardInput
from hedgerow.engine.progress import unwatched
from hedgerow.games.village_green.wording.pieces import green_words
from hedgerow.help.passages import Flag, note
from hedgerow.match.seats import parse_seats
from hedgerow.sessions.game import GameSession
from hedgerow.sessions.puzzle_sources import rung
from hedgerow.tui.screens.help import HelpScreen
from hedgerow.tui.screens.menu import MenuScreen
from hedgerow.tui.screens.review.screen import open_review
from tests.help.reading import NAMES, ODD_TITLE
from tests.screen import Screen, at_table
from tests.support import SIZES, painted, play_on, playthrough, plugin_of, sit


def browser(game="village-green", **screen):
    return Screen(**screen).press("?", *["down"] * NAMES.index(game), "enter")


def showing(screen):
    return screen.top.page.topic.name


def test_the_menu_opens_either_games_help_and_escape_returns():
    screen = Screen().press("?", "down", "enter")
    assert "Pergola  rules and help" in screen.text
    assert isinstance(screen.press("escape").top, MenuScreen)


def test_the_arrows_walk_the_whole_contents():
    screen, seen = browser("pergola"), []
    for topic in screen.top.manual.contents:
        assert f"► {topic.title}" in screen.text
        seen.append(showing(screen))
        screen.press("down")
    assert showing(screen) == seen[-1] == "credits"


def test_search_shows_the_page_as_you_type_and_escape_clears_it():
    screen = browser().type("/lil")
    assert showing(screen) == "flowers"
    screen.press("ctrl+u").type("can a lawn go on top?")
    assert showing(screen) == "lawns"
    assert screen.cut == []
    assert showing(screen.press("escape")) == "overview"


def test_a_search_that_finds_nothing_says_what_might():
    screen = browser("pergola").paste("ladyship").press("down", "enter", "tab")
    assert "Nothing found" in screen.text
    assert "ladybugs" in screen.text


def test_the_answer_and_its_passage_show_without_scrolling():
    screen = browser("pergola").paste("can I skip the frog jump")
    rows = screen.text.split("\n")
    assert "Can I skip the frog jump? (ruling)" in rows[3]
    assert "No. The frog must jump" in rows[4]
    screen.wait_for("A bird flight, a frog jump")
    assert screen.cut == []
    assert "must jump" not in screen.press("escape").text


def test_tab_and_enter_follow_a_link_and_escape_retraces_it():
    screen = browser().press("tab", "tab")
    before = screen.text
    assert showing(screen.press("enter")) == "placing"
    assert screen.press("escape").text == before


def test_tab_reaches_every_award_of_the_catalogue():
    screen, reached = browser().paste("all the awards"), set()
    for _ in range(30):
        reached.add(link := screen.press("tab").top.page.link)
    assert sum(name.startswith("award:") for name in reached) == 30
    assert showing(screen.press("enter")) == link


def test_the_mouse_is_enough():
    screen = browser().click("Scoring")
    assert "total" not in screen.text
    screen.mouse(40, 12, *[events.MouseScrollDown] * 30)
    assert "total" in screen.text
    assert showing(screen.click("The game in brief").click("discard")) == "discarding"
    assert showing(screen.click("Esc back")) == "overview"
    assert isinstance(screen.click("Esc close").top, MenuScreen)


@pytest.mark.parametrize("game", NAMES)
def test_the_game_in_brief_is_one_screen(game):
    screen = browser(game)
    assert "wins." in screen.text
    assert screen.top.page.max_scroll_y == 0


def test_text_can_be_selected_and_the_scrollbar_dragged():
    screen = browser().click("Scoring")
    x, y = screen.find("rules and help")[0] + 20, 3
    words = screen.text.split("\n")[y][x : x + 10]
    screen.mouse(x, y, events.MouseDown).mouse(x + 9, y, events.MouseMove, events.MouseUp)
    assert screen.app.clipboard == words
    screen.wait_for("Asked the terminal to copy").call(screen.app.clear_notifications)
    screen.mouse(79, 2, events.MouseDown).mouse(79, 20, events.MouseMove, events.MouseUp)
    assert "total" in screen.text


def test_an_owners_title_is_never_markup(edited):
    screen = browser(data=edited, size=(140, 42)).type("odd")
    assert ODD_TITLE in screen.text
    assert ODD_TITLE in screen.press("escape").click("Lawns").press("end").prose


def test_a_page_follows_the_windows_size():
    screen = browser().paste("scoring").press("enter", "tab", "end")
    for size in [(140, 42), (200, 70), (91, 30), (80, 24)]:
        screen.resize(*size)
        assert screen.cut == []
        assert "Scoring" in screen.press("home").text


@pytest.mark.parametrize("leave", ["escape", "?"])
@pytest.mark.parametrize("game", NAMES)
def test_help_returns_to_the_same_step_and_cursor(game, leave):
    screen = at_table(game, "Ann").press("right", "enter", "left")
    before = screen.text
    assert isinstance(screen.press("?").top, HelpScreen)
    assert screen.press("down", "tab", leave).text == before


def test_help_on_an_award_gives_its_arithmetic_on_this_board():
    screen = at_table("village-green", "Ann").press("left", "up", "up", "up", "?")
    assert showing(screen).startswith("award:")
    assert "On the board now: On column" in screen.text


def test_a_bot_waits_while_help_is_open():
    screen = at_table("pergola", "bot:random,Ann", pace="slow")
    table = screen.top
    screen.press("?")
    made = len(table.match.steps)  # none, unless the machine was too busy to open help in time
    assert screen.pass_time(1.6).top is not table
    assert (len(table.match.steps), table.match.seat) == (made, 0)
    screen.press("escape", "space").settle()
    assert table.match.seat == 1


def test_help_opens_from_the_review(monkeypatch):
    # Looking for mistakes is slow, and has its own tests.
    monkeypatch.setattr("hedgerow.sessions.review.doubt", lambda *_: None)
    session = sit("pergola", "Ann")
    play_on(session.match)
    screen = Screen()
    screen.call(open_review, screen.app, session)
    assert showing(screen.settle().press("?")) == "keys"
    before = screen.press("escape", "enter").text
    assert showing(screen.press("?")) == "tools"
    assert screen.press("escape").text == before


def test_a_saves_help_uses_the_components_that_it_carries(edited, tmp_path):
    session = GameSession.begin(
        registry_for(edited).open("village-green"), parse_seats(["Ann"]), path=tmp_path / "s.json"
    )
    session.save()
    screen = Screen(registry_for(None).resume(tmp_path / "s.json"))
    assert "worth 7 points" in screen.press("?").type("ponds").text


def focuses(plugin, inputs, size):
    """What `?` would be told with the mouse on each thing, and then at each stop of the keys."""
    board = plugin.board(inputs, None)
    canvas = painted(board, size)
    yield board.focus()
    for target in dict.fromkeys(target for _, target in canvas.targets):
        board.point(target, False)
        yield board.focus()
    board = plugin.board(inputs, None)
    for key in ["right"] * 5 + ["down"] * 9 + ["tab"] * 11 + ["space", "down", "down", "down", "enter"]:
        board.press(key)
        yield board.focus()


def board_inputs(plugin):
    game = plugin.game
    for players, seed in ((1, 1), (3, 2)):
        names = ("Ann", "Ben", "Cy")[:players]
        for number, (state, _) in enumerate(playthrough(game, players, seed)):
            if number % 13 == 0:
                seat = game.to_move(state)
                yield BoardInput(game.view(state, seat), names, seat, True, points=number % 2 == 0)
                yield BoardInput(game.view(state, seat), names, (seat + 1) % players, False)
    for number in (1, 9):
        yield BoardInput(
            rung(registry_for(None), game.name, number, unwatched).puzzle.start, ("Ann",), 0, True
        )


KINDS = {
    "village-green": (
        "award awards placing lawns ponds structures trees drawing secrets village-card discarding solo "
        "set-up"
    ),
    "pergola": (
        "tools flutter bird-flight frog-jump water-drip leaves pond cascade bonus pot lantern honey "
        "hollyhocks butterflies magnolias ladybugs buttercups bees lavender dragonflies"
    ),
}


@pytest.mark.parametrize("game", NAMES)
def test_every_target_of_the_cursor_has_a_topic(game):
    plugin = plugin_of(game)
    found = {
        focus.topic: focus
        for inputs in board_inputs(plugin)
        for size in SIZES
        for focus in focuses(plugin, inputs, size)
    }
    assert set(found) <= set(plugin.manual.topics)
    assert {name.partition(":")[0] for name in found} >= set(KINDS[game].split())
    for focus in found.values():
        assert not focus.lines or note(Flag.HERE, focus.lines).text.endswith(
            " ".join(focus.lines[-1].split())
        )


def test_help_never_shows_a_hidden_card():
    session = sit("village-green")
    screen = Screen(session)
    state = session.match.state
    secret = {green_words(card) for village in state.villages for card in village.hand}
    secret -= {green_words(card) for card in state.green_row} | {"lawn"}
    topics = set()
    for key in ["right"] * 5 + ["up", "down"] * 2 + ["down"] * 12:
        focus = screen.press(key).top.board.focus()
        assert not any(card in " ".join(focus.lines).casefold() for card in secret)
        assert focus.topic.removeprefix("award:") not in state.award_deck
        if focus.topic not in topics:
            topics.add(showing(screen.press("?")))
            screen.press("escape")
    assert {"secrets", "drawing"} <= topics
    assert session.match.curtained


def test_a_click_on_text_that_a_resize_has_just_removed_is_harmless(monkeypatch):
    screen = browser("pergola", size=(119, 50))
    page, removed, clicked = screen.top.page, asyncio.Event(), asyncio.Event()
    x, y = screen.find(page.topic.gist[:20])
    remove_children = page.remove_children

    async def remove_and_wait():
        await remove_children()
        removed.set()
        await clicked.wait()

    async def click():
        await removed.wait()
        # Past the queue of input, which a resize in the next instant would overtake.
        try:
            await App.on_event(screen.app, events.MouseDown(None, x, y, 0, 0, 1, False, False, False, x, y))
        finally:
            clicked.set()

    monkeypatch.setattr(page, "remove_children", remove_and_wait)
    worker = screen.call(screen.app.run_worker, click())
    screen.resize(100, 50).wait_until(lambda: worker.is_finished)
    assert page.topic.gist[:20] in screen.text
