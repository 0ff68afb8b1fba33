import re

import pytest

from hedgerow.drawing.palette import Look
from hedgerow.games import GAMES
from hedgerow.tui.screens.menu import MenuScreen
from hedgerow.tui.screens.results import ResultsScreen
from hedgerow.tui.screens.setup import SetupScreen
from tests.cli.running import run
from tests.screen import Screen
from tests.support import plugin_of

NAMES = [game.name for game in GAMES]


def lesson(game, **screen):
    return Screen(**screen).press("t", *["down"] * NAMES.index(game), "enter")


def play_through(screen):
    """By Enter alone, so the cursor must start on each move. Returns the titles of the ideas read."""
    table, read = screen.top, []
    for _ in range(200):
        assert screen.settle().cut == []
        assert not re.search(r"You's|You (has|is|wins|face)\b|…'s", screen.prose)
        if screen.top is not table:
            return read
        if table.idea:
            assert table.idea.title in screen.text
            read.append(table.idea.title)
        elif table.session.wanted:
            assert table.session.cue.task in screen.prose
            made, wanted = len(table.match.steps), table.session.wanted
            screen.press("enter")
            assert [step.move for step in table.match.steps[made : made + 1]] == [wanted]
            continue
        screen.press("enter")
    pytest.fail("the lesson never ended")


@pytest.mark.parametrize(
    ("size", "look"), [((80, 24), Look(ascii=True)), ((120, 36), Look("light")), ((140, 42), Look())]
)
@pytest.mark.parametrize("game", NAMES)
def test_a_lesson_can_be_played_through_and_leaves_no_trace(game, size, look, home, edited):
    screen = lesson(game, size=size, look=look, data=edited)
    assert play_through(screen) == [idea.title for idea in plugin_of(game).lesson.ideas]
    assert isinstance(screen.top, ResultsScreen)
    assert "That is the lesson" in screen.text
    # Village Green's ends as a real game does.
    assert game != "village-green" or "the green deck has run out" in screen.prose
    assert screen.top.session.farewell() == ""
    assert {path.name for path in home.glob("[!.]*")} <= {"settings.json"}
    assert isinstance(screen.press("n").top, SetupScreen)


WAYS_TO_SCORE = {
    "village-green": ["awards along the top each score", "pond scores 2", "scores 1 if unused", "a tie"],
    "pergola": [
        "hollyhocks scores 1 with one colour, 3 with two and 6",
        "score more near the top",
        "a small and a large one scores 3",
        "lavender leaf scores 2",
        "the higher they sit",
        "share a level",
        "only a full flower scores",
        "A large one scores 5 and a medium 3",
        "small dragonfly, worth 1",
        "colour of leaf scores 1",
        "fill a honey pot",
        "bonus for dragonflies, honey or insect sets",
    ],
}


@pytest.mark.parametrize("game", NAMES)
def test_a_lesson_touches_every_way_to_score(game):
    taught = " ".join(idea.words for idea in plugin_of(game).lesson.ideas)
    assert [way for way in WAYS_TO_SCORE[game] if way not in taught] == []


@pytest.mark.parametrize(
    ("game", "learners", "rivals"),
    [("village-green", {"cover", "discard"}, {"refresh"}), ("pergola", {"pair", "fill", "twin"}, set())],
)
def test_the_rules_that_are_easy_to_miss_are_played(game, learners, rivals):
    cues = [cue for cue in plugin_of(game).lesson.cues if cue.move]
    assert {cue.move.split()[0] for cue in cues if cue.task} >= learners
    assert {cue.move.split()[0] for cue in cues if not cue.task} >= rivals


def test_show_me_brings_the_cursor_back():
    screen = lesson("pergola").press("enter", "enter", "right", "t", "enter")
    assert str(screen.top.match.steps[0].move) == "take 2"


def test_another_move_is_turned_away_and_the_right_one_shown():
    screen = lesson("pergola").press("enter", "enter", "4")
    assert screen.top.match.steps == []
    assert "for this lesson take red hollyhock + butterfly" in screen.prose
    assert str(screen.press("enter").top.match.steps[0].move) == "take 2"


def test_an_undo_goes_back_in_the_script():
    screen = lesson("pergola").press("enter", "enter", "2", "enter", "u")
    assert "Take the red hollyhock" in screen.text
    play_through(screen)


@pytest.mark.parametrize("game", NAMES)
def test_a_lesson_can_be_left_while_reading_or_moving(game):
    for keys in (0, 3):
        screen = lesson(game).press(*["space"] * keys, "escape")
        while "Paused" not in screen.text:
            screen.press("escape")
        assert isinstance(screen.click("Main menu").top, MenuScreen)


def test_help_returns_to_the_idea_being_read():
    screen = lesson("village-green")
    before = screen.text
    assert screen.press("?", "escape").text == before


@pytest.mark.parametrize("game", NAMES)
def test_a_lesson_by_lines(game, home, edited):
    plugin = plugin_of(game)
    entry = next(
        line for line in run("--plain").stdout.splitlines() if f"Learn to play {plugin.game.title}" in line
    )
    moves = [cue.move for cue in plugin.lesson.cues if cue.move and cue.task]
    result = run("--plain", "--data", edited, typed=[entry.split(".")[0], "4", "tip", *moves, *["1"] * 12])
    assert result.exit_code == 0
    assert result.stdout.count("That is allowed, but") == 1
    assert all(idea.words in result.stdout for idea in plugin.lesson.ideas)
    assert "That is the lesson" in result.stdout
    assert not home.exists()
