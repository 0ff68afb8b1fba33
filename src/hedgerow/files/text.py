"""A file's bytes as text, whichever editor saved them."""

import codecs
import re
import stat
from pathlib import Path

from hedgerow.engine.errors import BadFile

MEGABYTE = 1024 * 1024

CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
"""Characters that steer a terminal, or reorder a line, instead of printing."""

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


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
    for encoding in _likely_encodings(raw):
        try:
            return raw.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
        except UnicodeDecodeError:
            continue
    raise BadFile(f"{path}: this is not text in a known encoding; save it as UTF-8")


def _likely_encodings(raw: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return (encoding,)
    # Our files are mostly ASCII, so UTF-16 with no mark has a zero in every other byte.
    for encoding, high_bytes in (("utf-16-le", raw[1::2]), ("utf-16-be", raw[::2])):
        if high_bytes.count(0) > len(raw) / 4:
            return (encoding,)
    return ("utf-8", "cp1252")


def printable(text: str) -> str:
    """Lines of text that may hold a file's name, made safe to send to a terminal."""
    return "\n".join(CONTROL.sub("?", line) for line in text.split("\n"))
