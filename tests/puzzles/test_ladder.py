import hashlib

import pytest

from hedgerow.match.match import Match
from hedgerow.match.seats import Seat
from hedgerow.puzzles.ladder import ladder_path, ladder_text, read_ladder
from hedgerow.puzzles.rungs import faults, make_ladder
from hedgerow.puzzles.support import Level
from tests.puzzles.plainly import NAMES
from tests.support import plugin_of


@pytest.mark.parametrize("name", NAMES)
def test_it_is_long_titled_and_rises(name):
    entries = read_ladder(name)
    assert len({entry.title for entry in entries}) == len({entry.code for entry in entries}) >= 40
    heights = [(list(Level).index(entry.level), entry.turns) for entry in entries]
    assert heights == sorted(heights)
    assert all(entry.lesson for entry in entries[:8])
    assert {entry.level for entry in entries[30:]} == {Level.MASTER}


@pytest.mark.parametrize(
    ("name", "digest"), [("village-green", "5ddec8505da5010e"), ("pergola", "218051133b16fe63")]
)
def test_the_released_rungs_keep_their_numbers_and_codes(name, digest):
    codes = " ".join(entry.code for entry in read_ladder(name)[:30])
    assert hashlib.sha256(codes.encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("name", NAMES)
def test_every_solution_reaches_its_target(name):
    plugin = plugin_of(name)
    for entry in read_ladder(name):
        match = Match(plugin.game, [Seat("Ann")], entry.puzzle(plugin.puzzles).start, open_table=True)
        for move in entry.solution:
            match.play(plugin.game.parse_move(move))
        assert match.over
        assert plugin.game.scores(match.state)[0].total == entry.best


@pytest.mark.parametrize("name", NAMES)
def test_the_short_ones_are_proved(name):
    """The long ones take too long here. `python -m hedgerow.cli.ladder --check` proves them all."""
    support = plugin_of(name).puzzles
    for rung, entry in zip(support.rungs, read_ladder(name), strict=True):
        if entry.lesson or (entry.level is Level.HARD and entry.turns == 2):
            assert not list(faults(support, rung, entry)), entry.title


def test_the_proof_finds_a_wrong_target_level_or_rule():
    support, entry = plugin_of("pergola").puzzles, read_ladder("pergola")[0]
    wrong = entry.model_copy(update={"best": entry.best - 1, "level": Level.HARD})
    found = " ".join(faults(support, support.rungs[4], wrong))
    for fault in (
        "not as planned",
        f"best score is {entry.best}",
        "not hard",
        "its rule",
        "misses the target",
    ):
        assert fault in found


@pytest.mark.parametrize("name", NAMES)
def test_remaking_gives_the_committed_file(name):
    assert next(make_ladder(plugin_of(name).puzzles)) == read_ladder(name)[0]
    assert ladder_text(list(read_ladder(name))) == ladder_path(name).read_text(encoding="utf-8")
