"""A code as one word, and finding it in a message. docs/codes.md gives the format, which is released."""

import hashlib
import json
import re
from collections.abc import Collection, Iterable, Iterator
from enum import StrEnum
from itertools import islice
from typing import NamedTuple, Protocol

from hedgerow.engine.errors import BadArgument
from hedgerow.engine.words import listed, quoted

VERSION = 1
LONGEST = 2000
LONGEST_MESSAGE = 10_000

_DIGITS = "0123456789abcdefghjkmnpqrstvwxyz"
_LOOKALIKES = str.maketrans("oil", "011")
_EDITION = 5
_CHECK = 6
_MOST_TRIED = 50
"""Of the words that begin as a code does. It bounds the work on a message that is full of them."""


class BadCode(BadArgument):
    """A code that can't be opened."""


class Titled(Protocol):
    """A game, or its listing."""

    @property
    def name(self) -> str: ...

    @property
    def code_prefix(self) -> str: ...


class Kind(StrEnum):
    """What a code holds. The value follows the game's prefix."""

    PUZZLE = ""
    TURN = "t"
    CHALLENGE = "c"


class Code(NamedTuple):
    game: str
    prefix: str
    kind: Kind
    edition: str
    """Which components it was made with."""
    number: int
    """All that it holds, as `Packer` gives it."""

    def __str__(self) -> str:
        digits, rest = "", self.number
        while rest or not digits:
            rest, digit = divmod(rest, len(_DIGITS))
            digits += _DIGITS[digit]
        text = f"{self.prefix}{self.kind}{VERSION}{self.edition}{digits}"
        return text + _digest(text, _CHECK)


def edition_of(data: object) -> str:
    """The name of a set of components, given as JSON values."""
    return _digest(json.dumps(data, sort_keys=True), _EDITION)


def find_code(text: str, games: Iterable[Titled], kinds: Collection[Kind] = tuple(Kind)) -> Code:
    """The one code in a message. Raises `BadCode`.

    Letter case, other words, and whatever a chat puts round a code or breaks it with, do no harm.
    """
    if len(text) > LONGEST_MESSAGE:
        raise BadCode(f"that is too long; paste one message, of at most {LONGEST_MESSAGE:,} characters")
    heads = {game.code_prefix + kind: (game, kind) for game in games for kind in kinds}
    starts = list(islice(_starts(text, heads), _MOST_TRIED))
    found = {code for start in starts if (code := _read(start, *heads[start.head]))}
    if len(found) > 1:
        raise BadCode(f"there are {len(found)} codes in that; paste only the latest")
    if found:
        return found.pop()
    # A name such as P2 begins as a code does, so the longest word is the one that was meant.
    if not (meant := max(starts, key=lambda start: len(start.words[0]), default=None)):
        what = "a puzzle's code" if set(kinds) == {Kind.PUZZLE} else "a code"
        beginnings = listed([f"{head}{VERSION}" for head in heads], "or")
        raise BadCode(f"{quoted(text)} is not {what}; one begins with {beginnings}")
    if len(meant.words[0]) > LONGEST:
        raise BadCode(f"that is too long for a code, which has at most {LONGEST:,} characters")
    if meant.version > VERSION:
        raise BadCode(f"this code is mistyped, or of version {meant.version}, which needs a newer Hedgerow")
    raise BadCode("this code is altered, mistyped or cut short: its checksum doesn't match; copy it again")


class _Start(NamedTuple):
    """A place in a message where a code may begin."""

    head: str
    version: int
    words: list[str]
    """From there on. Any of them may be the code's last."""


def _starts(text: str, heads: Collection[str]) -> Iterator[_Start]:
    words = re.findall(r"[a-z0-9]+", text.lower())
    for first in range(len(words)):
        # A line may be broken anywhere, even in the head.
        start = re.match(r"([a-z]+)([0-9])", "".join(words[first : first + 3]))
        if start and start[1] in heads:
            yield _Start(start[1], int(start[2]), words[first:])


def _read(start: _Start, game: Titled, kind: Kind) -> Code | None:
    head, text = f"{start.head}{VERSION}", ""
    for word in start.words if start.version == VERSION else ():
        text += word
        if len(text) > LONGEST:
            break
        rest = text[len(head) :].translate(_LOOKALIKES)
        body, check = rest[:-_CHECK], rest[-_CHECK:]
        if len(body) > _EDITION and set(body) <= set(_DIGITS) and check == _digest(head + body, _CHECK):
            number = 0
            for digit in reversed(body[_EDITION:]):
                number = number * len(_DIGITS) + _DIGITS.index(digit)
            return Code(game.name, game.code_prefix, kind, body[:_EDITION], number)
    return None


def _digest(text: str, length: int) -> str:
    return "".join(_DIGITS[byte % len(_DIGITS)] for byte in hashlib.sha256(text.encode()).digest()[:length])
