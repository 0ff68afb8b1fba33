"""Copying goes to the terminal and to the system, and "Copied" shows only when the system has the text."""

import pytest

from hedgerow.tui.terminal import clipboard
from tests.screen import Screen

TEXT = "Zoë\n★★★ Solved"
_FILE = "from pathlib import Path\nboard = Path(__file__).with_name('board')\n"
_PASTE = "def paste(): return board.read_text('utf-8')\n"
WORKING = f"{_FILE}{_PASTE}def copy(text): board.write_text(text, 'utf-8')"
FAULTY = {
    "no tool": "def copy(text): raise RuntimeError",
    "a tool that fails unnoticed": f"import os\n{_FILE}{_PASTE}def copy(text): os.write(2, b'No display')",
    "a tool that hangs": "import time\ndef copy(text): time.sleep(60)",
}


@pytest.fixture
def system(tmp_path, monkeypatch):
    """Puts a stand-in for pyperclip first on the path, and gives the file that is its clipboard."""

    def install(source):
        (tmp_path / "pyperclip.py").write_text(source)
        (tmp_path / "board").write_text("earlier")
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))
        monkeypatch.delenv("SSH_CONNECTION")
        return tmp_path / "board"

    return install


def copied(notice):
    screen = Screen()
    screen.call(screen.app.copy, TEXT, screen.app.notify)
    assert screen.wait_for(notice).app.clipboard == TEXT
    return screen


def test_text_that_reaches_the_systems_clipboard_is_called_copied(system):
    board = system(WORKING)
    copied("Copied.")
    assert board.read_text("utf-8") == TEXT


@pytest.mark.parametrize("fault", FAULTY)
def test_when_only_the_terminal_could_be_asked_the_screen_says_so(system, fault, monkeypatch, capfd):
    system(FAULTY[fault])
    monkeypatch.setattr(clipboard, "_PATIENCE_SECONDS", 0.5)
    assert "Copied" not in copied("Asked the terminal to copy").text
    assert not capfd.readouterr().err


def test_over_ssh_the_far_machines_clipboard_is_left_alone(system, monkeypatch):
    board = system(WORKING)
    monkeypatch.setenv("SSH_CONNECTION", "")
    copied("Asked the terminal to copy")
    assert board.read_text() == "earlier"


def test_the_screen_answers_keys_while_a_copy_is_under_way(system):
    board = system(WORKING.replace("def copy(text):", "def copy(text):\n while board.exists(): pass\n"))
    screen = Screen()
    screen.call(screen.app.copy, TEXT, screen.app.notify)
    menu = screen.top
    assert screen.press("s").top is not menu
    assert "Copied" not in screen.text
    board.unlink()
    screen.wait_for("Copied.")
