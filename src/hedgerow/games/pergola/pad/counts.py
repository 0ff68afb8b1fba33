"""Numbers and ticks, typed with as few keys as can be."""

import re
from collections.abc import Sequence

from hedgerow.engine.words import listed, quoted, slug


def read_counts(text: str) -> list[int]:
    """Read a row of counts.

    `2101` is four numbers. With spaces or commas between them, a number may have two digits.
    """
    parts = re.findall(r"[^\s,]+", text) if re.search(r"[\s,]", text) else list(text)
    if not all(re.fullmatch(r"[0-9]{1,2}", part) for part in parts):
        raise ValueError(f"{quoted(text)} is not a row of numbers; type digits, as in 210")
    return [int(part) for part in parts]


def read_count(text: str) -> int:
    if not re.fullmatch(r"[0-9]{0,2}", text):
        raise ValueError(f"{quoted(text)} is not a number from 0 to 99")
    return int(text or 0)


def read_ticks(text: str, names: Sequence[str]) -> list[str]:
    """Some of the names, each by its number or its first letters."""
    ticked = []
    for part in re.findall(r"\d|[^\W\d]+", slug(text).replace("ladybird", "ladybug")):
        found = [
            name
            for number, name in enumerate(names, 1)
            if part == str(number) or any(word.startswith(part) for word in name.split("-"))
        ]
        if len(found) > 1:
            raise ValueError(f"{quoted(part)} could be {listed(found, 'or')}; type more of it")
        if not found and part not in ("0", "and"):
            raise ValueError(f"{quoted(part)} is none of these: {numbered(names)}")
        ticked += found
    return list(dict.fromkeys(ticked))


def numbered(names: Sequence[str]) -> str:
    return ", ".join(f"{number} {name.replace('-', ' ')}" for number, name in enumerate(names, 1))
