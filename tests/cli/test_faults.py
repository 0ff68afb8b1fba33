"""Bad input and a bad machine each get one clear line."""

import errno
import io
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import hedgerow
from hedgerow.cli.terminal import ascii_locale, prepare_streams, require_terminal
from hedgerow.plain.console import Console
from tests.cli.running import run

FIXTURES = Path(__file__).parent.parent / "fixtures"


def hedgerow_process(*arguments, **streams):
    command = [sys.executable, "-m", "hedgerow", *map(str, arguments)]
    return subprocess.run(command, stderr=subprocess.PIPE, stdin=subprocess.DEVNULL, text=True, **streams)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(
    "arguments",
    [
        ["--help"],
        ["rules", "pergola"],
        ["replay", FIXTURES / "saves" / "pergola-solo.json"],
        ["play", "pergola", "--players", "Ann", "--plain"],
    ],
    ids=lambda arguments: arguments[0],
)
def test_output_that_cannot_be_written(arguments):
    with Path("/dev/full").open("w") as full:
        result = hedgerow_process(*arguments, stdout=full)
    assert (result.returncode, result.stderr) == (1, "the output can't be written: no space left on device\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["check"], "no such folder"),
        (["rules", "pergola", "--data"], "no such folder"),
        (["copy-data"], "too long"),
        (["resume"], "too long"),
    ],
)
def test_a_name_that_is_too_long(arguments, cause):
    result = hedgerow_process(*arguments, "x" * 300)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert cause in result.stderr


def test_copying_the_data_to_a_full_disk_can_be_tried_again(tmp_path, monkeypatch):
    copy, copied = shutil.copyfile, []

    def nearly_full(source, target):
        if len(copied) == 7:
            raise OSError(errno.ENOSPC, "No space left on device")
        copied.append(copy(source, target))

    with monkeypatch.context() as patch:
        patch.setattr(shutil, "copyfile", nearly_full)
        assert "no space left" in run("copy-data", tmp_path / "mine").stderr
    assert list((tmp_path / "mine").iterdir()) == []
    assert run("copy-data", tmp_path / "mine").exit_code == run("check", tmp_path / "mine").exit_code == 0


@pytest.mark.parametrize("name", ["village-green", "pergola"])
@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda game: game.apply(game.new(1, 1), str(game.legal_moves(game.new(1, 1))[0])), "parse_move"),
        (lambda game: game.apply(game.new(1, 1), None), "is not a move"),
        (lambda game: game.new("2", 1), "whole number, not the text '2'"),
        (lambda game: game.new(2, [1]), "whole number, not a list"),
        (lambda game: game.parse_move(None), "as text, not None"),
        (lambda game: hedgerow.load_game(None), "'pergola', not None"),
        (lambda game: hedgerow.load_game(game.name, 3), "a folder, not an int"),
        (lambda game: hedgerow.load_game(game.name, "x" * 300), "too long"),
    ],
)
def test_the_api_names_a_wrong_argument(name, call, words):
    with pytest.raises(hedgerow.HedgerowError, match=words):
        call(hedgerow.load_game(name))


def test_on_windows_it_is_standard_output_that_must_be_a_terminal(monkeypatch):
    class Stream:
        def __init__(self, terminal):
            self.isatty = lambda: terminal

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        for name, terminal in (("stdin", True), ("stdout", True), ("stderr", False)):
            patch.setattr(sys, name, Stream(terminal))
        require_terminal()
        patch.setattr(sys, "stdout", Stream(False))
        with pytest.raises(hedgerow.HedgerowError, match="standard output"):
            require_terminal()


def test_a_console_that_cannot_be_cleared_has_the_hand_pushed_out_of_sight(monkeypatch, capsys):
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: True)
    monkeypatch.setenv("LINES", "50")
    Console().clear()
    assert capsys.readouterr().out.count("\n") >= 50


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 1, "data": "mine",}', "not valid JSON"),
        ('{"format": 1,\n// my cards\n"data": "mine"}', "settings.json:2"),
        ('{"format": "1", "data": "mine"}', "no format number"),
    ],
)
def test_settings_that_cannot_be_read_are_not_passed_over_in_silence(home, text, cause):
    position = FIXTURES / "positions" / "village.yaml"
    clean = run("score", position)
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(text)
    result = run("score", position)
    assert (result.exit_code, result.stdout) == (0, clean.stdout)
    assert "Settings" not in clean.stderr
    assert "Settings are not in use" in result.stderr and cause in result.stderr


def test_ctrl_c_during_the_first_imports():
    script = """
import sys
class Interrupting:
    def find_spec(self, name, *_):
        if name == "click":
            raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupting())
from hedgerow.__main__ import main
main()
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (130, "")


def test_a_puzzles_seed_has_the_limit_of_any_other():
    result = run("puzzle", "pergola", "--level", "easy", "--seed", "9" * 4302)
    assert (result.exit_code, result.stderr) == (2, "that seed is too long; use at most 4,000 digits\n")


def test_no_commands_summary_is_cut():
    commands = run("--help").stdout.partition("Commands:")[2]
    assert "simulate" in commands and "..." not in commands


@pytest.mark.parametrize(("asked", "sent"), [("", "李雷 Zoë".encode()), ("cp1252", b"?? Zo\xeb")])
def test_on_windows_a_pipe_carries_any_name_unless_an_encoding_is_asked_for(monkeypatch, asked, sent):
    piped_in, piped_out = io.BytesIO(sent), io.BytesIO()
    monkeypatch.setenv("PYTHONIOENCODING", asked)
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        for name, pipe in (("stdin", piped_in), ("stdout", piped_out), ("stderr", io.BytesIO())):
            windows.setattr(sys, name, io.TextIOWrapper(pipe, "cp1252"))
        prepare_streams()
        print("李雷 Zoë", end="", flush=True)
        assert piped_out.getvalue() == sent
        assert sys.stdin.read().endswith(" Zoë")
        assert ascii_locale() == bool(asked)
