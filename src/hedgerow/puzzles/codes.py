"""A puzzle as one word. docs/puzzles.md gives the format, which may only ever be added to."""

import hashlib
import json
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from hedgerow.engine.game import M, S
from hedgerow.engine.words import quoted
from hedgerow.puzzles.support import BadCode, PuzzleSupport

T = TypeVar("T")

VERSION = 1
LONGEST = 400

_DIGITS = "0123456789abcdefghjkmnpqrstvwxyz"
_LOOKALIKES = str.maketrans("oil", "011")
_EDITION = 5
_CHECK = 6


class Code(NamedTuple):
    game: str
    edition: str
    """Which components the puzzle was made with."""
    position: int

    def __str__(self) -> str:
        text = f"{_initials(self.game)}{VERSION}{self.edition}{_written(self.position)}"
        return text + _digest(text, _CHECK)


def edition(support: PuzzleSupport[S, M]) -> str:
    return _digest(json.dumps(support.codec.edition_data(), sort_keys=True), _EDITION)


def encode(support: PuzzleSupport[S, M], state: S) -> Code:
    choices, position, scale = iter(support.codec.choices(state)), 0, 1

    def pick(options: Sequence[T]) -> T:
        nonlocal position, scale
        index = options.index(next(choices))
        position, scale = position + index * scale, scale * len(options)
        return options[index]

    support.codec.build(pick)
    return Code(support.game.name, edition(support), position)


def decode(support: PuzzleSupport[S, M], code: Code) -> S:
    if (code.game, code.edition) != (support.game.name, edition(support)):
        raise BadCode("this code was made with other components; name the folder that has them with --data")
    rest = code.position

    def pick(options: Sequence[T]) -> T:
        nonlocal rest
        if not options:
            raise BadCode("this code is not a puzzle: it has more pieces than the box")
        rest, index = divmod(rest, len(options))
        return options[index]

    state = support.codec.build(pick)
    if rest:
        raise BadCode("this code is not a puzzle: it holds more than a position")
    if support.game.forced(state) is not None:
        raise BadCode("this code is not a puzzle: it begins with nothing to decide")
    return state


def read_code(text: str, games: Iterable[str]) -> Code:
    """Parse a puzzle's code.

    Letter case, line breaks and the punctuation that a chat puts round a word do no harm.
    """
    if len(text) > LONGEST:
        raise BadCode(f"that is too long for a puzzle's code, which has at most {LONGEST} characters")
    word = "".join(text.split()).strip("\"'`<>().,!?").lower()
    by_initials = {_initials(game): game for game in games}
    parts = re.fullmatch(r"([a-z]+)([0-9])(.*)", word)
    if not parts or parts[1] not in by_initials:
        starts = " or ".join(f"{initials}{VERSION}" for initials in by_initials)
        raise BadCode(f"{quoted(text)} is not a puzzle's code; one begins with {starts}")
    body = parts[3].translate(_LOOKALIKES)
    body, check = body[:-_CHECK], body[-_CHECK:]
    if int(parts[2]) > VERSION:
        raise BadCode(f"this code is mistyped, or of version {parts[2]}, which needs a newer Hedgerow")
    sound = set(body) <= set(_DIGITS) and check == _digest(parts[1] + parts[2] + body, _CHECK)
    if not sound or int(parts[2]) != VERSION or len(body) <= _EDITION:
        raise BadCode("this code is mistyped or cut short: its checksum doesn't match; copy it again")
    position = sum(
        _DIGITS.index(digit) * len(_DIGITS) ** place for place, digit in enumerate(body[_EDITION:])
    )
    return Code(by_initials[parts[1]], body[:_EDITION], position)


def _initials(game: str) -> str:
    return "".join(word[0] for word in game.split("-"))


def _written(number: int) -> str:
    """A number in the code's digits, lowest first."""
    rest, digit = divmod(number, len(_DIGITS))
    return _DIGITS[digit] + (_written(rest) if rest else "")


def _digest(text: str, length: int) -> str:
    return "".join(_DIGITS[byte % len(_DIGITS)] for byte in hashlib.sha256(text.encode()).digest()[:length])
