"""Cards that are named by a few letters, on the score pad or in a position."""

import re
from collections.abc import Iterable, Sequence
from itertools import permutations

from hedgerow.engine.words import listed, quoted, slug
from hedgerow.files.schema import means_none
from hedgerow.games.village_green.rules.awards import Award
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.greens import SYNONYMS, Green
from hedgerow.games.village_green.schema.words import read_award, read_green, title_words
from hedgerow.games.village_green.wording.awards import short_title

_UP = ("face-up", "up", "u", "face-u", "faceup", "unflipped", "not-flipped", "unused", "unspent")
_DOWN = ("face-down", "down", "d", "face-d", "facedown", "flipped", "turned-over", "used", "spent")
_SIDES = dict.fromkeys(_UP, True) | dict.fromkeys(_DOWN, False)
_GAPS = ("empty", "none", "no-award")
_OTHER_SPELLINGS = {
    **{
        word: [other for other, same in SYNONYMS.items() if same == meant]
        for meant in SYNONYMS.values()
        for word in (meant, f"{meant}s")
    },
    "colour": ["color"],
}
_MOST_LISTED = 5


def read_side(text: str) -> bool:
    """Whether the village card is face up."""
    if (side := slug(text).rstrip(".")) not in _SIDES:
        raise ValueError("the village card is either face up or face down; say which")
    return _SIDES[side]


def read_space(components: Components, text: str) -> Green | None:
    """What lies on a space: a green in full, the only one in the deck that the text fits, or nothing."""
    if means_none(text):
        return None
    try:
        return read_green(text)
    except ValueError:
        if not (found := greens_like(components, text)):
            raise
    _check_one(text, [card.name for card in found], "greens")
    return found[0]


def read_slot(components: Components, text: str) -> str | None:
    """The id of the award that the text names or alone fits, or nothing for a gap."""
    if slug(text) in _GAPS:
        return None
    try:
        # An owner's award may be called "No" or "0", so names come before the other words for a gap.
        return read_award(text, components.awards.values())
    except ValueError:
        if means_none(text):
            return None
        if not (found := awards_like(components, text)):
            raise
    _check_one(text, [award.id for award in found], "awards")
    return found[0].id


def _check_one(text: str, names: Sequence[str], what: str) -> None:
    if len(names) > 1:
        advice = f"use {listed(names, 'or')}" if len(names) <= _MOST_LISTED else "type more of it"
        raise ValueError(f"{quoted(text)} fits {len(names)} {what}; {advice}")


def greens_like(components: Components, text: str) -> list[Green]:
    """The deck's greens that the text fits.

    Initials come in the order colour, flower, feature. Longer words may come in any.
    """
    typed, deck = _words(text), list(dict.fromkeys(components.greens))
    in_order = [card for card in deck if any(_spells(typed, words) for words in _spellings(card))]
    return in_order or [card for card in deck if _abbreviates(typed, _green_words(card))]


def awards_like(components: Components, text: str) -> list[Award]:
    """The awards whose title or id the text fits. Titles are printed on the cards, so they come first."""
    typed, deck = title_words(" ".join(_words(text))), components.awards.values()
    found = [
        *(award for award in deck if _spells(typed, title_words(short_title(award)))),
        *(award for award in deck if _spells(typed, award.id.split("-"))),
        *(award for award in deck if _abbreviates(typed, title_words(award.title))),
        *(award for award in deck if _abbreviates(typed, award.id.split("-"))),
    ]
    return list({award.id: award for award in found}.values())


def fits(text: str, description: str) -> bool:
    """Whether each word of the text begins a word of the description."""
    return _abbreviates(_words(text), re.findall(r"\w+", description.casefold()))


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"[^-,.+&/]+", slug(text)) if word not in ("with", "and")]


def _green_words(card: Green) -> list[str]:
    return [*card.name.split("-"), *(["2", "two"] if len(card.trees) == 2 else [])]


def _spellings(card: Green) -> Iterable[Sequence[str]]:
    flower = card.flower or ()
    if card.feature:
        return [(*flower, card.feature)]
    return [(*flower, *trees) for trees in permutations(card.trees)]


def _begins(part: str, word: str) -> bool:
    return any(spelling.startswith(part) for spelling in (word, *_OTHER_SPELLINGS.get(word, ())))


def _spells(typed: Sequence[str], words: Sequence[str]) -> bool:
    """Whether what is typed begins the words one after another, or is a run of their initials."""
    readings = [typed, typed[0]] if len(typed) == 1 else [typed]
    return any(0 < len(parts) <= len(words) and all(map(_begins, parts, words)) for parts in readings)


def _abbreviates(typed: Sequence[str], words: Sequence[str]) -> bool:
    """Whether each part that is typed begins a different word, in any order."""
    left = list(words)
    # A longer part fits only words that its own first letters fit too, so it has the first pick.
    for part in sorted(typed, key=len, reverse=True):
        if (word := next((word for word in left if _begins(part, word)), None)) is None:
            return False
        left.remove(word)
    return bool(typed)
