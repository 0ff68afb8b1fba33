"""Settings: merged between copies, forgiving of nonsense, and never written over when unreadable."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from hedgerow.storage.peek import stored_theme
from hedgerow.storage.settings import Settings, load_settings, store_settings

KEPT = Path(__file__).parent.parent / "fixtures" / "settings.json"


def test_settings_from_two_copies_are_merged():
    store_settings(Settings(), Settings(theme="light"))
    store_settings(Settings(), Settings(players=("Ann", "bot:expert")))
    assert load_settings() == Settings(theme="light", players=("Ann", "bot:expert"))


@pytest.mark.parametrize("text", ['{"format": 9, "theme": "light"}', '{"format": 1, "the'])
def test_settings_that_cannot_be_read_give_the_defaults_and_are_left_alone(home, text):
    home.mkdir()
    (home / "settings.json").write_text(text)
    assert load_settings() == Settings()
    assert "can't be kept" in store_settings(Settings(), Settings(pace="slow"))
    assert (home / "settings.json").read_text() == text


def test_settings_from_the_first_release_still_open(home):
    home.mkdir()
    (home / "settings.json").write_bytes(KEPT.read_bytes())
    assert load_settings() == Settings(
        theme="light",
        pace="quick",
        game="pergola",
        players=("Ann", "bot:expert"),
        draw_lots=True,
        running_scores=False,
        open_hands=True,
        tips=False,
    )


def put(home, content):
    home.mkdir()
    (home / "settings.json").write_bytes(
        content if isinstance(content, bytes) else json.dumps(content).encode()
    )


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("theme", 5),
        ("theme", ""),
        ("theme", "x" * 41),
        ("theme", "\x1b[2J"),
        ("graphics", "braille"),
        ("pace", "warp"),
        ("pace", ["slow"]),
        ("game", None),
        ("players", "Ann"),
        ("players", {"Ann": 1}),
        ("players", ["Ann", 7]),
        ("players", ["A\x07"]),
        ("players", ["\udceb"]),
        ("draw_lots", 1),
        ("tips", "no"),
    ],
)
def test_a_setting_that_makes_no_sense_gives_way_alone(home, key, value):
    kept = json.loads(KEPT.read_bytes())
    put(home, {**kept, key: value})
    del kept["format"]
    defaults = Settings().model_dump(mode="json")
    assert load_settings().model_dump(mode="json") == {**defaults, **kept, key: defaults[key]}


def test_keys_and_values_of_another_copy_survive_a_change(home):
    theirs = {"format": 1, "pace": "warp", "sound": {"file": "\udceb.wav"}}
    put(home, theirs)
    assert store_settings(Settings(), Settings(theme="tokyo-night")) is None
    assert json.loads((home / "settings.json").read_bytes()) == {**theirs, "theme": "tokyo-night"}
    assert load_settings().theme == stored_theme() == "tokyo-night"


@pytest.mark.parametrize(
    "content", [b"", b"[]", b'{"theme": 5}', b'{"theme": "li', b"[" * 100_000, b"\x81"], ids=range(6)
)
def test_the_peek_at_the_theme_gives_the_default_on_any_trouble(home, content):
    assert stored_theme() == "dark"
    put(home, content)
    assert stored_theme() == "dark"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_the_peek_at_the_theme_reads_a_file_that_an_editor_has_saved(home, encoding):
    put(home, '{"format": 1, "players": ["Zoë"], "theme": "light"}'.encode(encoding))
    assert stored_theme() == load_settings().theme == "light"


def test_a_file_of_our_own_is_read_without_loading_the_detector_of_encodings(home):
    put(home, '{"format": 1, "players": ["Zoë"]}'.encode())
    program = """
import sys
from hedgerow.storage.settings import load_settings
print(ascii(load_settings().players[0]), "chardet" in sys.modules)
"""
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.split() == [ascii("Zoë"), "False"]


def test_the_peek_at_the_theme_imports_nothing_slow_before_its_time(home):
    put(home, KEPT.read_bytes())
    program = """
import sys
from hedgerow.storage.peek import stored_theme
print(stored_theme(), *(name in sys.modules for name in ("chardet", "pydantic", "yaml")))
"""
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.split() == ["light", "False", "False", "False"]
