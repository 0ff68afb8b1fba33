"""The main screens as they look, so that no change of look goes unseen.

`cat` shows a snapshot. After a change that is meant, `pytest --snapshot-update` remakes them: look first.
"""

from datetime import date

import pytest
from rich.console import Console
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from hedgerow.drawing.palette import Look
from tests.puzzles.plainly import set_clock
from tests.screen import Screen
from tests.support import play_on, sit

CONSOLE = Console(color_system="truecolor", force_terminal=True)
MIDWAY = {"village-green": 36, "pergola": 110}


class Ansi(SingleFileSnapshotExtension):
    file_extension = "ansi"
    _write_mode = WriteMode.TEXT


@pytest.fixture
def snapshot(snapshot):
    return snapshot.use_extension(Ansi)


def ansi(screen):
    return "".join(f"{strip.simplify().render(CONSOLE)}\n" for strip in screen.strips)


def table(game, players, moves, **screen):
    session = sit(game, players, seed=3)
    play_on(session.match, moves)
    shown = Screen(session, **screen)
    return shown.press("space") if session.match.curtained and not session.match.over else shown


def test_menu(snapshot, monkeypatch):
    set_clock(monkeypatch, date(2026, 12, 29))
    assert ansi(Screen()) == snapshot


@pytest.mark.parametrize("game", MIDWAY)
@pytest.mark.parametrize(
    ("size", "look"),
    [
        pytest.param((80, 24), Look(), id="80x24"),
        pytest.param((120, 30), Look(), id="120x30"),
        pytest.param((120, 30), Look("light"), id="120x30-light"),
        pytest.param((80, 24), Look(colours="none", ascii=True), id="80x24-ascii"),
    ],
)
def test_table(snapshot, game, size, look):
    assert ansi(table(game, "Ann,Ben", MIDWAY[game], size=size, look=look)) == snapshot


@pytest.mark.parametrize("game", MIDWAY)
def test_ending(snapshot, game):
    assert ansi(table(game, "Ann,Ben,Cy", 10**6, size=(120, 30))) == snapshot
