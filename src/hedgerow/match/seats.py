"""Who sits at a table, and how they like to play."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from unicodedata import normalize

from hedgerow.drawing.text import width
from hedgerow.engine.errors import BadArgument
from hedgerow.engine.words import listed, nearest, quoted
from hedgerow.files.text import CONTROL

BOTS = ("random", "beginner", "greedy", "skilled", "expert")
"""Weakest first."""
LONGEST_NAME = 40
LONGEST_SEED = 4000
"""Digits. Python won't print a number of more than 4,300, and a series of games counts up from its seed."""
_BETWEEN_NAMES = r"\s*[,;]\s*(?:and\s+|&\s*)?|\s+and\s+|\s*&\s*|\s+\+\s+"
_NAME = re.compile(rf'(?:"(.+?)"|(.*?))(?:{_BETWEEN_NAMES}|$)', re.IGNORECASE | re.DOTALL)


@dataclass(frozen=True)
class Seat:
    name: str
    bot: str | None = None

    @property
    def entry(self) -> str:
        """The seat as it is written in a list of players."""
        return f"bot:{self.bot}" if self.bot else self.name


@dataclass(frozen=True)
class Options:
    """The table's settings."""

    running_scores: bool = True
    open_hands: bool = False
    tips: bool = True


def split_names(line: str) -> list[str]:
    """The names in a list such as "Ann, Ben and Cat". One in double quotes stays whole."""
    found = [(whole or name).strip() for whole, name in _NAME.findall(line.strip(" ,"))]
    return found[:-1] or found  # the last match is the empty one at the end


def join_names(names: Iterable[str]) -> str:
    """A line that `split_names` reads as these."""
    return ", ".join(name if split_names(name) == [name] else f'"{name}"' for name in names)


def parse_seats(entries: Iterable[str]) -> tuple[Seat, ...]:
    """Seats from names and `bot:LEVEL` entries."""
    seats: list[Seat] = []
    bots: Counter[str] = Counter()
    for entry in map(str.strip, entries):
        if not entry.casefold().startswith("bot:"):
            seats.append(Seat(entry))
            continue
        level = entry[4:].strip().casefold()
        if level not in BOTS:
            raise BadArgument(f"unknown bot {quoted(entry)}; use {listed([f'bot:{b}' for b in BOTS], 'or')}")
        bots[level] += 1
        seats.append(Seat(_bot_name(level, bots[level]), level))
    check_names(seat.name for seat in seats)
    return tuple(seats)


def _bot_name(level: str, number: int) -> str:
    """A bot's name. Any number comes first, since a crowded heading cuts the ends off names."""
    if number == 1:
        return f"{level.title()} bot"
    ending = {2: "nd", 3: "rd"}.get(number, "th")
    return f"{number}{ending} {level} bot"


def find_people(seats: Sequence[Seat], names: str) -> frozenset[int]:
    """The seats of the people in a list of names with commas. Raises `BadArgument`."""
    people = {folded(seat.name).strip(): number for number, seat in enumerate(seats) if not seat.bot}
    # A name may have a comma or an "and" of its own.
    readings = [[*map(str.strip, each)] for each in ([names], names.split(","), split_names(names))]
    wanted = next((each for each in readings if people.keys() >= {*map(folded, each)}), readings[-1])
    for name in wanted:
        if folded(name) not in people:
            choices = [seats[number].name for number in people.values()]
            hint = nearest(name, choices) if choices else "they are all bots"
            raise BadArgument(f"no person at this table is called {quoted(name)}; {hint}")
    return frozenset(people[folded(name)] for name in wanted)


def same_name(typed: str, name: str) -> bool:
    return folded(typed.strip()) == folded(name)


def folded(name: str) -> str:
    """What all spellings of one person's name have in common."""
    return normalize("NFC", name).casefold()


def parse_seed(text: str) -> int:
    if len(text) > LONGEST_SEED:
        raise BadArgument(f"that seed is too long; use at most {LONGEST_SEED:,} digits")
    try:
        return int(text)
    except ValueError:
        raise BadArgument(f"the seed {quoted(text)} is not a whole number; use one such as 42") from None


def check_names(names: Iterable[str]) -> None:
    taken = set()
    for number, name in enumerate(names, 1):
        if CONTROL.search(name):
            raise BadArgument(f"the name {quoted(name)} has a character that can't be printed; remove it")
        if not width(name.strip()):
            raise BadArgument(f"player {number} has an empty name; give every player one")
        if len(name) > LONGEST_NAME:
            raise BadArgument(f"the name {quoted(name)} is too long; use at most {LONGEST_NAME} characters")
        if folded(name) in taken:
            raise BadArgument(f"the name {quoted(name)} is repeated; give each player a different one")
        taken.add(folded(name))
