"""`hedgerow rules`, and `help` in plain play."""

import os
import subprocess
import sys

import pytest

from hedgerow.help.passages import find_quote
from hedgerow.help.printing import page_lines
from hedgerow.help.search import Lead, Reply
from tests.cli.running import run
from tests.help.reading import NAMES, ODD_TITLE
from tests.support import plugin_of


@pytest.mark.parametrize("game", NAMES)
def test_with_no_topic_it_prints_the_contents(game):
    result = run("rules", game)
    first_words = [line.split()[0] for line in result.stdout.splitlines() if line]
    assert result.exit_code == 0
    assert {topic.name for topic in plugin_of(game).manual.contents} <= set(first_words)


def test_it_prints_the_best_page_alone_and_names_the_others():
    result = run("rules", "pergola", "ladybird")
    assert result.stdout.startswith("Ladybugs\n")
    assert "Other matches: pot:ladybugs" in result.stdout
    assert "for each ladybug" not in result.stdout


def test_a_question_needs_no_quotes():
    assert "\nLawns\n" in run("rules", "village-green", "lawn", "on", "top").stdout


def test_the_answer_comes_first_and_then_its_passage_and_the_command_for_its_page():
    printed = run("rules", "pergola", "can I skip the frog jump").stdout
    lines = printed.splitlines()
    assert lines[0] == "Can I skip the frog jump? (ruling)"
    assert lines[1].startswith("No. The frog must jump")
    assert "can't be skipped" in printed
    assert "Clean up:" not in printed
    assert lines[-1] == "The whole page: hedgerow rules pergola turn"
    assert "Clean up:" in run(*lines[-1].split()[4:]).stdout


def test_only_one_item_of_a_list_is_printed():
    printed = run("rules", "village-green", "do diagonals count", "--ascii").stdout
    assert "Diagonal cards don't count." in printed
    assert "Two flowers" not in printed


@pytest.mark.parametrize("game", NAMES)
def test_every_answer_fits_a_small_terminal_with_its_passage(game):
    for topic in plugin_of(game).manual.topics.values():
        for answer in topic.answers:
            mark = find_quote(topic.passages, answer.quote)
            lead = Lead("", [Reply(topic, answer, answer.questions[0], "Yes")], mark)
            lines = page_lines(topic, 78, lead=lead, more="The whole page")
            assert len(lines) <= 20, answer.text
            assert not mark or lines.count("") >= 3, answer.text


def test_it_says_so_when_only_a_page_fits():
    assert run("rules", "village-green", "can I bribe the judges").stdout.startswith("No answer fits")


@pytest.mark.parametrize("game", NAMES)
def test_piped_output_is_plain_text(game, monkeypatch):
    monkeypatch.setenv("COLORTERM", "truecolor")
    printed = run("rules", game, "scoring").stdout
    assert "\x1b" not in printed
    assert not set("▀▄") & set(printed)
    assert all(len(line) <= 78 and line == line.rstrip() for line in printed.splitlines())
    assert run("rules", game, "scoring", "--ascii").stdout.isascii()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pty")
def test_a_bare_xterm_gets_256_colours(monkeypatch):
    for name in ("COLORTERM", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm")
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "hedgerow", "rules", "pergola"]
    with subprocess.Popen(command, stdout=theirs) as process:
        os.close(theirs)
        first_row = b""
        while b"Pergola" not in first_row:
            first_row += os.read(ours, 4096)
        process.kill()
    os.close(ours)
    assert b"38;5;" in first_row


def test_a_slip_is_mended():
    assert run("rules", "village-green", "strukture").stdout.startswith("Structures\n")


def test_an_unknown_word_gets_the_nearest_and_status_1():
    result = run("rules", "village-green", "instructor")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "'structures'" in result.stderr


def test_it_reads_an_owners_components(edited):
    assert run("rules", "village-green", "odd", "--data", edited).stdout.startswith(ODD_TITLE)
    assert (
        run("rules", "village-green", "award:ponds", "--data", edited).stdout.count("Excellence in Ponds")
        == 0
    )


def test_help_by_lines_prints_a_page_without_pictures_and_play_goes_on():
    typed = ["help ladybird", "help contents", "help zzz", "help must I flutter?", "1"]
    result = run("play", "pergola", "--players", "Ann", "--seed", 1, "--plain", typed=typed)
    assert result.exit_code == 0
    for words in ("14 points", "frog-jump ", "has nothing on 'zzz'", "Ann: took single magnolia + ladybug"):
        assert words in result.stdout
    assert "Must I flutter?\nNo. " in result.stdout
    assert "The whole page: help flutter" in result.stdout
    assert not set(result.stdout) & set("│─✿")
