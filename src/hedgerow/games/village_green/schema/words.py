"""The words that Village Green's files are typed in."""

import re
from collections.abc import Iterable
from typing import Annotated
from unicodedata import normalize

from pydantic import InstanceOf
from rich.cells import cell_len

from hedgerow.drawing.text import to_ascii
from hedgerow.engine.words import listed, quoted, slug
from hedgerow.files.schema import choose, typed
from hedgerow.games.village_green.rules import awards
from hedgerow.games.village_green.rules.greens import SYNONYMS, Colour, Green, Tree, parse_green
from hedgerow.games.village_green.wording.awards import LABEL_WIDTH, SHAPES, nickname, short_title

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


_INITIALS = {colour[0]: colour.value for colour in Colour}
_SIGNS = {sign: kind for kind, shape in SHAPES.items() for sign in (shape, to_ascii(shape))}
_SIGN = re.compile(rf"\b({'|'.join([*Colour, *_INITIALS])}) ?([{re.escape(''.join(_SIGNS))}])(?![a-z])")
_BULLET = re.compile(rf"^[{re.escape(''.join(_SIGNS))}] ")
_PAIR = re.compile(r"\b(?:2|two)(?: ?[x×])?[ -]*([a-z]+)|([a-z]+) [x×] ?2\b")
_IDLE = re.compile(r"\b(?:a|an|the|one|1|trees?)\b|··|^\.\.|[/&]")
_STAND_INS = {
    **{tree[:3]: tree.value for tree in Tree},
    **dict.fromkeys(("building", "gazebo", "bandstand", "statue", "monument", "bench"), "structure"),
    "grass": "lawn",
}
_CEREMONY = {"the", "award", "for", "and", "&"}


def read_green(text: str) -> Green:
    """Read a green, also as the screen and the log put it: "red ▲ oak", "the red rose with two birches"."""
    words = _BULLET.sub("", text.casefold())
    if sign := _SIGN.search(words):
        colour, kind = _INITIALS[sign[1][0]], _SIGNS[sign[2]]
        # A card's own face has the flower's name beside its sign.
        rest = words.replace(sign[0], " ", 1).replace(kind, " ", 1).replace(colour, " ", 1)
        words = f"{colour} {kind} {rest}"
    words = _PAIR.sub(lambda pair: f" {pair[1] or pair[2]} " * 2, words)
    return parse_green(" ".join(_STAND_INS.get(word, word) for word in _IDLE.sub(" ", words).split()))


def title_words(title: str) -> list[str]:
    """The words of a title that tell one award from another."""
    return [word for word in slug(normalize("NFKC", title)).split("-") if word not in _CEREMONY]


def read_award(text: str, deck: Iterable[awards.Award]) -> str:
    """The id of the award with this id or title, which may be shortened as on the screen."""
    ids = {award.id: award for award in deck}
    names = {slug(award.title): award.id for award in ids.values()} | {name: name for name in ids}
    name = slug(text)
    respelled = name.replace("lilies", "lilacs").replace("lily", "lilac").replace("blue", "purple")
    if found := names.get(name) or names.get(respelled):
        return found
    # Plain mode puts an award's terms after its title, in brackets.
    wanted = title_words(re.sub(r"\(.*\)$", "", text).casefold().replace("color", "colour"))
    alike = [
        award.id
        for award in ids.values()
        if wanted in map(title_words, (award.title, short_title(award), nickname(award)))
    ]
    if len(alike) > 1:
        raise ValueError(f"{quoted(text)} fits several awards; use {listed(alike, 'or')}")
    return alike[0] if alike else choose(text, names, "award")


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


GreenWord = Annotated[InstanceOf[Green], typed(read_green, "a green card such as 'red rose pond'")]
ThingWord = Annotated[InstanceOf[awards.Thing], typed(_thing, "a thing to count, such as 'oak'")]
AmountWord = Annotated[tuple[int, bool], typed(_amount, "a number such as 2, or '2 or more'")]
