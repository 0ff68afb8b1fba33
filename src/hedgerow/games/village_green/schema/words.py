"""The words that Village Green's files are typed in."""

import re
from typing import Annotated

from pydantic import InstanceOf
from rich.cells import cell_len

from hedgerow.engine.words import quoted, slug
from hedgerow.files.schema import choose, typed
from hedgerow.games.village_green.rules import awards
from hedgerow.games.village_green.rules.greens import SYNONYMS, Colour, Green, parse_green
from hedgerow.games.village_green.wording.awards import LABEL_WIDTH

_THINGS = {slug(thing.name): thing for thing in awards.THINGS}
_OTHER_NAMES = {
    **{slug(thing.plural): slug(thing.name) for thing in awards.THINGS},
    **{colour.value: f"{colour}-flower" for colour in Colour},
    **{"color": "colour", "colors": "colour", "empty": "empty-space"},
}


def _thing(text: str) -> awards.Thing:
    name = "-".join(SYNONYMS.get(word, word) for word in slug(text).split("-"))
    for spelling in (slug(text), name, "-".join(reversed(name.split("-")))):
        if thing := _THINGS.get(_OTHER_NAMES.get(spelling, spelling)):
            return thing
    return choose(name, _THINGS, "thing to count")


def read_award_id(text: str) -> str:
    if not re.fullmatch(r"\w[\w-]{0,39}", slug(text)) or slug(text) == "empty":
        raise ValueError(f"{quoted(text)} can't be an id; use up to 40 letters, digits and hyphens")
    return slug(text)


def _amount(text: str) -> tuple[int, bool]:
    amount = re.fullmatch(r"0*(\d)( ?\+| or more)?", text.casefold())
    if not amount:
        raise ValueError(f"{quoted(text)} is not an amount; write a number such as 2, or '2 or more'")
    return int(amount[1]), bool(amount[2])


def read_label_line(text: str) -> str:
    if cell_len(text) > LABEL_WIDTH:
        raise ValueError(f"{quoted(text)} is too wide for a label; use at most {LABEL_WIDTH} characters")
    return text


GreenWord = Annotated[InstanceOf[Green], typed(parse_green, "a green card such as 'red rose pond'")]
ThingWord = Annotated[InstanceOf[awards.Thing], typed(_thing, "a thing to count, such as 'oak'")]
AmountWord = Annotated[tuple[int, bool], typed(_amount, "a number such as 2, or '2 or more'")]
