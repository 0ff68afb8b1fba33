"""Each line of the sample positions and the data files is spoiled in turn, and the error must name it."""

import re
from pathlib import Path

import pytest

from hedgerow.engine.errors import BadFile
from hedgerow.files.data import built_in
from hedgerow.files.document import read_built_in
from hedgerow.files.schema import validate
from hedgerow.games.pergola.schema import components as pergola
from hedgerow.games.village_green.schema import components as village_green
from tests.cli.running import run
from tests.support import plugin_of

DOCS = Path(__file__).parent.parent.parent / "docs"
SPOILS = (
    (r"\w+(?=\W*$)", "z9z"),
    (r"\w+", "z9z"),
    (r":", ""),
    (r": ", ":"),
    (r"[\]}]$", ""),
    (r"^", " "),
)
# These give names to things, so with another name it is the lines that use the old one that are refused.
NAMING = ("shovels:", "rakes:", "trowels:", "hoes:")
OTHER_SPELLINGS = (
    "game: pergola\nmagnolia: 1, 2\nladybirds: 1, 1\nleaves: 1\nleaf colors: 1\ncascade:\n  - honey"
)


def check_lines(text, path, read):
    lines, shapes, refused = [line.partition("#")[0].rstrip() for line in text.splitlines()], set(), 0
    for index, line in enumerate(lines):
        # Of a long list's lines, one of each shape will do.
        shape = re.sub(r"\w[\w +-]*", "w", line) if len(lines) > 20 else index
        if not line or line.strip() in NAMING or shape in shapes:
            continue
        shapes.add(shape)
        for spoiled in {re.sub(*spoil, line, count=1) for spoil in SPOILS} - {line}:
            path.write_text("\n".join([*lines[:index], spoiled, *lines[index + 1 :]]), encoding="utf-8")
            try:
                read(read_built_in(path))
            except BadFile as error:
                refused += 1
                assert all(f"{path}:{index + 1}: " in fault for fault in error.faults), spoiled
    assert refused >= len(shapes)


@pytest.mark.parametrize("game", ["village-green", "pergola"])
def test_the_sample_positions(game, tmp_path):
    sample = re.search(
        r"```yaml\n(game:.*?)```", (DOCS / f"{game}.md").read_text(encoding="utf-8"), re.DOTALL
    )
    check_lines(f"# A sample\n{sample[1]}", tmp_path / "a.yaml", plugin_of(game).score_position)


def test_keys_with_other_spellings(tmp_path):
    check_lines(OTHER_SPELLINGS, tmp_path / "a.yaml", plugin_of("pergola").score_position)


@pytest.mark.parametrize("path", sorted(built_in().glob("[ct]*/*.yaml")), ids=lambda path: path.stem)
def test_the_data_files(path, tmp_path):
    model = getattr(village_green if path.parent.name == "cards" else pergola, f"{path.stem.title()}File")
    check_lines(path.read_text(encoding="utf-8"), tmp_path / "a.yaml", lambda each: validate(each, model))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("# Ann's\ngaem: pergola", ":2: the file doesn't name its game"),
        ("game: pergola\nname: Ann\nlarge_buttercups: 2, 2", ":3: the garden has 0 full honey pots"),
        ("game: pergola\nlarge_buttercups: 2", ":2: 2 is read as one flower with 2 bees"),
        ("game: pergola\nsmall_buttercups: 0", ":2: is 0 no flowers, or one with no bees?"),
        ("game: pergola\nleaves: [no]", ":2: 'no' counts as a colour"),
        (
            "game: pergola\nhollyhocks: red: 1, blue: 1\nbutterflies: 3, 0",
            ":3: level 1 has 3 butterflies on 2",
        ),
        ("game: pergola\nladybirds: [1]\nladybugs:", ":2: level 1 has 1 ladybug"),
        ("game: pergola\nlanterns: x\nlanterns: 1", ":2: 'x' is not a whole number"),
    ],
)
def test_other_faults_and_warnings(tmp_path, text, said):
    (tmp_path / "a.yaml").write_text(text)
    assert said in run("score", tmp_path / "a.yaml").stderr
