"""The JSON files that Hedgerow writes for itself. Each is an object with a `format` number."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ConfigDict, JsonValue, PositiveInt, ValidationError

from hedgerow.engine.errors import BadFile
from hedgerow.files.document import MAX_DEPTH, Document
from hedgerow.files.schema import Model, validate
from hedgerow.files.text import MEGABYTE, decode, read_bytes

LIMIT = 5 * MEGABYTE

# A save wraps the data files, which have the whole depth to themselves.
_WRAPPING = 2


class _Versioned(BaseModel):
    """What every such file has, in this release or any other."""

    model_config = ConfigDict(strict=True, extra="ignore", defer_build=True)

    format: PositiveInt


def encode(content: Mapping[str, object]) -> bytes:
    # A file's name may hold a lone surrogate, which UTF-8 lacks. Python's escape for one is JSON's too.
    return (json.dumps(content, indent=1, ensure_ascii=False) + "\n").encode(errors="backslashreplace")


def validate_stored(content: Mapping[str, JsonValue], path: Path, model: type[Model]) -> Model:
    return validate(Document(content, {(): str(path)}), model)


def read_stored(path: Path, what: str, newest: int) -> dict[str, JsonValue]:
    """Read one of our JSON files.

    `what` is the kind of file, as in "a save", and `newest` the highest format that can be read.
    """
    return parse_stored(read_stored_bytes(path), path, what, newest)


def read_stored_bytes(path: Path, limit: int = LIMIT) -> bytes:
    """A file's bytes. A named pipe is refused, as it might wait for ever, unless it is a shell's."""
    with suppress(OSError):
        if path.is_fifo() and not str(path).startswith(("/dev/stdin", "/dev/fd/", "/proc/self/fd/")):
            raise BadFile(f"{path}: this is a named pipe, not a file")
    return read_bytes(path, limit)


def parse_stored(raw: bytes, path: Path, what: str, newest: int) -> dict[str, JsonValue]:
    try:
        text = raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError:
        text = decode(raw, path)  # slow to start, and needed only if an editor has saved it in a code page
    too_deep = BadFile(f"{path}: nested too deep to be {what}; the limit is {MAX_DEPTH} levels")
    try:
        content = json.loads(text)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        where = f"{path}:{error.lineno}" if isinstance(error, json.JSONDecodeError) else str(path)
        fault = "is cut off or damaged" if text.lstrip().startswith("{") else f"is not {what}"
        raise BadFile(f"{where}: the file {fault if text.strip() else 'is empty'} (not valid JSON)") from None
    if _deeper_than(content, MAX_DEPTH + _WRAPPING):
        raise too_deep
    try:
        version = _Versioned.model_validate(content).format
    except ValidationError:
        raise BadFile(f"{path}: the file is not {what}: it has no format number") from None
    if version > newest:
        raise BadFile(f"{path}: written by a newer Hedgerow, in format {version}; upgrade to open it")
    return dict(content)


def _deeper_than(content: object, limit: int) -> bool:
    level = [content]
    for _ in range(limit + 1):
        level = [
            child
            for item in level
            if isinstance(item, dict | list)
            for child in (item.values() if isinstance(item, dict) else item)
        ]
    return bool(level)
