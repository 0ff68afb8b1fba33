import json
import random
import shutil
import textwrap
from contextlib import suppress
from pathlib import Path

import pytest

from hedgerow.cli.options import registry_for
from hedgerow.codes import editions
from hedgerow.codes.game import pack_game
from hedgerow.codes.word import LONGEST, BadCode, Kind
from hedgerow.engine.errors import BadArgument
from hedgerow.files import data as data_files
from hedgerow.games import GAMES
from hedgerow.match.match import Match
from hedgerow.match.seats import Options, Seat
from hedgerow.sessions.code_writing import write_code
from hedgerow.sessions.codes import find_code, replay_code
from tests.puzzles.plainly import NAMES, edited_data
from tests.support import play_on, plugin_of, sit

REGISTRY = registry_for(None)
KEPT = json.loads((Path(__file__).parent.parent / "fixtures" / "game-codes.json").read_text())
FIRST = {name: next(each for each in KEPT if each["game"] == name) for name in NAMES}
WORD = FIRST["pergola"]["code"]
OTHER_DEALS = [
    ("village-green", "cards/greens.yaml", "red rose pond", "purple lilac oak willow"),
    ("pergola", "tiles/tools.yaml", "red+butterfly", "yellow+double"),
    ("pergola", "tiles/leaves.yaml", "green bee flutter", "red ladybug flutter"),
]


def opened(text, registry=REGISTRY, known=None):
    return replay_code(registry, find_code(registry, text), known)[1]


def moves_of(match):
    return [str(step.move) for step in match.steps]


def swapped(folder, file, first, second):
    return edited_data(folder, file, (first, "@"), (second, first), ("@", second))


@pytest.mark.parametrize("kept", KEPT, ids=lambda kept: kept["code"][:16])
def test_a_kept_code_means_what_it_always_did(kept):
    code, match = find_code(REGISTRY, kept["code"]), opened(kept["code"])
    assert (code.game, code.is_challenge) == (kept["game"], kept["challenge"])
    assert (match.id, match.seed, match.options) == (kept["id"], kept["seed"], Options(*kept["options"]))
    assert match.seats == tuple(Seat(*each) for each in kept["players"])
    assert moves_of(match) == kept["moves"]
    assert [score.total for score in match.game.scores(match.state)] == kept["scores"]
    assert [tip.seat for tip in match.tips] == kept["tips"]
    assert [list(each) for each in match.take_backs] == kept["take_backs"]


@pytest.mark.parametrize("name", NAMES)
def test_the_order_in_which_the_engine_lists_moves_makes_no_difference(name, monkeypatch):
    game = REGISTRY.open(name).game
    listed = game.list_moves
    monkeypatch.setattr(game, "list_moves", lambda state: listed(state)[::-1])
    assert moves_of(opened(FIRST[name]["code"])) == FIRST[name]["moves"]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("seed", range(4))
def test_a_whole_game_of_three_fits_200_characters(name, seed):
    match = play_on(sit(name, "Alice,Ben,Carol", seed=999_999_990 + seed).match, seed=seed)
    word = write_code(plugin_of(name), match)
    assert len(word) <= 200
    assert opened(word).state == match.state
    assert opened(write_code(plugin_of(name), match, 11, "0" * 16)).state == match.steps[11].before


def test_no_prefix_can_be_taken_for_another():
    heads = [game.code_prefix + kind for game in GAMES for kind in Kind]
    assert len(set(heads)) == len(heads)
    assert all(head.isascii() and head.isalpha() and head.islower() for head in heads)
    assert [game.code_prefix for game in GAMES] == [plugin_of(name).game.code_prefix for name in NAMES]


def in_a_chat(word, rng):
    """A message that still has the whole of a code."""
    pieces = textwrap.wrap(word, rng.choice([2, 3, 17, 40, 72, 200]))
    word = rng.choice(["\n", "\r\n", "\n> ", " ", "\u200b", "-\n"]).join(pieces)
    word = rng.choice([str.upper, str.lower, str.title])(word)
    before, after = rng.choice(
        [("", ""), ("`", "`"), ("“", "”"), ("```\n", "\n```"), ("_", "_."), ("开", "吧")]
    )
    lead = rng.choice(["", "P2, it's your turn in Pergola:\nhedgerow open ", "[21:04] Ann: vg1 go! "])
    return f"{lead}{before}{word}{after}{rng.choice(['', ' --as Ben', chr(10) + 'good luck 1'])}"


