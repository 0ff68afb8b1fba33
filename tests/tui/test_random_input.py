"""Seeded runs of random keys, clicks and resizes over every screen."""

import random

import pytest
from textual import events

from hedgerow.cli.options import registry_for
from hedgerow.drawing.palette import Look
from hedgerow.engine.progress import unwatched
from hedgerow.games import GAMES
from hedgerow.match.seats import parse_seats
from hedgerow.sessions.away import begin_game
from hedgerow.sessions.puzzle_sources import rung
from tests.bots.test_review import careless_game
from tests.screen import Screen, at_table
from tests.support import SIZES, play_on, plugin_of, sit
from tests.tui.test_review import opened_review

KEYS = [
    *["enter"] * 12,
    *["up", "down", "left", "right", "tab", "space"] * 3,
    *["escape"] * 5,
    *"12345678abcdefgmnoprstuvwxy?/李[",
    *["shift+tab", "backspace", "home", "end", "pageup", "pagedown", "f1", "ctrl+p"],
]
LOOKS = [Look(), Look("light"), Look(colours="none"), Look(colours="basic", ascii=True)]

# How each screen is reached. Every run starts there, and wanders off.
ROUTES = {
    "MenuScreen": ("menu", []),
    "SetupScreen": ("menu", ["n"]),
    "SavesScreen": ("menu", ["g"]),
    "HistoryScreen": ("menu", ["y"]),
    "SettingsDialog": ("menu", ["o"]),
    "HelpScreen": ("game", ["?"]),
    "CommandPalette": ("game", ["ctrl+p"]),
    "SoloScreen": ("menu", ["s"]),
    "LadderScreen": ("menu", ["s", "p"]),
    "AchievementsScreen": ("menu", ["s", "right", "a"]),
    "CodeEntryScreen": ("menu", ["s", "c"]),
    "PuzzleScreen": ("menu", ["s", "p", "enter"]),
    "SolutionScreen": ("menu", ["s", "p", "enter", "v", "y"]),
    "ShareScreen": ("menu", ["s", "p", "enter", "g"]),
    "LessonScreen": ("menu", ["t", "down", "enter"]),
    "TableScreen": ("game", []),
    "LogScreen": ("game", ["g"]),
    "UnseenScreen": ("village", ["s"]),
    "Question": ("game", ["escape"]),
    "ResultsScreen": ("finished", []),
    "ScoresScreen": ("finished", ["s"]),
    "ReviewScreen": ("careless", ["w"]),
    "PadNamesScreen": ("menu", ["p", "enter"]),
    "PadScreen": ("menu", ["p", "enter", "a", ",", "b", "enter"]),
    "CalendarScreen": ("menu", ["s", "m"]),
    "SolvedScreen": ("solved", []),
    "ResultShareScreen": ("solved", ["c"]),
    "FriendsScreen": ("menu", ["f"]),
    "AwayScreen": ("by code", ["escape"]),
    "MovesScreen": ("reviewed", ["enter"]),
    "LinesScreen": ("reviewed", ["s"]),
    "RetryScreen": ("reviewed", ["r"]),
}


def opened(start, game, seed, look):
    if start == "village":
        return at_table("village-green", "Ann,bot:random", seed, look=look)
    if start == "game":
        return at_table(game, "Ann,Ben,bot:random", seed, look=look, motion=True)
    if start == "by code":
        return Screen(begin_game(plugin_of(game), parse_seats(["[/]", "Ann"]), [0], seed=seed), look=look)
    if start == "solved":
        puzzle = rung(registry_for(None), game, 1, unwatched)
        puzzle.play(*puzzle.puzzle.solution)
        return Screen(puzzle, look=look)
    if start == "reviewed":
        return opened_review(game, look)[0]
    if start == "careless":
        return Screen(careless_game(game, seed=seed), look=look)
    session = sit(game, "bot:random,bot:random" if start == "finished" else "[/],Ann", seed)
    if start == "finished":
        play_on(session.match)
        return Screen(session, look=look)
    session.save()
    return Screen(look=look)


def wander(screen, rng):
    luck, (width, height) = rng.random(), screen.app.size
    x, y = rng.randrange(width), rng.randrange(height)
    if luck < 0.75:
        screen.press(rng.choice(KEYS))
    elif luck < 0.93:
        screen.mouse(x, y, events.MouseMove, *([events.MouseDown, events.MouseUp] if luck < 0.87 else []))
    elif luck < 0.95:
        screen.mouse(x, y, rng.choice([events.MouseScrollDown, events.MouseScrollUp]))
    elif luck < 0.97:
        screen.paste("pasted\n\x1b[2J")
    else:
        screen.resize(*rng.choice([*SIZES, (40, 10), (1, 1), (120, 36), (119, 50), (200, 25)]))
        if screen.app.too_small:
            screen.press("enter").resize(80, 24)


@pytest.mark.parametrize(("seed", "name"), list(enumerate(ROUTES)))
def test_nothing_is_raised(seed, name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # for any picture
    rng, look, (start, keys) = random.Random(seed), LOOKS[seed % len(LOOKS)], ROUTES[name]
    screen = opened(start, GAMES[seed % 2].name, seed, look)
    for key in keys:
        screen.press(key).settle()
    assert type(screen.top).__name__ == name
    for step in range(45):
        wander(screen, rng)
        if screen.stopped:
            break
        if step % 4 == 0:
            text = screen.text
            assert text.isascii() or not look.ascii
            assert "\x1b" not in text
