"""What a key means, whatever the layout or Caps Lock, and what it is called on the screen."""

from typing import Protocol, runtime_checkable

from textual.events import Key

_CYRILLIC = str.maketrans("йцукенгшщзфывапролдячсмитьі", "qwertyuiopasdfghjklzxcvbnms")
_GREEK = str.maketrans("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm")
_VI = {"h": "left", "j": "down", "k": "up", "l": "right"}
_LOCKS = (
    "ignore",
    "<ignore>",
    "caps_lock",
    "num_lock",
    "scroll_lock",
    "iso_level3_shift",
    "iso_level5_shift",
)
_MODIFIERS = [
    f"{side}_{name}"
    for side in ("left", "right")
    for name in ("shift", "control", "alt", "super", "hyper", "meta")
]

_NAMES = {
    "delete": "Del",
    "pagedown": "PgDn",
    "escape": "Esc",
    "question_mark": "?",
    "ctrl+p": "^P",
    "ctrl+u": "^U",
}
_ARROWS = {"arrows": "←↑↓→", "up-down": "↑↓", "left-right": "←→", "left": "←", "right": "→"}


@runtime_checkable
class TakesCapitals(Protocol):
    """A screen on which Shift and a letter can mean something other than the letter."""

    def takes_capital(self, letter: str) -> bool: ...


def is_modifier(event: Key) -> bool:
    return event.key in _MODIFIERS or event.key in _LOCKS


def is_foreign_letter(event: Key) -> bool:
    return bool(event.character and event.character.isalpha() and not event.character.isascii())


def meaning(event: Key, typing: bool) -> Key:
    """The key that a press stands for.

    Unless it is text, a letter becomes the small Latin one in its place, and `h j k l` become arrows.
    """
    if event.key == "ctrl+j":
        return Key("enter", None)
    if event.key.startswith("ctrl+"):
        return Key(_latin(event.key), None)
    if typing or not event.character or not event.character.isalpha():
        return event
    if event.key.startswith("alt+"):
        return Key(event.key, None)
    letter = _latin(event.character)
    return Key(_VI[letter], None) if letter in _VI else Key(letter, letter)


def _latin(text: str) -> str:
    return text.lower().translate(_CYRILLIC).translate(_GREEK)


def key_name(key: str, ascii_only: bool) -> str:
    """A key's name on the screen.

    `key` is Textual's name for it, or one of "arrows", "up-down" and "left-right".
    """
    if key in _ARROWS:
        return key.title().replace("-", "/") if ascii_only else _ARROWS[key]
    return _NAMES.get(key, key.title() if key.isalpha() and len(key) > 1 else key)
