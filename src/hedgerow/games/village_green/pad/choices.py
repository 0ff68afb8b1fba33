"""The cards that a few letters may stand for."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from difflib import get_close_matches
from itertools import permutations

from hedgerow.engine.words import slug
from hedgerow.games.village_green.rules.awards import Award
from hedgerow.games.village_green.rules.components import Components
from hedgerow.games.village_green.rules.greens import SYNONYMS, Green
from hedgerow.games.village_green.schema.words import read_award, read_green, title_words
from hedgerow.games.village_green.wording.awards import describe, short_title
from hedgerow.games.village_green.wording.pieces import green_words
from hedgerow.pad.support import Choice

SIDES = ("face up", "face down")


def side_choices(text: str) -> list[Choice]:
    return [Choice(side, side) for side in SIDES if _abbreviates(_words(text), side.split())]


def green_choices(components: Components, text: str) -> list[Choice]:
    """The greens that the text may stand for.

    Initials come in the order colour, flower, feature. Longer words may come in any.
    """
    with suppress(ValueError):
        return [_green_choice(read_green(text))]
    typed = [SYNONYMS.get(word, word) for word in _words(text)]
    deck = list(dict.fromkeys(components.greens))
    found = [card for card in deck if any(_spells(typed, words) for words in _spellings(card))]
    if not found:
        found = [card for card in deck if _abbreviates(typed, [*card.name.split("-"), *_counts(card)])]
    return [_green_choice(card) for card in found]


def award_choices(components: Components, text: str) -> list[Choice]:
    deck = list(components.awards.values())
    with suppress(ValueError):
        return [_award_choice(components.awards[read_award(text, deck)])]
    typed = title_words(text) or _words(text)
    ranked = [(rank, award) for award in deck if (rank := _award_rank(typed, award)) is not None]
    found = [award for _, award in sorted(ranked, key=lambda each: each[0])]
    if not found:
        titles = {" ".join(title_words(short_title(award))): award for award in deck}
        found = [titles[title] for title in get_close_matches(" ".join(typed), titles)]
    return [_award_choice(award) for award in found]


def green_label(card: Green) -> str:
    """A green's name, shorter than in the log: "red rose 2 oaks"."""
    return re.sub(r" (with|and)( an?)?\b", "", green_words(card)).replace(" two ", " 2 ")


def _green_choice(card: Green) -> Choice:
    return Choice(card.name, green_label(card))


def _award_choice(award: Award) -> Choice:
    return Choice(award.id, short_title(award), describe(award))


def _award_rank(typed: Sequence[str], award: Award) -> int | None:
    """How well an award matches the text. Its title is printed on the card, so counts for most."""
    title, name = title_words(short_title(award)), award.id.split("-")
    tests = (
        _spells(typed, title),
        _spells(typed, name),
        _abbreviates(typed, title_words(award.title)),
        _abbreviates(typed, [*title, *name, *_words(describe(award))]),
    )
    return tests.index(True) if any(tests) else None


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"\w+", slug(text)) if word not in ("with", "and")]


def _counts(card: Green) -> list[str]:
    return ["2", "two"] if len(card.trees) == 2 else []


def _spellings(card: Green) -> Iterable[Sequence[str]]:
    flower = card.flower or ()
    if card.feature:
        return [(*flower, card.feature)]
    return [(*flower, *trees) for trees in permutations(card.trees)]


def _spells(typed: Sequence[str], words: Sequence[str]) -> bool:
    """Whether what is typed begins the words one after another, or is a run of their initials."""
    if len(typed) == 1 and "".join(word[0] for word in words).startswith(typed[0]):
        return True
    return len(typed) <= len(words) and all(map(str.startswith, words, typed))


def _abbreviates(typed: Sequence[str], words: Sequence[str]) -> bool:
    return all(any(word.startswith(part) for word in words) for part in typed)
