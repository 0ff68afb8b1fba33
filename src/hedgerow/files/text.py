"""A file's bytes as text, whichever editor saved them."""

import re
import stat
from pathlib import Path

from hedgerow.engine.errors import BadFile

MEGABYTE = 1024 * 1024

CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
"""Characters that steer a terminal, or reorder a line, instead of printing."""

_LINE_END = re.compile("\r\n?")
_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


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
    import chardet  # slow to load, and most users of this module read no file

    found = chardet.detect(raw, include_encodings=_ENCODINGS, max_bytes=len(raw) + 1)
    try:
        return _LINE_END.sub("\n", raw.decode(found["encoding"] or "utf-8"))
    except UnicodeDecodeError:
        raise BadFile(f"{path}: this is not text in a known encoding; save it as UTF-8") from None


def printable(text: str) -> str:
    """Lines of text that may hold a file's name, made safe to send to a terminal."""
    return "\n".join(CONTROL.sub("?", line) for line in text.split("\n"))
