"""A file's bytes as text, whichever editor saved them."""

import math
import re
import stat
from pathlib import Path

from hedgerow.engine.errors import BadFile

MEGABYTE = 1024 * 1024

CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
"""Characters that steer a terminal, or reorder a line, instead of printing."""

_KEY = re.compile(r'[A-Za-z"] *:')
_ENCODINGS = ["utf_8", "utf_32", "utf_16", "cp1252", "utf_16_le", "utf_16_be"]


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise BadFile(f"{path}: this is a folder; name a file")
        with path.open("rb") as file:
            raw = file.read(limit + 1)
    except OSError as error:
        raise BadFile(f"{path}: can't be read: {reason(error)}") from None
    if len(raw) > limit:
        raise BadFile(f"{path}: the file is too large; the limit is {limit // MEGABYTE} MB")
    return raw


def decode(raw: bytes, path: Path) -> str:
    """The text, with every kind of line end as a newline."""
    from charset_normalizer import from_bytes  # slow to import, and most users of this module read no file

    readings = from_bytes(
        raw,
        cp_isolation=_ENCODINGS,
        threshold=math.inf,  # a short file full of brackets and names looks like noise, but isn't
        language_threshold=math.inf,  # the keys are English whatever the names are, so language is no guide
        preemptive_behaviour=False,  # a "coding:" comment outlives the encoding that it names
    )
    if not readings:
        raise BadFile(f"{path}: this is not text in a known encoding; save it as UTF-8")
    # The library ranks for prose. Our files have keys, so the right reading is one with a key's colon intact.
    best = min(readings, key=lambda each: (not _KEY.search(str(each)), _ENCODINGS.index(each.encoding)))
    return str(best).replace("\r\n", "\n").replace("\r", "\n")


def printable(text: str) -> str:
    """Lines of text that may hold a file's name, made safe to send to a terminal."""
    return "\n".join(CONTROL.sub("?", line) for line in text.split("\n"))
