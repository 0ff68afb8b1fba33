"""A peek at the stored theme, for a first frame that comes before pydantic and yaml are imported."""

import json
from contextlib import suppress

from hedgerow.engine.errors import BadFile
from hedgerow.files.home import settings_path
from hedgerow.files.text import MEGABYTE, read_bytes

DEFAULT_THEME = "dark"


def stored_theme() -> str:
    """The name as it is stored, which may be that of no theme."""
    path = settings_path()
    with suppress(BadFile, OSError, ValueError, RecursionError):
        if not path.is_file():
            return DEFAULT_THEME
        raw = read_bytes(path, MEGABYTE)
        # A theme's name is ASCII, so it doesn't matter if other words are misread.
        match json.loads(raw.decode(json.detect_encoding(raw), "replace")):
            case {"theme": str(name)}:
                return name
    return DEFAULT_THEME
