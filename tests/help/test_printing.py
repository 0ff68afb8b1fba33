"""`hedgerow rules`, and `help` in plain play."""

import pytest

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
    assert run("rules", "village-green", "lawn", "on", "top").stdout.startswith("Lawns\n")


@pytest.mark.parametrize("game", NAMES)
def test_piped_output_is_plain_text(game, monkeypatch):
    monkeypatch.setenv("COLORTERM", "truecolor")
    printed = run("rules", game, "scoring").stdout
    assert "\x1b" not in printed
    assert "▀" not in printed
    assert all(len(line) <= 78 and line == line.rstrip() for line in printed.splitlines())
    assert run("rules", game, "scoring", "--ascii").stdout.isascii()


def test_an_unknown_word_gets_the_nearest_and_status_1():
    result = run("rules", "village-green", "strukture")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "'structure'" in result.stderr


def test_it_reads_an_owners_components(edited):
    assert run("rules", "village-green", "odd", "--data", edited).stdout.startswith(ODD_TITLE)
    assert (
        run("rules", "village-green", "award:ponds", "--data", edited).stdout.count("Excellence in Ponds")
        == 0
    )


def test_help_by_lines_prints_a_page_without_pictures_and_play_goes_on():
    typed = ["help ladybird", "help contents", "help zzz", "1"]
    result = run("play", "pergola", "--players", "Ann", "--seed", 1, "--plain", typed=typed)
    assert result.exit_code == 0
    for words in ("14 points", "frog-jump ", "has nothing on 'zzz'", "Ann: single magnolia + ladybug"):
        assert words in result.stdout
    assert not set(result.stdout) & set("│─✿")
