"""Keeps an Escape that is typed ahead.

Textual reads Escape and a key that comes with it as Alt and that key, and before Enter or Space drops the
Escape altogether, so "step back, then confirm" would only confirm. It has no public way to change that.
"""

from collections.abc import Iterable

from textual._xterm_parser import XTermParser
from textual.events import Key

_ESCAPE = "\x1b"
# After Escape, these begin a longer code, or are how some terminals send Shift-Tab and Option with an arrow.
_PART_OF_A_KEY = "[O\tbf"

_textuals_reading = XTermParser._sequence_to_key_events


def _keys(parser: XTermParser, sequence: str, alt: bool = False) -> Iterable[Key]:
    if len(sequence) == 2 and sequence[0] == _ESCAPE and sequence[1] not in _PART_OF_A_KEY:
        return [Key("escape", _ESCAPE), *_textuals_reading(parser, sequence[1])]
    return _textuals_reading(parser, sequence, alt)


def keep_escapes() -> None:
    XTermParser._sequence_to_key_events = _keys  # type: ignore[method-assign, assignment]
