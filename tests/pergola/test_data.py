"""The data files, and an owner's changes to them."""

import random
import re

import pytest

from hedgerow.engine.errors import BadFile
from hedgerow.files.data import built_in
from tests.pergola.support import GAME, board_for, edited, table
from tests.support import PAINTERS, laid_out


@pytest.mark.parametrize("stem", ["tools", "actions", "leaves", "pond", "cascade", "scoring"])
def test_each_file_says_what_is_published_and_what_is_ours(stem):
    top = (built_in() / "tiles" / f"{stem}.yaml").read_text().split("\n\n")[0]
    assert "Published:" in top
    assert "Ours:" in top


def test_the_box_has_63_tools_and_30_different_leaves():
    assert sum(map(len, GAME.components.tools.values())) == 63
    assert len(set(GAME.components.leaves)) == 30


@pytest.mark.parametrize(
    ("stem", "old", "new", "message"),
    [
        ("tools", "    - red+butterfly\n", "", "32 tools is too few; 15 turns for 2 players take 33"),
        ("tools", "red+butterfly", "red+buterfly", "did you mean 'butterfly'"),
        ("tools", "red+butterfly", "red", "not two items"),
        ("tools", "solo: [shovels, hoes]", "solo: [shovels, hose]", "unknown kind of tool 'hose'"),
        ("actions", "bird-flight", "flutter", "no space has bird-flight"),
        ("leaves", "- green bee\n", "- gren bee\n", "did you mean 'green'"),
        ("leaves", "- green bee\n", "- green\n", "is not a leaf"),
        ("pond", "[b, d, e]", "[b, d, e, z]", "unknown lily 'z'"),
        ("pond", "lilies:\n", "lilies:\n  k: {shows: bee, row: 5, column: 1}\n", "could never leave"),
        ("pond", "a: {shows: dragonflies", "a: {shows: bee", "3 lilies show dragonflies"),
        ("pond", "row: 1, column: 4", "row: 1, column: 3", "overlaps 'a'"),
        ("cascade", "paths: [d, e]", "paths: [d, x]", "the path to 'x' leads nowhere"),
        ("cascade", "paths: [bottom]", "paths: []", "no path leaves 'd'"),
        ("cascade", "paths: [bottom]", "paths: [a]", "come back to it"),
        ("cascade", "start: [a, b, c]", "start: [a, b]", "no drop can reach 'c'"),
        ("cascade", "honey, insect-sets]", "honey]", "lacks insect-sets"),
        ("scoring", "[4, 7, 9]", "[4, 4, 9]", "don't rise"),
        ("scoring", "ladybugs: [1, 2, 3]", "ladybugs: []", "is empty"),
        ("scoring", "per: 2", "per: 0", "out of range"),
    ],
)
def test_what_would_spoil_a_game_is_refused_with_its_line(tmp_path, stem, old, new, message):
    with pytest.raises(BadFile, match=rf"{stem}\.yaml:\d+: .*{re.escape(message)}"):
        edited(tmp_path, stem, (old, new))


@pytest.mark.parametrize(
    ("stem", "old", "new"),
    [
        ("tools", "single+ladybug", "Single Magnolia + ladybird"),
        ("leaves", "green bee flutter", "Flutter  BEE green"),
        ("actions", "bird-flight", "Bird flight"),
        ("pond", "[b, d, e]", "[B, D, E]"),
        ("pond", "[b, d, e]", "[d]"),
        ("pond", ", neighbours: [b, d, e]", ""),
        ("cascade", "[a, b, c]", "a b c"),
        ("scoring", "[4, 7, 9]", "4, 7, 9"),
        (
            "actions",
            "[flutter, bird-flight, frog-jump, water-drip]",
            "flutter, bird flight, frog jump, water drip",
        ),
    ],
)
def test_words_are_read_however_they_are_spelled(tmp_path, stem, old, new):
    assert edited(tmp_path, stem, (old, new)).game.components == GAME.components


def test_points_come_from_the_data(tmp_path):
    game = edited(tmp_path, "scoring", ("lavender_leaf: 2", "lavender_leaf: 5")).game
    assert game.total(table(lavender_leaves=1), 0) == 5


def largest_pond(pond):
    places = [(row, column) for row in range(1, 6) for column in range(2 - row % 2, 12, 2)]
    pond["lilies"] = {
        str(n): {
            "shows": "dragonflies" if n % 7 == 0 else "butterfly",
            "row": row,
            "column": column,
            "neighbours": [str(other) for other in (n - 1, n + 1) if 0 <= other < len(places)],
        }
        for n, (row, column) in enumerate(places)
    }


def largest_cascade(cascade):
    rows = [[f"{row}{n}" for n in range(6)] for row in "abcd"] + [["bottom"] * 6]
    cascade["start"] = rows[0]
    cascade["spaces"] = {
        name: {"shows": "ladybug", "paths": [rows[y + 1][x]]}
        for y in range(4)
        for x, name in enumerate(rows[y])
    }


def shortest_cascade(cascade):
    cascade.update(start=["a", "bottom"], spaces={"a": {"shows": "bee", "paths": ["bottom"]}})


def all_one_item(item):
    return lambda tools: tools.update(turns=20, kinds=dict.fromkeys(tools["kinds"], [f"{item}+{item}"] * 22))


@pytest.mark.parametrize(
    ("stem", "change"),
    [
        ("pond", largest_pond),
        ("cascade", largest_cascade),
        ("cascade", shortest_cascade),
        ("actions", lambda actions: actions["spaces"].reverse()),
        ("leaves", lambda leaves: leaves.update(leaves=leaves["leaves"][:2])),
        *(("tools", all_one_item(item)) for item in ("red", "double", "large", "lavender", "bee", "twin")),
    ],
)
def test_other_components_play_and_are_drawn(tmp_path, stem, change):
    plugin, rng = edited(tmp_path, stem, change), random.Random(1)
    game, state = plugin.game, plugin.game.new(1, 1)
    while not game.is_over(state):
        if state.turn % 7 == 5 or state.turn == state.last_turn - 1:
            board = board_for(state, plugin)
            board.prompt()
            for size, painter in zip(((80, 24), (120, 30), (120, 36)), rng.sample(PAINTERS, 3), strict=True):
                scene = laid_out(board, size, painter)
                assert scene.cut == ()
                assert all(item.box.within(scene.area) for item in scene.items)
                drawn = {target for _, target in scene.targets}
                assert {option.target for option in board.cursor.menu.options} - {None} <= drawn
        state = game.apply(state, rng.choice(game.legal_moves(state)))
