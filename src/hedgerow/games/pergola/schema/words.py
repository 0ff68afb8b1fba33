"""The words that Pergola's files are typed in."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from enum import StrEnum
from typing import Annotated, TypeVar

from hedgerow.engine.words import quoted, slug
from hedgerow.files.document import KeyPath
from hedgerow.files.schema import Fault, choose, one_of, typed
from hedgerow.games.pergola.rules.names import item_name
from hedgerow.games.pergola.rules.pieces import Action, Bonus, Insect, Item, Lantern, Leaf, Plant

W = TypeVar("W", bound=StrEnum)


def by_name(members: Iterable[W]) -> dict[str, W]:
    return {str(member): member for member in members}


INSECTS = by_name(Insect) | {"ladybird": Insect.LADYBUG}
_NUMBERS = ("none", "one", "two", "three", "four", "five", "six")
ACTIONS = by_name(Action) | {"insect-flutter": Action.FLUTTER}
_ITEMS: tuple[Item, ...] = (*Plant, *Insect, *Lantern)
ITEMS = {
    **{str(item): item for item in _ITEMS},
    **{slug(item_name(item)): item for item in _ITEMS},
    **{"-".join(reversed(item_name(item).split())): item for item in _ITEMS},
    **INSECTS,
}


def read_tool(text: str) -> tuple[Item, ...]:
    items = text.split("+")
    if len(items) != 2:
        raise ValueError(f"{quoted(text)} is not two items; write them like red+butterfly")
    return tuple(choose(item, ITEMS, "item") for item in items)


def read_leaf(text: str) -> Leaf:
    words = slug(text.replace("+", " ")).split("-")
    insects = [INSECTS[word] for word in words if word in INSECTS]
    colours = [word for word in words if word not in INSECTS and word != "flutter"]
    if len(insects) != 1 or len(colours) != 1:
        raise ValueError(
            f"{quoted(text)} is not a leaf; write a colour, then bee, butterfly or ladybug, "
            "then flutter if it shows one"
        )
    return Leaf(colours[0], insects[0], "flutter" in words)


def read_leaf_colour(text: str, known: Sequence[str]) -> str:
    """Read a leaf's colour. Ours are invented, so any will do but what looks like a slip for one."""
    colour = slug(text).replace("gray", "grey")
    if not re.fullmatch(r"[^\W\d_]+(-[^\W\d_]+)?", colour) or colour.split("-")[0] in _NUMBERS:
        raise ValueError(f"{quoted(text)} is not a colour; list each leaf's, as in [red, red, pale green]")
    if (close := near_miss(colour, known)) and colour not in known:
        raise ValueError(f"unknown leaf colour {quoted(text)}; did you mean '{close}'?")
    return colour


def near_miss(word: str, others: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(word, set(others) - {word}, n=1, cutoff=0.8)), None)


def read_word(text: str) -> str:
    if not re.fullmatch(r"[^\W\d_]{1,12}", text.strip()):
        raise ValueError(f"{quoted(text)} is not one short word; use up to 12 letters")
    return slug(text)


def bad_name(place: KeyPath, name: str, what: str) -> Iterator[Fault]:
    """A fault, if the name can't go into the notation or fit on the picture."""
    if not re.fullmatch(r"[a-z0-9]{1,2}", name) or name == "to":
        yield place, f"{quoted(name)} can't name a {what}; use one or two letters or digits"


def repeats(place: KeyPath, words: Sequence[str]) -> Iterator[Fault]:
    for word, times in Counter(words).items():
        if times > 1:
            yield (
                (*place, words.index(word, words.index(word) + 1)),
                f"{quoted(word)} is listed {times} times; keep one",
            )


Name = Annotated[str, typed(slug, "a name")]
OneWord = Annotated[str, typed(read_word, "a word")]
InsectWord = Annotated[Insect, one_of(INSECTS, "insect")]
BonusWord = Annotated[Bonus, one_of(by_name(Bonus), "cascade bonus")]
ActionWord = Annotated[Action, one_of(ACTIONS, "action")]
