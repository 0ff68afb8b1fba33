import json
import random
import re
import shutil
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hedgerow.codes import editions
from hedgerow.codes.word import BadCode, Code, Kind
from hedgerow.drawing.board import BoardInput
from hedgerow.files import data as data_files
from hedgerow.games import GAMES, load_plugin
from hedgerow.puzzles import ladder
from hedgerow.puzzles.codes import decode, edition, encode, read_code
from hedgerow.puzzles.solver import OutOfNodes, Solver
from hedgerow.puzzles.support import Level
from hedgerow.sessions.code_writing import game_edition
from tests.cli.running import run
from tests.puzzles.plainly import NAMES, edited_data, position
from tests.support import painted, plugin_of

KEPT = json.loads((Path(__file__).parent.parent / "fixtures" / "puzzle-codes.json").read_text())
FIRST = {name: next(each for each in KEPT if each["game"] == name) for name in NAMES}
OTHER_POINTS = {
    "village-green": ("cards/setup.yaml", ("pond_points: 2", "pond_points: 5")),
    "pergola": ("tiles/scoring.yaml", ("lavender_leaf: 2", "lavender_leaf: 5")),
}


def solved(*arguments):
    result = run("solve", *arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.mark.parametrize("name", NAMES)
@settings(max_examples=60)
@given(seed=st.integers(0, 10**6), turns=st.integers(1, 3), level=st.sampled_from(Level))
def test_a_code_holds_the_position(name, seed, turns, level):
    support = plugin_of(name).puzzles
    start = position(support, seed, turns, level)
    word = str(encode(support, start))
    assert re.fullmatch("[a-z0-9]{20,78}", word)
    if support.game.forced(start) is None:
        again = decode(support, read_code(word, GAMES))
        assert support.game.key(again) == support.game.key(start)
        assert support.game.scores(again) == support.game.scores(start)


@pytest.mark.parametrize("kept", KEPT, ids=lambda kept: kept["code"][:16])
def test_a_kept_code_means_what_it_always_did(kept):
    assert solved(kept["code"])["best"] == kept["best"]
    played = run("puzzle", kept["game"], "--code", kept["code"], "--plain", typed=kept["moves"])
    assert f"Solved: {kept['best']} points" in played.stdout


@pytest.mark.parametrize("name", NAMES)
def test_a_code_outlives_a_change_to_the_built_in_data(name, tmp_path, monkeypatch):
    shutil.copytree(data_files.built_in(), tmp_path / "data")
    edited_data(tmp_path / "data", *OTHER_POINTS[name])
    for module in (data_files, ladder, editions):
        monkeypatch.setattr(module, "built_in", lambda: tmp_path / "data")
    assert solved(FIRST[name]["code"])["best"] == FIRST[name]["best"]


@pytest.mark.parametrize("name", NAMES)
def test_todays_components_are_frozen(name):
    frozen = [game_edition(load_plugin(name, each)) for each in editions.frozen_components(name)]
    assert game_edition(plugin_of(name)) in frozen, "remake the ladder"


@pytest.mark.parametrize(
    ("name", "file", "first", "second"),
    [
        ("village-green", "cards/greens.yaml", "red rose pond", "purple lilac oak willow"),
        ("pergola", "tiles/tools.yaml", "red+butterfly", "yellow+double"),
        ("pergola", "tiles/leaves.yaml", "green bee flutter", "red ladybug flutter"),
    ],
)
def test_the_order_of_a_data_file_makes_no_difference(name, file, first, second, tmp_path):
    data = edited_data(tmp_path, file, (first, "@"), (second, first), ("@", second))
    assert solved(FIRST[name]["code"], "--data", data)["best"] == FIRST[name]["best"]


@pytest.mark.parametrize("name", NAMES)
def test_a_code_needs_the_components_that_it_was_made_with(name, tmp_path):
    data = edited_data(tmp_path, *OTHER_POINTS[name])
    own = json.loads(run("puzzle", name, "--level", "easy", "--seed", 1, "--data", data, "--json").stdout)
    assert solved(own["code"], "--data", data)["best"] == own["best"]
    for arguments in ([own["code"]], [FIRST[name]["code"], "--data", data]):
        refused = run("solve", *arguments)
        assert refused.exit_code == 2
        assert "made with other components" in refused.stderr


@pytest.mark.parametrize("name", NAMES)
def test_what_a_chat_does_to_a_word_is_harmless(name):
    word = FIRST[name]["code"]
    lookalikes = word[:3] + word[3:].replace("0", "O").replace("1", "l")
    for typed in (word.upper(), f" `{word}`.", f"{word[:30]}\r\n{word[30:]}", lookalikes):
        assert str(read_code(typed, GAMES)) == word


@pytest.mark.parametrize("name", NAMES)
def test_every_slip_of_one_character_is_refused(name):
    word = FIRST[name]["code"]
    for at in range(len(word)):
        slips = [word[:at], word[:at] + word[at + 1 :], word[:at] + "x" + word[at:]]
        slips += [word[:at] + char + word[at + 1 :] for char in "0a7zu-é"]
        slips.append(word[:at] + word[at : at + 2][::-1] + word[at + 2 :])
        for slip in set(slips) - {word}:
            with pytest.raises(BadCode):
                read_code(slip, GAMES)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "not a puzzle's code"),
        ("hello", "begins with vg1 or p1"),
        ("p1" + "a" * 10**6, "too long"),
        ("p2" + "a" * 40, "newer Hedgerow"),
        (FIRST["pergola"]["code"][:-3], "mistyped or cut short"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals_name_the_cause(text, reason):
    refused = run("solve", text)
    assert (refused.exit_code, refused.stdout) == (2, "")
    assert reason in refused.stderr
    assert len(refused.stderr) < 200


@given(st.sampled_from(["", "p1", "vg1", "vg0", "p9"]), st.text(max_size=80))
def test_any_text_gives_one_of_our_errors(start, rest):
    with pytest.raises(BadCode):
        read_code(start + rest, GAMES)


def forged(support, rng):
    """A code with a true checksum, whose choices are random but mostly small, as a real one's are."""
    position, scale = 0, 1

    def pick(options):
        nonlocal position, scale
        index = int(rng.expovariate(0.7)) % len(options)
        position, scale = position + index * scale, scale * len(options)
        return options[index]

    with suppress(BadCode, ZeroDivisionError):
        support.codec.build(pick)
    surplus = scale * rng.choice([0, 0, 0, 1])
    return str(
        Code(support.game.name, support.game.code_prefix, Kind.PUZZLE, edition(support), position + surplus)
    )


@pytest.mark.parametrize("name", NAMES)
def test_a_forged_code_is_refused_or_can_be_played(name):
    plugin, rng, played = plugin_of(name), random.Random(1), 0
    for _ in range(200):
        with suppress(BadCode, OutOfNodes):
            start = decode(plugin.puzzles, read_code(forged(plugin.puzzles, rng), GAMES))
            played += 1
            plugin.wording.position(start, ["Ann"], True)
            board = plugin.board(BoardInput(start, ("Ann",), 0, True), None)
            assert painted(board).targets
            board.prompt()
            Solver(plugin.game, plugin.puzzles.bound, limit=20).best(start)
    assert 10 < played < 190
