"""Numbers and ticks, typed with as few keys as can be, on the score pad or in a position."""

import re
from collections.abc import Sequence

from hedgerow.engine.words import listed, quoted
from hedgerow.files.schema import means_none

_OTHER_SPELLINGS = {
    "bee": ("bees",),
    "butterfly": ("butterflies",),
    "butterflies": ("butterfly",),
    "ladybug": ("ladybugs", "ladybirds"),
    "ladybugs": ("ladybirds",),
    "large": ("big",),
    "dragonflies": ("dragonfly",),
    "leaves": ("leaf",),
    "insect-sets": ("insects", "sets"),
}
_NUMBER, _WORD = r"(\d++)", r"([^\W\d]++)"
LEAF_UNIT = "leaf|leaves"


def read_counts(text: str) -> list[int]:
    """Read a row of counts.

    `2101` is four numbers. With spaces, commas or brackets, a number may have two digits.
    """
    parts = re.findall(r"[^\s,;/\[\]]+", re.sub(r"(?<=\d)-(?=\d)", " ", text))
    if parts == [text] and text.isdecimal():
        parts = list(text)
    if not all(re.fullmatch(r"\d{1,2}", part) for part in parts):
        raise ValueError(f"{quoted(text)} is not a row of numbers; type digits, as in 210")
    return [int(part) for part in parts]


def without_unit(text: str, unit: str) -> str:
    """A count without the word for what it counts, which is a pattern: `5 leaves` is `5`."""
    return re.sub(rf"(?<=\d) ?(?:{unit})$", "", text, flags=re.IGNORECASE)


def read_levels(text: str) -> list[int]:
    return [] if means_none(text) else read_counts(text)


def read_flowers(text: str) -> list[int]:
    """The bees on each flower."""
    if text == "0":
        raise ValueError("is 0 no flowers, or one with no bees? Write none, or [0]")
    return [0] * bare_flowers(text) or read_levels(text)


def bare_flowers(text: str) -> int:
    """How many flowers the text lists, if none of them has a bee."""
    return text.count("0") if re.fullmatch(r"0[-0\s,;/]*", text) else 0


def read_named_counts(typed: str | Sequence[object], names: Sequence[str]) -> dict[str, object]:
    """A count for each of three names, in order or by name: `532`, `red 5, blue 2` or `5r 2b`."""
    if isinstance(typed, str):
        if means_none(typed):
            return {}
        if re.search(_WORD, typed):
            return _by_name(typed, names)
        typed = read_counts(typed)
    if typed and len(typed) != len(names):
        raise ValueError(_three_wanted(names))
    return dict(zip(names, typed, strict=False))


def _by_name(text: str, names: Sequence[str]) -> dict[str, object]:
    words = re.sub(r"\band\b|[,;:=/&+{}]", " ", text.casefold()).strip()
    if re.fullmatch(rf"(?:{_WORD} *{_NUMBER} *)+", words):
        pairs = re.findall(rf"{_WORD} *{_NUMBER}", words)
    elif re.fullmatch(rf"(?:{_NUMBER} *{_WORD} *)+", words):
        pairs = [(word, number) for number, word in re.findall(rf"{_NUMBER} *{_WORD}", words)]
    else:
        raise ValueError(f"{quoted(text)} can't be read; {_three_wanted(names)}")
    counts: dict[str, object] = {}
    for word, number in pairs:
        if (name := _named(word, names, listed(names, "or"))) in counts:
            raise ValueError(f"{name} is counted twice; keep one")
        counts[name] = number
    return counts


def _three_wanted(names: Sequence[str]) -> str:
    return f"give three numbers, for {listed(names)}, as in 201 or 10 0 1; or name them, as in 2 {names[-1]}"


def read_ticks(text: str, names: Sequence[str]) -> list[str]:
    """Some of the names, each by its number or its first letters."""
    if means_none(text):
        return []
    by_number = {str(number): name for number, name in enumerate(names, 1)}
    parts = re.findall(r"-?\d|[^\W\d_]+", re.sub(r"(?<=[a-z]).(pots?|bonus)\b", "", text.casefold()))
    ticked = [
        by_number.get(part) or _named(part, names, numbered(names))
        for part in parts or [text]
        if part not in ("0", "and")
    ]
    return list(dict.fromkeys(ticked))


def _named(part: str, names: Sequence[str], choices: str) -> str:
    """The one name that begins so."""
    found = [
        name
        for name in names
        if any(each.startswith(part) for each in (name, *_OTHER_SPELLINGS.get(name, ())))
    ]
    if len(found) > 1:
        raise ValueError(f"{quoted(part)} could be {listed(found, 'or')}; type more of it")
    if not found:
        raise ValueError(f"{quoted(part)} is none of these: {choices}")
    return found[0]


def numbered(names: Sequence[str]) -> str:
    return ", ".join(f"{number} {name.replace('-', ' ')}" for number, name in enumerate(names, 1))
