"""Small pieces of English, and the forgiving reading of a typed word."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

YOU = "You"
"""The name of a player who has given none, as in a puzzle."""


def slug(text: str) -> str:
    """Text in lower case with hyphens: `Insect_Sets ` and `insect sets` are both `insect-sets`."""
    return "-".join(re.findall(r"[^\s_\-\u2010-\u2015]+", text.casefold()))


def quoted(text: object, limit: int = 40) -> str:
    """Typed text, made safe and short enough to repeat in a message."""
    shown = "".join(char if char.isprintable() else "?" for char in str(text)[: limit + 1])
    return f"'{shown[:limit]}...'" if len(shown) > limit else f"'{shown}'"


def described(value: object) -> str:
    """Words for a value that a program passed where another type belongs."""
    if value is None:
        return "None"
    return f"the text {quoted(value)}" if isinstance(value, str) else a_or_an(type(value).__name__)


def nearest(word: str, valid: Iterable[str]) -> str:
    """What would be right in place of `word`: the closest valid word, or else the choices."""
    choices = list(valid)
    if close := get_close_matches(word[:80], choices, n=1):
        return f"did you mean '{close[0]}'?"
    if len(choices) > 16:
        return f"use one such as {listed(choices[:5], 'or')}"
    return f"use {listed(choices, 'or')}"


def listed(items: Sequence[str], joiner: str = "and") -> str:
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}"


def counted(number: int, thing: str, things: str = "") -> str:
    return f"{number} {thing if number == 1 else things or thing + 's'}"


def possessive(name: str) -> str:
    return "Your" if name == YOU else f"{name}'s"


def doing(name: str, verb: str, after_you: str) -> str:
    """A name and its verb: "Ann has", but "You have"."""
    return f"{name} {after_you if name == YOU else verb}"


def a_or_an(thing: str) -> str:
    return f"an {thing}" if thing[0].lower() in "aeiou" else f"a {thing}"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")
