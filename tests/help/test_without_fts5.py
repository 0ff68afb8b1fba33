"""On a Python whose SQLite lacks FTS5, the pages open and a search says what is missing."""

import sqlite3
from copy import copy
from functools import partial

import pytest

from tests.cli.running import run
from tests.screen import at_table
from tests.support import plugin_of

MISSING = "needs SQLite's FTS5, which this Python lacks"


class _Lacking(sqlite3.Connection):
    def executescript(self, script):
        return super().executescript(script.replace("fts5", "absent"))


@pytest.fixture(autouse=True)
def without_fts5(monkeypatch):
    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=_Lacking))
    plugin = plugin_of("pergola")
    monkeypatch.setattr(plugin, "manual", copy(plugin.manual))  # one that no other test has indexed


def test_the_browser_turns_pages_and_says_why_it_cannot_search():
    screen = at_table("pergola").press("?").pass_time(0.05)
    first = screen.top.page.topic
    assert screen.press("left", "down").top.page.topic.name != first.name
    assert "FTS5" not in screen.text
    assert "FTS5" in screen.type("frog").text
    assert "FTS5" not in screen.press("escape").text


def test_the_command_prints_a_page_by_name_and_says_why_it_cannot_search():
    assert "ladybugs" in run("rules", "pergola").stdout
    assert run("rules", "pergola", "Ladybugs").stdout.startswith("Ladybugs\n")
    result = run("rules", "pergola", "a", "ladybug")
    assert result.exit_code == 1
    assert f"{MISSING}; pages still open by name, so try 'ladybugs'" in result.stderr


def test_plain_play_says_so_and_goes_on():
    typed = ["help can I skip the jump", "help ladybugs"]
    said = run("play", "pergola", "--players", "Ann", "--plain", typed=typed).stdout
    assert "\nLadybugs\n" in said.partition(MISSING)[2]
