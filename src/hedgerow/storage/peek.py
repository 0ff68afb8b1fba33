"""A peek at the screen's settings, for a first frame that comes before pydantic and yaml are imported."""

import json
from contextlib import suppress

from hedgerow.engine.errors import BadFile
from hedgerow.files.home import settings_path
from hedgerow.files.text import MEGABYTE, read_bytes

DEFAULT_THEME = "dark"
GRAPHICS = ("auto", "sixel", "kitty", "blocks")


def stored_theme() -> str:
    """The name as it is stored, which may be that of no theme."""
    return _stored_text("theme", DEFAULT_THEME)


def stored_graphics() -> str:
    name = _stored_text("graphics", "auto")
    return name if name in GRAPHICS else "auto"


def _stored_text(key: str, default: str) -> str:
    path = settings_path()
    with suppress(BadFile, OSError, ValueError, RecursionError):
        if not path.is_file():
            return default
        raw = read_bytes(path, MEGABYTE)
        # The names that are wanted are ASCII, so it doesn't matter if other words are misread.
        match json.loads(raw.decode(json.detect_encoding(raw), "replace")):
            case dict(stored) if isinstance(text := stored.get(key), str):
                return text
    return default
