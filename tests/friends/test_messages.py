"""A message, pasted whole into a shell."""

import shutil
import subprocess

import pytest

from hedgerow.drawing.text import to_ascii
from hedgerow.sessions.opening import open_code
from tests.friends.support import REGISTRY, begin
from tests.screen import Screen
from tests.support import play_on, sit

pytestmark = pytest.mark.skipif(not shutil.which("sh"), reason="needs a POSIX shell")

NAMES = [
    "O'Neil",
    'Ben "B',
    "Ben (2)",
    "$(mark)",
    "`mark`",
    "B; mark B",
    "B\u037e mark B",
    "B & mark B",
    "mark",
]


def opened_by_shell(text, folder):
    """What `hedgerow open` is given. `mark` stands for any other command that a name might run."""
    script = f'hedgerow() {{ shift; echo "$*"; }}\nmark() {{ : > marked; }}\n{text}\n'
    said = subprocess.run(["sh", "-c", script], cwd=folder, capture_output=True, text=True).stdout
    assert not (folder / "marked").exists()
    return said


@pytest.mark.parametrize("name", NAMES)
def test_no_name_keeps_a_message_from_opening_or_runs_anything(name, tmp_path):
    turn = begin(players=f"{name},Ann", away=name)
    assert opened_by_shell(turn.show_message().text, tmp_path) == f"{turn.code()}\n"
    opened_by_shell(to_ascii(turn.show_message().text), tmp_path)
    play_on((solo := sit("village-green", name)).match)
    challenge = open_code(REGISTRY, opened_by_shell(solo.challenge().text, tmp_path), "Ann")
    assert [each.name for each in challenge.session.match.challengers] == [name]


def test_a_long_code_that_is_selected_on_the_screen_opens(tmp_path):
    session = begin(players=f"Ben,{'Ann' * 13}", away="Ben", seed=10**40)
    rows = Screen(session).text.split("\n")
    first = next(number for number, row in enumerate(rows) if "Your turn" in row)
    selected = rows[first : rows.index("", first)]
    assert len(selected) > 2
    assert "".join(opened_by_shell("\n".join(selected), tmp_path).split()) == session.code()
