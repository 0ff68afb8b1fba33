"""A birdhouse as people type it: each leaf's colour, or only how many there are."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, NoReturn

from hedgerow.engine.words import counted, quoted
from hedgerow.files.schema import means_none, split_commas
from hedgerow.games.pergola.rules.components import Components
from hedgerow.games.pergola.schema.counts import without_unit
from hedgerow.games.pergola.schema.words import near_miss, read_leaf_colour

MOST = 99

_COUNTS = re.compile(
    r"(?:(?P<leaves>\d\d?)(?: lea(?:f|ves))?(?: in| of|,)? )?(?P<colours>\d\d?) (?:different )?colou?rs?"
)
_FORMS = "list their colours, as in [red, red, brown], or write '3 in 2 colours'"


class Birdhouse(NamedTuple):
    leaves: tuple[str, ...] = ()
    listed: bool = True
    """If not, the colours stand in for those of the real leaves."""
    counted: bool = True
    """If not, there is one leaf of each colour, and the real birdhouse may hold more."""
    bare: bool = False
    """Whether it was typed as a number that doesn't say what it counts."""

    def faults(self, pot_is_full: bool) -> Iterator[str]:
        if self.counted or not pot_is_full:
            return
        if self.bare:
            yield _which(len(self.leaves), "The leaves pot needs both")
        else:
            colours = counted(len(self.leaves), "colour")
            yield f"the leaves pot counts every leaf; say how many there are, as in '9 in {colours}'"

    def warnings(self, components: Components) -> Iterator[str]:
        number = len(self.leaves)
        if self.bare and number > 1:
            yield f"is {number} the number of different colours? If so, write '{number} colours'"
        if number > components.turns:
            yield f"there are {number} leaves, but only {components.turns} turns"
        if not self.listed:
            return
        in_box, held = Counter(leaf.colour for leaf in components.leaves), Counter(self.leaves)
        for index, (colour, alike) in enumerate(held.items()):
            if alike > in_box[colour] > 0:
                yield f"there are {alike} {colour} leaves, but the set in use has {in_box[colour]}"
            if colour not in in_box and means_none(colour):
                yield f"{quoted(colour)} counts as a colour; for no leaves, write 'leaves: none'"
            if colour not in in_box and (close := near_miss(colour, list(held)[:index])):
                yield f"{quoted(close)} and {quoted(colour)} count as two colours"


def with_colours_folded_in(position: dict[str, object]) -> dict[str, object]:
    """Join two keys: `leaves: 7` and `leaf_colours: 4` are `leaves: 7 in 4 colours`."""
    rest = dict(position)
    colours, leaves = rest.pop("leaf_colours", None), rest.get("leaves")
    if colours is None:
        return rest
    colours, leaves = (
        0 if isinstance(each, str) and means_none(each) else each for each in (colours, leaves)
    )
    if isinstance(leaves, list):
        return position
    colours = without_unit(str(colours), "colou?rs?")
    if not _COUNTS.fullmatch(f"{colours} colours".casefold()):
        return position | {"leaves": []}  # so that only the line at fault is named
    return rest | {"leaves": f"{colours} colours" if leaves is None else f"{leaves} in {colours} colours"}


def refuse_colours(value: object) -> NoReturn:
    """Say why `leaf_colours` could not be folded in."""
    if re.fullmatch(r"\d\d?", str(value)):
        raise ValueError("the leaves' colours are both listed and counted; keep one")
    raise ValueError(f"{quoted(value)} is not a number of colours; write how many different ones there are")


def read_birdhouse(value: object, components: Components) -> Birdhouse:
    known = components.leaf_colours
    if isinstance(value, str):
        value = _unbracketed(value, known)
    if isinstance(value, list | tuple):
        if len(value) > MOST:
            raise ValueError(f"'leaves' has too many entries; it takes at most {MOST}")
        return Birdhouse(tuple(read_leaf_colour(str(each or ""), known) for each in value))
    if not isinstance(value, str | int):
        raise ValueError(f"'leaves' has keys and values; {_FORMS}")
    text = str(value).casefold()
    if number := re.fullmatch(r"(\d\d?)( lea(?:f|ves))?", text):
        leaves = int(number[1])
        if number[2] and leaves > 1:
            raise ValueError(f"each colour scores, so say how many there are, as in '{leaves} in 2 colours'")
        if leaves > len(known):
            raise ValueError(_which(leaves, "Say which"))
        return Birdhouse(_stand_ins(leaves, known), False, counted=bool(number[2]) or not leaves, bare=True)
    if not (counts := _COUNTS.fullmatch(text)):
        raise ValueError(f"{quoted(value)} can't be read as leaves; {_FORMS}")
    colours = int(counts["colours"])
    leaves = int(counts["leaves"] or colours)
    if not min(leaves, 1) <= colours <= leaves:
        raise ValueError(f"{counted(leaves, 'leaf', 'leaves')} can't have {counted(colours, 'colour')}")
    each_in_turn = (_stand_ins(colours, known) * leaves)[:leaves]
    return Birdhouse(each_in_turn, False, counted=bool(counts["leaves"]) or not colours)


def _unbracketed(text: str, known: tuple[str, ...]) -> object:
    """The colours, if the text lists them. With no commas, only ours are known from any other word."""
    if means_none(text):
        return []
    text = text.casefold().strip("[]")
    if set(text.split()) <= set(known):
        return text.split()
    items = split_commas(text)
    if "," not in text or re.search(r"\d", text) or any(means_none(str(each)) for each in items):
        return text
    return items


def _stand_ins(colours: int, known: tuple[str, ...]) -> tuple[str, ...]:
    return (*known, *(f"colour {number + 1}" for number in range(len(known), colours)))[:colours]


def _which(number: int, why: str) -> str:
    return f"is {number} the number of leaves, or of different colours? {why}, as in '7 in 4 colours'"
