"""Bytes as text: each encoding that the docs list, and above all the files that we write."""

import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from hedgerow.engine.errors import BadFile
from hedgerow.files.stored import encode, parse_stored
from hedgerow.files.text import decode
from hedgerow.storage.settings import Settings

PATH = Path("file")
WESTERN = ["Ann", "Zoë", "José Ñandú", "“O’Néil”", "€£¥©®™", "ÅÄÖ"]
NAMES = [*WESTERN, "李雷", "さくら", "김민수", "🌹🌷🐝", "Иван", "محمد", "Nguyễn Thị"]
UNICODE = ["utf-8", "utf-16-le", "utf-16-be"]
FORMS = [
    *((name, "", "cp1252") for name in WESTERN),
    *((name, "", encoding) for name in NAMES for encoding in UNICODE),
    *((name, "\ufeff", encoding) for name in NAMES for encoding in [*UNICODE, "utf-32-le", "utf-32-be"]),
]


@pytest.mark.parametrize(("name", "mark", "encoding"), FORMS)
def test_a_short_file_reads_in_every_listed_encoding(name, mark, encoding):
    typed, stored = f"villages:\n  - {name}\n  - Foxby\n", {"players": [name], "format": 1}
    # Only a file of even length can be taken for UTF-16, so try both lengths.
    for end in ("", "\n"):
        assert decode((mark + typed + end).encode(encoding), PATH) == typed + end
        raw = (mark + encode(stored).decode() + end).encode(encoding)
        assert parse_stored(raw, PATH, "a file", 1) == stored


@pytest.mark.parametrize("first", ["format", *Settings.model_fields])
@given(names=st.lists(st.text(max_size=40), max_size=5))
@example(names=["★☆♥♦♣♠" * 6])
@example(names=["★☆♥♦♣♠" * 6 + "!"])
def test_no_name_makes_us_misread_our_own_file(first, names):
    content = {"format": 1, **Settings().model_dump(mode="json"), "players": names}
    content = {first: content[first], **content}
    assert parse_stored(encode(content), PATH, "a file", 1) == content


def test_a_comment_that_names_another_encoding_is_not_believed():
    text = "# coding: cp1252\nname: Zoë\n"
    assert decode(text.encode(), PATH) == text


def test_bytes_in_no_listed_encoding_are_refused():
    with pytest.raises(BadFile, match="not text in a known encoding"):
        decode(b"name: \x81\x8d\x90", PATH)


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("words", ["Иван", "שלום עולם", "محمد –—…", "🌸 李雷"])
def test_a_few_words_in_another_script_do_not_sway_the_reading(words, encoding):
    for text in (f"# {words}\ngame: pergola\n", f"name: {words}\ngame: pergola"):
        assert decode(text.encode(encoding), PATH) == text


def test_a_file_that_is_cut_off_inside_a_character_is_refused():
    with pytest.raises(BadFile, match="not text in a known encoding"):
        decode("name: Zoë".encode("utf-16")[:-1], PATH)


def test_a_letter_far_down_a_long_file_is_read_right():
    text = "# padding\n" * 30_000 + "name: Zoë\n"
    assert decode(text.encode("cp1252"), PATH) == decode(text.encode(), PATH) == text


def test_the_built_in_files_are_read_without_the_detector():
    program = """
import sys
from hedgerow.games import GAMES, load_plugin
from hedgerow.puzzles.ladder import read_ladder
print(all(load_plugin(game.name) and read_ladder(game.name) for game in GAMES), "chardet" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["True", "False"]
