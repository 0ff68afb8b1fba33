"""Files that people type: read as the clean file is, or refused with the cause."""

import json
import re
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hedgerow
from hedgerow.engine.errors import BadFile
from hedgerow.files.data import built_in
from hedgerow.files.document import read_document
from hedgerow.games import GAMES
from tests.cli.running import run
from tests.support import plugin_of

CLEAN = (Path(__file__).parent.parent / "fixtures" / "positions" / "village.yaml").read_text()
POINTS = [6, 4, -2, 3, 1, 2, 0]


def score(tmp_path, content):
    path = tmp_path / "village.yaml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return run("score", path, "--json")


def points(result):
    assert (result.exit_code, result.stderr) == (0, "")
    return [line["points"] for line in json.loads(result.stdout)["lines"]]


SAME = {
    "clean": CLEAN,
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 with no mark": CLEAN.encode("utf-16-be"),
    "windows-1252": f"# Zoë’s\n{CLEAN}".encode("cp1252"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "upper case": CLEAN.upper(),
    "stray spaces": CLEAN.replace(" rose ", "   rose  ").replace(":", " :").replace("\n", "  \n"),
    "tabs": CLEAN.replace("\n  -", "\n\t-"),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "spaces for hyphens": re.sub(r"(?<=\w)[-_](?=\w)", " ", CLEAN),
    "underscores": re.sub(r"(?<=\w)-(?=\w)", "_", CLEAN).replace("face down", "face_down"),
    "a title": CLEAN.replace("red-roses", "the rosie redford award"),
    "words in any order": CLEAN.replace("red lilac birch oak", "oak lilac birch red"),
    "lily and blue": CLEAN.replace("lilacs", "lilies").replace("lilac", "lily").replace("purple", "blue"),
    "initials": CLEAN.replace("red rose pond", "rrp")
    .replace("red lilac birch oak", "RLOB")
    .replace("lawn,", "l,"),
    "no brackets": CLEAN.replace("[", "").replace("]", ""),
    "flipped": CLEAN.replace("face down", "flipped"),
    "flipped as a key": CLEAN.replace("village: face down", "flipped: yes"),
    "a dash": CLEAN.replace("empty", "- "),
    "null": CLEAN.replace("empty", "null"),
    "empty quotes": CLEAN.replace("empty", '""'),
    "blanks": CLEAN.replace("empty", ""),
    "trailing comma": CLEAN.replace("lawns]", "lawns, ]"),
    "curly quotes": CLEAN.replace("face down", "“face down”"),
    "pasted from a chat": f"```yaml\n{CLEAN}```\n",
    "document marks": f"---\n{CLEAN}...\n",
}


@pytest.mark.parametrize("content", SAME.values(), ids=SAME)
def test_these_read_as_the_clean_file(tmp_path, content):
    assert points(score(tmp_path, content)) == POINTS


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
REFUSED = [
    (CLEAN.replace("red rose pond", "red roze pond"), r":7: unknown word 'roze'.*did you mean 'rose'"),
    (CLEAN.replace("red rose pond", "red pond"), r":7: 'red pond' fits 3 greens; use red-rose-pond, "),
    (CLEAN.replace("red rose pond", "red pond oak"), r":7: 'red pond oak' has no flower"),
    (CLEAN.replace("red rose pond", "red rose pond oak"), r":7: .* needs one feature"),
    (CLEAN.replace("red-roses", "red-rozes"), r":4: unknown award 'red-rozes'; did you mean 'red-roses'"),
    (CLEAN.replace("row_awards", "row_award"), r":5: unknown key 'row_award'; did you mean 'row_awards'"),
    (CLEAN.replace("face down", "no"), r":3: the village card is either face up or face down"),
    (CLEAN.replace(", empty]", "]"), r":8: found 2 spaces in this row; give 3"),
    (CLEAN + "Village: face up\n", r":10: duplicate key 'village', first on line 3"),
    (CLEAN.replace("village-green", "village-gren"), r":2: unknown game .*did you mean 'village-green'"),
    (CLEAN.replace("game: village-green", ""), r"doesn't name its game"),
    (CLEAN.replace("lawns]", "lawns"), r":5: this is not valid YAML"),
    (CLEAN.replace("lawn,", "la\x07wn,"), r":9: control character U\+0007"),
    (CLEAN.replace("face down", '"face \\e down"'), r":3: control character U\+001B"),
    (CLEAN + "---\n" + CLEAN, r"a second document"),
    ("", r":1: the file is empty"),
    (b"game: pergola\n".decode("utf-16-le"), r":1: "),
    (CLEAN + "#" * 2**20, r"the limit is 1 MB"),
    ("game: " + "[" * 200_000, r":1: nested too deep; the limit is 20"),
    (BOMB, r":5: too many items"),
    ("a: &a [*a]", r"alias 'a' names nothing"),
    ("a: &a [[[[[[[[[[[[1]]]]]]]]]]]]\nb: [[[[[[[[[[[[*a]]]]]]]]]]]]", r":2: nested too deep"),
]


@pytest.mark.parametrize(("content", "fault"), REFUSED, ids=[fault for _, fault in REFUSED])
def test_these_are_refused_with_the_line_and_the_cause(tmp_path, content, fault):
    result = score(tmp_path, content)
    assert (result.exit_code, result.stdout) == (1, "")
    assert re.search(fault, result.stderr)
    assert len(result.stderr) < 400


def test_all_the_faults_of_a_file_come_at_once(tmp_path):
    content = (
        CLEAN.replace("face down", "sideways").replace("lawns", "lorns").replace("petunia oak", "petunia elm")
    )
    assert re.findall(r"village.yaml:(\d)", score(tmp_path, content).stderr) == ["3", "5", "9"]


def test_a_position_that_could_not_arise_is_scored_with_a_warning(tmp_path):
    result = score(tmp_path, CLEAN.replace("birch birch, empty", "birch birch, red rose pond"))
    assert (result.exit_code, json.loads(result.stdout)["total"]) == (0, 16)
    assert "red rose on c2 shares neither colour nor type with the purple lilac on c1" in result.stderr
    assert ":8: the deck has 1 copy of the red rose pond" in result.stderr


def test_any_damaged_position_gives_a_score_or_our_own_error(tmp_path):
    @settings(max_examples=300)
    @given(st.integers(0, len(CLEAN)), st.integers(0, 12), st.text("[]{}:,-&*!?|>'\"\n #%a1\\", max_size=5))
    def check(at, cut, added):
        result = score(tmp_path, CLEAN[:at] + added + CLEAN[at + cut :])
        assert result.exit_code == 0 or re.match(r".*village.yaml:\d+: ", result.stderr)

    check()


@pytest.fixture
def data(tmp_path):
    assert run("copy-data", tmp_path / "mine").exit_code == 0
    return tmp_path / "mine"


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def test_a_copy_of_the_data_passes_the_check_and_is_never_overwritten(data):
    assert run("check", data).exit_code == run("check", built_in()).exit_code == 0
    assert "won't be overwritten" in run("copy-data", data).stderr


def test_data_indented_with_tabs_is_the_same_data(data):
    path = data / "cards/awards.yaml"
    clean = read_document(path).data
    text = re.sub("(?m)^(  )+", lambda indent: "\t" * (len(indent[0]) // 2), path.read_text(encoding="utf-8"))
    path.write_text(text, encoding="utf-8")
    assert read_document(path).data == clean


def test_an_owner_adds_an_award_with_no_python(data, tmp_path):
    added = """awards:
  - id: Oak Grove
    title: no
    terms:
      - {per: Oaks, points: "010"}
      - {when: {red flowers: 2 or more, lawn: 0}, points: -1}
"""
    edit(data / "cards/awards.yaml", "awards:\n", added)
    (data / "cards/awards.yaml").rename(data / "cards/Awards.YML")
    shutil.rmtree(data / "tiles")
    position = tmp_path / "position.yaml"
    position.write_text(CLEAN.replace("symmetrical-forestry", "oak_grove"))
    line = json.loads(run("score", position, "--json", "--data", data).stdout)["lines"][1]
    assert line == {"label": "column b: no", "points": 2 * 10 - 1}


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("greens", "lawn, copies: 6", "lawn, copies: 99999", "99999 is out of range"),
        ("greens", "copies: 6", "copies: six", "'six' is not a whole number"),
        ("setup", "greens: 15", "greens: 55", "60 greens are too few for 2 players"),
        ("setup", "awards: 10", "awards: 21", "30 awards are too few for 2 players"),
        ("awards", "per: red rose", "per: red roze", "did you mean 'red-rose'"),
        ("awards", "{per: red rose, points: 3}", "{points: 3}", "this is not a term"),
        ("awards", "when: {colours: 3}", "when: {}", "names nothing"),
        (
            "awards",
            "lawns, table: [-2, 1, 4, 8]",
            "lawns, table: [-2, 1, 4]",
            "give one for each count of lawns from 0 to 3",
        ),
        ("awards", "id: yellow-roses", "id: red-roses", "another award is called 'red-roses'"),
        ("villages", "  - Market Foxby\n", "", "at least 5"),
        ("solo", "from: 26", "from: 6", "must rise"),
    ],
)
def test_the_check_finds_what_would_spoil_a_game(data, file, old, new, fault):
    edit(data / "cards" / f"{file}.yaml", old, new)
    result = run("check", data)
    assert result.exit_code == 1
    assert re.search(rf"\.yaml:\d+: .*{re.escape(fault)}", result.stderr)


def test_the_check_reports_every_file_and_a_misnamed_one(data):
    edit(data / "cards/greens.yaml", "red rose pond", "red rose moat")
    (data / "cards/solo.yaml").write_text("ratings: [")
    (data / "cards/awards.yaml").rename(data / "cards/award.yaml")
    faults = run("check", data).stderr
    assert all(part in faults for part in ("'moat'", "solo.yaml:1", "did you mean 'cards/awards.yaml'"))


@pytest.mark.parametrize("name", [game.name for game in GAMES])
def test_any_damaged_data_file_gives_a_playable_game_or_our_own_error(name, tmp_path):
    folder = {"village-green": "cards", "pergola": "tiles"}[name]
    sources = sorted((built_in() / folder).glob("*.yaml"))

    @settings(max_examples=80)
    @given(
        st.sampled_from(sources),
        st.integers(0, 9999),
        st.sampled_from(["", "0", "-1", "[]", "{}", "x", "~", "99"]),
    )
    def check(source, at, word):
        text = re.sub("#.*", "", source.read_text(encoding="utf-8"))
        words = list(re.finditer(r"[\w-]+", text))
        start, end = words[at % len(words)].span()
        shutil.rmtree(tmp_path / folder, ignore_errors=True)
        (tmp_path / folder).mkdir()
        (tmp_path / folder / source.name).write_text(text[:start] + word + text[end:], encoding="utf-8")
        try:
            game = hedgerow.load_game(name, data=tmp_path)
        except BadFile as error:
            assert all(re.match(r".*\.yaml:\d+: ", fault) for fault in error.faults)
            return
        state = game.new(players=2, seed=at)
        for _ in range(40):
            if not game.is_over(state):
                state = game.apply(state, game.legal_moves(state)[0])
        assert len(game.scores(state)) == 2

    check()


@pytest.mark.parametrize("name", [game.name for game in GAMES])
def test_any_text_gives_a_move_or_our_own_error(name):
    game = plugin_of(name).game
    words = st.sampled_from(
        [
            "take",
            "place",
            "award",
            "refresh",
            "greens",
            "land",
            "bee",
            "to",
            "1",
            "99",
            "²",
            "b2",
            "lawn",
            "red",
            "drip",
            "plant",
            "-",
            "?",
        ]
    )

    @settings(max_examples=400)
    @given(st.text(max_size=20) | st.lists(words, max_size=5).map(" ".join))
    def check(text):
        state = game.new(players=2, seed=1)
        try:
            move = game.parse_move(text)
            game.apply(state, move)
        except hedgerow.IllegalMove as error:
            assert str(error).isprintable()
        else:
            assert move in game.legal_moves(state)

    check()


def test_scalars_stay_as_typed(tmp_path):
    (tmp_path / "a.yaml").write_text("Some Key: [no, 010, 1e3, '~']\nbase: &b {x: 1}\nmore: {<<: *b, y: 2}")
    assert read_document(tmp_path / "a.yaml").data == {
        "some_key": ["no", "010", "1e3", None],
        "base": {"x": "1"},
        "more": {"x": "1", "y": "2"},
    }