def mangled(word, rng):
    at, to = sorted(rng.sample(range(len(word) + 1), 2))
    char = rng.choice("0123456789abcdefghijklmnopqrstuvwxyz é")
    return rng.choice(
        [
            word[:at],
            word[to:],
            word[:at] + word[to:],
            word[:to] + word[at:],
            word[:at] + char + word[at:],
            word[:at] + char + word[at + 1 :],
            word[:at] + word[at:to][::-1] + word[to:],
        ]
    )


@pytest.mark.parametrize("kept", KEPT, ids=lambda kept: kept["code"][:16])
def test_a_mangled_code_is_read_rightly_or_refused(kept):
    rng, true, refused = random.Random(kept["seed"]), find_code(REGISTRY, kept["code"]), 0
    for _ in range(300):
        assert find_code(REGISTRY, in_a_chat(kept["code"], rng)) == true
        try:
            assert find_code(REGISTRY, in_a_chat(mangled(kept["code"], rng), rng)) == true
        except BadCode:
            refused += 1
    assert refused > 250


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("see you at 8", "is not a code; one begins with vg1, vgt1"),
        (f"P2, your turn: {WORD[:-9]}", "cut short"),
        (WORD.replace("pt1", "pt2", 1), "version 2, which needs a newer Hedgerow"),
        (WORD + "a" * LONGEST, "at most 2,000 characters"),
        ("pt1 " * 10**6, "at most 10,000 characters"),
        (f"{WORD} and then {KEPT[0]['code']}", "2 codes"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_the_cause(text, cause):
    with pytest.raises(BadCode, match=cause):
        opened(text)


def test_a_code_that_is_quoted_and_repeated_is_one_code():
    assert moves_of(opened(f"> {WORD}\n{WORD.upper()}")) == FIRST["pergola"]["moves"]


@pytest.mark.parametrize("name", NAMES)
def test_a_forged_code_is_refused_or_is_a_legal_game(name):
    true, rng, played = find_code(REGISTRY, FIRST[name]["code"]).code, random.Random(1), 0
    for _ in range(100):
        forged = true._replace(number=true.number ^ (1 << rng.randrange(true.number.bit_length())))
        with suppress(BadCode):
            match = opened(str(forged))
            played += 1
            assert all(step.move in match.game.legal_moves(step.before) for step in match.steps)
            assert all(each.seat < len(match.seats) for each in (*match.tips, *match.take_backs))
    assert 10 < played < 100


@pytest.mark.parametrize("names", [["Ann", "\x1b[2J"], ["Ann", "ann"], ["Ann", "B" * 41], ["Ann", ""]])
def test_a_name_in_a_code_is_checked_like_any_other(names):
    match = Match.dealt(plugin_of("pergola").game, [Seat(name) for name in names], 1)
    forged = find_code(REGISTRY, WORD).code._replace(number=pack_game(match, 0, match.id))
    with pytest.raises(BadCode, match="name"):
        opened(str(forged))


def test_a_game_whose_code_could_not_be_read_gets_none():
    with pytest.raises(BadArgument, match="shorter seed"):
        write_code(plugin_of("pergola"), sit("pergola", seed=10**3500).match)


@pytest.mark.parametrize(("name", "file", "first", "second"), OTHER_DEALS)
def test_components_that_deal_otherwise_are_other_components(name, file, first, second, tmp_path):
    own = registry_for(swapped(tmp_path, file, first, second))
    match = play_on(Match.dealt(own.open(name).game, [Seat("Ann"), Seat("Ben")], 1), 9)
    word = write_code(own.open(name), match)
    assert opened(word, own).state == opened(word, known=own.open(name)).state == match.state
    with pytest.raises(BadCode, match="other components"):
        opened(word)
    assert moves_of(opened(FIRST[name]["code"], own)) == FIRST[name]["moves"]


@pytest.mark.parametrize(("name", "file", "first", "second"), OTHER_DEALS[:2])
def test_a_code_outlives_a_change_to_the_built_in_data(name, file, first, second, tmp_path, monkeypatch):
    shutil.copytree(data_files.built_in(), tmp_path / "data")
    swapped(tmp_path / "data", file, first, second)
    for module in (data_files, editions):
        monkeypatch.setattr(module, "built_in", lambda: tmp_path / "data")
    assert moves_of(opened(FIRST[name]["code"], registry_for(None))) == FIRST[name]["moves"]
